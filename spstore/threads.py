"""Sharing out work that is mostly in kernels, which leave the interpreter free."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from spstore.chunks import chunks

Item = TypeVar("Item")
Result = TypeVar("Result")

THREADS = 2  # more would mostly wait for the interpreter
_IN_A_TASK = 16  # items: fewer hand-overs against an even share of the work


def side_by_side(work: Callable[[Item], Result], parts: Sequence[Item]) -> Iterator[Result]:
    """As `map`, for a few large parts."""
    if len(parts) <= 1:
        yield from map(work, parts)
        return
    with ThreadPoolExecutor(THREADS) as threads:
        yield from threads.map(work, parts)


def in_threads(work: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
    """As `map`, for many small items."""
    for results in side_by_side(lambda part: list(map(work, part)), list(chunks(items, _IN_A_TASK))):
        yield from results
