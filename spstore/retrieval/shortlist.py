"""The kernels that find the texts which share most with a query. They read segments where they lie in memory.

A text's *place* is its segment's number times MAX_TEXTS, plus its own number there. A record's *position* is where its
id lies in memory, counted in ids. In the inner loops indices are unsigned, or NumPy's negative ones would cost a test.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from spstore.jit import kernel, step
from spstore.retrieval.grams import SHORT, THROUGH
from spstore.retrieval.pages import Spans
from spstore.retrieval.plain import Places
from spstore.retrieval.segment import (
    BAND_LENGTHS,
    BAND_STARTS,
    CHECKSUMS,
    IDS,
    KEYS,
    MAX_TEXTS,
    OFFSETS,
    OWNED,
    POSTINGS,
    STARTS,
    TEXTS,
)

# The columns of a shortlist, which has a row for each copy of a text. START and END are the addresses of the copy, and
# FIRST and LAST bound its records' positions. RECORDS is for all the copies together, in the first one's row.
START, END, LENGTH, SCORE, RECORDS, FIRST, LAST = range(7)
_COLUMNS = 7

# The most that a text can lose for being longer than the query: more suits misspellings, and less suits fragments.
_LONGER = 0.6
FINE = 64  # scores keep this many parts of a vote
_EXACT = 1 << 30  # above any score
_HIGHEST = (1 << 63) - 1  # above any rank
_BLOCK = 32  # texts that one vector comparison can pass over together
_ADMITTED = 1 << 12  # ranks that are remembered, so that the copies of a text take one place
PROBE = 16  # looking for one text in a list takes as long as reading this many postings


class Memory(NamedTuple):
    """The same bytes twice. `places[segment, section]` is a section's start and size, counted in its own items."""

    halves: NDArray[np.uint16]
    fours: NDArray[np.uint32]
    places: Places


class Scope(NamedTuple):
    """The records to search: `only` those at `positions`, which are in order, or else all but those.

    If `only`, the texts that have any in segment n are `numbers[bounds[n]:bounds[n + 1]]`.
    """

    only: bool
    positions: Places
    numbers: Places
    bounds: Places


class Ballot(NamedTuple):
    """Gram g gives `votes[g]` to each text that has it, and its postings in a segment are at `spans[segment, g]`."""

    spans: Spans
    votes: NDArray[np.uint16]
    long_bonus: float  # multiplies the votes of texts that are too long for loose pairs
    length: int  # of the query
    checksum: int


class _Segment(NamedTuple):
    """Sections of a segment's head, and where three others start."""

    number: int
    checksums: NDArray[np.uint32]
    offsets: NDArray[np.uint32]
    owned: NDArray[np.uint32]
    band_lengths: NDArray[np.uint32]
    band_starts: NDArray[np.uint32]
    keys: NDArray[np.uint32]
    starts: NDArray[np.uint32]
    postings_at: int
    texts_at: int
    ids_at: int


class _Poll(NamedTuple):
    tally: NDArray[np.uint16]  # the votes of each text of a segment, and a block to spare
    passing: Places  # room for the numbers of a block's texts
    heap: Places  # the best ranks
    admitted: Places  # ranks that the heap has had, by their lowest bits
    noted: NDArray[np.int64]  # a row of rank and place for each text that was among the best when it came


@step
def _segment(memory: Memory, number: int) -> _Segment:
    """For steps alone: a kernel would release references to these arrays, which a step has not counted."""
    fours, at, sizes = memory.fours, memory.places[number, :, 0], memory.places[number, :, 1]
    return _Segment(
        number,
        fours[at[CHECKSUMS] :][: sizes[CHECKSUMS]],
        fours[at[OFFSETS] :],
        fours[at[OWNED] :],
        fours[at[BAND_LENGTHS] :][: sizes[BAND_LENGTHS]],
        fours[at[BAND_STARTS] :][: sizes[BAND_STARTS]],
        fours[at[KEYS] :][: sizes[KEYS]],
        fours[at[STARTS] :],
        at[POSTINGS],
        at[TEXTS],
        at[IDS],
    )


