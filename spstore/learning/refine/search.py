"""A best-first search among local minima of T: leap from one by a change that may lose, and descend again."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from math import inf

from spstore.grammar.grammar import Corpus
from spstore.learning.old import ROOT
from spstore.learning.refine import recut
from spstore.learning.refine.adjuncts import reattachments
from spstore.learning.refine.descent import attempt, descend, mark
from spstore.learning.refine.moves import clean
from spstore.learning.refine.proposals import Proposal
from spstore.learning.refine.sketch import Sketch
from spstore.learning.refine.splits import splits
from spstore.learning.refine.trees import forest, realigned, regrown

# Each of these trades time for the chance of a lower minimum.
RESTARTS = 3  # starts that are explored apart from each other
PATIENCE = 2  # minima whose leaps have all failed since the latest gain
EACH_KIND = 10  # leaps of one kind from one minimum
TRIAL = 0.25  # share of the budget in which to overtake a rival

RARE = 8
"""A pattern chosen no more often may be an accident of the search, which the others can explain."""


def search(starts: Iterable[Sketch], sample: Corpus, rival: float) -> list[Sketch]:
    """The minima of T that are reached from these starts within their budget, best first.

    It ends early if a grammar of another kind, with the T `rival`, stays ahead.
    """
    visited: set[int] = set()
    minima: list[Sketch] = []
    for sketch in sorted(starts, key=mark):
        # Even the first descent may end early, at a grammar with a T that it has passed through.
        if descend(sketch, visited, min((found.T for found in minima), default=inf)) or not minima:
            minima.append(sketch)
    found = {mark(sketch): sketch for sketch in minima}
    best = found[min(found)]
    trial_ends = best.budget.left * (1 - TRIAL)
    for leap in chain.from_iterable(_explored(found[at], sample, visited) for at in sorted(found)[:RESTARTS]):
        if leap:
            found[mark(leap)] = leap
            best = min(best, leap, key=mark)
        if best.budget.left <= (trial_ends if rival < best.T else 0):
            break
    # Affixes come last: one that is peeled early hides which words go together.
    while better := next(_peeled(best, visited), None):
        found[mark(better)] = best = better
    return [found[at] for at in sorted(found)]


def _explored(start: Sketch, sample: Corpus, visited: set[int]) -> Iterator[Sketch | None]:
    """Where each leap ends, if at a new minimum. The next is always from the lowest minimum that has any left."""
    leaps = {mark(start): _leaps(start, sample)}
    lowest, failures = mark(start), 0
    while leaps and failures < PATIENCE:
        leap = next(leaps[min(leaps)], None)
        if leap is None:
            del leaps[min(leaps)]
            failures += 1
        elif _settled(leap, visited):
            leaps[mark(leap)] = _leaps(leap, sample)
            if mark(leap) < lowest:
                lowest, failures = mark(leap), 0
            yield leap
        else:
            yield None


def _settled(leap: Sketch, visited: set[int]) -> bool:
    clean(leap, 0)
    return descend(leap, visited)


def _peeled(sketch: Sketch, visited: set[int]) -> Iterator[Sketch]:
    for affix in islice(recut.affixes(sketch), 2 * EACH_KIND):
        leap = _changed(sketch, (recut.peel, affix))
        if _settled(leap, visited) and mark(leap) < mark(sketch):
            yield leap


def _changed(sketch: Sketch, proposal: Proposal) -> Sketch:
    leap = sketch.copy()
    attempt(leap, proposal)
    return leap


def _leaps(sketch: Sketch, sample: Corpus) -> Iterator[Sketch]:
    nodes = forest(sketch, sample)
    if sum(node.parent is None for node in nodes) < len(sample):
        return
    yield regrown(sketch, nodes, {})
    yield from (_changed(sketch, (recut.unglue, (cls,))) for cls in islice(recut.glued(sketch), EACH_KIND))
    yield from islice(splits(sketch, nodes), EACH_KIND)
    for weights in islice(reattachments(sketch, nodes), EACH_KIND):
        yield realigned(sketch, weights, sample)
    yield realigned(sketch, {rule: count for rule, count in sketch.rules() if count > RARE}, sample)
    phrasal = {
        node.cls: None for node in reversed(nodes) if node.cls != ROOT and (node.children or len(node.body) != 1)
    }
    for cls in phrasal:
        yield regrown(sketch, nodes, {node: None for node in nodes if node.cls == cls})
