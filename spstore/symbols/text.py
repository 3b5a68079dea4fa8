"""Ordinary writing: words, with punctuation cut off and numbers in a class.

A word is the same symbol wherever it stands. It is the marks that say where no space lies, so `(Oslo), 12` is
`(·`, `Oslo`, `·)`, `·,` and `{number}`.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from random import Random

from spstore.symbols.kind import Cut, Kind
from spstore.symbols.log_tokens import GLUE, NUMBER
from spstore.symbols.shapes import Symbols

_REMEMBERED, _LONGEST_REMEMBERED = 2**16, 100  # stretches between white space: speed against memory
_DRAWN_BELOW = 100  # a made-up number is small, since most real ones are

# A character's sort is w for a letter, d for a digit, g for GLUE, c for one of a script without spaces, m for a mark;
# or it is itself, for the marks that can stand inside a word or a number.
_INNER_MARKS = "'’-_@&.,:"
_UNSPACED = re.compile("[\u2e80-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]")
_TOKEN = re.compile(
    r"""(?P<number>d[wdg]*+(?:[.,:]d[wdg]*+)*+)
    |(?P<word>w[wdg]*+(?:['’_@&.-]w[wdg]*+)*+|g[wdg]*+)
    |(?P<mark>\.++|-++|.)""",
    re.VERBOSE,
)


class Text(Kind):
    name = "text"

    def cut(self, text: str) -> Cut:
        symbols: list[str] = []
        values: list[str] = []
        for stretch in text.split():
            if stretch.isascii() and stretch.isalpha():
                symbols.append(stretch)
                continue
            cut = _remembered(stretch) if len(stretch) <= _LONGEST_REMEMBERED else _cut_stretch(stretch)
            symbols += cut.sequence
            values += cut.values
        return Cut(tuple(symbols), tuple(values))

    def pieces(self, sequence: Symbols, values: Sequence[str] = ()) -> list[str]:
        numbers = iter(values)
        pieces = []
        space = " "
        for symbol in sequence:
            if symbol == NUMBER:
                pieces.append(space + next(numbers, NUMBER))
            elif GLUE in symbol and _is_mark(symbol):
                pieces.append(("" if symbol.startswith(GLUE) else space) + symbol.strip(GLUE))
                space = "" if symbol.endswith(GLUE) else " "
                continue
            else:
                pieces.append(space + symbol)
            space = " "
        return pieces

    def is_value(self, symbol: str) -> bool:
        return symbol == NUMBER

    def drawn(self, sequence: Symbols, random: Random) -> str:
        return self.join(sequence, [str(random.randrange(1, _DRAWN_BELOW)) for _ in range(sequence.count(NUMBER))])


def _cut_stretch(stretch: str) -> Cut:
    """Cut a run of characters that has no white space. In it, every word or number lies between marks."""
    symbols: list[str] = []
    values = []
    for found in _TOKEN.finditer("".join(map(_sort, stretch))):
        token = stretch[found.start() : found.end()]
        if found.lastgroup == "mark":
            symbols.append(GLUE + token if symbols else token)
            continue
        if symbols:
            symbols[-1] += GLUE
        if found.lastgroup == "number":
            values.append(token)
            token = NUMBER
        symbols.append(token)
    return Cut(tuple(symbols), tuple(values))


_remembered = lru_cache(_REMEMBERED)(_cut_stretch)


@cache
def _sort(character: str) -> str:
    if character in _INNER_MARKS:
        return character
    if character == GLUE:
        return "g"
    if character.isdecimal():
        return "d"
    if _UNSPACED.match(character):
        return "c"
    return "m" if unicodedata.category(character)[0] in "PS" else "w"


def _is_mark(symbol: str) -> bool:
    """A word may hold GLUE too, as a letter."""
    bare = symbol.strip(GLUE)
    return bool(bare) and _sort(bare[0]) not in "wd"
