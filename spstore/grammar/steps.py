"""The steps of a parse, read from left to right."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from itertools import groupby
from operator import countOf

from spstore.grammar.grammar import Member, Symbols


class Edge(Enum):
    """The end of a member, in a `walk`."""

    CLOSE = 0


def walk(steps: Iterable[Member]) -> Iterator[Member | str | Edge]:
    """From left to right: each member as it opens, its data symbols and inner members, then its end."""
    members = iter(steps)
    stack: list[str | int | Edge] = [0]  # no recursion: an open sequence is as deep as it is long
    while stack:
        item = stack.pop()
        if isinstance(item, int):
            member = next(members)
            yield member
            stack.append(Edge.CLOSE)
            stack += member.contents[::-1]
        else:
            yield item


def extents(steps: Iterable[Member]) -> list[list[int]]:
    """For each step, the first symbol that it covers, and the one after its last."""
    found: list[list[int]] = []
    members = iter(steps)
    at = 0
    stack: list[str | int | list[int]] = [0]  # as in `walk`; a step's extent waits there for its end
    while stack:
        item = stack.pop()
        if isinstance(item, str):
            at += 1
        elif isinstance(item, int):
            found.append([at])
            stack.append(found[-1])
            stack += next(members).contents[::-1]
        else:
            item.append(at)
    return found


def past(steps: Sequence[Member], start: int, branches: int) -> int:
    """The place after so many whole branches, the first of which opens at the step `start`."""
    at, unfilled = start, branches
    while unfilled:
        unfilled += countOf(map(type, steps[at].contents), int) - 1
        at += 1
    return at


def runs_of(items: Iterable[object]) -> Iterator[Symbols]:
    """The unbroken runs of data symbols."""
    return (tuple(map(str, run)) for kind, run in groupby(items, type) if kind is str)


def symbols_of(steps: Iterable[Member]) -> Symbols:
    return tuple(item for item in walk(steps) if isinstance(item, str))
