"""Running a user's own SQL."""

from spstore.db.connection import Connection, driver
from spstore.records import check_text
from spstore.results import Rows


def run(conn: Connection, query: str, write: bool) -> Rows:
    """With several statements, the result is the last one's."""
    check_text(query, "The query")
    raw = driver(conn)
    with raw.transaction(force_rollback=not write):
        # Once a transaction has run a query, it cannot be made writable again.
        mode = "READ WRITE" if write else "READ ONLY"
        raw.execute(f"SET TRANSACTION {mode}; SELECT set_config('search_path', 'spstore, public', true)")
        if write:
            cursor = raw.execute(query)
        else:
            with raw.pipeline():  # takes one statement only, or else `COMMIT; DELETE ...` would delete
                cursor = raw.execute(query)
        while cursor.nextset():
            pass
        columns = [column.name for column in cursor.description or ()]
        return Rows(columns, cursor.fetchall() if columns else [], cursor.statusmessage or "")
