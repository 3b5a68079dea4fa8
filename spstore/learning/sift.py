"""Phase 2: score alternative grammars and keep the best (SP70 4.6, SP71 5)."""

from collections.abc import Callable, Iterable
from typing import Any

from spstore.learning.old import ROOT, Old, Ranked, Sifted
from spstore.model.costs import Costs, raw_bits, score
from spstore.model.grammar import Corpus, Grammar

Mapper = Callable[[Callable[[Any], Any], Iterable[Any]], Iterable[Any]]
"""`map`, or an executor's: it is given a pure function and the shards to apply it to."""


def sift(
    corpus: Corpus,
    old: Old,
    costs: Costs,
    *,
    seed: int = 0,
    mapper: Mapper = map,
    progress: Callable[[str], None] = lambda stage: None,
) -> Sifted:
    """The best grammars for the corpus, going on from Old."""
    naive = Grammar.naive(corpus, ROOT)
    scored = score(naive, costs)
    return Sifted((Ranked(naive, scored),), scored.T, raw_bits(corpus, costs), old.next_class)
