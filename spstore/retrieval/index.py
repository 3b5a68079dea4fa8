"""The candidate index: the texts that share most with a query, among the records that pass its filter."""

from collections.abc import Iterable, Mapping
from functools import partial, reduce
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spstore.retrieval import grams, segment, shortlist, words
from spstore.retrieval.characters import Codes, codes_of
from spstore.retrieval.fields import apart, fields_of, text_of
from spstore.retrieval.fingerprints import fingerprints
from spstore.retrieval.pages import Read
from spstore.retrieval.plain import Places, plain
from spstore.retrieval.shelf import Listing, Shelf
from spstore.retrieval.shortlist import Ballot, Scope

_MOST_GRAMS = 512  # so that a text's votes fit 16 bits
_VOTES_PER_BIT = 4
_TELLING = 40  # characters: a longer field of a query has no more votes than one of this length
_PAIR_QUERY = grams.SHORT * 3 // 4  # the longest query whose likely answers have loose pairs

_NONE = np.zeros(0, np.int64)


class Candidates(NamedTuple):
    """Texts worth aligning with a query, likeliest first. Text n has the rows `copies[starts[n]:starts[n + 1]]`."""

    rows: NDArray[np.int64]  # the first copy of each
    copies: NDArray[np.int64]
    starts: Places
    full_score: int  # what a copy of the query would get


class Index:
    def __init__(self, read: Read) -> None:
        self.shelf = Shelf(read)
        self._filter(())

    def update(self, listed: Iterable[Listing]) -> None:
        """Search just these segments from now on."""
        self.shelf.update(listed)
        self._filter(())

    def narrow(self, terms: tuple[int, ...]) -> bool:
        """Search only the records that have all these terms, until the next update. False if there are none."""
        if terms != self._terms:
            self._filter(terms)
        return bool(len(self._scope.numbers) if terms else self.shelf.texts)

    def rarity(self, keys: NDArray[np.uint32]) -> NDArray[np.float64]:
        """The bits that each gram gives towards naming a text."""
        return np.log2((self.shelf.texts + words.UNSEEN) / (self.shelf.holders[keys] + 1))

    def propose(self, query: str, codes: Codes, count: int, postings: float) -> Candidates:
        """Up to `count` texts, by the rarest grams that they share with an entry, which has these plain codes."""
        shelf, scope = self.shelf, self._scope
        if scope.only:  # only a share of each list has to be read
            postings /= min(shortlist.PROBE * len(scope.numbers) / shelf.texts, 1)
        keys, bits = self._rarest(_weights(query, codes), postings)
        spans = shortlist.locate(shelf.memory, scope, keys)
        shelf.pages.load(spans.reshape(-1, 2))
        votes = (_VOTES_PER_BIT * bits + 1).astype(np.uint16)
        all_votes = max(sum(votes.tolist()), 1)
        long_bonus = all_votes / max(sum(votes[keys < grams.FIRST_PAIR].tolist()), 1)
        checksums, _ = fingerprints(codes_of(query), np.array([len(query)]))
        ballot = Ballot(spans, votes, long_bonus, len(codes), int(checksums[0]))
        ranks, places = shortlist.elect(shelf.memory, scope, ballot, min(count, shelf.texts))
        copies, starts = shortlist.describe(shelf.memory, scope, ranks, places, (-ranks).argsort(kind="stable"))
        return Candidates(copies[starts[:-1]], copies, starts, shortlist.FINE * all_votes)

    def entries(self, rows: NDArray[np.int64]) -> tuple[str, Places]:
        """The entries of these rows of a shortlist, end to end, and their lengths."""
        return self.shelf.pages.texts(rows[:, shortlist.START : shortlist.END + 1].copy())

    def texts(self, rows: NDArray[np.int64]) -> list[str]:
        return list(map(text_of, apart(*self.entries(rows))))

    def records(self, candidates: Candidates, chosen: Iterable[int], limit: int) -> list[tuple[int, list[int]]]:
        """For each of these candidates: how many records have its text, and the ids of the earliest."""
        counts, positions = [], []
        for at in chosen:
            rows = self._true_copies(candidates.copies[candidates.starts[at] : candidates.starts[at + 1]])
            count, earliest = shortlist.earliest(self._scope, rows, min(limit, segment.MAX_RECORDS))
            counts.append(count)
            positions.append(earliest)
        ids = self.shelf.ids(np.concatenate(positions)).tolist()
        bounds = pairwise(accumulate(map(len, positions), initial=0))
        return [(count, sorted(ids[start:end])[:limit]) for count, (start, end) in zip(counts, bounds, strict=True)]

    def _true_copies(self, rows: NDArray[np.int64]) -> NDArray[np.int64]:
        """A text that only has the first one's checksum is no copy."""
        if len(rows) == 1:
            return rows
        texts = self.texts(rows)
        return rows[[text == texts[0] for text in texts]]

    def _rarest(self, weights: Mapping[int, float], postings: float) -> tuple[NDArray[np.uint32], NDArray[np.float64]]:
        """As many grams as have so many postings, and their bits."""
        keys = np.fromiter(weights, np.uint32, len(weights))
        holders = self.shelf.holders[keys]
        bits = self.rarity(keys) * np.fromiter(weights.values(), np.float64, len(weights)) * (holders > 0)
        order = (-bits).argsort(kind="stable")[: min(np.count_nonzero(holders), _MOST_GRAMS)]
        order = order[: max(holders[order].cumsum().searchsorted(postings, "right"), 1)]
        return keys[order], bits[order]

    def _filter(self, terms: tuple[int, ...]) -> None:
        self._scope = _passing(self.shelf, terms) if terms else Scope(False, self.shelf.gone, _NONE, _NONE)
        self._terms = terms


def _passing(shelf: Shelf, terms: tuple[int, ...]) -> Scope:
    numbers, ids = [_NONE], [_NONE]
    for places, *holding in zip(shelf.memory.places, *map(shelf.holding, terms), strict=True):
        records = reduce(partial(np.intersect1d, assume_unique=True), holding)
        owners = shelf.section(places, segment.OWNED).searchsorted(records, "right") - 1
        numbers.append(owners[np.diff(owners, prepend=-1) > 0])
        ids.append(places[segment.IDS, 0] + records.astype(np.int64))
    return Scope(True, np.concatenate(ids), np.concatenate(numbers), np.cumsum(list(map(len, numbers))))


def _weights(query: str, codes: Codes) -> dict[int, float]:
    """Of the query's grams. One that is in several fields has the weight of the shortest."""
    weights = dict.fromkeys(grams.grams_of(codes, len(codes) <= _PAIR_QUERY).tolist(), 1.0)
    for value in sorted(fields_of(query).values(), key=len, reverse=True):
        keys = grams.grams_of(plain([value]).codes, False)
        weights.update(dict.fromkeys(keys.tolist(), min(_TELLING / len(value), 1)))
    return weights
