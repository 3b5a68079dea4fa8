"""Feeding the queue, the input that is set aside, and how far each source has been read."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime
from itertools import chain, islice
from types import EllipsisType
from typing import Any, NamedTuple

import sqlalchemy
from sqlalchemy import ColumnElement, exists, select
from sqlalchemy.dialects.postgresql import insert

from spstore.chunks import weighed_chunks
from spstore.db import bulk, parcels, schema
from spstore.db.connection import Connection
from spstore.db.schema import positions, queue, rejections, stores
from spstore.db.stores import StoreRow
from spstore.errors import InputError, StoreError
from spstore.records import MAX_KEY_BYTES, Fed, Record, Rejected, Texts, check_many, check_text, checked_json

ROWS_A_COPY = 20_000  # the trigger keeps a copy of a statement's rows, which goes to disk if it is large

record_ids = sqlalchemy.Sequence("queue_id_seq", schema=queue.schema)

_JSONB_VERSION = b"\x01"  # then the JSON: that is the binary form

_COLUMNS = (queue.c.store, queue.c.text, queue.c.meta, queue.c.key, queue.c.occurred_at, queue.c.fields)


class _Details(NamedTuple):
    """All that a record has but its text, in the forms of `bulk`."""

    meta: bytes | None = None
    key: str | None = None
    occurred_at: int | None = None
    fields: bytes | None = None


_NO_DETAILS = _Details()

_Checked = tuple[list[str], _Details]
"""The texts of one or more records that have the same details."""


def put(conn: Connection, store: StoreRow, records: Iterable[Fed], packed: bool = False) -> int:
    """With `packed`, long runs of records that differ only in their texts wait in parcels."""
    check_many(records, "records")
    return (_put_packed if packed else _put_rows)(conn, store, _checked(records))


def _put_rows(conn: Connection, store: StoreRow, records: Iterable[_Checked]) -> int:
    rows = ((store.name, text, *details) for texts, details in records for text in texts)
    return sum(bulk.copy(conn, _COLUMNS, chain([first], islice(rows, ROWS_A_COPY - 1))) for first in rows)


def _put_packed(conn: Connection, store: StoreRow, records: Iterable[_Checked]) -> int:
    """The server writes each part while the next is read."""
    sent: list[Future[int]] = []
    with ThreadPoolExecutor(1) as sender:
        for part in weighed_chunks(records, _weight, parcels.CHARACTERS):
            if sent:
                sent[-1].result()
            sent.append(sender.submit(_put_part, conn, store, part))
    return sum(each.result() for each in sent)


def _weight(records: _Checked) -> int:
    texts, details = records
    return sum(map(len, texts)) + len(texts) * (len(details.meta or b"") + parcels.RECORD_CHARACTERS)


def _put_part(conn: Connection, store: StoreRow, records: list[_Checked]) -> int:
    shared, *others = {details for _, details in records}
    texts = list(chain.from_iterable(texts for texts, _ in records))
    if len(texts) < parcels.FEWEST or others or shared != _Details(shared.meta):
        return _put_rows(conn, store, records)
    parcels.add(conn, store.id, texts, shared.meta)
    return len(texts)


def has_waiting(name: Any, store_id: Any) -> ColumnElement[bool]:
    """For a store, or for the columns of each."""
    first = select(queue.c.id).where(queue.c.store == name).order_by(queue.c.id).limit(1).scalar_subquery()
    return first.is_not(None) | exists().where(schema.parcels.c.store_id == store_id)


def check(record: Fed) -> None:
    """Raise what `put` would for this record."""
    list(_checked([record]))


def reject(conn: Connection, store_id: int, rejected: Iterable[Rejected]) -> None:
    if listed := list(rejected):
        ids = bulk.new_ids(conn, record_ids, len(listed))
        rows = [(id_, store_id, data, _storable(reason)) for id_, (data, reason) in zip(ids, listed, strict=True)]
        bulk.copy(conn, [rejections.c.id, rejections.c.store_id, rejections.c.bytes, rejections.c.reason], rows)


def save_position(
    conn: Connection, store_id: int, source: str, position: str | None, expected: str | EllipsisType | None = ...
) -> None:
    """With `expected`, only if that is the position now saved. None expects that there is none."""
    if position is None:
        conn.execute(
            positions.delete().where(positions.c.store_id == store_id, positions.c.source == _storable(source))
        )
        return
    new = insert(positions).values(store_id=store_id, source=_storable(source), position=position)
    as_expected = None if expected is ... else positions.c.position == expected
    saved = new.on_conflict_do_update(constraint=positions.primary_key, set_={"position": position}, where=as_expected)
    if not conn.execute(saved.returning(positions.c.position)).first():
        raise StoreError(f"Another process is feeding {_storable(source)} to this store. Stop one of the two.")


def position(conn: Connection, name: str, source: str) -> str | None:
    saved = select(positions.c.position).join(stores)
    found: str | None = conn.scalar(saved.where(stores.c.name == name, positions.c.source == _storable(source)))
    return found


def positions_under(conn: Connection, name: str, prefix: str) -> dict[str, str]:
    chosen = stores.c.name == name, positions.c.source.startswith(_storable(prefix), autoescape=True)
    saved = select(positions.c.source, positions.c.position).join(stores).where(*chosen)
    return {row.source: row.position for row in conn.execute(saved)}


def _storable(text: str) -> str:
    return text.replace("\0", "\\0").encode(errors="backslashreplace").decode()


def _checked(records: Iterable[Fed]) -> Iterator[_Checked]:
    """The records that are not blank. A blank one with a key stays, for it removes the key's record."""
    metas, number = _Metas(), 1
    for record in records:
        try:
            if isinstance(record, Texts):
                texts, details = record.texts, metas.details(record.meta)
            elif isinstance(record, str):
                texts, details = [record], _NO_DETAILS
            elif _is_row(record):
                texts, details = [record[0]], metas.details(record[1])
            else:
                raise InputError(f"it must be a string or a Record, not {type(record).__name__}.")
            if isinstance(record, Record):
                details = _details(record, details.meta)
            if len(texts) > 1 and _is_storable("".join(texts)):
                number += len(texts)
            else:
                for text in texts:
                    check_text(text, "its text")
                    number += 1
        except InputError as error:
            raise InputError(f"Record {number:,}: {error}") from None
        if kept := list(filter(str.strip, texts)) if details.key is None else texts:
            yield kept, details


