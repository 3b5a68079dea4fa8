"""Other codes for some stored sequences, tried against the whole store's counts."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import chain
from typing import NamedTuple

from spstore.grammar.grammar import Member, Steps, Symbols
from spstore.learning.running import RunningScore, opposite

LEAST_GAIN = 1.0
"""The bits that a change must save. Less would recode sequences for what may be rounding."""

Codes = dict[Symbols, Steps]


class Coded(NamedTuple):
    """A distinct sequence's records, and its stored code."""

    count: int  # type: ignore[assignment]
    steps: Steps


class Recoding:
    """`codes` are the new codes that have been kept so far. `running` counts them in, until `withdraw`."""

    def __init__(self, running: RunningScore, cases: Mapping[Symbols, Coded]) -> None:
        self.cases = cases
        self.codes: Codes = {}
        self._running = running

    def attempt(self, *alternatives: Codes) -> bool:
        """Keep whichever of these sets of codes lowers T most, if any does."""
        gains = [self._running.gain(self._changes(codes)) for codes in alternatives]
        if max(gains) < LEAST_GAIN:
            return False
        best = alternatives[gains.index(max(gains))]
        self._running.add(self._changes(best))
        self.codes.update(best)
        return True

    def withdraw(self) -> Codes:
        """Put the counts back as they were, and return the codes that differ from the stored ones."""
        self._running.add(opposite(changes_of(self.cases, self.codes)))
        codes, self.codes = self.codes, {}
        return {sequence: steps for sequence, steps in codes.items() if steps != self.cases[sequence].steps}

    def _changes(self, codes: Codes) -> dict[Member, int]:
        now = {each: Coded(self.cases[each].count, self.codes.get(each, self.cases[each].steps)) for each in codes}
        return changes_of(now, codes)


def changes_of(cases: Mapping[Symbols, Coded], codes: Codes) -> dict[Member, int]:
    """What it does to the counts when some of the cases get these codes."""
    changes: defaultdict[Member, int] = defaultdict(int)
    for sequence, steps in codes.items():
        count, stored = cases[sequence]
        if steps != stored:
            for member in steps:
                changes[member] += count
            for member in stored:
                changes[member] -= count
    return {member: change for member, change in changes.items() if change}


def renamed(codes: Codes, names: Mapping[int, int]) -> Codes:
    """The codes with some classes under other numbers."""
    members = {member: member.renamed(names) for member in uses_in(codes.values())}
    return {sequence: tuple(map(members.__getitem__, steps)) for sequence, steps in codes.items()}


def uses_in(codes: Iterable[Steps]) -> Counter[Member]:
    return Counter(chain.from_iterable(codes))
