"""What can be read off a parse: its words and its multiple alignment."""

from itertools import count

from spstore.grammar.grammar import Grammar, Member, Symbols, bracketed
from spstore.grammar.parse import Parse
from spstore.grammar.pattern import Pattern, escape
from spstore.grammar.steps import runs_of, walk
from spstore.parsing.alignment import Alignment, Row

SPELLED = 0
"""The discrimination number of a member that was spelled out. Those of a grammar's patterns start at 1."""


def words_of(parse: Parse) -> list[Symbols]:
    """The sequence cut wherever a pattern starts or ends."""
    return list(runs_of(walk(parse.steps)))


def number_of(grammar: Grammar, member: Member) -> int:
    """The discrimination number that chooses a member."""
    return grammar.numbers[member.contents] if grammar.uses(member) else SPELLED


def alignment_of(grammar: Grammar, sequence: Symbols, parse: Parse) -> Alignment:
    """New over a row for each step. A row shows only the class that it fills there, so its code is the parse's."""
    fresh = count()
    new: list[int] = []
    rows: list[tuple[Pattern, list[int]]] = []
    opened: list[list[int]] = []
    for item in walk(parse.steps):
        column = next(fresh)
        if isinstance(item, Member):
            shared = [column, next(fresh)]  # the bracket and the class symbol, which match the reference
            if opened:
                opened[-1] += shared
            opened.append([*shared, next(fresh)])
            rows.append((_row_pattern(grammar, item), opened[-1]))
        elif isinstance(item, str):
            new.append(column)
            opened[-1].append(column)
        else:
            opened.pop().append(column)
            if opened:
                opened[-1].append(column)
    top = Row(Pattern(tuple(map(escape, sequence)), (False,) * len(sequence)), tuple(new))
    return Alignment((top, *(Row(pattern, tuple(columns)) for pattern, columns in rows)))


def _row_pattern(grammar: Grammar, member: Member) -> Pattern:
    return bracketed([member.cls], number_of(grammar, member), member.contents, grammar.uses(member) or 1)
