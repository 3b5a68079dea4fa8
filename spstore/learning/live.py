"""The best grammar in memory, as absorbing changes it from batch to batch."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import log2

from spstore.grammar.costs import Costs, score
from spstore.grammar.grammar import Grammar, Member, Steps, Symbols
from spstore.grammar.ledger import Score
from spstore.grammar.parse import Parse
from spstore.learning.cases import Deriver
from spstore.learning.live_parser import LiveParser
from spstore.learning.prior import beyond, with_kept
from spstore.learning.recoding import Coded as Coded
from spstore.learning.recoding import Codes, Recoding, changes_of
from spstore.learning.running import RunningScore, change_count
from spstore.parsing.chart import Parser
from spstore.templates.slots import message_step

YOUNG = 8
"""A pattern with fewer uses may yet take another shape, so the sequences that have it at their head stay open."""

MOST_STRAIN = 14.0
"""The bits of surprise that classes may take in spelling out half a sequence. More lets other kinds of record in."""

REMEMBERED = 10_000
"""The latest open codes that stay open however often their records repeat, since copies are no further examples."""

LEFT_BEHIND = 50_000
"""The running score and the index of Old are made anew when the members that have ended outnumber the rest by this."""


class Live:
    """A grammar whose counts are the sums over the stored codes. `grammar` is a view, which changes with `count`.

    In a store of `events`, frames alone give the open cases their shape.
    """

    def __init__(
        self, grammar: Grammar, costs: Costs, kept: Sequence[Member], next_class: int, *, events: bool = False
    ) -> None:
        self._classes = {cls: dict(members) for cls, members in grammar.classes.items() if members}
        self._root = grammar.root
        self._classes.setdefault(self._root, {})
        self._costs, self._kept, self._events = costs, tuple(kept), events
        self.grammar = Grammar(self._root, self._classes)
        self._totals = Counter({cls: self.grammar.total(cls) for cls in self._classes})
        self.next_class = next_class
        self._running: RunningScore | None = None
        self._opened: dict[Symbols, Steps] = {}
        self._parser = LiveParser(self.grammar, self._totals)
        self._deriver = Deriver(self.grammar, events)

    @property
    def score(self) -> Score:
        """As `prior.score_given`. The papers' costs have no running total, and are worked out afresh."""
        if self._costs.papers:
            return beyond(score(with_kept(self.grammar, self._kept), self._costs), self._kept, self._costs)
        return beyond(self._scorer().score, self._kept, self._costs)

    def snapshot(self) -> Grammar:
        """The grammar as it is now, to keep."""
        return Grammar(self._root, self.grammar.counts())

    def parse(self, sequences: Sequence[Symbols]) -> list[Parse]:
        """A code for each sequence, which may hold members that Old lacks. No count changes."""
        listed, total = self._classes[self._root], self._totals[self._root]
        unlisted = [sequence for sequence in sequences if sequence not in listed]
        parser = self._parser.current(sum(map(len, unlisted)))
        parses = dict(zip(unlisted, parser.parse(unlisted, tight=False), strict=True))
        partial = {sequence: parse.steps for sequence, parse in parses.items() if not parse.full}
        for sequence, steps in self._under_headers(partial, parser) if self._events else self._unforced(partial):
            parses[sequence] = parses[sequence]._replace(steps=steps)
        opened = {sequence: parse.steps for sequence, parse in parses.items() if self.is_open(sequence, parse.steps)}
        self._remember(opened)
        self._deriver.arrived(len(parses), opened)
        return [
            parses.get(sequence) or Parse((Member(self._root, sequence),), True, log2(total / listed[sequence]))
            for sequence in sequences
        ]

    def count(self, changes: Mapping[Member, int]) -> None:
        """Change counts, up or down. A member appears with its first use, and vanishes with its last."""
        for member, change in changes.items():
            before = change_count(self._classes, member, change)
            self._totals[member.cls] += change
            self._parser.counted(member, before, before + change)
            if change and not before:
                self.next_class = max(self.next_class, member.cls + 1)
                self._deriver.appeared(member)
        self._classes.setdefault(self._root, {})
        self.grammar = Grammar(self._root, self._classes)  # a grammar remembers the numbers of its patterns
        if self._running and self._running.ended > self._running.size + LEFT_BEHIND:
            self._running = None
            self._deriver.drop_index()
        if self._running:
            self._running.add(changes)

    def is_open(self, sequence: Symbols, steps: Steps) -> bool:
        """Whether a code is worth keeping as an open case: it is flat, or has a young head, or spells out a phrase."""
        if len(sequence) < 2:
            return False
        if len(steps) == 1 or self._opened.get(sequence) == steps or self.grammar.uses(self._head(steps)) < YOUNG:
            return True
        return any(len(step.contents) > 1 and self.grammar.uses(step) < 2 for step in steps)

    def derive(self, cases: Mapping[Symbols, Coded], *, again: bool = False) -> Codes:
        """New codes for those of the cases where that lowers T. The cases are counted in, and the new codes are not.

        The work is in proportion to the open sequences that `parse` has met since the last call, unless
        all are to be tried `again`.
        """
        if again:
            self._deriver.arrived(len(cases), reversed(list(cases)))
        codes, self.next_class = self._deriver.derive(cases, self._scorer(), self.next_class)
        if codes and self._costs.papers and not self._events:
            trial = Live(self.grammar, self._costs, self._kept, self.next_class)
            trial.count(changes_of(cases, codes))
            if trial.score.T >= self.score.T:
                return {}
        heads = {sequence: self._head(steps) for sequence, steps in codes.items()}
        examples = Counter(heads.values())
        young = {head for head, count in examples.items() if self.grammar.uses(head) + count < YOUNG}
        self._remember({sequence: codes[sequence] for sequence, head in heads.items() if head in young})
        return codes

    def recoding(self, cases: Mapping[Symbols, Coded]) -> Recoding:
        """A way to try other codes for sequences that are counted in. Withdraw it before anything else is counted."""
        return Recoding(self._scorer(), cases)

    def is_forced(self, sequence: Symbols, steps: Steps) -> bool:
        """Whether classes were made to spell out half of the sequence, in a way that they seldom would.

        Such members would turn up wherever those classes do. The sequence is better left flat, for deriving.
        """
        spelled = [member for member in steps[1:] if not self.grammar.uses(member)]
        if 2 * sum(len(contents) for _, contents in spelled) < len(sequence):
            return False
        return sum(map(self._parser.strain, spelled)) > MOST_STRAIN

    def _unforced(self, partial: Codes) -> Iterator[tuple[Symbols, Steps]]:
        for sequence, steps in partial.items():
            if self.is_forced(sequence, steps):
                yield sequence, (Member(self._root, sequence),)

    def _under_headers(self, partial: Codes, parser: Parser) -> Iterator[tuple[Symbols, Steps]]:
        """A new message goes under a known header even where flat is shorter, so that its likes are all found there."""
        flat = [sequence for sequence, steps in partial.items() if len(steps) == 1]
        for sequence, steps in zip(flat, parser.within(flat) if flat else (), strict=True):
            if len(steps) > 1 and [step for step in steps if not self.grammar.uses(step)] == [self._head(steps)]:
                yield sequence, steps

    def _head(self, steps: Steps) -> Member:
        """The pattern that tells what kind of sequence this is."""
        return steps[message_step(steps) if self._events else 0]

    def _remember(self, opened: Codes) -> None:
        self._opened.update(opened)
        if len(self._opened) > 2 * REMEMBERED:
            self._opened = dict(list(self._opened.items())[-REMEMBERED:])

    def _scorer(self) -> RunningScore:
        self._running = self._running or RunningScore(with_kept(self.grammar, self._kept))
        return self._running
