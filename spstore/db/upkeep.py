"""Keeping the tables quick, sooner than autovacuum would. Each step passes over a table that another is busy with."""

from sqlalchemy import text

from spstore.db.connection import Database

SMALL_BYTES = 2**25  # a table this small is vacuumed in a moment. Autovacuum is soon enough for a larger one

_COUNTED = ("sequences", "template_counts", "members", "data_symbols", "index_segments")
_SMALL = text("SELECT name FROM unnest(CAST(:names AS text[])) AS name WHERE pg_total_relation_size(name) < :bytes")


def vacuum(db: Database) -> None:
    """Dead rows slow every claim, and each batch leaves one for each count that it changes.

    Truncating is left to autovacuum, for it would hold up the feeders.
    """
    with db.connection() as conn:
        small = conn.scalars(_SMALL, {"names": [f"spstore.{name}" for name in _COUNTED], "bytes": SMALL_BYTES})
        tables = ", ".join(["spstore.queue", "spstore.parcels", *small])
        conn.exec_driver_sql(f"VACUUM (SKIP_LOCKED, TRUNCATE false) {tables}")


def survey(db: Database) -> None:
    """After a store has grown: sum up the new pages for the index of ranges, and take rough statistics."""
    with db.connection() as conn:
        conn.exec_driver_sql("VACUUM (SKIP_LOCKED, TRUNCATE false) spstore.receipts")
    with db.transaction() as conn:
        conn.exec_driver_sql("SET LOCAL default_statistics_target = 10")
        tables = ("stores", "receipts", "blocks", "sequences", "members", "template_counts")
        conn.exec_driver_sql(f"ANALYZE (SKIP_LOCKED) {', '.join(f'spstore.{table}' for table in tables)}")
