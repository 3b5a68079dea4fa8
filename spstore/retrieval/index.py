"""The candidate index: segments searched as one, with the statistics of all their texts together.

What it proposes depends on the set of texts alone, not on how they are shared out among segments.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spstore.retrieval import grams, segment, shortlist
from spstore.retrieval.characters import GROUPS, Codes
from spstore.retrieval.pages import Pages, Read, pages_for

# A query counts its rarest grams, until it has this many postings and one more for each text. More: surer and slower.
_POSTINGS = 50_000
_MOST_GRAMS = 512  # so that a text's votes fit 16 bits
_VOTES_PER_BIT = 4
_PAIR_QUERY = grams.SHORT * 3 // 4  # the longest query whose likely answers have loose pairs

# A small store is taken for part of one with this many more texts, or nothing in it would seem rare.
_UNSEEN = 32

_SPARE_PAGES = 1024  # with half as many again as are in use: room for new segments before all must be read anew


class Listing(NamedTuple):
    id: int
    texts: int
    head_bytes: int
    size: int


class Candidates(NamedTuple):
    """Texts worth aligning with a query, likeliest first."""

    ranks: NDArray[np.int64]
    lengths: NDArray[np.int64]
    scores: NDArray[np.int64]
    spans: NDArray[np.int64]
    copies: NDArray[np.int64]


class Index:
    """One thread at a time. It holds segments' heads, and gets the rest through `read` as queries need it."""

    def __init__(self, read: Read) -> None:
        self._read = read
        self._tally = np.zeros(segment.MAX_TEXTS, np.uint16)
        self._empty(_SPARE_PAGES)

    def _empty(self, pages: int) -> None:
        self.texts = 0
        self.neighbours = np.zeros(GROUPS * GROUPS, np.int64)
        self._holders = np.zeros(grams.KEYS, np.int32)
        self._addresses: dict[Listing, int] = {}
        self._places = np.zeros((0, 0, 0), np.int64)
        self._pages = Pages(pages)
        self._halves = np.frombuffer(self._pages.memory, np.uint16)
        self._words = self._halves.view(np.uint32)

    def update(self, listed: Iterable[Listing]) -> bool:
        """Search just these segments from now on. True if that is a change."""
        wanted = set(listed)
        if wanted == self._addresses.keys():
            return False
        if sum(pages_for(listing.size) for listing in wanted - self._addresses.keys()) > self._pages.free:
            self._empty(sum(pages_for(listing.size) for listing in wanted) * 3 // 2 + _SPARE_PAGES)
        new = {listing: self._pages.reserve(listing.id, listing.size) for listing in wanted - self._addresses.keys()}
        heads = [(address, address + listing.head_bytes) for listing, address in new.items()]
        self._pages.load(np.array(heads, np.int64).reshape(-1, 2), self._read)
        for listing in self._addresses.keys() - wanted:
            self._count(listing, self._addresses.pop(listing), np.subtract)
        for listing, address in new.items():
            self._count(listing, address, np.add)
        self._addresses |= new
        self._places = np.array([segment.positions(self._pages.memory, at) for at in self._addresses.values()])
        return True

    def rarity(self, keys: NDArray[np.uint32]) -> NDArray[np.float64]:
        """The bits that each gram gives towards naming a text."""
        return np.log2((self.texts + _UNSEEN) / (self._holders[keys] + 1))

    def propose(self, query: str, codes: Codes, count: int) -> Candidates:
        """Up to `count` texts, by the rarity of the grams that they share with the query."""
        keys = self._rarest(grams.grams_of(codes, len(codes) <= _PAIR_QUERY))
        spans = np.zeros((len(self._places), len(keys), 2), np.int64)
        shortlist.locate(self._words, self._places, keys, spans)
        self._pages.load(spans.reshape(-1, 2), self._read)
        votes = (_VOTES_PER_BIT * self.rarity(keys) + 1).astype(np.uint16)
        long_bonus = max(sum(votes.tolist()), 1) / max(sum(votes[keys < grams.FIRST_PAIR].tolist()), 1)
        best = np.zeros(count, np.int64)
        own = len(codes), segment.checksum(query.encode())
        copies = shortlist.elect(
            self._halves, self._words, self._places, spans, votes, long_bonus, *own, self._tally, best
        )
        rows = copies[np.unique(copies[:, shortlist.RANK], return_index=True)[1][::-1]]
        ranks, spans = rows[:, shortlist.RANK], rows[:, shortlist.START : shortlist.END + 1]
        return Candidates(ranks, rows[:, shortlist.LENGTH], ranks >> 32, spans, copies)

    def owners(self, candidates: Candidates, chosen: int, text: str, limit: int) -> tuple[int, list[int]]:
        """How many records have this candidate's text, and the earliest of them."""
        copies = candidates.copies[candidates.copies[:, shortlist.RANK] == candidates.ranks[chosen]]
        if len(copies) > 1:
            copies = copies[[self.text(copy[None, shortlist.START : shortlist.END + 1]) == text for copy in copies]]
        spans = copies[:, shortlist.IDS_START :]
        count = int(np.diff(spans).sum()) // 8
        spans[:, 1] = np.minimum(spans[:, 1], spans[:, 0] + 8 * min(limit, count))
        self._pages.load(spans, self._read)
        return count, sorted(np.frombuffer(self._pages.gather(spans), np.int64).tolist())[:limit]

    def text(self, spans: NDArray[np.int64]) -> str:
        """The texts of these candidates, end to end."""
        self._pages.load(spans, self._read)
        return self._pages.gather(spans).decode()

    def _rarest(self, keys: NDArray[np.uint32]) -> NDArray[np.uint32]:
        keys = np.array(sorted(set(keys[self._holders[keys] > 0].tolist())), np.uint32)
        keys = keys[self._holders[keys].argsort(kind="stable")[:_MOST_GRAMS]]
        return keys[: self._holders[keys].cumsum().searchsorted(_POSTINGS + self.texts, "right")]

    def _count(self, listing: Listing, address: int, change: np.ufunc) -> None:
        data = self._pages.memory[address:]
        self.texts = int(change(self.texts, listing.texts))
        for totals, keys, counts in (
            (self._holders, segment.KEYS, segment.COUNTS),
            (self.neighbours, segment.PAIRS, segment.PAIR_COUNTS),
        ):
            change.at(totals, segment.section(data, keys), segment.section(data, counts).astype(totals.dtype))
