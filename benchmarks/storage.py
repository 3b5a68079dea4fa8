"""A large log store: its size beside a pg_trgm table, filters and scans in SQL, and what forgetting it all leaves.

python benchmarks/storage.py --lines 10000000 [--file LOG] [--no-peer]
"""

import argparse
import itertools
from datetime import UTC, datetime, timedelta
from pathlib import Path

import psycopg
from logsource import log_lines, scratch, seconds

from spstore import Record, Store

SIZE = """SELECT sum(pg_total_relation_size(oid))::bigint FROM pg_class
          WHERE relnamespace = 'spstore'::regnamespace AND relkind = 'r' AND relname <> 'queue'"""

PEER = """CREATE EXTENSION pg_trgm; CREATE TABLE public.peer AS SELECT id, received_at, text FROM records;
          ALTER TABLE peer ADD PRIMARY KEY (id); CREATE INDEX ON peer USING gin (text gin_trgm_ops)"""

FILTERS = (
    "id = %(id)s",
    "key = 'wanted'",
    "template_id = %(template)s",
    "received_at >= %(received)s",
    "occurred_at BETWEEN %(occurred)s AND %(occurred)s + interval '1 second'",
    "text = %(text)s AND template_id = %(template)s",
    "text = %(text)s",
    "text LIKE '%%never said%%'",
)

START = datetime(2026, 1, 1, tzinfo=UTC)


def stamped(count: int):
    """A hundred lines a second."""
    lines = log_lines(1)
    for second in range(count // 100):
        head = f"{START + timedelta(seconds=second):%Y-%m-%d %H:%M:%S} "
        yield from (head + line for line in itertools.islice(lines, 100))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--lines", type=int, default=400_000)
    parser.add_argument("--file", type=Path, help="a log to use in place of the made-up one")
    parser.add_argument("--peer", action=argparse.BooleanOptionalAction, default=True)
    options = parser.parse_args()
    lines = options.file.read_text().splitlines() if options.file else stamped(options.lines)
    with scratch() as (url, _), Store(url, "log") as store:
        count = store.learn(lines, symbols="log").absorbed
        with psycopg.connect(url, autocommit=True, options="-c search_path=spstore,public") as conn:
            conn.execute("VACUUM")
            (ours,) = conn.execute(SIZE).fetchone()
            print(f"{count:,} lines take {ours / count:.0f} bytes each", flush=True)
            if options.peer:
                conn.execute(PEER)
                (peer,) = conn.execute("SELECT pg_total_relation_size('peer')").fetchone()
                print(f"a pg_trgm table takes {peer / count:.0f}: ours is {ours / peer:.2f} of that")

            store.learn([Record("a rare event with code 7", key="wanted")], sift=False)
            rare = conn.execute("SELECT text, template_id, received_at FROM records WHERE key = 'wanted'").fetchone()
            (occurred,) = conn.execute("SELECT occurred_at FROM records WHERE id = %s", [count // 2]).fetchone()
            wanted = dict(zip(("text", "template", "received"), rare, strict=True), id=count // 2, occurred=occurred)
            for condition in FILTERS:
                query = f"SELECT * FROM records WHERE store = 'log' AND {condition}"
                taken = seconds(lambda query=query: conn.execute(query, wanted).fetchall())
                print(f"{1000 * taken:10,.1f} ms  {condition}", flush=True)

            if options.peer:
                taken = seconds(lambda: store.forget(before=timedelta(0)))
                conn.execute("VACUUM")
                print(f"forgetting all takes {taken:.1f} s, and leaves {conn.execute(SIZE).fetchone()[0] / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
