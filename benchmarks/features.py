"""Each feature through the command line, Python, HTTP and SQL, on a small and a large store of each sort.

python benchmarks/features.py --records 2000 1000000 --keep FOLDER

Each cell has the milliseconds for the small store and for the large one. A command is run once, and its time includes
starting its process. The others are the best of a few calls, after one that is not timed. With --keep, a later run
starts from copies of the stores that an earlier one learned; `--only none` does no more than learn them.
"""

import argparse
import http.client
import json
import random
import re
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import count, islice
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlencode

import psutil
import psycopg
from clients import TOKEN, serving
from learning import endless_sentences
from logsource import PROGRAM, log_lines
from match import catalogue

from spstore import Store
from spstore.db import embedded
from spstore.report.page import page

BATCH = 1000  # texts in a --file, or in one request
CALLS, ENOUGH_S = 3, 1.0  # a call is not made again once it has taken so long
VOCABULARY = 5000
WAYS = ("Command", "Python", "HTTP", "SQL")
DAY = datetime(2026, 3, 2, tzinfo=UTC)  # the one that a log covers

JOIN = [
    "DELETE FROM questions",
    "INSERT INTO questions (store, text, top) SELECT %(store)s, unnest(%(texts)s::text[]), 1",
    """DO $$ BEGIN
           WHILE EXISTS (SELECT FROM questions WHERE answered_at IS NULL) LOOP PERFORM pg_sleep(0.01); END LOOP;
       END $$""",
    "SELECT * FROM answers",
]

Work = Callable[[], object]


class Feature(NamedTuple):
    """`request` is a path, or a path and a function that makes the body to post. `sql` is a statement or several."""

    command: list[str | Path] | None = None
    call: Work | None = None
    request: str | tuple[str, Work] | None = None
    sql: str | list[str] | None = None


def log(size: int) -> list[str]:
    lines = islice(log_lines(system=7, events=round(size**0.5)), size)
    return [f"{DAY + timedelta(days=at / size):%Y-%m-%d %H:%M:%S} {line}" for at, line in enumerate(lines)]


SORTS: dict[str, Callable[[int], list[str]]] = {
    "log": log,
    "names": lambda size: catalogue(size, random.Random(7))[0],
    "sentences": lambda size: list(map(" ".join, islice(endless_sentences(VOCABULARY), size))),
}


def path(name: str, **parameters: object) -> str:
    return f"{name}?{urlencode(parameters)}"


def asking(store: Store, texts: list[str], batch: Path, known: dict[str, Any]) -> dict[str, Feature]:
    query, word, template, record = known["query"], known["word"], known["template"], known["record"]
    code = store.parse(texts[0]).code
    features = {
        "--help": Feature(["--help"]),
        "status": Feature(["status"], store.status, "status", "SELECT count(*) FROM queue WHERE store = %(store)s"),
        "match": Feature(
            ["match", query], lambda: store.match(query), path("match", query=query), "CALL ask(%(store)s, %(query)s)"
        ),
        f"match {BATCH:,}": Feature(
            ["match", "--file", batch],
            lambda: list(store.match_many(texts, top=1, records=1)),
            ("match", lambda: {"queries": texts, "top": 1, "records": 1}),
            JOIN,
        ),
        "match patterns": Feature(
            ["match", query, "--in", "patterns"],
            lambda: store.match(query, within="patterns"),
            path("match", query=query, within="patterns"),
        ),
        "parse": Feature(
            ["parse", query],
            lambda: store.parse(query, nearest=True),
            path("parse", text=query),
            "SELECT * FROM parses WHERE store = %(store)s AND record_id = %(record)s",
        ),
        f"parse {BATCH:,}": Feature(
            ["parse", "--file", batch, "--json"],
            lambda: list(store.parse_many(texts)),
            ("parse", lambda: {"texts": texts}),
        ),
        "produce": Feature(["produce", "--code", code], lambda: store.produce(code)),
        f"sample {BATCH:,}": Feature(["produce", "--sample", str(BATCH)], lambda: store.sample(BATCH)),
        "infer": Feature(["infer", query], lambda: store.infer(query), path("infer", text=query)),
        "grammar": Feature(
            ["grammar"], store.grammar, "grammar", "SELECT * FROM classes WHERE store = %(store)s AND rank = 1"
        ),
        "export": Feature(["export"], store.export, sql="SELECT * FROM patterns WHERE store = %(store)s"),
        "diff": Feature(["diff"], store.diff, "diff"),
        "report": Feature(["report", "-o", batch.with_suffix(".html")], lambda: page(store), "report"),
        "templates": Feature(
            ["templates", "--top", "20"],
            lambda: store.templates(limit=20),
            path("templates", top=20),
            "SELECT * FROM templates WHERE store = %(store)s AND current ORDER BY count DESC LIMIT 20",
        ),
        "novel": Feature(["novel"], store.novel, "novel"),
        "novel since": Feature(
            ["novel", "--since", "52w"], lambda: store.novel(since=timedelta(weeks=52)), path("novel", since="52w")
        ),
        "records, latest": Feature(["records"], store.records, "records"),
        "records by word": Feature(["records", word], lambda: store.records(word), path("records", word=word)),
        "records by template": Feature(
            ["records", "--template", template],
            lambda: store.records(template=template),
            path("records", template=template),
            "SELECT * FROM records WHERE store = %(store)s AND template_id = %(template)s LIMIT 100",
        ),
        "records by id": Feature(
            ["records", "--around", str(record)],
            lambda: store.around(record),
            f"around/{record}",
            "SELECT * FROM records WHERE store = %(store)s AND id BETWEEN %(record)s - 10 AND %(record)s + 10",
        ),
    }
    if store.status().symbols == "log":
        features["changes"] = Feature(["changes"], store.changes, "changes")
    return features


