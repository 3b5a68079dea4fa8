"""The inner loops of refining."""

import numpy as np

from spstore.jit import kernel, step
from spstore.learning.cluster_kernels import Array

FAINT = 1e-6
"""A reading of a span that is this much less likely than another is not followed up. More is faster, and rasher."""


@kernel
def link_trees(rules: Array, bounds: Array, items: Array) -> tuple[Array, Array, Array, Array]:
    """The links of trees whose nodes are given parents first. Rule `r` holds `items[bounds[r]:bounds[r + 1]]`.

    Returns the fields of a `Forest`, from `parents` on.
    """
    offsets = np.zeros(len(rules) + 1, np.int64)
    for node in range(len(rules)):
        offsets[node + 1] = offsets[node] + bounds[rules[node] + 1] - bounds[rules[node]]
    parents, places, children = np.full(len(rules), -1), np.zeros(len(rules), np.int64), np.full(offsets[-1], -1)
    node, place = -1, 0
    for child in range(len(rules)):
        if node >= 0:
            parents[child], places[child], children[offsets[node] + place] = node, place, child
        node, place = child, 0
        # On to the next reference, past words and out of the nodes that are complete.
        while node >= 0:
            at = bounds[rules[node]] + place
            if at == bounds[rules[node] + 1]:
                node, place = parents[node], places[node] + 1
            elif items[at] < 0:
                place += 1
            else:
                break
    return parents, places, offsets, children


@kernel
def expected_uses(chances: Array, text: Array, bounds: Array, rows: Array) -> Array:
    """How often each slot is expected to take each filler in these rows of the text: the inside-outside algorithm.

    `chances[slot, filler]` is as in `brackets`. Row `r` is `text[bounds[r]:bounds[r + 1]]`, and holds fillers.
    """
    slots, pairs = len(chances), len(chances) // 2
    by_filler = np.ascontiguousarray(chances.T)
    uses = np.zeros_like(chances)
    longest = (bounds[rows + 1] - bounds[rows]).max()
    made, filled = np.zeros((longest, longest + 1, pairs)), np.zeros((longest, longest + 1, slots))
    wanted = np.zeros_like(filled)
    for row in rows:
        words = text[bounds[row] : bounds[row + 1]]
        _inside(by_filler, words, made, filled)
        if filled[0, len(words), -1] > 0:
            _outside(chances, words, made, filled, wanted, uses)
    return uses * chances


@step
def _inside(by_filler: Array, words: Array, made: Array, filled: Array) -> None:
    """For each span, the chance that each pair makes it, and that each slot is filled with it."""
    pairs = made.shape[2]
    for end in range(1, len(words) + 1):
        for start in range(end - 1, -1, -1):
            whole, here = made[start, end], filled[start, end]
            _clear(whole)
            _clear(here)
            if end - start == 1:
                _add(here, 1.0, by_filler[words[start]])
            for middle in range(start + 1, end):
                _add_products(whole, filled[start, middle], filled[middle, end, pairs:])
            least = 0.0
            for pair in range(pairs):
                least = max(least, FAINT * whole[pair])
            for pair in range(pairs):
                if whole[pair] > least:
                    _add(here, whole[pair], by_filler[pair])


@step
def _outside(chances: Array, words: Array, made: Array, filled: Array, wanted: Array, uses: Array) -> None:
    """For each span and slot, the chance of all that lies around them, as a share of the whole row's."""
    size, pairs = len(words), made.shape[2]
    for start in range(size):
        for end in range(start + 1, size + 1):
            _clear(wanted[start, end])
    wanted[0, size, -1] = 1 / filled[0, size, -1]
    around = made[0, 0]  # no span is empty, so this row is spare
    for end in range(size, 0, -1):
        for start in range(end):
            whole, here, outer = made[start, end], filled[start, end], wanted[start, end]
            _clear(around)
            used = False
            for slot in range(len(chances)):
                if outer[slot] * here[slot] <= FAINT:
                    continue
                if end - start == 1:
                    uses[slot, words[start]] += outer[slot]
                else:
                    used = True
                    _add(around, outer[slot], chances[slot])
                    _add(uses[slot, :pairs], outer[slot], whole)
            if used:
                for middle in range(start + 1, end):
                    _add_products(wanted[start, middle, :pairs], around, filled[middle, end, pairs:])
                    _add_products(wanted[middle, end, pairs:-1], around, filled[start, middle])


@step
def _clear(total: Array) -> None:
    for at in range(len(total)):
        total[at] = 0.0


@step
def _add(total: Array, times: float, more: Array) -> None:
    for at in range(len(total)):
        total[at] += times * more[at]


@step
def _add_products(total: Array, one: Array, other: Array) -> None:
    for at in range(len(total)):
        total[at] += one[at] * other[at]
