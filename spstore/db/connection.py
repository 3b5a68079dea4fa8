"""Connections: a few, shared by any number of stores and threads.

A pooler in transaction mode may stand in between: behind one, no prepared statement, setting, session lock or LISTEN
outlives a transaction.
"""

import select
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psycopg
import sqlalchemy
from psycopg.conninfo import conninfo_to_dict
from psycopg.sql import SQL, Identifier
from psycopg.types.json import set_json_loads

from spstore import jsontext
from spstore.db.address import Address
from spstore.db.failures import explained
from spstore.errors import DatabaseError, StoreError

Driver = psycopg.Connection[tuple[Any, ...]]
Connection = sqlalchemy.Connection

REVISION = "0002"  # the newest migration
CHANNEL = "spstore"  # told the store's name whenever a feed commits

# Unless the URL says otherwise. The defaults would wait minutes for a host that is down, and hours for one that goes.
_PATIENCE = {"connect_timeout": 10, "keepalives_idle": 60, "keepalives_interval": 10, "tcp_user_timeout": 120_000}

# Our queries are too short to be worth compiling.
_PLANNING = "SET LOCAL jit = off"
# Python hashes and converts times in UTC several times faster than those in a named zone.
_BEGIN_WRITING = f"BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL TimeZone = 'UTC'; {_PLANNING}"
_BEGIN_READING = f"BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY; {_PLANNING}"


def driver(conn: Connection) -> Driver:
    """psycopg's own connection, for COPY and whatever else SQLAlchemy has no word for."""
    found = conn.connection.driver_connection
    assert isinstance(found, psycopg.Connection)
    return found


class Database:
    """A database that holds stores. It connects on first use, and again after a connection is lost."""

    def __init__(self, db: str | Path | None = None, connections: int = 4) -> None:
        self._address = Address(db)
        self._current = False
        # In autocommit a lone statement is one round trip, and so is BEGIN with its settings.
        self._engine = sqlalchemy.create_engine(
            "postgresql+psycopg://",
            creator=lambda: self._open(create=False),
            isolation_level="AUTOCOMMIT",
            pool_size=connections,
            max_overflow=0,
            pool_timeout=None,
            pool_use_lifo=True,
            use_native_hstore=False,
            hide_parameters=True,
        )
        sqlalchemy.event.listen(self._engine.pool, "checkout", _refuse_if_ended)

    def url(self) -> str:
        """For psql or any other client. The database and its schema are made if need be."""
        self.create()
        return self._address.url(create=True)

    def create(self) -> None:
        """Make the database and its schema, if they are not there."""
        if not self._current:
            with explained():
                self._open(create=True).close()

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def connection(self) -> Iterator[Connection]:
        """Each statement is a transaction of its own."""
        with explained(), self._engine.connect() as conn:
            yield conn

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """Each statement sees all that was committed before it, as a writer must once it has the lock."""
        with explained(), self._engine.begin() as conn:
            conn.exec_driver_sql(_BEGIN_WRITING)
            yield conn

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Every statement sees the same moment, and so one whole generation."""
        with explained(), self._engine.begin() as conn:
            conn.exec_driver_sql(_BEGIN_READING)
            yield conn

    @contextmanager
    def private(self) -> Iterator[Connection]:
        """A connection that is closed afterwards, for work that may leave state on it."""
        with explained(), self._engine.connect() as conn:
            try:
                yield conn
            finally:
                conn.invalidate()

    @contextmanager
    def listening(self, channel: str = CHANNEL) -> Iterator[Callable[[float], bool]]:
        """A function that waits up to so many seconds for a feed. It is only a wake-up: poll as well."""
        with explained(), self._open(create=False) as conn:
            [(standby,)] = conn.execute("SELECT pg_is_in_recovery()")
            if standby:
                raise DatabaseError("The server is a read-only standby, and this needs the primary.", passing=True)
            if _is_direct(conn):
                conn.execute(SQL("LISTEN {}").format(Identifier(channel)))
            yield lambda seconds: bool([*conn.notifies(timeout=seconds, stop_after=1), *conn.notifies(timeout=0)])

    def _open(self, *, create: bool) -> Driver:
        url = self._address.url(create=create)
        try:
            conn = _connect(url)
        except psycopg.OperationalError:
            self._address.check_space()
            if not (create and _create_database(url)):
                raise
            conn = _connect(url)
        try:
            _settle(conn)
            _check_schema(conn, url, create)
        except BaseException:
            conn.close()
            raise
        self._current = True
        return conn


def _connect(url: str, **overrides: Any) -> Driver:
    overrides |= {name: value for name, value in _PATIENCE.items() if name not in url}
    conn = psycopg.connect(
        url,
        autocommit=True,
        prepare_threshold=None,
        client_encoding="UTF8",
        fallback_application_name="spstore",
        **overrides,
    )
    set_json_loads(jsontext.loads_stored, conn)
    return conn


def _is_direct(conn: Driver) -> bool:
    """Whether the session is ours alone. A pooler makes up the process id that it gives its client."""
    [(pid,)] = conn.execute("SELECT pg_backend_pid()")
    return bool(pid == conn.info.backend_pid)


def _settle(conn: Driver) -> None:
    """Undo the server's settings that we cannot work with."""
    if not (conn.info.parameter_status("DateStyle") or "").startswith("ISO"):
        conn.execute("SET DateStyle = ISO")  # a pooler keeps this one apart for each client
    if _is_direct(conn):
        conn.execute("SET idle_session_timeout = 0; SET IntervalStyle = postgres; SET extra_float_digits = 1")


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


def _check_schema(conn: Driver, url: str, create: bool) -> None:
    if (encoding := conn.info.parameter_status("server_encoding")) != "UTF8":
        raise DatabaseError(f"The database's encoding is {encoding}. Use one made with ENCODING 'UTF8'.")
    try:
        [(found,)] = conn.execute("SELECT max(version_num) FROM spstore.alembic_version")
    except psycopg.errors.UndefinedTable:
        found = None
    if found is None and not create:
        raise StoreError("This database holds no stores yet. Start one with `spstore learn FILE`.")
    if found != REVISION:
        from spstore.db.migrate import upgrade  # Alembic is slow to import

        upgrade(url, found)


def _refuse_if_ended(conn: Driver, *_: object) -> None:
    """A server says nothing to an idle connection but goodbye. Unlike a ping, looking for that costs no round trip."""
    poll = select.poll()
    poll.register(conn.fileno(), select.POLLIN)
    if poll.poll(0):
        raise sqlalchemy.exc.DisconnectionError
