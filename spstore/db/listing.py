"""Finding records by time, template, words and meta.

Putting a log's lines together is slow, so their ids are found first, in tables that are quick to scan. Those may be
too many, never too few, and the view `records` has the last word.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, cast, false, func, literal, or_, select, true
from sqlalchemy.dialects.postgresql import JSONB

from spstore.db import bulk, schema
from spstore.db.connection import Connection
from spstore.db.schema import PLACE_BITS, blocks, receipts, sequences
from spstore.db.stores import StoreRow
from spstore.results import StoredRecord

GROWTH = 8  # from one page of ids to the next: fewer scans against needless checks
MOST_CHECKED = 10_000  # by id. Each takes a whole block apart, so past that it is quicker to scan the view
NEAR = 10_000  # ids that are looked at first: a few more pages against sorting the store
SOUGHT_RUNS = 3  # of the words' letters and digits, the longest first. Each takes a scan, and spares checks

_RUN = re.compile("[a-z0-9]+")  # no value starts or ends within one
_UNQUOTED = re.compile(r"null|true|false|-?(0|[1-9][0-9]{0,99})(\.[0-9]{1,99})?")  # in JSON
_NESTED = re.compile(r"[\w@$-]+(?:\.[\w@$-]+)+")
_view = schema.records.c
_RECORDS = select(*(_view[name] for name in StoredRecord.__dataclass_fields__))


class Wanted(NamedTuple):
    """A record must meet every condition. In `meta`, None stands for a name that it lacks."""

    since: datetime | None = None
    until: datetime | None = None
    template_ids: Collection[str] | None = None
    words: Sequence[str] = ()
    meta: Sequence[tuple[str, str | None]] = ()
    after_id: int | None = None
    before_id: int | None = None


class Order(NamedTuple):
    """By the events' times, or else as the records were fed."""

    by_time: bool
    backwards: bool

    def of(self, columns: Any) -> list[Any]:
        keys = [columns.occurred_at, columns.id] if self.by_time else [columns.id]
        return [key.desc() for key in keys] if self.backwards else keys


def by_id(conn: Connection, store: StoreRow, ids: Sequence[int], *checks: ColumnElement[bool]) -> list[StoredRecord]:
    """Those that the store has, in the same order."""
    query = _RECORDS.where(_view.store == store.name, bulk.among(_view.id, ids), *checks)
    found = {row.id: StoredRecord(*row) for row in conn.execute(query)} if ids else {}
    return [found[id_] for id_ in ids if id_ in found]


def find(conn: Connection, store: StoreRow, wanted: Wanted, order: Order, limit: int) -> list[StoredRecord]:
    """The first so many in that order."""
    checks = [*_has_meta(_view.meta, wanted.meta), *(_holds(_view.text, word) for word in wanted.words)]
    possible = select(receipts.c.id).where(*_possible(conn, store, wanted), *_bounds(receipts.c, wanted))
    found: list[StoredRecord] = []
    done, size = 0, limit
    while done + size <= MOST_CHECKED:
        ordered = possible.order_by(*order.of(receipts.c))
        within = _within_reach(conn, ordered, order, _near(conn, store, wanted, order, done + size), done + size)
        ids = conn.scalars(ordered.where(within).offset(done).limit(size)).all()
        found += by_id(conn, store, ids, *checks)
        if len(found) >= limit or len(ids) < size:
            return found[:limit]
        done, size = done + size, GROWTH * size
    if wanted.template_ids is not None:
        checks.append(bulk.among(_view.template_id, wanted.template_ids))
    scan = _RECORDS.where(_view.store == store.name, *_bounds(_view, wanted), *checks)
    return [StoredRecord(*row) for row in conn.execute(scan.order_by(*order.of(_view)).limit(limit))]


def latest(conn: Connection, store_id: int, count: int) -> ColumnElement[bool]:
    """The last so many to be fed."""
    return receipts.c.id >= (conn.scalar(select(func.spstore.latest_id(store_id, count))) or 0)


def current_templates(
    conn: Connection, store_id: int, *, ids: Collection[str], texts: Collection[str] = ()
) -> dict[str, str]:
    """By id, the text of each template that has records, and one of these ids or texts."""
    c = schema.template_counts.c
    chosen = bulk.among(c.id, ids) | bulk.among(c.text, texts) if texts else bulk.among(c.id, ids)
    return dict(conn.execute(select(c.id, c.text).where(c.store_id == store_id, c["count"] > 0, chosen)).all())


