"""Cutting the text of a table into rows of cells.

The standard library's reader cannot give back the lines that a stray quote swallowed, nor take a space after a quote.
"""

import re
from dataclasses import dataclass
from functools import cached_property

from spstore.records import MAX_RECORD_BYTES

STRAY_ROWS = 8  # a quoted cell that goes on for so many lines, each just like a row, began with a stray quote

_OPENED = re.compile(r'"((?:[^"]++|"")*+)')


class UnfinishedError(Exception):
    """The text ends inside a quoted cell, which more text may close."""


class QuoteError(ValueError):
    """A quote opens a cell, and none closes it."""


@dataclass(frozen=True)
class Cutter:
    """`width` is the header's, or 0 before that is known. A table of one column is not cut, whatever its delimiter."""

    delimiter: str
    quotes: bool
    width: int = 0

    def row(self, text: str, start: int, last: bool) -> tuple[list[str], int]:
        """The cells of the row at `start`, and where the next row starts. `text` ends with a line break."""
        end = text.index("\n", start)
        line = text[start:end]
        if '"' not in line or not self.quotes:
            return self._split(line), end + 1
        cells = []
        at = start
        while at == start or text[at - 1] != "\n":
            cell, at = self._cell(text, at, last)
            cells.append(cell)
        if self.delimiter == "\t" and len(cells) < self.width == line.count("\t") + 1:
            return self._split(line), end + 1  # quotes in two cells, which only seem to enclose the tab between them
        return cells, at

    def _split(self, line: str) -> list[str]:
        return [line] if self.width == 1 else line.split(self.delimiter)

    def _cell(self, text: str, start: int, last: bool) -> tuple[str, int]:
        """A cell, and the place after the delimiter or line break that ends it."""
        plain = self._plain.match(text, start)
        assert plain
        if opened := _OPENED.match(text, plain.start(1)):
            inside = opened[1]
            if "\n" not in inside or not self._swallows_rows(inside):
                if closed := self._closing.match(text, opened.end()):
                    return inside.replace('""', '"'), closed.end()
                if opened.end() == len(text) and not last:
                    raise UnfinishedError
            if self.delimiter != "\t":  # most programs that write tabs never quote, so there it is plain text
                raise QuoteError("the quotes do not pair up; if they are text, use --no-quotes")
        return plain[1], plain.end()

    def _swallows_rows(self, inside: str) -> bool:
        if len(inside) > MAX_RECORD_BYTES:
            return True
        if self.delimiter == "\t":
            return self.width == 1 or "\t" in inside
        lines = [line for line in inside.split("\n", 4 * STRAY_ROWS)[1:-1] if line][:STRAY_ROWS]
        like_rows = sum(line.count(self.delimiter) + 1 == self.width for line in lines)
        return self.width > 1 and like_rows == STRAY_ROWS

    @cached_property
    def _ends(self) -> str:
        return "\n" if self.width == 1 else self.delimiter + "\n"

    @cached_property
    def _plain(self) -> re.Pattern[str]:
        return re.compile(f" *+([^{self._ends}]*+)[{self._ends}]")

    @cached_property
    def _closing(self) -> re.Pattern[str]:
        return re.compile(f'"[ \t]*?[{self._ends}]')
