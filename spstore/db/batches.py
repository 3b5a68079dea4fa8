"""Taking records off the queue, a batch at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

from psycopg.types.numeric import Int8BinaryLoader
from sqlalchemy import select

from spstore.db import bulk, parcels, queue
from spstore.db.connection import Connection, driver
from spstore.db.parcels import Parcel
from spstore.db.schema import rejections
from spstore.db.stores import StoreRow

_CLAIM = """
    DELETE FROM spstore.queue WHERE ctid = ANY(ARRAY(
        SELECT ctid FROM (
            SELECT ctid, sum(bytes) OVER (ROWS UNBOUNDED PRECEDING) - bytes AS before FROM (
                SELECT ctid, octet_length(text) + coalesce(pg_column_size(meta), 0)
                             + coalesce(pg_column_size(fields), 0) AS bytes
                FROM spstore.queue WHERE store = %(store)s ORDER BY id LIMIT %(records)s
            ) AS first
        ) AS sized WHERE before < %(size)s))
    RETURNING id, text, jsonb_send(meta), received_at, occurred_at, key, json_send(fields)"""


@dataclass(frozen=True)
class Batch:
    """Records as columns, in the order that they were fed. Times and JSON are in the forms of `bulk`."""

    ids: Sequence[int] = ()
    texts: Sequence[str] = ()
    metas: Sequence[bytes | None] = ()
    received_at: Sequence[int] = ()
    occurred_at: Sequence[int | None] = ()
    keys: Sequence[str | None] = ()
    fields: Sequence[bytes | None] = ()

    def __len__(self) -> int:
        return len(self.ids)

    def only(self, places: Sequence[int]) -> "Batch":
        if len(places) == len(self):
            return self
        columns: list[Any] = [getattr(self, column.name) for column in fields(self)]
        return Batch(*([column[place] for place in places] for column in columns))


def claim(conn: Connection, store: StoreRow, records: int, size: int) -> Batch:
    """Take the first records, up to a number and a size in bytes. Parcels are taken whole.

    They come back unless the transaction commits.
    """
    if packed := parcels.take(conn, store.id, records, size):
        return _opened(packed)
    with driver(conn).cursor(binary=True) as cursor:
        cursor.adapters.register_loader("timestamptz", Int8BinaryLoader)
        rows = cursor.execute(_CLAIM, {"store": store.name, "records": records, "size": size}).fetchall()
    return Batch(*zip(*sorted(rows), strict=True))


def _opened(packed: Sequence[Parcel]) -> Batch:
    ids: list[int] = []
    texts: list[str] = []
    metas: list[bytes | None] = []
    received_at: list[int] = []
    for parcel in packed:
        ids += parcel.ids
        texts += parcel.texts
        metas += [parcel.meta] * len(parcel.ids)
        received_at += [parcel.received_at] * len(parcel.ids)
    none = [None] * len(ids)
    return Batch(ids, texts, metas, received_at, none, none, none)


def waiting(conn: Connection, store: StoreRow) -> bool:
    return bool(conn.scalar(select(queue.has_waiting(store.name, store.id))))


def set_aside(conn: Connection, store_id: int, batch: Batch, reason: str) -> None:
    columns = [rejections.c[name] for name in ("store_id", "reason", "id", "bytes", "meta", "received_at", "key")]
    rows = zip(batch.ids, map(str.encode, batch.texts), batch.metas, batch.received_at, batch.keys, strict=True)
    bulk.copy(conn, columns, ((store_id, reason, *row) for row in rows))
