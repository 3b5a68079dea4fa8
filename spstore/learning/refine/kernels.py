"""The inner loops of refining."""

import numpy as np

from spstore.jit import kernel
from spstore.learning.cluster_kernels import Array

FAINT = 1e-6
"""A reading of a span that is this much less likely than another is not followed up. More is faster, and rasher."""


@kernel
def link_trees(rules: Array, bounds: Array, items: Array) -> tuple[Array, Array, Array, Array, Array]:
    """The links of trees whose nodes are given parents first. Rule `r` holds `items[bounds[r]:bounds[r + 1]]`.

    Returns the fields of a `Forest`, from `parents` to `edges`.
    """
    offsets = np.zeros(len(rules) + 1, np.int64)
    for node in range(len(rules)):
        offsets[node + 1] = offsets[node] + bounds[rules[node] + 1] - bounds[rules[node]] + 1
    parents, places = np.full(len(rules), -1), np.zeros(len(rules), np.int64)
    children, edges = np.full(offsets[-1], -1), np.zeros(offsets[-1], np.int64)
    node, place, position = -1, 0, 0
    for child in range(len(rules)):
        if node >= 0:
            parents[child], places[child], children[offsets[node] + place] = node, place, child
        else:
            position += 1
        node, place = child, 0
        # On to the next reference, past words and out of the nodes that are complete.
        while node >= 0:
            edges[offsets[node] + place] = position
            at = bounds[rules[node]] + place
            if at == bounds[rules[node] + 1]:
                node, place = parents[node], places[node] + 1
            elif items[at] < 0:
                position, place = position + 1, place + 1
            else:
                break
    return parents, places, offsets, children, edges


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


@kernel
def _inside(by_filler: Array, words: Array, made: Array, filled: Array) -> None:
    """For each span, the chance that each pair makes it, and that each slot is filled with it."""
    pairs = made.shape[2]
    for end in range(1, len(words) + 1):
        for start in range(end - 1, -1, -1):
            whole, here = made[start, end], filled[start, end]
            whole[:] = 0.0
            here[:] = 0.0
            if end - start == 1:
                _add(here, 1.0, by_filler[words[start]])
            for middle in range(start + 1, end):
                _add_products(whole, filled[start, middle], filled[middle, end, pairs:])
            least = FAINT * whole.max()
            for pair in range(pairs):
                if whole[pair] > least:
                    _add(here, whole[pair], by_filler[pair])


@kernel
def _outside(chances: Array, words: Array, made: Array, filled: Array, wanted: Array, uses: Array) -> None:
    """For each span and slot, the chance of all that lies around them, as a share of the whole row's."""
    size, pairs = len(words), made.shape[2]
    for start in range(size):
        wanted[start, start + 1 : size + 1] = 0.0
    wanted[0, size, -1] = 1 / filled[0, size, -1]
    around = np.zeros(pairs)
    for end in range(size, 0, -1):
        for start in range(end):
            whole, here, outer = made[start, end], filled[start, end], wanted[start, end]
            around[:] = 0.0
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


@kernel
def _add(total: Array, times: float, more: Array) -> None:
    for at in range(len(total)):
        total[at] += times * more[at]


@kernel
def _add_products(total: Array, one: Array, other: Array) -> None:
    for at in range(len(total)):
        total[at] += one[at] * other[at]
