"""Phrases made of words, by joining the neighbours that save the most bits."""

from collections import Counter
from itertools import chain
from math import log2
from typing import NamedTuple

import numpy as np

from spstore.grammar.grammar import Symbols
from spstore.grammar.ledger import Body, Ledger
from spstore.learning.clusters import EDGE, as_text
from spstore.learning.prose.repeats import Array, Segmentation

ROUNDS, NEAR_BEST = 80, 0.25
"""A round joins every pair that saves this share of what the best one does. A higher share is slower, and greedier."""

Pair = tuple[int, int]

Slot = dict[int, int]
"""Units that stand in for each other, with their counts."""


class Chunked(NamedTuple):
    """A corpus as one row of units. After `EDGE` the units are the words, and then those made of earlier units."""

    text: Array
    weights: Array  # the count of each position's sequence
    words: list[Symbols]
    made: list[Pair | Slot]

    @classmethod
    def of(cls, cut: Segmentation) -> "Chunked":
        return cls(*as_text(cut), [])

    def counts(self) -> Array:
        """How often each unit stands in the text."""
        return np.bincount(self.text, self.weights, 1 + len(self.words) + len(self.made)).astype(np.int64)

    def padded(self, classes: Array) -> Array:
        """With class 0 for the last units, if the text lacks them."""
        return np.pad(classes, (0, 1 + len(self.words) + len(self.made) - len(classes)))


def chunked(units: Chunked, *, rounds: int = ROUNDS, toll: float = 0.0) -> Chunked:
    """With a phrase for each pair that saves more of E than its pattern adds to G, and `toll` bits a use besides."""
    price = 2 * log2(len(units.words))  # of naming two parts
    for _ in range(rounds):
        text, weights, words, made = units
        counts = units.counts()
        at = np.flatnonzero((text[:-1] != EDGE) & (text[1:] != EDGE) & (text[:-1] != text[1:]))
        keys, kind = np.unique(text[at] * len(counts) + text[at + 1], return_inverse=True)
        together = np.bincount(kind, weights[at])
        repeated = np.flatnonzero(together > 1)
        lefts, rights = np.divmod(keys[repeated], len(counts))
        gains = _gains(counts[lefts], counts[rights], together[repeated], counts.sum(), price)
        gains -= toll * together[repeated]
        good = np.flatnonzero(gains > NEAR_BEST * gains.max(initial=0))
        if not len(good):
            break
        good = good[np.argsort(-gains[good], kind="stable")]
        good = good[_clear_of_earlier(lefts[good], rights[good], len(counts))]

        phrases = np.zeros(len(keys), np.int64)
        phrases[repeated[good]] = len(counts) + np.arange(len(good))
        joined = np.flatnonzero(phrases[kind])
        text = text.copy()
        text[at[joined]] = phrases[kind[joined]]
        made = [*made, *zip(lefts[good].tolist(), rights[good].tolist(), strict=True)]
        units = Chunked(np.delete(text, at[joined] + 1), np.delete(weights, at[joined] + 1), words, made)
    return units


def _gains(left: Array, right: Array, both: Array, total: Array, price: float) -> Array:
    """The bits saved by joining. A part that is never used alone again gives back half the price."""

    def fall(count: Array) -> Array:
        return np.asarray(_n_log_n(count) - _n_log_n(count - both))

    saved = _n_log_n(both) + fall(total) - fall(left) - fall(right)
    return np.asarray(saved - price * (1 - (left == both) / 2 - (right == both) / 2))


def _clear_of_earlier(lefts: Array, rights: Array, units: int) -> Array:
    """Which pairs no earlier one can overlap in the text. The others wait for a later round."""
    rank = np.arange(len(lefts))
    first_as_left, first_as_right = np.full((2, units), len(lefts))
    np.minimum.at(first_as_left, lefts, rank)
    np.minimum.at(first_as_right, rights, rank)
    return np.asarray((first_as_right[lefts] > rank) & (first_as_left[rights] > rank))


def _n_log_n(count: Array) -> Array:
    return np.asarray(count * np.log2(np.maximum(count, 1)))


def add_units(ledger: Ledger, units: Chunked, classes: Array, unused: int) -> None:
    """Enter each unit of the text as a member of `classes[unit]`.

    A slot is a class of its own, numbered from `unused`. So is a phrase, where naming it is shorter than copying it.
    """
    counts = units.counts().tolist()
    made = list(enumerate(units.made, 1 + len(units.words)))
    uses = counts.copy()  # in the text, and within other units
    for unit, parts in reversed(made):
        for part in parts:
            uses[part] += parts[part] if isinstance(parts, dict) else uses[unit]
    callers = Counter(chain.from_iterable(units.made))
    bodies: list[Body] = [(), *((ledger.word(word),) for word in units.words)]
    for unit, parts in made:
        if isinstance(parts, dict):
            members = [(bodies[part], count) for part, count in parts.items()]
        else:
            body = bodies[parts[0]] + bodies[parts[1]]
            copies = callers[unit] + 1 if counts[unit] else callers[unit]
            if copies * len(body) <= copies + len(body) + 1:
                bodies.append(body)
                continue
            members = [(body, uses[unit])]
        for body, count in members:
            ledger.add(unused + unit, body, count)
        bodies.append((unused + unit,))
    for unit, (cls, body, count) in enumerate(zip(classes.tolist(), bodies, counts, strict=True)):
        if count and unit != EDGE:
            ledger.add(cls, body, count)
