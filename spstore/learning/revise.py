"""The incremental sift: Old's counts stand for the whole store, and only the cases and a sample are read."""

from collections import Counter
from collections.abc import Callable, Mapping

from spstore.grammar.costs import Costs
from spstore.grammar.grammar import Grammar, Symbols
from spstore.learning.old import ROOT, Old, Ranked, Sifted
from spstore.learning.prior import score_given
from spstore.learning.recoding import Coded
from spstore.learning.search import BEST
from spstore.parsing.chart import Parser


def revise(
    old: Old,
    cases: Mapping[Symbols, Coded],
    sample: Mapping[Symbols, Coded],
    costs: Costs,
    *,
    seed: int = 0,
    progress: Callable[[str], None] = lambda stage: None,
) -> Sifted:
    """The best grammars that Old's best leads to, with the whole store's counts. `naive_T` and `raw_bits` are 0."""
    progress("reparsing")
    best, read = old.grammars[0], {**sample, **cases}
    uses = Counter(dict(best.members()))
    for coded, parse in zip(read.values(), Parser(best).parse(list(read), tight=False), strict=True):
        for sign, steps in ((-1, coded.steps), (1, parse.steps)):
            for member in steps:
                uses[member] += sign * coded.count
    recoded = Grammar.counted(ROOT, (+uses).items())
    found = [best] if recoded == best else [best, recoded]
    ranked = sorted((Ranked(each, score_given(each, old, costs)) for each in found), key=lambda each: each.score.T)
    return Sifted(tuple(ranked[:BEST]), 0.0, 0.0, old.next_class)
