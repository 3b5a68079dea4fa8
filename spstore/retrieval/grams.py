"""The grams by which a text is found, and the lists that lead from each gram to its texts."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spstore.jit import kernel, step
from spstore.retrieval.characters import BLANK, FOLDED, GROUP, GROUPS, KIND_MASK, PUNCTUATION, SIGN, Codes
from spstore.retrieval.plain import Places, Plain

# Grams are hashed to keys, and the keys of loose pairs come after the others. More keys: fewer clashes, larger tables.
FIRST_PAIR = 1 << 20
KEYS = FIRST_PAIR + (1 << 16)

# One slip can spoil all the trigrams of a text this short, so it also gets loose pairs, which triple its postings.
SHORT = 16

# A posting is a text's number in its segment. With this bit, it stands for all since the posting before as well.
THROUGH = 1 << 15
_SHORTEST_RUN = 6  # shorter runs would save a few bytes more, and be slower to read

_GRAMS_PER_CHARACTER = 5
_OPENINGS = 2  # grams that say how a text starts: with which character, and with which three


class _Collected(NamedTuple):
    """Text n has the distinct keys `keys[ends[n]:ends[n + 1]]`."""

    keys: NDArray[np.uint32]
    ends: Places
    tally: NDArray[np.uint16]  # for each key: its count of texts, and the latest of them, from 1
    neighbours: NDArray[np.uint32]


class Inverted(NamedTuple):
    """Gram `keys[k]` is in `counts[k]` texts, listed in `postings[starts[k]:starts[k + 1]]`."""

    keys: NDArray[np.uint32]
    counts: NDArray[np.uint16]
    starts: NDArray[np.uint32]
    postings: NDArray[np.uint16]
    neighbours: NDArray[np.uint32]  # how often each group of characters follows each


def grams_of(codes: Codes, pairs: bool) -> NDArray[np.uint32]:
    """First one key for each character, the gram that tells how rare it is there; then any others."""
    keys = np.empty(_GRAMS_PER_CHARACTER * len(codes) + _OPENINGS, np.uint32)
    return keys[: _grams(codes, FOLDED, pairs, keys)]


def invert(texts: Plain, order: Places) -> Inverted:
    """Index the texts, numbering them in this order."""
    keys = np.empty(_GRAMS_PER_CHARACTER * len(texts.codes) + _OPENINGS * len(order), np.uint32)
    ends = np.zeros(len(order) + 1, np.int64)
    tally = np.zeros((KEYS, 2), np.uint16)
    neighbours = np.zeros(GROUPS * GROUPS, np.uint32)
    _collect(texts, order, FOLDED, GROUP, _Collected(keys, ends, tally, neighbours))
    used = np.flatnonzero(tally[:, 0] != 0)
    counts = tally[used, 0]
    starts = np.zeros(len(used) + 1, np.uint32)
    np.cumsum(counts, out=starts[1:])
    cursors = np.empty(KEYS, np.uint32)
    cursors[used] = starts[:-1]
    postings = np.empty(ends[-1], np.uint16)
    _post(keys, ends, cursors, starts, postings)
    return Inverted(used.astype(np.uint32), counts, starts, postings[: starts[-1]], neighbours)


@step
def _key(first: int, second: int, third: int) -> int:
    mixed = (first * 0x3D4D51CB + second * 0x2545F491 + third) & 0xFFFFFFFF
    return (mixed * 0x61C88647 >> 12) & (FIRST_PAIR - 1)


@kernel
def _grams(codes: Codes, folded: Codes, pairs: bool, keys: NDArray[np.uint32]) -> int:
    size = count = len(codes)
    earlier, before, here = 0, BLANK, int(folded[codes[0]]) if size else BLANK
    keys[count] = _key(1, 1, here)
    count += 1
    if size > 2:
        keys[count] = _key(here, int(folded[codes[1]]), int(folded[codes[2]])) ^ 1
        count += 1
    for at in range(size):
        after = int(folded[codes[at + 1]]) if at + 1 < size else BLANK
        if here & KIND_MASK < SIGN:  # any punctuation ends a word as well as a space does
            left = BLANK if before & KIND_MASK == PUNCTUATION else before
            keys[at] = _key(left, here, BLANK if after & KIND_MASK == PUNCTUATION else after)
        else:
            keys[at] = _key(0, 0, here)
            if here & KIND_MASK == SIGN:
                keys[count] = _key(0, here, after)
                count += 1
        if pairs:
            for other in (earlier, before):
                if other:
                    keys[count] = FIRST_PAIR + _key(0, min(here, other), max(here, other)) % (KEYS - FIRST_PAIR)
                    count += 1
        earlier, before, here = before if at else 0, here, after
    return count


@kernel
def _collect(texts: Plain, order: Places, folded: Codes, group: NDArray[np.uint8], collected: _Collected) -> None:
    keys, ends, tally, neighbours = collected
    kept = 0
    for number, own in enumerate(order):
        text, found = texts.codes[texts.starts[own] : texts.starts[own + 1]], keys[kept:]
        for key in found[: _grams(text, folded, len(text) <= SHORT, found)]:
            fresh = tally[key, 1] != number + 1  # added, not tested: a branch would often be guessed wrongly
            keys[np.uint64(kept)] = key
            kept += fresh
            tally[key, 0] += fresh
            tally[key, 1] = number + 1
        ends[number + 1] = kept
        before = ord(" ")
        for code in text:
            neighbours[np.uint64(before * GROUPS + group[code])] += 1
            before = int(group[code])
        neighbours[before * GROUPS + ord(" ")] += 1


@kernel
def _post(
    keys: NDArray[np.uint32],
    ends: NDArray[np.int64],
    cursors: NDArray[np.uint32],
    starts: NDArray[np.uint32],
    postings: NDArray[np.uint16],
) -> None:
    """Put each text on its keys' lists, then close up the runs, and move `starts` to suit."""
    for number in range(len(ends) - 1):
        for key in keys[ends[number] : ends[number + 1]]:
            postings[cursors[key]] = number
            cursors[key] += 1
    read = written = 0
    for gram in range(1, len(starts)):
        end = int(starts[gram])
        while read < end:
            last = read + _SHORTEST_RUN - 1
            postings[written] = postings[read]
            if last < end and postings[last] == postings[read] + last - read:
                while last + 1 < end and postings[last + 1] == postings[last] + 1:
                    last += 1
                written += 1
                postings[written] = postings[last] | THROUGH
                read = last
            read += 1
            written += 1
        starts[gram] = written
