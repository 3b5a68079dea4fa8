"""The one way that a grammar is put to a sift: any step may propose, and only T accepts."""

from collections.abc import Callable
from typing import NamedTuple

from spstore.grammar.costs import Costs
from spstore.grammar.grammar import Corpus, Grammar
from spstore.learning.budget import Budget
from spstore.learning.old import Old, Ranked


class Task(NamedTuple):
    """What a proposer is shown."""

    corpus: Corpus  # sorted, and never empty
    old: Old
    costs: Costs
    seed: int
    found: tuple[Ranked, ...]  # by earlier proposers, best first; before any, the list of the records
    budget: Budget  # what it may draw on


Proposer = Callable[[Task], list[Grammar]]
"""A pure function that gives grammars with the root `ROOT`, or none if the task shows that it has nothing to add.

Their counts are only weights, and they need not produce every sequence: the sift reparses the corpus with each.
That takes time, so a proposer offers only those that may win.
"""
