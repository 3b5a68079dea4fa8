"""Kept classes that list words or names, such as cities. Each is shown to the proposers as one symbol.

So whatever they find, the members of a list stand in for each other everywhere, the rare ones too.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, cast

from spstore.grammar.grammar import Contents, Corpus, Grammar, Member, Symbols
from spstore.learning.old import ROOT


class Listed(NamedTuple):
    """A corpus with a mark for each listed name, and how often each mark stands for each of its names."""

    corpus: Corpus
    names: Mapping[str, Mapping[Contents, int]]

    @classmethod
    def of(cls, corpus: Corpus, kept: Sequence[Member]) -> "Listed":
        entries = [member for member in kept if member.cls != ROOT and set(map(type, member.contents)) == {str}]
        sizes = Counter(entry.cls for entry in entries)
        # No record holds a NUL, so a mark is never data.
        marks = {cast(Symbols, name): f"\0{home}" for home, name in entries if sizes[home] > 1}
        if not marks:
            return cls(corpus, {})
        longest = {name[0]: len(name) for name in sorted(marks, key=len)}
        marked: Counter[Symbols] = Counter()
        names: defaultdict[str, Counter[Contents]] = defaultdict(Counter)
        for sequence, count in corpus.items():
            pieces = list(_pieces(sequence, marks, longest))
            marked[tuple(marks.get(piece, piece[0]) for piece in pieces)] += count
            for name in filter(marks.__contains__, pieces):
                names[marks[name]][name] += count
        return cls(dict(sorted(marked.items())), names)

    def restored(self, grammar: Grammar) -> Grammar:
        """With a class for each mark. A class that has a mark as a member, and is its only home, becomes that list."""
        if not self.names:
            return grammar
        places: defaultdict[str | int, list[Member]] = defaultdict(list)
        for member, _ in grammar.members():
            for mark in filter(self.names.__contains__, member.contents):
                places[mark].append(member)
        homes: dict[str | int, int] = {}
        uses: list[tuple[Member, int]] = []
        for unused, (mark, names) in enumerate(self.names.items(), max(grammar.classes) + 1):
            is_member = [contents for _, contents in places[mark]] == [(mark,)]
            homes[mark] = places[mark][0].cls if is_member else unused
            uses += ((Member(homes[mark], name), count) for name, count in names.items())
        for (cls, contents), count in grammar.members():
            referring = tuple(homes.get(item, item) for item in contents)
            if referring != (cls,):
                uses.append((Member(cls, referring), count))
        return Grammar.counted(ROOT, uses)

    def are_in(self, grammar: Grammar) -> bool:
        """Whether the grammar has, for each list, a class with all the names that the corpus uses."""
        return all(
            any(names.keys() <= members.keys() for members in grammar.classes.values()) for names in self.names.values()
        )


def _pieces(sequence: Symbols, marks: Mapping[Symbols, str], longest: Mapping[str, int]) -> Iterator[Symbols]:
    """From the left: the longest listed name, or else one symbol."""
    at = 0
    while at < len(sequence):
        size = min(longest.get(sequence[at], 1), len(sequence) - at)
        while size > 1 and sequence[at : at + size] not in marks:
            size -= 1
        yield sequence[at : at + size]
        at += size
