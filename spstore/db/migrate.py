"""Bring the schema up to date. Imported only when it is behind, for Alembic is slow to import."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psycopg
import sqlalchemy
from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory

from spstore.db import LOCK_SPACE
from spstore.errors import DatabaseError

# Converting a large store is one long transaction, whatever the server's own settings.
_SETTINGS = """SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0; SET LOCAL jit = off;
               SET LOCAL DateStyle = ISO; SET LOCAL IntervalStyle = postgres; SET LOCAL TimeZone = 'UTC'"""


def config() -> Config:
    """The migrations are inside the package once it is built, and beside it in a checkout."""
    package = Path(__file__).parents[1]
    folder = package / "migrations" if (package / "migrations").is_dir() else package.parent / "migrations"
    settings = Config()
    settings.set_main_option("script_location", str(folder).replace("%", "%%"))
    return settings


@contextmanager
def migration_connection(url: str) -> Iterator[sqlalchemy.Connection]:
    """One transaction, which any other migration waits for."""
    engine = sqlalchemy.create_engine(
        "postgresql+psycopg://",
        creator=lambda: psycopg.connect(url, prepare_threshold=None, client_encoding="UTF8"),
        poolclass=sqlalchemy.NullPool,
        isolation_level="READ COMMITTED",
    )
    with engine.begin() as connection:
        connection.exec_driver_sql(_SETTINGS)
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({LOCK_SPACE}, 0)")
        # For a role named spstore, ours would be the default schema, which Alembic compares under no name.
        connection.exec_driver_sql("SET LOCAL search_path = public")
        connection.dialect.default_schema_name = "public"
        # CREATE SCHEMA IF NOT EXISTS would ask for a right that the owner of a ready-made schema may lack.
        if not connection.exec_driver_sql("SELECT 1 FROM pg_namespace WHERE nspname = 'spstore'").scalar():
            connection.exec_driver_sql("CREATE SCHEMA spstore")
        yield connection


def upgrade(url: str, found: str | None) -> None:
    settings = config()
    if found and found not in {script.revision for script in ScriptDirectory.from_config(settings).walk_revisions()}:
        raise DatabaseError(f"This database was made by a newer spstore (schema {found}). Upgrade spstore to use it.")
    try:
        with migration_connection(url) as connection:
            settings.attributes["connection"] = connection
            command.upgrade(settings, "head")
    except sqlalchemy.exc.DBAPIError as error:
        raise error.orig or error from None