@kernel
def locate(memory: Memory, scope: Scope, keys: NDArray[np.uint32]) -> Spans:
    """The addresses of each gram's postings in each segment that has any text in scope."""
    spans, found = np.zeros((len(memory.places), len(keys), 2), np.int64), np.empty(len(keys), np.int64)
    for number in range(len(spans)):
        if not scope.only or scope.bounds[number] < scope.bounds[number + 1]:
            _locate(memory, number, keys, found, spans[number])
    return spans


@step
def _locate(memory: Memory, number: int, keys: NDArray[np.uint32], found: Places, spans: Spans) -> None:
    """`_last_up_to` for all the keys in step, so that they wait for memory together."""
    segment = _segment(memory, number)
    for gram in range(len(keys)):
        found[gram] = 0
    size = len(segment.keys)
    while size > 1:
        half = size >> 1
        for gram, key in enumerate(keys):
            found[gram] += half * (segment.keys[np.uint64(found[gram] + half)] <= key)
        size -= half
    for gram, key in enumerate(keys):
        if segment.keys[found[gram]] == key:
            for side in range(2):
                spans[gram, side] = 2 * (segment.postings_at + segment.starts[found[gram] + side])


@step
def _last_up_to(ordered: NDArray[np.integer[Any]], most: int) -> int:
    low, size = 0, len(ordered)
    while size > 1:
        half = size >> 1
        low += half if ordered[np.uint64(low + half)] <= most else 0
        size -= half
    return low


@step
def _below(ordered: Places, bound: int) -> int:
    """How many there are."""
    return _last_up_to(ordered, bound - 1) + 1 if len(ordered) and ordered[0] < bound else 0


@step
def _in_scope(scope: Scope, first: int, last: int) -> int:
    """How many of the records between two positions are."""
    listed = _below(scope.positions, last) - _below(scope.positions, first)
    return listed if scope.only else last - first - listed


@step
def _vote(postings: NDArray[np.uint16], votes: np.uint16, tally: NDArray[np.uint16]) -> None:
    for at in range(len(postings)):
        posting = postings[at]
        if posting < THROUGH:
            tally[posting] += votes
        else:
            for number in range(np.uint64(postings[at - 1] + 1), np.uint64(posting - THROUGH + 1)):
                tally[number] += votes


@step
def _lists(postings: NDArray[np.uint16], number: int) -> bool:
    low, high = 0, len(postings)
    while low < high:
        middle = (low + high) >> 1
        if postings[middle] % THROUGH < number:
            low = middle + 1
        else:
            high = middle
    return low < len(postings) and bool(postings[low] == number or postings[low] >= THROUGH)


@step
def _offer(poll: _Poll, noted: int, rank: int, place: int) -> int:
    """Note a text if it is among the best so far, and say how many have been noted."""
    if rank < poll.heap[0]:
        return noted
    poll.noted[noted, 0], poll.noted[noted, 1] = rank, place
    if poll.admitted[rank % _ADMITTED] != rank:
        poll.admitted[rank % _ADMITTED] = rank
        _replace_least(poll.heap, rank)
    return noted + 1


@step
def _replace_least(heap: Places, rank: int) -> None:
    """The heap ends with a rank above all, so that its last left child has a right one."""
    at, child = 0, 1
    while child + 1 < len(heap):
        child += heap[np.uint64(child + 1)] < heap[np.uint64(child)]  # a branch here would be guessed wrongly
        if heap[np.uint64(child)] >= rank:
            break
        heap[np.uint64(at)] = heap[np.uint64(child)]
        at, child = child, 2 * child + 1
    heap[np.uint64(at)] = rank


@step
def _worth(ballot: Ballot, size: int) -> float:
    """Of a vote for a text of this size."""
    worth = FINE * (1 - _LONGER * max(size - ballot.length, 0) / (size + ballot.length))
    return worth * ballot.long_bonus if size > SHORT else worth


