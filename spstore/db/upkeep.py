"""Keeping the tables quick, sooner than autovacuum would. Each step passes over a table that another is busy with."""

from collections.abc import Iterable
from contextlib import suppress
from weakref import WeakKeyDictionary

from sqlalchemy import func, select, text

from spstore.db.connection import Database
from spstore.db.schema import RANGE_PAGES, metadata, stores
from spstore.errors import DatabaseError

SMALL_BYTES = 2**25  # a table this small is vacuumed in a moment. Autovacuum is soon enough for a larger one
RECLAIMED = 10_000  # records. The space of fewer is not worth a vacuum
REBUILT_BYTES = 2**22  # the indexes of a table this small are built in a moment, while its readers wait

_TALLIES = ("sequence_tallies", "template_tallies")
_COUNTED = ("sequences", "template_counts", "members", "data_symbols", "index_segments", *_TALLIES)
_REOPEN = text("SELECT brin_desummarize_range('spstore.receipts_ranges', unnest(CAST(:pages AS bigint[])))")
_SMALL = text("SELECT name FROM unnest(CAST(:names AS text[])) AS name WHERE pg_total_relation_size(name) < :bytes")
_HOLLOW = text("""
    SELECT name FROM unnest(CAST(:names AS text[])) AS name JOIN pg_class AS t ON t.oid = CAST(name AS regclass),
    LATERAL (SELECT pg_relation_size(t.oid) + coalesce(pg_relation_size(t.reltoastrelid), 0) AS filled) AS sizes
    WHERE filled < :bytes AND pg_total_relation_size(t.oid) > 2 * filled + 2 ^ 16""")

_to_reopen: WeakKeyDictionary[Database, set[int]] = WeakKeyDictionary()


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
        tables = ("stores", "receipts", "blocks", "block_numbers", "sequences", "members", "template_counts")
        conn.exec_driver_sql(f"ANALYZE (SKIP_LOCKED) {', '.join(f'spstore.{table}' for table in tables)}")


def reopen(db: Database, pages: Iterable[int]) -> None:
    """After records have left these pages. The index of ranges never narrows by itself, and their space will be reused.

    The next vacuum sums them up anew. If the table is busy, they wait for the next call.
    """
    firsts = _to_reopen.pop(db, set()) | {page - page % RANGE_PAGES for page in pages}
    if not firsts:
        return
    try:
        with db.transaction() as conn:
            conn.exec_driver_sql("LOCK spstore.receipts IN SHARE UPDATE EXCLUSIVE MODE NOWAIT")
            conn.execute(_REOPEN, {"pages": sorted(firsts)})
    except DatabaseError:
        _to_reopen.setdefault(db, set()).update(firsts)


def reclaim(db: Database, forgotten: int) -> None:
    """If those were most of the database's records, give their space back.

    A vacuum shortens the tables, but an index shrinks only if it is built again.
    """
    names = [table.fullname for table in metadata.sorted_tables if "store_id" in table.c]
    with db.connection() as conn:
        if forgotten < max(RECLAIMED, conn.scalar(select(func.sum(stores.c.records))) or 0):
            return
        conn.exec_driver_sql(f"VACUUM (SKIP_LOCKED) {', '.join(names)}")
        hollow = conn.scalars(_HOLLOW, {"names": names, "bytes": REBUILT_BYTES}).all()
    for name in hollow:
        with suppress(DatabaseError), db.transaction() as conn:  # if the table is busy, the space is used again
            conn.exec_driver_sql(f"LOCK {name} NOWAIT; REINDEX TABLE {name}")
