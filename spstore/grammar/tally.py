"""The one code for counted things. Both G and E are sums of it."""

from collections.abc import Hashable, Mapping
from functools import lru_cache
from math import lgamma, log, log2
from operator import countOf
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)

NOVELTY, DOUBT = (0.75, 0.5, 0.4, 0.35), 0.25
"""The count kept for unseen kinds: so much for each kind seen once, twice and so on, and a little in any case.
More makes new things cheaper, and rare known things dearer."""

_LN2 = log(2)


@lru_cache(1 << 16)
def _log_factorial(count: int) -> float:
    """Remembered, since this is the search's inner loop."""
    return lgamma(count + 1)


class Tally(Generic[Key]):
    """Counts, and the bits of a sequence that has them, kept up to date in constant time."""

    __slots__ = ("_arrangements", "counts", "total")

    def __init__(self) -> None:
        self.counts: dict[Key, int] = {}
        self.total = 0
        self._arrangements = 0.0

    def add(self, key: Key, change: int) -> int:
        """Change a count, up or down, and return what it was."""
        before = self.counts.get(key, 0)
        if after := before + change:
            self.counts[key] = after
        else:
            del self.counts[key]
        self.total += change
        self._arrangements += _log_factorial(after) - _log_factorial(before)
        return before

    @property
    def bits(self) -> float:
        """How many kinds, their counts, and their order. Kinds are named by first appearance, which is free."""
        return tally_bits(self.total, len(self.counts), self._arrangements)


def tally_bits(total: int, kinds: int, arrangements: float) -> float:
    """`arrangements` is the sum of ln(count!) over the kinds."""
    if not kinds:
        return 0.0
    counts = _log_factorial(total - 1) - _log_factorial(kinds - 1) - _log_factorial(total - kinds)
    order = _log_factorial(total) - arrangements - _log_factorial(kinds)
    return (counts + order) / _LN2 + 2 * log2(kinds + 1)


def shares(counts: Mapping[Key, int]) -> tuple[dict[Key, float], float]:
    """The probability that each kind comes next, and that an unseen one does. They add up to 1.

    Rare kinds foretell unseen ones (Good and Turing). Every kind gives up the same amount to pay for those.
    """
    if not counts:
        return {}, 1.0
    unseen = sum(kept * countOf(counts.values(), times) for times, kept in enumerate(NOVELTY, 1))
    discount, total = unseen / len(counts), sum(counts.values()) + DOUBT
    return {key: (count - discount) / total for key, count in counts.items()}, (unseen + DOUBT) / total
