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
        self._made: dict[tuple[int, int], Made] = {}  # by the store's id and version; one at most

    def current(self) -> Made:
        with self._lock, self._db.snapshot() as conn:
            store = stores.find(conn, self._name)
            if (store.id, store.version) not in self._made:
                self._made.clear()  # first, so that there are never two in memory
                self._made[store.id, store.version] = self._make(conn, store)
            return self._made[store.id, store.version]
