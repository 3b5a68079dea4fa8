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
    OWNED,
    POSTINGS,
    STARTS,
    TEXTS,
)

# The columns of a shortlist. START and END are addresses, and LENGTH is in characters.
RANK, START, END, LENGTH, IDS_START, IDS_END = range(6)
COLUMNS = 6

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
def _admit(heap: NDArray[np.int64], rank: int) -> None:
    """Put the rank in place of the least, unless the heap has it."""
    for other in heap:
        if other == rank:
            return
    at = 0
    while 2 * at + 1 < len(heap):
        left, right = 2 * at + 1, min(2 * at + 2, len(heap) - 1)
        child = right if heap[right] < heap[left] else left
        if heap[child] >= rank:
            break
        heap[at] = heap[child]
        at = child
    heap[at] = rank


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
) -> NDArray[np.int64]:
    """A row for each copy of the texts with most votes. `best` starts as zeros, and is a heap of their ranks.

    Each gram gives its votes to the texts that have it. Those too long for loose pairs have theirs multiplied by
    `long_bonus`. The query's own text always comes first, and checksums break ties. `tally` is left as zeros.
    """
    seen = [(0, 0)]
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
                        _admit(best, _EXACT << 32)
                        seen.append((_EXACT << 32, origin + first + number))
                        tally[first + number] = 0
            least = max(int((best[0] >> 32) / worth), 1)
            for start in range(first, end, _BLOCK):
                stop, highest = min(start + _BLOCK, end), np.uint16(0)
                for offset in range(stop - start):  # unsigned, or NumPy's negative indices rule vectors out
                    highest = max(highest, tally[np.uint64(start + offset)])
                if highest < least:
                    continue
                for number in range(start, stop):
                    if tally[number] >= least:
                        rank = int(tally[number] * worth) << 32 | checksums[number]
                        if rank >= best[0]:
                            _admit(best, rank)
                            seen.append((rank, origin + number))
                            least = max(int((best[0] >> 32) / worth), 1)
        tally[: places[segment, CHECKSUMS, 1]] = 0
    rows, count = np.empty((len(seen), COLUMNS), np.int64), 0
    for rank, place in seen:
        if rank >= max(best[0], 1):
            rest, number = place // MAX_TEXTS, place % MAX_TEXTS
            at = places[rest % len(places), :, 0]
            rows[count, RANK], rows[count, LENGTH] = rank, rest // len(places)
            rows[count, START] = at[TEXTS] + words[at[OFFSETS] + number]
            rows[count, END] = at[TEXTS] + words[at[OFFSETS] + number + 1]
            rows[count, IDS_START] = 8 * (at[IDS] + words[at[OWNED] + number])
            rows[count, IDS_END] = 8 * (at[IDS] + words[at[OWNED] + number + 1])
            count += 1
    return rows[:count]
