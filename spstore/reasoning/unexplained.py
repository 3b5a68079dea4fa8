"""What the best alignment leaves of New, and whether that is only because of its order."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from spstore.reasoning.builder import create_multiple_alignments
from spstore.reasoning.drafts import Drafter

CUTS = 3  # times that New is cut further, while that explains more: each is one more search


class Unexplained(NamedTuple):
    """Both count New's symbols from 0, through all its fragments."""

    unmatched: list[int]
    apart: list[slice]  # New in more fragments, if more of it is matched so; or else empty


def unexplained(drafter: Drafter, matched: int, depth: int) -> Unexplained:
    """`matched` is the best alignment's, with a bit for each place in New."""
    symbols = [symbol for fragment in drafter.fragments for symbol in fragment]
    unmatched = [at for at, is_matched in enumerate(_marks(drafter, matched)) if not is_matched]
    better: list[slice] = []
    for _ in range(CUTS):
        apart = list(_runs(drafter, _marks(drafter, matched)))
        if matched.bit_count() == len(drafter.new) or len(apart) == len(drafter.fragments):
            break
        drafter = Drafter(drafter.old, [symbols[run] for run in apart])
        drafts, _ = create_multiple_alignments(drafter, depth)
        if not drafts or drafts[0].matched.bit_count() <= matched.bit_count():
            break
        better, matched = apart, drafts[0].matched
    return Unexplained(unmatched, better)


def _marks(drafter: Drafter, matched: int) -> list[bool]:
    """Whether each symbol is matched. One that Old lacks has no place, and no bit."""
    bits = (bool(matched >> place & 1) for place in range(len(drafter.new)))
    return [symbol in drafter.old.bits and next(bits) for fragment in drafter.fragments for symbol in fragment]


def _runs(drafter: Drafter, marks: list[bool]) -> Iterator[slice]:
    """Each fragment, cut wherever a matched symbol meets an unmatched one."""
    start = 0
    for fragment in drafter.fragments:
        for _, run in groupby(marks[start : start + len(fragment)]):
            stop = start + len(list(run))
            yield slice(start, stop)
            start = stop
