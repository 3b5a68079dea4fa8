"""Sketchs for the search to start from, made from the sample alone."""

from collections.abc import Iterator
from itertools import chain

from spstore.grammar.grammar import Corpus
from spstore.learning.lexicon import segmentations
from spstore.learning.old import ROOT
from spstore.learning.prose.repeats import uncut
from spstore.learning.refine.clusters import WORDS, clustered
from spstore.learning.refine.sketch import Sketch


def lexical(empty: Sketch, sample: Corpus) -> Iterator[Sketch]:
    """The sample cut into words in the likeliest ways, each written over several guesses at the words' classes.

    Nothing if there are too many words for that. Such text has no small exact grammar.
    """
    if len(set(chain.from_iterable(sample))) > WORDS:
        return
    lexicons = []
    for cut in segmentations(sample) if empty.spelled else [uncut(sample)]:
        if len(set(chain.from_iterable(cut))) <= WORDS:
            flat = empty.like(((ROOT, tuple(map(empty.word, words))), count) for words, count in cut.items())
            lexicons.append(list(clustered(flat)))
        elif not lexicons:
            return
    # Words that are run together look cheap before there is a grammar, so the smallest lexicon gets its chance too.
    cheapest = min(lexicons, key=lambda sketches: min(sketch.T for sketch in sketches))
    smallest = min(lexicons, key=lambda sketches: sum(item < 0 for item in sketches[0].items.counts))
    yield from cheapest if smallest is cheapest else cheapest + smallest
