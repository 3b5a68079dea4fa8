"""From a query to the stored texts that compress it, by the costs that the stored texts themselves give."""

import math
import unicodedata
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spstore.retrieval import evidence, numerals, scorer
from spstore.retrieval.characters import FOLDED, GROUP, GROUPS, KIND_MASK, Codes
from spstore.retrieval.classes import word_classes
from spstore.retrieval.fields import apart, in_order_of, is_nameless, text_of
from spstore.retrieval.grams import grams_of
from spstore.retrieval.index import Candidates, Index
from spstore.retrieval.pages import Read
from spstore.retrieval.plain import Places, Plain
from spstore.retrieval.pricing import Known, Priced, priced
from spstore.retrieval.probabilities import NAMELESS_DOUBT, probabilities, weights_for
from spstore.retrieval.segment import Segment
from spstore.retrieval.shelf import Listing
from spstore.retrieval.shortlist import LENGTH, RECORDS, SCORE

# How many texts are aligned; each of these trades speed for sureness.
CANDIDATES = 100
_TEXTS_PER_SQUARE = 10  # in a large store the candidates grow as the root of its size
_CELLS_EACH = 1500  # of the alignment's table, on average. If they take more work, fewer are aligned
_HOPELESS, _CLOSE = 0.38, 0.8  # shares of the best one's votes: below the first none is aligned, above the second all
_BEHIND = 0.35  # nor, for one word, is a text that the best leads by this share of what a copy would get
_FEWEST, _MOST_CELLS = 12, 100_000_000  # these two overrule the others
_CHECKED = 3  # of the best texts always have their numbers read

# A query counts its rarest grams, until it has this many postings and one more for each text; but only one for every
# two texts beyond a large store's. More: surer and slower.
_POSTINGS, _LARGE = 50_000, 100_000

# A character's cost, spelled out, is a share of its own surprise and a share of its gram's rarity. More for the gram
# favours one rare word over many common ones. Letters largely follow from their neighbours; the other kinds do not.
_OWN_SHARE = 0.2
_GRAM_SHARE = np.array([0.3, 1.0, 2.0, 1.0])  # by kind
_DEAREST = 10  # bits, for one character's surprise or change: it limits what chance counts in a small store can do

_AROUND = " \t\xa0\u200b\ufeff\"'()[]{}<>«»“”„‘’.,;:!?¿¡*=。、"  # a word. But not + or #, which make another of C
_SURE = 0.9  # a match this likely stands, marks and all, as .net does for .NET


class Scored(NamedTuple):
    """`entry` is the text with its fields, and `ids` are the earliest of its `records`."""

    entry: str
    bits_saved: float
    probability: float
    records: int
    ids: list[int]


class Weighed(NamedTuple):
    """The candidates `chosen`, which are those that save bits. Candidate n's entry is `joined[ends[n]:ends[n + 1]]`."""

    words: int  # in the query
    candidates: Candidates
    joined: str
    ends: list[int]
    chosen: Places
    bits_saved: NDArray[np.float64]
    measures: evidence.Measures

    def entry(self, at: int) -> str:
        number = self.chosen[at]
        return self.joined[self.ends[number] : self.ends[number + 1]]


class Asked(NamedTuple):
    """A query, ready to be compared. `names` and `deduping` are as in `priced`."""

    entry: str
    priced: Priced
    costed: scorer.Query
    names: dict[str, int]
    deduping: bool


class Costs(NamedTuple):
    """Of characters in a store, as in `scorer.Query`."""

    surprise: scorer.Prices
    changed: scorer.Prices


