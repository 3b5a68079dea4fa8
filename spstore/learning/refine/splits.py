"""The way back from an over-generalisation: split classes whose choices are not free (SP70 7.2, 7.3)."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from spstore.learning.cluster_kernels import Array
from spstore.learning.division import divide
from spstore.learning.refine.sketch import Sketch
from spstore.learning.refine.trees import Forest, regrown

REACH = 3
"""How many levels below a slot a dependent choice is looked for. Time goes with the square of the classes in reach."""

LARGEST_TABLE = 10_000
"""Causes times effects. A larger table takes long to divide, and has too few counts to show much."""

PAIRS_A_LOT = 250_000  # of paths, which take about 150 bytes each: fewer passes against memory

DIVIDING_WORK = 300  # about what a table takes in which a dependency is found

_TOP = -1  # the place of a whole record


class _Paths(NamedTuple):
    """Each from the node that fills a slot, down to the one whose choice is observed."""

    tops: Array
    ends: Array

    def at(self, rows: Array) -> "_Paths":
        return _Paths(self.tops[rows], self.ends[rows])


class _Dependency(NamedTuple):
    gain: float
    sides: list[_Paths]  # the nodes that move to new classes, for each end of the dependency


def splits(sketch: Sketch, trees: Forest) -> Iterator[Sketch]:
    """For each dependency, strongest first, the sketch in which both its ends have classes of their own."""
    paths = _paths(trees)
    tops, ends = paths
    slots = np.where(trees.parents < 0, _TOP, _joined(trees.chosen[trees.parents], trees.places))
    # A choice may depend on where its class is used, or on a choice in another slot of the same pattern.
    found = list(_dependencies(trees, _joined(trees.classes[tops], trees.classes[ends]), slots[tops], [paths]))
    for left, right in _siblings(trees, paths):
        reached = trees.classes[left.ends], trees.classes[right.ends]
        groups = _joined(slots[left.tops], trees.places[right.tops], *reached)
        found += _dependencies(trees, groups, trees.chosen[left.ends], [left, right])
        sketch.budget.left -= len(groups)
    sketch.budget.left -= len(tops) + DIVIDING_WORK * len(found)
    for _, sides in sorted(found, key=lambda dependency: -dependency.gain):
        labels = trees.classes.copy()
        for side in sides:
            nodes = _nodes(trees, side)
            classes, which = np.unique(trees.classes[nodes], return_inverse=True)
            labels[nodes] = np.array([sketch.new_class() for _ in classes])[which]
        yield regrown(sketch, trees, labels)


def _paths(trees: Forest) -> _Paths:
    """From each node to the first of each class within reach, in the order of the tops."""
    tops = ends = np.arange(len(trees.chosen))
    levels = [(tops, ends)]
    for _ in range(REACH - 1):
        below_top = trees.parents[tops] >= 0
        tops, ends = trees.parents[tops[below_top]], ends[below_top]
        levels.append((tops, ends))
    paths = _Paths(*np.concatenate(levels, axis=1))
    return paths.at(np.unique(_joined(paths.tops, trees.classes[paths.ends]), return_index=True)[1])


def _siblings(trees: Forest, paths: _Paths) -> Iterator[tuple[_Paths, _Paths]]:
    """Each two paths that start in different slots of one node; in lots, by the class that the first one ends at."""
    paths = paths.at(np.argsort(trees.parents[paths.tops], kind="stable"))
    paths = paths.at(trees.parents[paths.tops] >= 0)
    parents = trees.parents[paths.tops]
    # In that order, a path's partners run from the first with a later top to the last with the same parent.
    order = parents * len(trees.parents) + paths.tops
    firsts = np.searchsorted(order, order, "right")
    partners = np.searchsorted(parents, parents, "right") - firsts
    lots = 1 + partners.sum() // PAIRS_A_LOT
    for lot in range(lots):
        taken = np.where(trees.classes[paths.ends] % lots == lot, partners, 0)
        left = np.repeat(np.arange(len(parents)), taken)
        right = np.arange(len(left)) + np.repeat(firsts - np.cumsum(taken) + taken, taken)
        yield paths.at(left), paths.at(right)


def _dependencies(trees: Forest, groups: Array, causes: Array, sides: list[_Paths]) -> Iterator[_Dependency]:
    """In each group of observations, the causes that tell most about the choice at the end of the last side."""
    if not len(groups):
        return
    effects, weights = trees.chosen[sides[-1].ends], trees.weights[sides[-1].ends]
    _, firsts, cells = np.unique(_joined(groups, causes - _TOP, effects), return_index=True, return_inverse=True)
    counts = np.bincount(cells, weights)
    cell_groups = np.unique(groups[firsts], return_inverse=True)[1]
    bounds = np.searchsorted(cell_groups, np.arange(len(firsts) + 1))
    for group in _promising(cell_groups, causes[firsts] - _TOP, effects[firsts], counts):
        start, stop = bounds[group : group + 2]
        here = firsts[start:stop]
        names, rows = np.unique(causes[here], return_inverse=True)
        columns = np.unique(effects[here], return_inverse=True)[1]
        if len(names) * columns.max() > LARGEST_TABLE:
            continue
        table = np.zeros((len(names), columns.max() + 1))
        table[rows, columns] = counts[start:stop]
        gain, side = divide(table)
        if gain > 0:
            # The top of a record has to stay with the root.
            moved = np.delete(names, side) if _TOP in names[side] else names[side]
            observed = np.flatnonzero(groups == groups[here[0]])
            observed = observed[np.isin(causes[observed], moved)]
            yield _Dependency(gain, [paths.at(observed) for paths in sides])


def _promising(groups: Array, causes: Array, effects: Array, counts: Array) -> Array:
    """The groups in which all the causes together tell more than chance would. The arguments are by cell."""
    totals = np.bincount(groups, counts)
    told = np.bincount(groups, counts * np.log2(counts)) + (totals - 1) * np.log2(totals)
    for margin in (causes, effects):
        _, firsts, which = np.unique(_joined(groups, margin), return_index=True, return_inverse=True)
        sums = np.bincount(which, counts)
        told -= np.bincount(groups[firsts], sums * np.log2(sums) + 1)
    return np.flatnonzero(told > 0)


def _nodes(trees: Forest, paths: _Paths) -> Array:
    """All that the paths go through."""
    levels = [paths.ends]
    for _ in range(REACH - 1):
        levels.append(np.where(levels[-1] == paths.tops, paths.tops, trees.parents[levels[-1]]))
    return np.concatenate(levels)


def _joined(*columns: Array) -> Array:
    """One number for each row, in the order of the rows. None of the columns is negative."""
    keys = np.zeros(len(columns[0]), np.int64)
    for column in columns:
        keys = keys * (column.max(initial=0) + 1) + column
    return keys
