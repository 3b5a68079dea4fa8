"""Where like lines of a log differ by values, as if a class stood there.

A few bits can decide whether T has one pattern with a class, or a pattern for each member. A template must not turn
on that.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate

from spstore.grammar.grammar import Symbols
from spstore.symbols import LOG
from spstore.templates.columns import columns
from spstore.templates.openness import Fillers, is_value_like, sketch_of
from spstore.templates.outlines import Outline, by_outline, gather
from spstore.templates.slots import Span

Place = list[tuple[Symbols, int, int]]
"""Some lines, each with the start and end of what it has in one place."""

Likeness = Callable[[list[Symbols]], Iterable[Place]]


def differences(lines: Iterable[Symbols], likeness: Likeness) -> dict[Symbols, list[Span]]:
    """Each line's values in open places, from left to right."""
    found: defaultdict[Symbols, list[Span]] = defaultdict(list)
    for place in likeness(sorted(lines)):
        cells = {line[start:end] for line, start, end in place}
        if len(cells) > 1:
            sketches = {cell: sketch_of(cell, LOG) for cell in cells}
            fillers = Fillers.weighed(dict.fromkeys(sketches.values(), 0))
            for line, start, end in place:
                if fillers.are_open_at(line, start, LOG) and is_value_like(sketches[line[start:end]]):
                    found[line].append(Span(start, end, fillers.spaced))
    return {line: sorted(spans) for line, spans in found.items()}


def _same_words(lines: list[Symbols]) -> Iterator[Place]:
    for outline, alike in by_outline(lines).items():
        yield from _places(outline, alike)


def _all_but_one_symbol(lines: list[Symbols]) -> Iterable[Place]:
    places: defaultdict[tuple[int, int], Place] = defaultdict(list)
    numbers: dict[tuple[int, str], int] = {}  # a number for each start or end of a line, so that keys stay small

    def longer(number: int, symbol: str) -> int:
        return numbers.setdefault((number, symbol), len(numbers) + 1)

    for line in lines:
        starts, ends = (list(accumulate(way, longer, initial=0)) for way in (line, line[::-1]))
        for at in range(len(line)):
            places[starts[at], ends[len(line) - at - 1]].append((line, at, at + 1))
    return places.values()


def _most_words(lines: list[Symbols]) -> Iterator[Place]:
    outlines = by_outline(lines)
    kinds = list(outlines.values())
    for outline, numbers in gather([(outline, len(alike)) for outline, alike in outlines.items()], 1):
        yield from _places(outline, [line for number in numbers for line in kinds[number]])


LIKENESSES: tuple[Likeness, ...] = (_same_words, _all_but_one_symbol, _most_words)
"""The surest first."""


def _places(outline: Outline, lines: list[Symbols]) -> Iterator[Place]:
    starts = [0] * len(lines)
    for column in columns(lines, outline) if len(lines) > 1 else ():
        ends = [start + len(cell) for start, cell in zip(starts, column, strict=True)]
        yield list(zip(lines, starts, ends, strict=True))
        starts = ends
