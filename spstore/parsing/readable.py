"""A parse's alignment, made easier to read."""

from collections.abc import Mapping
from itertools import compress

from spstore.grammar.pattern import Pattern
from spstore.parsing.alignment import Alignment, Row


def with_names(alignment: Alignment, names: Mapping[int, str]) -> Alignment:
    """With a user's names in place of those classes' symbols."""
    symbols = {f"%{cls}": name for cls, name in names.items()}
    rows = []
    for pattern, columns in alignment.rows:
        named = tuple(symbols.get(each, each) for each in pattern.symbols)
        rows.append(Row(pattern._replace(symbols=named), columns))
    return Alignment(tuple(rows))


def abridged(alignment: Alignment) -> Alignment:
    """Of a parse's alignment, only the rows that match New, and of those only the data and the class symbols."""
    new, *old_rows = alignment.rows
    kept = set(new.columns)
    rows = [row for row in old_rows if not kept.isdisjoint(row.columns)]
    kept.update(row.columns[1] for row in rows)  # the class symbol follows the opening bracket
    short = []
    for pattern, columns in rows:
        shown = [column in kept for column in columns]
        symbols, is_id = tuple(compress(pattern.symbols, shown)), tuple(compress(pattern.is_id, shown))
        short.append(Row(Pattern(symbols, is_id), tuple(compress(columns, shown))))
    return Alignment((new, *short))
