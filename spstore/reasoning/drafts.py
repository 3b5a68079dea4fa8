"""Alignments while they are being built: one sequence of columns, with its scores and its open ends."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, count
from typing import NamedTuple

from spstore.grammar.pattern import Pattern
from spstore.parsing.alignment import Alignment, Row
from spstore.reasoning.targets import BRACKETS, Targets
from spstore.reasoning.unify import CONTENTS, ID, UNMATCHED, Column, Columns, Pair, Run, is_loose, unify

# These steer the search and are no part of a probability. Higher, they favour neat alignments over noisy ones.
_HOLE_BITS = 2.0  # a contents symbol that is not matched yet
_UNSUPPORTED_BITS = 5.0  # one that nothing in New could match
_GAP_BITS = 4.0  # a break in the symbols matched in New; each symbol passed over adds one bit

_REACH = 100  # over the length of New: the most symbols that one pairing may pass over
_LEAST_REACH = 3

# Work is counted in columns built.
_FIXED_WORK = 50  # to make any draft
SCORING_WORK = 10  # to score a pairing


class Port(NamedTuple):
    """A column where more can be matched. `room` has a bit for each place in New that could go there."""

    symbol: str
    at: int
    room: int


class _NewSymbol(NamedTuple):
    """A symbol of New, which is `matched` in the column `at` or else comes just before it. They sort in their row."""

    at: int
    matched: bool
    number: int
    symbol: str


@dataclass(eq=False, slots=True)
class Draft:
    """`matched` has a bit for each place in New. A draft is one pattern, or it is made of `parts`."""

    columns: Columns
    parts: "int | tuple[Draft, Draft, list[Run]]"
    loose: bool
    in_order: bool = True
    matched: int = 0
    new_bits: float = 0.0
    code_bits: float = 0.0
    hole_bits: float = 0.0
    offers: list[Port] = field(default_factory=list)  # ID symbols that no reference has taken
    wants: list[Port] = field(default_factory=list)  # references that no pattern has filled
    awaited: list[int] = field(default_factory=list)  # holes that a clean parse would fill, last first
    blanks: list[Port] = field(default_factory=list)  # unmatched symbols that occur in New

    @property
    def bits_saved(self) -> float:
        """The compression score of SP70 4.3.1."""
        return self.new_bits - self.code_bits

    def passes_over(self, at: int) -> bool:
        """Whether matching this column would leave a hole behind it."""
        return bool(self.awaited) and self.awaited[-1] < at

    @property
    def promise(self) -> float:
        return self.bits_saved - self.hole_bits


def gap_bits(matched: int) -> float:
    if not matched:
        return 0.0
    breaks = (matched & ~(matched << 1)).bit_count() - 1
    return breaks * _GAP_BITS + (matched // (matched & -matched)).bit_length() - matched.bit_count()


def places_in(matched: int) -> Iterator[int]:
    while matched:
        lowest = matched & -matched
        yield lowest.bit_length() - 1
        matched ^= lowest


def shared_columns(a: Draft, b: Draft) -> Iterator[Pair]:
    """Where contents could link two loose drafts: each symbol's last column in one, with its first in the other."""
    if a.loose and b.loose:
        last = {column.symbol: at for at, column in enumerate(a.columns) if column.roles != ID}
        first = {column.symbol: at for at, column in reversed(list(enumerate(b.columns))) if column.roles != ID}
        if b.matched or len(first) > 1:  # or `b` would add only another name for the same symbol
            yield from (
                (at, first[symbol]) for symbol, at in last.items() if symbol in first and symbol not in BRACKETS
            )


