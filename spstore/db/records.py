"""Records, each stored as its code: a sequence, and for a log its values. Writers hold the store's lock."""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from itertools import repeat
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import (
    ARRAY,
    BigInteger,
    Column,
    ColumnElement,
    Table,
    any_,
    bindparam,
    func,
    literal_column,
    or_,
    select,
)

from spstore.db import blocks, bulk, listing, parcels, schema
from spstore.db.batches import Batch
from spstore.db.bulk import AnyRow
from spstore.db.connection import Connection, driver
from spstore.db.schema import queue, receipts, record_fields, rejections, sequences
from spstore.db.stores import StoreRow

_PAGE = literal_column("(ctid::text::point)[0]::bigint", BigInteger).label("page")  # a place is (page,line)
_COPY_HEAD, _COPY_END = b"PGCOPY\n\xff\r\n\0" + bytes(8), b"\xff\xff"


class Coded(NamedTuple):
    """What learning has found for each record of a batch. `values` is None unless the store packs them."""

    sequence_ids: NDArray[np.int64]
    occurred_at: NDArray[np.int64]
    bits: NDArray[np.float32]
    values: Sequence[str] | None


class Removed(NamedTuple):
    """For each record its id and its sequence's, and in a log its values; and the pages that their rows were on."""

    ids: list[int]
    sequence_ids: list[int]
    values: list[str]
    pages: list[int]


class Details(NamedTuple):
    key: str | None = None
    meta: Any = None


def add(conn: Connection, store_id: int, batch: Batch, coded: Coded) -> None:
    numbers: dict[Column[Any], NDArray[Any]] = {
        receipts.c.id: np.array(batch.ids, np.int64),
        receipts.c.sequence_id: coded.sequence_ids,
        receipts.c.received_at: np.array(batch.received_at, np.int64),
        receipts.c.occurred_at: coded.occurred_at,
        receipts.c.store_id: np.full(len(batch), store_id, np.int32),
        receipts.c.bits: coded.bits,
    }
    metas, packed_metas = (batch.metas, ()) if coded.values is None else _large_and_small(batch.metas)
    if batch.keys.count(None) == metas.count(None) == len(batch):
        _copy_numbers(conn, numbers)
    else:
        rows = zip(*(each.tolist() for each in numbers.values()), batch.keys, metas, strict=True)
        bulk.copy(conn, [*numbers, receipts.c.key, receipts.c.meta], rows)
    if coded.values is not None:
        blocks.add(conn, store_id, batch.ids, coded.values, packed_metas)
    if any(batch.fields):
        named = (row for row in zip(batch.ids, repeat(store_id), batch.fields) if row[-1])
        bulk.copy(conn, list(record_fields.c), named)


def _large_and_small(metas: Sequence[bytes | None]) -> tuple[Sequence[bytes | None], Sequence[bytes | None]]:
    """For each record of a log, the meta that goes in its row, and the meta that goes in its block."""
    large = {meta for meta in set(metas) if meta and len(meta) > blocks.LARGEST_META}
    if not large:
        return [None] * len(metas), metas
    return [meta if meta in large else None for meta in metas], [None if meta in large else meta for meta in metas]


def _copy_numbers(conn: Connection, columns: dict[Column[Any], NDArray[Any]]) -> None:
    """Rows of fixed width are laid out in COPY's binary form all at once: a count, then each field after its size."""
    layout: list[tuple[str, Any]] = [("count", ">i2")]
    for column, numbers in columns.items():
        layout += (f"{column.name} size", ">i4"), (column.name, numbers.dtype.newbyteorder(">"))
    rows = np.empty(len(columns[receipts.c.id]), layout)
    rows["count"] = len(columns)
    for column, numbers in columns.items():
        rows[f"{column.name} size"], rows[column.name] = numbers.itemsize, numbers
    with driver(conn).cursor() as cursor, cursor.copy(bulk.copy_statement(list(columns))) as stream:
        stream.write(_COPY_HEAD + rows.tobytes() + _COPY_END)


_IDS = bindparam("ids", type_=ARRAY(BigInteger))
_DETAILS = select(receipts.c.id, receipts.c.key, receipts.c.meta).where(receipts.c.id == any_(_IDS))


