"""The kernels that find the texts which share most with a query. They read segments where they lie in memory.

`places[segment, section]` is the section's position, counted in its own items, and their number. A text's *place* is
its segment's number times MAX_TEXTS, plus its own number there.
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
# FIRST and LAST bound its records, counted in ids. RECORDS is for all the copies together, in the first one's row.
START, END, LENGTH, SCORE, RECORDS, FIRST, LAST = range(7)
_COLUMNS = 7

# The most that a text can lose for being longer than the query: more suits misspellings, and less suits fragments.
_LONGER = 0.6
_FINE = 64  # scores keep this many parts of a vote
_EXACT = 1 << 30  # above any score
_BLOCK = 128  # texts that one vector comparison can pass over together
_ADMITTED = 1 << 12  # ranks that are remembered, so that the copies of a text take one place
PROBE = 16  # looking for one text in a list takes as long as reading this many postings


class Ballot(NamedTuple):
    """Gram g gives `votes[g]` to each text that has it, and its postings in a segment are at `spans[segment, g]`."""

    spans: Spans
    votes: NDArray[np.uint16]
    long_bonus: float  # multiplies the votes of texts that are too long for loose pairs
    length: int  # of the query
    checksum: int


class _Poll(NamedTuple):
    tally: NDArray[np.uint16]  # the votes of each text of a segment
    heap: Places  # the best ranks
    admitted: Places  # ranks that the heap has had, by their lowest bits
    seen: NDArray[np.int64]  # a row of rank and place for each text that was among the best when it came


@kernel
def locate(words: NDArray[np.uint32], places: Places, keys: NDArray[np.uint32], bounds: Places) -> Spans:
    """The addresses of each gram's postings in each segment, but for those whose `bounds` are empty."""
    spans = np.zeros((len(places), len(keys), 2), np.int64)
    for segment in range(len(places)):
        if len(bounds) and bounds[segment] == bounds[segment + 1]:
            continue
        first, count = places[segment, KEYS, 0], places[segment, KEYS, 1]
        starts, postings = words[places[segment, STARTS, 0] :], places[segment, POSTINGS, 0]
        for gram, key in enumerate(keys):
            low = _last_up_to(words[first : first + count], key)
            if words[first + low] == key:
                spans[segment, gram, 0] = 2 * (postings + starts[low])
                spans[segment, gram, 1] = 2 * (postings + starts[low + 1])
    return spans


@step
def _last_up_to(ordered: NDArray[np.integer[Any]], most: int) -> int:
    low, size = 0, len(ordered)
    while size > 1:
        half = size >> 1
        low += half if ordered[low + half] <= most else 0
        size -= half
    return low


@step
def _below(ordered: Places, bound: int) -> int:
    """How many there are."""
    return 0 if ordered[0] >= bound else _last_up_to(ordered, bound - 1) + 1


@step
def _vote(postings: NDArray[np.uint16], votes: np.uint16, tally: NDArray[np.uint16]) -> None:
    for at in range(len(postings)):
        posting = postings[at]
        if posting < THROUGH:
            tally[posting] += votes
        else:
            run = tally[postings[at - 1] + 1 : posting - THROUGH + 1]
            for number in range(len(run)):
                run[number] += votes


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
def _offer(poll: _Poll, seen: int, rank: int, place: int) -> int:
    """Note a text if it is among the best so far, and say how many have been noted."""
    if rank < poll.heap[0]:
        return seen
    poll.seen[seen, 0], poll.seen[seen, 1] = rank, place
    if poll.admitted[rank % _ADMITTED] != rank:
        poll.admitted[rank % _ADMITTED] = rank
        _replace_least(poll.heap, rank)
    return seen + 1


@step
def _replace_least(heap: Places, rank: int) -> None:
    at = 0
    while 2 * at + 1 < len(heap):
        left, right = 2 * at + 1, min(2 * at + 2, len(heap) - 1)
        child = right if heap[right] < heap[left] else left
        if heap[child] >= rank:
            break
        heap[at] = heap[child]
        at = child
    heap[at] = rank


@step
def _worth(ballot: Ballot, size: int) -> float:
    """Of a vote for a text of this size."""
    worth = _FINE * (1 - _LONGER * max(size - ballot.length, 0) / (size + ballot.length))
    return worth * ballot.long_bonus if size > SHORT else worth


@step
def _rank(ballot: Ballot, size: int, votes: int, worth: float, checksum: int) -> int:
    """Copies of a text have one rank. The query's own text comes first, and checksums break ties."""
    exact = _EXACT if size == ballot.length and checksum == ballot.checksum else 0
    return (int(votes * worth) + exact) << 32 | checksum


@kernel
def elect(
    halves: NDArray[np.uint16], words: NDArray[np.uint32], places: Places, ballot: Ballot, count: int
) -> NDArray[np.int64]:
    """The rank and place of each copy of the `count` texts with most votes."""
    poll, seen = _poll(count), 0
    for segment in range(len(places)):
        poll = _with_room(poll, seen, places[segment, CHECKSUMS, 1])
        seen = _count_all(halves, words, places, segment, ballot, poll, seen)
    return _elected(poll, seen)


