"""What the methods of `Store` return."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from spstore.grammar.costs import Costs
from spstore.grammar.grammar import Grammar
from spstore.parsing.alignment import Alignment
from spstore.retrieval.results import Match


@dataclass(frozen=True)
class Generation:
    """One sift, as in the view `history`. `kept` and `purged` count patterns, and `recoded` sequences."""

    generation: int
    published_at: datetime
    records: int
    G: float
    E: float
    T: float
    naive_T: float
    raw_bits: float
    kept: int
    purged: int
    seconds: float
    fresh: bool = True
    recoded: int | None = None
    proposers: list[str] = field(default_factory=list)
    value_bits: float = 0.0


@dataclass(frozen=True)
class Learned:
    """`generation` is None if there was no sift. `passed` is as in `Absorbed`."""

    fed: int
    absorbed: int
    rejected: int
    generation: Generation | None
    passed: int = 0


@dataclass(frozen=True)
class Absorbed:
    """One batch. It is false if the queue was empty.

    `passed` counts the records with a key that added nothing: unchanged, replaced at once, or blank to remove one.
    """

    records: int = 0
    rejected: int = 0
    passed: int = 0

    def __add__(self, other: "Absorbed") -> "Absorbed":
        return Absorbed(self.records + other.records, self.rejected + other.rejected, self.passed + other.passed)

    def __bool__(self) -> bool:
        return bool(self.records or self.rejected or self.passed)


@dataclass(frozen=True)
class StoreInfo:
    """`waiting`: there are records on the queue. `changed`: a sift has something new to work on."""

    name: str
    symbols: str
    records: int
    generation: int
    waiting: bool
    changed: bool
    created_at: datetime
    retention: timedelta | None
    zone: str
    year: int | None


@dataclass(frozen=True)
class Status:
    """`queue_age` is how many seconds the next record has waited."""

    store: str
    symbols: str
    queued: int
    queue_age: float | None
    records: int
    sequences: int
    rejected: int
    patterns: int
    templates: int
    generation: int
    changed: bool
    latest: Generation | None
    retention: timedelta | None


@dataclass(frozen=True)
class Answer:
    """A query with its matches, as `match --json` gives it. `meta` is the query's own, if it came from a file."""

    query: str
    meta: Any
    matches: list[Match]


@dataclass(frozen=True)
class Parsed:
    """`alignment` and `nearest` are there only if asked for; a text that is `full` has no `nearest`.

    If the search was `cut_short`, `full` is None: it is not known whether the grammar produces the text.
    """

    text: str
    full: bool | None
    bits: float
    code: str
    words: list[str]
    template: str
    template_id: str
    values: list[str]
    nearest: str | None = None
    cut_short: bool = False
    alignment: Alignment | None = field(default=None, repr=False)


@dataclass(frozen=True)
class ClassMember:
    """`text` has `<%2>` for a class, and `labelled` has its label; but a class of one member is written out.

    The null pattern's are empty. A member with a slot has an `example` from a record, if one was near to hand.
    """

    text: str
    frequency: int
    pattern_id: int
    labelled: str
    example: str | None


@dataclass(frozen=True)
class PatternClass:
    """`name` is `%` and its number. `members` are the commonest of its `size` members."""

    name: str
    size: int
    frequency: int
    members: list[ClassMember]
    label: str


@dataclass(frozen=True)
class RankedGrammar:
    """`patterns` are in the notation of `load`, and the root is the first of `classes`."""

    rank: int
    generation: int
    G: float
    E: float
    T: float
    naive_T: float
    raw_bits: float
    patterns: list[str]
    classes: list[PatternClass]
    grammar: Grammar = field(repr=False)
    costs: Costs = field(repr=False)
    value_bits: float = 0.0  # of a log, under its slot models: with T, the length of all the records

    @property
    def size(self) -> int:
        """The number of patterns, even if they are not listed."""
        return len(self.grammar.numbers)


@dataclass(frozen=True)
class GrammarChange:
    """`change` is added, merged, split or purged: of the class `name`, or of its `pattern` if that is given.

    `other` is the class that it was merged into, or split from. `bits` is what the change saved, taken alone.
    `labelled` is the class, or the pattern in it, with each class that still exists under its label.
    `is_link`: the class only strings the others together, as in prose.
    """

    generation: int
    change: str
    name: str
    other: str | None
    pattern: str | None
    pattern_id: int | None
    uses: int
    bits: float
    labelled: str
    is_link: bool


@dataclass(frozen=True)
class Diff:
    """The main changes to the best grammar after generation `since`, up to `until`; and how many are not kept."""

    since: int
    until: int
    changes: list[GrammarChange]
    omitted: int


@dataclass(frozen=True)
class Slot:
    """One `<*>` of a log's template, with its commonest values. At least `counts` records have each."""

    name: str | None
    type: str | None
    values: list[str]
    counts: list[int]


@dataclass(frozen=True)
class TemplateCount:
    id: str
    text: str
    count: int
    first_seen: datetime
    last_seen: datetime
    slots: list[Slot] = field(default_factory=list, hash=False)


@dataclass(frozen=True)
class StoredRecord:
    """`bits` is the length of its code on arrival, values included."""

    id: int
    text: str
    meta: Any
    received_at: datetime
    bits: float
    template_id: str
    occurred_at: datetime
    key: str | None


@dataclass(frozen=True)
class NovelRecord(StoredRecord):
    """`surprise` is in bits. In a log it is that of a `new_template`, or of one `value` in its slot; otherwise `bits`.

    `number` rises in the order that a log's surprising records were stored.
    """

    surprise: float
    new_template: bool
    value: str | None
    number: int | None


@dataclass(frozen=True)
class Change:
    """`kind` is "new template", "burst", "drop" or "silence"; or for a `value`, "new value", "commoner" or "rarer"; or
    "larger" or "smaller", where `value` is typical of the numbers that lie so far from the `usual` one.

    `count` records of the recent window are so, `earlier` were in the other, and at that rate `expected` would be now.
    `slot` counts from 1.
    """

    kind: str
    bits: float
    template_id: str
    template: str
    count: int
    earlier: int
    expected: float
    slot: int | None = None
    name: str | None = None
    value: str | None = None
    usual: str | None = None
    example: StoredRecord | None = None


@dataclass(frozen=True)
class Changes:
    """The recent window, which has so many `records`; the one it is set `against`, with `earlier`; and what differs."""

    since: datetime
    until: datetime
    records: int
    against: datetime
    against_until: datetime
    earlier: int
    changes: list[Change]


@dataclass(frozen=True)
class StoredCorrection:
    """`text` says what it does. It is not `in_force` while the store has nothing like the class or slot it names."""

    id: int
    made_at: datetime
    action: str
    text: str
    in_force: bool


@dataclass(frozen=True)
class Rows:
    """`columns` is empty for a statement that returns no rows. `status` is PostgreSQL's, such as `DELETE 3`."""

    columns: list[str]
    rows: list[tuple[Any, ...]]
    status: str
