"""Classes of units that keep the same company, and a grammar of which class follows which."""

import numpy as np

from spstore.grammar.grammar import Grammar
from spstore.grammar.ledger import Ledger
from spstore.jit import kernel
from spstore.learning.old import ROOT
from spstore.learning.prose.chunks import EDGE, Chunked, add_units, n_log_n
from spstore.learning.prose.repeats import Array

HEATS = np.linspace(4.0, 0.5, 32)
"""The noise, in bits, in each pass that moves units between classes. More passes find better classes, more slowly."""

LINK_BITS = 16.0
"""What a link from one class to another must save to be a pattern. Less fits the corpus closer, with a larger G."""

_TABULATED = 1 << 16


def plain_sequence(units: Chunked) -> Grammar:
    """The root is any number of units from one class."""
    ledger, counts, unit = Ledger(), units.counts(), ROOT + 1
    add_units(ledger, units, np.full(len(counts), unit), unit + 1)
    records = int(counts[EDGE])
    ledger.add(ROOT, (unit,), records)
    if later := int(counts.sum()) - 2 * records:
        ledger.add(ROOT, (ROOT, unit), later)
    return ledger.grammar(ROOT)


def linked_sequence(units: Chunked, size: int, seed: int) -> Grammar:
    """The root is a sequence of units from up to `size` classes, each of which has its own likely forerunners.

    For each class there is one for the text that ends with it, and one for the text that comes before it:
    `ending -> before class` and `before -> (nothing) | another's ending | anything`. The root is `before` for the edge.
    """
    classes = classified(units, size, seed)
    links = _links(units, classes, size)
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
    return ledger.grammar(ROOT)


def is_open(grammar: Grammar) -> bool:
    """Whether a grammar has the shape of a plain sequence or of a linked one."""

    def only_refers(cls: str | int) -> bool:
        members = grammar.classes.get(cls, {}) if isinstance(cls, int) else {}
        return bool(members) and all(len(contents) < 2 and str not in map(type, contents) for contents in members)

    root = grammar.classes[ROOT]
    if only_refers(ROOT):
        endings = (grammar.classes.get(int(cls), {}) for contents in root for cls in contents)
        return any(len(contents) == 2 and only_refers(contents[0]) for members in endings for contents in members)
    return any(len(contents) == 1 and (ROOT, *contents) in root for contents in root)


def _links(units: Chunked, classes: Array, size: int) -> Array:
    """How often each class is followed by each."""
    links = np.zeros((size + 1, size + 1), np.int64)
    np.add.at(links, (classes[np.roll(units.text, 1)], classes[units.text]), units.weights)
    return links


def _worth_a_pattern(links: Array) -> Array:
    """The other links share one class, `anything`, which also serves the links that have not been seen yet."""
    direct = links > 1
    for _ in range(3):
        shared = np.where(direct, 0, links)
        expected = np.outer(shared.sum(1) + 1, shared.sum(0) + 1) / (shared.sum() + len(links))
        direct = (links > 1) & (links * np.log2(np.maximum(links, 1) / expected) > LINK_BITS)
    direct[EDGE] = True
    return direct


def classified(units: Chunked, size: int, seed: int) -> Array:
    """Each unit's class, from 1 to `size`. The edge is class 0."""
    counts = units.counts()
    order = np.argsort(-counts, kind="stable")
    order = order[(order != EDGE) & (counts[order] > 0)]
    classes = np.zeros(len(counts), np.int64)
    classes[order] = np.minimum(np.arange(len(order)) + 1, size)
    places = np.argsort(units.text, kind="stable")
    index = np.searchsorted(units.text[places], np.arange(len(counts) + 1))
    neighbours = np.column_stack([units.text[places - 1], np.roll(units.text, -1)[places], units.weights[places]])
    links, table, rng = _links(units, classes, size), n_log_n(np.arange(_TABULATED)), np.random.default_rng(abs(seed))
    for heat in HEATS:
        noise = heat * rng.gumbel(size=_TABULATED)
        _exchange(order, index, neighbours, classes, links, table, noise)
    return classes


@kernel
def _exchange(
    order: Array, index: Array, neighbours: Array, classes: Array, links: Array, table: Array, noise: Array
) -> None:
    """Move each unit in turn to the class where the text takes the fewest bits, give or take the noise.

    `neighbours[index[unit]:index[unit + 1]]` are the unit before, the unit after and the weight at each of its uses.
    """

    def rise(count: int, more: int) -> float:
        if count + more < _TABULATED:
            return float(table[count + more] - table[count])
        return float((count + more) * np.log2(count + more) - count * np.log2(max(count, 1)))

    size, draws = len(links), 0
    before, after = np.zeros(size, np.int64), np.zeros(size, np.int64)
    totals, members, gains = np.zeros(size, np.int64), np.zeros(size, np.int64), np.zeros(size)
    for unit in order:
        members[classes[unit]] += 1
    for cls in range(size):
        for other in range(size):
            totals[cls] += links[cls, other]
    for unit in order:
        count = itself = 0
        for use in range(index[unit], index[unit + 1]):
            left, right, weight = neighbours[use, 0], neighbours[use, 1], neighbours[use, 2]
            count += weight
            itself += weight * (left == unit)
            before[classes[left]] += weight * (left != unit)
            after[classes[right]] += weight * (right != unit)
        home = classes[unit]
        links[home, home] -= itself
        totals[home] -= count
        members[home] -= 1
        for cls in range(size):
            links[cls, home] -= before[cls]
            links[home, cls] -= after[cls]
        for cls in range(size):
            own = links[cls, cls]
            gains[cls] = noise[(draws + cls) % _TABULATED] - 3 * rise(totals[cls], count)
            gains[cls] += 2 * rise(members[cls], 1) + rise(totals[cls] - members[cls], count - 1)
            gains[cls] += rise(own + before[cls], after[cls] + itself) - rise(own, after[cls])
        draws += size
        for other in range(size):
            if before[other]:
                for cls in range(size):
                    gains[cls] += rise(links[other, cls], before[other])
            if after[other]:
                for cls in range(size):
                    gains[cls] += rise(links[cls, other], after[other])
        for cls in range(EDGE + 1, size):
            if gains[cls] > gains[home]:
                home = cls
        classes[unit] = home
        links[home, home] += itself
        totals[home] += count
        members[home] += 1
        for cls in range(size):
            links[cls, home] += before[cls]
            links[home, cls] += after[cls]
            before[cls] = after[cls] = 0
