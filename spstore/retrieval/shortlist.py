"""The kernels that find the texts which share most with a query. They read segments where they lie in memory.

`places[segment, section]` is the section's position, counted in its own items, and their number.
"""

import numpy as np
from numpy.typing import NDArray

from spstore.jit import kernel
from spstore.retrieval.grams import SHORT, THROUGH
from spstore.retrieval.segment import (
    BAND_LENGTHS,
    BAND_STARTS,
    CHECKSUMS,
    IDS,
    KEYS,
    MAX_TEXTS,
    OFFSETS,
    POSTINGS,
    STARTS,
    TEXTS,
)

# The columns of a shortlist. START and END are addresses, and LENGTH is in characters.
ID, START, END, LENGTH, SCORE = range(5)
COLUMNS = 5

# The most that a text can lose for being longer than the query: more suits misspellings, and less suits fragments.
_LONGER = 0.6
_FINE = 64  # scores keep this many parts of a vote
_EXACT = 1 << 30  # above any score
_BLOCK = 128  # texts that one vector comparison can pass over together


@kernel
def locate(
    words: NDArray[np.uint32], places: NDArray[np.int64], keys: NDArray[np.uint32], spans: NDArray[np.int64]
) -> None:
    """Set `spans[segment, gram]` to the addresses of the gram's postings."""
    for segment in range(len(places)):
        first, count = places[segment, KEYS, 0], places[segment, KEYS, 1]
        starts, postings = words[places[segment, STARTS, 0] :], places[segment, POSTINGS, 0]
        for gram, key in enumerate(keys):
            low, size = 0, count
            while size > 1:
                half = size >> 1
                low += half if words[first + low + half] <= key else 0
                size -= half
            if words[first + low] == key:
                spans[segment, gram, 0] = 2 * (postings + starts[low])
                spans[segment, gram, 1] = 2 * (postings + starts[low + 1])


@kernel
def _vote(postings: NDArray[np.uint16], votes: np.uint16, tally: NDArray[np.uint16]) -> None:
    for at in range(len(postings)):
        posting = postings[at]
        if posting < THROUGH:
            tally[posting] += votes
        else:
            run = tally[postings[at - 1] + 1 : posting - THROUGH + 1]
            for number in range(len(run)):
                run[number] += votes


@kernel
def _replace_least(heap: NDArray[np.int64], size: int, rank: int, place: int) -> None:
    at = 0
    while 2 * at + 1 < size:
        left, right = 2 * at + 1, min(2 * at + 2, size - 1)
        child = right if heap[right, 0] < heap[left, 0] else left
        if heap[child, 0] >= rank:
            break
        heap[at, 0], heap[at, 1] = heap[child, 0], heap[child, 1]
        at = child
    heap[at, 0], heap[at, 1] = rank, place


@kernel
def elect(
    halves: NDArray[np.uint16],
    words: NDArray[np.uint32],
    places: NDArray[np.int64],
    spans: NDArray[np.int64],
    votes: NDArray[np.uint16],
    long_bonus: float,
    length: int,
    checksum: int,
    tally: NDArray[np.uint16],
    best: NDArray[np.int64],
) -> int:
    """Put the texts with most votes at the top of `best`, which starts as zeros, and say how many there are.

    Each gram gives its votes to the texts that have it. Those too long for loose pairs have theirs multiplied by
    `long_bonus`. The query's own text always comes first, and checksums break ties. `tally` is left as zeros.
    Until the end, `best` is a heap of ranks and places.
    """
    for segment in range(len(places)):
        at = places[segment, :, 0]
        for gram in range(len(votes)):
            _vote(halves[spans[segment, gram, 0] >> 1 : spans[segment, gram, 1] >> 1], votes[gram], tally)
        for band in range(places[segment, BAND_LENGTHS, 1]):
            size = int(words[at[BAND_LENGTHS] + band])
            first, end = int(words[at[BAND_STARTS] + band]), int(words[at[BAND_STARTS] + band + 1])
            worth = _FINE * (1 - _LONGER * max(size - length, 0) / (size + length))
            worth *= long_bonus if size > SHORT else 1
            origin = (size * len(places) + segment) * MAX_TEXTS
            checksums = words[at[CHECKSUMS] :]
            if size == length:
                for number, own in enumerate(checksums[first:end]):
                    if own == checksum:
                        _replace_least(best, len(best), _EXACT << 32, origin + first + number)
                        tally[first + number] = 0
            least = max(int((best[0, 0] >> 32) / worth), 1)
            for start in range(first, end, _BLOCK):
                stop, highest = min(start + _BLOCK, end), np.uint16(0)
                for offset in range(stop - start):  # unsigned, or NumPy's negative indices rule vectors out
                    highest = max(highest, tally[np.uint64(start + offset)])
                if highest < least:
                    continue
                for number in range(start, stop):
                    if tally[number] >= least:
                        rank = int(tally[number] * worth) << 32 | checksums[number]
                        if rank > best[0, 0]:
                            _replace_least(best, len(best), rank, origin + number)
                            least = max(int((best[0, 0] >> 32) / worth), 1)
        tally[: places[segment, IDS, 1]] = 0
    count = 0
    for row in range(len(best) - 1, -1, -1):
        rank, place = best[0, 0], best[0, 1]
        _replace_least(best, row, best[row, 0], best[row, 1])
        if rank:
            rest, number = place // MAX_TEXTS, place % MAX_TEXTS
            at = places[rest % len(places), :, 0]
            best[row, ID] = int(words[2 * (at[IDS] + number)]) | int(words[2 * (at[IDS] + number) + 1]) << 32
            best[row, START] = at[TEXTS] + words[at[OFFSETS] + number]
            best[row, END] = at[TEXTS] + words[at[OFFSETS] + number + 1]
            best[row, LENGTH], best[row, SCORE] = rest // len(places), rank >> 32
            count += 1
    return count
