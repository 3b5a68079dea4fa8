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
_NEGATIVE = re.compile(r"-[0-9]+(?:[.,][0-9]+)?")

LONGEST = 500  # characters of one text in output for people: a longer one would push the rest off the screen
LONGEST_VALUE = 40  # the same for a value, of which a line may have several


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


def quoted(value: str) -> str:
    """A slot's value, among other words."""
    return repr(clipped(value, LONGEST_VALUE))


def local_time(moment: datetime) -> str:
    return f"{moment.astimezone():%Y-%m-%d %H:%M:%S}"


def width() -> int:
    return shutil.get_terminal_size((120, 24)).columns


def emit(result: object) -> None:
    """A result as one line of JSON."""
    print(safe_json(dumps(result)))


def emit_each(results: Iterable[object]) -> None:
    for result in results:
        emit(result)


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
        columns = zip(row, widths, numeric, strict=True)
        print("  ".join(padded(cell, size, right=right) for cell, size, right in columns).rstrip())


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


def padded(text: str, size: int, *, right: bool = False) -> str:
    """With the spaces that fill a column of that size."""
    gap = " " * (size - room(text))
    return gap + text if right else text + gap


def listing(results: Iterable[object], columns: Sequence[str], as_json: bool) -> None:
    """Each result whole as JSON, or some of their attributes as a table."""
    if as_json:
        emit_each(results)
    else:
        table(columns, ([getattr(result, name) for name in columns] for result in results))


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.3g}" if 0 < abs(value) < 1 else f"{value:.2f}"
    if isinstance(value, datetime):
        return local_time(value)
    return as_text(value)


def write_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """CSV in which text that a spreadsheet would run as a formula has a quote mark put before it."""
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(map(_inert, header))
    writer.writerows(map(_inert, row) for row in rows)


def _inert(value: object) -> str:
    text = safe(as_text(value))
    is_number = isinstance(value, int | float | Decimal) or _NEGATIVE.fullmatch(text)
    return text if is_number else _FORMULA.sub("'", text)
