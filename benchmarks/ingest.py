"""`learn` on a log, beside Drain3 alone and Drain3 with a searchable table.

python benchmarks/ingest.py --lines 1000000 [--data DATA]
"""

import argparse
from itertools import islice
from pathlib import Path

import psycopg
from drain3 import TemplateMiner
from drain3.masking import MaskingInstruction
from drain3.template_miner_config import TemplateMinerConfig
from logsource import learn, log_lines, replayed, scratch, seconds


def drain(lines: list[str]) -> list[int]:
    config = TemplateMinerConfig()
    config.masking_instructions = [MaskingInstruction(r"\d[\w.]*", "NUM")]
    miner = TemplateMiner(config=config)
    return [miner.add_log_message(line)["cluster_id"] for line in lines]


def drain_and_store(url: str, lines: list[str]) -> None:
    with psycopg.connect(url) as conn:
        conn.execute("CREATE EXTENSION pg_trgm; CREATE TABLE peer (id bigserial PRIMARY KEY, text text, cluster int)")
        conn.execute("CREATE INDEX ON peer USING gin (text gin_trgm_ops)")
        with conn.cursor().copy("COPY peer (text, cluster) FROM STDIN") as copy:
            for row in zip(lines, drain(lines), strict=True):
                copy.write_row(row)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lines", type=int, default=300_000)
    parser.add_argument("--data", type=Path, help="replay its logs, in place of the made-up one")
    options = parser.parse_args()
    lines = list(islice(replayed(options.data) if options.data else log_lines(1), options.lines))
    count = len(lines)
    with scratch() as (url, folder):
        learn(url, "warm", lines[:200], folder)  # makes the schema, and compiles
        tenth = learn(url, "tenth", lines[: count // 10], folder)
        bare = seconds(lambda: drain(lines))
        times = {
            "Drain3, storing nothing": bare,
            "spstore learn": learn(url, "all", lines, folder),
            "Drain3 and a pg_trgm table": seconds(lambda: drain_and_store(url, lines)),
        }
        for name, taken in times.items():
            print(f"{name}: {count / taken:,.0f} lines a second, {bare / taken:.2f} of Drain3's")
        print(f"ten times the lines take {times['spstore learn'] / tenth:.1f} times as long")


if __name__ == "__main__":
    main()
