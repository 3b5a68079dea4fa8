"""A log's records in periods of event time. Period n runs from `edges[n]` until before `edges[n + 1]`."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import ARRAY, BigInteger, Double, case, cast, func, select

from spstore.db import blocks, bulk
from spstore.db.connection import Connection
from spstore.db.schema import PLACE_BITS, Time, receipts, sequences

FURTHEST_ZONE = timedelta(hours=14)
STRAY = 0.25  # of a log's rate, below which events ahead of now are strays: against a fast clock's quiet hours

_r = receipts.c


class Counted(NamedTuple):
    sequence_id: int
    period: int
    records: int
    last_id: int


class CountedBack(NamedTuple):
    """Period 0 is the latest."""

    template_id: str
    period: int
    records: int
    last_id: int


class Sampled(NamedTuple):
    """Some records of one sequence in one period, and their stored values."""

    sequence_id: int
    period: int
    ids: list[int]
    values: list[str]


def span(conn: Connection, store_id: int) -> tuple[datetime | None, datetime | None]:
    """The first event and the last. One from the future is the last only if all are.

    But a local time that was read as UTC may be up to FURTHEST_ZONE ahead. Then the log goes on past now at its rate.
    """
    at = _r.occurred_at
    by_now, by_any_clock = (func.max(at).filter(at <= func.now() + lead) for lead in (timedelta(0), FURTHEST_ZONE))
    query = select(func.min(at), by_now, by_any_clock, func.max(at)).where(_r.store_id == store_id)
    first, past, ahead, last = conn.execute(query).one()
    if past and ahead > past:
        sides = select(func.count().filter(at <= past), func.count().filter(at > past))
        around = at.between(past - (ahead - past), ahead)
        before, after = conn.execute(sides.where(_r.store_id == store_id, around)).one()
        if after < STRAY * before:
            return first, past
    return first, ahead or last


def counts(conn: Connection, store_id: int, edges: Sequence[datetime]) -> list[Counted]:
    within = _within(store_id, edges).c
    groups = within.sequence_id, within.period
    query = select(*groups, func.count(), func.max(within.id)).group_by(*groups)
    return [Counted(*row) for row in conn.execute(query).all()]


def counts_back(
    conn: Connection, store_id: int, but: Collection[str], end: datetime, length: timedelta, periods: int
) -> list[CountedBack]:
    """Of all the templates `but` some, in so many periods of one length before `end`."""
    s = sequences.c
    template_of = select(s.id, s.template_id).where(s.store_id == store_id, ~bulk.among(s.template_id, but))
    templates = {row.id: row.template_id for row in conn.execute(template_of)}
    age = func.date_part("epoch", end - _r.occurred_at, type_=Double)
    period = cast(func.ceil(age / length.total_seconds()) - 1, BigInteger).label("period")
    chosen = bulk.among(_r.sequence_id, templates), _r.occurred_at >= end - periods * length, _r.occurred_at < end
    query = select(_r.sequence_id, period, func.count(), func.max(_r.id)).where(*chosen)
    rows = conn.execute(query.group_by(_r.sequence_id, period)).all()
    return [CountedBack(templates[sequence_id], *figures) for sequence_id, *figures in rows]


def sample(conn: Connection, store_id: int, edges: Sequence[datetime], shares: Sequence[float]) -> list[Sampled]:
    """About that share of each period's records. They are drawn by whole blocks, each of which is read once."""
    within = _within(store_id, edges).c
    lot = func.hashint8(within.id // (1 << PLACE_BITS)).bitwise_and(0xFFFF)
    drawn = lot < case({period: share * 0x10000 for period, share in enumerate(shares)}, value=within.period)
    groups = within.sequence_id, within.period
    rows = conn.execute(select(*groups, func.array_agg(within.id)).where(drawn).group_by(*groups)).all()
    values = blocks.values(conn, store_id, [id_ for *_, ids in rows for id_ in ids])
    return [Sampled(sequence_id, period, ids, [values[id_] for id_ in ids]) for sequence_id, period, ids in rows]


def seen_before(conn: Connection, store_id: int, template_ids: Collection[str], moment: datetime) -> set[str]:
    """Those of the templates that have an earlier event."""
    s = sequences.c
    first = select(_r.id).where(_r.sequence_id == s.id, _r.occurred_at < moment).limit(1).scalar_subquery()
    own = s.store_id == store_id, bulk.among(s.template_id, template_ids)
    return set(conn.scalars(select(s.template_id).where(*own, first.is_not(None)).distinct()))


def _within(store_id: int, edges: Sequence[datetime]) -> Any:
    period = (func.width_bucket(_r.occurred_at, cast(list(edges), ARRAY(Time))) - 1).label("period")
    chosen = _r.store_id == store_id, _r.occurred_at >= edges[0], _r.occurred_at < edges[-1]
    return select(_r.id, _r.sequence_id, period).where(*chosen).subquery()
