"""What is made from a store's Old to answer queries, kept until the store is next written."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

from spstore.db import stores
from spstore.db.connection import Connection, Database
from spstore.db.stores import StoreRow

Made = TypeVar("Made")


class Kept(Generic[Made]):
    """`make` sees the store at one moment. Threads that ask together share one making."""

    def __init__(self, db: Database, name: str, make: Callable[[Connection, StoreRow], Made]) -> None:
        self._db, self._name, self._make = db, name, make
        self._lock = threading.Lock()
        self._held: tuple[StoreRow, Made] | None = None

    def current(self) -> Made:
        with self._lock, self._db.snapshot() as conn:
            store = stores.find(conn, self._name)
            if not self._held or not self._serves(conn, store, *self._held):
                self._held = None  # first, so that there are never two in memory
                self._held = store, self._make(conn, store)
            return self._held[1]

    def _serves(self, conn: Connection, now: StoreRow, then: StoreRow, made: Made) -> bool:
        return (now.id, now.version) == (then.id, then.version)
