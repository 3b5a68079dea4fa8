"""What it costs to spell words out, symbol by symbol."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain, pairwise, repeat
from math import log2
from typing import NamedTuple

from spstore.grammar.grammar import Symbols
from spstore.grammar.tally import Tally, shares

DISCOUNT, TRUST = 0.8, 4.0
"""What each pair of symbols, and each context, gives up to the plainer model behind it. Less suits a large lexicon."""

_END = ""
_REMEMBERED = 1 << 16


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


class Prices(NamedTuple):
    """Spelling `sequence[i:j]` as one word costs `first[i] + sum(following[i + 1 : j]) + end[j - 1]` bits."""

    first: list[float]
    following: list[float]
    end: list[float]


class Speller:
    """A real code for any word at all, modelled on the words of a lexicon.

    A symbol is foretold by the one before it, else by how many symbols it has followed, else byte by byte.
    """

    def __init__(self, lexicon: Iterable[Symbols]) -> None:
        pairs = Counter(chain.from_iterable(pairwise((_END, *word)) for word in lexicon if word))
        self._pairs = pairs
        self._kinds = Counter(symbol for _, symbol in pairs)
        self._uses: Counter[str] = Counter()
        self._followed: Counter[str] = Counter()
        for (before, symbol), count in pairs.items():
            self._followed[before] += count
            self._uses[symbol] += count
        self._followers = Counter(before for before, _ in pairs)
        self._known, self._unseen = shares(self._kinds)
        self._ending = (self._followed[_END] + 1) / (self._uses.total() + 2)
        written = Counter(chain.from_iterable(map(_placed_bytes, self._kinds)))
        places = Counter(place for place, _ in written.elements())
        self._byte_bits = cache(lambda placed: log2((places[placed[0]] + TRUST) / (written[placed] + TRUST / 256)))
        self._next_bits = lru_cache(_REMEMBERED)(self._next)
        self._end_bits = lru_cache(_REMEMBERED)(lambda symbol: -log2(self._end(symbol)))

    def prices(self, sequence: Symbols) -> Prices:
        return Prices(
            list(map(self._next_bits, repeat(_END), sequence)),
            list(map(self._next_bits, (_END, *sequence), sequence)),
            list(map(self._end_bits, sequence)),
        )

    def _end(self, symbol: str) -> float:
        """The probability that a word ends after this symbol."""
        uses = self._uses[symbol]
        return (uses - self._followed[symbol] + TRUST * self._ending) / (uses + TRUST)

    def _next(self, before: str, symbol: str) -> float:
        """The bits that say that a word goes on after `before`, and with what."""
        going_on = 0.0 if before == _END else -log2(1 - self._end(before))
        seen, spare = self._followed[before], DISCOUNT * self._followers[before] + TRUST
        if symbol not in self._known:
            spelled: float = sum(map(self._byte_bits, _placed_bytes(symbol)))
            return going_on - log2(self._unseen * spare / (seen + TRUST)) + spelled
        count = max(self._pairs[before, symbol] - DISCOUNT, 0.0)
        return going_on - log2((count + spare * self._known[symbol]) / (seen + TRUST))


def _placed_bytes(symbol: str) -> Iterator[tuple[int, int]]:
    """Each byte with its place, up to a character's four. The last byte is one that UTF-8 never uses."""
    return zip(chain(range(4), repeat(4)), symbol.encode(errors="surrogatepass") + b"\xff", strict=False)
