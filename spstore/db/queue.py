"""Feeding the queue, the input that is set aside, and how far each source has been read."""

from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, islice
from operator import itemgetter
from types import EllipsisType
from typing import Any

from sqlalchemy import ColumnElement, Sequence, exists, select
from sqlalchemy.dialects.postgresql import insert

from spstore.chunks import weighed_chunks
from spstore.db import bulk, parcels, schema
from spstore.db.connection import Connection
from spstore.db.schema import positions, queue, rejections, stores
from spstore.db.stores import StoreRow
from spstore.errors import InputError, StoreError
from spstore.records import MAX_KEY_BYTES, MAX_RECORD_BYTES, Fed, Record, Rejected, check_text, checked_json

ROWS_A_COPY = 20_000  # the trigger keeps a copy of a statement's rows, which goes to disk if it is large

record_ids = Sequence("queue_id_seq", schema=queue.schema)

_JSONB_VERSION = b"\x01"  # then the JSON: that is the binary form

_COLUMNS = (queue.c.store, queue.c.text, queue.c.meta, queue.c.key, queue.c.occurred_at, queue.c.fields)

_ALL_BUT_TEXT = itemgetter(2, 3, 4, 5)

_Details = tuple[str | None, int | None, bytes | None]
_NO_DETAILS: _Details = None, None, None


def put(conn: Connection, store: StoreRow, records: Iterable[Fed], packed: bool = False) -> int:
    """With `packed`, long runs of records that differ only in their texts wait in parcels."""
    if isinstance(records, str):
        raise InputError("Feed a list of texts, not one string.")
    rows = _checked(store.name, records)
    if packed:
        return _put_packed(conn, store, rows)
    parts = (chain([first], islice(rows, ROWS_A_COPY - 1)) for first in rows)
    return sum(bulk.copy(conn, _COLUMNS, part) for part in parts)


def _put_packed(conn: Connection, store: StoreRow, rows: Iterable[tuple[Any, ...]]) -> int:
    """The server writes each part while the next is read."""
    fed = 0
    with ThreadPoolExecutor(1) as sender:
        sent = sender.submit(int)
        for part in weighed_chunks(rows, _weight, parcels.CHARACTERS):
            fed += sent.result()
            sent = sender.submit(_put_part, conn, store, part)
        return fed + sent.result()


def _weight(row: tuple[Any, ...]) -> int:
    return len(row[1]) + len(row[2] or b"") + parcels.RECORD_CHARACTERS


def _put_part(conn: Connection, store: StoreRow, rows: list[tuple[Any, ...]]) -> int:
    if len(rows) < parcels.FEWEST or set(map(_ALL_BUT_TEXT, rows)) != {(rows[0][2], *_NO_DETAILS)}:
        return bulk.copy(conn, _COLUMNS, rows)
    parcels.add(conn, store.id, [row[1] for row in rows], rows[0][2])
    return len(rows)


def has_waiting(name: Any, store_id: Any) -> ColumnElement[bool]:
    """For a store, or for the columns of each."""
    first = select(queue.c.id).where(queue.c.store == name).order_by(queue.c.id).limit(1).scalar_subquery()
    return first.is_not(None) | exists().where(schema.parcels.c.store_id == store_id)


def check(record: Fed) -> None:
    """Raise what `put` would for this record."""
    list(_checked("", [record]))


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


def _storable(text: str) -> str:
    return text.replace("\0", "\\0").encode(errors="backslashreplace").decode()


def _checked(name: str, records: Iterable[Fed]) -> Iterator[tuple[Any, ...]]:
    """A row for each record that is not blank. A blank one with a key stays, for it removes the key's record."""
    metas = _Metas()
    for number, record in enumerate(records, 1):
        text, meta = (record, None) if isinstance(record, str) else record[:2]
        try:
            if not text.isascii() or "\0" in text or len(text) > MAX_RECORD_BYTES:  # spares most records a call
                check_text(text, "its text")
            written = metas.written(meta) if meta else None
            key, occurred_at, fields = _details(record) if isinstance(record, Record) else _NO_DETAILS
        except InputError as error:
            raise InputError(f"Record {number:,}: {error}") from None
        if key is not None or (text and not text.isspace()):
            yield name, text, written, key, occurred_at, fields


class _Metas:
    """The lines of a file share one meta, which is written once."""

    def __init__(self) -> None:
        # A copy of the last, if it held only texts: with other values, `1 == True` would mislead.
        self._texts: dict[str, str] | None = None
        self._written = b""

    def written(self, meta: Mapping[str, Any]) -> bytes:
        if meta != self._texts:
            self._written = _JSONB_VERSION + checked_json(meta, "meta")
            plain = isinstance(meta, dict) and all(isinstance(each, str) for each in chain(meta, meta.values()))
            self._texts = dict(meta) if plain else None
        return self._written


def _details(record: Record) -> _Details:
    if record.key is not None:
        if not isinstance(record.key, str):
            raise InputError("its key must be a text.")
        check_text(record.key, "its key")
        if len(record.key.encode()) > MAX_KEY_BYTES:
            raise InputError(f"its key has more than {MAX_KEY_BYTES:,} bytes.")
    occurred_at = bulk.microseconds(record.occurred_at.astimezone()) if record.occurred_at else None
    return record.key, occurred_at, checked_json(record.fields, "fields") if record.fields else None
