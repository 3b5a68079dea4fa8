"""Which changes are worth trying on a sketch. These are guesses: T decides."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from heapq import nlargest
from itertools import combinations, islice, pairwise, takewhile
from math import log2
from operator import eq
from typing import Any

from spstore.grammar.ledger import Body
from spstore.learning.refine import moves
from spstore.learning.refine.sketch import Sketch

Proposal = tuple[Callable[..., None], tuple[Any, ...]]
"""A move, and its arguments after the sketch."""

Context = tuple[int, Body, Body]
"""A class, and what stands before and after a part in one of its members."""

# Each of these trades the time of one round for the chance that it holds the best change.
LONGEST_PART = 4
FILLERS = 8  # compared in one context
EACH_KIND = 8  # proposals of one kind


def proposals(sketch: Sketch) -> list[Proposal]:
    fillers = _fillers(sketch)
    kinds = [_chunks(sketch), _slots(fillers), _overlaps(sketch)]
    found = [proposal for kind in kinds for proposal in islice(kind, EACH_KIND)]
    for one, other in _alternatives(fillers) + _neighbours(sketch):
        found += _unifications(one, other)
    return list(dict.fromkeys(found))


def _fillers(sketch: Sketch) -> dict[Context, list[Body]]:
    """The parts that stand in each context, where several do: all two-row alignments with one mismatch, at once."""
    fillers: defaultdict[Context, list[Body]] = defaultdict(list)
    for cls, members in sketch.classes.items():
        bodies = list(members.counts)
        starts, ends = _shared_starts(bodies), _shared_starts([body[::-1] for body in bodies])
        for body, head, tail in zip(bodies, starts, ends, strict=True):
            size = len(body)
            sketch.budget.left -= 2 * size
            for start in range(max(0, size - tail - LONGEST_PART), head + 1):
                for end in range(max(start, size - tail), min(size, start + LONGEST_PART) + 1):
                    if end - start < size:
                        fillers[cls, body[:start], body[end:]].append(body[start:end])
    return {context: parts for context, parts in fillers.items() if len(parts) > 1}


def _shared_starts(bodies: list[Body]) -> list[int]:
    """How many items each body starts with that another starts with too."""
    shared = [0] * len(bodies)
    for one, other in pairwise(sorted(range(len(bodies)), key=bodies.__getitem__)):
        size = sum(takewhile(bool, map(eq, bodies[one], bodies[other])))
        shared[one], shared[other] = max(shared[one], size), size
    return shared


def _alternatives(fillers: dict[Context, list[Body]]) -> list[tuple[Body, Body]]:
    """The pairs of parts that share the most context."""
    votes: Counter[tuple[Body, Body]] = Counter()
    for (_, before, after), parts in fillers.items():
        for one, other in combinations(sorted(parts, key=lambda part: (len(part), part))[:FILLERS], 2):
            # Longer parts that start or end alike are compared without what they share.
            if len(one) <= 1 or (one[0] != other[0] and one[-1] != other[-1]):
                votes[one, other] += len(before) + len(after) + 2
    return [pair for pair, _ in votes.most_common(2 * EACH_KIND)]


def _neighbours(sketch: Sketch) -> list[tuple[Body, Body]]:
    """The pairs of items that share the most neighbours."""
    beside: defaultdict[tuple[str, int], set[int]] = defaultdict(set)
    for (cls, body), _ in sketch.rules():
        if len(body) > 1:
            beside["starting", cls].add(body[0])
            beside["ending", cls].add(body[-1])
        for left, right in pairwise(body):
            beside["after", left].add(right)
            beside["before", right].add(left)
    sides = Counter(item for items in beside.values() for item in items)
    shared = Counter(
        pair for items in beside.values() if len(items) <= FILLERS for pair in combinations(sorted(items), 2)
    )
    likest = sorted(shared, key=lambda pair: -(shared[pair] ** 2) / (sides[pair[0]] * sides[pair[1]] + 1))
    return [((one,), (other,)) for one, other in likest[: EACH_KIND // 2]]


def _unifications(one: Body, other: Body) -> Iterator[Proposal]:
    """The ways to treat two parts as alternatives. `one` is no longer than `other`."""
    homes = [(part[0], rest) for part, rest in ((one, other), (other, one)) if len(part) == 1 and part[0] >= 0]
    if len(homes) == 2:
        yield moves.merge, (one[0], other[0])
    for cls, part in homes:
        if part:
            yield moves.encode, (cls, part)
    if one:
        yield moves.make_class, (one, other)


def _chunks(sketch: Sketch) -> Iterator[Proposal]:
    parts = Counter(
        body[at : at + size]
        for (_, body), _ in sketch.rules()
        for size in range(2, LONGEST_PART + 1)
        for at in range(len(body) - size + 1)
    )
    mentions, total = sketch.items.counts, sketch.items.total

    def saving(part: Body) -> float:
        times = parts[part]
        return (times - 1) * (sum(log2(total / mentions[item]) for item in part) - log2(total / times))

    repeated = [part for part, times in parts.items() if times > 1]
    return ((moves.make_class, (part,)) for part in sorted(repeated, key=saving, reverse=True))


def _slots(fillers: dict[Context, list[Body]]) -> Iterator[Proposal]:
    def items_saved(context: Context) -> int:
        _, before, after = context
        return (len(fillers[context]) - 1) * (len(before) + len(after))

    for context in nlargest(EACH_KIND // 2, fillers, key=items_saved):
        yield moves.make_slot, context


def _overlaps(sketch: Sketch) -> Iterator[Proposal]:
    """Classes with members in common, and classes that are members of others."""
    homes: defaultdict[Body, list[int]] = defaultdict(list)
    for (cls, body), _ in sketch.rules():
        homes[body].append(cls)
    common = Counter(pair for classes in homes.values() for pair in combinations(sorted(classes[:FILLERS]), 2))
    for pair, times in common.most_common():
        yield moves.merge, pair
        if times > 1:
            yield moves.share, pair
    for body, classes in homes.items():
        if len(body) == 1 and body[0] >= 0:
            yield moves.merge, (classes[0], body[0])