@step
def _rank(ballot: Ballot, size: int, votes: int, worth: float, checksum: int) -> int:
    """Copies of a text have one rank. The query's own text comes first, and checksums break ties."""
    exact = _EXACT if size == ballot.length and checksum == ballot.checksum else 0
    return (min(int(votes * worth), _EXACT - 1) + exact) << 32 | checksum


@kernel
def elect(memory: Memory, scope: Scope, ballot: Ballot, count: int) -> tuple[Places, Places]:
    """The rank and the place of each copy of the `count` texts with most votes."""
    heap = np.full(count + 1, 1 << 32)  # the least rank that has a vote
    heap[count] = _HIGHEST
    tally, passing = np.empty(MAX_TEXTS + _BLOCK, np.uint16), np.empty(_BLOCK, np.int64)
    admitted, rows, noted = np.zeros(_ADMITTED, np.int64), np.empty((0, 2), np.int64), 0
    for number in range(len(memory.places)):
        if noted + MAX_TEXTS > len(rows):
            rows = _grown(rows, noted)
        noted = _hold(_Poll(tally, passing, heap, admitted, rows), noted, memory, number, scope, ballot)
    ranks, places, elected = np.empty(noted, np.int64), np.empty(noted, np.int64), 0
    for row in range(noted):
        if rows[row, 0] >= heap[0]:
            ranks[elected], places[elected] = rows[row, 0], rows[row, 1]
            elected += 1
    return ranks[:elected], places[:elected]


@kernel
def _grown(rows: NDArray[np.int64], used: int) -> NDArray[np.int64]:
    larger = np.empty((2 * (used + MAX_TEXTS), 2), np.int64)
    for row in range(used):
        larger[row, 0], larger[row, 1] = rows[row, 0], rows[row, 1]
    return larger


@step
def _hold(poll: _Poll, noted: int, memory: Memory, number: int, scope: Scope, ballot: Ballot) -> int:
    """The poll in one segment. Says how many texts have been noted so far."""
    segment = _segment(memory, number)
    if not scope.only:
        _count_all(memory, segment, ballot, poll.tally)
        return _offer_best(segment, ballot, poll, noted, scope)
    standing = scope.numbers[scope.bounds[number] : scope.bounds[number + 1]]
    _count_some(memory, segment, ballot, poll.tally, standing)
    return _offer_some(segment, ballot, poll, noted, standing)


@step
def _count_all(memory: Memory, segment: _Segment, ballot: Ballot, tally: NDArray[np.uint16]) -> None:
    spans = ballot.spans[segment.number]
    for number in range(len(segment.checksums)):
        tally[number] = 0
    for gram, votes in enumerate(ballot.votes):
        _vote(memory.halves[spans[gram, 0] >> 1 : spans[gram, 1] >> 1], votes, tally)


@step
def _offer_best(segment: _Segment, ballot: Ballot, poll: _Poll, noted: int, scope: Scope) -> int:
    tally, checksums, bands = poll.tally, segment.checksums, segment.band_starts
    for band, size in enumerate(segment.band_lengths):
        first, end, worth = bands[band], bands[band + 1], _worth(ballot, size)
        # The query's own text is elected whatever its votes, so its band is gone through whole.
        has_own = size == ballot.length and _has(checksums[first:end], np.uint32(ballot.checksum))
        least = np.uint16(0) if has_own else _least(poll, worth)
        for start in range(first, end, _BLOCK):
            if not _any_reaches(tally, start, least):
                continue
            for number in poll.passing[: _reaching(poll, start, min(start + _BLOCK, end), least)]:
                rank = _rank(ballot, size, tally[number], worth, checksums[number])
                if not len(scope.positions) or _in_scope(scope, *_positions(segment, number)):
                    noted = _offer(poll, noted, rank, segment.number * MAX_TEXTS + number)
            least = least if has_own else _least(poll, worth)
    return noted


@step
def _least(poll: _Poll, worth: float) -> np.uint16:
    """No text with fewer votes of this worth is among the best."""
    return np.uint16(min(max((poll.heap[0] >> 32) / worth, 1), 0xFFFF))


