"""The queue, the input that is set aside, and how far each source has been read."""

import json
import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import chain, islice

from spstore import jsontext
from spstore.db.bulk import copy, new_ids
from spstore.db.connection import Connection, one
from spstore.db.stores import StoreRow
from spstore.errors import InputError
from spstore.records import Fed, Rejected, check_text, is_blank

ROWS_A_COPY = 20_000  # the trigger keeps a copy of a statement's rows, which goes to disk if it is large

_ESCAPED_NUL = re.compile(r"(?<!\\)(?:\\\\)*\\u0000")
_JSONB_VERSION = b"\x01"  # then the JSON: that is the binary form
_as_json = json.JSONEncoder(ensure_ascii=False, allow_nan=False).encode


Claimed = tuple[int, str, bytes | None, datetime]
"""A record's id, text, meta and time. Its meta only passes through, in PostgreSQL's binary form."""


def put(conn: Connection, store: StoreRow, records: Iterable[Fed]) -> int:
    if isinstance(records, str):
        raise InputError("Feed a list of texts, not one string.")
    rows = _checked(store.name, records)
    parts = (chain([first], islice(rows, ROWS_A_COPY - 1)) for first in rows)
    return sum(copy(conn, "queue", "store text, text text, meta bytea", part) for part in parts)


def claim(conn: Connection, store: StoreRow, records: int, size: int) -> list[Claimed]:
    """Take the first records, up to a number and a size in bytes. They come back unless the transaction commits."""
    taken = conn.execute(
        """DELETE FROM spstore.queue WHERE ctid = ANY(ARRAY(
               SELECT ctid FROM (
                   SELECT ctid, sum(bytes) OVER (ROWS UNBOUNDED PRECEDING) - bytes AS before
                   FROM (SELECT ctid, octet_length(text) + coalesce(pg_column_size(meta), 0) AS bytes
                         FROM spstore.queue WHERE store = %s ORDER BY id LIMIT %s) AS first
               ) AS sized WHERE before < %s))
           RETURNING id, text, jsonb_send(meta), received_at""",
        [store.name, records, size],
        binary=True,
    )
    return sorted(taken.fetchall())


def vacuum(conn: Connection) -> None:
    """Sooner than autovacuum would. Truncating is left to that, for it would hold up the feeders."""
    conn.execute("VACUUM (SKIP_LOCKED, TRUNCATE false) spstore.queue")


def set_aside(conn: Connection, store_id: int, record: Claimed, reason: str) -> None:
    id_, text, meta, received_at = record
    columns = "id bigint, store_id integer, bytes bytea, meta bytea, reason text, received_at timestamptz"
    copy(conn, "rejections", columns, [(id_, store_id, text.encode(), meta, reason, received_at)])


def reject(conn: Connection, store_id: int, rejected: Iterable[Rejected]) -> None:
    if listed := list(rejected):
        ids = new_ids(conn, "queue_id_seq", len(listed))
        rows = [(id_, store_id, data, _storable(reason)) for id_, (data, reason) in zip(ids, listed, strict=True)]
        copy(conn, "rejections", "id bigint, store_id integer, bytes bytea, reason text", rows)


def save_position(conn: Connection, store_id: int, source: str, position: str) -> None:
    conn.execute(
        """INSERT INTO spstore.positions (store_id, source, position) VALUES (%s, %s, %s)
           ON CONFLICT (store_id, source) DO UPDATE SET position = excluded.position""",
        [store_id, _storable(source), position],
    )


def position(conn: Connection, name: str, source: str) -> str | None:
    saved: str | None = one(
        conn,
        """SELECT position FROM spstore.positions JOIN spstore.stores ON id = store_id
           WHERE name = %s AND source = %s""",
        [name, _storable(source)],
    )
    return saved


def _storable(text: str) -> str:
    return text.replace("\0", "\\0").encode(errors="backslashreplace").decode()


def _checked(name: str, records: Iterable[Fed]) -> Iterator[tuple[str, str, bytes | None]]:
    for number, record in enumerate(records, 1):
        text, meta = (record, None) if isinstance(record, str) else record[:2]
        try:
            check_text(text, "its text")
            written = _meta_json(meta) if meta else None
        except InputError as error:
            raise InputError(f"Record {number:,}: {error}") from None
        if not is_blank(text):
            yield name, text, written


def _meta_json(meta: object) -> bytes:
    try:
        _as_json(meta)
        written = jsontext.dumps(meta)
    except (TypeError, ValueError, RecursionError) as error:
        raise InputError(f"its meta is not JSON ({error}).") from None
    check_text("\0" if "\\u0000" in written and _ESCAPED_NUL.search(written) else written, "its meta")
    return _JSONB_VERSION + written.encode()
