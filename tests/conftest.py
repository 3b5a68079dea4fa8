"""Fixtures for all tests: one throw-away PostgreSQL server, a fresh store name, and the command line."""

import contextlib
import io
import json
import os
import sys
import time
import uuid
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import psycopg
import pytest
from hypothesis import settings

from spstore.db import embedded

os.environ["TZ"] = "UTC"  # a new log store takes the machine's zone
time.tzset()

# A kernel's first call compiles it, and no test is timed.
settings.register_profile("spstore", deadline=None, derandomize=True, database=None)
settings.load_profile("spstore")


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def lines(self) -> list[str]:
        return self.out.split("\n")[:-1]

    @property
    def json(self) -> list[Any]:
        return [json.loads(line) for line in self.lines]


@pytest.fixture(scope="session")
def database(tmp_path_factory: pytest.TempPathFactory) -> Iterator[str]:
    """The URL of a server that lasts for the run."""
    folder = tmp_path_factory.mktemp("db")
    url = embedded.start(folder)
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("ALTER SYSTEM SET fsync = off")  # the tests of crashes have servers of their own
        connection.execute("SELECT pg_reload_conf()")
    yield url
    embedded.stop(folder)


@pytest.fixture
def store_name() -> str:
    return f"test_{uuid.uuid4().hex[:12]}"


@pytest.fixture
def cli(database: str, store_name: str, monkeypatch: pytest.MonkeyPatch) -> Callable[..., Result]:
    """Run a command in this process, on the test's own store, and check its exit status."""
    from spstore_cli.main import main

    monkeypatch.setenv("SPSTORE_DB", database)
    monkeypatch.setenv("SPSTORE_STORE", store_name)

    def run(*args: object, stdin: str | bytes = b"", status: int = 0) -> Result:
        given = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(given)))
        with contextlib.redirect_stdout(io.StringIO()) as out, contextlib.redirect_stderr(io.StringIO()) as err:
            result = Result(main([str(arg) for arg in args]), out.getvalue(), err.getvalue())
        assert result.status == status, result.err
        return result

    return run
