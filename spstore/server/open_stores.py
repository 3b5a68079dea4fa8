"""Stores that are kept open, for each holds the grammar and the index that it has read."""

import threading
import time
from collections import OrderedDict

from spstore import Database, Store

MOST = 64  # memory against reading a store's grammar again
IDLE_S = 900.0


class OpenStores:
    def __init__(self, db: Database) -> None:
        self.db = db
        self._lock = threading.Lock()
        self._used: OrderedDict[str, tuple[Store, float]] = OrderedDict()  # the longest unused first

    def __getitem__(self, name: str) -> Store:
        with self._lock:
            store = self._used.pop(name)[0] if name in self._used else Store(self.db, name)
            self._used[name] = store, time.monotonic()
        self.let_go()
        return store

    def let_go(self) -> None:
        """Of those that have been idle for long, or are too many."""
        with self._lock:
            while self._used:
                _, used_at = next(iter(self._used.values()))
                if len(self._used) <= MOST and time.monotonic() - used_at < IDLE_S:
                    break
                self._used.popitem(last=False)
