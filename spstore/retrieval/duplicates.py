"""Groups of texts that stand for the same thing, with no threshold to set.

Each text is compared with its nearest few. How many of those pairs seem to be duplicates says how readily to believe
the next. Groups then join, surest first, while pairs across them are likelier than not on average: so one doubtful
record cannot chain two groups together. Variants of one thing are as alike as duplicates, and `variants` parts them.
"""

import heapq
import math
from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from spstore.retrieval import evidence, numerals
from spstore.retrieval.characters import MASK
from spstore.retrieval.evidence import Measures
from spstore.retrieval.fields import text_of
from spstore.retrieval.search import Asked, in_memory
from spstore.retrieval.segment import pack
from spstore.retrieval.shortlist import SCORE
from spstore.retrieval.variants import Pair, Variants

Progress = Callable[[str], None]

_NEIGHBOURS = 6  # of each text; more find a few more duplicates, and take longer
_POSTINGS = 30_000  # that are read to find them, however large the store, so that the time stays nearly linear
_NEAR = 0.4  # a text with a smaller share of the votes that a copy would get is not worth aligning
_SAMPLE = 3  # texts of each of two groups that stand for it, when the groups are compared
_REPORT = 200  # texts between reports of progress

# The evidence that a pair gives, in natural logarithms of odds, fitted on citations, products, people and names.
# Only measures that read the same from either side are used. The lesser and the greater share are of the two texts.
_WEIGHTS = evidence.by_name(shared=0.5, code=3.2, same_words=2.8, numbers=-0.5, other_number=-2.6, other_word=-1.0)
_BASE, _LESSER_SHARE, _GREATER_SHARE = -5.5, 4.6, 3.5

_VARIANTS = -6.0  # the most evidence that two variants give. More lets a text that is like both join them

_RAREST, _COMMONEST = 0.08, 0.45  # the share of neighbours that can be taken for duplicates before they are compared


def _evidence(measures: Measures) -> NDArray[np.float64]:
    shares = measures[:, evidence.EXPLAINED], measures[:, evidence.COVERED]
    return measures @ _WEIGHTS + _BASE + _LESSER_SHARE * np.minimum(*shares) + _GREATER_SHARE * np.maximum(*shares)


class Comparer:
    """Texts are numbered by their place in `entries`. `evidence` is kept for each pair that has been compared."""

    def __init__(self, entries: Sequence[str]) -> None:
        self._search, self._entries = in_memory(pack(range(len(entries)), entries)), entries
        self._numbers = {text_of(entry): number for number, entry in enumerate(entries)}
        self._variants: Variants | None = None
        self.evidence: dict[Pair, float] = {}

    def neighbours(self, number: int, count: int) -> list[int]:
        """Up to so many texts that are near this one, which have then been compared with it."""
        asked = self._search.asked(self._entries[number], deduping=True)
        rows = self._search.index.propose(asked.entry, asked.priced.codes, count + 1, _POSTINGS).rows
        rows = rows[rows[:, SCORE] >= _NEAR * rows[:, SCORE].max(initial=0)]
        others = [other for other in map(self._numbers.__getitem__, self._search.index.texts(rows)) if other != number]
        self._compare(number, others, asked)
        return others

    def tell_variants_apart(self, records: Sequence[int]) -> None:
        """In the pairs that have been compared, and from now on."""
        alike = {pair for pair, odds in self.evidence.items() if odds > 0}
        self._variants = Variants(list(self._numbers), records, alike)
        for pair, odds in self.evidence.items():
            self._note(pair, odds)

    def between(self, ones: Sequence[int], others: Sequence[int]) -> list[float]:
        for one in ones:
            self._compare(one, others)
        return [self.evidence[_pair(one, other)] for one in ones for other in others]

    def _compare(self, number: int, others: Sequence[int], asked: Asked | None = None) -> None:
        others = [other for other in others if _pair(number, other) not in self.evidence]
        if not others:
            return
        entries = [numerals.reworded(self._entries[other], self._entries[number]) for other in others]
        lengths = np.array(list(map(len, entries)))
        asked = asked or self._search.asked(self._entries[number], deduping=True)
        _, measures = self._search.measure(asked, "".join(entries), lengths, lengths)
        only_numbers = np.isclose(measures[:, evidence.OTHER_NUMBER], 1) & [MASK in entry for entry in entries]
        for other, odds in zip(others, np.where(only_numbers, _VARIANTS, _evidence(measures)).tolist(), strict=True):
            self._note(_pair(number, other), odds)

    def _note(self, pair: Pair, odds: float) -> None:
        are_variants = odds > _VARIANTS and self._variants and self._variants.differ(*pair)
        self.evidence[pair] = _VARIANTS if are_variants else odds


