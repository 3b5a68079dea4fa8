"""Changes to where words begin and end."""

from collections import Counter
from collections.abc import Iterator

from spstore.learning.old import ROOT
from spstore.learning.refine.draft import Draft
from spstore.learning.refine.moves import substitute


def cut(draft: Draft, word: int, at: int) -> None:
    """Make two words of one."""
    symbols = draft.symbols(word)
    substitute(draft, (word,), (draft.word(symbols[:at]), draft.word(symbols[at:])))


def peel(draft: Draft, cls: int, at: int) -> None:
    """Cut off the `at` symbols that start all the words of a class, or the `-at` that end them."""
    if at not in _affixes(draft, cls):
        return
    for (word,) in list(draft.members(cls)):
        head, tail = draft.word(draft.symbols(word)[:at]), draft.word(draft.symbols(word)[at:])
        draft.rewrite(cls, (word,), cls, (tail if at > 0 else head,))
    substitute(draft, (cls,), (head, cls) if at > 0 else (cls, tail))


def affixes(draft: Draft) -> Iterator[tuple[int, int]]:
    """Each class of words with a common start or end, and the `at` that peels it off."""
    return ((cls, at) for cls in draft.classes for at in _affixes(draft, cls))


def _affixes(draft: Draft, cls: int) -> Iterator[int]:
    members = draft.members(cls)
    if cls != ROOT and len(members) > 1 and all(len(body) == 1 and body[0] < 0 for body in members):
        words = [draft.symbols(word) for (word,) in members]
        for size in range(1, min(map(len, words))):
            if len({word[:size] for word in words}) == 1:
                yield size
            if len({word[-size:] for word in words}) == 1:
                yield -size


def unglue(draft: Draft, cls: int) -> None:
    """Cut the words of a class where their starts and ends combine most freely: each may be two words run together."""
    for word, at in _seams(draft, cls).items():
        cut(draft, word, at)


def glued(draft: Draft) -> Iterator[int]:
    """The classes that look like the product of two others."""
    return (cls for cls in draft.classes if draft.spelled and 2 * len(_seams(draft, cls)) > len(draft.members(cls)))


def _seams(draft: Draft, cls: int) -> dict[int, int]:
    words = {body[0]: draft.symbols(body[0]) for body in draft.members(cls) if len(body) == 1 and body[0] < 0}
    heads = Counter(word[:at] for word in words.values() for at in range(1, len(word)))
    tails = Counter(word[at:] for word in words.values() for at in range(1, len(word)))
    seams = {}
    for word, symbols in words.items():
        freedom = {at: (heads[symbols[:at]] - 1) * (tails[symbols[at:]] - 1) for at in range(1, len(symbols))}
        if any(freedom.values()):
            seams[word] = max(freedom, key=freedom.__getitem__)
    return seams


def cuts(draft: Draft) -> Iterator[tuple[int, int]]:
    """Each word that is two other words in a row, and where."""
    words = {draft.symbols(item): item for item, uses in draft.uses.items() if item < 0 and uses}
    for symbols, word in words.items():
        draft.budget.left -= len(symbols)
        yield from ((word, at) for at in range(1, len(symbols)) if symbols[:at] in words and symbols[at:] in words)
