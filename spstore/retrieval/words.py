"""Words, and how often each word and each pair of neighbours is stored."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spstore.jit import kernel, step
from spstore.retrieval.characters import DIGIT, FOLDED, KIND_BITS, KIND_MASK, LETTER, PUNCTUATION, SIGN, Codes
from spstore.retrieval.plain import Places, Plain

Keys = NDArray[np.uint32]
Table = NDArray[np.uint32]  # open addressing: a row is a key and its count, and the key 0 marks an empty one

# A segment counts only so many of its commonest words and pairs. More: surer prices for rare ones, and more bytes.
_COUNTED = 1 << 15
_AS_UNSEEN = 1 << 18  # nor those that are rarer than one in so many

# A small store is taken for part of one with this many more texts, or nothing in it would seem rare.
UNSEEN = 32

# The columns of `Words.rows`. START and END are places in the word's own text. KEY ignores a number's leading zeros.
START, END, KEY, DIGITS = range(4)

_POINT, _COMMA, _ZERO = ord("."), ord(","), ord("0") << KIND_BITS | DIGIT


class Words(NamedTuple):
    """Text n has the words `rows[starts[n]:starts[n + 1]]`. A word is a sign, or a run of letters and digits."""

    rows: NDArray[np.int64]
    starts: Places


def words_of(texts: Plain) -> Words:
    rows, starts = np.empty((len(texts.codes) + 1, 4), np.int64), np.zeros(len(texts.starts), np.int64)
    _cut(*texts, FOLDED, rows, starts)
    return Words(rows[: starts[-1]], starts)


def commonest(texts: Plain) -> tuple[Keys, Keys]:
    """The keys of words and of pairs, in order, and their counts."""
    keys, counts = np.unique(_keys_of(*words_of(texts)), return_counts=True)
    rare = counts.sum() // _AS_UNSEEN
    if len(keys) > _COUNTED:
        rare = max(rare, np.partition(counts, -_COUNTED - 1)[-_COUNTED - 1])
    return keys[counts > rare], counts[counts > rare].astype(np.uint32)


class Counts:
    """A table that grows as keys are counted in."""

    def __init__(self) -> None:
        self.table: Table = np.zeros((1, 2), np.uint32)
        self._taken = 0  # rows, of which some may have fallen to 0

    def add(self, keys: Keys, counts: Keys, sign: int = 1) -> None:
        """Count keys in, or out if `sign` is -1."""
        if 2 * (self._taken + len(keys)) > len(self.table):
            kept_keys, kept_counts = self.table[self.table[:, 1] > 0].T.copy()
            self.table = np.zeros((1 << (3 * (len(kept_keys) + len(keys))).bit_length(), 2), np.uint32)
            self._taken = _add(self.table, kept_keys, kept_counts, 1)
        self._taken += _add(self.table, keys, counts, sign)


@kernel
def _cut(codes: Codes, bounds: Places, folded: Codes, rows: NDArray[np.int64], starts: Places) -> None:
    count = 0
    for number in range(len(bounds) - 1):
        text, at = codes[bounds[number] : bounds[number + 1]], 0
        while at < len(text):
            start, key, digits = at, np.int64(folded[text[at]]), 0
            kind = key & KIND_MASK
            at += 1
            if kind == PUNCTUATION:
                continue
            if kind == DIGIT:
                zeros = _leading_zeros(text, folded, start)
                at, key, digits = at + zeros, np.int64(folded[text[start + zeros]]), zeros + 1
            while kind != SIGN and at < len(text) and folded[text[at]] & KIND_MASK < SIGN:
                if folded[text[at]] & KIND_MASK == DIGIT:
                    digits += 1
                key = (key * 0x1000193 + np.int64(folded[text[at]])) & 0xFFFFFFFF
                at += 1
            rows[count, START], rows[count, END], rows[count, DIGITS] = start, at, digits
            rows[count, KEY] = _pair(key, 0)
            count += 1
        starts[number + 1] = count


@step
def _leading_zeros(text: Codes, folded: Codes, start: int) -> int:
    """Of the number that starts here. It has none if it goes on from a point or a comma, as in 0.05 and 1,005."""
    is_marked = start > 0 and (text[start - 1] == _POINT or text[start - 1] == _COMMA)
    if is_marked and (start == 1 or folded[text[start - 2]] & KIND_MASK != LETTER):
        return 0
    at = start
    while at + 1 < len(text) and folded[text[at]] == _ZERO and folded[text[at + 1]] & KIND_MASK == DIGIT:
        at += 1
    return at - start


@step
def _pair(first: np.int64, second: int) -> int:
    mixed = (np.uint64(first) << np.uint64(32) | np.uint64(second)) * np.uint64(0x61C8864680B583EB)
    mixed = (mixed ^ mixed >> np.uint64(32)) * np.uint64(0x2545F4914F6CDD1D)
    return max(int(np.int64(mixed >> np.uint64(32))), 1)


@kernel
def _keys_of(rows: NDArray[np.int64], starts: Places) -> Keys:
    """A key for each word, and for each pair of neighbours."""
    keys, count = np.empty(2 * len(rows), np.uint32), 0
    for number in range(len(starts) - 1):
        for word in range(starts[number], starts[number + 1]):
            keys[count] = rows[word, KEY]
            count += 1
            if word > starts[number]:
                keys[count] = _pair(rows[word - 1, KEY], rows[word, KEY])
                count += 1
    return keys[:count]


@step
def _row(table: Table, key: int | np.int64) -> int:
    row = int(key) & len(table) - 1
    while table[row, 0] != key and table[row, 0] != 0:
        row = row + 1 & len(table) - 1
    return row


@kernel
def _add(table: Table, keys: Keys, counts: Keys, sign: int) -> int:
    """Says how many more rows are taken."""
    taken = 0
    for at, key in enumerate(keys):
        row = _row(table, np.int64(key))
        if table[row, 0] == 0:
            table[row, 0] = key
            taken += 1
        table[row, 1] += sign * np.int64(counts[at])
    return taken


@kernel
def counts_of(table: Table, rows: NDArray[np.int64], starts: Places) -> NDArray[np.int64]:
    """A row for the counts of the words, and one for those of their pairs with the word before."""
    counts = np.zeros((2, len(rows)), np.int64)
    for number in range(len(starts) - 1):
        for word in range(starts[number], starts[number + 1]):
            counts[0, word] = table[_row(table, rows[word, KEY]), 1]
            if word > starts[number]:
                counts[1, word] = table[_row(table, _pair(rows[word - 1, KEY], rows[word, KEY])), 1]
    return counts
