"""Classes of units that keep the same company, and a grammar of which class follows which."""

import numpy as np

from spstore.grammar.ledger import Ledger
from spstore.learning.clusters import EDGE, sorted_into
from spstore.learning.old import ROOT
from spstore.learning.prose.chunks import Chunked, add_units
from spstore.learning.prose.repeats import Array

LINK_BITS = 10.0
"""What a link from one class to another must save to be a pattern. Less fits the corpus closer, with a larger G."""


def plain_sequence(units: Chunked) -> Ledger:
    """The root is any number of units from one class."""
    ledger, counts, unit = Ledger(), units.counts(), ROOT + 1
    add_units(ledger, units, np.full(len(counts), unit), unit + 1)
    records = int(counts[EDGE])
    ledger.add(ROOT, (unit,), records)
    if later := int(counts.sum()) - 2 * records:
        ledger.add(ROOT, (ROOT, unit), later)
    return ledger


def linked_sequence(units: Chunked, size: int, seed: int) -> Ledger:
    """The root is a sequence of units from up to `size` classes, each of which has its own likely forerunners.

    For each class there is one for the text that ends with it, and one for the text that comes before it:
    `ending -> before class` and `before -> (nothing) | another's ending | anything`. The root is `before` for the edge.
    """
    classes = units.padded(sorted_into(units.text, units.weights, size, seed))
    links = np.zeros((size + 1, size + 1), np.int64)
    np.add.at(links, (classes[np.roll(units.text, 1)], classes[units.text]), units.weights)
    direct = _worth_a_pattern(links)
    ledger, anything = Ledger(), 3 * size + 1
    add_units(ledger, units, classes, anything + 1)
    for earlier, later in np.argwhere(links).tolist():
        count = int(links[earlier, later])
        before = ROOT if later == EDGE else 2 * size + later
        ending = () if earlier == EDGE else (size + earlier,)
        if later != EDGE:
            ledger.add(size + later, (before, later), count)
        if direct[earlier, later]:
            ledger.add(before, ending, count)
        else:
            ledger.add(before, (anything,), count)
            ledger.add(anything, ending, count)
    return ledger


def _worth_a_pattern(links: Array) -> Array:
    """The other links share one class, `anything`, which also serves the links that have not been seen yet."""
    direct = links > 1
    for _ in range(3):
        shared = np.where(direct, 0, links)
        expected = np.outer(shared.sum(1) + 1, shared.sum(0) + 1) / (shared.sum() + len(links))
        direct = (links > 1) & (links * np.log2(np.maximum(links, 1) / expected) > LINK_BITS)
    direct[EDGE] = True
    return direct
