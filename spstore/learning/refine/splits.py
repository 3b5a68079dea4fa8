"""The way back from an over-generalisation: split classes whose choices are not free (SP70 7.2, 7.3)."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping
from itertools import combinations

import numpy as np

from spstore.grammar.ledger import Body
from spstore.learning.division import divide
from spstore.learning.refine.sketch import Sketch
from spstore.learning.refine.trees import Node, regrown

REACH = 3
"""How many levels below a slot a dependent choice is looked for. Time goes with the square of the classes in reach."""

Path = tuple[Node, ...]
"""Nodes from a slot's filler down to the one whose choice is observed."""

Observation = tuple[Hashable, Path, Path]
"""A cause, the path to it if it is a choice, and the path to the choice that may depend on it."""


def splits(sketch: Sketch, nodes: list[Node]) -> Iterator[Sketch]:
    """For each dependency, strongest first, the sketch in which both its ends have classes of their own."""
    found = []
    for observations in _observe(nodes).values():
        sketch.budget.left -= len(observations)
        table: Counter[tuple[Hashable, Body]] = Counter()
        for cause, _, effect in observations:
            table[cause, effect[-1].body] += effect[-1].weight
        gain, causes = _divide(table)
        if gain > 0:
            found.append((gain, causes, observations))
    for _, causes, observations in sorted(found, key=lambda split: -split[0]):
        copies: defaultdict[tuple[int, int], int] = defaultdict(sketch.new_class)
        labels = {
            node: copies[side, node.cls]
            for cause, *paths in observations
            if cause in causes
            for side, path in enumerate(paths)
            for node in path
        }
        yield regrown(sketch, nodes, labels)


def _observe(nodes: list[Node]) -> dict[Hashable, list[Observation]]:
    """Choices grouped with what they may depend on: where their class is used, or a choice in another slot."""
    below: dict[Node, dict[int, Path]] = {}
    groups: defaultdict[Hashable, list[Observation]] = defaultdict(list)
    for node in reversed(nodes):
        paths = below[node] = {node.cls: (node,)}
        rule = (node.cls, node.body)
        for slot, child in enumerate(node.children):
            for cls, path in below[child].items():
                groups[child.cls, cls].append(((rule, slot), (), path))
                if len(path) < REACH:
                    paths.setdefault(cls, (node, *path))
        for (slot, child), (other_slot, other) in combinations(enumerate(node.children), 2):
            for cls, path in below[child].items():
                for other_cls, other_path in below[other].items():
                    groups[rule, slot, other_slot, cls, other_cls].append((path[-1].body, path, other_path))
        if node.parent is None:
            for cls, path in paths.items():
                groups[node.cls, cls].append((None, (), path))
    return groups


def _divide(table: Mapping[tuple[Hashable, Body], int]) -> tuple[float, set[Hashable]]:
    """The set of causes that tells most about the effect, and the bits that it saves beyond what chance would."""
    causes = {cause: at for at, cause in enumerate(dict.fromkeys(cause for cause, _ in table))}
    effects = {effect: at for at, effect in enumerate(dict.fromkeys(effect for _, effect in table))}
    if min(len(causes), len(effects)) < 2 or len(causes) * len(effects) > 10_000:
        return 0.0, set()
    counts = np.zeros((len(causes), len(effects)))
    for (cause, effect), count in table.items():
        counts[causes[cause], effects[effect]] = count
    gain, rows = divide(counts)
    names = list(causes)
    side = {names[at] for at in rows}
    # The cause None is the top of a record, which has to stay with the root.
    return gain, set(names) - side if None in side else side
