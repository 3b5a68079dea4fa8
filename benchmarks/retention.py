"""`serve` on a steady feed that it keeps only for a while: the size of each table over time, and filters afterwards.

python benchmarks/retention.py --minutes 10                # a log, a third of whose kinds of line are new each minute
python benchmarks/retention.py --minutes 10 --sentences --rate 200

Autovacuum looks at a table once a minute, so sizes level off a minute or two after the first records expire.
"""

import argparse
import itertools
import subprocess
import time
from collections.abc import Iterator
from datetime import timedelta

import psutil
from learning import endless_sentences
from logsource import PROGRAM, log_lines, scratch

from spstore import Store

SYSTEMS = 3  # that write the log at once. Each minute the oldest gives way to a new one

SIZES = """SELECT relname, pg_total_relation_size(oid) FROM pg_class
           WHERE relnamespace = 'spstore'::regnamespace AND relkind = 'r'"""

FILTERS = ("id = {id}", "received_at = '{received_at}'", "occurred_at = '{occurred_at}'")


def drifting(lines_a_minute: int) -> Iterator[str]:
    systems = [log_lines(system, 100) for system in range(SYSTEMS)]
    for system in itertools.count(SYSTEMS):
        yield from map(next, itertools.islice(itertools.cycle(systems), lines_a_minute))
        systems = [*systems[1:], log_lines(system, 100)]


def figures(store: Store, learner: psutil.Popen) -> dict[str, float]:
    status = store.status()
    found = {name: getattr(status, name) for name in ("records", "queued", "sequences", "templates", "patterns")}
    for table in ("template_counts", "successions", "generations", "differences", "notables", "index_segments"):
        found[f"rows of {table}"] = store.sql(f"SELECT count(*) FROM {table}").rows[0][0]
    found["learner's CPU seconds"] = sum(learner.cpu_times()[:2])
    sizes = {f"{table} (kB)": size / 1000 for table, size in sorted(store.sql(SIZES).rows)}
    return {**found, **sizes, "all tables (kB)": sum(sizes.values())}


def feed(store: Store, lines: Iterator[str], rate: int, seconds: int) -> None:
    began = time.monotonic()
    for second in range(1, seconds + 1):
        store.feed(itertools.islice(lines, rate))
        time.sleep(max(began + second - time.monotonic(), 0))


def filters(store: Store) -> None:
    """Pages are counted, since they tell whether the index of ranges still narrows a search."""
    middle = "SELECT id, received_at, occurred_at FROM receipts ORDER BY id OFFSET (SELECT records / 2 FROM stores)"
    found = store.sql(f"{middle} LIMIT 1")
    [(pages,)] = store.sql("SELECT pg_relation_size('receipts') / 8192").rows
    for condition in FILTERS:
        chosen = condition.format_map(dict(zip(found.columns, found.rows[0], strict=True)))
        [([explained],)] = store.sql(
            f"EXPLAIN (ANALYZE, BUFFERS, FORMAT JSON) SELECT FROM receipts WHERE {chosen}"
        ).rows
        read = explained["Plan"]["Shared Hit Blocks"] + explained["Plan"]["Shared Read Blocks"]
        print(f"a filter on {condition.split()[0]} reads {read:,} of {pages:,} pages")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--minutes", type=int, default=10)
    parser.add_argument("--rate", type=int, default=2000, help="records a second")
    parser.add_argument("--retain", type=float, default=60, metavar="SECONDS")
    parser.add_argument("--sentences", action="store_true")
    options = parser.parse_args()
    lines = map(" ".join, endless_sentences(1500)) if options.sentences else drifting(60 * options.rate)
    with scratch() as (url, _), Store(url, "kept") as store:
        store.learn(itertools.islice(lines, options.rate), symbols="words" if options.sentences else "log")  # compiles
        store.retain(timedelta(seconds=options.retain))
        learner = psutil.Popen([PROGRAM, "serve", "--db", url], stderr=subprocess.DEVNULL)
        try:
            minutes = []
            for _ in range(options.minutes):
                feed(store, lines, options.rate, 60)
                minutes.append(figures(store, learner))
            print(f"{'after minute':26}", *(f"{minute + 1:8}" for minute in range(options.minutes)))
            for name in minutes[0]:
                if len({minute[name] for minute in minutes}) > 1:
                    print(f"{name:26}", *(f"{minute[name]:8,.0f}" for minute in minutes))
            filters(store)
        finally:
            learner.terminate()
            learner.wait()


if __name__ == "__main__":
    main()
