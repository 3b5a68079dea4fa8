"""The diagram of a grammar: classes in rows from the top down, with an arrow for each link that matters."""

from collections import Counter
from typing import NamedTuple

from spstore.report.outline import Link, Outline
from spstore.results import PatternClass

# In pixels. A row holds only as many boxes as can be read at the page's width.
BOX_WIDTH, BOX_HEIGHT, ACROSS, DOWN, ROW = 184, 88, 212, 132, 5
WIDTH, _BEND = ROW * ACROSS, 32

STRONG = 0.25
"""A link is drawn if it has this share of what leaves its upper class, or is the commonest way into its lower one."""


class Box(NamedTuple):
    """`x` is its middle and `y` its top. `starts` and `ends` are the shares of its uses that start and end a record."""

    number: int
    shown: PatternClass
    x: float
    y: float
    starts: float
    ends: float


class Arrow(NamedTuple):
    source: Box
    target: Box
    uses: int
    share: float  # of the commonest link's uses

    @property
    def path(self) -> str:
        """For SVG: from a box's foot to a lower one's head, or else back from its side to the other's side."""
        source, target = self.source, self.target
        if target.y > source.y:
            x, y, end_x, end_y = source.x, source.y + BOX_HEIGHT, (3 * target.x + source.x) / 4, target.y
            end_x = min(max(end_x, target.x - BOX_WIDTH / 3), target.x + BOX_WIDTH / 3)
            return f"M {x} {y} C {x} {y + _BEND} {end_x} {end_y - _BEND} {end_x} {end_y}"
        side = 1 if source.x >= WIDTH / 2 else -1
        x, end_x = (box.x + side * BOX_WIDTH / 2 for box in (source, target))
        y, end_y = source.y + BOX_HEIGHT / 3, target.y + 2 * BOX_HEIGHT / 3
        return f"M {x} {y} C {x + side * _BEND} {y} {end_x + side * _BEND} {end_y} {end_x} {end_y}"


class Diagram(NamedTuple):
    boxes: list[Box]
    arrows: list[Arrow]
    height: float


def diagram(outline: Outline, limit: int) -> Diagram:
    classes, links = outline.links(limit)
    uses = outline.succession.uses if outline.succession else {cls: outline.classes[cls].frequency for cls in classes}
    strong = _strong(links, uses)
    boxes: dict[int, Box] = {}
    rows = 0
    for level in _levels(classes, links, strong):
        level.sort(key=lambda cls: _middle([boxes[one].x for one, other in strong if other == cls and one in boxes]))
        for at in range(0, len(level), ROW):
            row = level[at : at + ROW]
            for across, cls in enumerate(row):
                x = WIDTH / 2 + (across - (len(row) - 1) / 2) * ACROSS
                starts, ends = (links.get(link, 0) / max(uses[cls], 1) for link in ((None, cls), (cls, None)))
                boxes[cls] = Box(cls, outline.classes[cls], x, 4 + rows * DOWN, starts, ends)
            rows += 1
    most = max(strong.values(), default=1)
    arrows = [Arrow(boxes[one], boxes[other], count, count / most) for (one, other), count in strong.items()]
    return Diagram(list(boxes.values()), arrows, rows * DOWN)


def _strong(links: dict[Link, int], uses: dict[int, int]) -> dict[tuple[int, int], int]:
    strong = {}
    entered = set()
    for (one, other), count in Counter(links).most_common():
        if one is not None and other is not None and count and (other not in entered or count >= STRONG * uses[one]):
            strong[one, other] = count
        entered.add(other)
    return strong


def _levels(classes: list[int], links: dict[Link, int], strong: dict[tuple[int, int], int]) -> list[list[int]]:
    """Each class lies below all that lead to it. In a cycle, the class with least still to wait for goes first."""
    depths: dict[int, int] = {}

    def waiting(cls: int) -> float:
        ways = {one: count for (one, other), count in strong.items() if other == cls}
        total = sum(ways.values()) + links.get((None, cls), 0)
        return sum(count for one, count in ways.items() if one not in depths) / max(total, 1)

    while len(depths) < len(classes):
        cls = min((cls for cls in classes if cls not in depths), key=waiting)
        depths[cls] = max((depths[one] + 1 for one, other in strong if other == cls and one in depths), default=0)
    return [[cls for cls in depths if depths[cls] == depth] for depth in sorted(set(depths.values()))]


def _middle(places: list[float]) -> float:
    return sum(places) / len(places) if places else WIDTH / 2
