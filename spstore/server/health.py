"""What the learner has done, what has gone wrong, and so whether it is healthy."""

import logging
import threading
import time
from collections import Counter
from collections.abc import Collection
from typing import Literal, NamedTuple

STALLED_S = 300.0  # longer than any one batch, compiling included
REPEAT_S = 60.0  # a fault that lasts is logged this often

Total = Literal["absorbed", "set_aside", "expired", "sifts", "failures"]

log = logging.getLogger(__name__)


class Vitals(NamedTuple):
    """`totals[what, store]` counts what this learner has done."""

    healthy: bool
    totals: dict[tuple[Total, str], int]


class Complaints:
    """Logs a fault when it begins, and now and then while it lasts."""

    def __init__(self) -> None:
        self._told_at: dict[str, float] = {}

    def tell(self, message: str) -> None:
        now = time.monotonic()
        self._told_at = {told: at for told, at in self._told_at.items() if now - at < REPEAT_S}
        if message not in self._told_at:
            self._told_at[message] = now
            log.warning("%s", message)


class Health:
    """Healthy is: the loop turns, the database answers it, and where work waits, something succeeds."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._totals: Counter[tuple[Total, str]] = Counter()
        self._heard_at: float | None = None
        self._moved_at = time.monotonic()
        self._failing: set[str] = set()  # the stores that have failed since anything last succeeded

    def vitals(self) -> Vitals:
        with self._lock:
            stalled = self._heard_at is None or time.monotonic() - min(self._heard_at, self._moved_at) > STALLED_S
            return Vitals(not (stalled or self._failing), dict(self._totals))

    def heard(self, with_work: Collection[str], absorbing: bool) -> None:
        """The database has said which stores have work waiting."""
        with self._lock:
            self._heard_at = time.monotonic()
            self._failing.intersection_update(with_work)
            if not absorbing:
                self._moved_at = self._heard_at

    def lost(self) -> None:
        with self._lock:
            self._heard_at = None

    def succeeded(self, what: Total, store: str, count: int) -> None:
        with self._lock:
            self._moved_at = time.monotonic()
            if count:
                self._totals[what, store] += count
                self._failing.clear()

    def failed(self, store: str) -> None:
        with self._lock:
            self._totals["failures", store] += 1
            self._failing.add(store)
