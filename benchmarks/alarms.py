"""False alarms on a steady log, and whether the faults that are then put into it are found.

python benchmarks/alarms.py [HOURS] [LINES_AN_HOUR]

The log is made up, and nothing about it changes. It is absorbed and sifted an hour at a time. The first quarter of the
hours, in which its rare events are still new, is not counted.
"""

import random
import sys
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import islice

from logsource import log_lines, scratch

from spstore import Store

START = datetime(2026, 3, 2, tzinfo=UTC)
HOUR = timedelta(hours=1)
SYSTEMS = 3


def request(rng: random.Random, status: int | None = None, slower: int = 1) -> str:
    status = status or rng.choices([200, 304, 404], [90, 8, 2])[0]
    took = rng.lognormvariate(3, 0.8) * slower
    return f"GET /item/{rng.randrange(10**5)} status={status} id={rng.getrandbits(64):016x} took {took:.1f} ms"


def steady(system: int) -> Iterator[str]:
    rng = random.Random(system)
    for line in log_lines(system, events=100):
        yield request(rng) if rng.random() < 0.3 else line


def feed_hour(store: Store, hour: int, lines: list[str]) -> None:
    times = (START + HOUR * (hour + place / len(lines)) for place in range(len(lines)))
    store.feed((f"{time:%F %T} {line}" for time, line in zip(times, lines, strict=True)), symbols="log")
    while store.absorb():
        pass
    store.sift()


def alarms(store: Store, hour: int, lines: list[str]) -> tuple[list[str], list[str]]:
    """Those of `novel`, and those of `changes` that `novel` has not raised already."""
    since = datetime.now(UTC)
    feed_hour(store, hour, lines)
    novel = [record.text for record in store.novel(since=since, threshold=8, limit=10_000)]
    changes = store.changes(since=START + hour * HOUR, until=START + (hour + 1) * HOUR, limit=10_000).changes
    return novel, [f"{change.kind} {change.value}" for change in changes if not change.kind.startswith("new")]


def main(hours: int = 24, size: int = 20_000) -> None:
    print("system  lines  windows  novel  changes  faults found")
    with scratch() as (url, _):
        for system in range(SYSTEMS):
            with Store(url, f"system {system}") as store:
                log, rng, settling = steady(system), random.Random(system), hours // 4
                for hour in range(settling):
                    feed_hour(store, hour, list(islice(log, size)))
                raised = [alarms(store, hour, list(islice(log, size))) for hour in range(settling, hours)]
                firsts = [request(rng, 503), request(rng, slower=10_000), "The disk is on fire"]
                shifted = [request(rng, 404) for _ in range(size // 10)]
                novel, changes = alarms(store, hours, [*islice(log, size), *firsts, *shifted])
                found = sum(any(text.endswith(first) for text in novel) for first in firsts) + (
                    "commoner 404" in changes
                )
                false_novel, false_changes = (sum(map(len, each)) for each in zip(*raised, strict=True))
                print(f"{system}  {len(raised) * size:,}  {len(raised)}  {false_novel}  {false_changes}  {found} of 4")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
