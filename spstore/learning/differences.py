"""What one generation changed: the classes and patterns that were added, merged, split and purged."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import chain
from math import log2
from typing import Literal, NamedTuple

from spstore.grammar.grammar import Contents, Grammar, Member, references
from spstore.learning.running import RunningScore

Change = Literal["added", "merged", "split", "purged"]


class Difference(NamedTuple):
    """A change to a class, or with `contents` to one of its patterns. `bits` is what it saved.

    `other` is the class that this one was merged into, or split from.
    """

    change: Change
    cls: int
    other: int | None
    contents: Contents | None
    uses: int
    bits: float


def differences(before: Grammar, after: Grammar, absorbed: Container[Member] = ()) -> list[Difference]:
    """Between two grammars of the same records, numbered alike; those that saved most first.

    The `absorbed` members of `before` came after the last generation, so they are this one's.

    A merge saved what it takes off the earlier T, and a split what merging again would add to the later. An added
    pattern saved the writing out of its contents at each use, less the choosing of it. A purged one saved its place
    in G. Each is judged alone, so they do not add up to the fall in T.
    """
    published = ((member, uses) for member, uses in before.members() if member not in absorbed)
    earlier = Grammar.counted(before.root, published)
    merged, split = _moved(earlier, after), _moved(after, earlier)
    was, now = _Prices(before), _Prices(after)
    found = [
        *(Difference("merged", cls, into, None, was.uses[cls], was.merging(cls, into)) for cls, into in merged.items()),
        *(Difference("split", cls, of, None, now.uses[cls], -now.merging(cls, of)) for cls, of in split.items()),
    ]
    names = merged | split
    added = [(member, uses, now.using(member)) for member, uses in _lacking(after, earlier, names)]
    purged = [(member, uses, was.writing(member.contents)) for member, uses in _lacking(earlier, after, names)]
    found += _listed("added", added, after.classes.keys() - earlier.classes.keys() - split.keys())
    found += _listed("purged", purged, earlier.classes.keys() - after.classes.keys() - merged.keys())
    return sorted(found, key=lambda each: -each.bits)


def _moved(one: Grammar, other: Grammar) -> dict[int, int]:
    """Each class that only one grammar has, if the other keeps most of its uses in a class that both have."""
    own = [cls for cls in one.classes if cls not in other.classes]
    homes = other.homes() if own else {}
    moved = {}
    for cls in own:
        votes: Counter[int] = Counter()
        for contents, uses in one.classes[cls].items():
            votes.update({home: uses for home in homes.get(contents, ()) if home in one.classes})
        if votes and 2 * max(votes.values()) > one.total(cls):
            moved[cls] = max(sorted(votes), key=votes.__getitem__)
    return moved


def _lacking(one: Grammar, other: Grammar, names: Mapping[int, int]) -> list[tuple[Member, int]]:
    """The members of one grammar that the other lacks, once classes that were merged or split are taken as one."""
    differing = [(each, uses) for each, uses in one.members() if each.contents not in other.classes.get(each.cls, ())]
    if not names:
        return differing
    theirs = {member.renamed(names) for member, _ in other.members()}
    return [(member, uses) for member, uses in differing if member.renamed(names) not in theirs]


def _listed(change: Change, members: Iterable[tuple[Member, int, float]], whole: set[int]) -> Iterator[Difference]:
    """A difference for each member, and one with their sums for each class that came or went whole."""
    patterns = [Difference(change, cls, None, contents, uses, bits) for (cls, contents), uses, bits in members]
    within: dict[int, list[Difference]] = {cls: [] for cls in sorted(whole)}
    for pattern in patterns:
        if pattern.cls in whole:
            within[pattern.cls].append(pattern)
    for cls, parts in within.items():
        yield Difference(change, cls, None, None, sum(part.uses for part in parts), sum(part.bits for part in parts))
    yield from patterns


class _Prices:
    """What a grammar's parts cost in it."""

    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self.uses = {cls: grammar.total(cls) for cls in grammar.classes}
        self._mentions = Counter(chain.from_iterable(chain.from_iterable(grammar.classes.values())))
        self._written = self._mentions.total() + grammar.size  # with each member's end

    def writing(self, contents: Contents) -> float:
        return sum(log2(self._written / self._mentions[item]) for item in contents)

    def using(self, member: Member) -> float:
        """The bits that a pattern saves over being written out at each use."""
        uses = self._grammar.classes[member.cls][member.contents]
        return (uses - 1) * self.writing(member.contents) - uses * log2(self.uses[member.cls] / uses)

    def merging(self, cls: int, into: int) -> float:
        """The bits by which T falls if one class joins another."""
        changes: Counter[Member] = Counter()
        for member, uses in self._involving[cls].items():
            changes[member] -= uses
            changes[member.renamed({cls: into})] += uses
        return self._running.gain(changes)

    @cached_property
    def _running(self) -> RunningScore:
        return RunningScore(self._grammar)

    @cached_property
    def _involving(self) -> Mapping[int, dict[Member, int]]:
        """For each class, its members and those that refer to it."""
        involving: defaultdict[int, dict[Member, int]] = defaultdict(dict)
        for member, uses in self._grammar.members():
            for cls in (member.cls, *references(member.contents)):
                involving[cls][member] = uses
        return involving
