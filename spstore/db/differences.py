"""What each of the latest generations added, merged, split and purged."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import exists, func, select

from spstore.db import bulk
from spstore.db.connection import Connection
from spstore.db.schema import differences, generations, old_patterns
from spstore.db.stores import StoreRow
from spstore.grammar.pattern import OPEN

KEPT = 100
"""The generations whose differences are kept."""

_c = differences.c


class DifferenceRow(NamedTuple):
    """A class's row has no contents, and a purged pattern's has no id."""

    generation: int
    change: str
    cls: int
    other: int | None
    pattern_id: int | None
    contents: str | None
    uses: int
    bits: float


_COLUMNS = [_c.generation, _c.change, _c["class"], _c.other, _c.pattern_id, _c.contents, _c.uses, _c.bits]


def add(conn: Connection, store: StoreRow, rows: Iterable[DifferenceRow]) -> None:
    conn.execute(differences.delete().where(_c.store_id == store.id, _c.generation <= store.generation - KEPT))
    bulk.copy(conn, [_c.store_id, *_COLUMNS], ((store.id, *row) for row in rows))


def between(conn: Connection, store: StoreRow, since: int, until: int) -> list[DifferenceRow]:
    """Generation by generation, those that saved most first."""
    chosen = select(*_COLUMNS).where(_c.store_id == store.id, _c.generation.between(since + 1, until))
    rows = conn.execute(chosen.order_by(_c.generation, _c.bits.desc(), _c["class"], _c.contents.nulls_first()))
    return [DifferenceRow(*row) for row in rows]


def counts(conn: Connection, store: StoreRow) -> dict[int, int]:
    """For each generation whose differences are kept, how many there were in all."""
    recent = generations.c.store_id == store.id, generations.c.generation > store.generation - KEPT
    query = select(generations.c.generation, generations.c.differences).where(*recent)
    return {generation: count for generation, count in conn.execute(query) if count is not None}


def last_pattern(conn: Connection, store: StoreRow) -> int:
    """Patterns with higher ids have been absorbed since the latest generation."""
    return conn.scalar(select(func.max(generations.c.last_pattern)).where(generations.c.store_id == store.id)) or 0


def forget(conn: Connection, store: StoreRow) -> None:
    """Nothing tells which records taught the words of a row, so only those of Old's patterns stay.

    The rows of other patterns go, and a class that was written out is a reference again: its member may have gone.
    """
    in_old = exists().where(old_patterns.c.id == _c.pattern_id)
    conn.execute(differences.delete().where(_c.store_id == store.id, _c.contents.is_not(None), ~in_old))
    own = select(old_patterns.c.contents).where(old_patterns.c.id == _c.pattern_id).scalar_subquery()
    written_out = _c.store_id == store.id, _c.contents != own, own.contains(f"{OPEN} %", autoescape=True)
    conn.execute(differences.update().where(*written_out).values(contents=own))
