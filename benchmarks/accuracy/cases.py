"""What the suites share."""

from collections.abc import Iterator
from pathlib import Path

from spstore import Store

Stores = Iterator[Store]
"""New, empty stores."""

Results = Iterator[tuple[str, dict[str, float]]]
"""Each case's name and figures."""


def lines_of(path: Path) -> list[str]:
    return [line for line in path.read_text(encoding="utf-8").split("\n") if line]


def columns_of(path: Path) -> tuple[list[str], list[str]]:
    """What each line has before its first tab, and after."""
    pairs = [line.split("\t", 1) for line in lines_of(path)]
    return [first for first, _ in pairs], [second for _, second in pairs]
