"""What a sift asks of the refining search."""

from collections.abc import Sequence
from math import inf

from spstore.grammar.grammar import Corpus, Grammar
from spstore.learning.old import ROOT
from spstore.learning.prose.repeats import is_spelled
from spstore.learning.prose.succession import is_open
from spstore.learning.refine.descent import mark
from spstore.learning.refine.search import search
from spstore.learning.refine.sketch import Budget, Sketch
from spstore.learning.refine.starts import lexical
from spstore.parsing.chart import Parser

MOST_WORK, LEAST_WORK = 16_000_000, 300_000
"""The budget, at two or three million a second. More finds a lower T where there is much structure to find."""

OPEN_WORK = 2_000_000
"""The most for a sample whose vocabulary is too large to cluster. Leaps are dear there, and gain little."""

OFFERED = 3
"""Minima that are handed on."""

TINY = 500
"""Symbols. So few do not repay a lexicon, and are also searched letter by letter; with more, that cuts words up."""


def refined(sample: Corpus, known: Sequence[Grammar], effort: float) -> list[Grammar]:
    """Grammars of the sample, best first; none if an open one in `known` does better. `effort` is from 0 to 1."""
    if not sample:
        return []
    letters = is_spelled(sample)
    empty = Sketch(letters, Budget(max(LEAST_WORK, int(MOST_WORK * effort**2))))

    def on_sample(grammar: Grammar) -> Sketch:
        return empty.reading(Parser(grammar).recount(sample))

    starts = [on_sample(grammar) for grammar in known if not is_open(grammar)]
    clustered = list(lexical(empty, sample))
    if not clustered:
        empty.budget.left = min(empty.budget.left, OPEN_WORK)
    starts += clustered
    if not starts:
        return []
    rival = next((on_sample(grammar).T for grammar in known if is_open(grammar)), inf)
    found = search(starts, sample, rival)[:OFFERED]
    if letters and sum(map(len, sample)) <= TINY:
        bare = Sketch(False, empty.budget)
        found = search([bare.reading(sketch.grammar(ROOT)) for sketch in found], sample, rival) + found
    return [sketch.grammar(ROOT) for sketch in sorted(found, key=mark)[:OFFERED] if rival > sketch.T]


def referenced(grammar: Grammar) -> Grammar:
    """In the papers' style, where a run of data inside a higher pattern is a pattern of its own (SP70 4.5)."""
    return Sketch(True, Budget(0)).reading(grammar).grammar(ROOT)
