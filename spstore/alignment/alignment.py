"""The multiple alignment, whichever way it was built."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from spstore.model.pattern import CLOSE, OPEN, Pattern


class Row(NamedTuple):
    """One appearance of a pattern. `columns[i]` is the column of its i-th symbol, and they rise."""

    pattern: Pattern
    columns: tuple[int, ...]


@dataclass(frozen=True)
class Alignment:
    """Row 0 is New, and the others are from Old. Symbols that share a column are matched."""

    rows: tuple[Row, ...]

    @property
    def code(self) -> tuple[str, ...]:
        """The ID symbols of Old that are matched to nothing, in order and without brackets (SP70 3.4.1)."""
        depth = Counter(column for row in self.rows for column in row.columns)
        alone = {
            column: symbol
            for pattern, columns in self.rows[1:]
            for symbol, is_id, column in zip(pattern.symbols, pattern.is_id, columns, strict=True)
            if is_id and depth[column] == 1 and symbol not in (OPEN, CLOSE)
        }
        return tuple(alone[column] for column in sorted(alone))
