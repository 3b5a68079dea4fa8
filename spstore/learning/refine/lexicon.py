"""Ways to cut sequences into words, for the refining search to start from.

The cheapest lexicon by itself is one of phrases, so a penalty on length holds the words short. The right penalty
depends on the language and is sharp: each of several gives a cut, and T judges the grammars that are built on them.
"""

import numpy as np

from spstore.grammar.grammar import Corpus
from spstore.jit import kernel
from spstore.learning.prose.repeats import Array, Repeats, Segmentation, cut_at, find_repeats

POWERS = (1.4, 1.5, 1.3, 1.6, 1.2, 1.8)
"""A word's weight is its probability times `exp(-length ** power)`. Each further power is one more start to refine."""

LONGEST_WORD = 14
"""Symbols in a word. The penalty leaves longer ones no chance."""

PASSES = 16
"""Of expectation and maximisation. More settles the last few breaks."""


def segmentations(corpus: Corpus) -> list[Segmentation]:
    """A few different cuts of a corpus of letters into words, likeliest first."""
    repeats = find_repeats(list(corpus), LONGEST_WORD)
    cuts = {breaks.tobytes(): breaks for breaks in (_breaks(repeats, power) for power in POWERS)}
    return [cut_at(corpus, breaks) for breaks in cuts.values()]


def _breaks(repeats: Repeats, power: float) -> Array:
    penalties = np.exp(-(repeats.lengths**power))
    counts = np.ones(len(penalties))
    for _ in range(PASSES):
        weights = (counts / counts.sum() + 1e-30) * penalties
        counts, reached = np.zeros(len(weights)), np.zeros(len(repeats.text) + 1)
        _expect(repeats, weights, counts, reached, np.ones(len(reached)))
    return reached[1:] > 0.5


@kernel
def _expect(repeats: Repeats, weights: Array, counts: Array, reached: Array, scale: Array) -> None:
    """Find each run's expected count as a word, and the chance that a word begins at each position.

    The weight of all that follows position `i` is `1 / prod(scale[i:])`, which as one number would underflow.
    """
    offsets, runs = repeats.offsets, repeats.runs
    for i in range(len(offsets) - 2, -1, -1):
        total, factor = 0.0, 1.0
        for length in range(offsets[i + 1] - offsets[i]):
            total += weights[runs[offsets[i] + length]] * factor
            factor *= scale[i + length + 1]
        scale[i] = 1 / total
    reached[0] = 1.0
    for i in range(len(offsets) - 1):
        factor = reached[i] * scale[i]
        for length in range(offsets[i + 1] - offsets[i]):
            run = runs[offsets[i] + length]
            counts[run] += weights[run] * factor
            reached[i + length + 1] += weights[run] * factor
            factor *= scale[i + length + 1]
