"""What the best alignment leaves of New, and whether that is only because of its order."""

from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from spstore.reasoning.builder import create_multiple_alignments
from spstore.reasoning.drafts import Drafter


class Unexplained(NamedTuple):
    """`symbols` are in New's order. `apart` is New in more fragments, if more of it is matched so; or else empty."""

    symbols: list[str]
    apart: list[list[str]]


def unexplained(drafter: Drafter, matched: int, depth: int) -> Unexplained:
    """`matched` is the best alignment's, with a bit for each place in New."""
    is_matched = (bool(matched >> place & 1) for place in range(len(drafter.new)))
    symbols: list[str] = []
    apart: list[list[str]] = []
    for fragment in drafter.fragments:
        marked = [(symbol in drafter.old.bits and next(is_matched), symbol) for symbol in fragment]
        symbols += (symbol for mark, symbol in marked if not mark)
        apart += ([symbol for _, symbol in run] for _, run in groupby(marked, itemgetter(0)))
    if matched.bit_count() == len(drafter.new) or len(apart) == len(drafter.fragments):
        return Unexplained(symbols, [])
    drafts, _ = create_multiple_alignments(Drafter(drafter.old, apart), depth)
    return Unexplained(symbols, apart if drafts and drafts[0].matched.bit_count() > matched.bit_count() else [])
