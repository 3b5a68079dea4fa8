"""The best grammar in memory, as absorbing changes it from batch to batch."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from spstore.grammar.costs import Costs
from spstore.grammar.grammar import Grammar, Member, Symbols
from spstore.grammar.ledger import Score
from spstore.grammar.parse import Parse
from spstore.learning.old import Old
from spstore.learning.prior import score_given
from spstore.parsing.chart import Parser


class Coded(NamedTuple):
    """A distinct sequence's records, and its stored code."""

    count: int  # type: ignore[assignment]
    steps: tuple[Member, ...]


class Live:
    """A grammar whose counts are the sums over the stored codes."""

    def __init__(self, grammar: Grammar, costs: Costs, kept: Sequence[Member], next_class: int) -> None:
        self._classes = {cls: dict(members) for cls, members in grammar.classes.items()}
        self.grammar = Grammar(grammar.root, self._classes)
        self.next_class = next_class
        self._costs, self._kept = costs, tuple(kept)
        self._parser: Parser | None = None

    @property
    def score(self) -> Score:
        return score_given(self.grammar, Old(kept=self._kept, next_class=self.next_class), self._costs)

    def parse(self, sequences: Sequence[Symbols]) -> list[Parse]:
        """A code for each sequence, which may hold members that Old lacks. Nothing changes until they are counted."""
        self._parser = self._parser or Parser(self.grammar)
        return self._parser.parse(sequences, tight=False)

    def count(self, changes: Mapping[Member, int]) -> None:
        """Change counts, up or down. A member appears with its first use, and vanishes with its last."""
        for (cls, contents), change in changes.items():
            members = self._classes.setdefault(cls, {})
            members[contents] = members.get(contents, 0) + change
            if not members[contents]:
                del members[contents]
            if not members and cls != self.grammar.root:
                del self._classes[cls]
            self.next_class = max(self.next_class, cls + 1)
        self.grammar, self._parser = Grammar(self.grammar.root, self._classes), None

    def is_open(self, sequence: Symbols, steps: Sequence[Member]) -> bool:
        """Whether a code explains its sequence so badly that it is worth keeping as an open case."""
        return len(sequence) > 1 and len(steps) == 1

    def derive(self, cases: Mapping[Symbols, Coded]) -> dict[Symbols, tuple[Member, ...]]:
        """New codes for those of the cases where that lowers T. The cases are counted in, and the new codes are not."""
        return {}
