"""What a sift asks of the refining search."""

from collections.abc import Sequence
from itertools import islice
from math import inf

from spstore.alignment.chart import Parser
from spstore.learning.old import ROOT
from spstore.learning.refine.descent import descend
from spstore.learning.refine.draft import Budget, Draft
from spstore.learning.refine.search import search
from spstore.learning.refine.starts import drafted, informed, lexical
from spstore.model.grammar import Corpus, Grammar, Member

SEARCH_WORK, POLISH_WORK = 16_000_000, 1_000_000
"""The budgets, at about two million a second. More finds lower T where there is much structure to find."""

LEXICONS = 3
"""The best ways of cutting the sample into words that are descended from."""


def refined(sample: Corpus, known: Sequence[Grammar], kept: Sequence[Member], seed: int) -> list[Grammar]:
    """Grammars of the sample, best first; none if it looks like natural text, with no small exact grammar."""
    if not sample:
        return []
    budget = Budget(SEARCH_WORK)
    visited: set[int] = set()
    drafts = [drafted(Parser(grammar).recount(sample), budget) for grammar in known]
    rival = min((draft.T for draft in drafts if _is_open(draft)), default=inf)
    closed = [draft for draft in drafts if not _is_open(draft)]
    if kept:
        closed.append(informed(sample, kept, budget))
    lexicons = sorted(lexical(sample, seed, budget), key=lambda cuts: cuts[0].T)
    minima: list[Draft] = []
    for starts in [*islice(lexicons, LEXICONS), *([draft] for draft in sorted(closed, key=lambda draft: draft.T))]:
        for draft in starts:
            if descend(draft, visited, min([rival, *(found.T for found in minima)])):
                minima.append(draft)
    if not minima:
        return []
    return [draft.grammar(ROOT) for draft in search(minima, sample, visited)[:6]]


def polished(grammar: Grammar) -> list[Grammar]:
    """The grammar of a whole corpus after the changes that its counts alone can justify, if there are any."""
    if sum(len(contents) + 1 for (_, contents), _ in grammar.members()) > POLISH_WORK // 10:
        return []
    draft = drafted(grammar, Budget(POLISH_WORK))
    start = draft.T
    descend(draft, set())
    return [draft.grammar(ROOT)] if start - 1 > draft.T else []


def _is_open(draft: Draft) -> bool:
    """Whether any member of some class may follow any other at the root."""
    members = draft.members(ROOT)
    return any(len(body) == 1 and (ROOT, *body) in members for body in members)