@step
def _has(checksums: NDArray[np.uint32], wanted: np.uint32) -> bool:
    found = False
    for at in range(len(checksums)):
        found |= checksums[at] == wanted
    return found


@step
def _any_reaches(tally: NDArray[np.uint16], start: int, least: np.uint16) -> bool:
    """Of a whole block, which may run on past the texts that matter."""
    found = False
    for offset in range(_BLOCK):
        found |= tally[np.uint64(start + offset)] >= least
    return found


@step
def _reaching(poll: _Poll, start: int, stop: int, least: np.uint16) -> int:
    """List the texts that have so many votes in `passing`, with no branch, and count them."""
    count = 0
    for number in range(start, stop):
        poll.passing[np.uint64(count)] = number
        count += poll.tally[np.uint64(number)] >= least
    return count


@step
def _positions(segment: _Segment, number: int) -> tuple[int, int]:
    """Of a text's first record, and after its last."""
    return segment.ids_at + segment.owned[number], segment.ids_at + segment.owned[number + 1]


@step
def _count_some(memory: Memory, segment: _Segment, ballot: Ballot, tally: NDArray[np.uint16], standing: Places) -> None:
    spans = ballot.spans[segment.number]
    for number in standing:
        tally[number] = 0
    for gram, votes in enumerate(ballot.votes):
        postings = memory.halves[spans[gram, 0] >> 1 : spans[gram, 1] >> 1]
        if len(postings) <= PROBE * len(standing):
            _vote(postings, votes, tally)
            continue
        for number in standing:
            if _lists(postings, number):
                tally[number] += votes


@step
def _offer_some(segment: _Segment, ballot: Ballot, poll: _Poll, noted: int, standing: Places) -> int:
    band = 0
    for number in standing:
        while segment.band_starts[band + 1] <= number:
            band += 1
        size = segment.band_lengths[band]
        rank = _rank(ballot, size, poll.tally[number], _worth(ballot, size), segment.checksums[number])
        noted = _offer(poll, noted, rank, segment.number * MAX_TEXTS + number)
    return noted


@kernel
def describe(
    memory: Memory, scope: Scope, ranks: Places, places: Places, order: Places
) -> tuple[NDArray[np.int64], Places]:
    """A shortlist of what was elected, in this order; and the row at which each text starts, and the last one ends."""
    rows, starts, texts = np.zeros((len(order), _COLUMNS), np.int64), np.empty(len(order) + 1, np.int64), 0
    for row, own in enumerate(order):
        if row == 0 or ranks[own] != ranks[order[row - 1]]:
            starts[texts] = row
            texts += 1
        rows[row, SCORE] = ranks[own] >> 32 & _EXACT - 1
        _describe(memory, places[own], rows, row)
        rows[starts[texts - 1], RECORDS] += _in_scope(scope, rows[row, FIRST], rows[row, LAST])
    starts[texts] = len(order)
    return rows, starts[: texts + 1]


@step
def _describe(memory: Memory, place: int, rows: NDArray[np.int64], row: int) -> None:
    segment, number = _segment(memory, place // MAX_TEXTS), place % MAX_TEXTS
    rows[row, LENGTH] = segment.band_lengths[_last_up_to(segment.band_starts, number)]
    for side in range(2):
        rows[row, START + side] = segment.texts_at + segment.offsets[number + side]
    rows[row, FIRST], rows[row, LAST] = _positions(segment, number)


@kernel
def earliest(scope: Scope, rows: NDArray[np.int64], limit: int) -> tuple[int, Places]:
    """How many records in scope these rows of a shortlist have, and the positions of up to `limit` of each row's."""
    total, found = 0, []
    for row in rows:
        count = _in_scope(scope, row[FIRST], row[LAST])
        total += count
        position, listed = row[FIRST], _below(scope.positions, row[FIRST])
        for nth in range(min(count, limit)):
            if scope.only:
                found.append(scope.positions[listed + nth])
                continue
            while listed < len(scope.positions) and scope.positions[listed] == position:
                position, listed = position + 1, listed + 1
            found.append(position)
            position += 1
    return total, np.array(found)
