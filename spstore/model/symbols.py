"""Cutting a text into symbols, and putting it together again."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import log2
from string import ascii_lowercase, ascii_uppercase, digits, punctuation
from typing import NamedTuple

from spstore.model.grammar import Symbols
from spstore.model.logs import GLUE, VALUE_CLASSES, cut_line, written

KINDS = ("words", "letters", "log")

_VALUE_SYMBOLS = frozenset(glue + name for name in VALUE_CLASSES for glue in ("", GLUE))
_REMEMBERED_BYTES = 2**23  # of distinct shapes of line: speed on a varied log against memory
_ZEROS = bytes.maketrans(digits.encode(), b"0" * len(digits))

_ALPHABETS = (digits, ascii_lowercase, ascii_uppercase, punctuation + " ")
_OTHER, _END = len(_ALPHABETS), len(_ALPHABETS) + 1
_ALPHABET_OF = bytes(
    next((number for number, alphabet in enumerate(_ALPHABETS) if chr(byte) in alphabet), _OTHER) for byte in range(256)
)
_BYTE_BITS = [log2(_ALPHABET_OF.count(alphabet)) for alphabet in range(_END)] + [0.0]
_STAY = 2 / 3  # the chance that a value's next byte is from the same alphabet: long runs against mixed values
_STAY_BITS, _CHANGE_BITS = -log2(_STAY), -log2((1 - _STAY) / _END)


class Cut(NamedTuple):
    """Only a log has values: one for each symbol of a value class, in order."""

    sequence: Symbols
    values: tuple[str, ...] = ()


def cut(text: str, kind: str) -> Cut:
    if kind == "log":
        return Cut(*cut_line(text))
    return Cut(tuple(text.split() if kind == "words" else text))


def sequences(texts: Iterable[str], kind: str) -> list[Symbols]:
    """Each text's `cut(...).sequence`, in bulk."""
    return [sequence for sequence, _ in measured(texts, kind)]


def measured(texts: Iterable[str], kind: str) -> list[tuple[Symbols, float]]:
    """Each text's sequence and the bits of its values, in bulk."""
    if kind == "log":
        return [_SHAPES[_utf8(text).translate(_ZEROS)] for text in texts]
    return [(cut(text, kind).sequence, 0.0) for text in texts]


def is_value(symbol: str) -> bool:
    """Whether a symbol of a log stands for a value."""
    return symbol in _VALUE_SYMBOLS


def is_word(symbol: str) -> bool:
    """Whether a symbol is neither punctuation nor a value."""
    return not is_value(symbol) and any(map(str.isalnum, symbol))


def pieces(sequence: Symbols, values: Sequence[str], kind: str) -> list[str]:
    """Each symbol as text, with any space before it. Where the values run out, a class's name stands for one."""
    if kind != "log":
        return [" " + symbol for symbol in sequence] if kind == "words" else list(sequence)
    left = iter(values)
    return [
        written(symbol).partition("{")[0] + next(left, symbol.lstrip(GLUE)) if is_value(symbol) else written(symbol)
        for symbol in sequence
    ]


def join(sequence: Symbols, values: Sequence[str], kind: str) -> str:
    """The text that was cut, up to runs of white space."""
    text = "".join(pieces(sequence, values, kind))
    return text if kind == "letters" else text.removeprefix(" ")


def value_bits(values: Iterable[str]) -> float:
    """A real code for values: each byte's alphabet given the one before, the byte within it, and an end mark."""
    bits = 0.0
    for value in values:
        for before, alphabet in pairwise((0, *_utf8(value).translate(_ALPHABET_OF), _END)):
            bits += (_STAY_BITS if alphabet == before else _CHANGE_BITS) + _BYTE_BITS[alphabet]
    return bits


def _utf8(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


class _Shapes(dict[bytes, tuple[Symbols, float]]):
    """Lines that differ only in their digits have one shape, and so one sequence and one cost for their values."""

    size = 0

    def __missing__(self, shape: bytes) -> tuple[Symbols, float]:
        if self.size > _REMEMBERED_BYTES:
            self.clear()
            self.size = 0
        self.size += len(shape)
        sequence, values = cut_line(shape.decode(errors="surrogatepass"))
        found = self[shape] = sequence, value_bits(values)
        return found


_SHAPES = _Shapes()
