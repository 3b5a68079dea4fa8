"""A database that spstore 0.1.0 made opens whole, and goes on working. make_format_1.py tells what is in it."""

import json
import signal
import subprocess
import sys
import uuid
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psycopg
import pytest

from integration.storage import assert_consistent, traces
from migration.answers import PARSES, QUESTIONS, answer
from spstore import Database, InputError, Store
from spstore.db import programs

HERE = Path(__file__).parent
RELEASED = json.loads((HERE / "format_1.json").read_text())


def restored(database):
    """The URL of a new database of format 1."""
    name = f"format_1_{uuid.uuid4().hex[:8]}"
    with psycopg.connect(database, autocommit=True) as conn:
        conn.execute(f"CREATE DATABASE {name}")
    url = database.replace("/postgres?", f"/{name}?")
    command = [programs.find() / "psql", "-Xq", "-v", "ON_ERROR_STOP=1", "-1", "-f", HERE / "format_1.sql", url]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return url


@contextmanager
def opened(database):
    with closing(Database(restored(database))) as db:
        yield db


@pytest.fixture(scope="module")
def untouched(database):
    with opened(database) as db:
        yield db


# Logs are cut and gathered anew, so their templates have a test of their own.
@pytest.mark.parametrize("question", [question for question in QUESTIONS if not question.startswith("log ")])
def test_it_answers_as_the_release_did(untouched, question):
    assert answer(untouched, question) == RELEASED[question]
    assert RELEASED[question]


def test_each_template_of_a_log_is_current_or_leads_to_those_of_its_records(untouched):
    now = {id_: (text, replaced_by or [id_]) for id_, text, *_, replaced_by in answer(untouched, "log templates")}
    assert all(now[id_][0] == text for id_, text, *_ in RELEASED["log templates"])
    had = {id_: template_id for id_, template_id, *_ in RELEASED["log values"]}
    assert all(template_id in now[had.pop(id_)][1] for id_, template_id, *_ in answer(untouched, "log values"))
    assert not had


@pytest.mark.parametrize("name", [name for name, (_, records, _) in RELEASED["counts"].items() if records])
def test_every_count_and_code_is_right(untouched, name):
    assert_consistent(Store(untouched, name), [row[2] for row in RELEASED["records"] if row[0] == name])


def test_what_the_release_had_yet_to_purge_of_forgotten_records_is_gone(database):
    url = restored(database)
    with psycopg.connect(url) as conn:
        conn.execute("""
            UPDATE spstore.stores SET forgets = 1, changes = changes + 1 WHERE name = 'requests';
            UPDATE spstore.old_patterns SET contents = 'zanzibar', digest = 'z' WHERE id = (
                SELECT pattern_id FROM spstore.members JOIN spstore.stores ON id = store_id
                WHERE name = 'requests' AND rank = 1 AND class > 0
                  AND pattern_id NOT IN (SELECT pattern_id FROM spstore.pins)
                ORDER BY count DESC, pattern_id LIMIT 1);
            UPDATE spstore.template_counts SET text = text || ' zanzibar'
            WHERE count = 0 AND store_id = (SELECT id FROM spstore.stores WHERE name = 'log')""")
    with closing(Database(url)) as db:
        assert not traces(Store(db, "log"), "zanzibar")
        assert not traces(Store(db, "requests"), "zanzibar")


def test_an_upgrade_that_is_killed_changes_nothing(database):
    url = restored(database)
    script = """if True:
        import os, signal, sys
        from spstore import Store
        from spstore.db import index
        index.add_segments = lambda *_: os.kill(os.getpid(), signal.SIGKILL)
        Store(sys.argv[1]).stores()"""
    assert subprocess.run([sys.executable, "-c", script, url]).returncode == -signal.SIGKILL
    with psycopg.connect(url) as conn:
        assert conn.execute("TABLE spstore.alembic_version").fetchall() == [("0001",)]
        conn.execute("CREATE VIEW public.mine AS SELECT text FROM spstore.records")
    with closing(Database(url)) as db:
        assert answer(db, "records") == RELEASED["records"]
        assert Store(db).sql("SELECT count(*) FROM mine").rows == [(len(RELEASED["records"]),)]


@pytest.mark.parametrize("name", PARSES)
def test_a_saved_code_decodes_rightly_or_is_refused(untouched, name):
    store = Store(untouched, name)
    with suppress(InputError):
        assert store.produce(RELEASED["codes"][name]) == PARSES[name]
    assert store.produce(store.parse(PARSES[name]).code) == PARSES[name]


def test_it_goes_on_learning_and_forgetting(database):
    with opened(database) as db:
        for name, (queued, records, _) in RELEASED["counts"].items():
            store = Store(db, name)
            store.learn(["one more record"])
            assert store.status().records == records + queued + 1
            assert store.match("one more record")[0].text == "one more record"
            assert store.forget(texts=["one more record"]) == 1

        kept = {tuple(row[:5]) for row in answer(db, "records")}
        assert kept == {tuple(row[:5]) for row in RELEASED["records"] + RELEASED["queue"]}
        assert answer(db, "authored patterns") == RELEASED["authored patterns"]
        assert {row[1] for row in answer(db, "pins")} == {row[1] for row in RELEASED["pins"]}
        assert {row[0] for row in answer(db, "log templates")} >= {row[0] for row in RELEASED["log templates"]}
        [(newest,)] = Store(db).sql("SELECT max(id) FROM rejected").rows
        store.learn(["the next id"])
        assert store.match("the next id")[0].records[0].id > newest
