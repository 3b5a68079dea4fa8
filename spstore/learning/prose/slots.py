"""Slots: words and names that stand in for each other, so that one phrase can serve them all."""

import numpy as np

from spstore.learning.prose.chunks import EDGE, Chunked, Slot, chunked, n_log_n
from spstore.learning.prose.repeats import Array
from spstore.learning.prose.succession import classified

NAME_BITS = 4.0
"""Neighbours that save this much at each use are one name, and may fill a slot. Less joins what is merely common."""

CANDIDATES, RAREST = 300, 3
"""The commonest units that are compared, and the least count among them. Time goes with the square of the first."""

COMPANY_BITS = 6.0
"""What it is taken to cost to record that a unit keeps some company. More merges units that are less alike."""

FEWEST_FILLERS, LEAST_SHARE = 4, 0.003
"""A slot's members, and its share of the text. Smaller slots are often chance, and seldom pay."""


def slotted(words: Chunked, size: int, seed: int) -> Chunked | None:
    """The text with each filler replaced by its slot, if there are any. Company is told in `size` classes."""
    units = chunked(words, toll=NAME_BITS)
    counts, classes = units.counts(), classified(units, size, seed)
    company = np.zeros((len(counts), 2, size + 1))
    for side, shift in enumerate((1, -1)):
        np.add.at(company[:, side], (units.text, classes[np.roll(units.text, shift)]), units.weights)
    common = np.argsort(-counts, kind="stable")[:CANDIDATES]
    common = common[(common != EDGE) & (counts[common] >= RAREST)]
    groups = (common[group] for group in _alike(company[common].reshape(len(common), 2 * (size + 1))))
    slots: list[Slot] = [
        dict(zip(group.tolist(), counts[group].tolist(), strict=True))
        for group in groups
        if len(group) >= FEWEST_FILLERS and counts[group].sum() >= LEAST_SHARE * counts.sum()
    ]
    replaced = np.arange(len(counts))
    for unit, slot in enumerate(slots, len(counts)):
        replaced[list(slot)] = unit
    return units._replace(text=replaced[units.text], made=[*units.made, *slots]) if slots else None


def _alike(company: Array) -> list[list[int]]:
    """Groups of rows, merged while that shortens their description. First go those that save most for each use."""
    groups = [[row] for row in range(len(company))]
    bits, uses = _bits(company), company.sum(1)
    changes = np.zeros((len(company), len(company)))

    def compare(row: int, others: Array) -> None:
        change = _bits(company[row] + company[others]) - bits[row] - bits[others]
        changes[row, others] = changes[others, row] = change / np.minimum(uses[row], uses[others])

    for row in range(len(company)):
        compare(row, np.arange(row))
    while changes.min(initial=0) < 0:
        kept, gone = divmod(int(changes.argmin()), len(company))
        groups[kept], groups[gone] = groups[kept] + groups[gone], []
        company[kept] += company[gone]
        bits[kept], uses[kept] = _bits(company[kept]), uses[kept] + uses[gone]
        changes[gone] = changes[:, gone] = 0
        compare(kept, np.array([row for row, group in enumerate(groups) if group and row != kept], np.int64))
    return groups


def _bits(company: Array) -> Array:
    """Of a unit's neighbours on both sides, given the unit. A neighbour seen once is cheaper to record."""
    entropy = 2 * n_log_n(company.sum(-1) / 2) - n_log_n(company).sum(-1)
    return np.asarray(entropy + COMPANY_BITS * ((company > 1).sum(-1) + (company == 1).sum(-1) / 3))
