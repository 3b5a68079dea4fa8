"""Sequences that a grammar does not produce, written over its classes as far as those go."""

from collections import Counter
from itertools import chain

from spstore.grammar.grammar import Corpus, Grammar, Member
from spstore.parsing.chart import Parser


def covered(grammar: Grammar, corpus: Corpus) -> Counter[Member]:
    """The members used when each sequence is one new member of the root: the cheapest row of classes and symbols."""
    top = max(grammar.classes) + 1
    pieces: dict[str | int, int] = dict.fromkeys(chain.from_iterable(corpus), 2)
    pieces.update((cls, 2 * sum(members.values())) for cls, members in grammar.classes.items() if members)
    rows = {(): 2, **{(top, piece): count for piece, count in pieces.items()}}
    parser = Parser(Grammar(top, {**grammar.classes, top: rows}))
    uses: Counter[Member] = Counter()
    for (sequence, count), steps in zip(corpus.items(), parser.full(list(corpus)), strict=True):
        # The top is left-recursive, so its steps come first, from the last piece back.
        row = tuple(contents[1] for cls, contents in reversed(steps or ()) if cls == top and contents)
        below = [step for step in steps or () if step.cls != top]
        for member in below if row == (grammar.root,) else [Member(grammar.root, row or sequence), *below]:
            uses[member] += count
    return uses