class Groups:
    """Average linkage. A group is named by one of its members, and a text that is in none is a group of one."""

    def __init__(self, comparer: Comparer, prior: float) -> None:
        self._comparer, self._prior = comparer, prior
        self._named: dict[int, int] = {}
        self.members: dict[int, list[int]] = {}

    def join(self, pairs: Sequence[Pair]) -> bool:
        """Join what should be of the groups that these pairs link. True if any were."""
        likely = (pair for pair in pairs if self._comparer.evidence[pair] + self._prior > 0)
        waiting = sorted((-self._comparer.evidence[pair] - self._prior, pair) for pair in likely)
        joined = False
        while waiting:
            claimed, pair = heapq.heappop(waiting)
            one, other = (self._named.get(number, number) for number in pair)
            if one == other or (odds := self._odds(one, other)) <= 0:
                continue
            if odds < -claimed:  # the groups have grown since, and must wait their turn
                heapq.heappush(waiting, (-odds, pair))
                continue
            self._merge(one, other)
            joined = True
        return joined

    def _of(self, name: int) -> list[int]:
        return self.members.get(name) or [name]

    def _odds(self, one: int, other: int) -> float:
        across = self._comparer.between(_sample(self._of(one)), _sample(self._of(other)))
        return sum(across) / len(across) + self._prior

    def _merge(self, one: int, other: int) -> None:
        smaller, larger = sorted((one, other), key=lambda name: len(self._of(name)))
        moved = self.members.pop(smaller, [smaller])
        self.members.setdefault(larger, [larger]).extend(moved)
        self._named.update(dict.fromkeys(moved, larger))


def groups(entries: Sequence[str], records: Sequence[int], progress: Progress) -> list[list[int]]:
    """Each has two or more places in `entries`, whose texts are distinct. `records` is how many have each."""
    progress("indexing")
    comparer = Comparer(entries)
    for number in range(len(entries)):
        if number % _REPORT == 0:
            progress(f"comparing: {number:,} of {len(entries):,} texts")
        comparer.neighbours(number, _NEIGHBOURS)
    progress("grouping")
    comparer.tell_variants_apart(records)
    found = Groups(comparer, _prior_odds(np.array(list(comparer.evidence.values())), len(entries)))
    pairs = list(comparer.evidence)
    while found.join(pairs):
        pairs = list(_beyond(comparer, found))
    return list(found.members.values())


def _prior_odds(pairs: NDArray[np.float64], texts: int) -> float:
    """That a neighbour is a duplicate: the odds under which the pairs themselves say the same. A logarithm."""
    share, neighbours = _COMMONEST, max(texts * _NEIGHBOURS / 2, len(pairs), 1)
    for _ in range(20):
        expected = (1 + np.tanh((pairs + math.log(share / (1 - share))) / 2)).sum() / 2
        share = min(max(expected / neighbours, _RAREST), _COMMONEST)
    return math.log(share / (1 - share))


def _beyond(comparer: Comparer, found: Groups) -> Iterator[Pair]:
    """The members of a large group are all each other's neighbours, so it has to look further."""
    for members in found.members.values():
        if len(members) > _NEIGHBOURS // 2:
            for number in _sample(members):
                yield from (_pair(number, other) for other in comparer.neighbours(number, len(members) + _NEIGHBOURS))


def _sample(members: list[int]) -> list[int]:
    """Spread evenly over the order in which they joined."""
    count = min(len(members), _SAMPLE)
    return [members[(2 * at + 1) * len(members) // (2 * count)] for at in range(count)]


def _pair(one: int, other: int) -> Pair:
    return (one, other) if one < other else (other, one)
