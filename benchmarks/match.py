"""`match` beside pg_trgm with a GIN index: speed, memory, a filter, probabilities, and `dedupe`.

python benchmarks/match.py --records 10000 100000 1000000
"""

import argparse
import itertools
import math
import random
import statistics
import string
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
import psycopg

from spstore.db import embedded
from spstore.records import Fed
from spstore.retrieval.results import Match
from spstore.store import Store

PEER_QUERY = "SELECT text FROM peer WHERE text %% %(query)s ORDER BY text <-> %(query)s LIMIT 5"
TENANT = 200  # records, spread over the whole store
DUPLICATED = 0.1  # the share of records that are garbled copies of others, for `dedupe`

# Run in a process of its own, so that its peak memory is that of matching alone.
READER = """
import sys
from spstore.store import Store
for _ in Store(sys.argv[1], sys.argv[2]).match_many(open(sys.argv[3]).read().splitlines()):
    pass
"""
# A child's peak memory starts from its parent's, so a small process stands in between.
MEASURED = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def catalogue(count: int, rng: random.Random) -> tuple[list[str], list[str]]:
    """Distinct names of three to six words, half with a model number; and the words, commonest first."""
    syllables = ["".join(parts) for parts in itertools.product("bdfghklmnprstvz", "aeiou", ["", "", "n", "r", "st"])]
    words = list(dict.fromkeys("".join(rng.choices(syllables, k=rng.randint(1, 3))) for _ in range(50_000)))
    zipf = list(itertools.accumulate(1 / rank for rank in range(1, len(words) + 1)))
    names: dict[str, None] = {}
    while len(names) < count:
        model = [f"{''.join(rng.choices(string.ascii_lowercase, k=2))}-{rng.randrange(10_000)}"] * rng.randint(0, 1)
        names[" ".join(rng.choices(words, cum_weights=zipf, k=rng.randint(3, 6)) + model)] = None
    return list(names), words


def garbled(name: str, rng: random.Random) -> str:
    """With a word moved or left out, or neither, and two typing errors."""
    words = name.split()
    word = words.pop(at := rng.randrange(len(words)))
    if len(words) < 3 or rng.random() < 2 / 3:
        words.insert(rng.choice([at, rng.randrange(len(words) + 1)]), word)
    text = " ".join(words)
    for _ in range(2):
        at, letter = rng.randrange(len(text) - 1), rng.choice(string.ascii_lowercase)
        pair = text[at : at + 2]
        text = text[:at] + rng.choice([pair[1], pair[::-1], letter + pair, letter + pair[1]]) + text[at + 2 :]
    return text.strip()


def texts(matches: list[Match]) -> list[str]:
    return [match.text for match in matches]


def timed(ask: Callable[[str], list[str]], queries: list[str]) -> tuple[list[float], list[str | None]]:
    milliseconds, answers = [], []
    for query in queries:
        start = time.perf_counter()
        answers.append(next(iter(ask(query)), None))
        milliseconds.append(1000 * (time.perf_counter() - start))
    return milliseconds, answers


def compare_speed(store: Store, peer: psycopg.Connection, asked: dict[str, str], commonest: str) -> None:
    askers = {
        "spstore": lambda query: texts(store.match(query)),
        "pg_trgm": lambda query: [text for (text,) in peer.execute(PEER_QUERY, {"query": query})],
    }
    figures = []
    for name, ask in askers.items():
        ask("warm up")
        times, answers = timed(ask, list(asked))
        right = statistics.mean(answer == meant for answer, meant in zip(answers, asked.values(), strict=True))
        figures.append([*np.percentile(times, [50, 99]), statistics.median(timed(ask, [commonest] * 5)[0])])
        print("  {}: median {:.2f} ms, 99th percentile {:.2f} ms, commonest words {:.2f} ms".format(name, *figures[-1]))
        print(f"  {name}: right first {right:.3f}")
    print("  spstore / pg_trgm: {:.2f}, {:.2f}, {:.2f}".format(*np.divide(*figures)))


def measure_processes(url: str, name: str, queries: list[str], folder: Path) -> None:
    def run(*command: object) -> tuple[float, float]:
        output = subprocess.check_output([sys.executable, "-c", MEASURED, *map(str, command)], text=True)
        seconds, peak = map(float, output.split())
        return seconds, peak / (2**20 if sys.platform == "darwin" else 2**10)

    program = Path(sys.executable).with_name("spstore")
    cold = sorted(run(program, "match", "--db", url, "--store", name, "--", query) for query in queries[:3])[1]
    print("  one cold command: {:.2f} s, {:.0f} MB".format(*cold))
    (folder / "queries").write_text("\n".join(queries))
    _, peak = run(sys.executable, "-c", READER, url, name, folder / "queries")
    print(f"  a process that answers {len(queries):,} queries: {peak:.0f} MB")


