"""Counting records' values into tallies, or out of them, and pricing each value by the tally as it was just before.

`text` is UTF-8 and is made of *rows*, each ended by END: a record's values, a plan's literals, or a tally. One tally at
a time is read into a `_Desk`, changed, and written out again.
"""

from math import lgamma, log, log2
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from spstore.jit import kernel, step
from spstore.symbols.shapes import SEPARATOR
from spstore.templates.values.tallies import (
    CELLS,
    LEAST_MAGNITUDE,
    LISTED,
    LONGEST,
    MAGNITUDE_OF_ONE,
    NEGATIVE,
    NUMBER,
    PLACES,
    SORTS,
    TIME,
)

Array = NDArray[Any]

END = "\x1e"

OPENING = 6  # a cell with n values expects n * n / OPENING new ones in its records: an open set against a list of codes
STALE = 4  # sightings, after which a value is no news at all
VARIED = 8  # a cell where one value in so many is unlisted can hold no news, so its list is cut short to save room
FEW, SINGLES = 10, 2  # the values that it then keeps, and of those the ones seen once, among which a common one starts
TRIES = 4  # one in so many values that a full list lacks may seek a place: time against how soon one gets in
QUANTITIES = 0.9  # the share of a cell's values that must be readable numbers, or else they are ids
BITS_A_DOUBLING = 2.0  # beyond the first, above the nearest number seen. Halvings count half: small ones are commoner
TRUST = 1.5  # a magnitude's surprise is at most this many times log2 of the numbers seen

_END, _SEPARATOR, _SPACE, _EQUALS, _ZERO = map(ord, (END, SEPARATOR, " ", "=", "0"))
_START, _STOP, _HASH = range(3)
_CELL, _IS_LITERAL, _NUMBER, _TYPE = range(4)
_PRIME, _SCATTER = 1_099_511_628_211, 0x61C8864680B583EB  # FNV's, and one from the golden ratio


class Work(NamedTuple):
    """There are n records, of s sequences, and t tallies. The rows of `text` are theirs in that order."""

    text: Array
    rows: Array  # n + s + t + 1: where each row starts
    sequences: Array  # n: each record's
    order: Array  # n: the records of the first tally as they came, then those of the second...
    ends: Array  # t: where each tally's records end in `order`
    plans: Array  # s + 1: where each sequence's plan starts in `sources`
    sources: Array  # a row for each `tallies.Source`
    step_bits: Array  # as in `value_costs`


class Found(NamedTuple):
    """What the kernel fills in."""

    saved: Array  # n: by how many bits the tally beats spelling the record's values out
    surprise: Array  # n: that of the record's most surprising value
    culprits: Array  # n by 3: that value's cell, and its start and end in `text`
    packed: Array  # t: by how many bits the tally, as it ends up, beats spelling all its values out
    written: Array  # the tallies, each ended by END


class _Values(NamedTuple):
    places: Array  # a row each: start, end and hash
    spelled: Array  # bits


class _Desk(NamedTuple):
    """A tally, by cell."""

    totals: Array
    sorts: Array  # a row of SORTS counts
    sizes: Array  # how many values are listed
    covered: Array  # the sum of their counts
    hashes: Array  # a row of LISTED, as have the rest
    counts: Array
    starts: Array
    stops: Array
    spelled: Array


@kernel
def tally(work: Work, change: int, found: Found) -> int:
    """Add each record to its tally, take it out, or with a `change` of 0 only price it. Returns the size written."""
    totals = np.zeros((3, CELLS), np.int64)
    lists = np.empty((4, CELLS, LISTED), np.int64)
    sorts, spelled = np.zeros((CELLS, SORTS), np.int64), np.empty((CELLS, LISTED))
    desk = _Desk(totals[0], sorts, totals[1], totals[2], lists[0], lists[1], lists[2], lists[3], spelled)
    values = _Values(np.zeros((2 * PLACES, 3), np.int64), np.zeros(2 * PLACES))
    return _each_tally(work, change, found, desk, values)


@kernel
def sorts_of(text: Array, rows: Array) -> Array:
    """Of numbers, one to a row."""
    sorts = np.empty(len(rows) - 1, np.int64)
    for row in range(len(sorts)):
        sorts[row] = _number_sort(text, rows[row], rows[row + 1] - 1)[0]
    return sorts


