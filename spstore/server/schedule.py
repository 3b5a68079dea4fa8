"""The learner's loop: absorb whatever waits, and sift whatever has changed. No store waits for another."""

import logging
import os
import threading
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, NamedTuple

from spstore import Database, SpstoreError, Store
from spstore.errors import described
from spstore.results import StoreInfo
from spstore.server.health import Complaints, Health
from spstore.server.open_stores import OpenStores
from spstore.server.settings import Settings
from spstore.server.sifters import Sifters

ABSORBERS = 3  # stores absorbed at once. The threads share an interpreter, so more would add only connections.
NICENESS = 5  # of those threads: queries come first. With more, a batch would hold its store for long under load
TURN_S = 1.0  # then a flooded store goes to the back of the line
POLL_S = 0.5  # NOTIFY is only a wake-up: this bounds the delay without one, at the price of a query
TICK_S = 0.01  # how soon the end of a turn or a sift is noticed
POLL_SHARE = 0.1  # of the time at most, however many stores there are and however often they are fed
SIFT_SHARE = 0.1  # of each store's time: fresher grammars against processor time
SETTLE_S = 1.0  # a change waits this long for its sift, so that a burst of feeds gets one
RETRY_S = 1.0  # after the database or an absorb has failed
SIFT_RETRY_S = 30.0  # after a sift has failed
EXPIRE_S = 10.0  # between looks for records that are past their time, when there were none
REPORT_S = 10.0  # a steady stream is logged this often, not once a batch

log = logging.getLogger(__name__)


class _Done(NamedTuple):
    """In one turn. `expired` is None if that was not tried."""

    taken: int
    expired: int | None


@dataclass
class _Plan:
    """What one store is doing, and the times before which it does nothing more."""

    turn: Future[_Done] | None = None
    absorb_at: float = 0.0
    expire_at: float = 0.0
    sift_at: float = 0.0
    changed_at: float | None = None

    @property
    def sift_due_at(self) -> float:
        return float("inf") if self.changed_at is None else max(self.sift_at, self.changed_at + SETTLE_S)


