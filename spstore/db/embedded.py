"""The default database: a private PostgreSQL cluster in a folder, reached only through a socket."""

import fcntl
import hashlib
import os
import pwd
import re
import shlex
import shutil
import socket
import stat
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from platformdirs import user_data_path

from spstore.db import programs
from spstore.errors import DatabaseError

PORT = 5432  # only names the socket file
SOCKET = f".s.PGSQL.{PORT}"
SUPERUSER = "spstore"
PATIENCE_S = 600  # for recovery after a crash, and for the last checkpoint
LINGER_S = 20  # for the processes of a killed server to go
START_S = 2  # between looks at a server that is starting, which with a full disk would try for ever
LEAST_FREE_BYTES = 16 * 2**20  # one file of the write-ahead log

# Every system takes a socket path of 103 bytes; a comma or a quote would split a list of hosts.
_FITS_A_SOCKET = re.compile(rf"[\w/.@+-]{{1,{102 - len(SOCKET)}}}", re.ASCII)

_SETTINGS = """
listen_addresses = ''
shared_buffers = 256MB
work_mem = 32MB
maintenance_work_mem = 256MB
wal_buffers = 16MB
wal_writer_delay = 10ms
wal_init_zero = off
max_wal_size = 2GB
checkpoint_timeout = 15min
random_page_cost = 1.1
jit = off
log_checkpoints = off
log_min_error_statement = panic
"""


def default_folder() -> Path:
    return user_data_path("spstore")


def exists(folder: str | Path) -> bool:
    """Whether the folder holds a database."""
    with _explained(folder):
        return _cluster(folder).is_dir()


def start(folder: str | Path) -> str:
    """The URL of the folder's server, which is made and started if need be, and stays up."""
    cluster = _cluster(folder)
    with _explained(folder):
        if not _ready(cluster):
            cluster.parent.mkdir(parents=True, exist_ok=True)
            with _locked(cluster) as lock:
                if not cluster.is_dir():
                    _create(cluster, lock)
                _launch(cluster)
    return f"postgresql://{SUPERUSER}@/postgres?host={quote(str(_sockets(cluster)))}&port={PORT}"


def stop(folder: str | Path) -> bool:
    """Stop the folder's server. False if it was not running."""
    cluster = _cluster(folder)
    if not exists(folder):
        return False
    with _explained(folder), _locked(cluster):
        if not _listening(cluster):
            return False
        done = _run(cluster, "pg_ctl", "stop", "--mode=fast", f"--timeout={PATIENCE_S}")
        if done.returncode:
            raise DatabaseError(f"The server in {folder} did not stop: {_reason(done.stdout)}")
        if _sockets(cluster) != cluster:
            with suppress(OSError):
                _sockets(cluster).rmdir()
        return True


def check_space(folder: str | Path) -> None:
    """For when the server fails: raise if a full disk may be why."""
    if shutil.disk_usage(_cluster(folder).parent).free < LEAST_FREE_BYTES:
        raise DatabaseError(f"The disk that holds {folder} is full. Free some space, and try again.", passing=True)


def _cluster(folder: str | Path) -> Path:
    return Path(folder).expanduser().resolve() / "cluster"


def _sockets(cluster: Path) -> Path:
    """The socket's folder. It depends on the cluster's path alone, so that the URL outlasts a restart."""
    if _FITS_A_SOCKET.fullmatch(str(cluster)):
        return cluster
    return Path("/tmp", f"spstore-{hashlib.sha256(bytes(cluster)).hexdigest()[:16]}")