@step
def _each_tally(work: Work, change: int, found: Found, desk: _Desk, values: _Values) -> int:
    first_plan = len(work.order)
    first_tally = first_plan + len(work.plans) - 1
    done = written = 0
    for number in range(len(work.ends)):
        _read_tally(work, work.rows[first_tally + number], desk, values)
        for record in work.order[done : work.ends[number]]:
            sequence = work.sequences[record]
            _read_values(work, work.rows[record], values, 0)
            _read_values(work, work.rows[first_plan + sequence], values, PLACES)
            for source in range(work.plans[sequence], work.plans[sequence + 1]):
                _take(work, source, record, change, found, desk, values)
        done = work.ends[number]
        for cell in range(CELLS):
            if desk.totals[cell] or desk.sizes[cell]:
                if _is_varied(desk, cell):
                    _thin(desk, cell)
                found.packed[number] += _packing(desk, cell)
                written = _write_cell(work.text, desk, cell, found.written, written)
        found.written[written] = _END
        written += 1
    return written


@step
def _take(work: Work, source: int, record: int, change: int, found: Found, desk: _Desk, values: _Values) -> None:
    """One value of one record."""
    cell, sort = work.sources[source, _CELL], work.sources[source, _TYPE]
    is_literal = work.sources[source, _IS_LITERAL]
    value = work.sources[source, _NUMBER] + (PLACES if is_literal else 0)
    start, stop = values.places[value, _START], values.places[value, _STOP]
    is_measure = False
    if sort == NUMBER:
        sort, is_measure = _number_sort(work.text, start, stop)
    can_list = sort != TIME and stop - start <= LONGEST
    entry = _find(desk, cell, values.places[value, _HASH]) if can_list else -1
    count = desk.counts[cell, entry] if entry >= 0 else 0

    total, unlisted = desk.totals[cell], desk.totals[cell] - desk.covered[cell]
    escapes = unlisted + desk.sizes[cell] / 2  # half of each listed value's first sighting speaks for new ones
    if count and not is_literal:
        found.saved[record] += values.spelled[value] + log2((count - 0.5) / (total + 1))
    elif desk.sizes[cell] and not is_literal:
        found.saved[record] += log2((escapes + 1) / (total + 1))

    surprise = 0.0
    if total and not desk.sorts[cell, sort]:
        surprise = _sort_surprise(desk, cell, sort)
    if total and can_list and not is_measure and count < STALE:
        expected = unlisted + count + max(desk.sizes[cell] ** 2 / OPENING, 0.5)
        if total > 2 * expected:
            sightings = count if count else unlisted / LISTED
            surprise = max(surprise, log2(total / expected) / (1 + sightings))
    if surprise > found.surprise[record]:
        found.surprise[record] = surprise
        found.culprits[record, 0], found.culprits[record, 1], found.culprits[record, 2] = cell, start, stop

    desk.totals[cell] += change
    desk.sorts[cell, sort] += change
    if count:
        desk.counts[cell, entry] += change
        desk.covered[cell] += change
    elif can_list and change > 0:
        _admit(desk, cell, values, value)


@step
def _find(desk: _Desk, cell: int, hashed: int) -> int:
    for entry in range(desk.sizes[cell]):
        if desk.hashes[cell, entry] == hashed:
            return entry
    return -1


@step
def _admit(desk: _Desk, cell: int, values: _Values, value: int) -> None:
    """In a full list the rarest gives way, by a lot that its count makes long. So a common newcomer soon gets in."""
    if desk.sizes[cell] < (FEW if _is_varied(desk, cell) else LISTED):
        _list(desk, cell, desk.sizes[cell], values, value, 1)
        desk.sizes[cell] += 1
        return
    lot = ((values.places[value, _HASH] + desk.totals[cell]) * _SCATTER >> 32) & (2**32 - 1)
    if lot % TRIES:
        return
    rarest = _rarest(desk, cell)
    if lot // TRIES % desk.counts[cell, rarest] == 0:
        desk.covered[cell] -= desk.counts[cell, rarest]
        _list(desk, cell, rarest, values, value, 1)


@step
def _is_varied(desk: _Desk, cell: int) -> bool:
    return VARIED * (desk.totals[cell] - desk.covered[cell] - 1) > desk.totals[cell]  # type: ignore[no-any-return]


