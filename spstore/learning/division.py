"""Dividing the rows of a table of counts in two, so that the side tells most about the column."""

from math import log2

import numpy as np

from spstore.learning.cluster_kernels import Array


def divide(counts: Array) -> tuple[float, Array]:
    """The bits that the best division saves beyond what chance would, and the rows on one side. No row is empty."""
    counts = counts[:, counts.any(axis=0)]
    if min(counts.shape) < 2:
        return 0.0, np.arange(0)
    # Correspondence analysis puts like rows side by side, so only cuts of that order need trying.
    rows = counts.sum(axis=1, keepdims=True)
    expected = rows * counts.sum(axis=0) / counts.sum()
    axis = np.linalg.svd((counts - expected) / np.sqrt(expected), full_matrices=False)[0][:, 0]
    order = np.argsort(axis / np.sqrt(rows[:, 0]), kind="stable")
    first = counts[order].cumsum(axis=0)
    saved = _bits(first[-1:]) - _bits(first[:-1]) - _bits(first[-1] - first[:-1])
    cut = int(saved.argmax())
    chance = sum(counts.shape) + log2(counts.sum())
    return float(saved[cut]) - chance, order[: cut + 1]


def _bits(rows: Array) -> Array:
    """For each row, the bits of its columns by their shares."""
    return np.asarray((rows * np.log2(rows.sum(axis=1, keepdims=True) / np.maximum(rows, 1))).sum(axis=1))
