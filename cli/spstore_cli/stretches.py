"""A match's alignment on the screen, character by character."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING

from spstore.printable import safe
from spstore_cli.output import clipped, padded, room, width

if TYPE_CHECKING:
    from spstore.retrieval.results import Match, Stretch

_MARKS = {"same": "|", "folded": "~", "changed": "x", "added": "+", "omitted": "-", "moved": "/"}
STRETCH = 64  # characters shown of a long stretch


def explained(one: "Match") -> Iterator[str]:
    """Field by field, if both sides have fields."""
    by_field = one.alignments_by_field()
    for name, stretches in by_field.items():
        yield from ("", f"{name}:", *islice(_drawn(stretches, width()), 1, None))
    if not by_field:
        yield from _drawn(one.alignment(), width())


def _drawn(stretches: "Sequence[Stretch]", space: int) -> Iterator[str]:
    """The query over the stored text, with a mark between each two characters, in blocks that fit the terminal."""
    labels = ["query   ", " " * 8, "stored  "]
    lines = labels
    for relation, query, stored in stretches:
        query, stored = clipped(query, STRETCH), clipped(stored, STRETCH)
        for at in range(max(len(query), len(stored), 1)):
            upper, lower = (_visible(text[at : at + 1]) for text in (query, stored))
            size = max(room(upper), room(lower), 1 if relation == "moved" else 0)
            if lines is not labels and len(lines[1]) + size > space:
                yield from ("", *map(str.rstrip, lines))
                lines = labels
            cells = (upper, _MARKS[relation] * size, lower)
            lines = [line + padded(cell, size) for line, cell in zip(lines, cells, strict=True)]
    yield from ("", *map(str.rstrip, lines))


def _visible(character: str) -> str:
    return " " if character.isspace() else safe(character)
