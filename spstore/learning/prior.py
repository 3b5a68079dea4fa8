"""Authored and pinned patterns as prior knowledge: they are there to be used, and are paid for already."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from spstore.grammar.costs import Costs, score
from spstore.grammar.grammar import Contents, Corpus, Grammar, Member
from spstore.grammar.ledger import Score
from spstore.learning.naming import named
from spstore.learning.old import ROOT, Old
from spstore.parsing.chart import Parser


def informed(sample: Corpus, kept: Sequence[Member]) -> list[Grammar]:
    """The grammar that writes each record over the kept patterns, as far as those go, if there are any."""
    classes = {item for cls, contents in kept for item in (cls, *contents) if isinstance(item, int)}
    if not (sample and classes):
        return []
    top = max(classes) + 1
    pieces: Contents = (*sorted(classes), *dict.fromkeys(chain.from_iterable(sample)))
    members = [*kept, Member(top, ()), *(Member(top, (top, piece)) for piece in pieces)]
    parser = Parser(Grammar.counted(top, ((member, 2) for member in members)))
    uses: Counter[Member] = Counter()
    for (sequence, count), steps in zip(sample.items(), parser.full(list(sample)), strict=True):
        # The top is left-recursive, so its steps come first, from the last piece back.
        row = tuple(contents[1] for cls, contents in reversed(steps or ()) if cls == top and contents)
        below = [step for step in steps or () if step.cls != top]
        for member in below if row == (ROOT,) else [Member(ROOT, row or sequence), *below]:
            uses[member] += count
    return [Grammar.counted(ROOT, uses.items())]


def score_given(grammar: Grammar, old: Old, costs: Costs) -> Score:
    """What a grammar adds to the bits of the kept patterns."""
    if not old.kept:
        return score(grammar, costs)
    kept = [(member, 1) for member in old.kept]
    (alike,), _ = named([grammar], old)
    both, alone = (score(Grammar.counted(ROOT, uses), costs) for uses in ([*kept, *alike.members()], kept))
    return Score(max(0.0, both.G - alone.G), both.E - alone.E)
