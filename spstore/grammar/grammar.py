"""Grammars: classes of patterns, with counts."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, repeat
from typing import Any, NamedTuple

from spstore.grammar.pattern import CLOSE, OPEN, Pattern, escape
from spstore.symbols.shapes import Symbols as Symbols

Contents = tuple[str | int, ...]
"""A pattern's contents: data symbols (str) and references to classes (int). Empty for the null pattern."""

Corpus = Mapping[Symbols, int]
"""The distinct New patterns, each with the number of records that have it."""

_ABOVE = -1  # no class of a store has this number


class Member(NamedTuple):
    """A pattern in one of its classes. Equal contents are one pattern, whatever its classes (SP70 4.5.2)."""

    cls: int
    contents: Contents

    @property
    def is_idle(self) -> bool:
        """Whether it only refers to its own class."""
        return self.contents == (self.cls,)

    def renamed(self, names: Mapping[int, int]) -> "Member":
        """With the classes in `names` under their new numbers."""
        return Member(names.get(self.cls, self.cls), substituted(self.contents, names))


Steps = tuple[Member, ...]
"""A code: the members that a parse chooses, from the root, depth first and left to right."""


def references(items: Iterable[object]) -> list[int]:
    """The classes that a pattern refers to, in order."""
    return [item for item in items if isinstance(item, int)]


def substituted(contents: Contents, classes: Mapping[Any, int]) -> Contents:
    """With a reference to the class that is given for an item, wherever that item stands."""
    return tuple(map(classes.get, contents, contents))


def is_data(contents: Contents) -> bool:
    """Whether a pattern refers to no class."""
    return int not in map(type, contents)


def has_data(contents: Contents) -> bool:
    """Whether a pattern holds any symbol of its own."""
    return str in map(type, contents)


@dataclass(frozen=True)
class Grammar:
    """`classes[cls][contents]` is how often the records' alignments choose that pattern in that class."""

    root: int
    classes: Mapping[int, Mapping[Contents, int]]
    ids: Mapping[Contents, int] | None = field(default=None, compare=False, repr=False)  # of a stored one's patterns

    @classmethod
    def counted(cls, root: int, uses: Iterable[tuple[Member, int]]) -> "Grammar":
        """The grammar of these members, with the counts of equal ones added up."""
        classes: dict[int, dict[Contents, int]] = {root: {}}
        for (name, contents), count in uses:
            members = classes.setdefault(name, {})
            members[contents] = members.get(contents, 0) + count
        return cls(root, classes)

    @classmethod
    def even(cls, root: int, members: Iterable[Member], uses: int = 1) -> "Grammar":
        """The grammar in which each of these members has so many uses."""
        return cls.counted(root, zip(members, repeat(uses)))

    @classmethod
    def naive(cls, corpus: Corpus, root: int = 0) -> "Grammar":
        """The grammar that lists each distinct record as one pattern."""
        return cls(root, {root: dict(corpus.items())})

    def members(self) -> Iterator[tuple[Member, int]]:
        for name, members in self.classes.items():
            for contents, count in members.items():
                yield Member(name, contents), count

    def uses(self, member: Member) -> int:
        """0 for a member that the grammar lacks."""
        return self.classes.get(member.cls, {}).get(member.contents, 0)

    def total(self, cls: int) -> int:
        """The uses of all of a class's members."""
        return sum(self.classes[cls].values())

    @property
    def size(self) -> int:
        """How many members it has."""
        return sum(map(len, self.classes.values()))

    def counts(self) -> dict[int, dict[Contents, int]]:
        """A copy of `classes`, to change."""
        return {cls: dict(members) for cls, members in self.classes.items()}

    def under(self, contents: Contents, uses: int) -> "Grammar":
        """What one pattern produces. The root is a new class, since the pattern may refer to the present one."""
        return Grammar(_ABOVE, {**self.classes, _ABOVE: {contents: uses}}).ordered()

    @cached_property
    def numbers(self) -> Mapping[Contents, int]:
        """Each pattern's discrimination number: its id if it is stored, and otherwise from 1 in order of appearance."""
        if self.ids is not None:
            return self.ids
        distinct = dict.fromkeys(contents for members in self.classes.values() for contents in members)
        return {contents: number for number, contents in enumerate(distinct, 1)}

    def homes(self) -> dict[Contents, dict[int, int]]:
        """For each pattern, its uses in each class that it is in."""
        homes: dict[Contents, dict[int, int]] = {}
        for cls, members in self.classes.items():
            for contents, count in members.items():
                homes.setdefault(contents, {})[cls] = count
        return homes

    def patterns(self) -> list[Pattern]:
        """Each pattern in the papers' form, with a symbol for every class that it is in."""
        homes = self.homes()
        return [
            bracketed(homes[each], number, each, sum(homes[each].values())) for each, number in self.numbers.items()
        ]

    def renamed(self, names: Mapping[int, int]) -> "Grammar":
        """The classes in `names`, in that order and under their new numbers."""
        classes = {
            new: {substituted(contents, names): count for contents, count in self.classes[old].items()}
            for old, new in names.items()
        }
        return Grammar(names[self.root], classes)

    def ordered(self) -> "Grammar":
        """Cleaned of classes that the root never reaches (SP71 6), the rest as met, commonest members first."""
        classes: dict[int, dict[Contents, int]] = {}
        reached = [self.root]
        for name in reached:
            if name not in classes:
                members = sorted(self.classes.get(name, {}).items(), key=lambda member: (-member[1], str(member[0])))
                classes[name] = dict(members)
                reached += references(dict.fromkeys(chain.from_iterable(classes[name])))
        return Grammar(self.root, classes)

    def tidied(self) -> "Grammar":
        """Ordered, and with its classes numbered from 1 (SP71 6)."""
        ordered = self.ordered()
        return ordered.renamed({name: number for number, name in enumerate(ordered.classes, 1)})


def bracketed(classes: Iterable[int], number: int, contents: Contents, frequency: int = 1) -> Pattern:
    """`< %class... #number contents >`, where a reference is written `< %class >`."""
    ids = [OPEN, *(f"%{name}" for name in classes), f"#{number}"]
    body: list[str] = []
    for item in contents:
        body += (OPEN, f"%{item}", CLOSE) if isinstance(item, int) else (escape(item),)
    return Pattern((*ids, *body, CLOSE), (True,) * len(ids) + (False,) * len(body) + (True,), frequency)
