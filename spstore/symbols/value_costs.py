"""What it costs to spell a value out."""

from collections.abc import Iterable
from itertools import pairwise
from math import log2
from string import ascii_lowercase, ascii_uppercase, digits, punctuation

_ALPHABETS = (digits, ascii_lowercase, ascii_uppercase, punctuation + " ")
_OTHER, _END = len(_ALPHABETS), len(_ALPHABETS) + 1
_ALPHABET_OF = bytes(
    next((number for number, alphabet in enumerate(_ALPHABETS) if chr(byte) in alphabet), _OTHER) for byte in range(256)
)
_BYTE_BITS = [log2(_ALPHABET_OF.count(alphabet)) for alphabet in range(_END)] + [0.0]
_STAY = 2 / 3  # the chance that a value's next byte is from the same alphabet: long runs against mixed values
_STAY_BITS, _CHANGE_BITS = -log2(_STAY), -log2((1 - _STAY) / _END)


def value_bits(values: Iterable[str]) -> float:
    """A real code for values: each byte's alphabet given the one before, the byte within it, and an end mark."""
    bits = 0.0
    for value in values:
        for before, alphabet in pairwise((0, *value.encode(errors="surrogatepass").translate(_ALPHABET_OF), _END)):
            bits += (_STAY_BITS if alphabet == before else _CHANGE_BITS) + _BYTE_BITS[alphabet]
    return bits
