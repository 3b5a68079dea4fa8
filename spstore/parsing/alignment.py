"""The multiple alignment, whichever way it was built."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from spstore.grammar.pattern import CLOSE, OPEN, Pattern


class Row(NamedTuple):
    """One appearance of a pattern. `columns[i]` is the column of its i-th symbol, and they rise."""

    pattern: Pattern
    columns: tuple[int, ...]


@dataclass(frozen=True)
class Alignment:
    """Row 0 is New, and the others are from Old. Symbols that share a column are matched."""

    rows: tuple[Row, ...]

    @property
    def full(self) -> bool:
        """Whether all of New is matched, and all the contents of each pattern from Old (SP70 4.6)."""
        return all(is_id for row in self.rows for _, is_id, _ in self._unmatched(row))

    @property
    def code(self) -> tuple[str, ...]:
        """The ID symbols of Old that are matched to nothing, in order and without brackets (SP70 3.4.1)."""
        alone = {
            column: symbol
            for row in self.rows[1:]
            for symbol, is_id, column in self._unmatched(row)
            if is_id and symbol not in (OPEN, CLOSE)
        }
        return tuple(alone[column] for column in sorted(alone))

    def _unmatched(self, row: Row) -> Iterator[tuple[str, bool, int]]:
        cells = zip(row.pattern.symbols, row.pattern.is_id, row.columns, strict=True)
        return ((symbol, is_id, column) for symbol, is_id, column in cells if self._depth[column] == 1)

    @cached_property
    def _depth(self) -> Counter[int]:
        return Counter(column for row in self.rows for column in row.columns)
