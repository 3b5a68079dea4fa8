"""From a query to the stored texts that compress it, by the costs that the stored texts themselves give."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spstore.retrieval import scorer
from spstore.retrieval.characters import FOLDED, GROUP, GROUPS, KIND_MASK, codes_of
from spstore.retrieval.grams import grams_of
from spstore.retrieval.index import Index, Listing
from spstore.retrieval.pages import Read
from spstore.retrieval.probabilities import probabilities
from spstore.retrieval.segment import pack

# How many texts are aligned; each of these trades speed for sureness.
CANDIDATES = 100
_TEXTS_PER_SQUARE = 10  # in a large store the candidates grow as the root of its size
_CELLS_EACH = 1500  # fewer are aligned if they take more work than this on average,
_FEWEST, _CLOSE = 12, 0.8  # but always so many, and all with this share of the best one's votes,
_MOST_CELLS = 100_000_000  # short of this
_RIVALS = 16  # so many of the best share the probability, however few are asked for

# A character's cost, spelled out, is a share of its own surprise and a share of its gram's rarity. More for the gram
# favours one rare word over many common ones. Letters largely follow from their neighbours; the other kinds do not.
_OWN_SHARE = 0.2
_GRAM_SHARE = np.array([0.3, 1.0, 2.0, 1.0])  # by kind
_DEAREST = 10  # bits, for one character's surprise or change: it limits what chance counts in a small store can do

# The most bits that a text gains for being short beside the query. It decides between texts that explain as much.
_BREVITY = 8
_LEAD = 0.125  # the least by which the query's own text beats any other


class Scored(NamedTuple):
    bits_saved: float
    text: str
    frequency: int
    ids: list[int]


class Found(NamedTuple):
    """The texts that save bits, the greatest saving first."""

    text: str
    query: scorer.Query
    scored: list[Scored]


class Search:
    """One thread at a time."""

    def __init__(self, read: Read) -> None:
        self.index = Index(read)
        self._surprise, self._changed = _character_costs(self.index.neighbours)

    def update(self, listed: Iterable[Listing]) -> None:
        if self.index.update(listed):
            self._surprise, self._changed = _character_costs(self.index.neighbours)

    def costed(self, text: str) -> scorer.Query:
        codes = codes_of(text)
        rarity = self.index.rarity(grams_of(codes, False)[: len(codes)])
        bits = _OWN_SHARE / scorer.BIT * self._surprise[GROUP[codes]] + _GRAM_SHARE[FOLDED[codes] & KIND_MASK] * rarity
        return scorer.Query(codes, scorer.in_units(bits) + scorer.COPY, self._surprise, self._changed)

    def find(self, text: str, top: int, commonest: int = 1, records: int = 1) -> Found:
        """The index proposes, and alignment decides. No text has been fed more than `commonest` times."""
        query = self.costed(text)
        if not (text and self.index.texts):
            return Found(text, query, [])
        wanted = max(CANDIDATES, math.isqrt(self.index.texts // _TEXTS_PER_SQUARE), 2 * top)
        candidates = self.index.propose(text, query.codes, min(wanted, self.index.texts))
        _, lengths, scores, spans, _ = candidates
        work = scorer.cells(len(text), lengths).cumsum()
        close = int(np.count_nonzero(scores >= _CLOSE * scores.max(initial=0)))
        count = max(int(work.searchsorted(_CELLS_EACH * wanted)), close, _FEWEST, 2 * top)
        count = min(count, int(work.searchsorted(_MOST_CELLS)) + 1)
        joined, lengths = self.index.text(spans[:count]), lengths[:count]
        bits = bits_saved(query, joined, lengths)
        order = (-bits).argsort(kind="stable")[: np.count_nonzero(bits)]
        within_reach = np.count_nonzero(bits + math.log2(commonest) > bits.max(initial=0))
        kept = order[: max(top, _RIVALS, int(within_reach))]
        ends = lengths.cumsum()[kept]
        texts = [joined[start:end] for start, end in zip((ends - lengths[kept]).tolist(), ends.tolist(), strict=True)]
        scored = [
            Scored(float(bits[at]), stored, *self.index.owners(candidates, at, stored, records))
            for at, stored in zip(kept.tolist(), texts, strict=True)
        ]
        return Found(text, query, scored)


def bits_saved(query: scorer.Query, joined: str, lengths: NDArray[np.int64]) -> NDArray[np.float64]:
    """By each of the texts that lie end to end in `joined`, were it fed once; 0 if it does not compress the query."""
    saved, size = scorer.savings(query, codes_of(joined), lengths), len(query.codes)
    return np.where(saved > 0, saved + _BREVITY * size / (lengths + size), 0)


def rank(found: Found, frequencies: Mapping[int, int]) -> list[tuple[Scored, float]]:
    """The final order, with probabilities. A text fed twice as often is a bit cheaper to name, and so saves one more.

    The query's own text counts as no rarer than any rival, and is always first.
    """
    if not found.scored:
        return []
    priors = [math.log2(frequencies.get(one.ids[0], one.frequency)) for one in found.scored]
    scored = [one._replace(bits_saved=one.bits_saved + prior) for one, prior in zip(found.scored, priors, strict=True)]
    most = scorer.saved_by_copy(found.query) + _BREVITY / 2
    shortfall = most - found.scored[0].bits_saved
    for at, own in enumerate(scored):
        if own.text == found.text:
            rivals = (one.bits_saved + _LEAD for one in scored if one is not own)
            scored[at], shortfall = own._replace(bits_saved=max([most + max(priors), *rivals])), 0
    scored.sort(key=lambda one: (-one.bits_saved, one.text))
    return list(zip(scored, probabilities([one.bits_saved for one in scored], most, shortfall), strict=True))


def in_memory(ids: Sequence[int], texts: Sequence[str]) -> Search:
    """A search of texts that are not stored with an index."""
    segments = list(pack(ids, texts))
    search = Search(lambda slices: [segments[at].data[start : start + size] for at, start, size in slices])
    search.update(Listing(at, part.texts, part.head_bytes, len(part.data)) for at, part in enumerate(segments))
    return search


def _character_costs(neighbours: NDArray[np.int64]) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """The surprise of each group of characters, and the cost of writing one in place of another.

    Characters are taken for each other as far as they have the same neighbours, as vowels do in most alphabets.
    """
    pairs = neighbours.reshape(GROUPS, GROUPS)
    counts = pairs.sum(axis=0)
    shares = (counts + 1) / (counts.sum() + GROUPS / 4)
    used = np.ix_(counts > 0, counts > 0)
    seen, totals = pairs[used], counts[counts > 0]
    by_left, by_right = (np.einsum("wn,sn->ws", side / totals, side / totals[:, None]) for side in (seen.T, seen))
    likely = by_left * by_right / shares[counts > 0, None]
    np.fill_diagonal(likely, 0)
    changed = np.full((GROUPS, GROUPS), 2.0**-_DEAREST)
    changed[used] = np.maximum(changed[used], likely / np.maximum(likely.sum(axis=0), 1e-9))
    surprise = np.minimum(-np.log2(shares), _DEAREST)
    return scorer.in_units(surprise), scorer.in_units(surprise - np.log2(changed))