@step
def _rarest(desk: _Desk, cell: int) -> int:
    """Of those with a count; and of equals, the one that was listed first."""
    rarest, least = 0, desk.totals[cell] + 1
    for entry in range(desk.sizes[cell]):
        if 0 < desk.counts[cell, entry] < least:
            rarest, least = entry, desk.counts[cell, entry]
    return rarest


@step
def _thin(desk: _Desk, cell: int) -> None:
    """Leave a varied cell only a few values, and fewer of those seen once."""
    listed = singles = 0
    for count in desk.counts[cell, : desk.sizes[cell]]:
        listed += min(count, 1)
        if count == 1:
            singles += 1
    for _ in range(max(listed - FEW, singles - SINGLES)):
        desk.counts[cell, _rarest(desk, cell)] = 0


@step
def _list(desk: _Desk, cell: int, entry: int, values: _Values, value: int, count: int) -> None:
    desk.hashes[cell, entry], desk.spelled[cell, entry] = values.places[value, _HASH], values.spelled[value]
    desk.starts[cell, entry], desk.stops[cell, entry] = values.places[value, _START], values.places[value, _STOP]
    desk.counts[cell, entry] = count
    desk.covered[cell] += count


@step
def _sort_surprise(desk: _Desk, cell: int, sort: int) -> float:
    """Of a sort that the cell has not had: a new type, or a number far from all the others."""
    readable = 0
    below = above = SORTS
    for other in range(NEGATIVE, SORTS):
        if desk.sorts[cell, other]:
            readable += desk.sorts[cell, other]
            if LEAST_MAGNITUDE <= other < sort:
                below = sort - other
            elif other > sort:
                above = min(above, other - sort)
    total = desk.totals[cell]
    is_number = sort == NUMBER or sort >= NEGATIVE
    if not (is_number and readable + desk.sorts[cell, NUMBER]):
        return log2(total)
    if readable < QUANTITIES * total:
        return 0.0
    if sort < LEAST_MAGNITUDE:
        return log2(total)
    return min(BITS_A_DOUBLING * (below - 1), BITS_A_DOUBLING / 2 * (above - 1), TRUST * log2(total))


@step
def _number_sort(text: Array, at: int, stop: int) -> tuple[int, bool]:
    """And whether it is a measure, with a fraction or a unit, as a code never is."""
    is_negative = text[at] == ord("-")
    while at < stop and not _is_digit(text[at]) and text[at] < ord("A"):
        at += 1
    first, size, worth = at, 0.0, 1.0
    seconds = 0.0  # in the parts of a duration before its last
    while at < stop and (_is_digit(text[at]) or text[at] == ord(",")):
        if _is_digit(text[at]):
            size = 10 * size + (text[at] - _ZERO)
        at += 1
        if _ends_a_part(text, at, stop):
            seconds, size, at = seconds + size * _unit(text[at], 0, 0), 0.0, at + 1
    is_measure = at < stop
    if at == first:
        return NUMBER, False
    if at < stop and text[at] == ord("."):
        at += 1
        while at < stop and _is_digit(text[at]):
            worth /= 10
            size += worth * (text[at] - _ZERO)
            at += 1
    if at < stop and text[at] == _SPACE:
        at += 1
    for later in range(at, stop):
        if _is_digit(text[later]) or text[later] == ord("x"):
            return NUMBER, False
    if is_negative and size + seconds:
        return NEGATIVE, is_measure
    size = max(size, worth / 2)  # zero lies just below the least that these digits could say
    if at < stop:
        size *= _unit(text[at], text[at + 1] if at + 1 < stop else 0, text[at + 2] if at + 2 < stop else 0)
    magnitude = MAGNITUDE_OF_ONE + np.floor(log2(max(size + seconds, 1e-300)))
    return np.int64(min(max(magnitude, LEAST_MAGNITUDE), SORTS - 1)), is_measure  # type: ignore[return-value]


@step
def _ends_a_part(text: Array, at: int, stop: int) -> bool:
    """Whether this is the `h` or the `m` of a duration such as `1h2m3.5s`."""
    if at + 2 >= stop or text[at] not in (ord("d"), ord("h"), ord("m")):
        return False
    return _is_digit(text[at + 1]) and text[stop - 1] in (ord("h"), ord("m"), ord("s"))