class Drafter:
    """Makes the drafts for one New pattern, and counts the work. New may come in fragments, each in its own order.

    A code in New (`producing`) is matched to ID symbols only, and data that it leaves unmatched is no fault.
    """

    def __init__(self, old: Targets, fragments: Sequence[Sequence[str]], producing: bool = False) -> None:
        self.old, self.producing = old, producing
        self.fragments = fragments
        self.work = 0
        self.supported: set[str] = set()
        # Only the symbols that Old knows have places, so that the others make no gaps.
        known = [[symbol for symbol in fragment if symbol in old.bits] for fragment in fragments]
        self.new = [symbol for fragment in known for symbol in fragment]
        self.places: dict[str, int] = {}
        for place, symbol in enumerate(self.new):
            self.places[symbol] = self.places.get(symbol, 0) | 1 << place
        self.up_to: list[int] = []  # each place and those before it in its fragment
        self.onward: list[int] = []  # each place and those after it
        for end, fragment in zip(accumulate(map(len, known)), known, strict=True):
            start = end - len(fragment)
            self.up_to += [(2 << place) - (1 << start) for place in range(start, end)]
            self.onward += [(1 << end) - (1 << place) for place in range(start, end)]
        self._reach = max(_REACH // (len(self.new) + 1), _LEAST_REACH)
        self.around = [self.near(1 << place) for place in range(len(self.new))]
        self._bare: dict[int, Draft] = {}
        self._drafts: dict[Columns, Draft] = {}

    def near(self, matched: int) -> int:
        """The places within reach of these. Every other fragment is."""
        near = matched
        for _ in range(self._reach + 1):
            near |= near << 1 | near >> 1
        last = matched.bit_length() - 1
        return near | ~(self.up_to[last] | self.onward[last])

    def hole_bits(self, symbol: str) -> float:
        if (symbol not in self.old.owners) if self.producing else (symbol in self.old.nulls):
            return 0.0
        return _HOLE_BITS if symbol in self.supported else _UNSUPPORTED_BITS

    def worth(self, symbol: str, is_id: bool) -> float:
        """What matching an unmatched symbol to New adds to a draft's promise."""
        return self.old.bits[symbol] + (self.old.bits[symbol] if is_id else self.hole_bits(symbol))

    def is_slot(self, draft: Draft, want: Port) -> bool:
        """Whether the symbol that ends a reference comes next, so that all of a filler must go just there."""
        filler = self.old.patterns[self.old.owners[want.symbol][0]]
        following = draft.columns[want.at + 1 : want.at + 2]
        return bool(following) and filler.is_id[-1] and filler.symbols[-1] == following[0].symbol

    def bare(self, number: int) -> Draft:
        """A pattern of Old, matched to nothing."""
        if number not in self._bare:
            symbols, is_id, _ = self.old.patterns[number]
            columns = tuple(
                Column(symbol, ID if is_id[at] else CONTENTS, UNMATCHED, frozenset([(number, at)]))
                for at, symbol in enumerate(symbols)
            )
            (self._bare[number],) = self._scored(columns, number)
        return self._bare[number]

    def hit(self, draft: Draft, hits: Iterable[Pair]) -> Iterator[Draft]:
        """The draft with more of its columns matched to places in New, if that keeps New's order."""
        columns = list(draft.columns)
        for at, place in hits:
            symbol, roles, _, cells = columns[at]
            columns[at] = Column(symbol, roles, place, cells)
        return self._scored(tuple(columns), draft.parts)

    def joined(self, a: Draft, b: Draft, link: Pair | None) -> Iterator[Draft]:
        self.work += _FIXED_WORK + len(a.columns) + len(b.columns)
        for columns, runs in unify(a.columns, b.columns, link):
            yield from self._scored(columns, (a, b, runs))

    def _scored(self, columns: Columns, parts: "int | tuple[Draft, Draft, list[Run]]") -> Iterator[Draft]:
        """The one draft of these columns, or nothing if they take New's symbols out of order."""
        self.work += _FIXED_WORK + len(columns)
        fresh = Draft(columns, parts, is_loose(columns))
        draft = self._drafts.setdefault(columns, fresh)
        if draft is fresh:
            self._score(draft)
        if draft.in_order:
            yield draft

    def _score(self, draft: Draft) -> None:
        bits, owners, up_to = self.old.bits, self.old.owners, self.up_to
        seen: list[tuple[int, str, int, int, int]] = []
        passed = 0
        for at, (symbol, roles, place, _) in enumerate(draft.columns):
            if place != UNMATCHED:
                if passed >> place & 1:
                    draft.in_order = False
                    return
                seen.append((at, symbol, roles, place, passed))
                passed |= up_to[place]
            elif roles != ID | CONTENTS and symbol not in BRACKETS:
                seen.append((at, symbol, roles, place, passed))
        ahead = 0
        for at, symbol, roles, place, passed in reversed(seen):
            room = ~(passed | ahead)
            if roles == ID:
                draft.offers.append(Port(symbol, at, room))
            elif roles == CONTENTS and symbol in owners:
                draft.wants.append(Port(symbol, at, room))
            if place != UNMATCHED:
                ahead |= self.onward[place]
                draft.matched |= 1 << place
                draft.new_bits += bits[symbol]
                continue
            if roles == ID:
                draft.code_bits += bits[symbol]
            elif hole_bits := self.hole_bits(symbol):
                draft.hole_bits += hole_bits
                if symbol not in owners or self.old.patterns[owners[symbol][0]].is_id[-1]:
                    draft.awaited.append(at)
            if symbol in self.places and (roles == ID or not self.producing):
                draft.blanks.append(Port(symbol, at, room))

    def finished(self, draft: Draft) -> Alignment:
        """The draft as rows. Row 0 is all of New, with its fragments in the order that the alignment found."""
        new = sorted(self._new_row(draft))
        inserted = Counter(each.at for each in new if not each.matched)
        shifts = list(accumulate(inserted[at] for at in range(len(draft.columns))))
        numbers = [at + shift for at, shift in enumerate(shifts)]
        unmatched = count()
        top = [numbers[each.at] if each.matched else each.at + next(unmatched) for each in new]
        rows = []
        waiting = [(draft, numbers)]
        for part, columns in waiting:
            if isinstance(part.parts, int):
                rows.append(Row(self.old.patterns[part.parts], tuple(columns)))
                continue
            a, b, runs = part.parts
            starts = list(accumulate((length for _, _, length in runs), initial=0))
            for side, whole in enumerate((a, b)):
                spans = (range(starts[n], starts[n + 1]) for n, run in enumerate(runs) if run[side] >= 0)
                waiting.append((whole, [columns[at] for span in spans for at in span]))
        rows.sort(key=lambda row: (row.columns[-1] - row.columns[0], row.columns))
        pattern = Pattern(tuple(each.symbol for each in new), (False,) * len(new))
        return Alignment((Row(pattern, tuple(top)), *rows))

    def _new_row(self, draft: Draft) -> list[_NewSymbol]:
        columns = {column.new: at for at, column in enumerate(draft.columns) if column.new != UNMATCHED}
        slots: list[_NewSymbol] = []
        place = 0
        for fragment in self.fragments:
            found: list[int | None] = []
            for symbol in fragment:
                if symbol in self.old.bits:
                    found.append(columns.get(place))
                    place += 1
                else:
                    found.append(None)
            before = next((at for at in found if at is not None), len(draft.columns))
            for at, symbol in zip(found, fragment, strict=True):
                if at is None:
                    slots.append(_NewSymbol(before, False, len(slots), symbol))
                else:
                    slots.append(_NewSymbol(at, True, len(slots), symbol))
                    before = at + 1
        return slots
