"""The proposer that searches for a closed grammar: one whose patterns are whole records and their phrases."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

import numpy as np

from spstore.grammar.grammar import Corpus, Grammar
from spstore.learning.budget import Budget
from spstore.learning.old import BEST, ROOT
from spstore.learning.proposer import Task
from spstore.learning.prose.repeats import Segmentation, is_spelled
from spstore.learning.refine.classed import CHANCE, Classed
from spstore.learning.refine.classes_first import classes_first, growing_samples
from spstore.learning.refine.lexicon import segmentations
from spstore.learning.refine.search import peeled, ranked, search
from spstore.learning.refine.sketch import LONGEST, Sketch, fits
from spstore.learning.refine.trees import realigned
from spstore.parsing.chart import Parser

HEAVIEST = 1000
"""The most records that a sequence counts for, so that one which floods the store does not crowd the others out of
every sample. Among more sequences than that it counts for as many as they, or the commonest words would seem to keep
other company."""

LETTERS = 30_000
"""The size of the sample that words are guessed from. More finds rarer words, and leaves less work for each record."""

UNRELATED = 0.75
"""With more than this share of its symbols the first of their kind, a corpus has no patterns that pay in real bits."""

MOSTLY = 1.1
"""A step that may spend one of so many parts of the budget leaves the next enough to tidy a grammar up."""

UNATTESTED = 0.8
"""If G is this share of T, the guessed words have had little use, and the search goes on letter by letter too. With
less, that cuts real words up."""

CONTENDER = 1.2
"""A grammar with more than this times the lowest T is not worth refining."""


def refining(task: Task) -> list[Grammar]:
    """Grammars, best first; none if a trial shows that the records have no closed grammar."""
    heaviest = max(HEAVIEST, len(task.corpus))
    corpus = {sequence: min(count, heaviest) for sequence, count in task.corpus.items() if len(sequence) <= LONGEST}
    if not corpus or (_is_unrelated(corpus) and not task.costs.papers):
        return []
    empty = Sketch(is_spelled(corpus), task.budget)
    rng = np.random.default_rng(abs(task.seed))
    # Where words have to be guessed, they are guessed from a sample.
    sample = next(growing_samples(corpus, LETTERS, rng)) if empty.spelled else corpus
    starts = list(_starts(empty, sample, rng))
    if not starts:
        return []
    if sample == task.corpus:
        lowest = min(sketch.T for sketch in starts)
        known = (found.grammar for found in task.found if CONTENDER * lowest > found.score.T)
        starts += map(empty.reading, filter(fits, known))
    with task.budget.share(2 if empty.spelled else 1):
        found = _searched(starts, sample)
    if sample != corpus and (missed := _unexplained(found[0].grammar(ROOT), corpus, len(sample) // 2 + 1)):
        sample = {**missed, **sample}
        found = _searched([realigned(empty, found[0].grammar(ROOT), sample)], sample)
    if empty.spelled and found[0].score.G > UNATTESTED * found[0].T:
        bare = Sketch(False, empty.budget)
        found = ranked(found + _searched([bare.reading(sketch.grammar(ROOT)) for sketch in found], sample))
    grammars = [sketch.grammar(ROOT) for sketch in found[:BEST]]
    return list(map(_referenced, grammars)) if task.costs.papers else grammars


def _is_unrelated(corpus: Corpus) -> bool:
    return len(set(chain.from_iterable(corpus))) > UNRELATED * sum(map(len, corpus))


def _starts(empty: Sketch, sample: Corpus, rng: np.random.Generator) -> Iterator[Sketch]:
    """The grammars of the strings of classes, for each way of reading the sample as words."""
    readings = _lexicons(sample) if empty.spelled else [Classed.of(sample)]
    readings = [classed for classed in map(Classed.finer, readings) if classed.may_be_closed]
    for left, classed in zip(range(len(readings), 0, -1), readings, strict=True):
        # Guessed words are often wrong, so a share is kept for mending them, and spent on the best grammar alone.
        with empty.budget.share(left + 1 if empty.spelled else MOSTLY):
            grammars = classes_first(classed, empty.budget, rng)
        yield from map(empty.reading, grammars[:1] if empty.spelled else grammars)


def _lexicons(sample: Corpus) -> list[Classed]:
    """Words that are run together look cheap before there is a grammar, so the smallest lexicon gets its chance too."""
    readings = [Classed.of(cut) for cut in segmentations(sample) if _has_settled_words(cut)]
    if not readings:
        return []
    cheapest = min(readings, key=_flat_bits)
    smallest = min(readings, key=lambda classed: len(classed.classes))
    return [cheapest] if smallest is cheapest else [cheapest, smallest]


def _has_settled_words(cut: Segmentation) -> bool:
    """A guess at a word that is seen only once is seldom right, so most records must do without one."""
    uses = Counter(word for words, count in cut.items() for word in words * min(count, 2))
    once = {word for word, count in uses.items() if count == 1}
    return sum(not once.isdisjoint(words) for words in cut) < sum(cut.values()) / 2 + CHANCE


def _flat_bits(classed: Classed) -> float:
    return Sketch(True, Budget(0)).reading(classed.over_words(Grammar.naive(classed.strings, ROOT))).T


def _searched(starts: list[Sketch], sample: Corpus) -> list[Sketch]:
    with starts[0].budget.share(MOSTLY):
        found = ranked(chain.from_iterable(search(starts, sample)))
    return ranked([*found, *peeled(found[0])])[:BEST]


def _unexplained(grammar: Grammar, corpus: Corpus, most: int) -> Corpus:
    """Up to `most` of the sequences that the grammar of a sample does not produce."""
    missed = list(Parser(grammar).count_full(corpus)[1])
    return dict.fromkeys(missed[:: 1 + len(missed) // most], 1)


def _referenced(grammar: Grammar) -> Grammar:
    """In the papers' style, where a run of data inside a higher pattern is a pattern of its own (SP70 4.5)."""
    return Sketch(True, Budget(0)).reading(grammar).grammar(ROOT)
