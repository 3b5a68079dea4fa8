"""Aligning many like sequences at once, by cutting them all into the same number of cells."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from spstore.grammar.grammar import Symbols
from spstore.symbols.log_tokens import is_value, is_word
from spstore.symbols.log_tokens import GLUE
from spstore.templates.outlines import Outline, hits

Column = Sequence[Symbols]
"""One cell of each sequence."""


def columns(sequences: Column, outline: Outline) -> Iterator[Column]:
    """The sequences cut at the words of their outline, and then as finely as they still line up."""
    for column in _cut_at(sequences, tuple(filter(None, outline))):
        # Values that vary side by side are one list or one optional part more often than they are independent.
        for together, parts in groupby(filter(any, _refined(column)), _varies_without_words):
            if together:
                yield [sum(cells, ()) for cells in zip(*parts, strict=True)]
            else:
                yield from parts


def _varies_without_words(column: Column) -> bool:
    cells = set(column)
    return len(cells) > 1 and not any(is_word(symbol) for cell in cells for symbol in cell)


def _refined(column: Column) -> Iterator[Column]:
    """By the surest signs first: like starts and ends, spaces, and then punctuation."""
    if len(set(column)) == 1:
        yield column
        return
    start = _alike(column)
    end = _alike([cell[start:][::-1] for cell in column])
    yield from _each_symbol([cell[:start] for cell in column])
    middle = [cell[start : len(cell) - end] for cell in column]
    fields = [_fields(cell) for cell in middle]
    if len(set(map(len, fields))) == 1 and len(fields[0]) > 1:
        for field in zip(*fields, strict=True):
            yield from _refined(field)
    elif marks := _common_punctuation(middle):
        for part in _cut_at(middle, marks):
            yield from _refined(part)
    else:
        yield middle
    yield from _each_symbol([cell[len(cell) - end :] for cell in column])


def _alike(column: Column) -> int:
    """For how many symbols the cells all have the same one, or all have a value spaced alike."""
    size = 0
    for symbols in map(set, zip(*column, strict=False)):
        spacings = {symbol.startswith(GLUE) for symbol in symbols}
        if len(symbols) > 1 and not (all(map(is_value, symbols)) and len(spacings) == 1):
            break
        size += 1
    return size


def _each_symbol(column: Column) -> Iterator[Column]:
    return ([(symbol,) for symbol in symbols] for symbols in zip(*column, strict=True))


def _fields(cell: Symbols) -> list[Symbols]:
    starts = [at for at, symbol in enumerate(cell) if not (at and symbol.startswith(GLUE))]
    return [cell[start:end] for start, end in pairwise([*starts, len(cell)])]


def _common_punctuation(column: Column) -> Symbols:
    rows = sorted({tuple(mark for mark in cell if not (is_word(mark) or is_value(mark))) for cell in set(column)})
    common = min(rows, key=len)
    for row in rows:
        left = iter(row)
        if not all(mark in left for mark in common):
            common = tuple(common[at] for at, _ in hits(common, row))
    return common


def _cut_at(column: Column, anchors: Symbols) -> Iterator[Column]:
    """Every cell has the anchors in this order. Each gets a column, and so does what lies around them."""
    rows = []
    for cell in column:
        row: list[Symbols] = []
        done = 0
        for anchor in anchors:
            at = cell.index(anchor, done)
            row += cell[done:at], (anchor,)
            done = at + 1
        rows.append([*row, cell[done:]])
    return zip(*rows, strict=True)
