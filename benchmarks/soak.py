"""`serve` on a long feed. For each tenth: speed, memory, sizes, and how soon a record is found and a template made.

python benchmarks/soak.py --lines 3000000 --retain 20    # a log whose source changes halfway, kept for 20 seconds
python benchmarks/soak.py --lines 5000000 --sentences    # all distinct
"""

import argparse
import math
import random
import string
import subprocess
import time
import uuid
from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from itertools import islice

import psutil
from learning import endless_sentences
from logsource import PROGRAM, log_lines, scratch, seconds

from spstore import Store

FEED_LINES = 10_000
BACKLOG = 50_000  # the feeder stays this far ahead, so that the learner is never idle
PROBES = 5  # lines fed alone after each tenth, to see how soon they can be found
PATIENCE_S = 10

SIZES = """SELECT pg_total_relation_size('queue'), sum(pg_total_relation_size(oid))::bigint
           FROM pg_class WHERE relnamespace = 'spstore'::regnamespace AND relkind = 'r'"""
WAITING = "SELECT coalesce(max(id) - min(id) + 1, 0) FROM queue WHERE store = 'soak'"


class Soak:
    def __init__(self, store: Store, learner: psutil.Popen) -> None:
        self.store, self.learner = store, learner
        self.fed = self.peak = 0

    def feed(self, lines: list[str]) -> None:
        for start in range(0, len(lines), FEED_LINES):
            self.fed += self.store.feed(lines[start : start + FEED_LINES])
            self.wait(BACKLOG)
        self.wait(0)

    def probe(self) -> float:
        line = f"probe {uuid.uuid4()}"
        start = time.perf_counter()
        self.feed([line])
        if self.store.match(line, top=1)[0].text != line:
            raise SystemExit("A line that left the queue was not found.")
        return time.perf_counter() - start

    def new_kind(self) -> float:
        """The seconds from the fifth line of a new kind until all five have one template."""
        verb, noun, *users = ("".join(random.choices(string.ascii_lowercase, k=7)) for _ in range(7))
        *earlier, fifth = (f"{verb} of {noun} refused for {user} after {n} tries" for n, user in enumerate(users))
        for line in earlier:
            self.feed([line])
        start = time.perf_counter()
        self.feed([fifth])
        while self.store.parse(fifth).template != f"{verb} of {noun} refused for <*> after <*> tries":
            if time.perf_counter() - start > PATIENCE_S:
                return math.inf
            time.sleep(0.02)
        return time.perf_counter() - start

    def wait(self, backlog: int) -> None:
        """Memory is that of all the processes of `serve` together."""
        while True:
            if self.learner.poll() is not None:
                raise SystemExit("The learner has died.")
            with suppress(psutil.NoSuchProcess):
                family = [self.learner, *self.learner.children(recursive=True)]
                self.peak = max(self.peak, sum(process.memory_info().rss for process in family))
            if self.store.sql(WAITING).rows[0][0] <= backlog:
                return
            time.sleep(0.1 if backlog else 0.02)


def distinct(lines: Iterator[str]) -> Iterator[str]:
    seen = set()
    for line in lines:
        if hash(line) not in seen:
            seen.add(hash(line))
            yield line


def run(soak: Soak, count: int, sources: tuple[Iterator[str], Iterator[str]]) -> None:
    soak.probe()  # the learner starts
    print("tenth  lines/s  found in (s)  template in (s)  peak MB  generation  patterns  templates  queue MB  other MB")
    rates = []
    for tenth in range(10):
        lines = list(islice(sources[tenth // 5], count // 10))
        rates.append(len(lines) / seconds(lambda lines=lines: soak.feed(lines)))
        delay = max(soak.probe() for _ in range(PROBES))
        status = soak.store.status()
        framed = soak.new_kind() if status.symbols == "log" else math.nan
        ((queue_bytes, all_bytes),) = soak.store.sql(SIZES).rows
        print(
            f"{tenth + 1:5} {rates[-1]:8,.0f} {delay:13.2f} {framed:16.2f} {soak.peak / 1e6:8.0f}"
            f" {status.generation:11} {status.patterns:9} {status.templates:10} {queue_bytes / 1e6:9.1f}"
            f" {(all_bytes - queue_bytes) / 1e6:9.1f}",
            flush=True,
        )
    print(f"the last tenth ran at {rates[-1] / rates[1]:.2f} of the second's rate")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lines", type=int, default=3_000_000)
    parser.add_argument("--retain", type=float, metavar="SECONDS")
    parser.add_argument("--sentences", action="store_true")
    options = parser.parse_args()
    symbols = "words" if options.sentences else "log"
    said = distinct(map(" ".join, endless_sentences(1500)))
    sources = (said, said) if options.sentences else (log_lines(1), log_lines(2))
    with scratch() as (url, _), Store(url, "soak") as store:
        store.learn(islice(sources[0], 200), symbols=symbols)  # compiles
        store.match("warm")
        store.drop()
        store.feed(symbols=symbols)
        store.retain(options.retain and timedelta(seconds=options.retain))
        learner = psutil.Popen([PROGRAM, "serve", "--db", url], stderr=subprocess.DEVNULL)
        try:
            run(Soak(store, learner), options.lines, sources)
        finally:
            learner.terminate()
            learner.wait()


if __name__ == "__main__":
    main()