def _is_row(record: object) -> bool:
    return isinstance(record, Sequence) and not isinstance(record, bytes) and len(record) > 1


def _is_storable(text: str) -> bool:
    try:
        check_text(text)
    except InputError:
        return False
    return True


class _Metas:
    """The lines of a file share one meta, which is written once."""

    def __init__(self) -> None:
        # A copy of the last, if it held only texts: with other values, `1 == True` would mislead.
        self._texts: dict[str, str] | None = None
        self._details = _NO_DETAILS

    def details(self, meta: Mapping[str, Any] | None) -> _Details:
        if not meta:
            return _NO_DETAILS
        if meta != self._texts:
            self._details = _Details(_JSONB_VERSION + checked_json(meta, "meta"))
            plain = isinstance(meta, dict) and all(isinstance(each, str) for each in chain(meta, meta.values()))
            self._texts = dict(meta) if plain else None
        return self._details


def _details(record: Record, meta: bytes | None) -> _Details:
    if record.key is not None:
        check_text(record.key, "its key")
        if not record.key:
            raise InputError("its key is empty, so it would replace all others like it. Give one, or none at all.")
        if len(record.key.encode()) > MAX_KEY_BYTES:
            raise InputError(f"its key has more than {MAX_KEY_BYTES:,} bytes.")
    if not isinstance(record.occurred_at, datetime | None):
        raise InputError("its occurred_at must be a datetime.")
    occurred_at = bulk.microseconds(record.occurred_at.astimezone()) if record.occurred_at else None
    return _Details(meta, record.key, occurred_at, checked_json(record.fields, "fields") if record.fields else None)
