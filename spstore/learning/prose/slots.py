"""Slots: words and names that stand in for each other, so that one phrase can serve them all."""

import numpy as np

from spstore.learning.clusters import word_classes
from spstore.learning.prose.chunks import Chunked, Slot, chunked

NAME_BITS = 4.0
"""Neighbours that save this much at each use are one name, and may fill a slot. Less joins what is merely common."""

SLACK = 0.25
"""Classes are one slot if telling them apart saves fewer bits a use than this. In a large corpus the least habit pays
for a class, as when one city is left a little more often than it is reached."""

FEWEST_FILLERS, LEAST_SHARE = 4, 0.003
"""A slot's members, and its share of the text. Smaller slots are often chance, and seldom pay."""


def slotted(words: Chunked) -> list[Chunked]:
    """The text with each filler replaced by its slot; or nothing, if there are no slots."""
    units = chunked(words, toll=NAME_BITS)
    counts, classes = units.counts(), units.padded(word_classes(units.text, units.weights, slack=SLACK))
    slots: list[Slot] = []
    replaced = np.arange(len(counts))
    for cls in range(1, classes.max() + 1):
        fillers = np.flatnonzero(classes == cls)
        if len(fillers) >= FEWEST_FILLERS and counts[fillers].sum() >= LEAST_SHARE * counts.sum():
            replaced[fillers] = len(counts) + len(slots)
            slots.append(dict(zip(fillers.tolist(), counts[fillers].tolist(), strict=True)))
    return [units._replace(text=replaced[units.text], made=[*units.made, *slots])] if slots else []
