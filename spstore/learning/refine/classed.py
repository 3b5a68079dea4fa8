"""A corpus in which each word has given way to a symbol for its class."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import cast

import numpy as np

from spstore.grammar.grammar import Corpus, Grammar, Member, Symbols, substituted
from spstore.grammar.tally import Tally
from spstore.learning.clusters import as_text, divided, word_classes
from spstore.learning.old import ROOT
from spstore.learning.prose.repeats import Array, Segmentation

NOVELTY, CHANCE = 0.1, 30
"""The share of the records that may bring something not seen in any other, in a language that is taken to be closed;
and how many more may, since the first records of any language do."""

Word = str | Symbols
"""A symbol, or a run of letters."""

Sentence = tuple[Word, ...]


@dataclass(frozen=True, eq=False)
class Classed:
    """`text`, `weights` and `words` are the sentences as `clusters` reads them, and `numbers` is its result."""

    sentences: Mapping[Sentence, int]
    text: Array
    weights: Array
    words: list[Word]
    numbers: Array

    @classmethod
    def of(cls, corpus: Corpus | Segmentation) -> "Classed":
        """With the classes that the words' neighbours show."""
        sentences = cast(Mapping[Sentence, int], corpus)
        text, weights, words = as_text(sentences)
        return cls(sentences, text, weights, words, word_classes(text, weights))

    def finer(self) -> "Classed":
        """With the classes that their wider company shows, unless the language is seen to be open already."""
        if self._is_novel:  # finer classes would only make more links rare
            return self
        return replace(self, numbers=divided(self.text, self.weights, self.numbers))

    @cached_property
    def classes(self) -> dict[Word, str]:
        return dict(zip(self.words, map(str, self.numbers[1:].tolist()), strict=True))

    @cached_property
    def strings(self) -> Corpus:
        strings: Counter[Symbols] = Counter()
        for sentence, count in self.sentences.items():
            strings[tuple(map(self.classes.__getitem__, sentence))] += count
        return strings

    @property
    def may_be_closed(self) -> bool:
        """One class explains nothing."""
        if len(set(self.classes.values())) == 1:
            return self._are_few(len(self.sentences))
        return not self._is_novel

    @cached_property
    def _is_novel(self) -> bool:
        """Whether many records have one class after another as no other record does."""
        links = _counted_links(self.strings)
        once = {link for link, count in links.items() if count == 1}
        return not self._are_few(sum(not once.isdisjoint(_links(string)) for string in self.strings))

    def _are_few(self, records: int) -> bool:
        return records <= NOVELTY * sum(self.strings.values()) + CHANCE

    def over_words(self, grammar: Grammar) -> Grammar:
        """A grammar of the strings, with a class of words for each of its symbols."""
        names = dict.fromkeys(self.classes.values())
        numbers = {name: number for number, name in enumerate(names, max(grammar.classes) + 1)}
        uses = [(Member(cls, substituted(contents, numbers)), count) for (cls, contents), count in grammar.members()]
        counts = np.bincount(self.text, self.weights).astype(np.int64)[1:].tolist()
        for (word, name), count in zip(self.classes.items(), counts, strict=True):
            uses.append((Member(numbers[name], (word,) if isinstance(word, str) else word), count))
        return Grammar.counted(ROOT, uses)


def succession_bits(strings: Corpus) -> float:
    """The size of the strings if each symbol depends only on the one before: what a grammar of them has to beat."""
    following: defaultdict[str, Tally[str]] = defaultdict(Tally)
    named: Tally[str] = Tally()
    for (before, after), count in _counted_links(strings).items():
        following[before].add(after, count)
        named.add(after, 1)
    return named.bits + sum(tally.bits for tally in following.values())


def _counted_links(strings: Corpus) -> Counter[tuple[str, str]]:
    links: Counter[tuple[str, str]] = Counter()
    for string, count in strings.items():
        for link in _links(string):
            links[link] += count
    return links


def _links(string: Symbols) -> Iterator[tuple[str, str]]:
    return pairwise(("", *string, ""))
