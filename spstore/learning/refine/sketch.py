"""A grammar under revision."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from spstore.grammar.grammar import Grammar
from spstore.grammar.ledger import Body, Ledger, worded
from spstore.learning.budget import Budget
from spstore.learning.old import ROOT

Rule = tuple[int, Body]
"""A member of a class, over words."""

LONGEST = 400
"""The most symbols in a sequence or a pattern that is refined. Parsing may take time with the cube of them, and writing
a rule with the square."""

_SEARCHED = 8  # items, in the time that one is written


def fits(grammar: Grammar) -> bool:
    """Whether a sketch may be made of it."""
    return all(len(contents) <= LONGEST for members in grammar.classes.values() for contents in members)


class Sketch(Ledger):
    """A ledger that knows where each item is used, and can take changes back.

    Every change keeps the counts true to some set of alignments: a class is chosen from as often as it is referred to.
    `spelled` tells whether a run of data symbols is one word, or each symbol is.
    """

    def __init__(self, spelled: bool, budget: Budget) -> None:
        super().__init__()
        self.spelled = spelled
        self.budget = budget
        self.uses: defaultdict[int, set[Rule]] = defaultdict(set)
        self.journal: list[tuple[int, Body, int]] = []
        self._last_class = ROOT

    def like(self, rules: Iterable[tuple[Rule, int]]) -> "Sketch":
        """A sketch of these rules, with the same words and budget."""
        other = Sketch(self.spelled, self.budget)
        other._words, other._numbers = self._words, self._numbers
        for (cls, body), count in rules:
            other.add(cls, body, count)
        other._last_class = max([self._last_class, *other.classes])
        return other

    def reading(self, grammar: Grammar) -> "Sketch":
        """A sketch of a grammar, with the same words and budget."""
        return self.like(((cls, body), count) for cls, body, count in worded(grammar, self, self.spelled))

    def copy(self) -> "Sketch":
        return self.like(self.rules())

    @property
    def T(self) -> float:
        return self.score.T

    def rules(self) -> Iterator[tuple[Rule, int]]:
        for cls, members in self.classes.items():
            for body, count in members.counts.items():
                yield (cls, body), count

    def members(self, cls: int) -> dict[Body, int]:
        return self.classes[cls].counts if cls in self.classes else {}

    def holding(self, part: Body) -> list[Rule]:
        """The rules that have all the items of `part`, in any order. Searching them for it is charged here."""
        rules = list(set.intersection(*sorted((self.uses[item] for item in part), key=len)))
        self.budget.left -= sum(len(body) for _, body in rules) // _SEARCHED
        return rules

    def new_class(self) -> int:
        self._last_class += 1
        return self._last_class

    def add(self, cls: int, body: Body, change: int) -> int:
        if body == (cls,):  # choosing a class from itself says nothing
            return 0
        self.journal.append((cls, body, change))
        self.budget.left -= len(body) + 2
        step = super().add(cls, body, change)
        rule = (cls, body)
        if step > 0:
            for item in body:
                self.uses[item].add(rule)
        elif step < 0:
            for item in body:
                self.uses[item].discard(rule)
        return step

    def rewrite(self, cls: int, body: Body, new_cls: int, new_body: Body) -> int:
        """Move a rule's whole count to another, and return that count."""
        count = self.members(cls).get(body, 0)
        if count:
            self.add(new_cls, new_body, count)
            self.add(cls, body, -count)
        return count

    def undo(self, mark: int) -> None:
        """Go back to when the journal had this length."""
        for cls, body, change in reversed(self.journal[mark:]):
            self.add(cls, body, -change)
        del self.journal[mark:]
