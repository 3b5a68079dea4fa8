"""A search among local minima of T: leap from one by a change that may lose, and descend again."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

import numpy as np

from spstore.grammar.grammar import Corpus
from spstore.learning.old import ROOT
from spstore.learning.refine.affixes import affixes, peel
from spstore.learning.refine.descent import attempt, descend, mark
from spstore.learning.refine.moves import clean
from spstore.learning.refine.proposals import EACH_KIND
from spstore.learning.refine.sketch import Sketch
from spstore.learning.refine.splits import splits
from spstore.learning.refine.trees import WRITTEN_OUT, forest, realigned, regrown

LEAP_WORK = 10
"""About what the first leap from a minimum takes for each symbol of the sample."""

RARE = 8
"""A pattern chosen no more often may be an accident of the search, which the others can explain."""


def search(starts: Sequence[Sketch], sample: Corpus) -> list[list[Sketch]]:
    """For each start, the minima that it leads to, best first; and those lists best first. They share the budget."""
    visited: set[int] = set()
    found = []
    for left, start in zip(range(len(starts), 0, -1), sorted(starts, key=mark), strict=True):
        with start.budget.share(left):
            found.append(ranked(_explored(start, sample, visited)))
    return sorted(found, key=lambda minima: mark(minima[0]))


def ranked(sketches: Iterable[Sketch]) -> list[Sketch]:
    """The different ones, best first."""
    different = {mark(sketch): sketch for sketch in sketches}
    return [different[at] for at in sorted(different)]


def peeled(sketch: Sketch) -> Iterator[Sketch]:
    """Ever better sketches, each with one more affix cut off. One that is cut early hides which words go together."""
    for affix in islice(affixes(sketch), 2 * EACH_KIND):
        leap = sketch.copy()
        attempt(leap, (peel, affix))
        if _settled(leap, set()) and mark(leap) < mark(sketch):
            yield leap
            yield from peeled(leap)
            return


def _explored(start: Sketch, sample: Corpus, visited: set[int]) -> Iterator[Sketch]:
    """The minima that are reached. Leaps are made from the lowest so far, until all of them have failed."""
    best = start
    leaps = _leaps(best, sample) if _settled(best, visited) else iter(())
    yield best
    while not best.budget.spent and (leap := next(leaps, None)):
        if _settled(leap, visited):
            yield leap
            if mark(leap) < mark(best):
                best, leaps = leap, _leaps(leap, sample)


def _settled(leap: Sketch, visited: set[int]) -> bool:
    clean(leap, 0)
    return descend(leap, visited)


def _leaps(sketch: Sketch, sample: Corpus) -> Iterator[Sketch]:
    """Those that gain most for their work come first. There are none if the budget would not parse the sample."""
    if sketch.budget.left < LEAP_WORK * sum(map(len, sample)) or not (trees := forest(sketch, sample)):
        return
    common = {rule: count for rule, count in sketch.rules() if count > RARE}
    if len(common) < len(trees.rules):
        yield realigned(sketch, sketch.like(common.items()).grammar(ROOT), sample)
    yield regrown(sketch, trees, trees.classes)
    yield from islice(splits(sketch, trees), EACH_KIND)
    phrasal = {cls: None for cls, body in trees.rules if cls != ROOT and (len(body) != 1 or body[0] >= 0)}
    for cls in phrasal:
        yield regrown(sketch, trees, np.where(trees.classes == cls, WRITTEN_OUT, trees.classes))
