"""Full and partial alignments of New with one pattern, with alternatives (SP70 4.3)."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from spstore.grammar.grammar import Contents

Spans = Sequence[Mapping[str | int, Collection[int]]]
"""For each start in New, the items that match there and where each match stops.

A data symbol matches itself. A reference matches whatever its class fully aligns with, which stands for lower rows.
"""

BREAK_BITS = 3.0
"""What it costs to begin a run of matches, for the ID symbols that the run will need. More gives fewer, longer runs."""


class Hit(NamedTuple):
    """`New[start:stop]` matches the pattern's item at `place`."""

    start: int
    stop: int
    place: int


class Pairing(NamedTuple):
    """An alignment with one pattern. Sorting puts the best first."""

    loss: float  # minus the compression score (SP70 4.3.1)
    hits: tuple[Hit, ...]


def pairwise_alignments(
    spans: Spans, offsets: Sequence[float], contents: Contents, count: int, *, is_copy: bool = False
) -> list[Pairing]:
    """The best few alignments, best first. `offsets[i]` is the raw size in bits of New's first `i` symbols.

    In New's own copy, a symbol matches only earlier ones, and so never itself (SP70 4.4).
    """
    places: dict[str | int, list[int]] = {}
    for place, item in enumerate(contents):
        places.setdefault(item, []).append(place)
    # ending[stop][place] are the best alignments whose last hit is there. before[place] have all their hits earlier.
    ending: list[dict[int, list[Pairing]]] = [{} for _ in offsets]
    before = [[Pairing(0.0, ())]] * (len(contents) + 1)
    for start, here in enumerate([*spans, {}]):
        for last, pairings in ending[start].items():
            for place in range(last + 1, len(before)):
                if len(before[place]) == count and before[place][-1].loss <= pairings[0].loss:
                    break  # later places are better still
                before[place] = _best(before[place], pairings, count)
        for item, stops in here.items():
            for place in places.get(item, ()):
                if is_copy and place >= start:
                    break
                joined = ending[start].get(place - 1, [])
                broken = [Pairing(each.loss + BREAK_BITS, each.hits) for each in before[place] if each not in joined]
                for stop in stops:
                    saved, hit = offsets[stop] - offsets[start], Hit(start, stop, place)
                    longer = [Pairing(loss - saved, (*hits, hit)) for loss, hits in _best(joined, broken, count)]
                    ending[stop][place] = _best(ending[stop].get(place, []), longer, count)
    return [pairing for pairing in before[-1] if pairing.hits]


def _best(some: list[Pairing], others: list[Pairing], count: int) -> list[Pairing]:
    return sorted(some + others)[:count]
