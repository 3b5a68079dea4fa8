"""What a sift asks of the refining search."""

from collections.abc import Sequence
from itertools import chain
from math import inf

from spstore.alignment.chart import Parser
from spstore.learning.old import ROOT
from spstore.learning.refine.descent import descend
from spstore.learning.refine.draft import Budget, Draft
from spstore.learning.refine.search import search
from spstore.learning.refine.starts import informed, lexical
from spstore.model.grammar import Corpus, Grammar, Member

MOST_WORK, LEAST_WORK = 16_000_000, 300_000
"""The budget, at two or three million a second. More finds a lower T where there is much structure to find."""

OFFERED = 3
"""Minima that are handed on."""

TINY = 500
"""Symbols. So few do not repay a lexicon, and are also searched letter by letter; with more, that cuts words up."""


def refined(
    sample: Corpus, known: Sequence[Grammar], kept: Sequence[Member], seed: int, effort: float
) -> list[Grammar]:
    """Grammars of the sample, best first; none where it has no small exact grammar. `effort` is from 0 to 1."""
    if not sample:
        return []
    letters = all(len(symbol) == 1 for symbol in chain.from_iterable(sample))
    empty = Draft(letters, Budget(max(LEAST_WORK, int(MOST_WORK * effort**2))))

    def on_sample(grammar: Grammar) -> Draft:
        return empty.reading(Parser(grammar).recount(sample))

    starts = [on_sample(grammar) for grammar in known if not _is_open(grammar)]
    if kept:
        starts.append(informed(empty, sample, kept))
    starts += lexical(empty, sample, seed)
    if not starts:
        return []
    rival = next((on_sample(grammar).T for grammar in known if _is_open(grammar)), inf)
    found = _searched(starts, sample, rival)
    if letters and sum(map(len, sample)) <= TINY:
        bare = Draft(False, empty.budget)
        found = _searched([bare.reading(draft.grammar(ROOT)) for draft in found], sample, rival) + found
    return [draft.grammar(ROOT) for draft in sorted(found, key=lambda draft: draft.T)]


def _searched(starts: list[Draft], sample: Corpus, rival: float) -> list[Draft]:
    """The best minima from these starts. One that falls far behind another is dropped."""
    visited: set[int] = set()
    minima: list[Draft] = []
    for draft in sorted(starts, key=lambda draft: draft.T):
        if descend(draft, visited, min((found.T for found in minima), default=inf)):
            minima.append(draft)
    return search(minima, sample, visited, rival)[:OFFERED]


def referenced(grammar: Grammar) -> Grammar:
    """In the papers' style, where a run of data inside a higher pattern is a pattern of its own (SP70 4.5)."""
    return Draft(True, Budget(0)).reading(grammar).grammar(ROOT)


def _is_open(grammar: Grammar) -> bool:
    """Whether any member of some class may follow any other at the root."""
    members = grammar.classes[ROOT]
    return any(len(contents) == 1 and (ROOT, *contents) in members for contents in members)
