"""Ways to cut unspaced sequences into words."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from spstore.model.grammar import Corpus, Symbols
from spstore.model.jit import kernel

Segmentation = dict[tuple[Symbols, ...], int]
LONGEST = 14
POWERS = (1.4, 1.5, 1.3, 1.6, 1.2, 1.8)


def segmentations(corpus: Corpus, seed: int) -> list[Segmentation]:
    """A few different cuts of the corpus into words, likeliest first."""
    numbers: dict[str, int] = {}
    flat = [symbol for sequence in corpus for symbol in sequence]
    text = np.array([numbers.setdefault(symbol, len(numbers)) for symbol in flat], np.int64)
    edges = np.cumsum([0, *map(len, corpus)])
    room = np.repeat(edges[1:], np.diff(edges)) - np.arange(len(text))
    runs = np.full((len(text), LONGEST), -1, np.int64)
    runs[:, 0] = text
    lengths = [1] * len(numbers)
    at = np.arange(len(text))
    for size in range(1, LONGEST):
        at = at[room[at] > size]
        _, kind, times = np.unique(runs[at, size - 1] * len(numbers) + text[at + size], False, True, True)
        repeated = times[kind] > 1
        at = at[repeated]
        runs[at, size] = len(lengths) + (np.cumsum(times > 1) - 1)[kind[repeated]]
        lengths += [size + 1] * int((times > 1).sum())
    found: list[Segmentation] = []
    for power in POWERS:
        ends = _cut(runs, edges, np.exp(-(np.array(lengths, float) ** power)))
        cut = {}
        for (start, stop), count in zip(pairwise(edges), corpus.values(), strict=True):
            marks = [start, *(start + 1 + np.flatnonzero(ends[start:stop]))]
            cut[tuple(tuple(flat[a:b]) for a, b in pairwise(marks))] = count
        if cut not in found:
            found.append(cut)
    return found


@kernel
def _cut(runs: NDArray[np.int64], edges: NDArray[np.int64], penalty: NDArray[np.float64]) -> NDArray[np.bool_]:
    n = len(runs)
    counts = np.ones(len(penalty))
    ends = np.zeros(n, np.bool_)
    for turn in range(16):
        weights = np.log(counts / counts.sum() + 1e-30) + np.log(penalty + 1e-300)
        counts = np.zeros(len(penalty))
        forward, backward, step = np.full(n + 1, -np.inf), np.full(n + 1, -np.inf), np.zeros(n, np.int64)
        forward[0] = backward[n] = 0.0
        for i in range(n - 1, -1, -1):
            for k in range(runs.shape[1]):
                if runs[i, k] >= 0:
                    way = weights[runs[i, k]] + backward[i + k + 1]
                    if turn < 15:
                        backward[i] = np.logaddexp(backward[i], way)
                    elif way > backward[i]:
                        backward[i], step[i] = way, k + 1
        if turn == 15:
            i = 0
            while i < n:
                i += step[i]
                ends[i - 1] = True
            break
        for i in range(n):
            for k in range(runs.shape[1]):
                if runs[i, k] >= 0:
                    way = forward[i] + weights[runs[i, k]]
                    forward[i + k + 1] = np.logaddexp(forward[i + k + 1], way)
                    counts[runs[i, k]] += np.exp(way + backward[i + k + 1] - backward[0])
    return ends
