"""The words that tell a store's texts apart, such as colours, sizes and sides, as the texts themselves show.

*Twins* are texts that are the same but for a few words, however they spell the rest. A word is *telling* if twins
differ in it again and again, and texts that differ in it seldom differ in any but telling words. Duplicates make twins
too, but they also differ in all sorts of other ways.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from difflib import SequenceMatcher
from functools import cache
from itertools import chain, pairwise, product

import numpy as np

from spstore.retrieval.characters import folded_text
from spstore.retrieval.plain import plain
from spstore.retrieval.words import END, KEY, START, words_of

Pair = tuple[int, int]
Wording = tuple[str, ...]
Unshared = tuple[Wording, Wording]  # the words of each of two texts that the other lacks

_FEW = 3  # the most words of its own that a twin has, as with a size and a price. More loses duplicates
_STRETCH = 2  # the most words in a row that are left out to find twins, as in Light Blue. More takes longer
_RIVALS = 2  # each text is set against so many that are the same around a stretch. More is surer, and takes longer
_RECURRING = 2  # twins that it takes to show anything. More finds a few more duplicates, and joins a few variants
_MOSTLY = 1 / 2  # of the alike pairs that differ in a telling word differ in no other kind. Less loses duplicates
_OFTEN = 1 / 3  # of a word's records must have a twin without it, for its mere absence to tell. Less loses duplicates
_SLIPS = 5  # a slip is fed once, and once more for so many times that its word is. Fewer joins rarer names
_RESPELT = 8  # texts with more words of their own are no twins, however they spell them. More takes longer
_ALIKE = 0.7  # the share of their letters that two spellings have in common. Less joins more that are not
_SHORTEST = 4  # letters in a word that can be told when it is misspelt or cut short: XL is no slip for XXL

_APOSTROPHES = str.maketrans("", "", "'’")


class Variants:
    """Texts are numbered by their place. `records` says how many have each, and `alike` which seem to be duplicates."""

    def __init__(self, texts: Sequence[str], records: Sequence[int], alike: Set[Pair]) -> None:
        self._records, self._wordings = records, _wordings(texts)
        self._fed = self._counted(range(len(texts)))
        self._set_against = cache(self._in_no_spelling)

        differences = {pair: self._unshared(*pair) for pair in alike}
        twins = {pair: sides for pair, sides in differences.items() if all(0 < len(own) <= _FEW for own in sides)}
        # A text's nearest may all be its other sizes, so its other colours have to be looked for.
        resembling = set(chain.from_iterable(alike))
        for pair in filter(resembling.issuperset, _same_around_a_stretch(list(map(self._but_serials, self._wordings)))):
            twins[pair] = self._unshared(*pair)
        choices, missed = self._recurring(twins, alike, resembling)
        self._telling = _keeping_company(choices | missed, differences.values())
        self._missed = missed & self._telling

    def differ(self, one: int, other: int) -> bool:
        """Whether they have other telling words, or one lacks some, or has them in another order, as in 32/34."""
        if self._telling.isdisjoint(self._wordings[one] + self._wordings[other]):
            return False
        own, theirs = self._unshared(one, other)
        if not (own or theirs):
            return self._sizes(one) != self._sizes(other)
        if own and theirs and self._telling.issuperset(own + theirs):
            return True
        if max(len(own), len(theirs)) > _FEW or _is_reordered(self._wordings[one], self._wordings[other]):
            return False
        return any(words and self._missed.issuperset(words) for words in (own, theirs))

    def _sizes(self, text: int) -> list[str]:
        return [word for word in self._wordings[text] if word in self._missed and word.isdigit()]

    def _counted(self, texts: Iterable[int]) -> Counter[str]:
        """How many records of these texts have each word."""
        counts: Counter[str] = Counter()
        for text in texts:
            for word in set(self._wordings[text]):
                counts[word] += self._records[text]
        return counts

    def _recurring(
        self, twins: Mapping[Pair, Unshared], alike: Set[Pair], resembling: Set[int]
    ) -> tuple[set[str], set[str]]:
        """The words that twins replace; and those that are missed, since their texts often have a twin without them.

        Texts that resemble no other, such as products in one colour, say nothing of a word that is replaced. They do
        count where it is just left out, since duplicates drop a title or a Ltd, but few of the texts have duplicates.
        """
        replaced, dropped = defaultdict(set), defaultdict(set)  # by word: the texts that have it, and such a twin
        times: Counter[str] = Counter()  # that it is replaced. Twins that are both fed often count for more
        for (one, other), (own, theirs) in twins.items():
            for text, words, instead in (one, own, theirs), (other, theirs, own):
                for word in words:
                    if instead:
                        if (one, other) in alike:
                            replaced[word].add(text)
                        times[word] += 1 + min(self._records[one], self._records[other]) // _SLIPS
                    else:
                        dropped[word].add(text)
        missed = set()
        for twinned, among in (replaced, self._counted(resembling)), (dropped, self._fed):
            for word, texts in twinned.items():
                if len(texts) >= _RECURRING and sum(self._records[text] for text in texts) >= _OFTEN * among[word]:
                    missed.add(word)
        return {word for word, count in times.items() if count >= _RECURRING}, missed

    def _unshared(self, one: int, other: int) -> Unshared:
        first, second = self._wordings[one], self._wordings[other]
        own, theirs = tuple(_without(first, second)), tuple(_without(second, first))
        if max(len(own), len(theirs)) <= _RESPELT:
            own, theirs = self._set_against(own, theirs)
        rest = self._but_serials(own), self._but_serials(theirs)
        return rest if any(rest) else (own, theirs)

    def _but_serials(self, words: Wording) -> Wording:
        """Each variant may have a number that no other record has, which would hide what else they differ in."""
        return tuple(word for word in words if self._fed[word] > 1 or word.isalpha())

    def _in_no_spelling(self, one: Wording, other: Wording) -> Unshared:
        """Of different words: those that the other side does not spell another way, nor run together or split."""
        own, theirs = list(one), list(other)
        for parts, wholes in (own, theirs), (theirs, own):
            for first, second in pairwise(parts.copy()):
                if first in parts and first + second in wholes and not (first + second).isdigit():
                    parts[:] = _without(parts, [first, second])
                    wholes.remove(first + second)
        for word, rival in product(own.copy(), theirs.copy()):
            if word in own and rival in theirs and (self._spells(word, rival) or self._spells(rival, word)):
                own.remove(word)
                theirs.remove(rival)
        return tuple(own), tuple(theirs)

    def _spells(self, written: str, word: str) -> bool:
        """Whether it is short for the word, as St and Rd are; or like it, and rare enough to be a slip."""
        if len(word) < _SHORTEST or word.isdigit():
            return False
        if len(written) < len(word) - 1:
            letters = iter(word)
            contracted = (written[0], written[-1]) == (word[0], word[-1]) and all(each in letters for each in written)
            return word.isalpha() and (contracted or word.startswith(written))
        if self._fed[written] > 1 + self._fed[word] // _SLIPS:
            return False
        letters_of = SequenceMatcher(None, written, word)
        return letters_of.quick_ratio() >= _ALIKE and letters_of.ratio() >= _ALIKE


def _wordings(texts: Sequence[str]) -> list[Wording]:
    """Folded, with one spelling for each key. An apostrophe ends no word here, or Men's would have the size S."""
    written = plain([text.translate(_APOSTROPHES) for text in texts])
    rows, starts = words_of(written)
    folded = folded_text(written.codes.tobytes().decode("utf-32-le"))
    offsets = written.starts[:-1].repeat(np.diff(starts))
    _, firsts, numbers = np.unique(rows[:, KEY], return_index=True, return_inverse=True)
    spellings = [folded[start:end] for start, end in (rows[:, [START, END]] + offsets[:, None])[firsts].tolist()]
    words = [spellings[number] for number in numbers.tolist()]
    return [tuple(words[first:last]) for first, last in pairwise(starts.tolist())]


