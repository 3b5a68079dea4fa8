"""The index for `match` in PostgreSQL: segments that are added, merged and read in slices.

Writers hold the store's lock. A segment never changes, so a reader may keep what it has read of one.
"""

import json
import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple, cast

import numpy as np
from sqlalchemy import select

from spstore.db import stores
from spstore.db.batches import Batch
from spstore.db.connection import Connection, driver
from spstore.db.schema import index_segments as segments
from spstore.db.stores import StoreRow
from spstore.retrieval.index import Listing
from spstore.retrieval.pages import Slice
from spstore.retrieval.segment import Segment, merged, pack, without

# This many segments of like size are merged. More: a text is rewritten less often, and a query visits more segments.
FAN_IN = 8

# Large segments wait until there are this many, so that a modest bulk load is written just once. Full ones stay.
_LARGE, _LARGE_CROWD, _FULL = 1 / 16, 5 * FAN_IN, 0.45

# These go straight to the driver: every query waits for the first two, and segments travel best in binary.
_CHANGES = "SELECT id, changes, generation FROM spstore.stores WHERE name = %s"
_SLICES = """
    SELECT (SELECT substring(data FROM start + 1 FOR size) FROM spstore.index_segments WHERE id = segment)
    FROM unnest(%b::bigint[], %b::int[], %b::int[]) WITH ORDINALITY AS slice(segment, start, size, place)
    ORDER BY place"""
_READ = "SELECT data FROM spstore.index_segments WHERE id = %s"
_ADD = """
    INSERT INTO spstore.index_segments (store_id, texts, fill, first_record_id, last_record_id, head_bytes, data)
    VALUES (%s, %s, %s, %s, %s, %s, %b)"""


class SegmentGoneError(Exception):
    """A segment was merged or rewritten after it was listed."""


class State(NamedTuple):
    """A store at one moment. Its segments stay the same while its `changes` do."""

    store: StoreRow
    segments: list[Listing]


def state(conn: Connection, name: str) -> State:
    """The store is read first, so that segments which come in between make the state seem old, and not new."""
    store = stores.find(conn, name)
    listed = select(segments.c.id, segments.c.texts, segments.c.head_bytes).filter_by(store_id=store.id)
    return State(store, [Listing(*row) for row in conn.execute(listed)])


def is_current(conn: Connection, store: StoreRow) -> bool:
    """By its name: anyone may drop a store and make another."""
    return driver(conn).execute(_CHANGES, (store.name,)).fetchone() == (store.id, store.changes, store.generation)


def read(conn: Connection, slices: list[Slice]) -> Iterator[bytes]:
    for (data,) in driver(conn).execute(_SLICES, [list(column) for column in zip(*slices, strict=True)], binary=True):
        if data is None:
            raise SegmentGoneError
        yield data


def read_whole(conn: Connection, segment: int) -> bytes:
    [(data,)] = driver(conn).execute(_READ, (segment,), binary=True)
    return cast(bytes, data)


def packed(batch: Batch) -> list[Segment]:
    """It needs no connection. A record with only a key counts as having an empty `meta`: both are worth looking up."""
    # A meta's text follows the byte for JSONB's version.
    texts: dict[bytes | None, str] = {meta: meta[1:].decode() for meta in set(batch.metas) if meta}
    metas = list(map(texts.get, batch.metas)) if texts or any(batch.keys) else []
    if any(batch.keys):
        metas = [meta or ("{}" if key else None) for meta, key in zip(metas, batch.keys, strict=True)]
    fields = [json.loads(each) if each else None for each in batch.fields] if any(batch.fields) else []
    return list(pack(batch.ids, batch.texts, metas, fields))


def add_segments(conn: Connection, store_id: int, new: Iterable[Segment]) -> None:
    _write(conn, store_id, new)
    for crowd in _crowds(conn, store_id):
        _replace(conn, store_id, crowd, merged([read_whole(conn, segment) for segment in crowd]))


def remove(conn: Connection, store_id: int, ids: Collection[int]) -> None:
    """Drop or rewrite the segments that hold these records, so that nothing of them is left."""
    gone = np.sort(np.fromiter(ids, np.int64, len(ids)))
    ranges = select(segments.c.id, segments.c.first_record_id, segments.c.last_record_id).filter_by(store_id=store_id)
    for segment, first, last in conn.execute(ranges).all():
        spanned = gone[gone.searchsorted(first) : gone.searchsorted(last, "right")]
        if len(spanned) and (left := without(read_whole(conn, segment), spanned)) is not None:
            _replace(conn, store_id, [segment], left)


def _crowds(conn: Connection, store_id: int) -> list[list[int]]:
    """Segments that are due to be merged. Tier 0 has the large ones, and each next one those FAN_IN times smaller."""
    unfilled = select(segments.c.id, segments.c.fill).where(segments.c.store_id == store_id, segments.c.fill < _FULL)
    tiers = defaultdict(list)
    for segment, fill in conn.execute(unfilled.order_by(segments.c.first_record_id)):
        tiers[max(math.ceil(math.log(_LARGE / fill, FAN_IN)), 0)].append(segment)
    return [crowd[:FAN_IN] for tier, crowd in tiers.items() if len(crowd) >= (FAN_IN if tier else _LARGE_CROWD)]


def _replace(conn: Connection, store_id: int, old: list[int], new: Iterable[Segment]) -> None:
    conn.execute(segments.delete().where(segments.c.id.in_(old)))
    _write(conn, store_id, new)


def _write(conn: Connection, store_id: int, new: Iterable[Segment]) -> None:
    for segment in new:
        driver(conn).execute(_ADD, (store_id, *segment))
