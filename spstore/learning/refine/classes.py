"""Classes first: sort the words into classes, and search for a grammar of the records' strings of classes.

Those strings repeat where the records do not, and their grammar is small whatever the vocabulary.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from spstore.grammar.grammar import Contents, Corpus, Grammar, Member, Symbols
from spstore.grammar.tally import Tally
from spstore.learning.clusters import EDGE, divided, word_classes
from spstore.learning.old import ROOT
from spstore.learning.refine.brackets import BATCH, bracketings
from spstore.learning.refine.descent import descend
from spstore.learning.refine.search import ranked, search
from spstore.learning.refine.sketch import Budget, Sketch
from spstore.learning.refine.trees import extended

FIRST_SAMPLE, GROWTH = 10_000, 4.5
"""Words in the first round of the search, and how many times more each round has. Half the starts go on to the next.
A smaller sample leaves more work for leaps; a larger shows rarer structure, and over-generalisation more clearly."""

NOVELTY = 0.1
"""The share of the records that may bring something not seen in any other, in a language that is taken to be closed."""

SLACK = 1.05
"""The search ends at once if all its starts take more than this times the bits of a succession of classes."""

Word = str | Symbols
"""A symbol, or a run of letters."""


class Classed(NamedTuple):
    """A corpus in which each word has given way to a symbol for its class."""

    strings: Corpus
    words: Mapping[str, Mapping[Symbols, int]]

    @classmethod
    def of(cls, cut: Mapping[tuple[Word, ...], int]) -> "Classed":
        numbers: dict[Word, int] = {(): EDGE}
        text = np.array([numbers.setdefault(word, len(numbers)) for words in cut for word in (*words, ())])
        weights = np.repeat(list(cut.values()), [len(words) + 1 for words in cut])
        names = dict(zip(numbers, map(str, divided(text, weights, word_classes(text, weights)).tolist()), strict=True))
        strings: Counter[Symbols] = Counter()
        for sequence, count in cut.items():
            strings[tuple(map(names.__getitem__, sequence))] += count
        words: defaultdict[str, dict[Symbols, int]] = defaultdict(dict)
        for word, count in zip(numbers, np.bincount(text, weights).astype(np.int64).tolist(), strict=True):
            if word:
                words[names[word]][(word,) if isinstance(word, str) else word] = count
        return cls(strings, words)

    @property
    def may_be_closed(self) -> bool:
        """Whether there are classes at all, and few records in which one follows another as it does nowhere else."""
        links: Counter[tuple[str, str]] = Counter()
        for string, count in self.strings.items():
            for link in _links(string):
                links[link] += count
        novel = sum(1 in map(links.__getitem__, _links(string)) for string in self.strings)
        return len(self.words) > 1 and novel <= NOVELTY * sum(self.strings.values())

    def over_words(self, grammar: Grammar) -> Grammar:
        """A grammar of the strings, with a class of words for each of its symbols."""
        classes = {name: number for number, name in enumerate(self.words, max(grammar.classes) + 1)}

        def referring(contents: Contents) -> Contents:
            return tuple(classes[item] if isinstance(item, str) else item for item in contents)

        uses = [(Member(cls, referring(contents)), count) for (cls, contents), count in grammar.members()]
        for name, words in self.words.items():
            uses += ((Member(classes[name], word), count) for word, count in words.items())
        return Grammar.counted(ROOT, uses)


def classes_first(classed: Classed, budget: Budget, rng: np.random.Generator) -> Grammar | None:
    """The best grammar that is found, over words; none if the starts do no better than a succession of classes."""
    empty = Sketch(False, budget)
    samples = list(growing_samples(classed.strings, FIRST_SAMPLE, rng))
    with budget.share(12):
        starts = [_descended(empty.reading(Grammar.naive(samples[0], ROOT)))]
    rival = _succession_bits(samples[0])
    with budget.share(4):
        for grammar in bracketings(classed.strings, rival / sum(samples[0].values()), rng, budget):
            starts.append(_descended(extended(empty, grammar, samples[0])))
    if len(classed.strings) > BATCH and min(sketch.T for sketch in starts) > SLACK * rival:
        return None
    for rounds_left, sample in zip(range(len(samples), 0, -1), samples, strict=True):
        if sample is not samples[0]:
            halved = starts[: max(1, len(starts) // 2)]
            starts = [extended(empty, sketch.grammar(ROOT), sample) for sketch in halved]
        with budget.share(rounds_left):
            starts = ranked(minima[0] for minima in search(starts, sample))
    return classed.over_words(starts[0].grammar(ROOT))


def growing_samples(corpus: Corpus, symbols: int, rng: np.random.Generator) -> Iterator[Corpus]:
    """Records drawn at random: about so many symbols of them, then ever more, until there are all."""
    counts = np.array(list(corpus.values()))
    share = symbols / sum(count * (len(sequence) + 1) for sequence, count in corpus.items())
    while share < 1 / 2:
        drawn = rng.binomial(counts, share).tolist()
        yield {sequence: count for sequence, count in zip(corpus, drawn, strict=True) if count}
        share *= GROWTH
    yield corpus


def _descended(sketch: Sketch) -> Sketch:
    descend(sketch, set())
    return sketch


def _succession_bits(strings: Corpus) -> float:
    """The size of the strings if each symbol depends only on the one before: what a grammar of them has to beat."""
    following: defaultdict[str, Tally[str]] = defaultdict(Tally)
    for string, count in strings.items():
        for before, after in _links(string):
            following[before].add(after, count)
    named: Tally[str] = Tally()
    for tally in following.values():
        for after in tally.counts:
            named.add(after, 1)
    return named.bits + sum(tally.bits for tally in following.values())


def _links(string: Symbols) -> Iterator[tuple[str, str]]:
    return pairwise(("", *string, ""))
