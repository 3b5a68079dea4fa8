"""The table of stores: their settings, their counters, and the lock that their writers take."""

import math
from typing import TYPE_CHECKING, NamedTuple

from spstore.db.connection import LOCK_SPACE, Connection
from spstore.errors import InputError, StoreError
from spstore.records import check_text
from spstore.symbols import DEFAULT, KINDS
from spstore.symbols.kind import Kind

if TYPE_CHECKING:
    from spstore.grammar.costs import Costs

MAX_NAME_LENGTH = 100  # every row of the queue repeats the name
SILENCE = "10min"  # then a writer loses the lock: a frozen machine's hold on it against a slow one's batch

# These have no foreign key to take them along with their store.
_UNCONSTRAINED = ("receipts", "sequences", "data_symbols", "template_counts", "successions", "members", "old_patterns")


class StoreRow(NamedTuple):
    id: int
    name: str
    symbols: str
    papers_costs: bool
    cost_factor: float
    seed: int
    generation: int
    next_class: int
    records: int
    changes: int
    changes_sifted: int
    forgets: int

    @property
    def kind(self) -> Kind:
        return KINDS[self.symbols]

    @property
    def costs(self) -> "Costs":
        from spstore.grammar.costs import Costs

        return Costs(self.papers_costs, self.cost_factor)

    def touched(self) -> "StoreRow":
        """Due for a sift, unless it has no records: a sift would then only discard a grammar that was loaded."""
        return self._replace(changes=self.changes + bool(self.records))


_COLUMNS = ", ".join(StoreRow._fields)


def check_name(name: str) -> str:
    check_text(name, "The store's name")
    if not (0 < len(name) <= MAX_NAME_LENGTH and name.isprintable()):
        raise InputError(f"A store's name must have 1 to {MAX_NAME_LENGTH} printable characters.")
    return name


def find(conn: Connection, name: str) -> StoreRow:
    if store := _named(conn, name):
        return store
    raise StoreError(f"There is no store {name!r}. Make it with `spstore learn FILE`, or see `spstore stores`.")


def ensure(conn: Connection, name: str, symbols: str | None = None, costs: "Costs | None" = None) -> StoreRow:
    """The store, made if need be. Its symbols and costs are fixed when it is made."""

    if symbols not in (None, *KINDS):
        raise InputError(f"Symbols are {', '.join(KINDS)}; not {symbols!r}.")
    if costs and not 0 < costs.factor < math.inf:
        raise InputError("The cost factor must be a number above 0.")
    if costs and costs.factor != 1 and not costs.papers:
        raise InputError("A cost factor needs the papers' costs.")
    store = _named(conn, name)
    if not store:
        conn.execute(
            "INSERT INTO spstore.stores (name, symbols, papers_costs, cost_factor, seed) VALUES (%s, %s, %s, %s, 0)"
            " ON CONFLICT (name) DO NOTHING",
            [name, symbols or DEFAULT.name, *(costs or (False, 1.0))],
        )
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


def set_seed(conn: Connection, store_id: int, seed: int) -> None:
    conn.execute("UPDATE spstore.stores SET seed = %s WHERE id = %s", [check_seed(seed), store_id])


def locked(conn: Connection, name: str) -> StoreRow:
    return lock(conn, find(conn, name).id)


def lock(conn: Connection, store_id: int) -> StoreRow:
    """Become the store's only writer until the transaction ends, and see it as it is now."""
    conn.execute(
        "SELECT pg_advisory_xact_lock(%s, %s), set_config('idle_in_transaction_session_timeout', %s, true)",
        [LOCK_SPACE, store_id, SILENCE],
    )
    if row := conn.execute(f"SELECT {_COLUMNS} FROM spstore.stores WHERE id = %s", [store_id]).fetchone():
        return StoreRow(*row)
    raise StoreError("The store has been dropped.")


def save(conn: Connection, store: StoreRow) -> None:
    """Write back the counters of a row that was read under the lock."""
    conn.execute(
        """UPDATE spstore.stores SET generation = %(generation)s, next_class = %(next_class)s, records = %(records)s,
               changes = %(changes)s, changes_sifted = %(changes_sifted)s, forgets = %(forgets)s
           WHERE id = %(id)s""",
        store._asdict(),
    )


def drop(conn: Connection, store: StoreRow) -> None:
    """The store's row goes first: that waits for feeds in progress, and refuses later ones."""
    conn.execute("DELETE FROM spstore.stores WHERE id = %s", [store.id])
    conn.execute("DELETE FROM spstore.queue WHERE store = %s", [store.name])
    conn.execute(
        """DELETE FROM spstore.texts
           WHERE sequence_id = ANY(ARRAY(SELECT id FROM spstore.sequences WHERE store_id = %s))""",
        [store.id],
    )
    for table in _UNCONSTRAINED:
        conn.execute(f"DELETE FROM spstore.{table} WHERE store_id = %s", [store.id])


def _named(conn: Connection, name: str) -> StoreRow | None:
    row = conn.execute(f"SELECT {_COLUMNS} FROM spstore.stores WHERE name = %s", [name]).fetchone()
    return StoreRow(*row) if row else None
