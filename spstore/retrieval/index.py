"""The candidate index: segments searched as one, with the statistics of all their texts together."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from spstore.retrieval import grams, segment, shortlist, words
from spstore.retrieval.characters import GROUPS, Codes, codes_of
from spstore.retrieval.fields import fields_of, text_of
from spstore.retrieval.fingerprints import fingerprints
from spstore.retrieval.pages import Directory, Pages, Read, Spans
from spstore.retrieval.plain import Places, plain

_MOST_GRAMS = 512  # so that a text's votes fit 16 bits
_VOTES_PER_BIT = 4
_TELLING = 40  # characters: a longer field of a query has no more votes than one of this length
_PAIR_QUERY = grams.SHORT * 3 // 4  # the longest query whose likely answers have loose pairs

# Room for new segments before all must be read anew, with half as much again as is in use.
_SPARE_PAGES, _SPARE_WORDS = 4096, 1 << 14

_ID_BYTES = segment.TYPES[segment.IDS].itemsize
_ITEM_BYTES = np.array([kind.itemsize for kind in segment.TYPES])
_NONE = np.zeros(0, np.int64)


class Listing(NamedTuple):
    id: int
    texts: int
    head_bytes: int


class Filter(NamedTuple):
    """Segment n has the texts `numbers[bounds[n]:bounds[n + 1]]` that pass. `ids` are positions in memory."""

    terms: tuple[int, ...]
    numbers: Places
    bounds: Places
    ids: Places


_NO_FILTER = Filter((), _NONE, _NONE, _NONE)


class Candidates(NamedTuple):
    """Texts worth aligning with a query, likeliest first. Text n has the rows `copies[starts[n]:starts[n + 1]]`."""

    rows: NDArray[np.int64]  # the first copy of each
    copies: NDArray[np.int64]
    starts: Places


class Index:
    """One thread at a time. It holds segments' heads, and gets the rest through `read` as queries need it."""

    def __init__(self, read: Read) -> None:
        self._read = read
        self._empty(_SPARE_PAGES, _SPARE_WORDS)

    def _empty(self, pages: int, word_keys: int) -> None:
        self.texts = 0
        self.neighbours = np.zeros(GROUPS * GROUPS, np.int64)
        self.words = words.table_for(word_keys)
        self._word_room = words.room(self.words)
        self._holders = np.zeros(grams.KEYS, np.int32)
        self._segments: dict[Listing, Places] = {}  # in order of address
        self._places = np.zeros((0, 0, 0), np.int64)
        self._filter = _NO_FILTER
        self._pages = Pages(pages, self._read)
        self._views = {kind: self._pages.memory.view(kind) for kind in segment.TYPES}
        self._halves, self._fours = self._pages.memory.view(np.uint16), self._pages.memory.view(np.uint32)

    def update(self, listed: Iterable[Listing]) -> bool:
        """Search just these segments from now on. True if that is a change."""
        wanted = set(listed)
        if wanted == self._segments.keys():
            return False
        new = self._heads(wanted - self._segments.keys())
        pages, word_keys = _needs(new.values())
        if pages > self._pages.free or word_keys > self._word_room:
            new |= self._heads(wanted - new.keys())
            pages, word_keys = _needs(new.values())
            self._empty(pages * 3 // 2 + _SPARE_PAGES, word_keys * 3 // 2 + _SPARE_WORDS)
        for listing in self._segments.keys() - wanted:
            self._count(self._segments.pop(listing), -1)
        for listing, (directory, head) in new.items():
            addresses = self._pages.reserve(listing.id, directory, head)
            self._segments[listing] = np.column_stack([addresses // _ITEM_BYTES, directory.lengths])
            self._count(self._segments[listing], 1)
        self._places, self._filter = np.array(list(self._segments.values())), _NO_FILTER
        return True

    @property
    def has_terms(self) -> bool:
        return bool(self.texts and self._places[:, segment.TERMS, 1].any())

    def narrow(self, terms: tuple[int, ...]) -> int:
        """Search only the records that have all these terms, until the next update. Says how many texts they have."""
        if terms != self._filter.terms:
            self._filter = self._passing(terms) if terms else _NO_FILTER
        return len(self._filter.numbers) if terms else self.texts

    def rarity(self, keys: NDArray[np.uint32]) -> NDArray[np.float64]:
        """The bits that each gram gives towards naming a text."""
        return np.log2((self.texts + words.UNSEEN) / (self._holders[keys] + 1))

    def propose(self, query: str, codes: Codes, count: int, postings: int) -> Candidates:
        """Up to `count` texts, by the rarest grams that they share with an entry, which has these plain codes."""
        terms, numbers, bounds, allowed = self._filter
        share = min(shortlist.PROBE * len(numbers) / self.texts, 1) if terms else 1  # of a list that has to be read
        keys, bits = self._rarest(_weights(query, codes), postings / share)
        count, checksum = min(count, self.texts), int(fingerprints(codes_of(query), np.array([len(query)]))[0][0])
        spans = shortlist.locate(self._fours, self._places, keys, bounds)
        self._pages.load(spans.reshape(-1, 2))
        votes = (_VOTES_PER_BIT * bits + 1).astype(np.uint16)
        long_bonus = max(sum(votes.tolist()), 1) / max(sum(votes[keys < grams.FIRST_PAIR].tolist()), 1)
        ballot = shortlist.Ballot(spans, votes, long_bonus, len(codes), checksum)
        election = self._halves, self._fours, self._places, ballot
        elected = (
            shortlist.elect_among(*election, count, numbers, bounds) if terms else shortlist.elect(*election, count)
        )
        order = (-elected[:, 0]).argsort(kind="stable")
        copies, starts = shortlist.describe(self._fours, self._places, elected, order, allowed)
        return Candidates(copies[starts[:-1]], copies, starts)

    def entries(self, rows: NDArray[np.int64]) -> tuple[str, Places]:
        """The entries of these rows of a shortlist, end to end, and their lengths."""
        return self._pages.texts(rows[:, shortlist.START : shortlist.END + 1].copy())

    def records(self, candidates: Candidates, chosen: Iterable[int], limit: int) -> list[tuple[int, list[int]]]:
        """For each of these candidates: how many records have its text, and the ids of the earliest."""
        copies = [
            self._true_copies(candidates.copies[candidates.starts[at] : candidates.starts[at + 1]]) for at in chosen
        ]
        earliest = [[self._earliest(first, last, limit) for first, last in each] for each in copies]
        spans = [(part[0] * _ID_BYTES, (part[-1] + 1) * _ID_BYTES) for each in earliest for part in each]
        self._pages.load(np.array(spans, np.int64).reshape(-1, 2))
        ids = self._views[segment.TYPES[segment.IDS]]
        return [
            (sum(last - first for first, last in each), sorted(ids[np.concatenate(parts)].tolist())[:limit])
            for each, parts in zip(copies, earliest, strict=True)
        ]

    def _true_copies(self, rows: NDArray[np.int64]) -> list[list[int]]:
        """The bounds of each copy's records. A text that only has the first one's checksum is no copy."""
        if len(rows) > 1:
            joined, lengths = self.entries(rows)
            ends = lengths.cumsum().tolist()
            texts = [text_of(joined[start:end]) for start, end in zip([0, *ends], ends, strict=False)]
            rows = rows[[text == texts[0] for text in texts]]
        bounds: list[list[int]] = rows[:, shortlist.FIRST :].tolist()
        return bounds

    def _earliest(self, first: int, last: int, limit: int) -> Places:
        last = min(last, first + limit)
        return self._filter.ids[first:last] if self._filter.terms else np.arange(first, last)

    def _rarest(self, weights: Mapping[int, float], postings: float) -> tuple[NDArray[np.uint32], NDArray[np.float64]]:
        """As many grams as have so many postings, and their bits."""
        keys = np.fromiter(weights, np.uint32, len(weights))
        holders = self._holders[keys]
        bits = self.rarity(keys) * np.fromiter(weights.values(), np.float64, len(weights)) * (holders > 0)
        order = (-bits).argsort(kind="stable")[: min(np.count_nonzero(holders), _MOST_GRAMS)]
        order = order[: max(holders[order].cumsum().searchsorted(postings, "right"), 1)]
        return keys[order], bits[order]

    def _passing(self, terms: tuple[int, ...]) -> Filter:
        passing = self._holding(terms[0])
        for term in terms[1:]:
            passing = [np.intersect1d(*both, True) for both in zip(passing, self._holding(term), strict=True)]
        numbers, ids = [_NONE], [_NONE]
        for places, records in zip(self._places, passing, strict=True):
            owners = self._section(places, segment.OWNED).searchsorted(records, "right") - 1
            numbers.append(owners[np.diff(owners, prepend=-1) > 0])
            ids.append(places[segment.IDS, 0] + records.astype(np.int64))
        return Filter(terms, np.concatenate(numbers), np.cumsum(list(map(len, numbers))), np.concatenate(ids))

    def _holding(self, term: int) -> list[NDArray[np.uint32]]:
        """For each segment, where the records that have this term are among its ids."""
        for section in segment.TERMS, segment.TERM_STARTS:
            self._pages.load(self._places[:, section].cumsum(axis=1) * _ITEM_BYTES[section])
        bounds: Spans = np.zeros((len(self._places), 2), np.int64)
        for number, places in enumerate(self._places):
            hashes = self._section(places, segment.TERMS)
            at = int(hashes.searchsorted(np.uint64(term)))
            if at < len(hashes) and int(hashes[at]) == term:
                bounds[number] = (
                    places[segment.TERM_RECORDS, 0] + self._section(places, segment.TERM_STARTS)[at : at + 2]
                )
        self._pages.load(bounds * _ITEM_BYTES[segment.TERM_RECORDS])
        return [self._fours[first:last] for first, last in bounds.tolist()]

    def _heads(self, listed: set[Listing]) -> dict[Listing, tuple[Directory, bytes]]:
        ordered = sorted(listed)
        heads = self._read([(listing.id, 0, listing.head_bytes) for listing in ordered]) if ordered else ()
        return {
            listing: (Directory.of(head, segment.TYPES), head) for listing, head in zip(ordered, heads, strict=True)
        }

    def _section(self, places: Places, number: int) -> NDArray[Any]:
        start, length = places[number].tolist()
        return self._views[segment.TYPES[number]][start : start + length]

    def _count(self, places: Places, sign: int) -> None:
        self.texts += sign * int(places[segment.CHECKSUMS, 1])
        for totals, keys, counts in (
            (self._holders, segment.KEYS, segment.COUNTS),
            (self.neighbours, segment.PAIRS, segment.PAIR_COUNTS),
        ):
            np.add.at(totals, self._section(places, keys), sign * self._section(places, counts).astype(totals.dtype))
        keys_and_counts = self._section(places, segment.WORDS), self._section(places, segment.WORD_COUNTS)
        self._word_room -= words.add(self.words, *keys_and_counts, sign)


def _weights(query: str, codes: Codes) -> dict[int, float]:
    """Of the query's grams. One that is in several fields has the weight of the shortest."""
    weights = dict.fromkeys(grams.grams_of(codes, len(codes) <= _PAIR_QUERY).tolist(), 1.0)
    for value in sorted(fields_of(query).values(), key=len, reverse=True):
        keys = grams.grams_of(plain([value]).codes, False)
        weights.update(dict.fromkeys(keys.tolist(), min(_TELLING / len(value), 1)))
    return weights


def _needs(heads: Iterable[tuple[Directory, bytes]]) -> tuple[int, int]:
    """The pages that these segments take, and their keys of words."""
    directories = [directory for directory, _ in heads]
    return sum(one.firsts[-1] for one in directories), sum(one.lengths[segment.WORDS] for one in directories)
