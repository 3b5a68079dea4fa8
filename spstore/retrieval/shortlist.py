"""The kernels that find the texts which share most with a query. They read segments where they lie in memory.

`places[segment, section]` is the section's position, counted in its own items, and their number.
"""

import numpy as np
from numpy.typing import NDArray

from spstore.model.jit import kernel
from spstore.retrieval.grams import SHORT, THROUGH
from spstore.retrieval.segment import BAND_LENGTHS, BAND_STARTS, CHECKSUMS, IDS, KEYS, OFFSETS, POSTINGS, STARTS, TEXTS

# The columns of a shortlist. START and END are addresses, and LENGTH is in characters.
RANK, ID, START, END, LENGTH = range(5)
COLUMNS = 5

# The most that a text can lose for being longer than the query: more suits misspellings, and less suits fragments.
_LONGER = 0.6
_EXACT = 1 << 24  # above any sum of votes
_FINE = 64  # ranks keep this many parts of a vote


@kernel
def locate(
    words: NDArray[np.uint32],
    places: NDArray[np.int64],
    keys: NDArray[np.uint32],
    spans: NDArray[np.int64],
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
) -> None:
    """Fill `best`, which starts as zeros, from the top. Each gram gives its votes to the texts that have it.

    Texts too long for loose pairs have their votes multiplied by `long_bonus`. The query's own text always comes first.
    """
    for segment in range(len(places)):
        at = places[segment, :, 0]
        for gram, vote in enumerate(votes):
            previous = 0
            for posting in halves[spans[segment, gram, 0] >> 1 : spans[segment, gram, 1] >> 1]:
                if posting < THROUGH:
                    tally[posting] += vote
                else:
                    run = tally[previous + 1 : posting - THROUGH + 1]
                    for number in range(len(run)):
                        run[number] += vote
                previous = posting
        for band in range(places[segment, BAND_LENGTHS, 1]):
            size = int(words[at[BAND_LENGTHS] + band])
            first, end = int(words[at[BAND_STARTS] + band]), int(words[at[BAND_STARTS] + band + 1])
            counted, checksums = tally[first:end], words[at[CHECKSUMS] + first :]
            worth = (
                _FINE * (1 - _LONGER * max(size - length, 0) / (size + length)) * (long_bonus if size > SHORT else 1)
            )
            least = max(int((best[-1, RANK] >> 32) / worth), 1)
            own = checksum if size == length else -1
            for number in range(len(counted)):
                if counted[number] < least and (own < 0 or checksums[number] != own):
                    continue
                score = _EXACT if checksums[number] == own else int(counted[number] * worth)
                rank, row = score << 32 | checksums[number], len(best) - 1
                if rank > best[row, RANK]:
                    while row and rank > best[row - 1, RANK]:
                        best[row, RANK], best[row, ID] = best[row - 1, RANK], best[row - 1, ID]
                        row -= 1
                    best[row, RANK], best[row, ID] = rank, (size * len(places) + segment) * THROUGH + first + number
                    least = max(int((best[-1, RANK] >> 32) / worth), 1)
            counted[:] = 0
    for row in range(len(best)):  # so far, ID has held the text's length and place
        rest, number = best[row, ID] // THROUGH, best[row, ID] % THROUGH
        at = places[rest % len(places), :, 0]
        id_at = 2 * (at[IDS] + number)
        best[row, ID] = int(words[id_at]) | int(words[id_at + 1]) << 32
        best[row, START] = at[TEXTS] + words[at[OFFSETS] + number]
        best[row, END] = at[TEXTS] + words[at[OFFSETS] + number + 1]
        best[row, LENGTH] = rest // len(places)
