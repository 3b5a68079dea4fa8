"""What it costs to spell a value out."""

from collections.abc import Iterable
from itertools import pairwise
from math import log2
from string import ascii_lowercase, ascii_uppercase, digits, punctuation

from spstore.symbols.shapes import SEPARATOR

_ALPHABETS = (digits, ascii_lowercase, ascii_uppercase, punctuation + " ", SEPARATOR)
_ALPHABET_OF = [
    next((number for number, alphabet in enumerate(_ALPHABETS) if chr(byte) in alphabet), len(_ALPHABETS))
    for byte in range(256)
]
_STAY = 2 / 3  # the chance that a value's next byte is from the same alphabet: long runs against mixed values
_CHANGE = (1 - _STAY) / len(_ALPHABETS)
_BYTE_BITS = [log2(_ALPHABET_OF.count(alphabet)) for alphabet in range(len(_ALPHABETS) + 1)]
_BITS_AFTER = [
    [_BYTE_BITS[alphabet] - log2(_STAY if alphabet == before else _CHANGE) for alphabet in _ALPHABET_OF]
    for before in range(len(_BYTE_BITS))
]

STEP_BITS = [_BITS_AFTER[_ALPHABET_OF[ord("0") if chr(byte) == SEPARATOR else byte]] for byte in range(256)]
"""The bits of a byte, by the byte before it and itself. SEPARATOR ends a value; the next starts as after a digit."""


def value_bits(values: Iterable[str]) -> float:
    """A real code for values: each byte's alphabet given the one before, the byte within it, and an end mark."""
    written = SEPARATOR.join(["", *values, ""]).encode(errors="surrogatepass")
    return sum((STEP_BITS[before][byte] for before, byte in pairwise(written)), 0.0)
