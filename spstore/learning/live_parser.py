"""A parser for a grammar that changes from batch to batch."""

from collections import Counter
from math import inf, log2

from spstore.grammar.grammar import Grammar, Member, is_data
from spstore.parsing.chart import Parser
from spstore.parsing.tables import chances

PARSED_PER_MEMBER = 20
"""The parser is built anew once it has read so many symbols for each member of a grammar that has changed, or the
counts have doubled. Fewer keeps its prices truer, and spends a larger share of the time on building."""

OVERLONG_BITS = 8.0
"""The strain of each symbol by which a new member is longer than all others of its class. Less admits longer ones."""


class LiveParser:
    """A parser that follows a changing grammar, and is built anew only when its work has paid for that."""

    def __init__(self, grammar: Grammar, totals: Counter[int]) -> None:
        self._grammar, self._totals = grammar, totals
        self._parser: Parser | None = None
        self._repriced: dict[Member, None] = {}
        self._habits: dict[int, tuple[float, int]] = {}
        self._symbols_left = self._uses_left = 0
        self._changed = False

    def counted(self, member: Member, before: int, after: int) -> None:
        """A member gets a new price when it appears or vanishes, and each time that its count doubles."""
        self._changed = True
        self._uses_left -= abs(after - before)
        if self._uses_left < 0:
            self._parser = None
        elif self._parser and (after.bit_length() > before.bit_length() or not after):
            self._repriced[member] = None

    def current(self, symbols: int) -> Parser:
        """Brought up to date, to read so many symbols."""
        if not self._parser or (self._changed and self._symbols_left < 0) or not self._parser.extend(self._chances()):
            self._parser = Parser(self._grammar, growing=True)
            self._symbols_left = PARSED_PER_MEMBER * self._grammar.size
            self._uses_left, self._changed, self._habits = self._totals.total(), False, {}
        self._repriced.clear()
        self._symbols_left -= symbols
        return self._parser

    def strain(self, member: Member) -> float:
        """How surprising it is that the class spells out a member so long, by its counts when first asked."""
        cls, contents = member
        if cls not in self._habits:
            unseen = chances(self._grammar, cls)[1]
            longest = max(map(len, self._grammar.classes.get(cls, ())), default=0)
            self._habits[cls] = -log2(unseen) if unseen else inf, longest
        bits, longest = self._habits[cls]
        return bits + OVERLONG_BITS * max(0, len(contents) - longest)

    def _chances(self) -> dict[Member, float]:
        """Of the members to reprice. One that only lists a record is found without the parser."""
        repriced = {}
        for member in self._repriced:
            cls, contents = member
            count = self._grammar.uses(member)
            if count != 1 or cls != self._grammar.root or not is_data(contents):
                repriced[member] = count / max(self._totals[cls], 1)
        return repriced
