"""A grammar cut down to what a person can read: its most telling classes, each with its commonest members."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterable
from itertools import chain, islice
from typing import NamedTuple

from spstore.grammar.grammar import Grammar, Symbols
from spstore.grammar.unfolding import written_out
from spstore.queries.showing import text_of
from spstore.results import RankedGrammar
from spstore.symbols.kind import Kind

EXAMPLE_WORDS = 100  # nested classes can double an example at each level
FRAMES = (
    8  # a root with so few members says what a record is made of; one with more may be the glue of an open sequence
)


class ShownMember(NamedTuple):
    text: str
    frequency: int
    pattern_id: int
    example: str


class ShownClass(NamedTuple):
    name: int
    uses: int
    size: int
    members: list[ShownMember]
    refers: list[int]


def outline(ranked: RankedGrammar, kind: Kind, classes: int | None) -> list[ShownClass]:
    """The root and the classes that offer a choice, from the top down; or if there are too many, the most telling.

    A member that refers to classes comes with an example.
    """
    grammar = ranked.grammar
    listed = dict(zip(grammar.classes, ranked.classes, strict=True))
    likeliest = _likeliest(grammar, {name: found.frequency for name, found in listed.items()})
    written = {
        name: [(list(written_out(grammar, contents)), count) for contents, count in members.items()]
        for name, members in grammar.classes.items()
        if len(members) > 1 or name == grammar.root
    }

    def shown(name: int) -> ShownClass:
        found, members = listed[name], []
        for (items, _), one in zip(written[name], found.members, strict=False):
            example = text_of(_filled(items, likeliest), kind) if _references(items) else ""
            members.append(ShownMember(one.text, one.frequency, one.pattern_id, example))
        refers = {item for items, _ in written[name] for item in _references(items)}
        return ShownClass(name, found.frequency, found.size, members, sorted(refers))

    names = list(written)
    if classes is not None and len(names) > classes:
        forms = written[grammar.root]
        framed = len(forms) <= FRAMES and not any(grammar.root in items for items, _ in forms)
        names.sort(key=lambda name: (not (framed and name == grammar.root), -_told(written[name])))
    return list(map(shown, names[:classes]))


def _references(items: Iterable[object]) -> list[int]:
    return [item for item in items if isinstance(item, int)]


def _told(members: list[tuple[list[Symbols | int], int]]) -> float:
    """The bits that a class spends on choosing words. Glue, which chooses among other classes, spends none."""
    uses = sum(count for _, count in members)
    return sum(
        count * math.log2(uses / count) * (1 - len(_references(items)) / len(items))
        for items, count in members
        if items and count
    )


def _filled(items: Iterable[Symbols | int], texts: dict[int, list[Symbols]]) -> list[Symbols]:
    parts = (texts.get(item, []) if isinstance(item, int) else [item] for item in items)
    return list(islice(chain.from_iterable(parts), EXAMPLE_WORDS))


def _likeliest(grammar: Grammar, uses: dict[int, int]) -> dict[int, list[Symbols]]:
    """The likeliest text of each class. Classes are settled cheapest first, so recursion needs no care."""
    members = list(grammar.members())
    waiting = [set(_references(contents)) for (_, contents), _ in members]
    users = defaultdict(list)
    for at, names in enumerate(waiting):
        for name in names:
            users[name].append(at)
    bits: dict[int, float] = {}
    texts: dict[int, list[Symbols]] = {}

    def priced(at: int) -> tuple[float, int]:
        (name, contents), count = members[at]
        below = sum(bits[item] for item in _references(contents))
        return below + math.log2((uses[name] + 1) / (count + 1)), at

    ready = sorted(priced(at) for at, names in enumerate(waiting) if not names)
    while ready:
        cost, at = heapq.heappop(ready)
        name, contents = members[at][0]
        if name not in bits:
            bits[name], texts[name] = cost, _filled(written_out(grammar, contents), texts)
            for user in users[name]:
                waiting[user].remove(name)
                if not waiting[user]:
                    heapq.heappush(ready, priced(user))
    return texts
