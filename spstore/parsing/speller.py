"""A real code for any word at all, modelled on the words and phrases that a grammar has."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, repeat
from math import log2
from typing import NamedTuple

import numpy as np

from spstore.grammar.grammar import Symbols
from spstore.grammar.tally import shares
from spstore.parsing.chart_kernels import Array

ORDER = 12
"""How many symbols back a symbol is foretold from. More knows long words and phrases better, and takes longer."""

DISCOUNT, TRUST = 0.8, 1.0
"""What each outcome seen in a context, and the context itself, gives up to the shorter context behind it."""

BYTE_TRUST = 4.0
"""The count that is shared among the bytes that no known symbol has at a place."""

_START, _UNKNOWN = 0, 1
_REMEMBERED = 1 << 16


class Speller:
    """A symbol is foretold by those before it in the sequence; one that the lexicon lacks is then written in bytes."""

    def __init__(self, phrases: Iterable[Sequence[Symbols]]) -> None:
        """Each phrase is one word or several."""
        phrases = list(phrases)
        words = list(chain.from_iterable(phrases))
        symbols = dict.fromkeys(chain.from_iterable(words))
        self._numbers = {symbol: number for number, symbol in enumerate(symbols, _UNKNOWN + 1)}
        width = _UNKNOWN + 1 + len(symbols)
        text, at = self._row(map(chain.from_iterable, phrases))
        is_last = np.zeros(len(at), bool)
        is_last[np.cumsum([len(word) for word in words], dtype=np.int64) - 1] = True
        firsts, laters = at[np.roll(is_last, 1)], at[~np.roll(is_last, 1)]
        self._firsts = _Contexts(text, firsts, text[firsts], width)
        self._laters = _Contexts(text, laters, text[laters], width)
        self._endings = _Contexts(text, at + 1, is_last, width)

        # With no context, a symbol counts once for each symbol that it has followed (Kneser and Ney).
        kinds = np.bincount(np.unique(text[at - 1] * width + text[at]) % width, minlength=width)
        known, unseen = shares(dict(enumerate(kinds[_UNKNOWN + 1 :].tolist())))
        self._plain = np.array([0.0, unseen, *known.values()])
        self._ending = (len(words) + 1) / (len(at) + 2)
        self._bytes = Counter(chain.from_iterable(map(_placed_bytes, self._numbers)))
        self._places = Counter(place for place, _ in self._bytes.elements())
        self._written_bits = lru_cache(_REMEMBERED)(self._write)

    def prices(self, sequences: Sequence[Symbols]) -> Array:
        """A row for each symbol of all the sequences: its bits as a member's first, as a later one, and for an end.

        So spelling the symbols from `i` up to `j` costs `prices[i, 0] + prices[i + 1 : j, 1].sum() + prices[j - 1, 2]`.
        """
        text, at = self._row(sequences)
        symbols = text[at]
        opening = self._firsts.foretold(np.full_like(text, _START), at, symbols, self._plain[symbols])
        first = self._firsts.foretold(text, at, symbols, opening)
        later = self._laters.foretold(text, at, symbols, self._plain[symbols])
        end = self._endings.foretold(text, at + 1, np.ones_like(at), np.full(len(at), self._ending))
        going_on = np.where(text[at - 1] == _START, 1.0, 1 - np.roll(end, 1))
        prices = -np.log2(np.column_stack([first, going_on * later, end]))
        unknown = [symbol for symbol in chain.from_iterable(sequences) if symbol not in self._numbers]
        prices[symbols == _UNKNOWN, :2] += np.fromiter(map(self._written_bits, unknown), float)[:, None]
        return np.asarray(prices)

    def _row(self, sequences: Iterable[Iterable[str]]) -> tuple[Array, Array]:
        """The symbols' numbers, with `_START` on both sides of each sequence; and where the symbols stand."""
        numbers = [_START]
        for sequence in sequences:
            numbers += map(self._numbers.get, sequence, repeat(_UNKNOWN))
            numbers.append(_START)
        text = np.array(numbers, np.int64)
        return text, np.flatnonzero(text)

    def _write(self, symbol: str) -> float:
        return sum(
            log2((self._places[place] + BYTE_TRUST) / (self._bytes[place, byte] + BYTE_TRUST / 256))
            for place, byte in _placed_bytes(symbol)
        )


class _Level(NamedTuple):
    """The contexts of one length. A key is `width` times a context's number, plus a symbol or an outcome."""

    contexts: Array  # sorted keys: the context that is one symbol shorter, and that symbol
    events: Array  # sorted keys: a context and an outcome
    own: Array  # for each event, the probability that its context gives it
    spare: Array  # for each context, the probability that it leaves to the shorter one


class _Contexts:
    """Which outcomes follow which runs of symbols, by interpolated Kneser-Ney smoothing."""

    def __init__(self, text: Array, at: Array, outcomes: Array, width: int) -> None:
        """`outcomes[n]` came after the symbols before `text[at[n]]`, back to the latest `_START`."""
        self._width = width
        self._levels: list[_Level] = []
        context = np.zeros_like(at)
        while len(at) and len(self._levels) < ORDER:
            at = at - 1
            contexts, context = np.unique(context * width + text[at], return_inverse=True)
            events, event = np.unique(context * width + outcomes, return_inverse=True)
            longer = text[at] != _START
            # An event counts once for each different symbol before its context, and at each start of a word.
            extended = np.unique(event[longer] * width + text[at[longer] - 1]) // width
            counts = np.bincount(np.concatenate([extended, event[~longer]]))
            homes = events // width
            totals = np.bincount(homes, counts) + TRUST
            spare = (DISCOUNT * np.bincount(homes) + TRUST) / totals
            self._levels.append(_Level(contexts, events, (counts - DISCOUNT) / totals[homes], spare))
            at, context, outcomes = at[longer], context[longer], outcomes[longer]

    def foretold(self, text: Array, at: Array, outcomes: Array, plain: Array) -> Array:
        """The probability of each outcome in its place, given what it has with no context."""
        chances = plain.copy()
        rows, context = np.arange(len(at)), np.zeros_like(at)
        for back, level in enumerate(self._levels, 1):
            context, seen = _find(level.contexts, context * self._width + text[at[rows] - back])
            rows, context = rows[seen], context[seen]
            if not len(rows):
                break
            event, seen = _find(level.events, context * self._width + outcomes[rows])
            chances[rows] = np.where(seen, level.own[event], 0.0) + level.spare[context] * chances[rows]
        return chances


def _find(keys: Array, wanted: Array) -> tuple[Array, Array]:
    """Where each wanted key stands among the sorted keys, and whether it is there."""
    places = np.minimum(np.searchsorted(keys, wanted), len(keys) - 1)
    return places, keys[places] == wanted


def _placed_bytes(symbol: str) -> Iterator[tuple[int, int]]:
    """Each byte with its place, up to a character's four. The last byte is one that UTF-8 never uses."""
    return zip(chain(range(4), repeat(4)), symbol.encode(errors="surrogatepass") + b"\xff", strict=False)
