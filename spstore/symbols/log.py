"""Log lines: words, punctuation and values."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import count
from string import digits
from typing import NamedTuple

from spstore.symbols.kind import Cut, Kind
from spstore.symbols.log_tokens import GLUE, VALUE_CLASSES, cut_line, written
from spstore.symbols.shapes import SEPARATOR, Shape, Shaped, Symbols, literal, place
from spstore.symbols.value_costs import value_bits

_VALUE_SYMBOLS = frozenset(glue + name for name in VALUE_CLASSES for glue in ("", GLUE))
_REMEMBERED = 2**15  # outlines of lines: speed on a varied log against memory
_ZEROS = str.maketrans(digits, "0" * len(digits))


class Log(Kind):
    name = "log"
    has_events = True

    def cut(self, text: str) -> Cut:
        shape, spans, _ = _layout(text.translate(_ZEROS))
        return Cut(self.sequence(shape), tuple(text[span] for span in spans))

    def pieces(self, sequence: Symbols, values: Sequence[str] = ()) -> list[str]:
        left = iter(values)
        return [
            written(symbol).partition("{")[0] + next(left, symbol.lstrip(GLUE)) if is_value(symbol) else written(symbol)
            for symbol in sequence
        ]

    def is_value(self, symbol: str) -> bool:
        return is_value(symbol)

    def shaped(self, texts: Sequence[str]) -> Shaped:
        numbers: dict[Shape, int] = {}
        numbered, values, bits = [], [], []
        for text in texts:
            layout = _layout(text.translate(_ZEROS))
            numbered.append(numbers.setdefault(layout.shape, len(numbers)))
            values.append(SEPARATOR.join(map(text.__getitem__, layout.spans)))
            bits.append(layout.bits)
        return Shaped(list(numbers), numbered, values, bits)

    def _written(self, shape: Shape) -> Iterable[str]:
        numbers = count()
        for symbol in self.sequence(shape):
            yield place(next(numbers)) if is_value(symbol) else literal(written(symbol).lstrip())


def is_value(symbol: str) -> bool:
    """Whether a symbol of a log stands for a value."""
    return symbol in _VALUE_SYMBOLS


def is_word(symbol: str) -> bool:
    """Whether a symbol is neither punctuation nor a value."""
    return not is_value(symbol) and any(map(str.isalnum, symbol))


class _Layout(NamedTuple):
    shape: Shape
    spans: list[slice]
    bits: float


@lru_cache(_REMEMBERED)
def _layout(line: str) -> _Layout:
    """Lines that differ only in their digits have one shape, and their values in the same places."""
    symbols: list[str] = []
    spans: list[slice] = []
    form = ""
    end = 0
    for symbol, text in _tokens(line):
        symbols.append(symbol)
        first, *others = text.split()
        start = line.index(first, end)
        form += line[end:start]
        end = start + len(first)
        for word in others:
            end = line.index(word, end) + len(word)
        if is_value(symbol):
            form += place(len(spans))
            spans.append(slice(start, end))
        else:
            form += literal(text)
    return _Layout(Shape(form + line[end:], tuple(symbols)), spans, value_bits(line[span] for span in spans))


def _tokens(line: str) -> Iterator[tuple[str, str]]:
    for part in line.split(SEPARATOR):
        symbols, values = cut_line(part)
        left = iter(values)
        for symbol in symbols:
            yield symbol, next(left) if is_value(symbol) else written(symbol).lstrip()
