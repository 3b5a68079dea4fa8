"""What it costs to spell words out, symbol by symbol."""

from collections.abc import Iterable
from math import log2
from typing import NamedTuple

from spstore.model.grammar import Symbols
from spstore.model.tally import Tally, shares

_END = ""


class Spelling:
    """The bits of a lexicon, as words come and go. The alphabet is the same for every grammar, so it is free."""

    def __init__(self) -> None:
        self._symbols: Tally[str] = Tally()

    def add(self, word: Symbols, change: int) -> None:
        """Put a word in (+1) or take it out (-1)."""
        for symbol in (*word, _END):
            self._symbols.add(symbol, change)

    @property
    def bits(self) -> float:
        return self._symbols.bits


class Prices(NamedTuple):
    """Spelling `sequence[i:j]` as one word costs `first[i] + sum(following[i + 1 : j]) + end[j - 1]` bits."""

    first: list[float]
    following: list[float]
    end: list[float]


class Speller:
    """A real code for any word at all, modelled on the words of a lexicon."""

    def __init__(self, lexicon: Iterable[Symbols]) -> None:
        symbols: Tally[str] = Tally()
        for word in (*lexicon, ()):
            for symbol in (*word, _END):
                symbols.add(symbol, 1)
        known, unseen = shares(symbols.counts)
        self._known = {symbol: -log2(share) for symbol, share in known.items()}
        self._unseen = -log2(unseen)

    def prices(self, sequence: Symbols) -> Prices:
        each = [self._known.get(symbol) or self._unseen + 8 * (len(symbol.encode()) + 1) for symbol in sequence]
        return Prices(each, each, [self._known[_END]] * len(each))