class Search:
    """Queries are entries, as in `fields`. `frequencies` stand in for the counts of records.

    Threads may search together with the same terms, but not during an update.
    """

    def __init__(self, read: Read, frequencies: Mapping[str, int] | None = None) -> None:
        self.index = Index(read)
        self.classes = word_classes()
        self._frequencies = frequencies
        self._shelf = self.index.shelf
        self._costs = _character_costs(self._shelf.neighbours)

    def update(self, listed: Iterable[Listing]) -> None:
        self.index.update(listed)
        self._costs = _character_costs(self._shelf.neighbours)

    def costed(self, codes: Codes) -> scorer.Query:
        rarity = self.index.rarity(grams_of(codes, False)[: len(codes)])
        own = _OWN_SHARE / scorer.BIT * self._costs.surprise[GROUP[codes]]
        spelled = scorer.in_units(own + _GRAM_SHARE[FOLDED[codes] & KIND_MASK] * rarity) + scorer.COPY
        return scorer.Query(codes, spelled, *self._costs)

    def find(self, query: str, top: int, records: int = 1, terms: tuple[int, ...] = ()) -> list[Scored]:
        """The best first, among the records that have all the terms. The query's own text is always the best."""
        if not (text_of(query) and self._shelf.texts and self.index.narrow(terms)):
            return []
        found = self._find(query, top, records)
        word = _bare_word(query)
        if word and _sureness(found) < _SURE:  # one word is judged by its spelling, which the marks would spoil
            return max(found, self._find(word, top, records), key=_sureness)
        return found

    def _find(self, query: str, top: int, records: int) -> list[Scored]:
        weighed = self.weigh(query, top)
        if not len(weighed.chosen):
            return []
        counts = weighed.candidates.rows[weighed.chosen, RECORDS]
        if self._frequencies:
            counts = np.array([self._frequencies[weighed.entry(at)] for at in range(len(counts))])
        exact = 0 if text_of(weighed.entry(0)) == text_of(query) else None
        scores, chances = probabilities(weighed.measures, counts, weighed.words, exact)
        best = (-scores).argsort(kind="stable")[:top]
        if exact is None and is_nameless(query, weighed.entry(best[0])):
            chances *= 1 - NAMELESS_DOUBT
        owners = self.index.records(weighed.candidates, weighed.chosen[best].tolist(), records)
        found = []
        for at, (count, ids) in zip(best.tolist(), owners, strict=True):
            entry = weighed.entry(at)
            count = self._frequencies[entry] if self._frequencies else count
            found.append(Scored(entry, float(weighed.bits_saved[at]), float(chances[at]), count, ids))
        return found

    def weigh(self, query: str, top: int) -> Weighed:
        """The index proposes, alignment finds what each text shares with the query, and `evidence` measures that."""
        asked = self.asked(query)
        candidates, count = self._shortlist(asked, top)
        joined, lengths = self.index.entries(candidates.rows[:count])
        if len(lengths) and (reordered := in_order_of(query, joined[: lengths[0]])) != query:
            asked = self.asked(reordered)
        votes = candidates.rows[:count, SCORE].copy()
        saved, measures = self.measure(asked, joined, lengths, votes)
        if numerals.has_digits(query):
            measures = self._with_numbers_read(asked, apart(joined, lengths), votes, measures)
        chosen, ends = saved.nonzero()[0], [0, *lengths.cumsum().tolist()]
        return Weighed(len(asked.priced.words), candidates, joined, ends, chosen, saved[chosen], measures[chosen])

    def asked(self, query: str, deduping: bool = False) -> Asked:
        names: dict[str, int] = {}
        own = priced(query, np.array([len(query)]), self._known(), names, deduping)
        return Asked(query, own, self.costed(own.codes), names, deduping)

    def measure(
        self, asked: Asked, joined: str, lengths: Places, votes: Places
    ) -> tuple[NDArray[np.float64], evidence.Measures]:
        """The bits saved by each of the entries that lie end to end in `joined`, and its measures."""
        texts = priced(joined, lengths, self._known(), asked.names, asked.deduping)
        saved, sources = scorer.align(asked.costed, Plain(texts.codes, texts.starts))
        return saved, evidence.measures(asked.priced, texts, sources, scorer.saved_by_copy(asked.costed) - saved, votes)

    def _with_numbers_read(
        self, asked: Asked, entries: list[str], votes: Places, measures: evidence.Measures
    ) -> evidence.Measures:
        """If the numbers of one of the best texts are not what they seem, all are measured again as reworded."""
        scores = measures @ weights_for(len(asked.priced.words)).measures
        best = [entries[at] for at in (-scores).argsort(kind="stable")[:_CHECKED]]
        if all(numerals.reworded(entry, asked.entry) == entry for entry in best):
            return measures
        entries = [numerals.reworded(entry, asked.entry) for entry in entries]
        return self.measure(asked, "".join(entries), np.array(list(map(len, entries))), votes)[1]

    def _known(self) -> Known:
        return Known(self._shelf.texts, self._shelf.words.table, self.classes)

    def _shortlist(self, asked: Asked, top: int) -> tuple[Candidates, int]:
        """The candidates, and how many of them there is time to align."""
        wanted = max(CANDIDATES, math.isqrt(self._shelf.texts // _TEXTS_PER_SQUARE), 2 * top)
        postings = _POSTINGS + self._shelf.texts - max(self._shelf.texts - _LARGE, 0) / 2
        candidates = self.index.propose(asked.entry, asked.priced.codes, wanted, postings)
        work = scorer.cells(len(asked.priced.codes), candidates.rows[:, LENGTH]).cumsum()
        scores = candidates.rows[:, SCORE]
        most = scores.max(initial=0)
        least = _HOPELESS * most
        if len(asked.priced.words) == 1:  # for several words, even the losers tell how much the winner proves
            least = max(least, most - _BEHIND * candidates.full_score)
        close, hopeful = int(np.count_nonzero(scores >= _CLOSE * most)), int(np.count_nonzero(scores >= least))
        count = max(min(int(work.searchsorted(_CELLS_EACH * wanted)), hopeful), close, _FEWEST, 2 * top)
        return candidates, min(count, int(work.searchsorted(_MOST_CELLS)) + 1)


def _bare_word(query: str) -> str | None:
    """Of a query that is one word with quotes, brackets, spaces or a sentence's marks around it, or loose accents.

    A mark beside a number may change it, as in .5 or <5. A query with fields has none, or it would lose them.
    """
    word = unicodedata.normalize("NFC", query).strip(_AROUND)
    return word if word != query and word.isalnum() and not word[0].isdigit() else None


def _sureness(found: list[Scored]) -> float:
    return found[0].probability if found else 0.0


def in_memory(segments: Iterable[Segment], frequencies: Mapping[str, int] | None = None) -> Search:
    """A search of segments that are not stored."""
    held = list(segments)
    search = Search(lambda slices: [held[at].data[start : start + size] for at, start, size in slices], frequencies)
    search.update(Listing(at, part.head_bytes) for at, part in enumerate(held))
    return search


def _character_costs(neighbours: NDArray[np.int64]) -> Costs:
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
    return Costs(scorer.in_units(surprise), scorer.in_units(surprise - np.log2(changed)))
