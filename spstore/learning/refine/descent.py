"""Hill climbing on T."""

from collections.abc import Iterator

from spstore.learning.refine.moves import clean, re_encode
from spstore.learning.refine.proposals import Proposal, proposals
from spstore.learning.refine.sketch import Sketch

NEGLIGIBLE = 1e-3
"""Bits that may be no more than rounding."""

KEEP_PACE = 0.5
"""After a round's best change, others are made while they gain this share of it: fewer rounds, for a rasher search."""

ATTEMPT_WORK = 40
"""What it takes to price a change, besides the items that it writes."""


def mark(sketch: Sketch) -> int:
    """What a grammar is known by in a search. Two that have the same T are as good as the same."""
    return round(sketch.T / NEGLIGIBLE)


def attempt(sketch: Sketch, proposal: Proposal) -> float:
    """Make a change, and the re-encoding that it allows if that helps. Returns the new T; `undo(0)` takes it back."""
    move, arguments = proposal
    sketch.journal.clear()
    sketch.budget.left -= ATTEMPT_WORK
    move(sketch, *arguments)
    clean(sketch, 0)
    plain, moved = sketch.T, len(sketch.journal)
    re_encode(sketch, 0)
    clean(sketch, moved)
    if plain < sketch.T:
        sketch.undo(moved)
    return sketch.T


def tried(sketch: Sketch) -> Iterator[tuple[float, Proposal]]:
    """Each proposal that the budget allows a look at, with the bits that it gains. It is in force until the next."""
    now = sketch.T
    for proposal in proposals(sketch):
        yield now - attempt(sketch, proposal), proposal
        sketch.undo(0)
        if sketch.budget.spent:
            break


def _appraised(sketch: Sketch) -> list[tuple[float, Proposal]]:
    """Each proposal that would lower T, with the bits that it would gain, best first."""
    found: dict[int, tuple[float, Proposal]] = {}
    for gain, proposal in tried(sketch):
        if gain > NEGLIGIBLE:
            found.setdefault(mark(sketch), (gain, proposal))
    return sorted(found.values(), key=lambda pair: -pair[0])


def descend(sketch: Sketch, visited: set[int]) -> bool:
    """Make changes until none lowers T or the budget is spent.

    False if it came to where an earlier descent has been, and went no further.
    """
    while not sketch.budget.spent:
        if mark(sketch) in visited:
            return False
        visited.add(mark(sketch))
        gains = _appraised(sketch)
        if not gains:
            break
        pace = gains[0][0] * KEEP_PACE
        for gain, proposal in gains:
            if gain < pace:
                break
            before = sketch.T
            if before - attempt(sketch, proposal) < pace:  # the changes made since it was priced have spoiled it
                sketch.undo(0)
    return True
