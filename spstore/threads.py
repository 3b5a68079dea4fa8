"""Sharing out work that is mostly in kernels, which leave the interpreter free."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from spstore.chunks import chunks

Item = TypeVar("Item")
Result = TypeVar("Result")

THREADS = 2  # more would mostly wait for the interpreter
_IN_A_TASK = 16  # items: fewer hand-overs against an even share of the work
_IN_A_ROUND = 96  # items that are timed together: following the machine sooner against a truer pace
_TRIAL = 6  # one round in so many goes the slower way, to see if it still is
_HEAVY_S = 0.001  # an item that takes so long is nearly all kernels, and always gains by threads


def side_by_side(work: Callable[[Item], Result], parts: Sequence[Item]) -> Iterator[Result]:
    """As `map`, for a few large parts."""
    if len(parts) <= 1:
        yield from map(work, parts)
        return
    with ThreadPoolExecutor(THREADS) as threads:
        yield from threads.map(work, parts)


class Sharer:
    """Does many small items in threads or in turn, whichever has lately been the faster.

    Handing the interpreter between cores that share no cache can cost more than the second core gains, and a virtual
    machine's cores move.
    """

    def __init__(self) -> None:
        self._threaded_s = self._alone_s = 0.0  # for an item, in the latest round of each way
        self._rounds = 0

    def map(self, work: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
        for part in chunks(items, _IN_A_ROUND):
            if len(part) <= _IN_A_TASK:
                yield from map(work, part)
                continue
            started = time.perf_counter()
            if self._threads_are_next():
                for results in side_by_side(lambda task: list(map(work, task)), list(chunks(part, _IN_A_TASK))):
                    yield from results
                self._threaded_s = (time.perf_counter() - started) / len(part)
            else:
                yield from map(work, part)
                self._alone_s = (time.perf_counter() - started) / len(part)

    def _threads_are_next(self) -> bool:
        self._rounds += 1
        if self._threaded_s > _HEAVY_S:
            return True
        are_faster = self._threaded_s <= self._alone_s
        return not are_faster if self._rounds % _TRIAL == 0 else are_faster
