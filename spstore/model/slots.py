"""Which classes of a grammar are open: their members are values, not different things to say."""

import re
from functools import cache

from spstore.model.grammar import Contents, Grammar
from spstore.model.symbols import pieces

LONGEST_VALUE = 3
"""Words. A longer member of a class is a message in its own right."""

# How far one member goes to show that its class is open; a class needs 1 in all. More joins templates sooner.
_VALUE = 2 / 3  # a value of a built-in class, among words
_NAME = 1 / 3  # a word in lower case, or one joined to a value
_RARE = 1 / 6  # anything else that was seen only once
_LABEL = 1 / 12  # a word with capitals or a participle, as states and levels are
# And how many times as far a word goes, by its place.
_ASSIGNED = 2  # after `=`, a colon or a quotation mark
_LEADING = 1 / 2  # with no word before it, where a message is usually named
_MOSTLY = 2 / 3  # the share of an open class's members that look like values

_DEPTH, _LONGEST_SKETCH = 6, 200  # enough to tell a value from a message, and an end to recursion

_ASSIGNING = ("=", "= ", ":", '"', "'")
_MARK = "\0"  # stands for a value in a sketch. No record holds it
_WORD = re.compile(r"[^\W\d_]\S*")


class Slots:
    """Classes are judged by sketches of their members: their text, with a mark for each value and open class."""

    def __init__(self, grammar: Grammar, kind: str) -> None:
        self._grammar = grammar
        self._kind = kind
        self._sketches = cache(self._sketch_members)
        self._evidence = cache(self._weigh)
        self._longest = cache(self._longest_sketch)
        self._spaced = cache(self._all_spaced)

    def masks(self, cls: int, contents: Contents, before: str) -> bool:
        """Whether this member, known or not, is a value in an open class, where it follows the text `before`."""
        return self._is_open(cls, _DEPTH, before, whole=True) and _value_like(self._sketch(contents, _DEPTH))

    def spaced(self, cls: int) -> bool:
        """Whether a space comes before every member, and so belongs to the template."""
        return self._spaced(cls, _DEPTH)

    def _all_spaced(self, cls: int, depth: int) -> bool:
        return all(sketch.startswith(" ") for sketch in self._sketches(cls, depth))

    def _is_open(self, cls: int, depth: int, before: str, whole: bool) -> bool:
        """`whole` tells that `before` is the text of a line, not just the start of a member."""
        if (before + " " * self._spaced(cls, depth)).endswith(_ASSIGNING):
            return self._evidence(cls, depth, _ASSIGNED) >= 1
        return self._evidence(cls, depth, _LEADING if whole and not _WORD.search(before) else 1) >= 1

    def _sketch(self, contents: Contents, depth: int) -> str:
        sketch = ""
        for item in contents[:_LONGEST_SKETCH]:
            if isinstance(item, str):
                sketch += pieces((item,), [_MARK], self._kind)[0]
            elif self._is_open(item, depth - 1, sketch, whole=False):
                sketch += " " * self._spaced(item, depth - 1) + _MARK
            else:
                sketch += self._longest(item, depth - 1)
        return sketch[:_LONGEST_SKETCH]

    def _sketch_members(self, cls: int, depth: int) -> dict[str, int]:
        """With their counts. A member that is just another class brings that class's members."""
        found: dict[str, int] = {}
        for contents, count in self._grammar.classes.get(cls, {}).items() if depth else ():
            if len(contents) == 1 and isinstance(contents[0], int):
                found |= self._sketches(contents[0], depth - 1)
            else:
                found[self._sketch(contents, depth)] = count
        return found

    def _longest_sketch(self, cls: int, depth: int) -> str:
        return max(sorted(self._sketches(cls, depth)), key=len, default=" ")

    def _weigh(self, cls: int, depth: int, place: float) -> float:
        sketches = self._sketches(cls, depth)
        values = [sketch for sketch in sketches if _value_like(sketch)]
        if len(sketches) < 2 or len(values) < _MOSTLY * len(sketches):
            return 0
        worded = {sketch: words for sketch in values if (words := _WORD.findall(sketch))}
        marked = any(_MARK in sketch for sketch in values if sketch not in worded)
        if marked and not worded:
            return 1
        evidence = _VALUE * marked
        for sketch, words in worded.items():
            rare = _RARE * (sketches[sketch] == 1)
            if len(words) > 1:
                evidence += rare
            elif _MARK in sketch or (words[0].islower() and not words[0].endswith(("ed", "ing"))):
                evidence += place * _NAME
            else:
                evidence += place * max(rare, _LABEL)
        return round(evidence, 6)


def _value_like(sketch: str) -> bool:
    """Words with a value of their own beside them are a part of the message."""
    words = len(_WORD.findall(sketch))
    return not words or len(sketch.split()) == 1 or (words <= LONGEST_VALUE and _MARK not in sketch)
