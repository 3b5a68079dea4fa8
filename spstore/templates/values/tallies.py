"""A tally: the counts that a sequence keeps of its stored values, or a template of its slots.

It is a text, which SQL reads too. Each entry is ended by SEPARATOR, and belongs to a *cell*, one place in a line.
`3 120 =GET` lists a value: at least 120 records have `GET` in cell 3. `3 125 6` says that exactly 125 have a value of
sort 6 there. A listed count is never more than the true one, so it is gone by the time that its records are.
"""

import struct
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from heapq import nlargest
from typing import NamedTuple

from spstore.symbols.log_tokens import VALUE_CLASSES, bare, is_value
from spstore.symbols.shapes import SEPARATOR, filled, places_in
from spstore.templates.texts import SLOT

TYPES = (*(name.strip("{}") for name in VALUE_CLASSES), "text")
NUMBER, TIME, TEXT = map(TYPES.index, ("number", "time", "text"))

# A value's sort is its type; but a number that can be read is NEGATIVE, or has a magnitude, which rises as it doubles.
NEGATIVE = len(TYPES)
LEAST_MAGNITUDE, MAGNITUDE_OF_ONE, SORTS = NEGATIVE + 1, NEGATIVE + 33, NEGATIVE + 105

# What is tallied of a line: more tells more of a wide or long one, and takes more room.
PLACES, PARTS, LONGEST = 128, 4, 200  # values or slots of a line, stored values of a slot, and bytes of a listed value
CELLS = PLACES * (1 + PARTS)

LISTED = 32
"""The most values that a cell lists. More can tell a new value in a more varied slot, and takes time and room."""

_REMEMBERED, _LONGEST_REMEMBERED = 2**14, 1000  # plans, and characters of one: speed against memory


class Source(NamedTuple):
    """What a cell is given for each record: the stored value with this number, or else one of the plan's literals."""

    cell: int
    is_literal: bool
    number: int
    type: int


class Plan(NamedTuple):
    """How the records of a sequence are tallied. `packed` has the sources as rows of 32-bit numbers."""

    sources: tuple[Source, ...]
    literals: tuple[str, ...]
    packed: bytes


class Plans(NamedTuple):
    """For the sequence's own tally, which has a cell for each stored value; and for its template's."""

    own: Plan
    pooled: Plan


class Counted(NamedTuple):
    """A sequence's tally of so many records, and its plan for its template's."""

    records: int
    tally: str
    plan: Plan


def plans(symbols: str, slots: tuple[str, ...]) -> Plans:
    """From a sequence's symbols, apart by spaces, and the forms of its template's slots."""
    return (_remembered if len(symbols) <= _LONGEST_REMEMBERED else _plans)(symbols, slots)


def _plans(symbols: str, slots: tuple[str, ...]) -> Plans:
    """A slot's cell has its number. If the slot is more than a stored value, that cell has its outline, such as
    `job-<*>` or `kim`, and the values in it have cells of their own."""
    types = [VALUE_CLASSES.index(bare(symbol)) for symbol in symbols.split() if is_value(symbol)]
    own = [Source(number, False, number, type_) for number, type_ in enumerate(types[:PLACES])]
    pooled: list[Source] = []
    literals: list[str] = []
    for slot, form in enumerate(slots[:PLACES]):
        numbers = places_in(form)
        outline = filled(form, [SLOT] * len(types)).strip()
        if numbers and outline == SLOT:
            cells = [slot]
        else:
            pooled.append(Source(slot, True, len(literals), TEXT))
            literals.append(outline)
            cells = [PLACES + slot * PARTS + part for part in range(PARTS)]
        pooled += (
            own[number]._replace(cell=cell) for cell, number in zip(cells, numbers, strict=False) if number < PLACES
        )
    return Plans(_plan(own, []), _plan(pooled, literals))


_remembered = lru_cache(_REMEMBERED)(_plans)


def _plan(sources: list[Source], literals: list[str]) -> Plan:
    return Plan(tuple(sources), tuple(literals), b"".join(struct.pack("4i", *source) for source in sources))


def slot_of(cell: int) -> int:
    """Of a template's cell."""
    return cell if cell < PLACES else (cell - PLACES) // PARTS


def entries(tally: str) -> Iterator[tuple[int, int, str]]:
    """Each one's cell, count and key. A key is `=` and a value, or a sort."""
    for entry in tally.split(SEPARATOR)[:-1]:
        cell, count, key = entry.split(" ", 2)
        yield int(cell), int(count), key


def pooled(sequences: Iterable[Counted]) -> str:
    """A template's tally, from those of its sequences."""
    values: defaultdict[int, Counter[str]] = defaultdict(Counter)
    sorts: Counter[tuple[int, str]] = Counter()
    for records, tally, plan in sequences:
        cells = {}
        for source in plan.sources:
            if not source.is_literal:
                cells[source.number] = source.cell
                continue
            sorts[source.cell, str(TEXT)] += records
            if len((literal := plan.literals[source.number]).encode()) <= LONGEST:
                values[source.cell]["=" + literal] += records
        for number, count, key in entries(tally):
            if number in cells and key.startswith("="):
                values[cells[number]][key] += count
            elif number in cells:
                sorts[cells[number], key] += count
    kept = [(cell, count, sort) for (cell, sort), count in sorts.items()]
    for cell, counts in values.items():
        kept += ((cell, counts[key], key) for key in nlargest(LISTED, counts, key=counts.__getitem__))
    return "".join(f"{cell} {count} {key}{SEPARATOR}" for cell, count, key in kept)
