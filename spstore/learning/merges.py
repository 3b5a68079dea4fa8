"""Classes that a user has merged. Whatever a sift finds, they stay one."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from spstore.grammar.costs import Costs
from spstore.grammar.grammar import Contents, Grammar, Member, has_data, is_data
from spstore.learning.old import ROOT, Old, Sifted, best_of
from spstore.learning.prior import score_given

MOST = 0.5
"""A new class belongs to a merge if more than this share of its uses go to the merged class's members."""

OWN = 0.8
"""The search is told that a word is in a merged class if the class has this share of its uses. Less would force a word
such as `to`, which was once spelled out there, into the class wherever it stands."""


class Merge(NamedTuple):
    """The class `other` became part of `cls`.

    `members` were in either class or referred to `other`. Each has its share of the uses of what it became.
    """

    cls: int
    other: int
    members: Mapping[Member, float]


def merge_of(grammar: Grammar, cls: int, other: int) -> Merge:
    names = {other: cls}
    after = dict(joined(grammar, names).members())
    shares = {
        member: count / after.get(member.renamed(names), count)
        for member, count in grammar.members()
        if member.cls in (cls, other) or other in member.contents
    }
    return Merge(cls, other, shares)


def homes(merges: Sequence[Merge]) -> dict[int, int]:
    """For each class that these merges ended, the one that it is part of now."""
    names: dict[int, int] = {}
    for cls, other, _ in reversed(merges):
        names[other] = names.get(cls, cls)
    return names


def joined(grammar: Grammar, names: Mapping[int, int]) -> Grammar:
    """With each class in `names` as part of the one given for it."""
    uses = ((member.renamed(names), count) for member, count in grammar.members())
    return Grammar.counted(grammar.root, ((member, count) for member, count in uses if not member.is_idle))


def undone(grammar: Grammar, merge: Merge, later: Sequence[Merge]) -> tuple[Grammar, list[Merge]]:
    """The grammar without a merge; and the `later` ones, which are taken back with it and then made again."""
    for each in reversed([merge, *later]):
        grammar = _parted(grammar, each)
    again = []
    for cls, other, _ in later:
        again.append(merge_of(grammar, cls, other))
        grammar = joined(grammar, {other: cls})
    return grammar, again


def _parted(grammar: Grammar, merge: Merge) -> Grammar:
    """The members of the latest merge take their shares back. Those that came since stay where they are."""
    counts = Counter(dict(grammar.members()))
    links = []
    for member, share in merge.members.items():
        became = member.renamed({merge.other: merge.cls})
        if uses := grammar.uses(became):
            taken = max(round(share * uses), 1)
            counts[became] -= taken
            counts[member] += taken
        elif not has_data(member.contents):  # the merge may have made it needless
            links.append(member)
    classes = {cls for cls, _ in +counts}
    counts.update(link for link in links if classes.issuperset(link.contents))
    return Grammar.counted(grammar.root, (+counts).items())


def guided(old: Old, merges: Sequence[Merge]) -> Old:
    """Old for a fresh start, which is to take the words of each merged class as a kept list."""
    if not (merges and old.grammars):
        return old
    names, best = homes(merges), old.grammars[0]
    symbols: Counter[str | int] = Counter()
    for (_, contents), count in best.members():
        for item in contents:
            symbols[item] += count
    listed = [
        Member(cls, contents)
        for cls in sorted(set(names.values()))
        for contents, count in best.classes.get(cls, {}).items()
        if contents and is_data(contents) and count >= OWN * min(map(symbols.__getitem__, contents))
    ]
    kept = [*(member.renamed(names) for member in old.kept), *listed]
    return replace(old, kept=tuple(member for member in dict.fromkeys(kept) if not member.is_idle))


def bound(sifted: Sifted, old: Old, merges: Sequence[Merge], costs: Costs) -> Sifted:
    """What a search found, with every merged class that it has taken apart put together again."""
    if not merges:
        return sifted
    names = homes(merges)
    held = Grammar.even(ROOT, (member.renamed(names) for member in _members_of(merges, old))).homes()
    grammars = []
    for each in sifted.grammars:
        grammar = joined(each.grammar, names)
        # A class of phrases is known only once the classes that they refer to are.
        while strays := dict(_strays(grammar, held, old.next_class)):
            grammar = joined(grammar, strays)
        grammars.append(grammar)
    known = Old(tuple(grammars), kept=old.kept)
    ranked = [
        each._replace(grammar=grammar, score=score_given(grammar, known, costs))
        for each, grammar in zip(sifted.grammars, grammars, strict=True)
    ]
    return sifted._replace(grammars=tuple(best_of(ranked)))


def holders(grammar: Grammar, members: Iterable[Member], taken: Collection[int]) -> dict[int, int]:
    """For the classes of these members: the most used of the grammar's classes that are mostly part of each, if any."""
    held = Grammar.even(ROOT, members).homes()
    parts = [(cls, home) for cls, home in _strays(grammar, held, grammar.root + 1) if cls not in taken]
    return {home: cls for cls, home in sorted(parts, key=lambda part: grammar.total(part[0]))}


def _members_of(merges: Sequence[Merge], old: Old) -> Iterator[Member]:
    """Of the merged classes, then and now."""
    for merge in merges:
        yield from (member for member in merge.members if member.cls in (merge.cls, merge.other))
        if old.grammars:
            yield from (Member(merge.cls, contents) for contents in old.grammars[0].classes.get(merge.cls, ()))


def _strays(grammar: Grammar, held: Mapping[Contents, Iterable[int]], first: int) -> Iterator[tuple[int, int]]:
    """Each class from `first` on that is mostly part of another, with that one. `held` says where patterns are."""
    for cls, members in grammar.classes.items():
        if cls < first or len(members) < 2:  # a class of one member only names a word
            continue
        inside: Counter[int] = Counter()
        for contents, count in members.items():
            for home in held.get(contents, ()) if contents else ():
                inside[home] += count
        for home, uses in inside.most_common(1):
            if uses > MOST * (grammar.total(cls) - members.get((), 0)):
                yield cls, home