def filled(store: Store, records: Iterable[Fed]) -> Store:
    store.feed(records)
    while store.absorb():
        pass
    return store


def check_filter(url: str, names: list[str], rng: random.Random) -> None:
    """Each query is for another tenant than the last, and is compared with a store of that tenant's records alone."""
    tenants = max(len(names) // TENANT, 1)
    asked = {garbled(names[at], rng): at % tenants for at in range(len(names)) if at % tenants < 2}
    with Store(url, "tenants") as store, Store(url, "tenant") as alone:
        filled(store, ((name, {"tenant": at % tenants}) for at, name in enumerate(names)))
        filled(alone, names[::tenants])
        times, answers = timed(lambda query: texts(store.match(query, where={"tenant": asked[query]})), list(asked))
        unfiltered, _ = timed(lambda query: texts(store.match(query)), list(asked))
        own = [(query, answer) for query, answer in zip(asked, answers, strict=True) if asked[query] == 0]
        same = sum([answer] == texts(alone.match(query, top=1)) for query, answer in own)
        medians = statistics.median(unfiltered), statistics.median(times)
        print("  with meta: median {:.2f} ms; for one tenant {:.2f} ms".format(*medians))
        print(f"  the best match is that of a store of the tenant alone: {same} of {len(own)}")
        store.drop()
        alone.drop()


def check_dedupe(url: str, names: list[str], rng: random.Random) -> None:
    copies = int(DUPLICATED * len(names))
    meant = {name: name for name in names[copies:]}
    meant |= {garbled(name, rng): name for name in rng.choices(names[copies:], k=copies)}
    with Store(url, "duplicates") as store:
        filled(store, meant)
        start = time.perf_counter()
        groups = store.dedupe()
        seconds = time.perf_counter() - start
        store.drop()
    linked = [meant[a.text] == meant[b.text] for group in groups for a, b in itertools.combinations(group.records, 2)]
    true = sum(math.comb(count, 2) for count in Counter(meant.values()).values())
    print(f"  dedupe: {seconds:.1f} s; {sum(linked):,} of its {len(linked):,} pairs are right, and there are {true:,}")


def check_probabilities(store: Store, asked: dict[str, str]) -> None:
    answers = zip(store.match_many(asked, top=1, min_probability=0.9), asked.values(), strict=True)
    sure = [matches[0].text == meant for matches, meant in answers if matches]
    print(f"  of {len(asked):,} queries, half with no answer stored: {len(sure)} get 0.9 or more, {sum(sure)} rightly")


def benchmark(url: str, folder: Path, records: int, options: argparse.Namespace) -> None:
    queries = options.queries
    rng = random.Random(records)
    names, words = catalogue(records + queries, rng)
    stored, left_out = names[:records], names[records:]
    asked = {garbled(name, rng): name for name in rng.choices(stored, k=queries)}
    print(f"{records:,} records", flush=True)
    with Store(url, f"match{records}") as store, psycopg.connect(url, autocommit=True) as peer:
        filled(store, stored)
        peer.execute("CREATE EXTENSION IF NOT EXISTS pg_trgm; DROP TABLE IF EXISTS peer; CREATE TABLE peer (text text)")
        with peer.cursor().copy("COPY peer FROM STDIN") as copy:
            copy.write("".join(f"{name}\n" for name in stored))
        peer.execute("CREATE INDEX ON peer USING gin (text gin_trgm_ops)")
        peer.execute("VACUUM ANALYZE")
        peer.execute("SET enable_seqscan = off")  # a scan is slower at every size here, but the planner may pick it
        compare_speed(store, peer, asked, " ".join(words[:4]))
        measure_processes(url, store.name, list(asked), folder)
        check_probabilities(store, asked | {garbled(name, rng): name for name in left_out})
    if options.filter:
        check_filter(url, stored, rng)
    if options.dedupe:
        check_dedupe(url, stored, rng)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--records", type=int, nargs="+", default=[10_000, 100_000, 1_000_000])
    parser.add_argument("--queries", type=int, default=1000)
    for part in "--filter", "--dedupe":
        parser.add_argument(part, action=argparse.BooleanOptionalAction, default=True, help="fills another store")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        url = embedded.start(folder / "db")
        try:
            for records in options.records:
                benchmark(url, folder, records, options)
        finally:
            embedded.stop(folder / "db")


if __name__ == "__main__":
    main()
