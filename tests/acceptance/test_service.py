"""Exactly once, with real processes: kills, a restart of PostgreSQL, and several feeders and learners."""

import os
import re
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import timedelta
from http.client import HTTPException
from itertools import count

import psycopg
import pytest

from acceptance.serving import PATIENCE_S, TOKENS, Client, sift_or_hang, until
from spstore import Database, DatabaseError, Store
from spstore.db import embedded
from spstore.server import open_stores, schedule, service, sifters
from spstore.server.settings import Settings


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


@contextmanager
def learning(database, *names):
    """A learner in this process."""
    stop = threading.Event()
    with closing(schedule.Learner(Settings(database, frozenset(names)))) as learner, ThreadPoolExecutor(1) as pool:
        ran = pool.submit(learner.run, stop)
        try:
            yield learner
        finally:
            stop.set()
        ran.result()


def test_serve_absorbs_sifts_reports_and_stops_on_sigterm(start, store, own, database):
    with Store(database, store.name + " unnamed") as unnamed:
        unnamed.feed(["left alone"])
        learner = start("serve", *own, "--port", 0)
        client = Client(learner)
        with psycopg.connect(database) as conn:
            conn.execute("INSERT INTO spstore.queue (store, text) VALUES (%s, 'job 1 done')", [store.name])
        until(lambda: f'spstore_sifts_total{{store="{store.name}"}} 1.0\n' in client.get("/metrics").text)
        assert f'spstore_records{{store="{store.name}"}} 1.0\n' in client.get("/metrics").text
        assert client.get("/health").status == 200
        assert [client.get(path).status for path in ("/", "/stores", "/openapi.json")] == [404] * 3  # it has no token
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
        until(lambda: Client(learners[0]).get("/health").status == 503)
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


def test_every_batch_that_was_accepted_is_stored_once_though_the_server_is_killed(start, store, own):
    options = (*own, "--port", 0, "--workers", 2)
    client, path, accepted = Client(start("serve", *options, **TOKENS)), f"/stores/{store.name}/records", []

    def feed(first):
        with suppress(OSError, HTTPException):
            for at in count(first, 20):
                assert client.post(path, [{"text": line} for line in jobs(at, 20)]).status == 200
                accepted.extend(jobs(at, 20))

    assert client.get("/stores/another/status").status == 404
    with ThreadPoolExecutor(4) as pool:
        feeders = [pool.submit(feed, number * 10**7) for number in range(4)]
        until(lambda: len(accepted) > 1000)
        client.server.kill()  # the feeders end only if its workers go with it
        assert [feeder.result(PATIENCE_S) for feeder in feeders] == [None] * 4
    store.learn(sift=False)
    kept = texts(store)
    assert set(accepted) <= set(kept) and len(kept) == len(set(kept)) and len(kept) % 20 == 0


def test_health_fails_while_work_waits_and_nothing_succeeds(database, store, monkeypatch, caplog):
    def fail(*args, **options):
        raise RuntimeError("no cache")

    store.learn(["waiting"], sift=False)  # not by the learner, whose turn could go on to take the next record
    monkeypatch.setattr(schedule, "SETTLE_S", 1000)
    with learning(database, store.name) as learner, monkeypatch.context() as broken:
        until(lambda: store.status().records and learner.health.vitals().healthy)
        broken.setattr(Store, "absorb", fail)
        store.feed(["waiting too"])
        until(lambda: learner.health.vitals().totals.get(("failures", store.name), 0) >= 2)
        assert not learner.health.vitals().healthy and caplog.text.count("RuntimeError: no cache") == 1
        broken.undo()
        until(lambda: learner.health.vitals().healthy and not store.status().queued)


def test_serve_forgets_what_is_past_its_time(database, store, monkeypatch):
    monkeypatch.setattr(schedule, "SETTLE_S", 1000)
    old = f"INSERT INTO queue (store, text, received_at) VALUES ('{store.name}', 'old', now() - interval '2 days')"
    store.sql(old, write=True)
    store.feed(["new"])
    store.retain(timedelta(days=1))
    with learning(database, store.name):
        until(lambda: texts(store) == ["new"])


def test_a_small_store_is_sifted_while_long_sifts_take_every_place(database, store, monkeypatch):
    monkeypatch.setattr(sifters, "PLACES", 1)
    monkeypatch.setattr(sifters, "SMALL_RECORDS", 2)
    monkeypatch.setattr(sifters, "_sift", sift_or_hang)
    monkeypatch.setattr(schedule, "SETTLE_S", 0)
    large = [Store(store.db, f"{store.name}_long_{number}") for number in range(2)]
    for each in large:
        each.learn(jobs(0, 3), symbols="log", sift=False)
    with learning(database, store.name, *(each.name for each in large)) as learner:
        until(lambda: learner.health.vitals().healthy)
        store.feed(["small"])
        until(lambda: learner.health.vitals().totals.get(("sifts", store.name)))


def test_idle_stores_are_let_go(database, monkeypatch):
    monkeypatch.setattr(open_stores, "MOST", 2)
    stores = open_stores.OpenStores(Database(database))
    first, second = stores["a"], stores["b"]
    assert stores["a"] is first and stores["c"] and stores["a"] is first and stores["b"] is not second
    monkeypatch.setattr(open_stores, "IDLE_S", 0)
    stores.let_go()
    assert stores["a"] is not first


def test_serve_says_at_once_that_it_has_no_connection_to_spare(database, store):
    store.sql(f"CREATE ROLE {store.name} LOGIN CONNECTION LIMIT 1 IN ROLE pg_read_all_data", write=True)
    with pytest.raises(DatabaseError, match="too many connections"):
        service.serve(Settings(database.replace("//spstore@", f"//{store.name}@")), threading.Event())


def test_serve_says_at_once_that_the_server_is_a_standby(tmp_path):
    with ExitStack() as stack:
        stack.callback(embedded.stop, tmp_path)
        Database(tmp_path).create()
        embedded.stop(tmp_path)
        (tmp_path / "cluster/standby.signal").touch()
        (tmp_path / "cluster/standby.signal").chmod(0o666)
        with pytest.raises(DatabaseError, match="standby"):
            service.serve(Settings(str(tmp_path)), threading.Event())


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
