"""A proposal for records that come in kinds, as log lines do: one root pattern for each kind, with slots."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from spstore.grammar.grammar import Corpus, Grammar, Symbols
from spstore.grammar.ledger import Body, Ledger
from spstore.learning.old import ROOT
from spstore.templates.columns import columns
from spstore.templates.openness import LONGEST_VALUE
from spstore.templates.outlines import LONGEST, Outline, gather, outline_of

PROBE = 300
"""Sequences of a large corpus that are tried first. Fewer give up on prose sooner, and on some logs too."""

Rules = Counter[tuple[int, Body]]


class Frame(NamedTuple):
    """Sequences, the words that they all have, and the members that produce them."""

    outline: Outline
    sequences: list[Symbols]
    rules: Rules


def frames(corpus: Corpus) -> list[Grammar]:
    """The naive grammar with like sequences unified wherever that lowers T, or nothing if it never does.

    The likest go first: those with the same words, then those that differ a word at a time, then by a few words.
    """
    ordered = sorted(corpus)
    if len(ordered) > 2 * PROBE and not _comes_in_kinds(ordered[:: len(ordered) // PROBE], corpus):
        return []
    framer = _Framer(corpus)
    same_words: defaultdict[Outline, list[Frame]] = defaultdict(list)
    for sequence in ordered:
        frame = framer.single(sequence)
        if len(sequence) <= LONGEST:
            same_words[frame.outline].append(frame)
    start = framer.ledger.score.T
    found = framer.unify(same_words.items())
    for width in (1, LONGEST_VALUE):
        groups = gather([(frame.outline, len(frame.sequences)) for frame in found], width)
        found = framer.unify((outline, [found[number] for number in numbers]) for outline, numbers in groups)
    return [framer.ledger.grammar(ROOT)] if start - 1 > framer.ledger.score.T else []


def _comes_in_kinds(probe: list[Symbols], corpus: Corpus) -> bool:
    """Whether there are two records or more for each kind. In prose, nearly every record is one of its own."""
    groups = gather([(outline_of(sequence[:LONGEST]), 1) for sequence in probe], LONGEST_VALUE)
    return 2 * len(groups) <= sum(corpus[sequence] for sequence in probe)


class _Framer:
    """The grammar so far."""

    def __init__(self, corpus: Corpus) -> None:
        self.ledger = Ledger()
        self._corpus = corpus
        self._unused = count(ROOT + 1)

    def single(self, sequence: Symbols) -> Frame:
        """Put a sequence in as a pattern of its own."""
        rules = Counter({(ROOT, self._body(sequence)): self._corpus[sequence]})
        self._add(rules, 1)
        return Frame(outline_of(sequence), [sequence], rules)

    def unify(self, groups: Iterable[tuple[Outline, list[Frame]]]) -> list[Frame]:
        """One frame for each group where that lowers T, and the group's own frames where it does not."""
        return [frame for outline, parts in groups for frame in self._unified(outline, parts)]

    def _unified(self, outline: Outline, parts: list[Frame]) -> list[Frame]:
        if len(parts) == 1:
            return parts
        sequences = [sequence for part in parts for sequence in part.sequences]
        whole = [Frame(outline, sequences, self._rules(outline, sequences))]
        before = self.ledger.score.T
        self._swap(parts, whole)
        if before > self.ledger.score.T:
            return whole
        self._swap(whole, parts)
        return parts

    def _rules(self, outline: Outline, sequences: list[Symbols]) -> Rules:
        counts = [self._corpus[sequence] for sequence in sequences]
        rules: Rules = Counter()
        root: list[int] = []
        for column in columns(sequences, outline):
            fillers: Counter[Symbols] = Counter()
            for cell, times in zip(column, counts, strict=True):
                fillers[cell] += times
            if len(fillers) == 1:
                root += self._body(column[0])
            else:
                root.append(next(self._unused))
                rules.update({(root[-1], self._body(cell)): times for cell, times in fillers.items()})
        rules[ROOT, tuple(root)] = sum(counts)
        return rules

    def _swap(self, old: list[Frame], new: list[Frame]) -> None:
        for sign, changed in ((1, new), (-1, old)):
            for frame in changed:
                self._add(frame.rules, sign)

    def _add(self, rules: Rules, sign: int) -> None:
        for (cls, body), times in rules.items():
            self.ledger.add(cls, body, sign * times)

    def _body(self, symbols: Symbols) -> Body:
        return tuple(self.ledger.word((symbol,)) for symbol in symbols)
