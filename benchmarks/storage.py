"""A large store: its size beside a pg_trgm table, filters and scans in SQL, and what forgetting it all leaves.

python benchmarks/storage.py --lines 10000000 --no-peer --no-forget    # a made-up log
python benchmarks/storage.py --lines 100000 --sentences                # nearly all distinct
python benchmarks/storage.py --file NAMES --symbols text
"""

import argparse
import itertools
import statistics
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

import psycopg
from learning import endless_sentences
from logsource import log_lines, replayed, scratch, seconds

from spstore import Record, Store

SIZE = """SELECT sum(pg_total_relation_size(oid))::bigint FROM pg_class
          WHERE relnamespace = 'spstore'::regnamespace AND relkind = 'r' AND relname <> 'queue'"""

PEER = """CREATE EXTENSION pg_trgm; CREATE TABLE public.peer AS SELECT id, received_at, text FROM records;
          ALTER TABLE peer ADD PRIMARY KEY (id); CREATE INDEX ON peer USING gin (text gin_trgm_ops)"""

FILTERS = (
    "id = %(id)s",
    "id = ANY (%(ids)s)",
    "key = 'wanted'",
    "template_id = %(rare)s",
    "template_id = %(common)s AND \"values\"[1] = 'never said'",
    "received_at >= %(received)s",
    "occurred_at BETWEEN %(occurred)s AND %(occurred)s + interval '1 second'",
    "text = %(text)s AND occurred_at = %(occurred)s",
    "text = %(text)s",
    "text LIKE '%%never said%%'",
    "\"values\"[1] = 'never said'",
)

START = datetime(2026, 1, 1, tzinfo=UTC)
SLOW_S = 1.0  # work that takes longer is done only once


def stamped(count: int):
    """A hundred lines a second."""
    lines = log_lines(1)
    for second in range(count // 100):
        head = f"{START + timedelta(seconds=second):%Y-%m-%d %H:%M:%S} "
        yield from (head + line for line in itertools.islice(lines, 100))


def show(name: str, work: Callable[[], object]) -> None:
    """The median of three."""
    times = [seconds(work)]
    if times[0] < SLOW_S:
        times += seconds(work), seconds(work)
    print(f"{1000 * statistics.median(times):10,.1f} ms  {name}", flush=True)


def ask(store: Store, conn: psycopg.Connection, count: int) -> None:
    def fetch(query: str, values: dict | None = None) -> list[tuple]:
        return conn.execute(query, values, prepare=False).fetchall()

    store.learn([Record("a rare event with code 7", key="wanted")], sift=False)
    wanted = {"id": count // 2, "ids": list(range(1, count, count // 20))}
    [(wanted["rare"], wanted["received"])] = fetch("SELECT template_id, received_at FROM records WHERE key = 'wanted'")
    [(wanted["text"], wanted["occurred"])] = fetch("SELECT text, occurred_at FROM records WHERE id = %(id)s", wanted)
    [(wanted["common"], commonest)] = fetch("SELECT id, count FROM templates ORDER BY count DESC LIMIT 1")
    print(f"there are {len(wanted['ids'])} ids; the common template has {commonest:,} records")
    for condition in FILTERS:
        show(condition, partial(fetch, f"SELECT * FROM records WHERE store = 'large' AND {condition}", wanted))
    for query in ("SELECT * FROM latest('large', 10)", "SELECT max(id) FROM records WHERE store = 'large'"):
        show(query, partial(fetch, query))

    if store.match(wanted["text"], top=1)[0].text != wanted["text"]:
        raise SystemExit("A stored text was not its own first match.")
    show("match of a stored text", partial(store.match, wanted["text"], top=1))
    show("records", store.records)
    show("novel", store.novel)
    show("novel since all were fed", partial(store.novel, since=timedelta(days=1)))
    show("status", store.status)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--lines", type=int, default=400_000)
    parser.add_argument("--sentences", action="store_true", help="in place of the made-up log")
    parser.add_argument("--data", type=Path, help="likewise: the folder of public data, whose logs are replayed")
    parser.add_argument("--file", type=Path, help="likewise")
    parser.add_argument("--symbols", help="log, or for sentences words, unless it is given")
    parser.add_argument("--peer", action=argparse.BooleanOptionalAction, default=True)
    parser.add_argument("--forget", action=argparse.BooleanOptionalAction, default=True)
    options = parser.parse_args()
    if options.file:
        lines = options.file.read_text().splitlines()
    elif options.data:
        lines = itertools.islice(replayed(options.data), options.lines)
    elif options.sentences:
        lines = map(" ".join, itertools.islice(endless_sentences(1500), options.lines))
    else:
        lines = stamped(options.lines)
    with scratch() as (url, _), Store(url, "large") as store:
        count = store.learn(lines, symbols=options.symbols or ("words" if options.sentences else "log")).absorbed
        with psycopg.connect(url, autocommit=True, options="-c search_path=spstore,public") as conn:
            conn.execute("VACUUM")
            (ours,) = conn.execute(SIZE).fetchone()
            print(f"{count:,} records take {ours / count:.0f} bytes each", flush=True)
            if options.peer:
                conn.execute(PEER)
                (peer,) = conn.execute("SELECT pg_total_relation_size('peer')").fetchone()
                print(f"a pg_trgm table takes {peer / count:.0f}: ours is {ours / peer:.2f} of that")
            ask(store, conn, count)
            if options.forget:
                taken = seconds(lambda: store.forget(before=timedelta(0)))
                (left,) = conn.execute(SIZE).fetchone()
                print(f"forgetting all takes {taken:.1f} s, and leaves {left / 1e6:.1f} of {ours / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
