"""The papers' own costs: a Shannon-Fano-Elias code for each symbol type, with data weighted (SP70 4.3.1 and 4.6)."""

from collections import Counter
from collections.abc import Iterator, Mapping
from enum import Enum
from itertools import chain
from math import ceil, log2

from spstore.grammar.grammar import Contents, Grammar, references
from spstore.grammar.ledger import Score


class Bracket(Enum):
    OPEN = "<"
    CLOSE = ">"


SymbolType = str | int | Contents | Bracket
"""Data (str), a class symbol (int), a pattern's discrimination symbol (its contents), or a bracket."""


def symbols_in(contents: Contents) -> Iterator[SymbolType]:
    """A pattern's symbols, less its own class symbols."""
    yield from (Bracket.OPEN, contents)
    for item in contents:
        yield from (Bracket.OPEN, item, Bracket.CLOSE) if isinstance(item, int) else (item,)
    yield Bracket.CLOSE


def encoding_costs(frequencies: Mapping[SymbolType, int], factor: float) -> dict[SymbolType, float]:
    """The bits of each symbol type. Data is priced by its share of New, so that it costs the same in every grammar."""
    everything = sum(frequencies.values())
    data = sum(frequency for symbol, frequency in frequencies.items() if isinstance(symbol, str))
    return {
        symbol: factor * _length(frequency, data) if isinstance(symbol, str) else _length(frequency, everything)
        for symbol, frequency in frequencies.items()
    }


def _length(frequency: int, total: int) -> int:
    return ceil(log2(total / frequency)) + 1


def papers_score(grammar: Grammar, factor: float) -> Score:
    """G and E (SP70 4.6.1) of the grammar once it is cleaned of ID symbols that have no function (SP71 6).

    Those are a class symbol that nothing refers to, and the discrimination symbol of a class's only member.
    """
    uses: Counter[Contents] = Counter()
    chosen: set[Contents] = set()
    for (cls, contents), count in grammar.members():
        uses[contents] += count
        if cls == grammar.root or len(grammar.classes[cls]) > 1:
            chosen.add(contents)
    referred = set(references(chain.from_iterable(uses)))
    written: list[tuple[SymbolType, int]] = [
        (symbol, count)
        for contents, count in uses.items()
        for symbol in symbols_in(contents)
        if symbol != contents or contents in chosen
    ]
    written += ((cls, count) for (cls, _), count in grammar.members() if cls in referred)
    frequencies: Counter[SymbolType] = Counter()
    for symbol, count in written:
        frequencies[symbol] += count
    bits = encoding_costs(frequencies, factor)
    return Score(sum(bits[symbol] for symbol, _ in written), sum(bits[code] * uses[code] for code in chosen))
