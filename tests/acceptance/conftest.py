from contextlib import ExitStack
from itertools import count

import pytest

from acceptance.serving import TOKENS, Client, running, until
from spstore import Store


@pytest.fixture
def start(tmp_path):
    """Start a command, which is killed when the test ends."""
    logs = (tmp_path / f"{number}.err" for number in count())
    with ExitStack() as stack:
        yield lambda *args, **environment: stack.enter_context(running(next(logs), *args, **environment))


@pytest.fixture(scope="session")
def served_database(database):
    """A database of its own, so that the shared server leaves other tests' queues alone."""
    return database.replace("/postgres?", "/served?")


@pytest.fixture(scope="session")
def client(served_database, tmp_path_factory):
    """Of one server for all stores, which has both tokens."""
    log = tmp_path_factory.mktemp("serve") / "err"
    options = ("--db", served_database, "--port", 0, "--workers", 1, "--max-queued", 200)
    with running(log, "serve", *options, **TOKENS) as server:
        client = Client(server)
        until(lambda: client.get("/health").status == 200)
        yield client


@pytest.fixture
def served(client, served_database, store_name, monkeypatch, cli):
    """A store that is still to be made, for that server. `cli` uses it too."""
    monkeypatch.setenv("SPSTORE_DB", served_database)
    with Store(served_database, store_name) as store:
        yield store
