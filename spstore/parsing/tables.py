"""A grammar as the chart's kernels read it: numbered, and in a trie that can take more members."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain, repeat
from math import inf, log2
from operator import itemgetter
from typing import cast

import numpy as np

from spstore.grammar.grammar import Contents, Grammar, Member, is_data
from spstore.grammar.tally import shares
from spstore.parsing.chart_kernels import Array, Room, empty_trie, insert_members

INLINED_LEVELS, LONGEST_INLINED = 16, 256
"""How deep and how long a one-member class is written into its callers: a larger trie, for fewer calls."""

SPARE_SHARE, SPARE = 0.25, Room(classes=500, members=5_000, script=20_000)
"""The room that growing tables keep: this share of their size, and so much more. It is memory against rebuilding."""

MOST_LISTED = 2_000
"""Growing tables hold only the latest of the sequences that the root lists for one record. The speller studies them."""

LENT_USES, MOST_LENT = 1.5, 0.7
"""What a member lends to a wider class that also holds it, and the greatest share of its uses that this may be."""

_CLASS, _CONTENTS = itemgetter(0), itemgetter(1)


class Tables:
    """`classes`, `alphabet` and `members` are numbered as in `trie`. The root is class 0."""

    def __init__(self, grammar: Grammar, growing: bool) -> None:
        self._grammar = grammar
        inlined = _inlined(grammar)
        priced = {cls: chances(grammar, cls) for cls in (grammar.root, *grammar.classes) if cls not in inlined}
        if growing:
            for contents in _listed_once(grammar)[:-MOST_LISTED]:
                del priced[grammar.root][0][contents]
        patterns = [*inlined.values(), *chain.from_iterable(each for each, _ in priced.values())]
        mentioned = Counter(chain.from_iterable(patterns))
        undefined = [item for item in mentioned if isinstance(item, int) and item not in grammar.classes]
        priced.update((cls, ({}, 1.0)) for cls in undefined if cls not in priced)

        self.classes: list[int] = []
        self.alphabet: dict[str, int] = {}
        self.members = list(map(Member, inlined, inlined.values()))
        self._homes: dict[int, int] = {}
        self._scripts: dict[str | int, Sequence[int]] = {}
        self._name(priced, mentioned)
        most_classes = _with_spare(len(priced), SPARE.classes) if growing else len(priced)
        for number, (cls, contents) in enumerate(inlined.items(), most_classes):
            self._scripts[cls] = [~number, *chain.from_iterable(map(self._scripts.__getitem__, contents))]
        size = mentioned.total() + sum((len(self._scripts[cls]) - 1) * mentioned[cls] for cls in inlined)
        room = Room(most_classes, len(patterns), size)
        if growing:
            room = Room(most_classes, _with_spare(room.members, SPARE.members), _with_spare(size, SPARE.script))
        self.trie = empty_trie(room)
        self._nodes = 0
        self.trie.unseen[: len(priced)] = [_bits(rest) for _, rest in priced.values()]
        members = chain.from_iterable(map(Member, repeat(cls), each) for cls, (each, _) in priced.items())
        self._insert(list(members), chain.from_iterable(each.values() for each, _ in priced.values()))

    def extend(self, members: Mapping[Member, float]) -> bool:
        """Take in members that the grammar has gained, or give them new probabilities: 0 for one that it has lost.

        False if they do not fit. Tables that have refused are of no more use.
        """
        members = {member: chance for member, chance in members.items() if chance or self._may_have(member)}
        mentioned = dict.fromkeys(item for cls, contents in members for item in (cls, *contents))
        classes = [item for item in mentioned if isinstance(item, int) and item not in self._scripts]
        if len(self.classes) + len(classes) > len(self.trie.unseen):
            return False
        for home, cls in enumerate(classes, len(self.classes)):
            self.trie.unseen[home] = _bits(chances(self._grammar, cls)[1])
        self._name(classes, mentioned)
        chosen = {member: chance for member, chance in members.items() if member.cls in self._homes}
        for cls, contents in members.keys() - chosen.keys():
            if self._grammar.classes[cls].keys() != {contents}:  # an inlined class now offers a choice
                return False
        return self._insert(list(chosen), chosen.values())

    def _may_have(self, member: Member) -> bool:
        return member.cls in self._homes and all(map(self._scripts.__contains__, member.contents))

    def _name(self, classes: Iterable[int], items: Iterable[str | int]) -> None:
        """Number these classes, and those of the items that are new data."""
        for cls in classes:
            self._homes[cls] = len(self.classes)
            self._scripts[cls] = (~len(self.classes),)
            self.classes.append(cls)
        symbols = [item for item in items if isinstance(item, str) and item not in self.alphabet]
        numbers = list(range(len(self.alphabet), len(self.alphabet) + len(symbols)))
        self.alphabet.update(zip(symbols, numbers, strict=True))
        self._scripts.update(zip(symbols, zip(numbers), strict=True))

    def _insert(self, members: list[Member], probabilities: Iterable[float]) -> bool:
        trie, first = self.trie, len(self.members)
        patterns = list(map(_CONTENTS, members))
        pieces = list(map(self._scripts.__getitem__, chain.from_iterable(patterns)))
        bounds = trie.bounds[first] + _offsets(pieces)[_offsets(patterns)]
        if first + len(bounds) > len(trie.bounds) or bounds[-1] > len(trie.script):
            return False
        trie.bounds[first : first + len(bounds)] = bounds
        trie.script[bounds[0] : bounds[-1]] = np.fromiter(chain.from_iterable(pieces), np.int64)
        homes = np.fromiter(map(self._homes.__getitem__, map(_CLASS, members)), np.int64, len(members))
        with np.errstate(divide="ignore"):
            bits = -np.log2(np.fromiter(probabilities, float))
        self._nodes = insert_members(trie, self._nodes, first, homes, bits)
        self.members += members
        return True


def chances(grammar: Grammar, cls: int) -> tuple[dict[Contents, float], float]:
    """The probability of each of a class's members, and that it spells out an unseen one.

    Only the root and the classes that hold a word among other members spell: in the rest it would be all cost.
    Where one member is a wider class, those that it holds too lend it some of their chances: they were singled out
    for being common so far, and will be less so.
    """
    counts = grammar.classes.get(cls, {})
    if cls == grammar.root or not counts or (len(counts) > 1 and any(_is_word(grammar, each) for each in counts)):
        each, unseen = shares(counts)
    else:
        total = sum(counts.values())
        each, unseen = {contents: count / total for contents, count in counts.items()}, 0.0
    if wider := _wider_class(grammar, counts):
        for contents in filter(grammar.classes[wider[0]].__contains__, counts):
            lent = each[contents] * min(LENT_USES / counts[contents], MOST_LENT)
            each[contents] -= lent
            each[wider] += lent
    return each, unseen


def _wider_class(grammar: Grammar, members: Collection[Contents]) -> tuple[int] | None:
    """Of the members that just name another class, the one with the largest, if that is larger than this."""
    named = [item for contents in members if len(contents) == 1 and (item := contents[0]) in grammar.classes]
    wider = max(cast(list[int], named), key=lambda cls: len(grammar.classes[cls]), default=None)
    return None if wider is None or len(grammar.classes[wider]) <= len(members) else (wider,)


def _is_word(grammar: Grammar, contents: Contents) -> bool:
    """Whether a pattern is all data, or just the name of one that is."""
    if len(contents) == 1 and isinstance(contents[0], int) and len(named := grammar.classes.get(contents[0], {})) == 1:
        (contents,) = named
    return bool(contents) and is_data(contents)


def _listed_once(grammar: Grammar) -> list[Contents]:
    root = grammar.classes.get(grammar.root, {})
    return [contents for contents, count in root.items() if count == 1 and is_data(contents)]


def _inlined(grammar: Grammar) -> dict[int, Contents]:
    """The one-member classes that are written into their callers, each after those that it holds.

    One that starts with a choice stays a class if it has several callers, so that they share its work.
    """
    waiting = {
        cls: next(iter(members))
        for cls, members in grammar.classes.items()
        if len(members) == 1 and cls != grammar.root
    }
    if not waiting:
        return {}
    callers = Counter(filter(waiting.__contains__, chain.from_iterable(chain.from_iterable(grammar.classes.values()))))
    inlined: dict[int, Contents] = {}
    lengths: dict[str | int, int] = {}
    for _ in range(INLINED_LEVELS):
        for cls, contents in list(waiting.items()):
            if waiting.keys().isdisjoint(contents):
                length = 1 + sum(map(lengths.get, waiting.pop(cls), repeat(1)))
                chooses = contents and isinstance(contents[0], int) and contents[0] not in inlined
                if length <= LONGEST_INLINED and not (chooses and callers[cls] > 1):
                    inlined[cls], lengths[cls] = contents, length
    return inlined


def _with_spare(size: int, spare: int) -> int:
    return size + int(SPARE_SHARE * size) + spare


def _bits(probability: float) -> float:
    return -log2(probability) if probability else inf


def _offsets(parts: Collection[Collection[object]]) -> Array:
    """Where each part starts when they are joined, and where the last ends."""
    return np.cumsum(np.fromiter(chain([0], map(len, parts)), np.int64, len(parts) + 1))
