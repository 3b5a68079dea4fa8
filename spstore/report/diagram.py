"""Where each class stands in the diagram: in rows by its distance from the root, with a line for each reference."""

from collections.abc import Sequence
from typing import NamedTuple

from spstore.model.grammar import Grammar
from spstore.report.outline import ShownClass

# In pixels. A row holds only as many boxes as can be read at the page's width.
BOX_WIDTH, BOX_HEIGHT, ACROSS, DOWN, ROW = 160, 88, 176, 136, 6
WIDTH = ROW * ACROSS


class Box(NamedTuple):
    shown: ShownClass
    x: float
    y: float


class Diagram(NamedTuple):
    boxes: list[Box]
    links: list[tuple[Box, Box]]
    height: float


def diagram(grammar: Grammar, classes: Sequence[ShownClass]) -> Diagram:
    """`classes` are in tidied order, which has each after one that refers to it."""
    refers = {
        shown.name: sorted({item for body in grammar.classes[shown.name] for item in body if isinstance(item, int)})
        for shown in classes
    }
    depths: dict[int, int] = {}
    levels: dict[int, list[ShownClass]] = {}
    for shown in classes:
        depth = depths.setdefault(shown.name, max(levels, default=0) or len(levels))
        levels.setdefault(depth, []).append(shown)
        for name in refers[shown.name]:
            depths.setdefault(name, depth + 1)
    rows = [level[at : at + ROW] for _, level in sorted(levels.items()) for at in range(0, len(level), ROW)]
    boxes = {
        shown.name: Box(shown, WIDTH / 2 + (across - (len(row) - 1) / 2) * ACROSS, 4 + down * DOWN)
        for down, row in enumerate(rows)
        for across, shown in enumerate(row)
    }
    links = [(box, boxes[to]) for name, box in boxes.items() for to in refers[name] if to in boxes and to != name]
    return Diagram(list(boxes.values()), links, len(rows) * DOWN)
