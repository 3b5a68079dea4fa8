"""The learner loop: absorb whatever waits, and sift whatever has changed."""

import logging
import threading
import time
from collections import Counter
from collections.abc import Collection
from contextlib import closing
from pathlib import Path

from spstore.db.connection import Database
from spstore.errors import SpstoreError
from spstore.results import StoreInfo
from spstore.server.worker import Sifter
from spstore.store import Store

POLL_S = 0.5  # NOTIFY is only a wake-up: this bounds the delay without one, at the price of a query
SIFT_SHARE = 0.1  # of the time: fresher grammars against processor time
SETTLE_S = 1.0  # a change waits this long for its sift, so that a burst of feeds gets one
RETRY_S = 1.0  # after the database or an absorb has failed
SIFT_RETRY_S = 30.0  # after a sift has failed
REPORT_S = 10.0  # a steady stream is logged this often, not once a batch
STALLED_S = 300.0  # longer than any one batch, compiling included

log = logging.getLogger(__name__)


class Learner:
    """Serves the stores named, or all in the database. Any number of learners may serve the same stores.

    `totals[what, store]` counts what this learner has done.
    """

    def __init__(
        self, db: str | Path | None = None, stores: Collection[str] = (), *, scheduler: str | None = None
    ) -> None:
        self.db = Database(db, connections=2)
        self.totals: Counter[tuple[str, str]] = Counter()
        self._names = set(stores)
        self._stores: dict[str, Store] = {}
        self._sifter = Sifter(None if db is None else str(db), scheduler)
        self._heard_at: float | None = None
        self._rested_at = 0.0
        self._sift_at: dict[str, float] = {}
        self._retry_at: dict[str, float] = {}
        self._unreported: Counter[str] = Counter()
        self._report_at = 0.0

    @property
    def healthy(self) -> bool:
        """Whether the loop is turning and the database answers it."""
        heard_at = self._heard_at
        return heard_at is not None and time.monotonic() - heard_at < STALLED_S

    def served(self) -> list[StoreInfo]:
        return [info for info in Store(self.db).stores() if not self._names or info.name in self._names]

    def run(self, stop: threading.Event) -> None:
        """Work until `stop` is set. Only a database that cannot be reached at the start is an error."""
        with closing(self.db), closing(self._sifter):
            self.db.create()
            log.info("Serving %s.", ", ".join(sorted(self._names)) or "all stores")
            while not stop.is_set():
                try:
                    self._run_connected(stop)
                except SpstoreError as error:
                    if self._heard_at is not None:
                        log.warning("%s. Trying again until it answers.", error)
                    self._heard_at = None
                    stop.wait(RETRY_S)
        self._report()
        log.info("Stopped.")

    def _run_connected(self, stop: threading.Event) -> None:
        with self.db.listening() as wait:
            log.info("Connected.")
            while not stop.is_set():
                served = self.served()
                self._heard_at = time.monotonic()
                self._stores = {info.name: self._stores.get(info.name) or Store(self.db, info.name) for info in served}
                # One batch for each in turn, so that a flood in one store does not starve the others.
                busy = [self._absorb(info.name) for info in served if info.waiting and not stop.is_set()]
                self._sift([info.name for info in served if info.changed])
                if time.monotonic() >= self._report_at:
                    self._report()
                wait(0 if any(busy) else POLL_S)

    def _absorb(self, name: str) -> bool:
        if time.monotonic() < self._retry_at.get(name, 0):
            return False
        try:
            batch = self._stores[name].absorb()
        except Exception as error:  # the batch is back on the queue, and the other stores must go on
            log.warning("%s: absorbing failed: %s: %s", name, type(error).__name__, error)
            self.totals["failures", name] += 1
            self._retry_at[name] = time.monotonic() + RETRY_S
            return False
        self._heard_at = time.monotonic()
        self.totals["absorbed", name] += batch.records
        self.totals["set_aside", name] += batch.rejected
        self._unreported[name] += batch.records
        if batch.rejected:
            log.warning("%s: set %d aside; see the view spstore.rejected.", name, batch.rejected)
        return bool(batch)

    def _sift(self, changed: list[str]) -> None:
        """Collect the sift in hand, or begin the one that has waited longest."""
        now = time.monotonic()
        self._sift_at = {name: self._sift_at.get(name, now + SETTLE_S) for name in changed}
        if name := self._sifter.store:
            if outcome := self._sifter.outcome():
                self._rested_at = now + outcome.seconds * (1 / SIFT_SHARE - 1)
                self._sift_at[name] = now + (SETTLE_S if outcome.ok else SIFT_RETRY_S)
                self.totals["sifts" if outcome.ok else "failures", name] += 1
                if outcome.ok:
                    log.info("%s: sifted in %.1f s: %s.", name, outcome.seconds, outcome.message)
                else:
                    log.warning("%s: sifting failed: %s", name, outcome.message)
        elif changed:
            name = min(changed, key=self._sift_at.__getitem__)
            if now >= max(self._sift_at[name], self._rested_at):
                log.info("%s: sifting.", name)
                self._sifter.begin(name)

    def _report(self) -> None:
        for name, records in (+self._unreported).items():
            log.info("%s: absorbed %s records.", name, f"{records:,}")
            self._report_at = time.monotonic() + REPORT_S
        self._unreported.clear()
