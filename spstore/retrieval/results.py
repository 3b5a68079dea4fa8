"""What `match` returns."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

Relation = Literal["same", "folded", "changed", "added", "omitted", "moved"]


class Stretch(NamedTuple):
    """Part of an alignment. "folded" differs in case or accents; "moved" is empty, and marks a jump in `stored`."""

    relation: Relation
    query: str
    stored: str


class MatchedRecord(NamedTuple):
    """`id` is the one in the view `records`, or in `patterns` for a match among those."""

    id: int
    meta: Any


@dataclass(frozen=True)
class Match:
    """A stored text that explains a query. `count` is how often it was fed, and `records` are the earliest of those."""

    text: str
    bits_saved: float
    probability: float
    count: int
    records: tuple[MatchedRecord, ...]
    alignment: Callable[[], list[Stretch]] = field(repr=False, compare=False)
