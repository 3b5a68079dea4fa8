"""The private server, with real processes."""

import os
import pwd
import signal
import stat
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psycopg
import pytest

from spstore.db import embedded
from spstore.errors import DatabaseError


@pytest.fixture
def folder(tmp_path):
    """Closed to other users, too long for a socket, and with a space and a comma."""
    tmp_path.chmod(0o700)
    folder = tmp_path / ("my data, " + "x" * 100)
    yield folder
    embedded.stop(folder)


def ask(url, query):
    with psycopg.connect(url) as connection:
        return connection.execute(query).fetchone()[0]


def test_first_commands_at_once_start_one_private_durable_server(folder):
    with ThreadPoolExecutor() as pool:
        (url,) = set(pool.map(embedded.start, [folder] * 3))
    settings = {name: ask(url, f"SHOW {name}") for name in ("listen_addresses", "fsync", "server_encoding")}
    assert settings == {"listen_addresses": "", "fsync": "on", "server_encoding": "UTF8"}
    sockets = Path(psycopg.conninfo.conninfo_to_dict(url)["host"])
    assert stat.S_IMODE(sockets.stat().st_mode) == stat.S_IMODE(folder.parent.stat().st_mode) == 0o700
    assert (embedded.stop(folder), embedded.stop(folder)) == (True, False)
    assert embedded.start(folder) == url


def test_the_server_outlives_the_process_group_that_started_it_and_recovers_from_a_kill(folder):
    code = "import sys; from spstore.db import embedded; print(embedded.start(sys.argv[1]), flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code, folder], text=True, start_new_session=True, **pipes) as starter:
        url = starter.stdout.readline().strip()
        os.killpg(starter.pid, signal.SIGKILL)
    with psycopg.connect(url) as connection:
        connection.execute("CREATE TABLE kept AS SELECT 7")
    os.kill(int((folder / "cluster/postmaster.pid").read_text().split()[0]), signal.SIGKILL)
    with pytest.raises(psycopg.OperationalError):
        while True:
            ask(url, "SELECT 1")
    assert ask(embedded.start(folder), "TABLE kept") == 7


@pytest.mark.skipif(os.geteuid() != 0, reason="the other tests already run as an ordinary user")
def test_as_an_ordinary_user():
    user = pwd.getpwnam("nobody")
    code = f"""
import os, sys, psycopg
from spstore.db import embedded
os.setgid({user.pw_gid}); os.setuid({user.pw_uid})
url = embedded.start(sys.argv[1])
try:
    psycopg.connect(url).close()
finally:
    embedded.stop(sys.argv[1])
"""
    with tempfile.TemporaryDirectory() as home:
        os.chown(home, user.pw_uid, user.pw_gid)
        subprocess.run([sys.executable, "-c", code, f"{home}/db"], check=True, env={"PATH": os.defpath})
        assert Path(home, "db/cluster").stat().st_uid == user.pw_uid


def test_missing_programs_give_the_install_line(folder, tmp_path, monkeypatch):
    monkeypatch.setenv("SPSTORE_PG_BIN", str(tmp_path))
    with pytest.raises(DatabaseError, match=r"Run: .*install.* postgresql"):
        embedded.start(folder)
    assert not embedded.exists(folder)


def test_a_folder_of_another_version_says_how_to_upgrade(folder):
    (folder / "cluster").mkdir(parents=True)
    (folder / "cluster/PG_VERSION").write_text("99\n")
    with pytest.raises(DatabaseError, match=r"PostgreSQL 99.*pg_dump"):
        embedded.start(folder)


def test_a_server_that_cannot_start_says_why(folder):
    embedded.start(folder)
    embedded.stop(folder)
    with (folder / "cluster/postgresql.conf").open("a") as settings:
        settings.write("work_mem = plenty\n")
    with pytest.raises(DatabaseError, match=r"did not start: .*postgresql\.conf"):
        embedded.start(folder)
