"""The table of stores: their settings, their counters, and the lock that their writers take."""

import math
import secrets
from datetime import timedelta
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, func, select
from sqlalchemy.dialects.postgresql import insert

from spstore.db import LOCK_SPACE, schema
from spstore.db.connection import Connection
from spstore.db.schema import stores
from spstore.errors import InputError, NoStoreError, StoreError
from spstore.grammar.costs import Costs
from spstore.records import check_text
from spstore.symbols import DEFAULT, KINDS
from spstore.symbols.kind import Kind

MAX_NAME_LENGTH = 100  # every row of the queue repeats the name
SILENCE = "10min"  # then a writer loses the lock: a frozen machine's hold on it against a slow one's batch


class StoreRow(NamedTuple):
    """The columns are explained in `schema.stores`."""

    id: int
    name: str
    symbols: str
    papers_costs: bool
    cost_factor: float
    seed: int
    zone: str
    year: int | None
    retention: timedelta | None
    version: int
    generation: int
    next_class: int
    records: int
    sequences: int
    length: int
    arrangements: float
    added: int
    sifted_sequence: int
    start_afresh: bool
    changes: int
    changes_sifted: int
    forgets: int

    @property
    def kind(self) -> Kind:
        return KINDS[self.symbols]

    @property
    def costs(self) -> Costs:
        return Costs(self.papers_costs, self.cost_factor)

    @property
    def changed(self) -> bool:
        """Whether a sift has something new to work on."""
        return self.changes > self.changes_sifted

    @property
    def is_new(self) -> bool:
        """Whether nothing has ever been absorbed or loaded."""
        return not (self.changes or self.generation)

    def touched(self) -> "StoreRow":
        """Due for a fresh start; but with no records not yet, for that would only discard a grammar that was loaded."""
        return self._replace(changes=self.changes + bool(self.records), start_afresh=True)


_COUNTERS = StoreRow._fields[StoreRow._fields.index("version") :]
_ROWS = select(*(stores.c[name] for name in StoreRow._fields))


def check_name(name: str) -> str:
    check_text(name, "The store's name")
    if not (0 < len(name) <= MAX_NAME_LENGTH and name.isprintable()):
        raise InputError(f"A store's name must have 1 to {MAX_NAME_LENGTH} printable characters.")
    return name


def find(conn: Connection, name: str) -> StoreRow:
    if store := _where(conn, stores.c.name == name):
        return store
    raise NoStoreError(f"There is no store {name!r}. Make it with `spstore learn FILE`, or see `spstore stores`.")


def ensure(
    conn: Connection, name: str, symbols: str | None = None, costs: Costs | None = None, *, default: Kind = DEFAULT
) -> StoreRow:
    """The store, made if need be. Its symbols and costs are fixed when it is made."""
    if symbols not in (None, *KINDS):
        raise InputError(f"Symbols are {', '.join(KINDS)}; not {symbols!r}.")
    if costs and not 0 < costs.factor < math.inf:
        raise InputError("The cost factor must be a number above 0.")
    if costs and costs.factor != 1 and not costs.papers:
        raise InputError("A cost factor needs the papers' costs.")
    store = _where(conn, stores.c.name == name)
    if not store:
        papers, factor = costs or Costs()
        made = insert(stores).values(
            name=name, symbols=symbols or default.name, papers_costs=papers, cost_factor=factor, seed=0
        )
        conn.execute(made.on_conflict_do_nothing())
        store = find(conn, name)
    if symbols not in (None, store.symbols):
        raise StoreError(f"The store {name!r} has --symbols {store.symbols}. Use another --store for {symbols}.")
    if costs and costs != store.costs:
        raise StoreError(f"The store {name!r} was made with other costs, which are fixed. Use another --store.")
    return store


def check_seed(seed: int) -> int:
    if not 0 <= seed < 2**32:
        raise InputError(f"The seed must be from 0 to {2**32 - 1}.")
    return seed


def configure(conn: Connection, store_id: int, **settings: Any) -> None:
    """Change settings, which needs no lock."""
    conn.execute(stores.update().where(stores.c.id == store_id).values(settings))


def locked(conn: Connection, name: str) -> StoreRow:
    return lock(conn, find(conn, name).id)


def is_free(conn: Connection, store_id: int) -> bool:
    """Whether `lock` will not wait. If so, the lock is held from now on."""
    return bool(conn.scalar(select(func.pg_try_advisory_xact_lock(LOCK_SPACE, store_id))))


def lock(conn: Connection, store_id: int) -> StoreRow:
    """Become the store's only writer until the transaction ends, and see it as it is now."""
    patience = func.set_config("idle_in_transaction_session_timeout", SILENCE, True)
    conn.execute(select(func.pg_advisory_xact_lock(LOCK_SPACE, store_id), patience))
    if store := _where(conn, stores.c.id == store_id):
        return store
    raise StoreError("The store has been dropped.")


def save(conn: Connection, store: StoreRow) -> StoreRow:
    """Write back the counters of a row that was read under the lock, as a new version.

    Versions are drawn at random: if they were counted, one that was rolled back would be given out again.
    """
    store = store._replace(version=secrets.randbits(63))
    configure(conn, store.id, **{name: getattr(store, name) for name in _COUNTERS})
    return store


def drop(conn: Connection, store: StoreRow) -> None:
    """The store's row goes first: that waits for feeds in progress, and refuses later ones."""
    conn.execute(stores.delete().where(stores.c.id == store.id))
    for table in reversed(schema.metadata.sorted_tables):
        if "store_id" in table.c:
            conn.execute(table.delete().where(table.c.store_id == store.id))
        elif "store" in table.c:
            conn.execute(table.delete().where(table.c.store == store.name))


def _where(conn: Connection, condition: ColumnElement[bool]) -> StoreRow | None:
    row = conn.execute(_ROWS.where(condition)).first()
    return StoreRow(*row) if row else None
