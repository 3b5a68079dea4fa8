"""The starts and ends that all the words of a class share."""

from collections.abc import Iterator

from spstore.learning.old import ROOT
from spstore.learning.refine.moves import substitute
from spstore.learning.refine.sketch import Sketch


def affixes(sketch: Sketch) -> Iterator[tuple[int, int]]:
    """Each class of words with a common start or end, and the `at` that peels it off."""
    for cls in sketch.classes:
        members = sketch.members(cls)
        if cls != ROOT and len(members) > 1 and all(len(body) == 1 and body[0] < 0 for body in members):
            words = [sketch.symbols(word) for (word,) in members]
            for size in range(1, min(map(len, words))):
                if len({word[:size] for word in words}) == 1:
                    yield cls, size
                if len({word[-size:] for word in words}) == 1:
                    yield cls, -size


def peel(sketch: Sketch, cls: int, at: int) -> None:
    """Cut off the `at` symbols that start all the words of a class, or the `-at` that end them."""
    for (word,) in list(sketch.members(cls)):
        head, tail = sketch.word(sketch.symbols(word)[:at]), sketch.word(sketch.symbols(word)[at:])
        sketch.rewrite(cls, (word,), cls, (tail if at > 0 else head,))
    substitute(sketch, (cls,), (head, cls) if at > 0 else (cls, tail))
