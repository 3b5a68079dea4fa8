"""The index for `match` in PostgreSQL: segments that are added, merged and read in slices.

Writers hold the store's lock. A segment's bytes never change, so a reader may keep what it has read of them. A record
that is removed is marked as gone, and is erased when its segment is next rewritten.
"""

import json
import math
from bisect import bisect, bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from sqlalchemy import select

from spstore.db import stores
from spstore.db.batches import Batch
from spstore.db.connection import Connection, Database, driver
from spstore.db.schema import index_segments as segments
from spstore.retrieval.packing import Directory
from spstore.retrieval.pages import Slice
from spstore.retrieval.plain import Places
from spstore.retrieval.segment import IDS, TYPES, Segment, Stored, marked, merged, pack
from spstore.retrieval.shelf import Listing

# This many small segments of like size are merged. More: a text is rewritten less often, and a query visits more.
FAN_IN = 8

# Large segments wait until there are this many, so that a modest bulk load is written just once. Full ones stay.
_LARGE, _LARGE_CROWD, _FULL = 1 / 16, 2 * FAN_IN, 0.45

# A removal rewrites a full segment's worth, and this many times what it removed. More: fewer records that are only
# marked as gone, and slower batches.
_REWRITTEN = 3

# These go straight to the driver: every query waits for the first three, and segments travel best in binary.
_VERSION = "SELECT id, changes, generation FROM spstore.stores WHERE name = %s"
_SLICES = """
    SELECT (SELECT substring(data FROM start + 1 FOR size) FROM spstore.index_segments WHERE id = segment)
    FROM unnest(%b::bigint[], %b::int[], %b::int[]) WITH ORDINALITY AS slice(segment, start, size, place)
    ORDER BY place"""
_LISTINGS = "SELECT id, head_bytes, gone FROM spstore.index_segments WHERE store_id = %s"
_WHOLE = "SELECT data, gone FROM spstore.index_segments WHERE id = ANY(%b::bigint[])"
_ADD = """
    INSERT INTO spstore.index_segments (store_id, texts, fill, first_record_id, last_record_id, head_bytes, data)
    VALUES (%s, %s, %s, %s, %s, %s, %b)"""


class SegmentGoneError(Exception):
    """A segment was merged or rewritten after it was listed."""


class Version(NamedTuple):
    """A store's segments stay the same while its `changes` do, and its classes while its `generation` does."""

    store_id: int
    changes: int
    generation: int


def version(conn: Connection, name: str) -> Version | None:
    """By the store's name: anyone may drop a store and make another."""
    row = driver(conn).execute(_VERSION, (name,)).fetchone()
    return Version(*row) if row else None


def listings(conn: Connection, store_id: int) -> list[Listing]:
    return [Listing(*row) for row in driver(conn).execute(_LISTINGS, (store_id,), binary=True)]


def read(conn: Connection, slices: list[Slice]) -> Iterator[bytes]:
    for (data,) in driver(conn).execute(_SLICES, [list(column) for column in zip(*slices, strict=True)], binary=True):
        if data is None:
            raise SegmentGoneError
        yield data


def read_whole(conn: Connection, ids: list[int]) -> list[Stored]:
    """Those of the segments that are still there."""
    return [Stored(*row) for row in driver(conn).execute(_WHOLE, (ids,), binary=True)]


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
        _rewrite(conn, store_id, crowd)


def remove(conn: Connection, store_id: int, ids: Collection[int]) -> None:
    """No search finds these records again. Rewriting all that held them may be too much work: `erase` does the rest."""
    removed = np.sort(np.fromiter(ids, np.int64, len(ids)))
    c, emptied = segments.c, 0.0  # in full segments
    ranges = select(c.id, c.head_bytes, c.gone, c.fill, c.first_record_id, c.last_record_id)
    for row in conn.execute(ranges.filter_by(store_id=store_id)).all():
        spanned = removed[removed.searchsorted(row.first_record_id) : removed.searchsorted(row.last_record_id, "right")]
        if not len(spanned):
            continue
        going = np.isin(_ids(conn, row.id, row.head_bytes), spanned)
        gone = going | marked(row.gone, len(going))
        if gone.all():
            conn.execute(segments.delete().where(c.id == row.id))
        elif going.any():
            conn.execute(segments.update().where(c.id == row.id).values(gone=np.packbits(gone).tobytes()))
            emptied += row.fill * float(going.mean())
    fills = _with_marks(conn, store_id)
    due = bisect_left(list(accumulate(fills.values())), 1 + _REWRITTEN * emptied) + 1
    for segment in list(fills)[:due]:
        _rewrite(conn, store_id, [segment])


def erase(db: Database, store_id: int) -> None:
    """Leave nothing of the records that have been removed so far. It takes the store's lock for a segment at a time."""
    with db.connection() as conn:
        due = _with_marks(conn, store_id)
    for segment in due:
        with db.transaction() as conn:
            stores.lock(conn, store_id)
            _rewrite(conn, store_id, [segment])


def _ids(conn: Connection, segment: int, head_bytes: int) -> Places:
    (head,) = read(conn, [(segment, 0, head_bytes)])
    directory = Directory.of(head, TYPES)
    start, end = directory.span(IDS)
    return directory.array(IDS, *read(conn, [(segment, start, end - start)]))


def _with_marks(conn: Connection, store_id: int) -> dict[int, float]:
    """The fill of each segment that has records which are gone, from the greatest share of those."""
    query = select(segments.c.id, segments.c.fill, segments.c.gone).filter_by(store_id=store_id)
    rows = conn.execute(query.where(segments.c.gone != b"")).all()
    return {
        row.id: row.fill for row in sorted(rows, key=lambda row: -int.from_bytes(row.gone).bit_count() / len(row.gone))
    }


def _crowds(conn: Connection, store_id: int) -> Iterator[list[int]]:
    """Segments that are due to be merged, as many as make one, so that no batch waits for long.

    Tier 0 has the large ones, and each next one those FAN_IN times smaller.
    """
    unfilled = select(segments.c.id, segments.c.fill).where(segments.c.store_id == store_id, segments.c.fill < _FULL)
    tiers: defaultdict[int, dict[int, float]] = defaultdict(dict)
    for segment, fill in conn.execute(unfilled.order_by(segments.c.first_record_id)):
        tiers[max(math.ceil(math.log(_LARGE / fill, FAN_IN)), 0)][segment] = fill
    for tier, fills in tiers.items():
        if len(fills) >= (FAN_IN if tier else _LARGE_CROWD):
            yield list(fills)[: bisect(list(accumulate(fills.values())), 1)]


def _rewrite(conn: Connection, store_id: int, old: list[int]) -> None:
    if stored := read_whole(conn, old):
        conn.execute(segments.delete().where(segments.c.id.in_(old)))
        _write(conn, store_id, merged(stored))


def _write(conn: Connection, store_id: int, new: Iterable[Segment]) -> None:
    for segment in new:
        driver(conn).execute(_ADD, (store_id, *segment))
