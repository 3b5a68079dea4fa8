"""The distinct shapes of a store's texts, each with its code and its template. Writers hold the store's lock."""

import struct
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import BigInteger, ColumnElement, Double, Integer, Select, column, false, func, select, true

from spstore.chunks import weighed_chunks
from spstore.db import bulk
from spstore.db.bulk import AnyRow
from spstore.db.connection import Connection
from spstore.db.schema import sequence_ids, sequences, template_counts
from spstore.symbols.shapes import Shape
from spstore.templates.templates import Template

_ROW_WEIGHT = 100  # what a row costs in memory and time besides its text, in characters

_LARGEST_SHARE = 0.1
"""Of the room for the latest sequences, or for a spread of them. A longer one would crowd the others out."""

_FEW_MEMBERS = 100
"""The index of codes is asked for so many. For more the planner would scan, and compare each step with every one."""


class Seen(NamedTuple):
    """How many records, and when the first and the last were received, as `bulk` writes times."""

    records: int
    first: int
    last: int


class Stored(NamedTuple):
    id: int
    shape: Shape
    frequency: int
    code: list[int]
    template_id: str
    first_seen: datetime
    last_seen: datetime

    @property
    def seen(self) -> Seen:
        return Seen(self.frequency, bulk.microseconds(self.first_seen), bulk.microseconds(self.last_seen))


class Reading(NamedTuple):
    """What the best grammar makes of a shape. `edges` has the start and the end of each step of `code`, in its form."""

    code: list[int]
    edges: list[int]
    is_open: bool
    template: Template


_c = sequences.c
_STORED = (_c.id, _c.form, _c.symbols, _c.frequency, _c.code, _c.template_id, _c.first_seen, _c.last_seen)
_READING = (_c.code, _c.spans, _c.open, _c.template_id, _c.slots)
_ADDED = (_c.id, _c.store_id, _c.form, _c.symbols, _c.frequency, _c.first_seen, _c.last_seen, *_READING)
_SIZE = func.octet_length(_c.form).label("size")

_read = bulk.given(_c.id, *_READING)
_RECODE = sequences.update().where(_c.id == _read.c.id).values({each.name: _read.c[each.name] for each in _READING})

_seen = bulk.given(_c.id, column("records", BigInteger), _c.first_seen, _c.last_seen)
_COUNT = (
    sequences.update()
    .where(_c.id == _seen.c.id)
    .values(
        frequency=_c.frequency + _seen.c.records,
        first_seen=func.least(_c.first_seen, _seen.c.first_seen),
        last_seen=func.greatest(_c.last_seen, _seen.c.last_seen),
    )
)


def find(conn: Connection, store_id: int, shapes: Collection[Shape]) -> dict[Shape, Stored]:
    """Those of the shapes that the store has."""
    alike = _with_forms(shapes, *_STORED)
    found = {each.shape: each for each in _stored(conn, select(alike).where(alike.c.store_id == store_id))}
    return {shape: found[shape] for shape in shapes if shape in found}


def templates_of(conn: Connection, store_id: int, shapes: Iterable[Shape]) -> dict[Shape, Template]:
    """For those of the shapes that the store has."""
    alike = _with_forms(shapes, _c.form, _c.symbols, _c.template_id, _c.slots)
    own = template_counts.c.store_id == alike.c.store_id, template_counts.c.id == alike.c.template_id
    text = select(template_counts.c.text).where(*own).scalar_subquery().label("text")
    rows = conn.execute(select(alike, text).where(alike.c.store_id == store_id))
    return {_shape(row): Template(row.template_id, row.text, tuple(row.slots)) for row in rows}


def _with_forms(shapes: Iterable[Shape], *columns: Any) -> Any:
    """In any store: finding them by their forms comes first."""
    query = select(_c.store_id, *columns).where(bulk.among(_c.form, {shape.form for shape in shapes}))
    return query.cte("alike").prefix_with("MATERIALIZED")


def by_id(conn: Connection, ids: Collection[int]) -> list[Stored]:
    return _stored(conn, select(*_STORED).where(bulk.among(_c.id, ids)).order_by(_c.id)) if ids else []


def shapes(conn: Connection, ids: Collection[int]) -> Iterator[tuple[int, Shape, int]]:
    """Each one's id, shape and frequency."""
    for row in conn.execute(select(_c.id, _c.form, _c.symbols, _c.frequency).where(bulk.among(_c.id, ids))):
        yield row.id, _shape(row), row.frequency


def last_id(conn: Connection, store_id: int) -> int:
    return conn.scalar(select(_c.id).where(_c.store_id == store_id).order_by(_c.id.desc()).limit(1)) or 0


def latest(conn: Connection, store_id: int, chosen: ColumnElement[bool], limit: int, characters: int) -> list[int]:
    """The ids of the newest that are chosen, up to a number and a size."""
    query = select(_c.id, _SIZE).where(_c.store_id == store_id, chosen).order_by(_c.id.desc()).limit(limit)
    return _within(filter(partial(_leaves_room, characters), conn.execute(query)), characters)


