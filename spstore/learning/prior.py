"""Authored and pinned patterns as prior knowledge: they are there to be used, and are paid for already."""

from collections.abc import Sequence
from functools import lru_cache

from spstore.grammar.costs import Costs, score
from spstore.grammar.grammar import Corpus, Grammar, Member
from spstore.grammar.ledger import Score
from spstore.learning.cover import covered
from spstore.learning.naming import named
from spstore.learning.old import ROOT, Old


def informed(corpus: Corpus, kept: Sequence[Member]) -> list[Grammar]:
    """The grammar that writes each record over the kept patterns, as far as those go, if there are any."""
    if not kept:
        return []
    return [Grammar.counted(ROOT, covered(Grammar.even(ROOT, kept, 2), corpus).items())]


def score_given(grammar: Grammar, old: Old, costs: Costs) -> Score:
    """What a grammar adds to the bits of the kept patterns. Its classes are first numbered as Old's."""
    if not old.kept:
        return score(grammar, costs)
    if grammar not in old.grammars:
        (grammar,), _ = named([grammar], old)
    return beyond(score(with_kept(grammar, old.kept), costs), old.kept, costs)


def with_kept(grammar: Grammar, kept: Sequence[Member]) -> Grammar:
    """A copy of the grammar, with one more use of each kept pattern."""
    both = grammar.counts()
    for cls, contents in kept:
        members = both.setdefault(cls, {})
        members[contents] = members.get(contents, 0) + 1
    return Grammar(grammar.root, both)


def beyond(both: Score, kept: Sequence[Member], costs: Costs) -> Score:
    """The score of a grammar `with_kept`, less that of the kept patterns alone."""
    alone = _score_alone(tuple(kept), costs)
    return Score(max(0.0, both.G - alone.G), both.E - alone.E)


@lru_cache(8)
def _score_alone(kept: tuple[Member, ...], costs: Costs) -> Score:
    return score(Grammar.even(ROOT, kept), costs) if kept else Score(0.0, 0.0)
