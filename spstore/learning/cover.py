"""Sequences that a grammar does not produce, written over its classes as far as those go."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from spstore.grammar.grammar import Contents, Corpus, Grammar, Member, Symbols, references
from spstore.parsing.chart import Parser


def covers(grammar: Grammar, sequences: Sequence[Symbols]) -> Iterator[tuple[Contents, list[Member]]]:
    """For each sequence, the cheapest row of classes and symbols that gives it, and the members below that row."""
    top = max(chain(grammar.classes, references(chain.from_iterable(grammar.numbers)))) + 1
    # A symbol that is a member of a class is cheaper as that class.
    pieces: dict[str | int, int] = dict.fromkeys(chain.from_iterable(sequences), 2)
    pieces.update((cls, 3 * grammar.total(cls)) for cls, members in grammar.classes.items() if members)
    rows: dict[Contents, int] = {(top, piece): count for piece, count in pieces.items()}
    rows[()] = 2
    parser = Parser(Grammar(top, {**grammar.classes, top: rows}))
    for sequence, steps in zip(sequences, parser.full(sequences), strict=True):
        # The top is left-recursive, so its steps come first, from the last piece back.
        row = tuple(contents[1] for cls, contents in reversed(steps or ()) if cls == top and contents)
        yield row or sequence, [step for step in steps or () if step.cls != top]


def covered(grammar: Grammar, corpus: Corpus) -> Counter[Member]:
    """The members that are used when each sequence's row is a member of the root."""
    uses: Counter[Member] = Counter()
    for (row, below), count in zip(covers(grammar, list(corpus)), corpus.values(), strict=True):
        for member in below if row == (grammar.root,) else [Member(grammar.root, row), *below]:
            uses[member] += count
    return uses