@contextmanager
def _explained(folder: str | Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise DatabaseError(f"Cannot keep a database in {folder}: {error}. Choose another with --db.") from error


@contextmanager
def _locked(cluster: Path) -> Iterator[int]:
    with cluster.with_suffix(".lock").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield lock.fileno()


def _listening(cluster: Path) -> bool:
    sockets = _sockets(cluster)
    with socket.socket(socket.AF_UNIX) as probe:
        # Anyone can make a folder in /tmp.
        return probe.connect_ex(str(sockets / SOCKET)) == 0 and sockets.lstat().st_uid == cluster.stat().st_uid


def _ready(cluster: Path) -> bool:
    try:
        state = (cluster / "postmaster.pid").read_bytes().split()[-1:]
    except FileNotFoundError:
        return False
    return state == [b"ready"] and _listening(cluster)


def _create(cluster: Path, lock: int) -> None:
    """The cluster appears whole or not at all. initdb shares the lock, in case it outlives this process."""
    draft = cluster.with_suffix(".new")
    shutil.rmtree(draft, ignore_errors=True)
    _make_private(draft, _new_owner())
    letters = "UTF-8" if sys.platform == "darwin" else "C.UTF-8"
    options = ("--encoding=UTF8", "--locale=C", f"--lc-ctype={letters}", "--auth-local=trust", "--auth-host=reject")
    done = _run(draft, "initdb", f"--username={SUPERUSER}", *options, sharing=(lock,))
    if done.returncode:
        raise DatabaseError(f"Cannot make a database in {cluster.parent}: {_reason(done.stdout)}")
    with (draft / "postgresql.conf").open("a") as settings:
        settings.write(_SETTINGS)
        settings.flush()
        os.fsync(settings.fileno())
    draft.rename(cluster)


def _launch(cluster: Path) -> None:
    log = cluster / "server.log"
    began = time.monotonic()
    while not _ready(cluster):
        if _listening(cluster):
            reason, patience = "it is still recovering or shutting down", PATIENCE_S
        else:
            done = _start_server(cluster)
            if not done.returncode:
                return
            if "did not start in time" in done.stdout:
                continue
            reason = _reason(log.read_text(errors="replace") if log.exists() else done.stdout)
            patience = LINGER_S if re.search("already exists|still in use", reason) else 0
        waited = time.monotonic() - began
        if waited > min(patience, START_S):
            check_space(cluster.parent)
        if waited > patience:
            raise DatabaseError(f"The server did not start: {reason} (see {log})", passing=patience > 0)
        time.sleep(0.2)


def _start_server(cluster: Path) -> subprocess.CompletedProcess[str]:
    sockets = _sockets(cluster)
    _make_private(sockets, (cluster.stat().st_uid, cluster.stat().st_gid))
    options = shlex.join(["-p", str(PORT), "-k", "." if sockets == cluster else str(sockets)])
    return _run(cluster, "pg_ctl", "start", "--log={data}/server.log", "-o", options, f"--timeout={START_S}")


def _new_owner() -> tuple[int, int]:
    """PostgreSQL refuses to run as root."""
    if os.geteuid():
        return os.geteuid(), os.getegid()
    for name in ("postgres", "_postgres", "nobody"):
        with suppress(KeyError):
            user = pwd.getpwnam(name)
            return user.pw_uid, user.pw_gid
    raise DatabaseError("PostgreSQL will not run as root, and there is no user `postgres` or `nobody`. Add one.")


def _make_private(folder: Path, owner: tuple[int, int]) -> None:
    with suppress(FileExistsError):
        folder.mkdir(mode=0o700)
        os.chown(folder, *owner)
    found = folder.lstat()
    if not stat.S_ISDIR(found.st_mode) or found.st_uid != owner[0] or found.st_mode & 0o077:
        raise DatabaseError(f"{folder} must be a folder that only the server's user can enter (mode 0700).")


def _run(cluster: Path, program: str, *args: str, sharing: tuple[int, ...] = ()) -> subprocess.CompletedProcess[str]:
    """Run a server program as the cluster's owner, in a session that signals to ours do not reach.

    `{data}` in an argument stands for the cluster's path.
    """
    version = cluster / "PG_VERSION"
    folder = programs.find(int(version.read_text().split(".")[0]) if version.exists() else None)
    owner = cluster.stat()
    as_root = os.geteuid() == 0
    handle = os.open(cluster, os.O_RDONLY)
    # Root's home is closed to the server's user and must stay so: the server is handed its own folder, already open.
    data = f"/proc/self/fd/{handle}" if as_root and sys.platform == "linux" else str(cluster)
    try:
        return subprocess.run(
            [folder / program, *(arg.replace("{data}", data) for arg in args)],
            env={"PGDATA": data, "PATH": os.defpath, "LC_ALL": "C"},
            cwd="/",
            user=owner.st_uid if as_root else None,
            group=owner.st_gid if as_root else None,
            extra_groups=[] if as_root else None,
            pass_fds=(handle, *sharing),
            start_new_session=True,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            check=False,
        )
    finally:
        os.close(handle)


def _reason(output: str) -> str:
    lines = output.strip().splitlines() or ["no reason given"]
    return next((line for line in reversed(lines) if re.search("FATAL|error", line)), lines[-1])
