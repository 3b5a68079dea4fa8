"""The builder's first cycle: the ways that New matches one pattern of Old, by dynamic programming."""

from collections.abc import Iterator
from typing import NamedTuple

from spstore.reasoning.drafts import SCORING_WORK, Draft, Drafter, gap_bits, places_in
from spstore.reasoning.unify import ID, Pair

_KEPT = 3  # chains that end at one place in New: alternatives against time


class Chain(NamedTuple):
    """Hits, each a column of the pattern and a place in New. They add `gain` to its promise and fill holes."""

    gain: float
    filled_bits: float
    matched: int
    hits: tuple[Pair, ...]


_EMPTY = Chain(0.0, 0.0, 0, ())


def chains(drafter: Drafter, bare: Draft, budget: int) -> Iterator[Chain]:
    """For each pair of equal symbols, the best chain that ends there, and the best with no gap in New."""
    ending: dict[int, list[Chain]] = {}
    ends = 0
    for symbol, at, _ in reversed(bare.blanks):
        is_id = bare.columns[at].roles == ID
        worth, hole = drafter.worth(symbol, is_id), 0.0 if is_id else drafter.hole_bits(symbol)
        found = {}
        for place in places_in(drafter.places[symbol]):
            bit, onward = 1 << place, drafter.onward[place]
            best = unbroken = _EMPTY
            most = 0.0
            for before in places_in(ends & drafter.around[place] & ~onward):
                for chain in ending[before]:
                    if chain.matched & onward:
                        continue
                    gaps = gap_bits(chain.matched | bit)
                    if chain.gain - gaps > most:
                        best, most = chain, chain.gain - gaps
                    if not gaps and chain.gain > unbroken.gain:
                        unbroken = chain
                drafter.work += SCORING_WORK
            found[place] = [
                Chain(chain.gain + worth, chain.filled_bits + hole, chain.matched | bit, (*chain.hits, (at, place)))
                for chain in ((best,) if best is unbroken else (best, unbroken))
            ]
            drafter.work += SCORING_WORK + len(best.hits)
        for place, longer in found.items():
            ending[place] = sorted(longer + ending.get(place, []), reverse=True)[:_KEPT]
            ends |= 1 << place
        if drafter.work > budget:
            break
    return (chain for kept in ending.values() for chain in kept)
