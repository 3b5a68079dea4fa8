"""Classes of words, told by the company that they keep: the exchange algorithm on pairs of neighbours.

A text is one row of numbered words in which `EDGE` follows each sequence, and `weights` has the count of each
position's sequence. It is read as a ring. The result gives each word its class; only `EDGE` and unused numbers get 0.
"""

from collections.abc import Hashable, Mapping
from functools import cache
from typing import TypeVar

import numpy as np

from spstore.learning.cluster_kernels import NEW_LINK, Array, Company, exchange, merge
from spstore.learning.division import divide

Word = TypeVar("Word", bound=Hashable)

EDGE = 0

FIRST_CLASSES, MOST_CLASSES = 64, 256
"""The classes that the commonest words start in, and the most that they may grow to. Time grows with them."""

SETTLED = 0.002
"""Bits for each word of the text. A round that saves less is the last."""

HEATS = np.linspace(4.0, 0.5, 32)
"""The noise, in bits, in each pass of `sorted_into`. More passes find better classes, more slowly."""

REACH, WITNESSES = 4, 64
"""How far to each side `divided` looks, and how many of a class's commonest words it asks. Time grows with both."""

LEADERS, REDIVISIONS = 2, 3
"""The words of each class that are told apart as company, and the most times that the splits are made."""

LEAST_GAIN = 16.0
"""Bits that a split must save. Less finds rarer differences, and more that are chance."""

_TABULATED = 1 << 16


def as_text(sentences: Mapping[tuple[Word, ...], int]) -> tuple[Array, Array, list[Word]]:
    """The text, its weights, and the words that have the numbers from 1 up."""
    numbers: dict[Word | None, int] = {None: EDGE}
    text = np.array([numbers.setdefault(word, len(numbers)) for words in sentences for word in (*words, None)])
    weights = np.repeat(list(sentences.values()), [len(words) + 1 for words in sentences])
    return text, weights, [word for word in numbers if word is not None]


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
    draws = min(len(order) * (size + 1), _TABULATED - 1)
    for heat in HEATS:
        exchange(company, order, classes, size + 1, _savings(), heat * rng.gumbel(size=draws))
    return classes


def divided(text: Array, weights: Array, classes: Array) -> Array:
    """With each class split for as long as its words differ in the company that they keep beyond their neighbours.

    Two classes that agree with each other are told apart by each other, so the splits are made again from their result.
    """
    counts, finer = np.bincount(text, weights), classes
    for _ in range(REDIVISIONS):
        before, finer = finer, _split(text, weights, classes, _wider_company(text, _sorts(finer, counts)))
        if finer.max() >= MOST_CLASSES or np.array_equal(before, finer):
            break
    return finer


def _split(text: Array, weights: Array, classes: Array, company: Array) -> Array:
    order = np.argsort(classes[text], kind="stable")
    waiting = np.split(order, np.flatnonzero(np.diff(classes[text][order])) + 1)[1:]
    classes, size = classes.copy(), company.max() + 1
    while waiting and classes.max() < MOST_CLASSES:
        places = waiting.pop()
        words, rows = np.unique(text[places], return_inverse=True)
        if len(words) == 1:
            continue
        leaving = _leaving(rows, weights[places], company[:, places], size)
        if 0 < leaving.sum() < len(words):
            classes[words[leaving]] = classes.max() + 1
            waiting += (places[leaving[rows]], places[~leaving[rows]])
    return classes


def _sorts(classes: Array, counts: Array) -> Array:
    """What each word counts as in another's company: itself if it is among its class's commonest, else its class."""
    order = np.lexsort((-counts, classes))
    ranks = np.empty_like(order)
    ranks[order] = np.arange(len(order)) - np.searchsorted(classes[order], classes[order])
    return np.unique(classes * (LEADERS + 1) + np.minimum(ranks, LEADERS), return_inverse=True)[1]


def _wider_company(text: Array, sorts: Array) -> Array:
    """For each distance and side, the sort that stands there at each position; 0 beyond the sequence."""
    sequence = np.cumsum(text == EDGE)
    shifts = [shift for shift in range(-REACH, REACH + 1) if abs(shift) > 1]
    return np.array([np.roll(sorts[text], shift) * (np.roll(sequence, shift) == sequence) for shift in shifts])


def _leaving(words: Array, weights: Array, company: Array, size: int) -> Array:
    """Which of a class's words should make a new one. The arguments describe its uses, with words numbered from 0."""
    counts = np.bincount(words, weights)
    witnesses = np.argsort(-counts, kind="stable")[:WITNESSES]
    rows = np.full(len(counts), len(witnesses))
    rows[witnesses] = np.arange(len(witnesses))
    tables = np.zeros((len(company), len(witnesses) + 1, size))
    for table, there in zip(tables, company, strict=True):
        np.add.at(table, (rows[words], there), weights)
    tables = tables[:, :-1]
    gain, side = max(map(divide, tables), key=lambda division: division[0])
    if gain <= LEAST_GAIN:
        return np.zeros(len(counts), bool)
    # Every word then goes to the side whose company, at all distances, is more like its own.
    one = tables[:, side].sum(axis=1)
    other = tables.sum(axis=1) - one
    usual = (one + other + NEW_LINK) / counts[witnesses].sum()
    odds = np.log((one + usual) / (one[0].sum() + 1)) - np.log((other + usual) / (other[0].sum() + 1))
    evidence = np.take_along_axis(odds, company, axis=1).sum(axis=0)
    return np.asarray(np.bincount(words, weights * evidence) > np.log(len(witnesses) / len(side) - 1))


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
