"""From measures to a score for each text, and the chance that it is the one meant, when that may not be stored at all.

`benchmarks/fit_match.py` fits the weights. A query of one word has its own, since only its spelling can tell anything.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spstore.retrieval.evidence import NUMBERS, OTHER_NUMBER, OTHER_WORD, Measures, by_name

Scores = NDArray[np.float64]


class Weights(NamedTuple):
    """In natural logarithms of odds. `present` weighs `presence`, for the odds that the text meant is stored at all."""

    measures: Scores
    present: tuple[float, ...]
    frequency: float  # of the logarithm of a text's count; not fitted


ONE_WORD = Weights(by_name(closeness=11.0, votes=2.7, opens=3.5, inside=-5.2), (4.4, 0.55, 3.36, 0, -2.75), 0.5)
SEVERAL_WORDS = Weights(
    by_name(
        closeness=0.7,
        votes=2.8,
        opens=1.2,
        verbatim=2.5,  # the fit gives 1.4; lists do as well with this, and a phrase is then found in a long text
        shared=1.3,
        covered=3.6,
        same_words=2.1,
        missing=-2.9,
        code=4.8,
        numbers=-1.5,
        replaced=-0.4,
        other_choice=-0.6,
        acronym=1.6,
        crowd=-0.5,
        generic=-0.7,
    ),
    (-1.53, 0.55, 0.85, 0.42, -1.3),
    0.2,
)

# Where all that differs is one word or number in place of another, the query may as well mean a sibling that is not
# stored: 80 mg and not 20 mg. A match loses this share of its chance. Lists of renamed things would fit less.
_OTHER_WORD_DOUBT, _OTHER_NUMBER_DOUBT = 0.3, 0.6

# Likewise where the query lacks what names the record: a town with one stored customer may well have another.
NAMELESS_DOUBT = 0.3

_EXACT_LEAD = 7.0  # the query's own text has at least these odds against all others, and against none


def weights_for(words: int) -> Weights:
    return SEVERAL_WORDS if words > 1 else ONE_WORD


def presence(measures: Measures, score: float, share: float, words: int) -> tuple[float, ...]:
    """Of the best text: its measures, its score, and its share of the odds among the stored ones."""
    return 1.0, score, math.log(share), math.log(max(words, 1)), float(measures[NUMBERS])


def probabilities(
    measures: Measures, counts: NDArray[np.int64], words: int, exact: int | None
) -> tuple[Scores, Scores]:
    """Scores to order the texts by, and their probabilities, which sum to under 1. `exact` is the query's own text."""
    weights = weights_for(words)
    fits = measures @ weights.measures
    scores = fits + weights.frequency * np.log(counts)
    if exact is not None:
        scores[exact] = max(scores[exact], np.logaddexp.reduce(scores) + _EXACT_LEAD)
    best = int(scores.argmax())
    shares = np.exp(scores - scores[best])
    shares /= shares.sum()
    if exact is not None:
        return scores, shares / (1 + math.exp(-_EXACT_LEAD))
    signs = presence(measures[best], float(fits[best]), float(shares[best]), words)
    odds = sum(sign * weight for sign, weight in zip(signs, weights.present, strict=True))
    return scores, shares * (trust(measures[best]) * (1 + math.tanh(odds / 2)) / 2)


def trust(measures: Measures) -> float:
    return 1 - float(max(_OTHER_WORD_DOUBT * measures[OTHER_WORD], _OTHER_NUMBER_DOUBT * measures[OTHER_NUMBER]))
