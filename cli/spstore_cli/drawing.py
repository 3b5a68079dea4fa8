"""Alignments on the screen and in files, for `parse` and `infer`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from spstore_cli import heavy
from spstore_cli.output import counted, note, width

if TYPE_CHECKING:
    from spstore.parsing.alignment import Alignment

Svg = Annotated[Path | None, typer.Option(metavar="FILE", help="Save the best alignment as a picture.")]

SCREEN_LINES = 40  # a taller drawing pushes the rest of the answer out of sight
LONGEST_ROW = 1000  # symbols. A long record can be one pattern, which would fill thousands of screens
MOST_CELLS = 4_000_000  # rows times columns: a drawing's size and time grow with both


def drawn(alignment: "Alignment") -> str:
    rows = len(alignment.rows)
    columns = len({column for row in alignment.rows for column in row.columns})
    if rows * columns > MOST_CELLS:
        return f"(The alignment has {counted(rows, 'row')} and {columns:,} columns, too many to draw.)"
    return heavy.draw.draw(alignment, width())


def drawn_if_short(alignment: "Alignment") -> str:
    longest = max(len(row.columns) for row in alignment.rows)
    if longest > LONGEST_ROW:
        return f"(The alignment has a row of {longest:,} symbols, too many to read. --json gives it.)"
    return drawn(alignment)


def drawn_to_fit(alignment: "Alignment") -> str:
    """A parse's alignment whole if that fits a screen, or else abridged, or else not at all."""
    if _fits(whole := drawn(alignment)):
        return whole
    if _fits(short := drawn(heavy.readable.abridged(alignment))):
        return f"{short}\n\n(Abridged to the rows that match the text. --whole draws all {len(alignment.rows)}.)"
    return "(The alignment does not fit a screen. --whole draws it, and --svg FILE saves it.)"


def _fits(drawing: str) -> bool:
    lines = drawing.split("\n")
    return len(lines) <= SCREEN_LINES and max(map(len, lines)) <= width()


def check_svg(svg: Path | None, file: str | None) -> None:
    if svg and file:
        raise typer.BadParameter("--svg saves one alignment, so it cannot go with --file.")


def save_svg(path: Path | None, alignment: "Alignment | None") -> None:
    if path and alignment:
        path.write_text(heavy.svg.svg(alignment), encoding="utf-8")
    elif path:
        note(f"There is no alignment, so {path} was not written.")
