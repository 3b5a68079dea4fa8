"""What is made from a store's Old to answer queries, kept until the store is next written."""

import threading
import time
from collections.abc import Callable
from typing import Generic, TypeVar

from spstore.db import authored, batches, old, stores
from spstore.db.connection import Connection, Database
from spstore.db.stores import StoreRow
from spstore.learner.collecting import seldom_collecting

Made = TypeVar("Made")

PATTERNS_A_BATCH = 1000  # of Old, for each batch that it may lag by: fresher answers against time spent reading it
LAG_S = 10.0  # and never for longer: records may wait with nobody to absorb them


class Kept(Generic[Made]):
    """`make` sees the store at one moment. Threads that ask together share one making."""

    def __init__(self, db: Database, name: str, make: Callable[[Connection, StoreRow], Made]) -> None:
        self._db, self._name, self._make = db, name, make
        self._lock = threading.Lock()
        self._held: tuple[StoreRow, Made] | None = None
        self._made_at, self._patterns = 0.0, 0

    def current(self) -> Made:
        with self._lock, self._db.snapshot() as conn:
            store = stores.find(conn, self._name)
            if not self._held or not self._serves(conn, store, *self._held):
                self._held = None  # first, so that there are never two in memory
                with seldom_collecting():
                    self._held = store, self._make(conn, store)
                self._made_at = time.monotonic()
                self._patterns = old.count_patterns(conn, store.id) + authored.count(conn, store.id)
            return self._held[1]

    def _serves(self, conn: Connection, now: StoreRow, then: StoreRow, made: Made) -> bool:
        return now.id == then.id and (now.version == then.version or self._may_lag(conn, now, then, made))

    def _may_lag(self, conn: Connection, now: StoreRow, then: StoreRow, made: Made) -> bool:
        """While records keep coming, a large Old may lack the latest batches, or each query would read it anew."""
        return (
            (now.generation, now.forgets) == (then.generation, then.forgets)
            and 0 < now.changes - then.changes <= self._patterns // PATTERNS_A_BATCH
            and time.monotonic() < self._made_at + LAG_S
            and batches.waiting(conn, now)
        )
