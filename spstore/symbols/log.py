"""Log lines: words, punctuation and values."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count

from spstore.symbols.kind import Cut, Kind
from spstore.symbols.log_tokens import GLUE, VALUE_CLASSES, bare, is_value, written
from spstore.symbols.shapes import SEPARATOR, Shape, Shaped, Symbols, literal, place

_AT_ONCE = 512  # lines: few enough for the kernel's arrays to stay in the processor's cache
_REMEMBERED, _LONGEST_REMEMBERED = 2**14, 500  # keys: speed on a varied log against memory
_TOKEN = re.compile(rf"(\s+|^|{GLUE})(\S[^\s{GLUE}]*)")
_VALUES = {f"{{{number}": name for number, name in enumerate(VALUE_CLASSES)}


class Log(Kind):
    name = "log"
    has_events = True

    def cut(self, text: str) -> Cut:
        (shape,), _, stored, _ = self.shaped([text])
        return Cut(self.sequence(shape), tuple(stored[0].split(SEPARATOR)) if stored and stored[0] else ())

    def pieces(self, sequence: Symbols, values: Sequence[str] = ()) -> list[str]:
        left = iter(values)
        return [
            written(symbol).partition("{")[0] + next(left, bare(symbol)) if is_value(symbol) else written(symbol)
            for symbol in sequence
        ]

    def is_value(self, symbol: str) -> bool:
        return is_value(symbol)

    def sequences(self, texts: Iterable[str]) -> list[Symbols]:
        shaped = self.shaped(list(texts))
        return [self.sequence(shaped.shapes[number]) for number in shaped.numbers]

    def value_bits(self, texts: Sequence[str]) -> list[float]:
        return self.shaped(texts).value_bits

    def shaped(self, texts: Sequence[str]) -> Shaped:
        from spstore.symbols.log_kernels import cut_lines  # light commands do without Numba

        keys = _Numbering()
        numbers: list[int] = []
        values: list[str] = []
        bits: list[float] = []
        for start in range(0, len(texts), _AT_ONCE):
            cuts = cut_lines(texts[start : start + _AT_ONCE])
            numbers += map(keys.__getitem__, cuts.keys)
            values += cuts.values
            bits += cuts.bits
        shapes = [_remembered(key) if len(key) <= _LONGEST_REMEMBERED else _shape(key) for key in keys]
        return Shaped(shapes, numbers, values, bits)

    def _written(self, shape: Shape) -> Iterable[str]:
        numbers = count()
        for symbol in self.sequence(shape):
            yield place(next(numbers)) if is_value(symbol) else literal(bare(symbol))


class _Numbering(dict[str, int]):
    """Numbers its keys as they are first asked for."""

    def __missing__(self, key: str) -> int:
        return self.setdefault(key, len(self))


def _shape(key: str) -> Shape:
    """From a line's key, which `log_kernels.Cuts` describes."""
    symbols, form = [], []
    numbers = count()
    written_part = key.rstrip()
    for before, token in _TOKEN.findall(written_part):
        if token in _VALUES:
            symbol, text = _VALUES[token], place(next(numbers))
        else:
            symbol, text = token, literal(token)
        symbols.append(GLUE + symbol if before == GLUE else symbol)
        form.append(text if before == GLUE else before + text)
    return Shape("".join(form) + key[len(written_part) :], tuple(symbols))


_remembered = lru_cache(_REMEMBERED)(_shape)
