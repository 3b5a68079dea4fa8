"""Class numbers that last from one generation to the next (SP71 6).

A class plays a part: it has these members, and stands in these places. It takes the number of the class of Old whose
part is most like its own. Members and places mention other classes, so each that is recognised helps with the rest.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from heapq import nsmallest
from itertools import count
from math import sqrt
from typing import NamedTuple

from spstore.grammar.grammar import Contents, Grammar, is_data
from spstore.learning.old import ROOT, Old

COMPARED = 300
"""The commonest members of a class, and its commonest places, stand for all. More tells near twins apart, slowly."""

PLACES, UNSURE = 0.6, 0.6
"""What places count for, beside members; and a pattern with a class that is not yet recognised, beside one without."""

LIKENESSES = (1.2, 0.9, 0.7, 0.55, 0.4, 0.3)
"""Classes so alike are paired before any that are less so. The last is the least likeness that keeps a number."""

ROUNDS, CROWD = 40, 50
"""The most rounds of pairing; and the most classes that may share a member or a place that brings two together."""

_UNKNOWN, _ITSELF = -1, -2

Classes = Mapping[int, Mapping[Contents, int]]
Part = dict[Hashable, float]
"""A class's members and places, weighted so that the likeness of two parts is the sum of their products."""


class _Place(NamedTuple):
    """The item `at` of a member of the class `home`."""

    home: int
    contents: Contents
    at: int
    times: int


class _Likeness(NamedTuple):
    likeness: float
    cls: int
    name: int


def named(grammars: Sequence[Grammar], old: Old) -> tuple[list[Grammar], int]:
    """The grammars with each class numbered as the one in Old that is most like it, and the next unused number."""
    known: dict[int, Mapping[Contents, int]] = {}
    for grammar in reversed(old.grammars):
        known.update(grammar.classes)
    for cls, members in Grammar.even(ROOT, old.kept).classes.items():
        known[cls] = {**members, **known.get(cls, {})}
    unused = count(old.next_class)
    result: list[Grammar] = []
    for grammar in grammars:
        ordered = grammar.ordered()
        names = recognised(ordered, known)
        result.append(ordered.renamed({cls: names[cls] if cls in names else next(unused) for cls in ordered.classes}))
        # The others are compared with the best, so they are named after it.
        known = {**known, **result[-1].classes, **result[0].classes}
    return result, next(unused)


def recognised(grammar: Grammar, known: Classes) -> dict[int, int]:
    """The known class that each of the grammar's classes plays the part of, where there is one. No two share one."""
    new, old = _Parts(grammar.classes), _Parts(known)
    names = {grammar.root: ROOT}
    for _ in range(ROUNDS):
        taken = {name: name for name in names.values()}
        pairs = list(_likenesses(new.of_unnamed(names), old.of_unnamed(taken)))
        # Among equals, a class that has the number already keeps it.
        pairs.sort(key=lambda pair: (-round(pair.likeness, 9), pair.cls != pair.name, pair.cls, pair.name))
        least = next((level for level in LIKENESSES if pairs and pairs[0].likeness >= level), None)
        if least is None:
            break
        for likeness, cls, name in pairs:
            if likeness >= least and cls not in names and name not in taken:
                names[cls] = taken[name] = name
    return names


def _likenesses(new: Mapping[int, Part], old: Mapping[int, Part]) -> Iterator[_Likeness]:
    having: defaultdict[Hashable, list[int]] = defaultdict(list)
    for name, part in old.items():
        for feature in part:
            having[feature].append(name)
    for cls, part in new.items():
        sharing = [having[feature] for feature in part if feature in having]
        rivals = {name for names in sharing if len(names) <= CROWD for name in names}
        for name in rivals | ({cls} & old.keys()):
            other = old[name]
            yield _Likeness(sum(part[feature] * other[feature] for feature in part.keys() & other.keys()), cls, name)


class _Parts:
    """The parts that a grammar's classes play, as far as the classes around them have names."""

    def __init__(self, classes: Classes) -> None:
        self._members = {cls: _commonest(members) for cls, members in classes.items()}
        self._places: defaultdict[int, list[_Place]] = defaultdict(list)
        for home, members in classes.items():
            for contents, times in members.items():
                for at, item in () if is_data(contents) else enumerate(contents):
                    if isinstance(item, int):
                        self._places[item].append(_Place(home, contents, at, times))
        for places in self._places.values():
            places.sort(key=lambda place: -place.times)
            del places[COMPARED:]

    def of_unnamed(self, names: Mapping[int, int]) -> dict[int, Part]:
        return {cls: self._part(cls, names) for cls in self._members if cls not in names}

    def _part(self, cls: int, names: Mapping[int, int]) -> Part:
        def name(other: int) -> int:
            return _ITSELF if other == cls else names.get(other, _UNKNOWN)

        def seen(items: Contents) -> Contents:
            return tuple(item if isinstance(item, str) else name(item) for item in items)

        members = ((seen(contents), times) for contents, times in self._members[cls])
        places = (((str(at), *seen((home, *contents))), times) for home, contents, at, times in self._places[cls])
        return {**_weighted("member", members, 1.0), **_weighted("place", places, PLACES)}


def _commonest(members: Mapping[Contents, int]) -> list[tuple[Contents, int]]:
    if len(members) <= COMPARED:
        return list(members.items())
    return nsmallest(COMPARED, members.items(), key=lambda member: (-member[1], str(member[0])))


def _weighted(sort: str, uses: Iterable[tuple[Contents, int]], weight: float) -> Part:
    """The roots of the shares, so that two equal sets of uses have the likeness `weight` (Bhattacharyya)."""
    counts: Counter[Contents] = Counter()
    for items, times in uses:
        counts[items] += times
    total = counts.total()
    return {
        (sort, items): sqrt(weight * (UNSURE if _UNKNOWN in items else 1.0) * times / total)
        for items, times in counts.items()
    }
