"""Classes and patterns as a person reads them: a class goes by a label made from its members."""

import heapq
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from itertools import chain, cycle

from spstore.grammar.grammar import Contents, Grammar, Symbols
from spstore.grammar.succession import succession_of
from spstore.grammar.unfolding import written_out
from spstore.symbols.kind import Kind

ROOT_LABEL, MORE = "record", "…"

MEMBERS, CHARACTERS = 3, 26
"""The most members in a label, and the room for them. More tells classes apart better, and lengthens every pattern."""

_STRAY = 0.02  # of the commonest member's uses: a rarer one is likely a slip. More leaves labels fewer members
_DEPTH = 6  # how far down the slots of a member are filled


def labels(grammar: Grammar, kind: Kind, given: Mapping[int, str], only: Iterable[int] | None = None) -> dict[int, str]:
    """A different label for each class: the one given, or its commonest members, as in `denver|boston|…`.

    A last `?` says that the class may be empty. Where two labels would be the same, the class that is used less has its
    number added. With `only`, just those classes are labelled, and compared.
    """

    @cache
    def gists(cls: int, depth: int) -> list[str]:
        common = telling(grammar, cls) if depth else []
        return list(dict.fromkeys(gist(contents, depth) for contents in common))

    def gist(contents: Contents, depth: int) -> str:
        """Each slot has its commonest filler, or the next commonest if that has been used."""
        fillers = cache(lambda cls: cycle(gists(cls, depth - 1) or [MORE]))
        return _clipped(text_of(written_out(grammar, contents), kind, lambda cls: next(fillers(cls))))

    succession = succession_of(grammar)
    glue = succession.glue if succession else set()
    wanted = grammar.classes.keys() if only is None else grammar.classes.keys() & only
    found = {cls: name for cls, name in given.items() if cls in wanted}
    taken = set(given.values())
    for cls in sorted(wanted, key=lambda cls: (cls != grammar.root, -grammar.total(cls), cls)):
        if cls in found:
            continue
        if cls == grammar.root:
            label = ROOT_LABEL
        elif cls in glue:
            label = f"link %{cls}"
        else:
            label = _listed(gists(cls, _DEPTH), grammar.classes[cls])
        found[cls] = f"{label} %{cls}" if label in taken else label
        taken.add(found[cls])
    return found


def telling(grammar: Grammar, cls: int) -> list[Contents]:
    """The only members of a class that any label takes words from."""
    members = grammar.classes.get(cls, {})
    common = heapq.nlargest(MEMBERS, (each for each in members if each and cls not in each), key=members.__getitem__)
    return [each for each in common if members[each] >= _STRAY * members[common[0]]]


def text_of(items: Iterable[Symbols | int], kind: Kind, shown: Callable[[int], str]) -> str:
    """Words and classes, with spaces between the words also where the records have none."""
    words = [(shown(item),) if isinstance(item, int) else item for item in items]
    if not kind.spaced:
        return " ".join(map("".join, words))
    return kind.join(tuple(chain.from_iterable(words)))


def _listed(gists: list[str], members: Mapping[Contents, int]) -> str:
    shown = gists[:1]
    while len(shown) < len(gists) and len("|".join(gists[: len(shown) + 1])) <= CHARACTERS:
        shown = gists[: len(shown) + 1]
    optional = () in members
    filled = len(members) - 1 if optional else len(members)
    if filled > len(shown) and not "".join(shown).endswith(MORE):
        shown = [*shown, MORE]
    return "|".join(shown) + ("?" if optional else "")


def _clipped(text: str) -> str:
    """After a whole word, if one fits."""
    if len(text) <= CHARACTERS:
        return text
    return (text[:CHARACTERS].rpartition(" ")[0] or text[: CHARACTERS - 1]).removesuffix(MORE) + MORE
