"""Servers that are set up otherwise than the embedded one, and a pooler in between."""

import os
import pwd
import shutil
import subprocess
import tempfile
import time
import uuid
from contextlib import closing, suppress
from datetime import timedelta
from pathlib import Path

import psycopg
import pytest
from psycopg.conninfo import conninfo_to_dict

from spstore import Database, DatabaseError, Store
from spstore.db import embedded
from spstore.db.address import Address, without_secrets
from spstore.db.connection import driver

PGBOUNCER = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")


def configured(database, **settings):
    """The URL of a new database with these settings."""
    name = f"db_{uuid.uuid4().hex[:8]}"
    url = database.replace("/postgres?", f"/{name}?")
    Database(url).create()
    with psycopg.connect(database, autocommit=True) as conn:
        for setting, value in settings.items():
            conn.execute(f"ALTER DATABASE {name} SET {setting} = '{value}'")
    return url


def use(store):
    store.learn(["john runs", "mary runs", "mary walks"])
    assert store.match("mray wlaks")[0].text == "mary walks"
    assert store.templates(since=timedelta(hours=1))[0].last_seen >= store.stores()[0].created_at
    assert store.forget(texts=["john runs"]) == 1


def test_unusual_settings_make_no_difference(database):
    url = configured(
        database,
        DateStyle="SQL, DMY",
        IntervalStyle="iso_8601",
        TimeZone="Asia/Kathmandu",
        extra_float_digits=-10,
        bytea_output="escape",
        default_transaction_isolation="serializable",
        search_path="nowhere",
    )
    with Store(url) as store:
        use(store)
        assert store.sql("SELECT interval '90 s', 1 / 3::float8").rows == [(timedelta(seconds=90), 1 / 3)]


def test_idle_sessions_are_not_ended(database):
    with closing(Database(configured(database, idle_session_timeout="150ms"))) as db, db.listening() as wait:
        assert not wait(0.4)
        Store(db).feed(["wake up"])
        assert wait(60)


def test_a_read_only_server_is_a_passing_fault_and_a_bad_statement_is_not(database):
    with Store(configured(database, default_transaction_read_only="on")) as store:
        with pytest.raises(DatabaseError, match="read-only") as refused:
            store.feed(["a record"])
        with pytest.raises(DatabaseError, match="syntax") as mistaken:
            store.sql("SELEKT")
    assert (refused.value.passing, mistaken.value.passing) == (True, False)


def test_the_environment_of_another_server_does_not_reach_the_embedded_one(database, monkeypatch):
    folder = Path(conninfo_to_dict(database)["host"]).parent
    if not embedded.exists(folder):
        pytest.skip("the socket is not in the cluster's folder")
    meant_for_another = {
        "PGOPTIONS": "-c role=somebody_else",
        "PGCHANNELBINDING": "require",
        "PGGSSENCMODE": "require",
        "PGSSLMODE": "verify-full",
        "PGTARGETSESSIONATTRS": "standby",
        "PGREQUIREPEER": "somebody_else",
        "PGDATESTYLE": "German",
    }
    for name, value in meant_for_another.items():
        monkeypatch.setenv(name, value)
    with Store(folder, "elsewhere") as store:
        store.feed(["a record"])
        assert store.status().queued == 1 and store.stores()
        psycopg.connect(store.db.url()).close()
        store.drop()


@pytest.mark.parametrize(
    ("url", "parts"),
    [
        ("postgresql://me@db/x?application_name=me@laptop", {"user": "me", "application_name": "me@laptop"}),
        ("postgresql://db?application_name=me@laptop", {"host": "db", "application_name": "me@laptop"}),
        ("postgresql://me:a?b=c@db/x", {"host": "db", "password": "a?b=c"}),
    ],
)
def test_an_at_sign_in_an_option_is_not_part_of_the_address(url, parts):
    assert conninfo_to_dict(Address(url).url(create=False)).items() >= parts.items()


def test_no_secret_is_shown():
    secrets = "password=a&sslpassword=b&oauth_client_secret=c&scram_client_key=d&pass%77ord=e"
    assert without_secrets(f"postgresql://me:f?g=h@db/x?{secrets}&port=1") == "postgresql://me@db/x?port=1"


def test_a_host_that_stops_answering_is_given_up(database):
    with closing(Database(database)) as db:
        db.create()
        with db.connection() as conn:
            assert int(driver(conn).info.get_parameters()["tcp_user_timeout"]) > 0


@pytest.fixture
def pooled(database):
    """A URL that leads through PgBouncer in transaction mode to one server connection, which all clients share."""
    server = conninfo_to_dict(configured(database, DateStyle="German"))
    owner = pwd.getpwuid(Path(server["host"]).stat().st_uid)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.chown(folder, owner.pw_uid, owner.pw_gid)
        sockets = os.open(server["host"], os.O_RDONLY)  # the folders above it may be closed to the pooler's user
        (folder / "pgbouncer.ini").write_text(
            f"[databases]\npooled = host=/proc/self/fd/{sockets} dbname={server['dbname']} user={server['user']}\n"
            f"[pgbouncer]\nunix_socket_dir = {folder}\nauth_type = any\npool_mode = transaction\n"
            "default_pool_size = 1\n"
        )
        as_owner = [] if os.geteuid() else ["--user", owner.pw_name]
        with subprocess.Popen([PGBOUNCER, "-q", *as_owner, folder / "pgbouncer.ini"], pass_fds=[sockets]) as pooler:
            os.close(sockets)
            url = f"postgresql://spstore@/pooled?host={folder}&port=6432"
            while pooler.poll() is None:
                with suppress(psycopg.OperationalError), psycopg.connect(url):
                    break
                time.sleep(0.02)
            yield url
            pooler.kill()


@pytest.mark.skipif(not (PGBOUNCER and Path("/proc/self/fd").is_dir()), reason="needs PgBouncer, on Linux")
def test_nothing_is_left_on_a_poolers_connection(pooled):
    with Store(pooled) as store, store.db.listening() as wait, psycopg.connect(pooled, autocommit=True) as other:
        use(store)
        assert not wait(0)
        assert other.execute("SELECT pg_listening_channels()").fetchall() == []
        assert other.execute("SHOW DateStyle").fetchone()[0].startswith("German")
        assert other.execute("SELECT FROM pg_prepared_statements").fetchall() == []
        assert (
            other.execute("SELECT FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()").rowcount == 0
        )
