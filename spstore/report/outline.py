"""A grammar cut down to what a person can read: its most used classes, each with its commonest members."""

import heapq
import math
from collections import defaultdict
from itertools import islice
from typing import NamedTuple

from spstore.model.grammar import Contents, Grammar, Symbols
from spstore.model.symbols import join
from spstore.results import ClassMember, RankedGrammar

EXAMPLE_SYMBOLS = 200  # nested classes can double an example at each level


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


def outline(ranked: RankedGrammar, kind: str, classes: int | None) -> list[ShownClass]:
    """At most that many classes, in the grammar's order. A member that refers to classes comes with an example."""
    grammar = ranked.grammar
    listed = dict(zip(grammar.classes, ranked.classes, strict=True))
    uses = {name: found.frequency for name, found in listed.items()}
    likeliest = _likeliest(grammar, uses)

    def member(contents: Contents, found: ClassMember) -> ShownMember:
        refers = any(isinstance(item, int) for item in contents)
        example = join(_filled(contents, likeliest), (), kind) if refers else ""
        return ShownMember(found.text, found.frequency, found.pattern_id, example)

    # A class of one member is only a word or a phrase, and the examples show those.
    kept = sorted(uses, key=lambda name: (name != grammar.root, listed[name].size == 1, -uses[name]))[:classes]
    return [
        ShownClass(name, uses[name], listed[name].size, list(map(member, grammar.classes[name], listed[name].members)))
        for name in sorted(kept)
    ]


def _filled(contents: Contents, texts: dict[int, Symbols]) -> Symbols:
    parts = (texts.get(item, ()) if isinstance(item, int) else (item,) for item in contents)
    return tuple(islice((symbol for part in parts for symbol in part), EXAMPLE_SYMBOLS))


def _likeliest(grammar: Grammar, uses: dict[int, int]) -> dict[int, Symbols]:
    """The likeliest text of each class. Classes are settled cheapest first, so recursion needs no care."""
    members = list(grammar.members())
    waiting = [{item for item in contents if isinstance(item, int)} for (_, contents), _ in members]
    users = defaultdict(list)
    for at, names in enumerate(waiting):
        for name in names:
            users[name].append(at)
    bits: dict[int, float] = {}
    texts: dict[int, Symbols] = {}

    def priced(at: int) -> tuple[float, int]:
        (name, contents), count = members[at]
        below = sum(bits[item] for item in contents if isinstance(item, int))
        return below + math.log2((uses[name] + 1) / (count + 1)), at

    ready = sorted(priced(at) for at, names in enumerate(waiting) if not names)
    while ready:
        cost, at = heapq.heappop(ready)
        name, contents = members[at][0]
        if name not in bits:
            bits[name], texts[name] = cost, _filled(contents, texts)
            for user in users[name]:
                waiting[user].remove(name)
                if not waiting[user]:
                    heapq.heappush(ready, priced(user))
    return texts
