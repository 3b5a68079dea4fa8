"""Records that wait in bulk. A row on the queue costs more than absorbing it does, so `learn` packs them instead.

A parcel has records with one meta and one time, and no key or fields. It is as durable as the queue.
"""

import struct
from collections.abc import Sequence
from typing import NamedTuple

from psycopg.types.numeric import Int8BinaryLoader

from spstore.db import bulk
from spstore.db.connection import Connection, driver
from spstore.db.schema import queue
from spstore.db.stores import StoreRow

FEWEST = 1000  # records. Fewer go on the queue, where SQL shows them
CHARACTERS, RECORD_CHARACTERS = 2_000_000, 100  # in a parcel, and what each record adds: fewer rows against memory

_BETWEEN = "\0"  # no record holds it

_ADD = """
    INSERT INTO spstore.parcels (store_id, records, bytes, ids, texts, meta)
    SELECT %(store)s, %(records)s, octet_length(%(texts)b),
           (SELECT string_agg(int8send(nextval('spstore.queue_id_seq')), '') FROM generate_series(1, %(records)s)),
           %(texts)b, %(meta)b"""

_TAKE = """
    DELETE FROM spstore.parcels WHERE id = ANY(ARRAY(
        SELECT id FROM (
            SELECT id, sum(records) OVER so_far - records AS records_before, sum(bytes) OVER so_far - bytes AS before
            FROM spstore.parcels WHERE store_id = %(store)s WINDOW so_far AS (ORDER BY id)
        ) AS sized WHERE records_before < %(records)s AND before < %(size)s))
    RETURNING id, ids, texts, meta, received_at"""


class Parcel(NamedTuple):
    """Its meta and time are in the forms of `bulk`."""

    ids: list[int]
    texts: list[str]
    meta: bytes | None
    received_at: int


def add(conn: Connection, store_id: int, texts: Sequence[str], meta: bytes | None) -> None:
    packed = _BETWEEN.join(texts).encode()
    driver(conn).execute(_ADD, {"store": store_id, "records": len(texts), "texts": packed, "meta": meta})


def take(conn: Connection, store_id: int, records: int, size: int) -> list[Parcel]:
    """The first parcels, until they reach a number of records or a size in bytes."""
    with driver(conn).cursor(binary=True) as cursor:
        cursor.adapters.register_loader("timestamptz", Int8BinaryLoader)
        rows = cursor.execute(_TAKE, {"store": store_id, "records": records, "size": size}).fetchall()
    return [
        Parcel(list(struct.unpack(f">{len(ids) // 8}q", ids)), texts.decode().split(_BETWEEN), meta, received_at)
        for _, ids, texts, meta, received_at in sorted(rows)
    ]


def unpack(conn: Connection, store: StoreRow) -> None:
    """Put the store's parcels on the queue as rows, where records can be picked out."""
    columns = queue.c.store, queue.c.meta, queue.c.received_at, queue.c.id, queue.c.text
    while taken := take(conn, store.id, 1, 1):
        for ids, texts, meta, received_at in taken:
            bulk.copy(conn, columns, ((store.name, meta, received_at, *row) for row in zip(ids, texts, strict=True)))
