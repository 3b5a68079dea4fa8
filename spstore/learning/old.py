"""What the learner is handed from the store, and what it hands back."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from spstore.grammar.grammar import Grammar, Member
from spstore.grammar.ledger import Score

ROOT = 0
"""The root class of every grammar that the learner makes."""

BEST = 3
"""Grammars that a sift keeps (SP71 3)."""

Mapper = Callable[[Callable[[Any], Any], Iterable[Any]], Iterable[Any]]
"""`map`, or an executor's: it is given a pure function and the shards to apply it to."""


@dataclass(frozen=True)
class Old:
    """The patterns of Old, less the copies of New. Classes from `next_class` up have never been used."""

    grammars: tuple[Grammar, ...] = ()  # best first
    kept: tuple[Member, ...] = ()  # authored or pinned: prior knowledge, which no sift purges
    next_class: int = ROOT + 1


class Ranked(NamedTuple):
    grammar: Grammar
    score: Score
    proposers: tuple[str, ...] = ()  # those that made it, in order


class Sifted(NamedTuple):
    """The best different grammars, best first. Each produces every sequence of the corpus."""

    grammars: tuple[Ranked, ...]
    next_class: int


def best_of(found: Sequence[Ranked]) -> list[Ranked]:
    """Best first. Those with the same G and E are the same grammar, but for the names of their classes."""
    different = {(round(each.score.G, 3), round(each.score.E, 3)): each for each in found[::-1]}
    return sorted(different.values(), key=lambda ranked: ranked.score.T)[:BEST]
