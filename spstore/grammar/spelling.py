"""What it costs to spell a grammar's words out, symbol by symbol."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from spstore.grammar.grammar import Symbols
from spstore.grammar.tally import Tally

_END = ""


class Spelling:
    """The bits of a lexicon, as words come and go. The alphabet is the same for every grammar, so it is free."""

    def __init__(self) -> None:
        self._symbols: Tally[str] = Tally()

    def add(self, words: Sequence[Symbols], change: int) -> None:
        """Put words in (+1) or take them out (-1)."""
        for symbol, times in (*Counter(chain.from_iterable(words)).items(), (_END, len(words))):
            self._symbols.add(symbol, change * times)

    @property
    def bits(self) -> float:
        return self._symbols.bits
