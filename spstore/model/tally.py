"""The one code for counted things. Both G and E are sums of it."""

from collections.abc import Hashable, Mapping
from math import lgamma, log, log2
from operator import countOf
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)

NOVELTY, DOUBT = 0.75, 0.25
"""The count kept for unseen kinds: so much for each kind seen once, and a little in any case.
More makes new things cheaper, and rare known things dearer."""

_LN2 = log(2)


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
        self._arrangements += lgamma(after + 1) - lgamma(before + 1)
        return before

    @property
    def bits(self) -> float:
        """How many kinds, their counts, and their order. Kinds are named by first appearance, which is free."""
        total, kinds = self.total, len(self.counts)
        if not kinds:
            return 0.0
        counts = lgamma(total) - lgamma(kinds) - lgamma(total - kinds + 1)
        order = lgamma(total + 1) - self._arrangements - lgamma(kinds + 1)
        return (counts + order) / _LN2 + 2 * log2(kinds + 1)


def shares(counts: Mapping[Key, int]) -> tuple[dict[Key, float], float]:
    """The probability that each kind comes next, and that an unseen one does. They add up to 1.

    Kinds seen once foretell unseen ones (Good and Turing). Every kind gives up the same amount to pay for those.
    """
    if not counts:
        return {}, 1.0
    unseen = NOVELTY * countOf(counts.values(), 1)
    discount, total = unseen / len(counts), sum(counts.values()) + DOUBT
    return {key: (count - discount) / total for key, count in counts.items()}, (unseen + DOUBT) / total
