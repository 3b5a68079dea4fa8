"""What `match` and `dedupe` are asked, and what they return."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from spstore.records import Record

Query = str | Mapping[str, str] | Record
"""A text, or fields by their names, or a record with either."""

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
    key: str | None = None


@dataclass(frozen=True)
class Match:
    """A stored text that explains a query. `count` is how often it was fed, and `records` are the earliest of those.

    `fields` are those of the text that are not empty, if it has any.
    """

    text: str
    bits_saved: float
    probability: float
    count: int
    records: tuple[MatchedRecord, ...]
    fields: dict[str, str] | None
    alignment: Callable[[], list[Stretch]] = field(repr=False, compare=False)
    alignments_by_field: Callable[[], dict[str, list[Stretch]]] = field(repr=False, compare=False)


class Duplicate(NamedTuple):
    id: int
    key: str | None
    text: str


class Group(NamedTuple):
    """Records that stand for the same thing, earliest first."""

    records: tuple[Duplicate, ...]
