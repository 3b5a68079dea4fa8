"""Kept classes, such as a list of cities. What each covers in a record is shown to the proposers as one symbol.

So whatever they find, the members of such a class stand in for each other everywhere, the rare ones too.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from spstore.grammar.grammar import Corpus, Grammar, Member, Symbols, is_data, substituted
from spstore.learning.cover import covers
from spstore.learning.old import ROOT


class Marked(NamedTuple):
    """A corpus with a mark in place of each kept class, and the kept patterns that its marks stand for."""

    corpus: Corpus
    used: Grammar

    @classmethod
    def of(cls, corpus: Corpus, kept: Sequence[Member]) -> "Marked":
        below_root = [member for member in kept if member.cls != ROOT]
        if not below_root:
            return cls(corpus, Grammar.counted(ROOT, ()))
        marked: Counter[Symbols] = Counter()
        uses: list[tuple[Member, int]] = []
        rows = covers(Grammar.even(ROOT, below_root, 2), list(corpus))
        for (row, below), count in zip(rows, corpus.values(), strict=True):
            marked[tuple(_mark(item) if isinstance(item, int) else item for item in row)] += count
            uses += ((member, count) for member in below)
        return cls(dict(sorted(marked.items())), Grammar.counted(ROOT, uses))

    def restored(self, grammar: Grammar) -> Grammar:
        """With a class for each mark. A class that has a mark as a member, and is its only home, takes its members."""
        homes = {cls: max(grammar.classes) + cls for cls in self.used.classes if cls != ROOT}
        if not homes:
            return grammar
        places: defaultdict[str | int, list[Member]] = defaultdict(list)
        for member, _ in grammar.members():
            for item in member.contents:
                places[item].append(member)
        referred = {item for (_, contents), _ in self.used.members() for item in contents}
        for cls in homes.keys() - referred:
            if [contents for _, contents in places[_mark(cls)]] == [(_mark(cls),)]:
                homes[cls] = places[_mark(cls)][0].cls
        marks = {_mark(cls): home for cls, home in homes.items()}
        uses = [(Member(cls, substituted(contents, marks)), count) for (cls, contents), count in grammar.members()]
        uses += ((member.renamed(homes), count) for member, count in self.used.members())
        return Grammar.counted(ROOT, ((member, count) for member, count in uses if not member.is_idle))

    def is_honoured_by(self, grammar: Grammar) -> bool:
        """Whether the grammar has, for each kept class, one with all those of its words and names that are used."""
        for members in self.used.classes.values():
            names = {contents for contents in members if is_data(contents)}
            if not any(names <= others.keys() for others in grammar.classes.values()):
                return False
        return True


def _mark(cls: int) -> str:
    """No record holds a NUL, so a mark is never data."""
    return f"\0{cls}"
