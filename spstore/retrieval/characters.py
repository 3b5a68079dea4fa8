"""Characters as matching sees them: each has a folded form, without case or accents, and a kind."""

import unicodedata
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

Codes = NDArray[np.uint32]

# A SIGN, such as an ideograph, is a word by itself. PUNCTUATION includes white space.
LETTER, DIGIT, SIGN, PUNCTUATION = range(4)
KIND_BITS = 2
KIND_MASK = (1 << KIND_BITS) - 1
BLANK = ord(" ") << KIND_BITS | PUNCTUATION

_LOOSE_ACCENTS = range(0x300, 0x370)  # as cheap to pass over as punctuation

# Statistics of pairs are kept for this many groups of characters: ASCII has one each, and other scripts share the rest.
GROUPS = 256

# By code point: the folded character, with its kind in the lowest bits. `codes_of` fills it in as characters are met.
FOLDED: Codes = np.zeros(0x110000, np.uint32)
GROUP: NDArray[np.uint8] = np.zeros(0x110000, np.uint8)
SECOND: Codes = np.zeros(0x110000, np.uint32)  # of a letter that stands for two, such as ß; FOLDED has the first

_TWO_LETTERS = {"æ": "ae", "œ": "oe", "þ": "th"}  # those that Unicode does not take apart
_VARIANTS = {"ی": "ي", "ى": "ي", "ک": "ك", "٫": ".", "٬": ","}  # Persian and Arabic keyboards differ in these

MASK = "\uffff"  # no character of any text, and here a digit that is like no other


def codes_of(text: str) -> Codes:
    """The text's code points, all of which can then be looked up in FOLDED and GROUP."""
    codes = np.frombuffer(text.encode("utf-32-le"), np.uint32)
    if not text.isascii():
        for code in set(codes[FOLDED[codes] == 0].tolist()):
            _describe(code)
    return codes


def folded_text(text: str) -> str:
    """Of the same length."""
    return text.lower() if text.isascii() else (FOLDED[codes_of(text)] >> KIND_BITS).tobytes().decode("utf-32-le")


def _describe(code: int) -> None:
    plain = _without_accents(chr(code))
    plain = str(int(plain)) if plain.isdecimal() else _VARIANTS.get(plain, plain)
    folded = " " if plain.isspace() else plain.upper().lower()
    letters = _TWO_LETTERS.get(folded, unicodedata.normalize("NFKD", chr(code)).casefold())
    if len(letters) == 2 and letters.isascii() and letters.isalpha():
        folded, SECOND[code] = letters[0], ord(letters[1])
    number = ord(folded if len(folded) == 1 else plain.lower()[0])
    half = GROUPS // 2
    GROUP[code] = number if number < half else half + number % half
    FOLDED[code] = number << KIND_BITS | _kind(chr(number))


def _without_accents(character: str) -> str:
    parts = unicodedata.normalize("NFKD", character)
    plain = parts[0] if all(map(unicodedata.combining, parts[1:])) else character
    with suppress(KeyError):  # a stroke or a hook, as in ø and ł, shows only in the name
        plain = unicodedata.lookup(unicodedata.name(plain, "").partition(" WITH ")[0]) if plain.isalpha() else plain
    return plain[0]


def _kind(character: str) -> int:
    if character.isdecimal() or character == MASK:
        return DIGIT
    if unicodedata.category(character)[0] not in "LMN" or ord(character) in _LOOSE_ACCENTS:
        return PUNCTUATION
    return SIGN if unicodedata.east_asian_width(character) == "W" else LETTER


for _code in range(128):
    _describe(_code)
