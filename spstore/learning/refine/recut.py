"""Changes to where words begin and end."""

from collections import Counter
from collections.abc import Iterator

from spstore.learning.old import ROOT
from spstore.learning.refine.moves import substitute
from spstore.learning.refine.sketch import Sketch


def cut(sketch: Sketch, word: int, at: int) -> None:
    """Make two words of one."""
    symbols = sketch.symbols(word)
    substitute(sketch, (word,), (sketch.word(symbols[:at]), sketch.word(symbols[at:])))


def peel(sketch: Sketch, cls: int, at: int) -> None:
    """Cut off the `at` symbols that start all the words of a class, or the `-at` that end them."""
    if at not in _affixes(sketch, cls):
        return
    for (word,) in list(sketch.members(cls)):
        head, tail = sketch.word(sketch.symbols(word)[:at]), sketch.word(sketch.symbols(word)[at:])
        sketch.rewrite(cls, (word,), cls, (tail if at > 0 else head,))
    substitute(sketch, (cls,), (head, cls) if at > 0 else (cls, tail))


def affixes(sketch: Sketch) -> Iterator[tuple[int, int]]:
    """Each class of words with a common start or end, and the `at` that peels it off."""
    return ((cls, at) for cls in sketch.classes for at in _affixes(sketch, cls))


def _affixes(sketch: Sketch, cls: int) -> Iterator[int]:
    members = sketch.members(cls)
    if cls != ROOT and len(members) > 1 and all(len(body) == 1 and body[0] < 0 for body in members):
        words = [sketch.symbols(word) for (word,) in members]
        for size in range(1, min(map(len, words))):
            if len({word[:size] for word in words}) == 1:
                yield size
            if len({word[-size:] for word in words}) == 1:
                yield -size


def unglue(sketch: Sketch, cls: int) -> None:
    """Cut the words of a class where their starts and ends combine most freely: each may be two words run together."""
    for word, at in _seams(sketch, cls).items():
        cut(sketch, word, at)


def glued(sketch: Sketch) -> Iterator[int]:
    """The classes that look like the product of two others."""
    return (cls for cls in sketch.classes if sketch.spelled and 2 * len(_seams(sketch, cls)) > len(sketch.members(cls)))


def _seams(sketch: Sketch, cls: int) -> dict[int, int]:
    words = {body[0]: sketch.symbols(body[0]) for body in sketch.members(cls) if len(body) == 1 and body[0] < 0}
    heads = Counter(word[:at] for word in words.values() for at in range(1, len(word)))
    tails = Counter(word[at:] for word in words.values() for at in range(1, len(word)))
    seams = {}
    for word, symbols in words.items():
        freedom = {at: (heads[symbols[:at]] - 1) * (tails[symbols[at:]] - 1) for at in range(1, len(symbols))}
        if any(freedom.values()):
            seams[word] = max(freedom, key=freedom.__getitem__)
    return seams


def cuts(sketch: Sketch) -> Iterator[tuple[int, int]]:
    """Each word that is two other words in a row, and where."""
    words = {sketch.symbols(item): item for item, uses in sketch.uses.items() if item < 0 and uses}
    for symbols, word in words.items():
        sketch.budget.left -= len(symbols)
        yield from ((word, at) for at in range(1, len(symbols)) if symbols[:at] in words and symbols[at:] in words)