def changing(store: Store, texts: list[str], batch: Path) -> dict[str, Feature]:
    ids = (record.id for record in store.records(first=True))
    patterns, symbols = batch.with_suffix(".sp"), store.status().symbols
    patterns.write_text(store.export())
    copies = (f"{store.name}-{number}" for number in count())
    return {
        "forget": Feature(
            ["forget", "--id", str(next(ids))],
            lambda: store.forget(ids=[next(ids)]),
            ("forget", lambda: {"ids": [next(ids)]}),
        ),
        f"learn {BATCH:,}": Feature(["learn", batch], lambda: store.learn(texts)),
        f"feed {BATCH:,}": Feature(
            ["feed", batch],
            lambda: store.feed(texts),
            ("records", lambda: [{"text": text} for text in texts]),
            "INSERT INTO queue (store, text) SELECT %(store)s, unnest(%(texts)s::text[])",
        ),
        "load the export": Feature(
            ["load", patterns, "--store", next(copies)],
            lambda: Store(store.db, next(copies)).load(patterns, symbols=symbols),
        ),
    }


class Timer:
    def __init__(self, clock: Callable[[], float], only: str) -> None:
        self.clock, self.only = clock, only
        self.seconds: defaultdict[tuple[str, str], list[float]] = defaultdict(list)

    def once(self, work: Work) -> float:
        start = self.clock()
        work()
        return self.clock() - start

    def time(self, features: dict[str, Feature], way: str, do: Callable[[Any], object]) -> None:
        for name, feature in features.items():
            if (how := feature[WAYS.index(way)]) and re.search(self.only, f"{name} {way}"):
                work = partial(do, how)
                times = [self.once(work)]
                while way != "Command" and len(times) <= CALLS and sum(times[1:]) < ENOUGH_S:
                    times.append(self.once(work))
                self.seconds[name, way].append(min(times[1:] or times))

    def table(self, title: str) -> Iterator[str]:
        yield f"| {title} | {' | '.join(WAYS)} |\n{'|---' * (len(WAYS) + 1)}|"
        for name in dict.fromkeys(name for name, _ in self.seconds):
            cells = (" / ".join(f"{1000 * each:,.0f}" for each in self.seconds.get((name, way), ())) for way in WAYS)
            yield f"| {name} | {' | '.join(cells)} |"


