"""Sharing out work that is mostly in kernels, which leave the interpreter free."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from spstore.chunks import chunks

Item = TypeVar("Item")
Result = TypeVar("Result")

THREADS = 2  # more would mostly wait for the interpreter
_IN_A_TASK = 16  # items: fewer hand-overs against an even share of the work


def in_threads(work: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
    """As `map`."""
    if len(items) <= _IN_A_TASK:
        yield from map(work, items)
        return
    with ThreadPoolExecutor(THREADS) as threads:
        for results in threads.map(lambda part: list(map(work, part)), chunks(items, _IN_A_TASK)):
            yield from results
