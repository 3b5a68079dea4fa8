"""What the best alignment leaves of New, and whether that is only because of its order."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from spstore.reasoning.builder import create_multiple_alignments
from spstore.reasoning.drafts import Drafter

CUTS = 3  # times that New is cut further, while that explains more: each is one more search


class Unexplained(NamedTuple):
    """`symbols` are in New's order. `apart` is New in more fragments, if more of it is matched so; or else empty."""

    symbols: list[str]
    apart: list[list[str]]


def unexplained(drafter: Drafter, matched: int, depth: int) -> Unexplained:
    """`matched` is the best alignment's, with a bit for each place in New."""
    symbols = [symbol for is_matched, run in _runs(drafter, matched) if not is_matched for symbol in run]
    better: list[list[str]] = []
    for _ in range(CUTS):
        apart = [run for _, run in _runs(drafter, matched)]
        if matched.bit_count() == len(drafter.new) or len(apart) == len(drafter.fragments):
            break
        drafter = Drafter(drafter.old, apart)
        drafts, _ = create_multiple_alignments(drafter, depth)
        if not drafts or drafts[0].matched.bit_count() <= matched.bit_count():
            break
        better, matched = apart, drafts[0].matched
    return Unexplained(symbols, better)


def _runs(drafter: Drafter, matched: int) -> Iterator[tuple[bool, list[str]]]:
    """Each fragment, cut wherever a matched symbol meets an unmatched one."""
    places = (bool(matched >> place & 1) for place in range(len(drafter.new)))
    for fragment in drafter.fragments:
        for is_matched, run in groupby(fragment, lambda symbol: symbol in drafter.old.bits and next(places)):
            yield is_matched, list(run)
