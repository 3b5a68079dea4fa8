"""What each word of a text costs where it stands, by what the store holds.

A word that usually follows its neighbour is cheap, so a stock phrase costs little more than its first word, and
sharing one proves little. Prices are shares of the bits that it takes to name one of the store's texts.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spstore.jit import kernel
from spstore.retrieval.characters import Codes, codes_of
from spstore.retrieval.classes import NO_CLASS
from spstore.retrieval.fields import apart, fields_of
from spstore.retrieval.plain import Places, Plain, plain, plain_of
from spstore.retrieval.words import START, UNSEEN, Table, counts_of, words_of

Prices = NDArray[np.float64]

NO_FIELD, MAX_FIELDS = 0, 63  # so that a set of fields fits in a number; any more share the last

_LIKELIEST = 0.9  # no word is quite free
_BRACKETED = 0.4  # the share of its price that a word keeps in brackets, where it qualifies a name
_IN_A_CLASS = 0.85  # and in a narrow class of Old
_LATER = 0.05  # a word counts for this much less with each one before it in its field

# Three rare words are enough to name a record. A field that costs more than this tells only as the root of its cost.
_TELLING = 3.0

_OPEN, _CLOSE = ord("("), ord(")")


class Priced(NamedTuple):
    """Texts, as in `Plain`, and their words, as in `Words`. The last four have an item for each word."""

    codes: Codes
    starts: Places
    words: NDArray[np.int64]
    word_starts: Places
    prices: Prices
    counts: Places  # in the store
    fields: Places
    classes: Places


class Known(NamedTuple):
    """Of a store: its number of texts, its counts of words and pairs, and `word_classes`."""

    texts: int
    counts: Table
    classes: Table


def priced(joined: str, lengths: Places, known: Known, names: dict[str, int], deduping: bool) -> Priced:
    """Of entries that lie end to end. `names` numbers the fields, and gains new ones.

    Texts that are `deduping` are all stored, and must not vouch for themselves: their words are priced alone, since
    duplicates would look like stock phrases, and a word that no other text has may be misspelt. Nor is a word
    established by its count, since duplicates repeat a slip: it counts as 1 if any other text has it.
    """
    written = plain_of(codes_of(joined), lengths)
    words = words_of(written)
    fields = np.zeros(len(words.rows), np.int64)
    if "\0" in joined:
        places = words.rows[:, START] + written.starts[:-1].repeat(np.diff(words.starts))
        fields = _fields_at(places, apart(joined, lengths), written, names)
    counts = counts_of(known.counts, *words)
    if deduping:
        counts[1] = 0
    classes = counts_of(known.classes, *words)[0]
    prices = _prices(*written, *words, counts, fields, classes, known.texts + UNSEEN)
    return Priced(*written, *words, prices, np.clip(counts[0] - 1, 0, 1) if deduping else counts[0], fields, classes)


def _fields_at(places: Places, entries: Sequence[str], written: Plain, names: dict[str, int]) -> Places:
    """The number of the field at each of these places in the plain texts."""
    values: list[str] = []  # the fields of all the entries
    numbers, owners, firsts = [], [], []  # for each of those: its name's number, its entry, and that entry's first
    for owner, entry in enumerate(entries):
        first = len(values)
        for name, value in fields_of(entry).items() or [(None, "")]:
            values.append(f"{value} ")
            numbers.append(NO_FIELD if name is None else names.setdefault(name, min(len(names) + 1, MAX_FIELDS - 1)))
            owners.append(owner)
            firsts.append(first)
    starts = plain(values).starts[:-1]
    starts = np.minimum(written.starts[owners] + starts - starts[firsts], written.starts[1:][owners])
    found: Places = np.array(numbers)[starts.searchsorted(places, "right") - 1]
    return found


@kernel
def _prices(
    codes: Codes,
    starts: Places,
    words: NDArray[np.int64],
    word_starts: Places,
    counts: NDArray[np.int64],
    fields: Places,
    classes: Places,
    texts: int,
) -> Prices:
    """`counts` has a row for the words, and one for their pairs with the word before."""
    prices, naming = np.empty(len(words)), math.log(texts)
    for number in range(len(starts) - 1):
        first, end, at, depth = word_starts[number], word_starts[number + 1], starts[number], 0
        while first < end:
            last, total = first, 0.0
            while last < end and fields[last] == fields[first]:
                chance = max(counts[0, last], 1) / texts
                if last > first:  # less one, since a text is no evidence that its own phrases are usual
                    chance = max(chance, (counts[1, last] - 1) / (counts[0, last - 1] + 1))
                while at < starts[number] + words[last, START]:
                    if codes[at] == _OPEN:
                        depth += 1
                    elif codes[at] == _CLOSE and depth:
                        depth -= 1
                    at += 1
                price = -math.log(min(chance, _LIKELIEST)) / naming / (1 + _LATER * (last - first))
                if classes[last] != NO_CLASS:
                    price *= _IN_A_CLASS
                prices[last] = price * _BRACKETED if depth else price
                last, total = last + 1, total + prices[last]
            if fields[first] != NO_FIELD and total > _TELLING:
                for word in range(first, last):
                    prices[word] *= math.sqrt(_TELLING / total)
            first = last
    return prices
