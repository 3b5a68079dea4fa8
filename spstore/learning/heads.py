"""The papers' deriving on the live path: a new pattern at the head of an open case and of its likes."""

from collections.abc import Iterator

from spstore.grammar.grammar import Contents, Grammar, Member, Steps, Symbols
from spstore.grammar.steps import past, symbols_of
from spstore.learning import derive
from spstore.learning.lookup import OldIndex
from spstore.learning.old import ROOT
from spstore.learning.recoding import Codes
from spstore.learning.working_set import WorkingSet
from spstore.parsing.chart import Parser

ALIGNMENTS = 3
"""The best partial alignments of a case that patterns are derived from. Each more is one more parser to build."""


def derived_codes(new: Symbols, likes: list[Symbols], old: OldIndex, next_class: int) -> Iterator[Codes]:
    """For each abstract pattern that New's alignments give: the codes under it of New and of the likes that fit.

    One sequence alone teaches nothing, for it may be an oddity. New classes are numbered from `next_class`.
    """
    sequences = [new, *likes]
    working = WorkingSet(old.relevant(sequences), next_class)
    abstracts = [derive.over_classes(new, working)]
    for like in reversed(likes):
        derive.copy_into_old(like, working)
    alignments = derive.create_multiple_alignments(new, working, derive.symbol_bits(sequences))
    with_others = [(pairing, contents) for pairing, contents in alignments if contents != new]
    for pairing, contents in with_others[:ALIGNMENTS]:
        abstracts.append(derive.derive_patterns(new, contents, pairing.hits, working))
    weighted = ((member, old.uses(member) or 1) for member in working.members() if member.contents not in likes)
    pool = Grammar.counted(ROOT, weighted)
    for abstract in dict.fromkeys(abstracts):
        parses = zip(sequences, Parser(pool.under(abstract, 2)).parse(sequences, tight=False), strict=True)
        fitting = {sequence: parse for sequence, parse in parses if _fits(sequence, parse.steps, old)}
        full = {sequence: parse for sequence, parse in fitting.items() if parse.full}
        for group in (full, fitting) if len(fitting) > len(full) else (full,):
            if new in group and len(group) > 1:
                yield _under_one_head(abstract, {sequence: parse.steps for sequence, parse in group.items()})


def _fits(sequence: Symbols, steps: Steps, old: OldIndex) -> bool:
    """Whether no one member that Old lacks is most of the sequence."""
    unknown = (len(member.contents) for member in steps[1:] if not old.uses(member))
    return len(steps) > 1 and 3 * max(unknown, default=0) <= 2 * len(sequence)


def _under_one_head(abstract: Contents, codes: Codes) -> Codes:
    """The codes under a pattern of the root, with the data written into it wherever they all have the same."""
    rows = [_children(steps) for steps in codes.values()]
    columns = zip(*rows, strict=True)
    head: list[str | int] = []
    below: list[list[Member]] = [[] for _ in rows]
    for item in abstract:
        if isinstance(item, str):
            head.append(item)
            continue
        column = next(columns)
        fillers = set(map(symbols_of, column))
        if len(fillers) == 1:
            head += fillers.pop()
        else:
            head.append(item)
            for steps, child in zip(below, column, strict=True):
                steps += child
    return {sequence: (Member(ROOT, tuple(head)), *steps) for sequence, steps in zip(codes, below, strict=True)}


def _children(steps: Steps) -> list[Steps]:
    """The steps under each reference of the first."""
    children, start = [], 1
    while start < len(steps):
        end = past(steps, start, 1)
        children.append(steps[start:end])
        start = end
    return children