@step
def _count_all(
    halves: NDArray[np.uint16],
    words: NDArray[np.uint32],
    places: Places,
    segment: int,
    ballot: Ballot,
    poll: _Poll,
    seen: int,
) -> int:
    at, spans, tally, heap = places[segment, :, 0], ballot.spans[segment], poll.tally, poll.heap
    checksums, checksum = words[at[CHECKSUMS] :], np.uint32(ballot.checksum)
    for number in range(places[segment, CHECKSUMS, 1]):
        tally[number] = 0
    for gram, votes in enumerate(ballot.votes):
        _vote(halves[spans[gram, 0] >> 1 : spans[gram, 1] >> 1], votes, tally)
    for band in range(places[segment, BAND_LENGTHS, 1]):
        size = int(words[at[BAND_LENGTHS] + band])
        first, end = int(words[at[BAND_STARTS] + band]), int(words[at[BAND_STARTS] + band + 1])
        worth = _worth(ballot, size)
        least = max(int((heap[0] >> 32) / worth), 1)
        for start in range(first, end, _BLOCK):
            stop, highest, own = min(start + _BLOCK, end), np.uint16(0), False
            for offset in range(stop - start):  # unsigned, or NumPy's negative indices rule vectors out
                highest = max(highest, tally[np.uint64(start + offset)])
            for offset in range(stop - start if size == ballot.length else 0):
                own |= checksums[np.uint64(start + offset)] == checksum
            if highest < least and not own:
                continue
            for offset in range(stop - start):
                own_votes, own_checksum = tally[np.uint64(start + offset)], checksums[np.uint64(start + offset)]
                if own_votes >= least or (own and own_checksum == checksum):
                    rank = _rank(ballot, size, own_votes, worth, own_checksum)
                    seen = _offer(poll, seen, rank, segment * MAX_TEXTS + start + offset)
                    least = max(int((heap[0] >> 32) / worth), 1)
    return seen


@kernel
def elect_among(
    halves: NDArray[np.uint16],
    words: NDArray[np.uint32],
    places: Places,
    ballot: Ballot,
    count: int,
    numbers: Places,
    bounds: Places,
) -> NDArray[np.int64]:
    """The same, where only the texts `numbers[bounds[segment]:bounds[segment + 1]]` stand."""
    poll, seen = _with_room(_poll(count), 0, len(numbers)), 0
    for segment in range(len(places)):
        standing = numbers[bounds[segment] : bounds[segment + 1]]
        seen = _count_some(halves, words, places, segment, ballot, poll, seen, standing)
    return _elected(poll, seen)


@step
def _count_some(
    halves: NDArray[np.uint16],
    words: NDArray[np.uint32],
    places: Places,
    segment: int,
    ballot: Ballot,
    poll: _Poll,
    seen: int,
    standing: Places,
) -> int:
    at, spans, tally, band = places[segment, :, 0], ballot.spans[segment], poll.tally, 0
    for number in standing:
        tally[number] = 0
    for gram, votes in enumerate(ballot.votes):
        postings = halves[spans[gram, 0] >> 1 : spans[gram, 1] >> 1]
        if len(postings) <= PROBE * len(standing):
            _vote(postings, votes, tally)
            continue
        for number in standing:
            if _lists(postings, number):
                tally[number] += votes
    for number in standing:
        while words[at[BAND_STARTS] + band + 1] <= number:
            band += 1
        size = int(words[at[BAND_LENGTHS] + band])
        rank = _rank(ballot, size, tally[number], _worth(ballot, size), words[at[CHECKSUMS] + number])
        seen = _offer(poll, seen, rank, segment * MAX_TEXTS + number)
    return seen


@kernel
def _poll(count: int) -> _Poll:
    heap = np.full(count, 1 << 32)  # the least rank that has a vote
    return _Poll(np.empty(MAX_TEXTS, np.uint16), heap, np.zeros(_ADMITTED, np.int64), np.empty((0, 2), np.int64))


@kernel
def _with_room(poll: _Poll, seen: int, more: int) -> _Poll:
    if seen + more <= len(poll.seen):
        return poll
    rows = np.empty((2 * seen + more + _ADMITTED, 2), np.int64)
    for row in range(seen):
        rows[row, 0], rows[row, 1] = poll.seen[row, 0], poll.seen[row, 1]
    return _Poll(poll.tally, poll.heap, poll.admitted, rows)


@kernel
def _elected(poll: _Poll, seen: int) -> NDArray[np.int64]:
    rows, count = poll.seen, 0
    for row in range(seen):
        if rows[row, 0] >= poll.heap[0]:
            rows[count, 0], rows[count, 1] = rows[row, 0], rows[row, 1]
            count += 1
    return rows[:count]


@kernel
def describe(
    words: NDArray[np.uint32], places: Places, elected: NDArray[np.int64], order: Places, allowed: Places
) -> tuple[NDArray[np.int64], Places]:
    """A shortlist of what was elected, in this order; and the row at which each text starts, and the end of the last.

    `allowed` has the positions of the ids that a filter lets through, unless it is empty. If it has any, FIRST and LAST
    count along it.
    """
    rows, starts, texts = np.zeros((len(order), _COLUMNS), np.int64), np.empty(len(order) + 1, np.int64), 0
    for row, own in enumerate(order):
        rank, segment, number = elected[own, 0], elected[own, 1] // MAX_TEXTS, elected[own, 1] % MAX_TEXTS
        if row == 0 or rank != elected[order[row - 1], 0]:
            starts[texts] = row
            texts += 1
        at, bands = places[segment, :, 0], places[segment, BAND_LENGTHS, 1]
        band = _last_up_to(words[at[BAND_STARTS] : at[BAND_STARTS] + bands], number)
        rows[row, LENGTH], rows[row, SCORE] = words[at[BAND_LENGTHS] + band], rank >> 32 & _EXACT - 1
        for side in range(2):
            rows[row, START + side] = at[TEXTS] + words[at[OFFSETS] + number + side]
            position = at[IDS] + words[at[OWNED] + number + side]
            rows[row, FIRST + side] = _below(allowed, position) if len(allowed) else position
        rows[starts[texts - 1], RECORDS] += rows[row, LAST] - rows[row, FIRST]
    starts[texts] = len(order)
    return rows, starts[: texts + 1]
