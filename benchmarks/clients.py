"""`serve` as its clients meet it: matches over HTTP beside pg_trgm, latency under a feed, `ask`, and many stores.

python benchmarks/clients.py --records 1000000 --seconds 20
"""

import argparse
import http.client
import itertools
import json
import os
import random
import re
import secrets
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, closing, contextmanager
from functools import partial
from pathlib import Path
from urllib.parse import urlencode

import numpy as np
import psycopg
from match import PEER_QUERY, catalogue, garbled

from spstore import Database, Store
from spstore.db import embedded

STORE = "catalogue"
TOKEN = secrets.token_hex(16)
BATCH = 500  # records in one feed

Ask = Callable[[str], object]


@contextmanager
def serving(url: str, folder: Path) -> Iterator[int]:
    """Yields the port."""
    log = folder / "serve.log"
    command = [sys.executable, "-m", "spstore_cli", "serve", "--db", url, "--all", "--port", "0"]
    with (
        log.open("w") as err,
        subprocess.Popen(command, stderr=err, env=os.environ | {"SPSTORE_TOKEN": TOKEN}) as server,
    ):
        try:
            while not (found := re.search(r":(\d+)/metrics", log.read_text())):
                if server.poll() is not None:
                    sys.exit(log.read_text())
                time.sleep(0.05)
            yield int(found[1])
        finally:
            server.terminate()


def request(connection: http.client.HTTPConnection, path: str, body: bytes | None = None) -> object:
    headers = {"Authorization": f"Bearer {TOKEN}", "Content-Type": "application/json"}
    connection.request("POST" if body else "GET", f"/stores/{STORE}/{path}", body, headers)
    reply = connection.getresponse()
    answer = json.loads(reply.read())
    if reply.status != 200:
        raise RuntimeError(answer)
    return answer


@contextmanager
def over_http(port: int) -> Iterator[Ask]:
    with closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
        yield lambda query: request(connection, "match?" + urlencode({"query": query}))


@contextmanager
def with_pg_trgm(url: str) -> Iterator[Ask]:
    with psycopg.connect(url, autocommit=True) as conn:
        conn.execute("SET enable_seqscan = off")  # a scan is slower at every size here, but the planner may pick it
        yield lambda query: conn.execute(PEER_QUERY, {"query": query}).fetchall()


def under_load(
    connect: Callable[[], AbstractContextManager[Ask]], queries: Iterator[str], clients: int, seconds: float
) -> tuple[float, list[float]]:
    """Answers a second, and each one's milliseconds. Every client asks again as soon as it has its answer."""
    start = time.perf_counter()

    def client(_: int) -> list[float]:
        taken = []
        with connect() as ask:
            while (asked := time.perf_counter()) < start + seconds:
                ask(next(queries))
                taken.append(1000 * (time.perf_counter() - asked))
        return taken

    with ThreadPoolExecutor(clients) as pool:
        times = [taken for each in pool.map(client, range(clients)) for taken in each]
    return len(times) / (time.perf_counter() - start), times


def show(name: str, rate: float, times: list[float]) -> None:
    median, slow = np.percentile(times, [50, 99])
    print(f"  {name}: {rate:,.0f} a second, median {median:.1f} ms, 99th percentile {slow:.1f} ms", flush=True)


def feed(port: int, names: list[str], rate: int) -> float:
    """Feed at that rate, or as near as the server allows. Returns the rate reached."""
    batches = [names[at : at + BATCH] for at in range(0, len(names), BATCH)]
    bodies = [json.dumps([{"text": name} for name in batch]).encode() for batch in batches]
    start = time.perf_counter()
    with closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
        for number, body in enumerate(bodies):
            time.sleep(max(start + number * BATCH / rate - time.perf_counter(), 0))
            request(connection, "records", body)
    return len(names) / (time.perf_counter() - start)


def compare_ask(url: str, store: Store, queries: list[str]) -> None:
    with psycopg.connect(url, autocommit=True) as conn:
        askers: dict[str, Ask] = {
            "Python": store.match,
            "CALL spstore.ask": lambda query: conn.execute("CALL spstore.ask(%s, %s)", [STORE, query]).fetchone(),
        }
        times: dict[str, list[float]] = {name: [] for name in askers}
        for query, (name, ask) in itertools.product(queries, askers.items()):
            start = time.perf_counter()
            ask(query)
            times[name].append(1000 * (time.perf_counter() - start))
    for name, taken in times.items():
        print(f"  {name}: median {statistics.median(taken):.2f} ms", flush=True)


def many_stores(url: str, folder: Path, count: int) -> None:
    rng = random.Random(count)
    names, _ = catalogue(count * 10, rng)
    with closing(Database(url)) as db:
        Store(db, "warm up").learn(names[:10])  # compiles, if nothing has run here before
        Store(db, "warm up").match(names[0])
        for number in range(count):
            Store(db, f"tiny {number}").feed(names[number::count])
        start = time.perf_counter()
        with serving(url, folder):
            while not all(info.generation for info in Store(db).stores()):
                time.sleep(0.5)
            print(
                f"{count} stores of ten records all have a grammar {time.perf_counter() - start:.1f} s after the start"
            )


def one_store(url: str, folder: Path, options: argparse.Namespace) -> None:
    rng = random.Random(options.records)
    names, _ = catalogue(options.records + int(options.feed_rate * options.seconds), rng)
    stored, later = names[: options.records], names[options.records :]
    asked = [garbled(name, rng) for name in rng.choices(stored, k=100_000)]
    load = partial(under_load, queries=itertools.cycle(asked), clients=options.clients, seconds=options.seconds)
    print(f"{options.records:,} records, {options.clients} clients", flush=True)
    with Store(url, STORE) as store, psycopg.connect(url, autocommit=True) as peer:
        store.learn(stored)
        store.match("warm up")
        peer.execute("CREATE EXTENSION pg_trgm; CREATE TABLE public.peer AS SELECT text FROM spstore.records")
        peer.execute("CREATE INDEX ON peer USING gin (text gin_trgm_ops)")
        peer.execute("VACUUM ANALYZE")
        theirs = load(partial(with_pg_trgm, url))
        show("pg_trgm", *theirs)
        with serving(url, folder) as port, ThreadPoolExecutor(1) as feeder:
            connect = partial(over_http, port)
            feed(port, stored[:BATCH], options.feed_rate)  # the learner and its sifter load their code, and read Old
            load(connect)  # each worker loads its own, and reads the index
            ours = load(connect)
            show("HTTP", *ours)
            print(f"  HTTP / pg_trgm: {ours[0] / theirs[0]:.1f}")
            compare_ask(url, store, asked[-500:])
            fed = feeder.submit(feed, port, later, options.feed_rate)
            show("HTTP during a feed", *load(connect))
            print(f"  fed {fed.result():,.0f} records a second, of which {store.status().queued:,} still wait")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--records", type=int, default=1_000_000, help="0 leaves out the large store")
    parser.add_argument("--stores", type=int, default=500, help="0 leaves out the many small ones")
    parser.add_argument("--clients", type=int, default=8)
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--feed-rate", type=int, default=10_000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        url = embedded.start(folder / "db")
        try:
            if options.records:
                one_store(url, folder, options)
            if options.stores:
                many_stores(url.replace("/postgres?", "/many?"), folder, options.stores)
        finally:
            embedded.stop(folder / "db")


if __name__ == "__main__":
    main()
