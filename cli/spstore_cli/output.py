"""Writing results so that users' text stays text: on a terminal, in JSON and in a spreadsheet."""

import csv
import re
import shutil
import sys
from collections.abc import Iterable, Sequence
from datetime import datetime
from decimal import Decimal

from spstore.jsontext import as_text, dumps
from spstore.printable import safe, safe_json
from spstore_cli import heavy

# Where a formula could begin. A spreadsheet that splits at semicolons or tabs sees cells, and rows, inside ours.
_FORMULA = re.compile(r'(?:^|(?<=[;\t\n]))(?=[ "]*[=+\-@])|^(?=\s+[=+\-@]|\t)')

LONGEST = 500  # characters of one text in output for people: a longer one would push the rest off the screen


def say(text: str = "") -> None:
    """A result, for people."""
    print(safe(text))


def say_exactly(texts: Iterable[str], as_json: bool) -> None:
    """Results that are data: unchanged in a pipe or a file, and made safe on a terminal."""
    terminal = sys.stdout.isatty()
    for text in texts:
        if as_json:
            emit({"text": text})
        else:
            print(safe(text) if terminal else text)


def note(text: str) -> None:
    """A remark that is not a result."""
    print(safe(text), file=sys.stderr, flush=True)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def clipped(text: str, size: int = LONGEST) -> str:
    """Without its middle, if it is longer than that."""
    kept = max(size // 2 - 1, 1)
    return text if len(text) <= max(size, 3) else f"{text[:kept]}…{text[-kept:]}"


def width() -> int:
    return shutil.get_terminal_size((120, 24)).columns


def emit(result: object) -> None:
    """A result as one line of JSON."""
    print(safe_json(dumps(result)))


def tell(result: object, sentence: str, as_json: bool) -> None:
    """A result as JSON, or the sentence that says the same."""
    if as_json:
        emit(result)
    else:
        say(sentence)


def table(header: Sequence[str], rows: Iterable[Sequence[object]], longest: int = LONGEST) -> None:
    """Columns in line, with numbers to the right."""
    values = list(rows)
    cells = [[clipped(_one_line(_cell(value)), longest) for value in row] for row in [header, *values]]
    widths = [min(max(map(room, column)), LONGEST) for column in zip(*cells, strict=True)]
    numeric = [any(isinstance(row[at], int | float | Decimal) for row in values) for at in range(len(header))]
    for row in cells:
        gaps = (" " * (size - room(cell)) for cell, size in zip(row, widths, strict=True))
        padded = zip(row, gaps, numeric, strict=True)
        print("  ".join(gap + cell if right else cell + gap for cell, gap, right in padded).rstrip())


def one_row(values: Sequence[object]) -> None:
    """Of a table whose other rows are not known."""
    print("  ".join(clipped(_one_line(_cell(value))) for value in values))


def _one_line(text: str) -> str:
    return safe(text).replace("\n", "\\n").replace("\t", "\\t")


def room(text: str) -> int:
    """On a terminal, where an ideograph takes two places."""
    if text.isascii():
        return len(text)
    return heavy.cells.cell_len(text)


def listing(results: Iterable[object], columns: Sequence[str], as_json: bool) -> None:
    """Each result whole as JSON, or some of their attributes as a table."""
    if as_json:
        for result in results:
            emit(result)
    else:
        table(columns, ([getattr(result, name) for name in columns] for result in results))


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.3g}" if 0 < abs(value) < 1 else f"{value:.2f}"
    if isinstance(value, datetime):
        return f"{value.astimezone():%Y-%m-%d %H:%M:%S}"
    return as_text(value)


def write_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """CSV in which text that a spreadsheet would run as a formula has a quote mark put before it."""
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(map(_inert, header))
    writer.writerows(map(_inert, row) for row in rows)


def _inert(value: object) -> str:
    text = safe(as_text(value))
    return text if isinstance(value, int | float | Decimal) else _FORMULA.sub("'", text)
