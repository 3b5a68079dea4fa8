"""Classes of words, told by the company that they keep: the exchange algorithm on pairs of neighbours.

A text is one row of numbered words in which `EDGE` follows each sequence, and `weights` has the count of each
position's sequence. It is read as a ring. The result gives each word its class; only `EDGE` and unused numbers get 0.
"""

from functools import cache

import numpy as np

from spstore.learning.cluster_kernels import NEW_LINK, Array, Company, exchange, merge

EDGE = 0

FIRST_CLASSES, MOST_CLASSES = 64, 256
"""The classes that the commonest words start in, and the most that they may grow to. Time grows with them."""

SETTLED = 0.002
"""Bits for each word of the text. A round that saves less is the last."""

HEATS = np.linspace(4.0, 0.5, 32)
"""The noise, in bits, in each pass of `sorted_into`. More passes find better classes, more slowly."""

_TABULATED = 1 << 16


def word_classes(text: Array, weights: Array, *, slack: float = 0.0) -> Array:
    """As many classes as pay for themselves. With `slack`, less those that pay under so many bits for each use."""
    company = _company(text, weights)
    order, classes = _start(company, FIRST_CLASSES)
    saved = np.inf
    while saved > SETTLED * len(text):
        size = min(classes.max() * 5 // 4 + 4, MOST_CLASSES + 1)
        saved = exchange(company, order, classes, size, _savings(), np.zeros(1))
        saved += merge(company, classes, size, _savings(), 0.0)
        classes = np.unique(classes, return_inverse=True)[1]
    if slack:
        merge(company, classes, classes.max() + 1, _savings(), slack)
        classes = np.unique(classes, return_inverse=True)[1]
    return classes


def sorted_into(text: Array, weights: Array, size: int, seed: int) -> Array:
    """Classes from 1 to `size`, found by annealing: for text in which no number of classes is the right one."""
    company = _company(text, weights)
    order, classes = _start(company, size)
    rng = np.random.default_rng(abs(seed))
    for heat in HEATS:
        exchange(company, order, classes, size + 1, _savings(), heat * rng.gumbel(size=_TABULATED - 1))
    return classes


def _start(company: Company, size: int) -> tuple[Array, Array]:
    """The words, commonest first; and their classes, where the commonest have one each and the rest share the last."""
    order = np.argsort(-company.counts, kind="stable")
    order = order[(order != EDGE) & (company.counts[order] > 0)]
    classes = np.zeros(len(company.counts), np.int64)
    classes[order] = np.minimum(np.arange(len(order)) + 1, size)
    return order, classes


def _company(text: Array, weights: Array) -> Company:
    size = int(text.max()) + 1
    following = np.roll(text, -1).astype(np.int64)
    keys = np.concatenate([text.astype(np.int64) * size + following, following * size + text])
    pairs, kinds = np.unique(keys, return_inverse=True)
    times = np.where(text == EDGE, np.roll(weights, -1), weights)  # a pair counts as often as its own sequence
    after, before = (np.bincount(side, times, len(pairs)).astype(np.int64) for side in np.split(kinds, 2))
    words, others = np.divmod(pairs, size)
    counts = np.bincount(text, weights).astype(np.int64)
    return Company(counts, np.searchsorted(words, np.arange(size + 1)), others, before, after)


@cache
def _savings() -> Array:
    """`link_saving` of the counts that are small enough to look up."""
    return np.concatenate([[0.0], np.cumsum(np.log2(np.arange(_TABULATED) + NEW_LINK))])
