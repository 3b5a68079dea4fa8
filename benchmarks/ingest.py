"""`learn` on a log, beside Drain3 alone and Drain3 with a searchable table; then filtered queries on every view.

python benchmarks/ingest.py --lines 1000000
"""

import argparse
from itertools import islice

import psycopg
from drain3 import TemplateMiner
from drain3.masking import MaskingInstruction
from drain3.template_miner_config import TemplateMinerConfig
from logsource import learn, log_lines, scratch, seconds

FILTERS = {
    "records": [
        "id = %(record)s",
        "text = %(text)s",
        "template_id = %(template)s",
        "received_at > now()",
        "meta ->> 'host' = 'web1'",
    ],
    "queue": ["true"],
    "rejected": ["true"],
    "templates": ["id = %(template)s", "NOT current"],
    "symbol_types": ["symbol = '{number}'"],
    "patterns": ["id = %(pattern)s"],
    "pattern_symbols": ["pattern_id = %(pattern)s"],
    "classes": ["rank = 1 AND name = '%%2'"],
    "grammars": ["rank = 1"],
    "grammar_patterns": ["pattern_id = %(pattern)s"],
    "history": ["generation = 1"],
}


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


def time_views(url: str) -> None:
    with psycopg.connect(url, autocommit=True) as conn:
        conn.execute("SET search_path = spstore; ANALYZE")  # as autovacuum does within a minute
        (found,) = conn.execute(
            """SELECT r.id, r.text, template_id, (SELECT max(id) FROM patterns WHERE store = 'all')
               FROM records r
               JOIN (SELECT id FROM templates WHERE store = 'all' AND current ORDER BY count LIMIT 1) rare
               ON rare.id = template_id WHERE store = 'all' LIMIT 1"""
        )
        wanted = dict(zip(("record", "text", "template", "pattern"), found, strict=True))
        for view, conditions in FILTERS.items():
            for condition in conditions:
                query = f"SELECT * FROM {view} WHERE store = 'all' AND {condition} LIMIT 100"
                taken = seconds(lambda query=query: conn.execute(query, wanted).fetchall())
                print(f"  {1000 * taken:8.1f} ms  {view} WHERE {condition}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lines", type=int, default=300_000)
    count = parser.parse_args().lines
    lines = list(islice(log_lines(1), count))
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
        time_views(url)


if __name__ == "__main__":
    main()
