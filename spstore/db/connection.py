"""Connections: a few, shared by any number of stores and threads.

Nothing is left on a connection between transactions (no prepared statement, setting or session lock), so a pooler
in transaction mode may stand in between.
"""

import select
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.pq import TransactionStatus
from psycopg.sql import SQL, Identifier

from spstore.db.address import Address
from spstore.errors import DatabaseError, StoreError

Connection = psycopg.Connection[tuple[Any, ...]]

REVISION = "0001"  # the newest migration
LOCK_SPACE = 0x53505354  # the first key of our advisory locks; the second is a store's id, or 0 to migrate
CHANNEL = "spstore"  # told the store's name whenever a feed commits

# Unless the URL says otherwise. The defaults would wait minutes for a host that is down, and hours for one that goes.
_PATIENCE_S = {"connect_timeout": 10, "keepalives_idle": 60, "keepalives_interval": 10}


class Database:
    """A database that holds stores. It connects on first use, and again after a connection is lost."""

    def __init__(self, db: str | Path | None = None, connections: int = 4) -> None:
        self._address = Address(db)
        self._idle: list[Connection] = []
        self._places = threading.BoundedSemaphore(connections)
        self._current = False

    def url(self) -> str:
        """For psql or any other client. The database and its schema are made if need be."""
        self.create()
        return self._address.url(create=True)

    def create(self) -> None:
        """Make the database and its schema, if they are not there."""
        if not self._current:
            with self._places, _explained():
                self._idle.append(self._open(create=True))

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    @contextmanager
    def connection(self) -> Iterator[Connection]:
        """Each statement is a transaction of its own."""
        with self._places, _explained():
            conn = self._reuse() or self._open()
            try:
                yield conn
            finally:
                if conn.info.transaction_status == TransactionStatus.IDLE:
                    self._idle.append(conn)
                else:
                    conn.close()

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """Each statement sees all that was committed before it, as a writer must once it has the lock."""
        # Python hashes and converts times in UTC several times faster than those in a named zone.
        with self._begun("ISOLATION LEVEL READ COMMITTED; SET LOCAL TimeZone = 'UTC'") as conn:
            yield conn

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Every statement sees the same moment, and so one whole generation."""
        with self._begun("ISOLATION LEVEL REPEATABLE READ, READ ONLY") as conn:
            yield conn

    @contextmanager
    def private(self) -> Iterator[Connection]:
        """A connection that is closed afterwards, for work that may leave state on it."""
        with _explained(), self._open() as conn:
            yield conn

    @contextmanager
    def listening(self) -> Iterator[Callable[[float], bool]]:
        """A function that waits up to so many seconds for a feed. It is only a wake-up: poll as well."""
        with self.private() as conn:
            conn.execute(f"LISTEN {CHANNEL}")
            yield lambda seconds: bool([*conn.notifies(timeout=seconds, stop_after=1), *conn.notifies(timeout=0)])

    @contextmanager
    def _begun(self, mode: str) -> Iterator[Connection]:
        with self.connection() as conn, conn.transaction():
            # Our queries are short, and each has an index; a table that has just grown misleads the planner on both.
            conn.execute(f"SET TRANSACTION {mode}; SET LOCAL jit = off; SET LOCAL enable_seqscan = off")
            yield conn

    def _reuse(self) -> Connection | None:
        with suppress(IndexError):
            while True:
                conn = self._idle.pop()
                poll = select.poll()
                poll.register(conn.fileno(), select.POLLIN)
                if not poll.poll(0):  # a server says nothing to an idle connection but goodbye
                    return conn
                conn.close()
        return None

    def _open(self, *, create: bool = False) -> Connection:
        url = self._address.url(create=create)
        try:
            conn = _connect(url)
        except psycopg.OperationalError:
            if not (create and _create_database(url)):
                raise
            conn = _connect(url)
        try:
            _check_schema(conn, url, create)
        except BaseException:
            conn.close()
            raise
        self._current = True
        return conn


def _connect(url: str, **overrides: Any) -> Connection:
    overrides |= {name: value for name, value in _PATIENCE_S.items() if name not in url}
    return psycopg.connect(
        url,
        autocommit=True,
        prepare_threshold=None,
        client_encoding="UTF8",
        fallback_application_name="spstore",
        **overrides,
    )


def _create_database(url: str) -> bool:
    """Whether it is worth connecting again. If the server cannot be asked, the first error is the one to show."""
    name = conninfo_to_dict(url).get("dbname")
    if not name:
        return False
    try:
        conn = _connect(url, dbname="postgres")
    except psycopg.OperationalError:
        return False
    with conn, suppress(psycopg.errors.DuplicateDatabase, psycopg.errors.UniqueViolation):
        if not conn.execute("SELECT FROM pg_database WHERE datname = %s", [name]).rowcount:
            conn.execute(SQL("CREATE DATABASE {} ENCODING 'UTF8' TEMPLATE template0").format(Identifier(str(name))))
    return True


def _check_schema(conn: Connection, url: str, create: bool) -> None:
    if (encoding := conn.info.parameter_status("server_encoding")) != "UTF8":
        raise DatabaseError(f"The database's encoding is {encoding}. Use one made with ENCODING 'UTF8'.")
    try:
        found = one(conn, "SELECT max(version_num) FROM spstore.alembic_version")
    except psycopg.errors.UndefinedTable:
        found = None
    if found is None and not create:
        raise StoreError("This database holds no stores yet. Start one with `spstore learn FILE`.")
    if found != REVISION:
        from spstore.db.migrate import upgrade

        upgrade(url, found)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except psycopg.Error as error:
        reason = error.diag.message_primary or str(error).strip().partition("\n")[0]
        lost = isinstance(error, psycopg.OperationalError) and not error.sqlstate
        raise DatabaseError(f"{'Cannot reach PostgreSQL' if lost else 'PostgreSQL says'}: {reason}") from error


def one(conn: Connection, query: str, params: Any = None) -> Any:
    """The first column of the first row, if there is one."""
    row = conn.execute(query, params).fetchone()
    return row[0] if row else None
