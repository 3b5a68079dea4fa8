"""A row for each generation."""

from datetime import datetime
from typing import Any

from sqlalchemy import select

from spstore.db.connection import Connection
from spstore.db.schema import differences, generations
from spstore.db.stores import StoreRow
from spstore.results import Generation

_c = generations.c
_FIGURES = (_c.records, _c.g, _c.e, _c.g + _c.e, _c.naive_t, _c.raw_bits, _c.kept, _c.purged, _c.seconds)
_ROWS = select(_c.generation, _c.published_at, *_FIGURES, _c.fresh, _c.recoded, _c.proposers, _c.value_bits)


def add(conn: Connection, store: StoreRow, **figures: Any) -> None:
    row = generations.insert().values(store_id=store.id, generation=store.generation, records=store.records, **figures)
    conn.execute(row)


def every(conn: Connection, store: StoreRow) -> list[Generation]:
    return [Generation(*row) for row in conn.execute(_ROWS.where(_c.store_id == store.id).order_by(_c.generation))]


def latest(conn: Connection, store: StoreRow) -> Generation | None:
    row = conn.execute(_ROWS.where(_c.store_id == store.id).order_by(_c.generation.desc()).limit(1)).first()
    return Generation(*row) if row else None


def expire(conn: Connection, store: StoreRow, before: datetime) -> None:
    """Delete those published before then, but never the latest."""
    if last := latest(conn, store):
        stale = _c.store_id == store.id, _c.published_at < before, _c.generation < last.generation
        if gone := conn.scalars(generations.delete().where(*stale).returning(_c.generation)).all():
            theirs = differences.c.store_id == store.id, differences.c.generation <= max(gone)
            conn.execute(differences.delete().where(*theirs))