class Learner:
    """Any number of learners may serve the same stores. Only the thread of `run` changes the plans."""

    def __init__(self, settings: Settings) -> None:
        self.health = Health()
        self._settings = settings
        self._db = Database(settings.db, connections=ABSORBERS + 1)
        self._stores = OpenStores(self._db)
        self._absorbers = ThreadPoolExecutor(ABSORBERS, "spstore-absorb", os.nice, (NICENESS,))
        self._sifters = Sifters(settings)
        self._plans: dict[str, _Plan] = {}
        self._complaints = Complaints()
        self._unreported: Counter[str] = Counter()
        self._report_at = 0.0

    def check(self) -> None:
        """Raise if the database is not one that a learner can work in."""
        self._db.create()
        with self._db.listening():
            self._served()

    def run(self, stop: threading.Event) -> None:
        log.info("Serving %s.", ", ".join(sorted(self._settings.stores)) or "all stores")
        while not stop.is_set():
            try:
                self._run_connected(stop)
            except SpstoreError as error:
                self._complaints.tell(f"{str(error).rstrip('.')}. Trying again until it answers.")
                self.health.lost()
                stop.wait(RETRY_S)

    def close(self) -> None:
        """Finish the batches in hand, and drop the sifts."""
        self._sifters.close()
        self._absorbers.shutdown(cancel_futures=True)
        self._collect_turns()
        self._report()
        self._db.close()

    def _served(self) -> list[StoreInfo]:
        return [info for info in Store(self._db).stores() if self._settings.serves(info.name)]

    def _run_connected(self, stop: threading.Event) -> None:
        with self._db.listening() as wait:
            self._served()
            log.info("Connected.")
            self._complaints = Complaints()
            while not stop.is_set():
                began = time.thread_time()
                self._plan(stop)
                stop.wait((time.thread_time() - began) / POLL_SHARE)
                self._wait(wait)

    def _plan(self, stop: threading.Event) -> None:
        # What has ended is collected first, so that the stores are seen as it left them.
        self._collect_turns()
        self._collect_sifts()
        served = self._served()
        self._plans = {info.name: self._plans.get(info.name) or _Plan() for info in served}
        self.health.heard({info.name for info in served if info.waiting or info.changed}, bool(self._turns()))
        self._begin_turns(served, stop)
        self._begin_sifts(served)
        self._stores.let_go()
        if time.monotonic() >= self._report_at:
            self._report()

    def _wait(self, wait: Callable[[float], bool]) -> None:
        """Until something is fed, some work ends, or it is time to look anyway."""
        futures: list[Future[Any]] = [*self._turns().values(), *self._sifters.futures]
        deadline = time.monotonic() + POLL_S
        while not any(future.done() for future in futures) and time.monotonic() < deadline:
            if wait(TICK_S if futures else POLL_S):
                return

    def _turns(self) -> dict[str, Future[_Done]]:
        return {name: plan.turn for name, plan in self._plans.items() if plan.turn}

    def _begin_turns(self, served: list[StoreInfo], stop: threading.Event) -> None:
        now = time.monotonic()
        for info in served:
            plan = self._plans[info.name]
            expiring = info.retention is not None and now >= plan.expire_at
            if (info.waiting or expiring) and not plan.turn and now >= plan.absorb_at:
                plan.turn = self._absorbers.submit(self._take_turn, info.name, expiring, stop)

    def _take_turn(self, name: str, expiring: bool, stop: threading.Event) -> _Done:
        """Absorb for a while, and then forget what is past its time for a while. Neither waits for another writer."""
        store = self._stores[name]
        deadline = time.monotonic() + TURN_S
        taken = 0
        while not stop.is_set() and time.monotonic() < deadline and (batch := store.absorb(wait=False)):
            taken += batch.records + batch.rejected
            self.health.succeeded("absorbed", name, batch.records)
            self.health.succeeded("set_aside", name, batch.rejected)
            if batch.rejected:
                log.warning("%s: set %d aside; see the view spstore.rejected.", name, batch.rejected)
        if not expiring:
            return _Done(taken, None)
        deadline = time.monotonic() + TURN_S
        expired = 0
        # Under a flood it goes on past its time, or the store would grow for as long as the flood lasted.
        while not stop.is_set() and (time.monotonic() < deadline or expired < taken) and (step := store.expire()):
            expired += step
            self.health.succeeded("expired", name, step)
        return _Done(taken, expired)

    def _collect_turns(self) -> None:
        for name, turn in self._turns().items():
            if not turn.done() or turn.cancelled():
                continue
            plan = self._plans[name]
            plan.turn = None
            try:
                taken, expired = turn.result()
            except Exception as error:  # the batch is back on the queue, and the other stores must go on
                self._complaints.tell(f"{name}: absorbing failed: {described(error)}")
                self.health.failed(name)
                plan.absorb_at = time.monotonic() + RETRY_S
                continue
            self._unreported[name] += taken
            if expired == 0:
                plan.expire_at = time.monotonic() + EXPIRE_S
            elif not (taken or expired):  # another writer has the store
                plan.absorb_at = time.monotonic() + POLL_S

    def _begin_sifts(self, served: list[StoreInfo]) -> None:
        """Those that have been due for longest go first."""
        now = time.monotonic()
        for info in served:
            plan = self._plans[info.name]
            plan.changed_at = (plan.changed_at or now) if info.changed else None
        due = [info for info in served if self._plans[info.name].sift_due_at <= now]
        for info in sorted(due, key=lambda info: self._plans[info.name].sift_due_at):
            if self._sifters.can_begin(info):
                log.info("%s: sifting.", info.name)
                self._sifters.begin(info.name)

    def _collect_sifts(self) -> None:
        for name, outcome in self._sifters.collect().items():
            if outcome.ok:
                log.info("%s: sifted in %.1f s: %s.", name, outcome.seconds, outcome.message)
                self.health.succeeded("sifts", name, 1)
                rest = outcome.seconds * (1 / SIFT_SHARE - 1)
            else:
                log.warning("%s: sifting failed: %s", name, outcome.message)
                self.health.failed(name)
                rest = SIFT_RETRY_S
            if plan := self._plans.get(name):
                plan.sift_at, plan.changed_at = time.monotonic() + rest, None

    def _report(self) -> None:
        for name, records in (+self._unreported).items():
            log.info("%s: absorbed %s records.", name, f"{records:,}")
            self._report_at = time.monotonic() + REPORT_S
        self._unreported.clear()
