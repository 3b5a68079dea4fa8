"""Grammars for natural text, which has no small exact one: the root is an open sequence of words and phrases."""

import random
from collections import Counter
from itertools import chain
from math import isqrt

from spstore.grammar.grammar import Corpus, Grammar, Symbols, has_data
from spstore.grammar.ledger import Ledger
from spstore.learning.budget import Budget
from spstore.learning.old import ROOT
from spstore.learning.prose.breaks import VOTERS, break_votes
from spstore.learning.prose.chunks import Chunked, chunked
from spstore.learning.prose.repeats import cut_at, find_repeats, is_spelled, uncut
from spstore.learning.prose.slots import slotted
from spstore.learning.prose.succession import linked_sequence, plain_sequence

SYMBOL_WORK, VOTER_WORK = 80, 20_000
"""What it takes to study a symbol, and the least that a run of the sampler takes. The budget sets how many of each."""

PIECE = 500
"""The most symbols of a sequence that are studied together."""

LONGEST_REPEAT = 24
"""The most symbols in a word or phrase that the sampler can use twice. Time grows with it on repetitive text."""

MAJORITY = 2 / 3
"""The share of the vote that makes a word break. More gives longer words."""

MOST_CLASSES = 128
"""Units go into at most so many classes, and no more than leave a use for each pair. Parsing slows with them."""


def open_sequences(corpus: Corpus, seed: int, budget: Budget) -> list[Grammar]:
    """For a sample of the corpus, a grammar with classes in succession if they pay, and one without."""
    sample = _sample(corpus, budget.left // SYMBOL_WORK, seed)
    if all(len(sequence) == 1 for sequence in sample):
        return []
    symbols = Chunked.of(uncut(sample))
    if not chunked(symbols, rounds=1).made:  # no two neighbours are worth joining, so order says nothing
        found = [plain_sequence(symbols)]
    elif is_spelled(sample):
        # Over words that were only guessed, slots or coarser classes would shorten T but make later records dearer.
        voters = min(VOTERS, 1 + budget.left // VOTER_WORK)
        votes = break_votes(find_repeats(list(sample), LONGEST_REPEAT), seed, voters)
        found = _sequences([Chunked.of(cut_at(sample, votes >= MAJORITY))], seed, finest=True)
    else:
        found = _sequences([symbols, *slotted(symbols)], seed, finest=False)
    unseen = sorted(set(chain.from_iterable(corpus)).difference(chain.from_iterable(sample)))
    return [_with_words(ledger.grammar(ROOT), unseen) for ledger in found]


def _sequences(ways: list[Chunked], seed: int, *, finest: bool) -> list[Ledger]:
    """Over the best way to read the words, ever fewer classes are tried: until they pay, or until they pay most."""
    plain, units = min(((plain_sequence(units), units) for units in map(chunked, ways)), key=lambda way: way[0].score.T)
    best = plain
    size = min(isqrt(len(units.text)), MOST_CLASSES)
    while size > 1:
        linked = linked_sequence(units, size, seed)
        if linked.score.T < best.score.T:
            best = linked
            if finest:
                break
            size //= 2
        elif best is plain:
            size //= 4
        else:
            break
    return [plain] if best is plain else [best, plain]


def _with_words(grammar: Grammar, symbols: list[str]) -> Grammar:
    """Symbols that the sample lacks join the class with most rare words. Spelling them out would take far longer."""

    def rare_words(cls: int) -> tuple[int, int]:
        counts = [count for contents, count in grammar.classes[cls].items() if has_data(contents)]
        return counts.count(1), len(counts)

    home = max(grammar.classes, key=rare_words)
    members = dict(grammar.classes[home])
    members.update(((symbol,), 1) for symbol in symbols)
    return Grammar(grammar.root, {**grammar.classes, home: members})


def _sample(corpus: Corpus, room: int, seed: int) -> Corpus:
    """Pieces of sequences, at random, with about `room` symbols. So a long one does not crowd the others out."""
    pieces: Counter[Symbols] = Counter()
    for sequence, count in corpus.items():
        for start in range(0, len(sequence), PIECE):
            pieces[sequence[start : start + PIECE]] += count
    order = list(pieces)
    random.Random(seed).shuffle(order)
    sample = {}
    for piece in order:
        sample[piece] = pieces[piece]
        room -= len(piece)
        if room < 0:
            break
    return sample
