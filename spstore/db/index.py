"""The index for `match` in PostgreSQL: segments that are added, merged and read in slices.

Writers hold the store's lock. A segment never changes, so a reader may keep what it has read of one.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from spstore.db.connection import Connection, driver
from spstore.errors import StoreError
from spstore.retrieval.index import Listing
from spstore.retrieval.pages import Slice
from spstore.retrieval.segment import MAX_CHARACTERS, MAX_TEXTS, Segment, pack, unpack

# This many segments of like size are merged. More: a text is rewritten less often, and a query visits more segments.
FAN_IN = 8

# Large segments wait until there are this many, so that a modest bulk load is written just once. Full ones stay.
_LARGE_BYTES, _LARGE_CROWD = 1 << 19, 5 * FAN_IN
_FULL_TEXTS, _FULL_BYTES = MAX_TEXTS // 2, MAX_CHARACTERS * 3 // 4

_ADD = """
    INSERT INTO spstore.index_segments (store_id, texts, first_record_id, last_record_id, head_bytes, data)
    VALUES (%s, %s, %s, %s, %s, %b)"""
_UNFILLED = """
    SELECT id, octet_length(data) FROM spstore.index_segments
    WHERE store_id = %s AND texts < %s AND octet_length(data) < %s ORDER BY id"""
_SPANNING = """
    SELECT id FROM spstore.index_segments
    WHERE store_id = %s
        AND width_bucket(last_record_id, %b::bigint[]) > width_bucket(first_record_id - 1, %b::bigint[])"""
_READ = "SELECT data FROM spstore.index_segments WHERE id = %s"
_DROP = "DELETE FROM spstore.index_segments WHERE id = ANY(%s)"
_LIST = """
    SELECT records, symbols, generation, changes, segment.id, texts, head_bytes, octet_length(data)
    FROM spstore.stores store LEFT JOIN spstore.index_segments segment ON store_id = store.id WHERE store.id = %s"""
_SLICES = """
    SELECT (SELECT substring(data FROM start + 1 FOR size) FROM spstore.index_segments WHERE id = segment)
    FROM unnest(%b::bigint[], %b::int[], %b::int[]) WITH ORDINALITY AS slice(segment, start, size, place)
    ORDER BY place"""


class SegmentGoneError(Exception):
    """A segment was merged or rewritten after it was listed."""


class State(NamedTuple):
    """A store at one moment. `version` changes whenever Old may have."""

    records: int
    symbols: str
    version: tuple[int, int]
    segments: list[Listing]

    @property
    def commonest(self) -> int:
        """No text has been fed more often than this."""
        return max(1 + self.records - sum(segment.texts for segment in self.segments), 1)


def state(conn: Connection, store_id: int) -> State:
    rows = driver(conn).execute(_LIST, (store_id,)).fetchall()
    if not rows:
        raise StoreError("The store has been dropped.")
    records, symbols, generation, changes = rows[0][:4]
    return State(records, symbols, (generation, changes), [Listing(*row[4:]) for row in rows if row[4] is not None])


def read(conn: Connection, slices: list[Slice]) -> Iterator[bytes]:
    for (data,) in driver(conn).execute(_SLICES, [list(column) for column in zip(*slices, strict=True)], binary=True):
        if data is None:
            raise SegmentGoneError
        yield data


def add_segments(conn: Connection, store_id: int, segments: Iterable[Segment]) -> None:
    """Index records, packed by `segment.pack`."""
    _write(conn, store_id, segments)
    for crowd in _crowds(conn, store_id):
        _replace(conn, store_id, crowd, [entry for segment in crowd for entry in _entries(conn, segment)])


def remove(conn: Connection, store_id: int, ids: Collection[int]) -> None:
    """Rewrite the segments that hold these records, so that nothing of them is left."""
    gone, ordered = set(ids), sorted(ids)
    for (segment,) in driver(conn).execute(_SPANNING, (store_id, ordered, ordered)).fetchall():
        entries = _entries(conn, segment)
        kept = [entry for entry in entries if entry[0] not in gone]
        if len(kept) < len(entries):
            _replace(conn, store_id, [segment], kept)


def _crowds(conn: Connection, store_id: int) -> list[list[int]]:
    """Segments that are due to be merged. Tier 0 has the large ones, and each next one those FAN_IN times smaller."""
    tiers = defaultdict(list)
    for segment, size in driver(conn).execute(_UNFILLED, (store_id, _FULL_TEXTS, _FULL_BYTES)):
        tiers[max(math.ceil(math.log(_LARGE_BYTES / size, FAN_IN)), 0)].append(segment)
    return [crowd[:FAN_IN] for tier, crowd in tiers.items() if len(crowd) >= (FAN_IN if tier else _LARGE_CROWD)]


def _entries(conn: Connection, segment: int) -> list[tuple[int, str]]:
    return [entry for (data,) in driver(conn).execute(_READ, (segment,), binary=True) for entry in unpack(data)]


def _replace(conn: Connection, store_id: int, segments: list[int], entries: list[tuple[int, str]]) -> None:
    driver(conn).execute(_DROP, (segments,))
    _write(conn, store_id, pack([record_id for record_id, _ in entries], [text for _, text in entries]))


def _write(conn: Connection, store_id: int, segments: Iterable[Segment]) -> None:
    for segment in segments:
        driver(conn).execute(_ADD, (store_id, *segment))
