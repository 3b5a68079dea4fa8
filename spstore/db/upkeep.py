"""Keeping the tables quick, sooner than autovacuum would. Each step passes over a table that another is busy with."""

from spstore.db.connection import Database


def vacuum_queue(db: Database) -> None:
    """Dead rows slow every claim. Truncating is left to autovacuum, for it would hold up the feeders."""
    with db.connection() as conn:
        conn.exec_driver_sql("VACUUM (SKIP_LOCKED, TRUNCATE false) spstore.queue")


def survey(db: Database) -> None:
    """After a store has grown: sum up the new pages for the index of ranges, and take rough statistics."""
    with db.connection() as conn:
        conn.exec_driver_sql("VACUUM (SKIP_LOCKED, TRUNCATE false) spstore.receipts")
    with db.transaction() as conn:
        conn.exec_driver_sql("SET LOCAL default_statistics_target = 10")
        tables = ("stores", "receipts", "blocks", "sequences", "members", "template_counts")
        conn.exec_driver_sql(f"ANALYZE (SKIP_LOCKED) {', '.join(f'spstore.{table}' for table in tables)}")
