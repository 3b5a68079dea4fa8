"""Phrases made of words, by joining the neighbours that save the most bits."""

from collections import Counter
from itertools import chain
from typing import NamedTuple

import numpy as np

from spstore.learning.prose.repeats import Array, Segmentation
from spstore.model.grammar import Symbols
from spstore.model.ledger import Body, Ledger

EDGE = 0
"""The unit that follows each sequence. The text is read as a ring, so it also comes before each."""

ROUNDS, NEAR_BEST = 80, 0.25
"""A round joins every pair that saves this share of what the best one does. A higher share is slower, and greedier."""


class Chunked(NamedTuple):
    """A corpus as one row of units. After `EDGE` the units are the words, and then pairs of earlier units."""

    text: Array
    weights: Array  # the count of each position's sequence
    words: list[Symbols]
    pairs: list[tuple[int, int]]

    @classmethod
    def of(cls, cut: Segmentation) -> "Chunked":
        numbers: dict[Symbols, int] = {(): EDGE}
        text = [numbers.setdefault(word, len(numbers)) for words in cut for word in (*words, ())]
        weights = np.repeat(list(cut.values()), [len(words) + 1 for words in cut])
        return cls(np.array(text), weights, list(numbers)[1:], [])

    def counts(self) -> Array:
        return np.bincount(self.text, self.weights, 1 + len(self.words) + len(self.pairs)).astype(np.int64)


def chunked(units: Chunked, price: float) -> Chunked:
    """With a phrase for each pair that saves more of E than its pattern adds to G, which is taken to be `price`."""
    for _ in range(ROUNDS):
        text, weights, words, pairs = units
        counts = units.counts()
        at = np.flatnonzero((text[:-1] != EDGE) & (text[1:] != EDGE) & (text[:-1] != text[1:]))
        keys, kind = np.unique(text[at] * len(counts) + text[at + 1], return_inverse=True)
        together = np.bincount(kind, weights[at])
        repeated = np.flatnonzero(together > 1)
        lefts, rights = np.divmod(keys[repeated], len(counts))
        gains = _gains(counts[lefts], counts[rights], together[repeated], counts.sum(), price)
        good = np.flatnonzero(gains > NEAR_BEST * gains.max(initial=0))
        if not len(good):
            break
        good = good[np.argsort(-gains[good], kind="stable")]
        # A pair waits for a later round if a better one could overlap it.
        rank, as_left, as_right = np.arange(len(good)), *np.full((2, len(counts)), len(good))
        np.minimum.at(as_left, lefts[good], rank)
        np.minimum.at(as_right, rights[good], rank)
        good = good[(as_right[lefts[good]] > rank) & (as_left[rights[good]] > rank)]

        phrases = np.zeros(len(keys), np.int64)
        phrases[repeated[good]] = len(counts) + np.arange(len(good))
        joined = np.flatnonzero(phrases[kind])
        text = text.copy()
        text[at[joined]] = phrases[kind[joined]]
        pairs = [*pairs, *zip(lefts[good].tolist(), rights[good].tolist(), strict=True)]
        units = Chunked(np.delete(text, at[joined] + 1), np.delete(weights, at[joined] + 1), words, pairs)
    return units


def _gains(left: Array, right: Array, both: Array, total: Array, price: float) -> Array:
    """The bits saved by joining. A part that is never used alone again gives back half the price."""

    def fall(count: Array) -> Array:
        return n_log_n(count) - n_log_n(count - both)

    saved = n_log_n(both) + fall(total) - fall(left) - fall(right)
    return np.asarray(saved - price * (1 - (left == both) / 2 - (right == both) / 2))


def n_log_n(count: Array) -> Array:
    return np.asarray(count * np.log2(np.maximum(count, 1)))


def add_units(ledger: Ledger, units: Chunked, classes: Array, unused: int) -> None:
    """Enter each unit as a member of `classes[unit]`.

    A phrase that would be written out at length several times gets a class of its own, numbered from `unused`.
    """
    counts = units.counts().tolist()
    callers = Counter(chain.from_iterable(units.pairs))
    uses = counts.copy()  # alone, and within longer phrases
    for unit, pair in zip(reversed(range(len(uses))), reversed(units.pairs), strict=False):
        for part in pair:
            uses[part] += uses[unit]
    bodies: list[Body] = [(), *((ledger.word(word),) for word in units.words)]
    for unit, (left, right) in enumerate(units.pairs, len(bodies)):
        body = bodies[left] + bodies[right]
        copies = callers[unit] + bool(counts[unit])
        if copies * len(body) > copies + len(body) + 1:
            ledger.add(unused + unit, body, uses[unit])
            body = (unused + unit,)
        bodies.append(body)
    for unit, (cls, body, count) in enumerate(zip(classes.tolist(), bodies, counts, strict=True)):
        if count and unit != EDGE:
            ledger.add(cls, body, count)
