"""Accuracy on public data, beside the peers. docs/benchmarks.md says where the files come from, and their layout.

python benchmarks/accuracy DATA [SUITE]... [--seed N]
"""

import argparse
import itertools
import random
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

import grammars
import logs
import matches
import prose
from logsource import scratch

from spstore import Database, Store

SUITES = {
    "languages": grammars.small,
    "large": grammars.large,
    "words": prose.words,
    "bits": prose.bits,
    "logs": logs.messages,
    "rawlogs": logs.whole_lines,
    "match": matches.lists_fitted,
    "lists": matches.lists,
    "tables": matches.tables,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=f"all, or some of: {', '.join(SUITES)}")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with scratch() as (url, _):
        db = Database(url)
        stores = (Store(db, f"case{number}") for number in itertools.count())
        for name in options.suites or SUITES:
            rows = []
            for case, figures in SUITES[name](options.data, stores, random.Random(options.seed)):
                rows.append(figures)
                show(name, case, figures)
            if len(rows) > 1 and all(row.keys() == rows[0].keys() for row in rows):
                show(name, "mean", {key: sum(row[key] for row in rows) / len(rows) for key in rows[0]})


def show(suite: str, case: str, figures: dict[str, float]) -> None:
    print(f"{suite:10}{case:32}", "  ".join(f"{key} {value:.3f}" for key, value in figures.items()), flush=True)


main()
