"""Grammars: classes of patterns, with counts."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from spstore.grammar.pattern import CLOSE, OPEN, Pattern, escape
from spstore.symbols.shapes import Symbols as Symbols

Contents = tuple[str | int, ...]
"""A pattern's contents: data symbols (str) and references to classes (int). Empty for the null pattern."""

Corpus = Mapping[Symbols, int]
"""The distinct New patterns, each with the number of records that have it."""


class Member(NamedTuple):
    """A pattern in one of its classes. Equal contents are one pattern, whatever its classes (SP70 4.5.2)."""

    cls: int
    contents: Contents

    def renamed(self, names: Mapping[int, int]) -> "Member":
        """With the classes in `names` under their new numbers."""
        contents = tuple(names.get(item, item) if isinstance(item, int) else item for item in self.contents)
        return Member(names.get(self.cls, self.cls), contents)


Steps = tuple[Member, ...]
"""A code: the members that a parse chooses, from the root, depth first and left to right."""


def references(items: Iterable[object]) -> list[int]:
    """The classes that a pattern refers to, in order."""
    return [item for item in items if isinstance(item, int)]


def is_data(contents: Contents) -> bool:
    """Whether a pattern refers to no class."""
    return int not in map(type, contents)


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

    @cached_property
    def numbers(self) -> Mapping[Contents, int]:
        """Each pattern's discrimination number: its id if it is stored, and otherwise from 1 in order of appearance."""
        if self.ids is not None:
            return self.ids
        distinct = dict.fromkeys(contents for members in self.classes.values() for contents in members)
        return {contents: number for number, contents in enumerate(distinct, 1)}

    @cached_property
    def patterns(self) -> dict[Contents, Pattern]:
        """Each pattern in the papers' form, with a symbol for every class that it is in."""
        homes: dict[Contents, dict[int, int]] = {contents: {} for contents in self.numbers}
        for (name, contents), count in self.members():
            homes[contents][name] = count
        return {
            contents: bracketed(counts, self.numbers[contents], contents, sum(counts.values()))
            for contents, counts in homes.items()
        }

    def renamed(self, names: Mapping[int, int]) -> "Grammar":
        """The classes in `names`, in that order and under their new numbers."""
        return Grammar(
            names[self.root],
            {
                new: {
                    tuple(names[item] if isinstance(item, int) else item for item in contents): count
                    for contents, count in self.classes[old].items()
                }
                for old, new in names.items()
            },
        )

    def ordered(self) -> "Grammar":
        """Cleaned of classes that the root never reaches (SP71 6), the rest as met, commonest members first."""
        classes: dict[int, dict[Contents, int]] = {}
        reached = [self.root]
        for name in reached:
            if name not in classes:
                members = sorted(self.classes.get(name, {}).items(), key=lambda member: (-member[1], str(member[0])))
                classes[name] = dict(members)
                reached += (item for contents, _ in members for item in contents if isinstance(item, int))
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
