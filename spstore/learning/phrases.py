"""Grammars for natural text, which has no small exact one: the root is an open sequence of words and phrases."""

import random
from collections import Counter
from math import isqrt, log2
from typing import NamedTuple

from spstore.learning.prose.breaks import break_votes
from spstore.learning.prose.chunks import Chunked, chunked
from spstore.learning.prose.repeats import Segmentation, cut_at, find_repeats, is_spelled, uncut
from spstore.learning.prose.succession import linked_sequence, plain_sequence
from spstore.model.costs import Costs, score
from spstore.model.grammar import Corpus, Grammar, Symbols

SAMPLE_SYMBOLS, PIECE = 300_000, 500
"""How much of a large corpus is studied, and the pieces in which a long sequence is. More finds rarer words."""

LONGEST_REPEAT = 24
"""The most symbols in a word or phrase that the sampler can use twice. Time grows with it on repetitive text."""

MAJORITIES = (0.6, 0.7)
"""The shares of the vote that make a word break, each giving a cut to try."""

PHRASE_BITS = 4.0
"""What a phrase is taken to add to G, besides naming its two parts. Less makes more phrases."""

MOST_CLASSES, USES_PER_LINK, COARSER = 48, 9, 8
"""Units go into as many classes as leave each pair of classes so many uses, and into so many times fewer.
More classes predict unseen text better, at a cost in G and in the time to parse."""


class _Scored(NamedTuple):
    T: float
    grammar: Grammar


def open_sequences(corpus: Corpus, seed: int) -> list[Grammar]:
    """The best grammars found for a sample of the corpus, best first. None is worse than listing the sample."""
    sample = _sample(corpus, seed)
    if all(len(sequence) == 1 for sequence in sample):
        return []
    ways = [_phrased(cut) for cut in _cuts(sample, seed)]
    best, units = min(((_scored(plain_sequence(units)), units) for units in ways), key=lambda way: way[0].T)
    most = min(isqrt(len(units.text) // USES_PER_LINK), MOST_CLASSES)
    linked = [_scored(linked_sequence(units, size, seed)) for size in (most, most // COARSER) if size > 1]
    naive = _scored(Grammar.naive(sample))
    return [grammar for T, grammar in sorted([best, *linked], key=lambda found: found.T) if T < naive.T]


def _scored(grammar: Grammar) -> _Scored:
    return _Scored(score(grammar, Costs()).T, grammar)


def _sample(corpus: Corpus, seed: int) -> Corpus:
    sequences = list(corpus)
    random.Random(seed).shuffle(sequences)
    sample: Counter[Symbols] = Counter()
    size = 0
    for sequence in sequences:
        for start in range(0, len(sequence), PIECE):
            piece = sequence[start : start + PIECE]
            size += 0 if piece in sample else len(piece)
            if size > SAMPLE_SYMBOLS:
                return sample
            sample[piece] += corpus[sequence]
    return sample


def _cuts(sample: Corpus, seed: int) -> list[Segmentation]:
    if not is_spelled(sample):
        return [uncut(sample)]
    votes = break_votes(find_repeats(list(sample), LONGEST_REPEAT), seed)
    return [cut_at(sample, votes >= majority) for majority in MAJORITIES]


def _phrased(cut: Segmentation) -> Chunked:
    units = Chunked.of(cut)
    return chunked(units, 2 * log2(len(units.words)) + PHRASE_BITS)
