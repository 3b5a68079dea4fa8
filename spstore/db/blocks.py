"""The values of log records, packed together so that PostgreSQL compresses them. Writers hold the store's lock.

A block's `codes` has each record's values, each value ended by SEPARATOR, and BETWEEN parts one record from the next.
"""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import numpy as np
from sqlalchemy import Integer, bindparam, func, select
from sqlalchemy.dialects.postgresql import insert

from spstore.chunks import chunks
from spstore.db import bulk
from spstore.db.bulk import AnyRow
from spstore.db.connection import Connection
from spstore.db.schema import PLACE_BITS, block_numbers, blocks
from spstore.symbols.shapes import SEPARATOR

BETWEEN = "\x1e"
GROWN_BYTES = 8000  # a stored block this large gains no more records: compression against rewriting it for each batch
LARGEST_META = 2**16  # bytes. SQL opens all the blocks of a number at once, so a larger one is in its record's row
AT_ONCE = 200  # blocks that are opened together: fewer statements against memory

_JOINT = SEPARATOR + BETWEEN
_PLACE_MASK = (1 << PLACE_BITS) - 1
_COLUMNS = (blocks.c.store_id, blocks.c.number, blocks.c.places, blocks.c.codes, blocks.c.meta)
_TAKEN = (blocks.c.number, blocks.c.places, blocks.c.codes, func.jsonb_send(blocks.c.meta).label("meta"))
_numbered_here = select(bulk.given(block_numbers.c.number), bindparam("store", type_=Integer))
_ADD_NUMBERS = insert(block_numbers).from_select(["number", "store_id"], _numbered_here).on_conflict_do_nothing()


class _Entry(NamedTuple):
    id: int
    values: str
    meta: bytes | None


def add(
    conn: Connection, store_id: int, ids: Sequence[int], values: Sequence[str], metas: Sequence[bytes | None]
) -> None:
    """The ids rise. A small block that an earlier batch began is carried on."""
    begun = blocks.delete().where(
        blocks.c.store_id == store_id,
        blocks.c.number == ids[0] >> PLACE_BITS,
        func.pg_column_size(blocks.c.codes) + func.coalesce(func.pg_column_size(blocks.c.meta), 0) < GROWN_BYTES,
    )
    earlier: list[_Entry] = []
    for row in conn.execute(begun.returning(*_TAKEN)):
        earlier += (_Entry(id_, own, row.meta) for id_, own in _values(row).items())
    _write(
        conn,
        store_id,
        [*(entry.id for entry in earlier), *ids],
        [*(entry.values for entry in earlier), *values],
        [*(entry.meta for entry in earlier), *metas],
    )


def remove(conn: Connection, store_id: int, ids: Sequence[int]) -> list[str]:
    """Take records out of their blocks, and give the values that each had."""
    gone = set(ids)
    removed: dict[int, str] = {}
    for numbers in chunks(_numbers(ids), AT_ONCE):
        kept: list[_Entry] = []
        for row in conn.execute(blocks.delete().where(*_numbered(store_id, numbers)).returning(*_TAKEN)):
            held = _values(row)
            kept += (_Entry(id_, held.pop(id_), row.meta) for id_ in held.keys() - gone)
            removed |= held
        own = block_numbers.c.store_id == store_id, bulk.among(block_numbers.c.number, numbers)
        conn.execute(block_numbers.delete().where(*own))
        if kept:
            _write(conn, store_id, *zip(*kept, strict=True))
    return list(map(removed.__getitem__, ids))


def values(conn: Connection, store_id: int, ids: Collection[int]) -> dict[int, str]:
    wanted = set(ids)
    found: dict[int, str] = {}
    for numbers in chunks(_numbers(ids), AT_ONCE):
        for row in conn.execute(select(*_TAKEN).where(*_numbered(store_id, numbers))):
            found |= {id_: values for id_, values in _values(row).items() if id_ in wanted}
    return found


def metas(conn: Connection, store_id: int, ids: Collection[int]) -> dict[int, Any]:
    """The meta of those records that have any."""
    wanted = set(ids)
    query = select(blocks.c.number, blocks.c.places, blocks.c.meta)
    rows = conn.execute(query.where(*_numbered(store_id, _numbers(ids)), blocks.c.meta.is_not(None)))
    return {id_: row.meta for row in rows for id_ in _ids(row) if id_ in wanted}


def _numbers(ids: Collection[int]) -> list[int]:
    """Of the blocks that hold these records."""
    return sorted({id_ >> PLACE_BITS for id_ in ids})


def _numbered(store_id: int, numbers: Collection[int]) -> tuple[Any, ...]:
    return blocks.c.store_id == store_id, bulk.among(blocks.c.number, numbers)


def _ids(row: AnyRow) -> list[int]:
    first = row.number << PLACE_BITS
    return [first + place for place in row.places]


def _values(row: AnyRow) -> dict[int, str]:
    return dict(zip(_ids(row), row.codes.removesuffix(SEPARATOR).split(_JOINT), strict=True))


def _write(
    conn: Connection, store_id: int, ids: Sequence[int], values: Sequence[str], metas: Sequence[bytes | None]
) -> None:
    distinct = {meta: number for number, meta in enumerate(dict.fromkeys(metas))}
    meta_numbers = np.fromiter(map(distinct.__getitem__, metas), np.int64, len(ids))
    order = np.lexsort((np.asarray(ids), meta_numbers))
    ordered = np.asarray(ids)[order]
    numbers, places = ordered >> PLACE_BITS, (ordered & _PLACE_MASK).astype(np.uint8)
    starts = np.flatnonzero(np.diff(numbers) | np.diff(meta_numbers[order])) + 1
    rows = []
    for start, end in zip([0, *starts], [*starts, len(ids)], strict=True):
        within = order[start:end].tolist()
        codes = _JOINT.join(map(values.__getitem__, within)) + SEPARATOR
        rows.append((store_id, int(numbers[start]), places[start:end].tobytes(), codes, metas[within[0]]))
    bulk.copy(conn, _COLUMNS, rows)
    bulk.over(conn, _ADD_NUMBERS, ([number] for number in np.unique(numbers[[0, *starts]]).tolist()), store=store_id)
