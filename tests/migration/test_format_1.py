"""A database that spstore 0.1.0 made opens whole, and goes on working. make_format_1.py tells what is in it."""

import json
import subprocess
import uuid
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psycopg
import pytest

from migration.answers import PARSES, QUESTIONS, answer
from spstore import Database, InputError, Store
from spstore.db import programs
from spstore.db.connection import REVISION

HERE = Path(__file__).parent
RELEASED = json.loads((HERE / "format_1.json").read_text())


def needs_the_index():
    if REVISION == "0001":
        pytest.skip("the index of format 1 cannot be read until migration 0002 has packed it again")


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


@pytest.mark.parametrize("question", QUESTIONS)
def test_it_answers_as_the_release_did(untouched, question):
    if question == "matches":
        needs_the_index()
    assert answer(untouched, question) == RELEASED[question]
    assert RELEASED[question]


@pytest.mark.parametrize("name", PARSES)
def test_a_saved_code_decodes_rightly_or_is_refused(untouched, name):
    store = Store(untouched, name)
    with suppress(InputError):
        assert store.produce(RELEASED["codes"][name]) == PARSES[name]
    assert store.produce(store.parse(PARSES[name]).code) == PARSES[name]


def test_it_goes_on_learning_and_forgetting(database):
    needs_the_index()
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
