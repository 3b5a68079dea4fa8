"""Classes of words, guessed from their neighbours. With more than a few dozen words no single merge pays."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from spstore.grammar.ledger import Body
from spstore.jit import kernel
from spstore.learning.old import ROOT
from spstore.learning.refine.sketch import Sketch

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

WORDS = 300  # the largest vocabulary that is clustered; time goes with the square
WINDOW = 40  # clusters held at once; time goes with the cube
CUTS = (30.0, 12.0, 80.0)
"""The tree is cut before the first merge that loses so many bits. Merging two halves of a true class loses a few."""


def clustered(sketch: Sketch) -> Iterator[Sketch]:
    """For each cut of the tree, the sketch's root patterns rewritten over classes of words."""
    sentences = sketch.members(ROOT)
    frequency: Counter[int] = Counter(word for body in sentences for word in body)
    words = [word for word, _ in frequency.most_common()]
    number = {word: at for at, word in enumerate(words)}
    edge = len(words)
    follows = np.zeros((edge + 1, edge + 1), np.int64)
    for body, count in sentences.items():
        for left, right in pairwise([edge, *map(number.__getitem__, body), edge]):
            follows[left, right] += count
    levels, losses = _merge_tree(follows, WINDOW)
    for level in dict.fromkeys(int(np.argmax(losses > cut)) for cut in CUTS):
        yield _classed(sketch, sentences, dict(zip(words, levels[level].tolist(), strict=False)))


def _classed(sketch: Sketch, sentences: Mapping[Body, int], cluster: Mapping[int, int]) -> Sketch:
    sizes = Counter(cluster.values())
    classes = {word: ROOT + 1 + name for word, name in cluster.items() if sizes[name] > 1}
    rules: Counter[tuple[int, Body]] = Counter()
    for body, count in sentences.items():
        rules[ROOT, tuple(classes.get(word, word) for word in body)] += count
        for word in body:
            if word in classes:
                rules[classes[word], (word,)] += count
    return sketch.like(rules.items())


@kernel
def _merge_tree(follows: Ints, window: int) -> tuple[Ints, Floats]:
    """Agglomerative clustering on the mutual information of neighbours, with words moved after each merge.

    Returns each word's cluster at every level, and the bits that the next merge loses. The last word is the edge
    of a sentence, and stays alone.
    """
    words = len(follows) - 1
    slots = min(words, window)
    # Cluster `slots` holds the edge, and the words that wait their turn.
    cluster = np.full(words + 1, slots)
    table = np.zeros((slots + 1, slots + 1), np.int64)
    table[slots, slots] = follows.sum()
    for word in range(words):
        free = word
        if word >= slots:
            kept, free, _ = _closest(table)
            _merge(table, cluster, kept, free)
        _move(table, cluster, follows, word, free)
    levels = np.zeros((slots + 1, words + 1), np.int64)
    losses = np.full(slots + 1, np.inf)
    for level in range(slots):
        for word in range(words):
            if (cluster == cluster[word]).sum() > 1:
                _move(table, cluster, follows, word, -1)
        levels[level] = cluster
        kept, gone, losses[level] = _closest(table)
        if gone < 0:
            break
        _merge(table, cluster, kept, gone)
    return levels, losses


@kernel
def _weight(count: int) -> float:
    return count * np.log2(count) if count > 1 else 0.0


@kernel
def _joined(one: int, other: int) -> float:
    return _weight(one + other) - _weight(one) - _weight(other) if one and other else 0.0


@kernel
def _closest(table: Ints) -> tuple[int, int, float]:
    """The two clusters whose merging loses least, and that loss."""
    sizes = table.sum(axis=1)
    best = (-1, -1, np.inf)
    for a in range(len(table) - 1):
        for b in range(a + 1, len(table) - 1):
            if sizes[a] and sizes[b]:
                loss = 2 * _joined(sizes[a], sizes[b]) - _joined(table[a, a] + table[a, b], table[b, a] + table[b, b])
                loss -= _joined(table[a, a], table[a, b]) + _joined(table[b, a], table[b, b])
                for c in range(len(table)):
                    if c != a and c != b:
                        loss -= _joined(table[a, c], table[b, c]) + _joined(table[c, a], table[c, b])
                if loss < best[2]:
                    best = (a, b, loss)
    return best


@kernel
def _merge(table: Ints, cluster: Ints, kept: int, gone: int) -> None:
    for c in range(len(table)):
        table[kept, c] += table[gone, c]
        table[gone, c] = 0
    for c in range(len(table)):
        table[c, kept] += table[c, gone]
        table[c, gone] = 0
    for word in range(len(cluster)):
        if cluster[word] == gone:
            cluster[word] = kept


@kernel
def _move(table: Ints, cluster: Ints, follows: Ints, word: int, to: int) -> None:
    """Move a word to a cluster, or to the one that suits it best if `to` is negative."""
    after = np.zeros(len(table), np.int64)
    before = np.zeros(len(table), np.int64)
    for other in range(len(cluster)):
        if other != word:
            after[cluster[other]] += follows[word, other]
            before[cluster[other]] += follows[other, word]
    for sign in (-1, 1):
        if sign > 0:
            cluster[word] = to if to >= 0 else _likest(table, after, before, follows[word, word])
        for c in range(len(table)):
            table[cluster[word], c] += sign * after[c]
            table[c, cluster[word]] += sign * before[c]
        table[cluster[word], cluster[word]] += sign * follows[word, word]


@kernel
def _likest(table: Ints, after: Ints, before: Ints, itself: int) -> int:
    best, most = 0, -np.inf
    for a in range(len(table) - 1):
        size = table[a].sum()
        if size:
            gain = -2 * _joined(size, after.sum() + itself)
            for c in range(len(table)):
                gain += _joined(table[a, c], after[c]) + _joined(table[c, a], before[c])
            if gain > most:
                best, most = a, gain
    return best
