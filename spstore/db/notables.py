"""The few records of a log that were surprising when they arrived. Writers hold the store's lock."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, func, literal, null, or_, select, true
from sqlalchemy.dialects.postgresql import distinct_on

from spstore.db import bulk, listing
from spstore.db.connection import Connection
from spstore.db.schema import generations, notables, receipts, sequences, template_counts

NEWS = 8.0
"""Bits of surprise that are worth an alarm, unless the user says otherwise. A new template always has so many."""


class Notable(NamedTuple):
    """`value` is what was surprising, or None if the whole template was new. Times are as `bulk` writes them."""

    id: int
    sequence_id: int
    received_at: int
    occurred_at: int
    surprise: float
    value: str | None


class Ranked(NamedTuple):
    """A record to list. `number` rises in the order that notable ones were stored."""

    id: int
    template_id: str
    surprise: float
    new_template: bool
    value: str | None
    number: int | None


_c = notables.c
_NEW_TEMPLATE = _c.value.is_(None)
_RANKED = select(
    _c.id, sequences.c.template_id, _c.surprise, _NEW_TEMPLATE.label("new_template"), _c.value, _c.number
).join(sequences, sequences.c.id == _c.sequence_id)


def add(conn: Connection, store_id: int, rows: Sequence[Notable]) -> None:
    if rows:
        bulk.copy(conn, [_c.store_id, *(_c[name] for name in Notable._fields)], ((store_id, *row) for row in rows))


def remove(conn: Connection, ids: Collection[int]) -> None:
    conn.execute(notables.delete().where(bulk.among(_c.id, ids)))


def last_number(conn: Connection, store_id: int) -> int:
    return conn.scalar(select(func.max(_c.number)).where(_c.store_id == store_id)) or 0


def after(
    conn: Connection, store_id: int, number: int, since: datetime | None, threshold: float, limit: int
) -> list[Ranked]:
    """In the order that they were stored."""
    chosen = _c.store_id == store_id, _c.number > number, _since(_c.received_at, since), _c.surprise >= threshold
    return _ranked(conn, _RANKED.where(*chosen).order_by(_c.number).limit(limit))


def received(conn: Connection, store_id: int, since: datetime | None, threshold: float, limit: int) -> list[Ranked]:
    """New templates first, and then the most surprising. Of those that are no news, a template has only its best."""
    place = func.row_number().over(partition_by=sequences.c.template_id, order_by=(_c.surprise.desc(), _c.id))
    chosen = _c.store_id == store_id, _since(_c.received_at, since), _c.surprise >= threshold
    placed = _RANKED.add_columns(place.label("place")).where(*chosen).subquery().c
    listed = select(*(placed[name] for name in Ranked._fields)).where(or_(placed.surprise >= NEWS, placed.place == 1))
    return _ranked(conn, listed.order_by(placed.new_template.desc(), placed.surprise.desc(), placed.id).limit(limit))


def occurred(conn: Connection, store_id: int, start: datetime, end: datetime) -> list[Ranked]:
    """The values that were news, of the events from the start until before the end."""
    chosen = _c.store_id == store_id, _c.occurred_at >= start, _c.occurred_at < end, _c.surprise >= NEWS
    return _ranked(conn, _RANKED.where(*chosen, ~_NEW_TEMPLATE).order_by(_c.id))


def reach(conn: Connection, store_id: int, count: int) -> datetime | None:
    """When the latest so many records began to be received."""
    latest = receipts.c.store_id == store_id, listing.latest(conn, store_id, count)
    began: datetime | None = conn.scalar(select(func.min(receipts.c.received_at)).where(*latest))
    return began


def rarest(conn: Connection, store_id: int, since: datetime | None, among: int, limit: int) -> list[Ranked]:
    """Of the latest so many records, one for each template, and those of the rarest first."""
    best = _one_each(store_id, _received(store_id, since).where(listing.latest(conn, store_id, among)))
    listed = select(best.id, best.template_id, literal(0.0), literal(False), null(), null())
    return _ranked(conn, listed.order_by(best["count"], best.bits.desc(), best.id).limit(limit))


def dearest(
    conn: Connection, store_id: int, since: datetime | None, among: int, threshold: float, limit: int
) -> list[Ranked]:
    """Of the so many records with the longest codes, one for each template. Those that brought theirs come first."""
    dear = _received(store_id, since).where(receipts.c.bits >= threshold)
    best = _one_each(store_id, dear.order_by(receipts.c.bits.desc(), receipts.c.id).limit(among))
    listed = select(best.id, best.template_id, best.bits, best.brought, null(), null())
    return _ranked(conn, listed.order_by(best.brought.desc(), best.bits.desc(), best.id).limit(limit))


def _received(store_id: int, since: datetime | None) -> Select[int, int, datetime, float]:
    c = receipts.c
    return select(c.id, c.sequence_id, c.received_at, c.bits).where(
        c.store_id == store_id, _since(c.received_at, since)
    )


def _one_each(store_id: int, chosen: Select[int, int, datetime, float]) -> Any:
    some, t = chosen.subquery(), template_counts.c
    first_sift = select(func.min(generations.c.published_at)).where(generations.c.store_id == store_id)
    is_first = (some.c.received_at <= t.first_seen) & (some.c.received_at > first_sift.scalar_subquery())
    brought = is_first.is_(True).label("brought")
    query = (
        select(some.c.id, some.c.bits, sequences.c.template_id, t["count"], brought)
        .join(sequences, sequences.c.id == some.c.sequence_id)
        .join(template_counts, (t.id == sequences.c.template_id) & (t.store_id == store_id))
    )
    ordered = query.order_by(sequences.c.template_id, brought.desc(), some.c.bits.desc(), some.c.id)
    return ordered.ext(distinct_on(sequences.c.template_id)).subquery().c


def _since(column: ColumnElement[datetime], since: datetime | None) -> ColumnElement[bool]:
    return true() if since is None else column >= since


def _ranked(conn: Connection, query: Select[*tuple[Any, ...]]) -> list[Ranked]:
    return [Ranked(*row) for row in conn.execute(query)]