@step
def _unit(first: int, second: int, third: int) -> float:
    """In seconds or bytes, by its first letters."""
    if first == ord("m"):
        is_milli = second == ord("s") or third == ord("l")
        return 1e-3 if is_milli else 1e6 if second == ord("b") else 60.0
    if first == ord("n"):
        return 1e-9
    if first == ord("u") or first >= 128:
        return 1e-6
    if first == ord("h"):
        return 3600.0
    if first == ord("d"):
        return 86400.0
    scale = 1.0
    for prefix in b"KMGTP":
        scale *= 1e3
        if first == prefix or first == prefix + 32:
            return scale
    return 1.0


@step
def _is_digit(byte: int) -> bool:
    return _ZERO <= byte <= _ZERO + 9


@step
def _read_values(work: Work, at: int, values: _Values, first: int) -> None:
    """The first PLACES of a row, from that one on."""
    for value in range(first, first + PLACES):
        at = _read_value(work, at, values, value)
        if work.text[at] == _END:
            return
        at += 1


@step
def _read_value(work: Work, at: int, values: _Values, value: int) -> int:
    values.places[value, _START] = at
    hashed, bits, before = np.int64(_PRIME), 0.0, np.uint8(_SEPARATOR)
    while work.text[np.uint64(at)] != _SEPARATOR and work.text[np.uint64(at)] != _END:
        byte = work.text[np.uint64(at)]
        hashed = (hashed ^ (hashed >> 32) ^ np.int64(byte)) * _PRIME
        bits += work.step_bits[before, byte]
        before = byte
        at += 1
    values.places[value, _STOP], values.places[value, _HASH] = at, hashed
    values.spelled[value] = bits + work.step_bits[before, _SEPARATOR]
    return at


@step
def _read_tally(work: Work, at: int, desk: _Desk, values: _Values) -> None:
    while work.text[at] != _END:
        cell, at = _read_number(work.text, at)
        count, at = _read_number(work.text, at)
        if work.text[at] == _EQUALS:
            at = _read_value(work, at + 1, values, 0) + 1
            _list(desk, cell, desk.sizes[cell], values, 0, count)
            desk.sizes[cell] += 1
        else:
            sort, at = _read_number(work.text, at)
            desk.sorts[cell, sort] = count
            desk.totals[cell] += count


@step
def _read_number(text: Array, at: int) -> tuple[int, int]:
    """And where the next field starts."""
    number = 0
    while _is_digit(text[at]):
        number = 10 * number + (text[at] - _ZERO)
        at += 1
    return number, at + 1


@step
def _packing(desk: _Desk, cell: int) -> float:
    """What is saved by spelling each repeated value once, and giving their counts and which record has which."""
    total = others = desk.totals[cell]
    repeated, saved, orders = 0, 0.0, 0.0
    for entry in range(desk.sizes[cell]):
        count = desk.counts[cell, entry]
        if count > 1:
            repeated += 1
            others -= count
            saved += (count - 1) * desk.spelled[cell, entry]
            orders += lgamma(count + 1.0)
    choices = lgamma(total + repeated + 1.0) - lgamma(repeated + 1.0) - orders - lgamma(others + 1.0)
    return saved - (repeated + 1) - choices / log(2.0)


@step
def _write_cell(text: Array, desk: _Desk, cell: int, written: Array, at: int) -> int:
    """And clear it."""
    for entry in range(desk.sizes[cell]):
        count = desk.counts[cell, entry]
        if count:
            at = _write_number(written, _write_number(written, at, cell, _SPACE), count, _SPACE)
            written[at] = _EQUALS
            at += 1
            for byte in text[desk.starts[cell, entry] : desk.stops[cell, entry]]:
                written[at] = byte
                at += 1
            written[at] = _SEPARATOR
            at += 1
    for sort in range(SORTS):
        count = desk.sorts[cell, sort]
        if count:
            at = _write_number(written, _write_number(written, at, cell, _SPACE), count, _SPACE)
            at = _write_number(written, at, sort, _SEPARATOR)
            desk.sorts[cell, sort] = 0
    desk.totals[cell] = desk.sizes[cell] = desk.covered[cell] = 0
    return at


@step
def _write_number(written: Array, at: int, number: int, ending: int) -> int:
    worth = 1
    while 10 * worth <= number:
        worth *= 10
    while worth:
        written[at] = _ZERO + number // worth % 10
        worth //= 10
        at += 1
    written[at] = ending
    return at + 1
