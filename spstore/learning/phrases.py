"""Grammars for natural text, which has no small exact one: the root is an open sequence of words and phrases."""

import random
from collections import Counter
from itertools import chain, islice
from math import isqrt
from operator import attrgetter
from typing import NamedTuple

from spstore.grammar.costs import Costs, score
from spstore.grammar.grammar import Corpus, Grammar, Symbols
from spstore.learning.prose.breaks import break_votes
from spstore.learning.prose.chunks import Chunked, chunked
from spstore.learning.prose.repeats import Segmentation, cut_at, find_repeats, is_spelled, uncut
from spstore.learning.prose.slots import slotted
from spstore.learning.prose.succession import linked_sequence, plain_sequence
from spstore.parsing.chart import Parser

SAMPLE_SYMBOLS, PIECE = 300_000, 500
"""How much of a large corpus is studied, and the pieces in which a long sequence is. More finds rarer words."""

VOCABULARY = 30_000
"""The sample ends at so many different symbols, for the time to sort them into classes grows with them."""

PROBE = 500
"""Sequences from outside the sample that classes in succession are tried on, before all are reparsed with them."""

LONGEST_REPEAT = 24
"""The most symbols in a word or phrase that the sampler can use twice. Time grows with it on repetitive text."""

MAJORITIES = (0.6, 0.7)
"""The shares of the vote that make a word break, each giving a cut to try."""

MOST_CLASSES, USES_PER_LINK, COARSER = 48, 9, 2
"""Units first go into as many classes as leave each pair of classes so many uses, then into so many times fewer,
until the classes pay. The finest that pay predict later records best, but the time to parse grows with them."""


class _Way(NamedTuple):
    T: float
    grammar: Grammar
    units: Chunked

    @classmethod
    def scored(cls, grammar: Grammar, units: Chunked) -> "_Way":
        return cls(score(grammar, Costs()).T, grammar, units)


_T = attrgetter("T")


def open_sequences(corpus: Corpus, seed: int) -> list[Grammar]:
    """For a sample of the corpus, a grammar with classes in succession if they pay, and one without."""
    sample = _sample(corpus, seed)
    if all(len(sequence) == 1 for sequence in sample):
        return []
    cuts = map(Chunked.of, _cuts(sample, seed))
    plain, words = min(((_plain(words), words) for words in cuts), key=lambda way: way[0].T)
    size = min(isqrt(len(plain.units.text) // USES_PER_LINK), MOST_CLASSES)
    ways = [plain]
    # Over words that were only guessed, slots shorten T a little but make later records dearer.
    if size > 1 and not is_spelled(sample) and (with_slots := slotted(words, size, seed)):
        ways.append(_plain(with_slots))
    found = [min(ways, key=_T)]
    while size > 1 and len(found) == 1:
        linked = min((_linked(way.units, size, seed) for way in ways), key=_T)
        if linked.T < found[0].T:
            found.insert(0, linked)
        size //= COARSER
    unseen = sorted(set(chain.from_iterable(corpus)).difference(chain.from_iterable(sample)))
    *linked_grammars, plain_grammar = (_with_words(way.grammar, unseen) for way in found)
    others = list(islice((sequence for sequence in corpus if sequence not in sample and len(sequence) < PIECE), PROBE))
    return [*(grammar for grammar in linked_grammars if _generalises(grammar, others)), plain_grammar]


def _with_words(grammar: Grammar, symbols: list[str]) -> Grammar:
    """Symbols that the sample lacks join the class with most rare words. Spelling them out would take far longer."""

    def rare_words(cls: int) -> tuple[int, int]:
        counts = [count for contents, count in grammar.classes[cls].items() if str in map(type, contents)]
        return counts.count(1), len(counts)

    home = max(grammar.classes, key=rare_words)
    members = dict(grammar.classes[home])
    members.update(((symbol,), 1) for symbol in symbols)
    return Grammar(grammar.root, {**grammar.classes, home: members})


def _generalises(grammar: Grammar, others: list[Symbols]) -> bool:
    """Classes of words that are each seen once fit the sample by chance, and fail on most other sequences."""
    return len(others) < PROBE or 2 * Parser(grammar).full(others).count(None) < PROBE


def _plain(words: Chunked) -> _Way:
    units = chunked(words)
    return _Way.scored(plain_sequence(units), units)


def _linked(units: Chunked, size: int, seed: int) -> _Way:
    return _Way.scored(linked_sequence(units, size, seed), units)


def _sample(corpus: Corpus, seed: int) -> Corpus:
    """Pieces of sequences, at random."""
    sequences = list(corpus)
    random.Random(seed).shuffle(sequences)
    sample: Counter[Symbols] = Counter()
    symbols: set[str] = set()
    room = SAMPLE_SYMBOLS
    for sequence in sequences:
        for start in range(0, len(sequence), PIECE):
            piece = sequence[start : start + PIECE]
            room -= 0 if piece in sample else len(piece)
            sample[piece] += corpus[sequence]
            symbols.update(piece)
            if room < 0 or len(symbols) > VOCABULARY:
                return sample
    return sample


def _cuts(sample: Corpus, seed: int) -> list[Segmentation]:
    """The ways to read the sample as words. Letters stay apart if no pair of them is worth joining."""
    if not is_spelled(sample) or not chunked(Chunked.of(uncut(sample)), rounds=1).made:
        return [uncut(sample)]
    votes = break_votes(find_repeats(list(sample), LONGEST_REPEAT), seed)
    return [cut_at(sample, votes >= majority) for majority in MAJORITIES]
