"""Sifts in processes of their own, where they neither slow absorbing nor can bring it down."""

import os
import time
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from spstore import Database, Store
from spstore.errors import described
from spstore.results import StoreInfo
from spstore.server.children import SPAWN, settle
from spstore.server.settings import Settings

PLACES = min(os.cpu_count() or 1, 3)  # sifts at once: more would starve absorbing, and each may hold a large sample
SMALL_RECORDS = 2000  # a store of up to this size may take one place more, so that it need not wait for long sifts
SPARE_S = 60.0  # all processes but one end after this long unused: memory against the time to start one
NICENESS = 10  # queries and absorbing come first


class Outcome(NamedTuple):
    """`seconds` leaves out importing and compiling, which the next sift will not repeat."""

    ok: bool
    message: str
    seconds: float


class _Sifter:
    """One process, so that its death fails no other store's sift."""

    def __init__(self, settings: Settings) -> None:
        self._lifeline, self._held = SPAWN.Pipe(duplex=False)
        self.executor = ProcessPoolExecutor(1, SPAWN, settle, (self._lifeline, settings.set_up))
        self.executor.submit(os.nice, NICENESS)
        self.used_at = time.monotonic()

    def close(self) -> None:
        """A sift changes nothing until it publishes, and does that in one transaction, so it is safe to cut short."""
        self._held.close()
        self.executor.shutdown(cancel_futures=True)
        self._lifeline.close()


class Sifters:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._idle: list[_Sifter] = []
        self._busy: dict[str, tuple[_Sifter, Future[Outcome]]] = {}

    @property
    def futures(self) -> list[Future[Outcome]]:
        return [future for _, future in self._busy.values()]

    def can_begin(self, store: StoreInfo) -> bool:
        places = PLACES + 1 if store.records <= SMALL_RECORDS else PLACES
        return store.name not in self._busy and len(self._busy) < places

    def begin(self, name: str) -> None:
        while True:
            sifter = self._idle.pop() if self._idle else _Sifter(self._settings)
            with suppress(BrokenExecutor):  # it died while it was idle
                future = sifter.executor.submit(_sift, self._settings.db, name, self._settings.scheduler)
                self._busy[name] = sifter, future
                return
            sifter.close()

    def collect(self) -> dict[str, Outcome]:
        """The sifts that have ended since the last call."""
        ended = {}
        for name in [name for name, (_, future) in self._busy.items() if future.done()]:
            sifter, future = self._busy.pop(name)
            try:
                ended[name] = future.result()
            except BrokenExecutor:
                ended[name] = Outcome(False, "its process died, perhaps for want of memory", 0.0)
                sifter.close()
            else:
                sifter.used_at = time.monotonic()
                self._idle.append(sifter)
        while len(self._idle) > 1 and time.monotonic() - self._idle[0].used_at > SPARE_S:
            self._idle.pop(0).close()
        return ended

    def close(self) -> None:
        for sifter in [*self._idle, *(sifter for sifter, _ in self._busy.values())]:
            sifter.close()
        self._idle, self._busy = [], {}


@cache
def _database(db: str | None) -> Database:
    return Database(db)


def _sift(db: str | None, name: str, scheduler: str | None) -> Outcome:
    with Store.warming_up():  # before the clock starts, and before numba, which it sets up
        pass
    from numba.core import event

    compiling: list[float] = []
    start = time.monotonic()
    try:
        with event.install_timer("numba:compile", compiling.append):
            made = Store(_database(db), name).sift(scheduler=scheduler)
    except Exception as error:
        return Outcome(False, described(error), 0.0)
    message = f"generation {made.generation}, {made.records:,} records, T {made.T:,.0f} bits, {made.kept:,} patterns"
    return Outcome(True, message, max(time.monotonic() - start - sum(compiling), 0.0))
