"""What a sift asks of the refining search."""

from collections.abc import Sequence
from math import inf

from spstore.alignment.chart import Parser
from spstore.learning.old import ROOT
from spstore.learning.refine.descent import descend
from spstore.learning.refine.draft import Budget, Draft
from spstore.learning.refine.search import search
from spstore.learning.refine.starts import drafted, informed, lexical
from spstore.model.grammar import Corpus, Grammar, Member

MOST_WORK, LEAST_WORK = 16_000_000, 300_000
"""The budget, at two or three million a second. More finds a lower T where there is much structure to find."""

OFFERED = 6
"""Minima that are handed back. Reparsing makes some of them the same."""


def refined(
    sample: Corpus, known: Sequence[Grammar], kept: Sequence[Member], seed: int, effort: float
) -> list[Grammar]:
    """Grammars of the sample, best first; none where it has no small exact grammar. `effort` is from 0 to 1."""
    if not sample:
        return []
    budget = Budget(max(LEAST_WORK, int(MOST_WORK * effort**2)))

    def on_sample(grammar: Grammar) -> Draft:
        return drafted(Parser(grammar).recount(sample), budget)

    starts = [on_sample(grammar) for grammar in known if not _is_open(grammar)]
    if kept:
        starts.append(informed(sample, kept, budget))
    starts += lexical(sample, seed, budget)
    if not starts:
        return []
    rival = min([on_sample(grammar).T for grammar in known if _is_open(grammar)][:1], default=inf)
    visited: set[int] = set()
    minima: list[Draft] = []
    for draft in sorted(starts, key=lambda draft: draft.T):
        if descend(draft, visited, rival):
            minima.append(draft)
            rival = min(rival, draft.T)
    return [draft.grammar(ROOT) for draft in search(minima, sample, visited)[:OFFERED]] if minima else []


def referenced(grammar: Grammar) -> Grammar:
    """In the papers' style, where a run of data inside a higher pattern is a pattern of its own (SP70 4.5)."""
    return Draft(True, Budget(0)).reading(grammar, spelled=True).grammar(ROOT)


def _is_open(grammar: Grammar) -> bool:
    """Whether any member of some class may follow any other at the root."""
    members = grammar.classes[ROOT]
    return any(len(contents) == 1 and (ROOT, *contents) in members for contents in members)
