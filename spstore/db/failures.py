"""What SQLAlchemy and psycopg raise, as a DatabaseError that names the cause."""

from collections.abc import Iterator
from contextlib import contextmanager

import psycopg
from sqlalchemy.exc import SQLAlchemyError, StatementError

from spstore.errors import DatabaseError

# SQLSTATEs, or their classes, that say nothing against the request itself.
_PASSING = (
    "08",  # the connection failed
    "25006",  # read-only, as a standby is
    "25P03",  # idle in a transaction for too long
    "40",  # lost to another transaction
    "53",  # short of disk, memory or connections
    "55P03",  # a lock was not to be had in time
    "57",  # cancelled, shutting down or starting up
    "58",  # the server's own input or output failed
)


@contextmanager
def explained() -> Iterator[None]:
    """The DatabaseError's `__cause__` is psycopg's error, where there is one."""
    try:
        yield
    except psycopg.Error as error:
        raise _explanation(error) from error
    except SQLAlchemyError as error:
        cause = error.orig if isinstance(error, StatementError) and error.orig else error
        raise _explanation(cause) from cause


def _explanation(error: BaseException) -> DatabaseError:
    first_line = str(error).strip().partition("\n")[0]
    if not isinstance(error, psycopg.Error):
        return DatabaseError(f"The request to PostgreSQL failed: {first_line}")
    reason = error.diag.message_primary or first_line
    if isinstance(error, psycopg.OperationalError) and not error.sqlstate:
        return DatabaseError(f"Cannot reach PostgreSQL: {reason}", passing=True)
    sqlstate = error.sqlstate or ""
    return DatabaseError(f"PostgreSQL says: {reason}", passing=sqlstate.startswith(_PASSING), sqlstate=sqlstate)
