"""The segments that a process holds, with the statistics of all their texts together."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from spstore.retrieval import grams, segment, words
from spstore.retrieval.characters import GROUPS
from spstore.retrieval.packing import Directory
from spstore.retrieval.pages import Pages, Read, Spans
from spstore.retrieval.plain import Places
from spstore.retrieval.shortlist import Memory

_ITEM_BYTES = np.array([kind.itemsize for kind in segment.TYPES])
_NONE = np.zeros(0, np.int64)


class Listing(NamedTuple):
    """`gone` is as in `segment.Stored`."""

    id: int
    head_bytes: int
    gone: bytes = b""


class _Held(NamedTuple):
    listing: Listing
    places: Places  # as in `Memory`
    gone: Places  # where its removed records are among its ids


class Shelf:
    """It has each segment's head, and gets the rest through `read` as queries need it. Nothing is read twice.

    The statistics count a text until its segment is rewritten, though its records may have been removed.
    """

    def __init__(self, read: Read) -> None:
        self.pages = Pages(read)
        self.texts = 0
        self.holders = np.zeros(grams.KEYS, np.int32)  # how many texts have each gram
        self.neighbours = np.zeros(GROUPS * GROUPS, np.int64)
        self.words = words.Counts()
        self._read = read
        self._held: dict[int, _Held] = {}
        self._arrange()

    @property
    def has_terms(self) -> bool:
        return bool(self.memory.places[:, segment.TERMS, 1].any())

    def update(self, listed: Iterable[Listing]) -> None:
        """Hold just these. If reading fails, nothing has changed."""
        wanted = {listing.id: listing for listing in listed}
        new = [listing for listing in sorted(wanted.values()) if listing.id not in self._held]
        heads = list(self._read([(listing.id, 0, listing.head_bytes) for listing in new])) if new else []
        directories = [Directory.of(head, segment.TYPES) for head in heads]
        for old in self._held.keys() - wanted.keys():
            self._count(self._held.pop(old).places, -1)
            self.pages.release(old)
        self.pages.expect(sum(directory.firsts[-1] for directory in directories))
        for listing, directory, head in zip(new, directories, heads, strict=True):
            addresses = self.pages.reserve(listing.id, directory, head)
            places = np.column_stack([addresses // _ITEM_BYTES, directory.lengths])
            self._held[listing.id] = _Held(listing._replace(gone=b""), places, _NONE)
            self._count(places, 1)
        for listing in wanted.values():
            if listing != (held := self._held[listing.id]).listing:
                gone = np.flatnonzero(segment.marked(listing.gone, held.places[segment.IDS, 1]))
                self._held[listing.id] = _Held(listing, held.places, gone)
        self._arrange()

    def section(self, places: Places, number: int) -> NDArray[Any]:
        """Of the segment with these places. Beyond the head, it has only what has been loaded."""
        start, length = places[number].tolist()
        return self.pages.memory.view(segment.TYPES[number])[start : start + length]

    def ids(self, positions: Places) -> Places:
        """The ids at these positions in memory."""
        self.pages.load((positions[:, None] + (0, 1)) * _ITEM_BYTES[segment.IDS])
        return self.pages.memory.view(np.int64)[positions]

    def holding(self, term: int) -> list[NDArray[np.uint32]]:
        """For each segment, where the records that have this term are among its ids."""
        for section in segment.TERMS, segment.TERM_STARTS:
            self.pages.load(self.memory.places[:, section].cumsum(axis=1) * _ITEM_BYTES[section])
        bounds: Spans = np.zeros((len(self._held), 2), np.int64)
        for number, places in enumerate(self.memory.places):
            hashes = self.section(places, segment.TERMS)
            at = int(hashes.searchsorted(np.uint64(term)))
            if at < len(hashes) and int(hashes[at]) == term:
                starts = self.section(places, segment.TERM_STARTS)
                bounds[number] = places[segment.TERM_RECORDS, 0] + starts[at : at + 2]
        self.pages.load(bounds * _ITEM_BYTES[segment.TERM_RECORDS])
        holding = []
        for (first, last), held in zip(bounds.tolist(), self._held.values(), strict=True):
            records = self.memory.fours[first:last]
            holding.append(np.setdiff1d(records, held.gone, assume_unique=True) if len(held.gone) else records)
        return holding

    def _arrange(self) -> None:
        """In order of address, so that positions rise from one segment to the next."""
        ordered = sorted(self._held.values(), key=lambda held: held.places[segment.IDS, 0])
        self._held = {held.listing.id: held for held in ordered}
        places = np.array([held.places for held in ordered], np.int64).reshape(-1, len(segment.TYPES), 2)
        self.memory = Memory(self.pages.memory.view(np.uint16), self.pages.memory.view(np.uint32), places)
        self.gone = np.concatenate([_NONE, *(held.places[segment.IDS, 0] + held.gone for held in ordered)])

    def _count(self, places: Places, sign: int) -> None:
        self.texts += sign * int(places[segment.CHECKSUMS, 1])
        for totals, keys, counts in (
            (self.holders, segment.KEYS, segment.COUNTS),
            (self.neighbours, segment.PAIRS, segment.PAIR_COUNTS),
        ):
            np.add.at(totals, self.section(places, keys), sign * self.section(places, counts).astype(totals.dtype))
        self.words.add(self.section(places, segment.WORDS), self.section(places, segment.WORD_COUNTS), sign)
