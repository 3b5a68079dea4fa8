"""Classes first: sort the words into classes, and search for a grammar of the records' strings of classes.

Those strings repeat where the records do not, and their grammar is small whatever the vocabulary.
"""

from collections.abc import Iterator
from itertools import chain

import numpy as np

from spstore.grammar.grammar import Corpus, Grammar
from spstore.learning.budget import Budget
from spstore.learning.old import BEST, ROOT
from spstore.learning.refine.brackets import BATCH, bracketings
from spstore.learning.refine.classed import Classed, succession_bits
from spstore.learning.refine.descent import descend
from spstore.learning.refine.search import ranked, search
from spstore.learning.refine.sketch import Sketch
from spstore.learning.refine.trees import extended

FIRST_SAMPLE, GROWTH = 10_000, 4.5
"""Words in the first round of the search, and how many times more each round has. Half the starts go on to the next.
A smaller sample leaves more work for leaps; a larger shows rarer structure, and over-generalisation more clearly."""

FLAT_PARTS, BRACKET_PARTS = 12, 4
"""One of so many parts of the budget goes to the start from the list, and to those from random grammars."""

SLACK = 1.05
"""The search ends at once if all its starts take more than this times the bits of a succession of classes."""


def classes_first(classed: Classed, budget: Budget, rng: np.random.Generator) -> list[Grammar]:
    """The best grammars that are found, over words; none if the starts do no better than a succession of classes."""
    empty = Sketch(False, budget)
    samples = list(growing_samples(classed.strings, FIRST_SAMPLE, rng))
    with budget.share(FLAT_PARTS):
        starts = [_descended(empty.reading(Grammar.naive(samples[0], ROOT)))]
    rival = succession_bits(samples[0])
    with budget.share(BRACKET_PARTS):
        for grammar in bracketings(classed.strings, rival / sum(samples[0].values()), rng, budget):
            starts.append(_descended(extended(empty, grammar, samples[0])))
    if len(classed.strings) > BATCH and min(sketch.T for sketch in starts) > SLACK * rival:
        return []
    for rounds_left, sample in zip(range(len(samples), 0, -1), samples, strict=True):
        if sample is not samples[0]:
            halved = starts[: max(1, len(starts) // 2)]
            starts = [extended(empty, sketch.grammar(ROOT), sample) for sketch in halved]
        with budget.share(rounds_left):
            found = search(starts, sample)
        starts = ranked(minima[0] for minima in found)
    return [classed.over_words(sketch.grammar(ROOT)) for sketch in ranked(chain.from_iterable(found))[:BEST]]


def growing_samples(corpus: Corpus, symbols: int, rng: np.random.Generator) -> Iterator[Corpus]:
    """Records drawn at random: about so many symbols of them, then ever more, until there are all."""
    counts = np.array(list(corpus.values()))
    share = symbols / sum(count * (len(sequence) + 1) for sequence, count in corpus.items())
    while share < 1 / 2:
        drawn = rng.binomial(counts, share).tolist()
        yield {sequence: count for sequence, count in zip(corpus, drawn, strict=True) if count}
        share *= GROWTH
    yield corpus


def _descended(sketch: Sketch) -> Sketch:
    descend(sketch, set())
    return sketch
