"""Each feature through the command line, the Python API and SQL, on a small and a large store.

python benchmarks/features.py --records 2000 1000000

A command's time includes starting its process. The API is timed on a `Store` that has answered once. Each figure is the
best of a few runs, and `growth` is the large store's time over the small one's.
"""

import argparse
import itertools
import subprocess
import sys
from collections.abc import Callable, Iterator
from datetime import timedelta
from functools import partial
from pathlib import Path

import psycopg
from logsource import PROGRAM, learn, log_lines, scratch, seconds

from spstore import Store
from spstore.report.page import page

BATCH = 1000  # texts in a --file

Work = Callable[[], object]

QUERIES = {
    "queue": "SELECT count(*) FROM queue WHERE store = %(store)s",
    "records by id": "SELECT * FROM records WHERE store = %(store)s AND id = %(record)s",
    "records by text": "SELECT * FROM records WHERE store = %(store)s AND text = %(text)s",
    "records by template": "SELECT * FROM records WHERE store = %(store)s AND template_id = %(template)s LIMIT 100",
    "records, latest": "SELECT * FROM records WHERE store = %(store)s ORDER BY received_at DESC LIMIT 100",
    "rejected": "SELECT * FROM rejected WHERE store = %(store)s",
    "templates": "SELECT * FROM templates WHERE store = %(store)s AND current ORDER BY count DESC LIMIT 20",
    "symbol_types": "SELECT * FROM symbol_types WHERE store = %(store)s AND symbol = %(word)s",
    "patterns": "SELECT * FROM patterns WHERE store = %(store)s ORDER BY frequency DESC LIMIT 20",
    "pattern_symbols": "SELECT * FROM pattern_symbols WHERE store = %(store)s AND symbol = %(word)s",
    "classes": "SELECT * FROM classes WHERE store = %(store)s AND rank = 1",
    "grammars": "SELECT * FROM grammars WHERE store = %(store)s",
    "grammar_patterns": "SELECT * FROM grammar_patterns WHERE store = %(store)s AND rank = 1",
    "history": "SELECT * FROM history WHERE store = %(store)s",
    "insert": "INSERT INTO queue (store, text) VALUES (%(store)s, %(text)s)",
}


def features(store: Store, texts: list[str], folder: Path) -> dict[str, tuple[list[str | Path], Work | None]]:
    """Each feature's command, and its call. Those that change the store come last."""
    text, batch, patterns = texts[0], folder / "batch.txt", folder / "grammar.sp"
    batch.write_text("\n".join(texts))
    patterns.write_text(store.export())
    query, code = text[:5] + text[6:], store.parse(text).code
    copies = (f"{store.name}-{number}" for number in itertools.count())
    return {
        "--help": (["--help"], None),
        "status": (["status"], store.status),
        "stores": (["stores"], store.stores),
        "sql": (["sql", "SELECT 1"], lambda: store.sql("SELECT 1")),
        "templates": (["templates"], store.templates),
        "novel": (["novel"], store.novel),
        "novel, an hour": (["novel", "--since", "1h"], lambda: store.novel(since=timedelta(hours=1))),
        "grammar": (["grammar"], store.grammar),
        "export": (["export"], store.export),
        "match": (["match", query], lambda: store.match(query)),
        "match patterns": (["match", query, "--in", "patterns"], lambda: store.match(query, within="patterns")),
        f"match {BATCH}": (["match", "--file", batch], lambda: list(store.match_many(texts, top=1, records=1))),
        "parse": (["parse", query], lambda: store.parse(query, alignment=True, nearest=True)),
        f"parse {BATCH}": (["parse", "--file", batch, "--json"], lambda: list(store.parse_many(texts))),
        "produce a code": (["produce", "--code", code], lambda: store.produce(code)),
        f"sample {BATCH}": (["produce", "--sample", str(BATCH)], lambda: store.sample(BATCH)),
        "infer": (["infer", text], lambda: store.infer(text)),
        "report": (["report", "-o", folder / "report.html"], lambda: page(store)),
        "load": (
            ["load", patterns, "--symbols", "log", "--store", next(copies)],
            lambda: Store(store.db, next(copies)).load(patterns, symbols="log"),
        ),
        f"feed {BATCH}": (["feed", batch], lambda: store.feed(texts)),
        f"learn {BATCH}": (["learn", batch], lambda: store.learn(texts)),
        "forget": (["forget", "--text", texts[1]], lambda: store.forget(texts=[texts.pop()])),
    }


def timings(url: str, folder: Path, size: int, runs: int) -> Iterator[tuple[tuple[str, str], float]]:
    """Seconds, by the way in and the feature."""

    def best(work: Work) -> float:
        return min(seconds(work) for _ in range(runs))

    def run(*command: str | Path) -> None:
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)

    name, lines = f"of{size}", log_lines(system=7, events=round(size**0.5))
    fed = list(itertools.islice(lines, size))
    yield ("command", "python, idle"), best(partial(run, sys.executable, "-c", ""))
    yield ("command", "learn all"), learn(url, name, fed, folder)
    with Store(url, name) as store, psycopg.connect(url, autocommit=True, options="-c search_path=spstore") as conn:
        record = store.novel(limit=1)[0]
        known = {"store": name, "record": record.id, "text": record.text, "template": record.template_id}
        known["word"] = record.text.split()[0]
        for feature, query in QUERIES.items():
            yield ("SQL", feature), best(partial(conn.execute, query, known))
        for feature, (arguments, call) in features(store, list(itertools.islice(lines, BATCH)), folder).items():
            yield ("command", feature), best(partial(run, PROGRAM, "--db", url, "--store", name, *arguments))
            if call:
                call()
                yield ("API", feature), best(call)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--records", type=int, nargs=2, default=[2000, 1_000_000], metavar=("SMALL", "LARGE"))
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    with scratch() as (url, folder):
        small, large = (dict(timings(url, folder, size, options.runs)) for size in options.records)
    print(f"{'ms':30}{options.records[0]:>12,}{options.records[1]:>12,}{'growth':>9}")
    for key in sorted(small, key=lambda key: key[0]):
        figures = f"{1000 * small[key]:12,.1f}{1000 * large[key]:12,.1f}{large[key] / small[key]:9.1f}"
        print(f"{key[0]:9}{key[1]:21}{figures}")


if __name__ == "__main__":
    main()