def drawn(conn: Connection, store_id: int, seed: int, limit: int, characters: int) -> dict[int, int]:
    """A sample of the records that owes nothing to the order of feeding: for each sequence's id, how many it has there.

    A sequence's records lie evenly along a line from 0 to 1, from its `lot` on. The sample is all before one point.
    """
    chance = func.abs(func.hashtextextended(_c.form, seed).op(">>")(1)).cast(Double) / 2**62
    lot = (chance / _c.frequency).label("lot")
    query = select(_c.id, _SIZE, _c.frequency, lot).where(_c.store_id == store_id).order_by(lot).limit(limit + 1)
    rows = conn.execute(query).all()
    taken = len(_within(rows[:limit], characters))
    if taken == len(rows):
        return {row.id: row.frequency for row in rows}
    return {row.id: 1 + int(row.frequency * (rows[taken].lot - row.lot)) for row in rows[:taken]}


def spread(conn: Connection, store_id: int, up_to: int, limit: int, characters: int) -> list[int]:
    """The ids of some from all through the store. Unlike `drawn`, it reads no others."""
    own = select(_c.id, _SIZE).where(_c.store_id == store_id).order_by(_c.id).limit(1)
    first = conn.scalar(own) or up_to
    mark = func.generate_series(first, up_to, (up_to - first) // limit + 1).table_valued("id").render_derived("mark")
    next_one = own.where(_c.id >= mark.c.id).lateral()
    rows = conn.execute(select(next_one).select_from(mark.join(next_one, true())).distinct())
    return _within(filter(partial(_leaves_room, characters), rows), characters)


def _leaves_room(characters: int, row: AnyRow) -> bool:
    return bool(row.size <= _LARGEST_SHARE * characters)


def _within(rows: Iterable[AnyRow], characters: int) -> list[int]:
    first = next(weighed_chunks(rows, lambda row: row.size, characters), [])
    return [row.id for row in first]


def between(conn: Connection, store_id: int, first: int, last: int) -> Sequence[int]:
    return conn.scalars(select(_c.id).where(_c.store_id == store_id, _c.id.between(first, last))).all()


def among(ids: Collection[int]) -> ColumnElement[bool]:
    return bulk.among(_c.id, ids)


def is_open() -> ColumnElement[bool]:
    return _c.open.expression


def after(sequence_id: int) -> ColumnElement[bool]:
    return _c.id > sequence_id


def up_to(sequence_id: int) -> ColumnElement[bool]:
    return _c.id <= sequence_id


def using(numbers: Collection[int]) -> ColumnElement[bool]:
    """Those whose codes have any of these members."""
    if len(numbers) > _FEW_MEMBERS:
        step = func.unnest(_c.code, type_=Integer).column_valued("step")
        return select(step).where(bulk.among(step, numbers)).exists()
    overlapping: ColumnElement[bool] = _c.code.overlap(list(numbers))
    return overlapping if numbers else false()


def shards(conn: Connection, store_id: int, chosen: ColumnElement[bool], characters: int) -> Iterator[list[int]]:
    """The ids of those that are chosen now, in lists of about that size. The server holds them until they are read."""
    query = select(_c.id, _SIZE).where(_c.store_id == store_id, chosen).order_by(_c.id)
    for shard in weighed_chunks(bulk.streamed(conn, query), lambda row: row.size + _ROW_WEIGHT, characters):
        yield [row.id for row in shard]


def add(conn: Connection, store_id: int, new: Mapping[Shape, Seen], readings: Iterable[Reading]) -> dict[Shape, int]:
    """Store shapes that the store lacks, and give their ids. Each reading is asked for as its row is sent."""
    if not new:
        return {}
    ids = dict(zip(new, bulk.new_ids(conn, sequence_ids, len(new)), strict=True))

    def rows() -> Iterator[tuple[Any, ...]]:
        for (shape, seen), (code, edges, is_open, template) in zip(new.items(), readings, strict=True):
            symbols = None if shape.symbols is None else " ".join(shape.symbols)
            reading = bulk.integer_array(code), _spans(edges), is_open, template.id, bulk.text_array(template.slots)
            yield ids[shape], store_id, shape.form, symbols, *seen, *reading

    bulk.copy(conn, _ADDED, rows())
    return ids


def recode(conn: Connection, readings: Mapping[int, Reading]) -> None:
    rows = (
        (id_, code, _spans(edges), is_open, template.id, template.slots)
        for id_, (code, edges, is_open, template) in readings.items()
    )
    bulk.over(conn, _RECODE, rows)


def count(conn: Connection, changes: Mapping[int, Seen]) -> None:
    """Add records to the sequences with these ids, or take them away."""
    bulk.over(conn, _COUNT, ((id_, *seen) for id_, seen in changes.items()))


def delete(conn: Connection, ids: Collection[int]) -> None:
    conn.execute(sequences.delete().where(bulk.among(_c.id, ids)))


def _spans(edges: list[int]) -> bytes:
    """In as few bytes each as the furthest needs."""
    furthest = max(edges)
    if furthest < 2**8:
        return bytes(edges)
    return struct.pack(f">{len(edges)}{'H' if furthest < 2**16 else 'I'}", *edges)


def _stored(conn: Connection, query: Select[*tuple[Any, ...]]) -> list[Stored]:
    return [
        Stored(row.id, _shape(row), row.frequency, row.code, row.template_id, row.first_seen, row.last_seen)
        for row in conn.execute(query)
    ]


def _shape(row: AnyRow) -> Shape:
    return Shape(row.form, None if row.symbols is None else tuple(row.symbols.split()))
