"""Finding records by time, template, words and meta.

Putting a log's lines together is slow, so their ids are found first, in tables that are quick to scan. Those may be
too many, never too few, and the view `records` has the last word.
"""

import re
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ARRAY, BigInteger, ColumnElement, any_, cast, func, literal, or_, select
from sqlalchemy.types import NullType

from spstore.db import bulk, schema
from spstore.db.blocks import PLACE_BITS
from spstore.db.connection import Connection
from spstore.db.schema import blocks, receipts, sequences
from spstore.db.stores import StoreRow
from spstore.results import StoredRecord

GROWTH, MOST_AT_ONCE = 8, 50_000  # of the pages of ids to check: fewer scans against needless checks, and memory
SOUGHT_RUNS = 3  # of the words' letters and digits, the longest first. Each takes a scan, and spares checks

_RUN = re.compile("[a-z0-9]+")  # no value starts or ends within one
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


def by_id(conn: Connection, store: StoreRow, ids: Sequence[int], *checks: ColumnElement[bool]) -> list[StoredRecord]:
    """Those that the store has, in the same order."""
    query = _RECORDS.where(_view.store == store.name, bulk.among(_view.id, ids), *checks)
    found = {row.id: StoredRecord(*row) for row in conn.execute(query)} if ids else {}
    return [found[id_] for id_ in ids if id_ in found]


def latest(conn: Connection, store: StoreRow, wanted: Wanted, limit: int) -> list[StoredRecord]:
    """By event time, the latest first."""
    return _first(conn, store, wanted, limit, [], [receipts.c.occurred_at.desc(), receipts.c.id.desc()])


def earliest(conn: Connection, store: StoreRow, wanted: Wanted, limit: int) -> list[StoredRecord]:
    return _first(conn, store, wanted, limit, [], [receipts.c.occurred_at, receipts.c.id])


def before(conn: Connection, store: StoreRow, wanted: Wanted, limit: int, id_: int) -> list[StoredRecord]:
    """In the order of feeding, the nearest first."""
    return _first(conn, store, wanted, limit, [receipts.c.id < id_], [receipts.c.id.desc()])


def after(conn: Connection, store: StoreRow, wanted: Wanted, limit: int, id_: int) -> list[StoredRecord]:
    return _first(conn, store, wanted, limit, [receipts.c.id > id_], [receipts.c.id])


def successors(conn: Connection, store: StoreRow, template_id: str) -> list[str]:
    """The current templates that took the records of one that is retired, or else the template itself."""
    c = schema.template_counts.c
    retired = c.store_id == store.id, c.id == template_id, c["count"] == 0
    return conn.scalar(select(func.spstore.successors(c.store_id, c.id)).where(*retired)) or [template_id]


def _first(
    conn: Connection, store: StoreRow, wanted: Wanted, limit: int, bounds: list[Any], order: list[Any]
) -> list[StoredRecord]:
    candidates = select(receipts.c.id).where(*bounds, *_possible(conn, store, wanted)).order_by(*order)
    checks = [*_has_meta(_view.meta, wanted.meta), *(_holds(_view.text, word) for word in wanted.words)]
    found: list[StoredRecord] = []
    done, size = 0, limit
    while len(found) < limit:
        ids = conn.scalars(candidates.offset(done).limit(size)).all()
        for start in range(0, len(ids), MOST_AT_ONCE):
            if len(found) < limit:
                found += by_id(conn, store, ids[start : start + MOST_AT_ONCE], *checks)
        if len(ids) < size:
            break
        done, size = done + size, GROWTH * size
    return found[:limit]


def _possible(conn: Connection, store: StoreRow, wanted: Wanted) -> list[ColumnElement[bool]]:
    def in_sequences(*conditions: ColumnElement[bool]) -> ColumnElement[bool]:
        ids = conn.scalars(select(sequences.c.id).where(sequences.c.store_id == store.id, *conditions))
        return _one_of(receipts.c.sequence_id, ids)

    def in_blocks(*conditions: ColumnElement[bool]) -> ColumnElement[bool]:
        numbers = conn.scalars(select(blocks.c.number).where(blocks.c.store_id == store.id, *conditions))
        return _one_of(receipts.c.id // (1 << PLACE_BITS), numbers)

    possible = [receipts.c.store_id == store.id]
    if wanted.since:
        possible.append(receipts.c.occurred_at >= wanted.since)
    if wanted.until:
        possible.append(receipts.c.occurred_at < wanted.until)
    if wanted.template_ids is not None:
        possible.append(in_sequences(bulk.among(sequences.c.template_id, wanted.template_ids)))
    if not store.kind.has_events:
        possible += (in_sequences(_holds(sequences.c.form, word)) for word in wanted.words)
        return [*possible, *_has_meta(receipts.c.meta, wanted.meta)]
    if wanted.meta:
        possible.append(in_blocks(*_has_meta(blocks.c.meta, wanted.meta)))
    runs = dict.fromkeys(run for word in wanted.words if word.isascii() for run in _RUN.findall(word.lower()))
    for run in sorted(runs, key=len, reverse=True)[:SOUGHT_RUNS]:
        possible.append(or_(in_sequences(_holds(sequences.c.form, run)), in_blocks(_holds(blocks.c.codes, run))))
    return possible


def _one_of(number: ColumnElement[int], numbers: Iterable[int]) -> ColumnElement[bool]:
    """A constant array, which the server hashes, and by which it can weigh an index against a scan."""
    return number == any_(cast(literal("{" + ",".join(map(str, numbers)) + "}", NullType()), ARRAY(BigInteger)))


def _holds(text: ColumnElement[str], word: str) -> ColumnElement[bool]:
    """In any case. The rules for ASCII alone are several times as fast."""
    if word.isascii():
        return func.strpos(func.lower(text.collate("C")), word.lower()) > 0
    return func.strpos(func.lower(text), func.lower(word)) > 0


def _has_meta(meta: ColumnElement[Any], wanted: Sequence[tuple[str, str | None]]) -> list[ColumnElement[bool]]:
    """A name may be `outer.inner`, and each item of a list is a value of its name."""
    conditions = []
    for name, value in wanted:
        places = [meta[name], meta[tuple(name.split("."))]] if _NESTED.fullmatch(name) else [meta[name]]
        if value is None:
            conditions += (place.astext.is_(None) for place in places)
        else:
            conditions.append(or_(*((place.astext == value) | place.contains([value]) for place in places)))
    return conditions