def successors(conn: Connection, store: StoreRow, template_id: str) -> list[str]:
    """The current templates that took the records of one that is retired, or else the template itself."""
    c = schema.template_counts.c
    retired = c.store_id == store.id, c.id == template_id, c["count"] == 0
    return conn.scalar(select(func.spstore.successors(c.store_id, c.id)).where(*retired)) or [template_id]


def _near(conn: Connection, store: StoreRow, wanted: Wanted, order: Order, count: int) -> ColumnElement[bool]:
    """A range of ids that is likely to have the first so many records, if there is one."""
    span = NEAR + GROWTH * count
    if wanted.after_id is not None:
        return receipts.c.id < wanted.after_id + span
    if wanted.before_id is not None:
        return receipts.c.id > wanted.before_id - span
    return latest(conn, store.id, span) if order.backwards else false()


def _within_reach(
    conn: Connection, ordered: Select[int], order: Order, near: ColumnElement[bool], count: int
) -> ColumnElement[bool]:
    """Any so many records show how far the first so many can lie, which spares sorting the whole store."""
    key = receipts.c.occurred_at if order.by_time else receipts.c.id
    edge = conn.scalar(ordered.with_only_columns(key).where(near).offset(count - 1).limit(1)) if count else None
    if edge is None:
        return true()
    within: ColumnElement[bool] = key >= edge if order.backwards else key <= edge
    return within


def _bounds(columns: Any, wanted: Wanted) -> Iterator[ColumnElement[bool]]:
    if wanted.since:
        yield columns.occurred_at >= wanted.since
    if wanted.until:
        yield columns.occurred_at < wanted.until
    if wanted.after_id is not None:
        yield columns.id > wanted.after_id
    if wanted.before_id is not None:
        yield columns.id < wanted.before_id


def _possible(conn: Connection, store: StoreRow, wanted: Wanted) -> list[ColumnElement[bool]]:
    def in_sequences(*conditions: ColumnElement[bool]) -> ColumnElement[bool]:
        ids = conn.scalars(select(sequences.c.id).where(sequences.c.store_id == store.id, *conditions))
        return bulk.among(receipts.c.sequence_id, ids)

    def in_blocks(*conditions: ColumnElement[bool]) -> ColumnElement[bool]:
        numbers = conn.scalars(select(blocks.c.number).where(blocks.c.store_id == store.id, *conditions))
        return bulk.among(receipts.c.id // (1 << PLACE_BITS), numbers)

    possible = [receipts.c.store_id == store.id]
    if wanted.template_ids is not None:
        possible.append(in_sequences(bulk.among(sequences.c.template_id, wanted.template_ids)))
    if not store.kind.has_events:
        possible += (in_sequences(_holds(sequences.c.form, word)) for word in wanted.words)
        return [*possible, *_has_meta(receipts.c.meta, wanted.meta)]
    if wanted.meta:
        possible.append(in_blocks(*_has_meta(blocks.c.meta, wanted.meta)) | receipts.c.meta.is_not(None))
    runs = dict.fromkeys(run for word in wanted.words if word.isascii() for run in _RUN.findall(word.lower()))
    for run in sorted(runs, key=len, reverse=True)[:SOUGHT_RUNS]:
        possible.append(or_(in_sequences(_holds(sequences.c.form, run)), in_blocks(_holds(blocks.c.codes, run))))
    return possible


def _holds(text: ColumnElement[str], word: str) -> ColumnElement[bool]:
    """In any case. The rules for ASCII alone are several times as fast."""
    if word.isascii():
        return func.strpos(func.lower(text.collate("C")), word.lower()) > 0
    return func.strpos(func.lower(text), func.lower(word)) > 0


def _has_meta(meta: ColumnElement[Any], wanted: Sequence[tuple[str, str | None]]) -> list[ColumnElement[bool]]:
    """A name may be `outer.inner`, and each item of a list is a value of its name."""
    conditions: list[ColumnElement[bool]] = []
    for name, value in wanted:
        places = [meta[name], meta[tuple(name.split("."))]] if _NESTED.fullmatch(name) else [meta[name]]
        if value is None:
            conditions += (place.astext.is_(None) for place in places)
        else:
            ways = [(place.astext == value) | place.contains([value]) for place in places]
            if _UNQUOTED.fullmatch(value):
                ways += (place.contains(cast(literal(value), JSONB)) for place in places)
            conditions.append(or_(*ways))
    return conditions