def details(conn: Connection, store_id: int, ids: Collection[int]) -> dict[int, Details]:
    """Keys and meta. A match waits for this, so a log's blocks are asked only about records whose rows have no meta."""
    found = {id_: Details(key, meta) for id_, key, meta in conn.execute(_DETAILS, {"ids": list(ids)})}
    if bare := [id_ for id_, known in found.items() if known.meta is None]:
        found |= {id_: Details(found[id_].key, meta) for id_, meta in blocks.metas(conn, store_id, bare).items()}
    return found


def with_keys(conn: Connection, store: StoreRow, keys: Collection[str]) -> dict[str, AnyRow]:
    """The `text`, `meta`, `fields` and `occurred_at` of each key's record, with JSON in its binary form."""
    view = schema.records
    meta, fields = func.jsonb_send(view.c.meta).label("meta"), func.json_send(view.c.fields).label("fields")
    query = select(view.c.key, view.c.text, meta, fields, view.c.occurred_at)
    return {row.key: row for row in conn.execute(query.where(view.c.store == store.name, bulk.among(view.c.key, keys)))}


def ids_of_texts(conn: Connection, store: StoreRow, texts: Iterable[str], template_ids: Collection[str]) -> list[int]:
    """The records with these texts, which are known to have those templates."""
    view = schema.records
    chosen = bulk.among(view.c.template_id, template_ids), bulk.among(view.c.text, texts)
    return list(conn.scalars(select(view.c.id).where(view.c.store == store.name, *chosen)))


def by_id(ids: Collection[int]) -> ColumnElement[bool]:
    return listing.has_id(receipts.c.id, ids)


def by_key(keys: Collection[str]) -> ColumnElement[bool]:
    return bulk.among(receipts.c.key, keys)


def by_age(before: datetime) -> ColumnElement[bool]:
    return receipts.c.received_at < before


def remove(conn: Connection, store: StoreRow, chosen: ColumnElement[bool], limit: int, size: int = 2**62) -> Removed:
    """Take out up to so many of the chosen records. The last is the one with which their shapes reach that size."""
    form = select(func.octet_length(sequences.c.form)).where(sequences.c.id == receipts.c.sequence_id).scalar_subquery()
    place = bulk.row_place(receipts)
    own = select(place.label("place"), form.label("size")).where(receipts.c.store_id == store.id, chosen)
    some = own.limit(limit).subquery().c
    weighed = select(some.place, (func.sum(some.size).over(rows=(None, 0)) - some.size).label("before")).subquery().c
    places = func.array(select(weighed.place).where(weighed.before < size).scalar_subquery())
    deleted = receipts.delete().where(place == any_(places))
    gone = deleted.returning(receipts.c.id, receipts.c.sequence_id, _PAGE).cte("gone").c
    lists = func.array_agg(gone.id), func.array_agg(gone.sequence_id), func.array_agg(gone.page.distinct())
    # The statistics still count records that have expired, so a scan would seem sure to reach the limit soon.
    conn.exec_driver_sql("SET LOCAL enable_seqscan = off")
    ids, sequence_ids, pages = conn.execute(select(*lists)).one()
    conn.exec_driver_sql("SET LOCAL enable_seqscan = DEFAULT")
    if not ids:
        return Removed([], [], [], [])
    conn.execute(record_fields.delete().where(bulk.among(record_fields.c.id, ids)))
    values = blocks.remove(conn, store.id, ids) if store.kind.has_events else []
    return Removed(list(ids), list(sequence_ids), values, list(pages))


def remove_rejected(conn: Connection, store: StoreRow, before: datetime) -> None:
    conn.execute(rejections.delete().where(rejections.c.store_id == store.id, rejections.c.received_at < before))


def remove_unstored(
    conn: Connection,
    store: StoreRow,
    ids: Collection[int],
    texts: Collection[str],
    keys: Collection[str],
    before: datetime | None,
) -> int:
    """Delete the chosen records that wait on the queue or were set aside, and say how many."""

    def delete(table: Table, own: ColumnElement[bool], by_text: ColumnElement[bool]) -> int:
        chosen = [bulk.among(table.c.id, ids), by_text, bulk.among(table.c.key, keys)]
        if before:
            chosen.append(table.c.received_at < before)
        return conn.execute(table.delete().where(own, or_(*chosen))).rowcount

    parcels.unpack(conn, store)
    waiting = delete(queue, queue.c.store == store.name, bulk.among(queue.c.text, texts))
    encoded = map(str.encode, texts)
    return waiting + delete(rejections, rejections.c.store_id == store.id, bulk.among(rejections.c.bytes, encoded))
