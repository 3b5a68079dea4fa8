"""An alignment as text, the way the papers draw it."""

from itertools import pairwise
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from spstore.grammar.pattern import escape
from spstore.parsing.alignment import Alignment

_SPACE = escape(" ")


class Column(NamedTuple):
    """A symbol as it is shown, and the rows that hold it, from the top."""

    label: str
    rows: list[int]


def columns_of(alignment: Alignment) -> list[Column]:
    """The alignment's columns, from the left."""
    found: dict[int, Column] = {}
    for number, (pattern, columns) in enumerate(alignment.rows):
        for symbol, column in zip(pattern.symbols, columns, strict=True):
            found.setdefault(column, Column(symbol.replace(_SPACE, "␣"), [])).rows.append(number)
    return [found[column] for column in sorted(found)]


def draw(alignment: Alignment, width: int = 120) -> str:
    """One pattern a row. If that is wider than `width`, and one pattern a column is narrower, then that."""
    columns, count = columns_of(alignment), len(alignment.rows)
    across = sum(cells_of(column.label) + 1 for column in columns) + 2 * len(str(count - 1)) + 1
    widths = [len(str(row)) for row in range(count)]
    for label, rows in columns:
        for row in rows:
            widths[row] = max(widths[row], cells_of(label))
    turned = across > width and sum(widths) + 3 * (count - 1) < across
    lines = _in_columns(columns, widths) if turned else _in_rows(columns, count)
    return "\n".join(line.rstrip() for line in lines)


def cells_of(label: str) -> int:
    return max(cell_len(label), 1)


def _in_rows(columns: list[Column], count: int) -> list[str]:
    margin = len(str(count - 1))
    lines = [[" " * cells_of(label) for label, _ in columns] for _ in range(2 * count - 1)]
    for place, (label, rows) in enumerate(columns):
        bar = "|".ljust(cells_of(label))
        for line in range(2 * rows[0], 2 * rows[-1]):
            lines[line][place] = bar
        for row in rows:
            lines[2 * row][place] = set_cell_size(label, cells_of(label))
    numbers = ["" if line % 2 else str(line // 2) for line in range(len(lines))]
    return [" ".join([number.rjust(margin), *cells, number]) for number, cells in zip(numbers, lines, strict=True)]


def _in_columns(columns: list[Column], widths: list[int]) -> list[str]:
    numbers = "   ".join(str(row).ljust(width) for row, width in enumerate(widths))
    lines = []
    for label, rows in columns:
        line = " " * (sum(widths[: rows[0]]) + 3 * rows[0])
        for row, following in pairwise(rows):
            gap = sum(widths[row:following]) + 3 * (following - row) - cell_len(label)
            line += f"{label} {'-' * (gap - 2)} "
        lines.append(line + label)
    return [numbers, "", *lines, "", numbers]
