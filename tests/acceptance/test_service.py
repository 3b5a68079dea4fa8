"""Exactly once, with real processes: kills, a restart of PostgreSQL, and several feeders and learners."""

import os
import re
import signal
import subprocess
import sys
import time
import urllib.error
import urllib.request
from contextlib import ExitStack

import psycopg
import pytest

from spstore.db import embedded
from spstore.store import Store

PATIENCE_S = 180  # a cold start compiles


def until(condition):
    deadline = time.monotonic() + PATIENCE_S
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


@pytest.fixture
def start(tmp_path):
    """Start a command, with its standard error in `process.log`."""
    started = []

    def start(*args):
        log = tmp_path / f"{len(started)}.err"
        with log.open("w") as err:
            command = [sys.executable, "-m", "spstore_cli", *map(str, args)]
            process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=err, bufsize=0)
        process.log = log
        started.append(process)
        return process

    yield start
    for process in started:
        with process:
            process.kill()


@pytest.fixture
def store(database, store_name):
    with Store(database, store_name) as store:
        store.feed(symbols="log")
        yield store


@pytest.fixture
def own(database, store_name):
    return ("--db", database, "--store", store_name)


def texts(store, view="records"):
    return sorted(text for (text,) in store.sql(f"SELECT text FROM {view} WHERE store = '{store.name}'").rows)


def jobs(first, count):
    return [f"job {number} done" for number in range(first, first + count)]


def as_bytes(lines):
    return "".join(f"{line}\n" for line in lines).encode()


def get(url):
    try:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as answer:
            return answer.status, answer.read().decode()
    except urllib.error.HTTPError as error:
        with error:
            return error.code, ""


def address(learner):
    return until(lambda: re.search(r"(http://127\.0\.0\.1:\d+)/metrics", learner.log.read_text()))[1]


def test_serve_absorbs_sifts_reports_and_stops_on_sigterm(start, store, own, database):
    with Store(database, store.name + " unnamed") as unnamed:
        unnamed.feed(["left alone"])
        learner = start("serve", *own, "--port", 0)
        url = address(learner)
        with psycopg.connect(database) as client:
            client.execute("INSERT INTO spstore.queue (store, text) VALUES (%s, 'job 1 done')", [store.name])
        until(lambda: f'spstore_sifts_total{{store="{store.name}"}} 1\n' in get(f"{url}/metrics")[1])
        assert f'spstore_records{{store="{store.name}"}} 1\n' in get(f"{url}/metrics")[1]
        assert get(f"{url}/health")[0] == 200
        learner.terminate()
        assert learner.wait() == 0
        assert re.search("absorbed 1 .*generation 1.*Stopped", learner.log.read_text(), re.DOTALL)
        assert unnamed.status().queued == 1


def test_a_learner_killed_in_a_batch_loses_nothing(start, store, own, database):
    store.feed(jobs(0, 500))
    with psycopg.connect(database) as blocker:
        blocker.execute("SELECT FROM spstore.stores WHERE name = %s FOR NO KEY UPDATE", [store.name])
        learner = start("serve", *own)
        waiting = f"SELECT pid FROM pg_stat_activity WHERE {blocker.info.backend_pid} = ANY(pg_blocking_pids(pid))"
        until(lambda: store.sql(waiting).rows)  # it has claimed the batch, and waits to add to the counts
        learner.kill()
        learner.wait()
    assert store.status().queued == 500
    start("serve", *own)
    until(lambda: not store.status().queued)
    assert texts(store) == sorted(jobs(0, 500))


def test_feeders_and_learners_outlast_kills_and_a_crash_of_postgresql(start, tmp_path):
    folder = tmp_path / "db"
    with ExitStack() as stack:
        stack.callback(embedded.stop, folder)
        url = embedded.start(folder)
        both = [stack.enter_context(Store(url, name)) for name in ("a", "b")]
        for store in both:
            store.feed(symbols="log")
        learners = [start("serve", "--db", url, "--all", "--port", 0) for _ in range(2)]
        feeders = [start("feed", "--db", url, "--store", name) for name in "aab"]
        sent = {"a": [], "b": []}

        def send():
            for name, feeder in zip("aab", feeders, strict=True):
                lines = jobs(len(sent[name]), 1000)
                sent[name] += lines
                feeder.stdin.write(as_bytes(lines))

        def absorbed():
            return all(store.status().records == len(sent[store.name]) for store in both)

        send()
        until(absorbed)
        send()
        learners.pop().kill()
        postmaster = (folder / "cluster/postmaster.pid").read_text().split()[0]
        os.kill(int(postmaster), signal.SIGQUIT)  # no checkpoint: it must recover
        until(lambda: get(f"{address(learners[0])}/health")[0] == 503)
        send()
        until(lambda: all("Trying again" in feeder.log.read_text() for feeder in feeders))
        embedded.start(folder)
        for feeder in feeders:
            feeder.stdin.close()
        assert [feeder.wait() for feeder in feeders] == [0, 0, 0]
        until(absorbed)
        for store in both:
            assert texts(store) == sorted(sent[store.name])
            assert sum(template.count for template in store.templates()) == len(sent[store.name])
        assert learners[0].poll() is None


def test_a_pipe_commits_while_it_is_open_and_sets_bad_lines_aside(start, store, own):
    feeder = start("feed", *own)
    feeder.stdin.write(b"one\nbad\xff\nnul\0\ntw")
    assert until(lambda: texts(store, "queue")) == ["one"]
    feeder.stdin.write(b"o")
    feeder.stdin.close()
    assert feeder.wait() == 0
    assert texts(store, "queue") == ["one", "two"]
    rejected = store.sql(f"SELECT bytes FROM rejected WHERE store = '{store.name}'").rows
    assert sorted(rejected) == [(b"bad\xff",), (b"nul\0",)]


def test_follow_goes_on_after_a_kill_and_a_rotation(start, store, own, tmp_path):
    log = tmp_path / "app.log"
    log.write_text("one\n")
    follower = start("feed", "--follow", log, *own)
    until(lambda: texts(store, "queue"))
    follower.kill()
    follower.wait()
    with log.open("a") as file:
        file.write("two\n")
    log.rename(tmp_path / "app.log.1")
    log.write_text("three\n")
    follower = start("feed", "--follow", log, *own)
    until(lambda: "three" in texts(store, "queue"))
    follower.send_signal(signal.SIGTERM)
    assert follower.wait() == 0
    assert texts(store, "queue") == ["one", "three", "two"]