def request(connection: http.client.HTTPConnection, store: str, how: str | tuple[str, Work]) -> None:
    where, body = (how, None) if isinstance(how, str) else (how[0], json.dumps(how[1]()))
    headers = {"Authorization": f"Bearer {TOKEN}", "Content-Type": "application/json"}
    connection.request("POST" if body else "GET", f"/stores/{store}/{where}", body, headers)
    reply = connection.getresponse()
    answer = reply.read()
    if reply.status != 200:
        raise RuntimeError(f"{where}: {answer!r}")


def measure(timer: Timer, url: str, sort: str, texts: list[str], folder: Path) -> None:
    """What only asks comes first, and `serve` runs last, so that it has as little as may be to learn meanwhile."""

    def run(arguments: list[str | Path]) -> None:
        done = subprocess.run([PROGRAM, "--db", url, "--store", sort, *arguments], capture_output=True)
        if done.returncode:
            raise RuntimeError(done.stderr.decode())

    def execute(sql: str | list[str]) -> None:
        for statement in [sql] if isinstance(sql, str) else sql:
            conn.execute(statement, known)

    batch = folder / "batch.txt"
    batch.write_text("\n".join(texts))
    with Store(url, sort) as store, psycopg.connect(url, autocommit=True, options="-c search_path=spstore") as conn:
        record = store.novel(limit=1)[0]
        known = {"store": sort, "texts": texts, "query": texts[0][:-5] + texts[0][-4:], "record": record.id}
        known |= {"template": record.template_id, "word": max(record.text.split(), key=len)}
        asked, changed = asking(store, texts, batch, known), changing(store, texts, batch)
        for features in (asked, changed):
            timer.time(features, "Command", run)
            timer.time(features, "Python", lambda call: call())
        store.learn()
        with serving(url, folder) as port:
            for features in (asked, changed):
                # One connection stays with one worker, which the call that is not timed has warmed up.
                with closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
                    timer.time(features, "HTTP", partial(request, connection, sort))
                timer.time(features, "SQL", execute)


def learned_copy(server: str, sort: str, texts: list[str]) -> str:
    """The URL of a database that may be changed. The one that it is copied from is learned if it is not there."""
    original, copy = f"{sort}_{len(texts)}", "copy"
    with Store(server.replace("/postgres?", f"/{original}?"), sort) as store:
        store.feed(symbols="log" if sort == "log" else None)
        if not store.status().generation:
            start = time.perf_counter()
            store.learn(texts)
            print(f"Learned {len(texts):,} of the {sort} in {time.perf_counter() - start:.1f} s.\n", flush=True)
    with psycopg.connect(server, autocommit=True) as conn:
        conn.execute(f"DROP DATABASE IF EXISTS {copy} WITH (FORCE)")
        conn.execute(f"CREATE DATABASE {copy} TEMPLATE {original} STRATEGY FILE_COPY")
    return server.replace("/postgres?", f"/{copy}?")


def cpu_seconds(cluster: Path) -> float:
    """Of this process and the database's, with their children."""
    total = 0.0
    for parent in (psutil.Process(), psutil.Process(int((cluster / "postmaster.pid").read_text().split()[0]))):
        for process in (parent, *parent.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                spent = process.cpu_times()
                total += spent.user + spent.system + spent.children_user + spent.children_system
    return total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--records", type=int, nargs="+", default=[2000, 1_000_000], metavar="N")
    parser.add_argument("--sorts", nargs="+", choices=SORTS, default=["log", "names"])
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="for a database that keeps the learned stores")
    parser.add_argument("--only", default="", metavar="REGEX", help="as in 'report|match HTTP'")
    parser.add_argument("--cpu", action="store_true", help="processor time, to 10 ms, for a machine that is busy")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        database = options.keep or Path(name, "db")
        server = embedded.start(database)
        clock = partial(cpu_seconds, database / "cluster") if options.cpu else time.perf_counter
        try:
            for sort in options.sorts:
                timer = Timer(clock, options.only)
                for size in options.records:
                    texts = SORTS[sort](size + BATCH)
                    measure(timer, learned_copy(server, sort, texts[:size]), sort, texts[size:], Path(name))
                sizes = " / ".join(f"{size:,}" for size in options.records)
                print(*timer.table(f"{sort.capitalize()}, {sizes}"), "", sep="\n", flush=True)
        finally:
            embedded.stop(database)


if __name__ == "__main__":
    main()
