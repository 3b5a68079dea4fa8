"""The work that a search may do. It is counted and not timed, so that a search is repeatable."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, pairwise

from spstore.grammar.grammar import Corpus
from spstore.parsing.chart import Parser

WORK_PER_REPEAT, MOST_WORK = 3_000, 24_000_000
"""What each piece of evidence buys, and the most in all. More finds a lower T where there is much structure to find."""

CHART_STEPS, PATTERN_WORK = 15, 30
"""The chart parser's steps in one unit of work, and the units that make a pattern ready for it."""


@dataclass
class Budget:
    """Work that is left. A unit is an item read or written, and there are about two million in a second."""

    left: int

    @classmethod
    def of(cls, corpus: Corpus, factor: float = 1.0, effort: float = 1.0) -> "Budget":
        """A grammar can save only what repeats, so the evidence is each pair of neighbours that has been seen before.

        `factor` is the weight of data in the store's costs, and `effort` the share of the most that may be spent.
        """
        pairs = set(chain.from_iterable(pairwise(("", *sequence, "")) for sequence in corpus))
        repeats = sum(map(len, corpus)) + len(corpus) - len(pairs)
        return cls(int(min(WORK_PER_REPEAT * factor * repeats, effort * MOST_WORK)))

    @property
    def spent(self) -> bool:
        return self.left <= 0

    def charge_parsing(self, parser: Parser, symbols: int) -> None:
        """For making this parser, and for all that it has done."""
        self.left -= symbols + parser.work // CHART_STEPS + PATTERN_WORK * parser.grammar.size

    @contextmanager
    def share(self, parts: float) -> Iterator[None]:
        """For a while, only one of so many parts is left. What is not used of it stays, and the rest is safe."""
        withheld = max(0, self.left - int(self.left / parts))
        self.left -= withheld
        yield
        self.left = max(self.left, 0) + withheld