def _keeping_company(words: set[str], differences: Iterable[Unshared]) -> set[str]:
    """As many of the words as can be kept, if most differences that have one must be all of kept words."""
    pure = [{*own, *theirs} for own, theirs in differences]
    in_all = Counter(chain.from_iterable(pure))
    while True:
        pure = list(filter(words.issuperset, pure))
        in_pure = Counter(chain.from_iterable(pure))
        kept = {word for word in words if in_pure[word] >= _MOSTLY * in_all[word]}
        if kept == words:
            return kept
        words = kept


def _is_reordered(one: Wording, other: Wording) -> bool:
    """Variants are written to one pattern. A text in another order was written afresh, and may gain or lose a word."""
    shared = set(one).intersection(other)
    firsts, seconds = ([word for word in dict.fromkeys(words) if word in shared] for words in (one, other))
    return firsts != seconds


def _without(words: Sequence[str], others: Sequence[str]) -> list[str]:
    """Each of the others takes one word away."""
    left, unused = [], Counter(others)
    for word in words:
        if unused.get(word):
            unused[word] -= 1
        else:
            left.append(word)
    return left


def _same_around_a_stretch(wordings: Sequence[Wording]) -> Iterator[Pair]:
    """Texts that have the same words, in any order, once a stretch is left out of each. That is no more than half.

    Each word gets a random key, so that the sum of some keys stands for those words.
    """
    words = list(chain.from_iterable(wordings))
    numbers = {word: number for number, word in enumerate(dict.fromkeys(words))}
    keys = np.random.default_rng(0).integers(1 << 64, size=len(numbers), dtype=np.uint64)
    sums = np.zeros(len(words) + 1, np.uint64)
    keys[[numbers[word] for word in words]].cumsum(out=sums[1:])
    sizes = np.fromiter(map(len, wordings), np.int64, len(wordings))
    texts, ends = np.arange(len(wordings)), sizes.cumsum()
    owners, wholes = texts.repeat(sizes), sums[ends] - sums[ends - sizes]

    whose, around = texts, wholes
    for size in range(1, _STRETCH + 1):
        fits = np.arange(len(words)) + size <= ends[owners]
        starts = np.flatnonzero(fits & (sizes[owners] > 2 * (size - 1)))
        whose = np.append(whose, owners[starts])
        around = np.append(around, wholes[owners[starts]] - (sums[starts + size] - sums[starts]))
    order = np.lexsort((whose, around))
    whose, around = whose[order], around[order]
    for step in range(1, _RIVALS + 1):
        same = np.flatnonzero((around[:-step] == around[step:]) & (whose[:-step] != whose[step:]))
        yield from zip(whose[same].tolist(), whose[same + step].tolist(), strict=True)
