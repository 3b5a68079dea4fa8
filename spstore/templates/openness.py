"""Whether the things that fill one place in a line are values, or different things to say.

They are judged by their sketches: their text, with a mark for each value and open class.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from spstore.grammar.grammar import Symbols
from spstore.symbols.kind import Kind

LONGEST_VALUE = 3
"""Words. A longer filler is a message in its own right."""

MARK = "\0"
"""No record holds it."""

# How far one filler goes to show that its place is open; a place needs 1 in all. More joins templates sooner.
_VALUE = 3 / 4  # a value of a built-in class, among words that are spaced as it is
_NAME = 1 / 4  # a word in lower case, or one joined to a value: three may be states, as in hit, miss and eviction
_RARE = 1 / 6  # a word like a proper name, or anything else that was seen only once
_LABEL = 1 / 12  # a word with other capitals or a participle, as states and levels are
# And how many times as far a word goes, by what is before it.
_ASSIGNED = 2  # `=`, a colon or a quotation mark
_LEADING = 1 / 2  # nothing: that is where a message is usually named

_MOSTLY = 2 / 3  # the share of an open place's fillers that look like values

_PARTICIPLE = ("ed", "ing")
_WORD = re.compile(r"[^\W\d_]\S*")


class Fillers(NamedTuple):
    """`spaced` tells that a space comes before each of them, and so belongs to the template."""

    spaced: bool
    fixed_evidence: float = 0
    word_evidence: float = 0

    @classmethod
    def weighed(cls, sketches: Mapping[str, int]) -> "Fillers":
        """From each sketch's count."""
        spaced = all(sketch.startswith(" ") for sketch in sketches)
        values = [sketch for sketch in sketches if is_value_like(sketch)]
        if len(sketches) < 2 or len(values) < _MOSTLY * len(sketches):
            return cls(spaced)
        worded = {sketch: words for sketch in values if (words := _WORD.findall(sketch))}
        marked = any(MARK in sketch for sketch in values if sketch not in worded)
        alike = len({sketch.startswith(" ") for sketch in values if sketch}) == 1
        fixed, by_place = marked * (_VALUE * alike if worded else 1), 0.0
        for sketch, words in worded.items():
            rare = _RARE * (sketches[sketch] == 1)
            if len(words) > 1:
                fixed += rare
            elif MARK in sketch or (words[0].islower() and not words[0].endswith(_PARTICIPLE)):
                by_place += _NAME
            elif words[0].istitle() and not words[0].endswith(_PARTICIPLE):
                by_place += _RARE
            else:
                by_place += max(rare, _LABEL)
        return cls(spaced, fixed, by_place)

    def are_open(self, before: str) -> bool:
        """After this text, of which only the end matters."""
        if (before + " " * self.spaced).endswith(("=", "= ", ":", '"', "'")):
            place: float = _ASSIGNED
        else:
            place = 1 if before else _LEADING
        return round(self.fixed_evidence + place * self.word_evidence, 6) >= 1

    def are_open_at(self, sequence: Symbols, at: int, kind: Kind) -> bool:
        return self.are_open(sketch_of(sequence[max(at - 2, 0) : at], kind))


def sketch_of(symbols: Symbols, kind: Kind) -> str:
    return "".join(kind.pieces(symbols, [MARK] * len(symbols)))


def is_value_like(sketch: str) -> bool:
    """Words with a value of their own beside them are a part of the message."""
    words = len(_WORD.findall(sketch))
    return not words or len(sketch.split()) == 1 or (words <= LONGEST_VALUE and MARK not in sketch)
