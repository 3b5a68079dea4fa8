"""`serve` on a long log whose source changes halfway: speed, memory and sizes for each tenth, and delay to be found.

python benchmarks/soak.py --lines 3000000
"""

import argparse
import subprocess
import time
import uuid
from contextlib import suppress
from itertools import islice

import psutil
from logsource import PROGRAM, log_lines, scratch, seconds

from spstore import Store

FEED_LINES = 10_000
BACKLOG = 50_000  # the feeder stays this far ahead, so that the learner is never idle
PROBES = 5  # lines fed alone after each tenth, to see how soon they can be found

SIZES = """SELECT pg_total_relation_size('queue'), sum(pg_total_relation_size(oid))::bigint
           FROM pg_class WHERE relnamespace = 'spstore'::regnamespace AND relkind = 'r'"""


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

    def wait(self, backlog: int) -> None:
        """Memory is the learner's and its sifting process's together."""
        while True:
            if self.learner.poll() is not None:
                raise SystemExit("The learner has died.")
            with suppress(psutil.NoSuchProcess):
                family = [self.learner, *self.learner.children(recursive=True)]
                self.peak = max(self.peak, sum(process.memory_info().rss for process in family))
            if self.fed - self.store.stores()[0].records <= backlog:
                return
            time.sleep(0.02)


def run(soak: Soak, count: int) -> None:
    sources = log_lines(1), log_lines(2)
    soak.probe()  # the learner starts
    print("tenth  lines/s  found in (s)  peak MB  generation  patterns  templates  queue MB")
    rates = []
    for tenth in range(10):
        lines = list(islice(sources[tenth // 5], count // 10))
        rates.append(len(lines) / seconds(lambda lines=lines: soak.feed(lines)))
        delay = max(soak.probe() for _ in range(PROBES))
        status = soak.store.status()
        ((queue_bytes, all_bytes),) = soak.store.sql(SIZES).rows
        print(
            f"{tenth + 1:5} {rates[-1]:8,.0f} {delay:13.2f} {soak.peak / 1e6:8.0f} {status.generation:11}"
            f" {status.patterns:9} {status.templates:10} {queue_bytes / 1e6:9.1f}",
            flush=True,
        )
    print(f"the last tenth ran at {rates[-1] / rates[0]:.2f} of the first's rate")
    mean = sum(map(len, lines)) / len(lines)
    print(f"{(all_bytes - queue_bytes) / soak.fed:.0f} bytes stored a line, indexes included; a line has {mean:.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lines", type=int, default=3_000_000)
    count = parser.parse_args().lines
    with scratch() as (url, _), Store(url, "soak") as store:
        store.learn(islice(log_lines(0), 200), symbols="log")  # compiles
        store.match("warm")
        store.drop()
        store.feed(symbols="log")
        learner = psutil.Popen([PROGRAM, "serve", "--db", url], stderr=subprocess.DEVNULL)
        try:
            run(Soak(store, learner), count)
        finally:
            learner.terminate()
            learner.wait()


if __name__ == "__main__":
    main()
