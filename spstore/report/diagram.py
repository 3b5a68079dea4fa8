"""Where each class stands in the diagram: in rows by its distance from the top, with a line for each reference."""

from collections.abc import Sequence
from typing import NamedTuple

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


def diagram(classes: Sequence[ShownClass]) -> Diagram:
    depths: dict[int, int] = {}
    levels: dict[int, list[ShownClass]] = {}
    for shown in sorted(classes):  # the tidied order, which has each class after one that refers to it
        depth = depths.setdefault(shown.name, 0 if shown.refers else 1)  # if none above is shown: phrases over words
        levels.setdefault(depth, []).append(shown)
        for name in shown.refers:
            depths.setdefault(name, depth + 1)
    rows = [level[at : at + ROW] for _, level in sorted(levels.items()) for at in range(0, len(level), ROW)]
    boxes = {
        shown.name: Box(shown, WIDTH / 2 + (across - (len(row) - 1) / 2) * ACROSS, 4 + down * DOWN)
        for down, row in enumerate(rows)
        for across, shown in enumerate(row)
    }
    links = [(box, boxes[to]) for name, box in boxes.items() for to in box.shown.refers if to in boxes and to != name]
    return Diagram(list(boxes.values()), links, len(rows) * DOWN)
