"""What the requests to one process share."""

import threading
from multiprocessing.connection import Connection
from typing import Annotated

from anyio import CapacityLimiter
from fastapi import Depends, HTTPException, Request

from spstore import Database, Store
from spstore.results import StoreInfo
from spstore.server.health import Vitals
from spstore.server.open_stores import OpenStores
from spstore.server.settings import Settings

READERS, FEEDERS, FORGETTERS = 4, 2, 1  # connections. Each kind has its own, so that a query never waits for a writer.
PARENT_S = 5.0  # a learner that takes longer to say how it is, is not healthy


class Worker:
    def __init__(self, settings: Settings, parent: Connection) -> None:
        self.settings = settings
        self.feeders, self.forgetters = CapacityLimiter(FEEDERS), CapacityLimiter(FORGETTERS)
        self.drawers = CapacityLimiter(1)  # matplotlib is not safe in threads
        self.checkers = CapacityLimiter(1)  # so that /health is answered while slow queries hold every other thread
        self.queues: dict[str, tuple[float, int]] = {}  # when to count each store's queue again, and its length
        self._readers = OpenStores(Database(settings.db, READERS))
        self._writers = OpenStores(Database(settings.db, FEEDERS + FORGETTERS))
        self._parent = parent
        self._asking_parent = threading.Lock()

    def served(self) -> list[StoreInfo]:
        return [info for info in Store(self._readers.db).stores() if self.settings.serves(info.name)]

    def reading(self, name: str) -> Store:
        return self._readers[self._checked(name)]

    def writing(self, name: str) -> Store:
        return self._writers[self._checked(name)]

    def passing(self, name: str) -> Store:
        """For a glance at a store, which must not push out those that are kept open."""
        return Store(self._readers.db, name)

    async def tidy(self) -> None:
        """Even if no request comes."""
        self._readers.let_go()
        self._writers.let_go()

    def vitals(self) -> Vitals:
        with self._asking_parent:
            while self._parent.poll():  # an answer that came too late
                self._parent.recv()
            self._parent.send(None)
            vitals: Vitals = self._parent.recv() if self._parent.poll(PARENT_S) else Vitals(False, {})
        return vitals

    def _checked(self, name: str) -> str:
        if not self.settings.serves(name):
            raise HTTPException(404, f"This server does not serve the store {name!r}.")
        return name


async def _worker(request: Request) -> Worker:
    worker: Worker = request.app.state.worker
    return worker


ThisWorker = Annotated[Worker, Depends(_worker)]
