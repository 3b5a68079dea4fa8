"""Hill climbing on T."""

from math import inf

from spstore.learning.refine.draft import Draft
from spstore.learning.refine.moves import clean, re_encode
from spstore.learning.refine.proposals import Proposal, proposals

NEGLIGIBLE = 1e-3
"""Bits that may be no more than rounding."""

KEEP_PACE = 0.5
"""After a round's best change, others are made while they gain this share of it: fewer rounds, for a rasher search."""

HORIZON = 8
"""A descent gives up if this many more rounds like its latest would not catch its rival up."""


def mark(draft: Draft) -> int:
    """What a grammar is known by in a search. Two that have the same T are as good as the same."""
    return round(draft.T / NEGLIGIBLE)


def attempt(draft: Draft, proposal: Proposal) -> float:
    """Make a change, and the re-encoding that it allows if that helps. Returns the new T; `undo(0)` takes it back."""
    move, arguments = proposal
    draft.journal.clear()
    move(draft, *arguments)
    clean(draft, 0)
    plain, moved = draft.T, len(draft.journal)
    re_encode(draft, 0)
    clean(draft, moved)
    if plain < draft.T:
        draft.undo(moved)
    return draft.T


def _appraised(draft: Draft) -> list[tuple[float, Proposal]]:
    """Each proposal that would lower T, with the bits that it would gain, best first."""
    now = draft.T
    found: dict[int, tuple[float, Proposal]] = {}
    for proposal in proposals(draft):
        gain = now - attempt(draft, proposal)
        if gain > NEGLIGIBLE:
            found.setdefault(mark(draft), (gain, proposal))
        draft.undo(0)
        if draft.budget.spent:
            break
    return sorted(found.values(), key=lambda pair: -pair[0])


def descend(draft: Draft, visited: set[int], rival: float = inf) -> bool:
    """Make changes until none lowers T or the budget is spent.

    False if it gave up first: it came to where an earlier descent has been, or stood no chance against the `rival` T.
    """
    while not draft.budget.spent:
        if mark(draft) in visited:
            return False
        visited.add(mark(draft))
        start = draft.T
        gains = _appraised(draft)
        if not gains:
            break
        pace = gains[0][0] * KEEP_PACE
        for gain, proposal in gains:
            if gain >= pace and pace > draft.T - attempt(draft, proposal):
                draft.undo(0)
        if rival < draft.T - HORIZON * (start - draft.T):
            return False
    return True
