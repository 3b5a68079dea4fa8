"""Grammars for natural text, which has no small exact one: the root is an open sequence of words and phrases."""

import random
from collections import Counter
from itertools import chain
from math import isqrt

from spstore.grammar.grammar import Corpus, Grammar, Symbols
from spstore.learning.old import ROOT
from spstore.learning.prose.breaks import break_votes
from spstore.learning.prose.chunks import Chunked, chunked
from spstore.learning.prose.repeats import cut_at, find_repeats, is_spelled, uncut
from spstore.learning.prose.slots import slotted
from spstore.learning.prose.succession import linked_sequence, plain_sequence

SAMPLE_SYMBOLS, PIECE = 300_000, 500
"""How much of a large corpus is studied, and the pieces in which a long sequence is. More finds rarer words."""

LONGEST_REPEAT = 24
"""The most symbols in a word or phrase that the sampler can use twice. Time grows with it on repetitive text."""

MAJORITY = 2 / 3
"""The share of the vote that makes a word break. More gives longer words."""

MOST_CLASSES = 128
"""Units go into at most so many classes, and no more than leave a use for each pair. Parsing slows with them."""


def open_sequences(corpus: Corpus, seed: int) -> list[Grammar]:
    """For a sample of the corpus, a grammar with classes in succession if they pay, and one without."""
    sample = _sample(corpus, seed)
    if all(len(sequence) == 1 for sequence in sample):
        return []
    spelled = is_spelled(sample)
    ways = _guessed_words(sample, seed) if spelled else _given_words(sample)
    plain, units = min(((plain_sequence(units), units) for units in ways), key=lambda way: way[0].score.T)
    best = plain
    size = min(isqrt(len(units.text)), MOST_CLASSES)
    while size > 1:
        linked = linked_sequence(units, size, seed)
        if linked.score.T < best.score.T:
            best = linked
            # Guessed words have no slots, and there the finest classes that pay predict later records best.
            if spelled:
                break
        elif best is not plain:
            break
        size //= 2
    unseen = sorted(set(chain.from_iterable(corpus)).difference(chain.from_iterable(sample)))
    return [_with_words(ledger.grammar(ROOT), unseen) for ledger in dict.fromkeys([best, plain])]


def _given_words(sample: Corpus) -> list[Chunked]:
    """The symbols as words, joined into phrases: as they are, and with slots if there are any."""
    words = Chunked.of(uncut(sample))
    return [chunked(units) for units in (words, slotted(words)) if units]


def _guessed_words(sample: Corpus, seed: int) -> list[Chunked]:
    """Slots over these would shorten T a little, but make later records dearer."""
    letters = Chunked.of(uncut(sample))
    if not chunked(letters, rounds=1).made:  # no pair of letters is worth joining
        return [letters]
    votes = break_votes(find_repeats(list(sample), LONGEST_REPEAT), seed)
    return [chunked(Chunked.of(cut_at(sample, votes >= MAJORITY)))]


def _with_words(grammar: Grammar, symbols: list[str]) -> Grammar:
    """Symbols that the sample lacks join the class with most rare words. Spelling them out would take far longer."""

    def rare_words(cls: int) -> tuple[int, int]:
        counts = [count for contents, count in grammar.classes[cls].items() if str in map(type, contents)]
        return counts.count(1), len(counts)

    home = max(grammar.classes, key=rare_words)
    members = dict(grammar.classes[home])
    members.update(((symbol,), 1) for symbol in symbols)
    return Grammar(grammar.root, {**grammar.classes, home: members})


def _sample(corpus: Corpus, seed: int) -> Corpus:
    """Pieces of sequences, at random."""
    sequences = list(corpus)
    random.Random(seed).shuffle(sequences)
    sample: Counter[Symbols] = Counter()
    room = SAMPLE_SYMBOLS
    for sequence in sequences:
        for start in range(0, len(sequence), PIECE):
            piece = sequence[start : start + PIECE]
            room -= 0 if piece in sample else len(piece)
            sample[piece] += corpus[sequence]
            if room < 0:
                return sample
    return sample
