"""How often each data symbol occurs in a store. Writers hold the store's lock."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.dialects.postgresql import insert

from spstore.db import bulk
from spstore.db.connection import Connection
from spstore.db.schema import data_symbols

_SHORT_BYTES = 15  # less than a digest has, so that no symbol is taken for one

_c = data_symbols.c
_given = bulk.given(*_c)
_new = insert(data_symbols).from_select(_c.keys(), select(_given))
_COUNT = _new.on_conflict_do_update(
    constraint=data_symbols.primary_key,
    set_={"frequency": _c.frequency + _new.excluded.frequency, "listed": _c.listed + _new.excluded.listed},
).returning(bulk.row_place(data_symbols).label("place"), _c.frequency)


class Counts(NamedTuple):
    """In all the records, and in the list that has each sequence once."""

    frequency: int
    listed: int


def count(conn: Connection, store_id: int, frequencies: Mapping[str, int], listed: Mapping[str, int]) -> None:
    """Change counts, up or down. A symbol goes with its last occurrence."""
    rows = (
        (store_id, _key(store_id, symbol), symbol, change, listed.get(symbol, 0))
        for symbol, change in frequencies.items()
    )
    bulk.delete_at(conn, data_symbols, [row.place for row in bulk.over(conn, _COUNT, rows) if not row.frequency])


def counts(conn: Connection, store_id: int) -> list[Counts]:
    return [Counts(*row) for row in conn.execute(select(_c.frequency, _c.listed).where(_c.store_id == store_id))]


def present(conn: Connection, store_id: int, symbols: Iterable[str]) -> set[str]:
    """Those of the symbols that some record has."""
    digests = (_key(store_id, symbol) for symbol in symbols)
    return set(conn.scalars(select(_c.symbol).where(_c.store_id == store_id, bulk.among(_c.digest, digests))))


def _key(store_id: int, symbol: str) -> bytes:
    """Most symbols are shorter than their digests."""
    encoded = symbol.encode()
    return encoded if len(encoded) <= _SHORT_BYTES else bulk.digest(store_id, symbol)
