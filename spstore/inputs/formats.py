"""From lines to records: a text, and the other columns or fields as its `meta`."""

import csv
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import repeat
from typing import Any

from spstore.errors import InputError
from spstore.inputs.layout import Format, Layout
from spstore.inputs.lines import Reject, lines
from spstore.records import MAX_RECORD_BYTES

Entry = tuple[str, dict[str, Any] | None]
"""A text and its meta: a plain tuple, which is made several times as fast as a `Record`."""

BLANK: Entry = ("", None)
DEFAULT_NAME = "text"

_DELIMITERS = {"csv": ",;\t|", "tsv": "\t,;|"}
_LINE_BREAKS = re.compile(r"[\r\n]+")
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def clean(text: str) -> str:
    """Without the differences that an editor makes and nobody sees."""
    return unicodedata.normalize("NFC", text.rstrip())


def records(chunks: Iterable[bytes], format: Format, layout: Layout, reject: Reject) -> Iterator[Entry]:
    """One record for each line or row, in order. A blank one has the text ""."""
    found = lines(chunks, layout, reject)
    if format == "jsonl":
        made = _objects(found, layout.field or DEFAULT_NAME, reject)
    elif format == "text":
        made = zip(map(clean, found), repeat(None))
    else:
        return _rows(found, _DELIMITERS[format], layout, reject)
    for _ in range(layout.skip):
        next(made, None)
    return made


def distinct(names: list[str]) -> list[str]:
    """Column names as keys: one that is empty or repeated gets its place as a suffix."""
    first = {name: at for at, name in reversed(list(enumerate(names)))}
    return [name if name and first[name] == at else f"{name}_{at + 1}" for at, name in enumerate(names)]


def _find(wanted: str, names: list[str]) -> int | None:
    """The place of a name. Case and outer spaces count only to tell two names apart."""
    if wanted in names:
        return names.index(wanted)
    folded = [clean(name).strip().casefold() for name in names]
    wanted = clean(wanted).strip().casefold()
    return folded.index(wanted) if wanted in folded else None


def _one_line(text: str) -> str:
    return clean(_LINE_BREAKS.sub(" ", text))


def _listed(names: list[str]) -> str:
    listed = ", ".join(map(repr, names))
    return listed if len(listed) < 200 else listed[:200] + "..."


def _header(line: str, number: int, delimiters: str, layout: Layout) -> tuple[str, list[str], int]:
    """The delimiter, the columns' names, and which of them has the text."""
    wanted = layout.column or DEFAULT_NAME
    cuts = {one: next(_reader([line], one, layout, strict=False)) for one in delimiters}
    delimiter = max(cuts, key=lambda one: (_find(wanted, cuts[one]) is not None, len(cuts[one])))
    names = [clean(name).strip() for name in cuts[delimiter]]
    column = _find(wanted, names)
    if column is None:
        raise InputError(
            f"line {number}: no column {wanted!r} among {_listed(names)}; name one with --column, "
            f"pass over a title with --skip {number}, or read whole lines with --format text"
        )
    if names.count(names[column]) > 1:
        raise InputError(f"line {number}: more than one column is named {wanted!r}; rename one for --column")
    # A table of one column has no delimiter, and a spreadsheet may leave its commas unquoted.
    return delimiter if len(names) > 1 else "\0", names, column


def _reader(found: Iterable[str], delimiter: str, layout: Layout, *, strict: bool) -> Iterator[list[str]]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_RECORD_BYTES))
    ended = (line.rstrip(" \t".replace(delimiter, "")) + "\n" for line in found)
    quote = '"' if layout.quotes else None
    return csv.reader(ended, delimiter=delimiter, quotechar=quote, skipinitialspace=True, strict=strict)


def _rows(found: Iterator[str], delimiters: str, layout: Layout, reject: Reject) -> Iterator[Entry]:
    above, header = next(((at, line) for at, line in enumerate(found, 1) if line.strip(delimiters + " ")), (0, ""))
    if not header:
        return
    delimiter, names, column = _header(header, above, delimiters, layout)
    keys = distinct(names)
    raw: list[str] = []  # the lines of the row in hand

    def remembered() -> Iterator[str]:
        for line in found:
            raw.append(line)
            yield line

    reader = _reader(remembered(), delimiter, layout, strict=True)
    number = above + 1
    while True:
        number += len(raw)
        raw.clear()
        try:
            cells = [clean(cell) for cell in next(reader)]
        except StopIteration:
            return
        except csv.Error as error:
            reject(number, "\n".join(raw), f"the quotes do not pair up ({error}); if they are text, use --no-quotes")
            continue
        if not any(cells):
            yield BLANK
        elif len(cells) <= column or any(cells[len(names) :]):
            reject(number, "\n".join(raw), f"the row has {len(cells)} cells and the header has {len(names)}")
        else:
            meta = {key: cell for key, name, cell in zip(keys, names, cells, strict=False) if name or cell}
            yield _one_line(meta.pop(keys[column])), meta or None


def _objects(found: Iterator[str], wanted: str, reject: Reject) -> Iterator[Entry]:
    for number, line in enumerate(found, 1):
        try:
            yield _object(line, wanted) if line.strip() else BLANK
        except json.JSONDecodeError as error:
            reject(number, line, f"this is not one JSON object ({error.msg}); pass over a title with --skip")
        except (ValueError, RecursionError) as error:
            reject(number, line, str(error))


def _object(line: str, wanted: str) -> Entry:
    meta = json.loads(line)
    if not isinstance(meta, dict):
        raise ValueError("this is not a JSON object; to read whole lines, use --format text")
    if not _storable(meta):
        raise ValueError("NaN, infinity, \\u0000 and half a surrogate pair cannot be stored")
    names = list(meta)
    at = _find(wanted, names)
    if at is None:
        raise ValueError(f"no field {wanted!r} among {_listed(names)}; name one with --field")
    text = meta.pop(names[at])
    if isinstance(text, dict | list):
        raise ValueError(f"the field {wanted!r} is not text; name another with --field")
    return _one_line(text if isinstance(text, str) else "" if text is None else json.dumps(text)), meta or None


def _storable(value: object) -> bool:
    if isinstance(value, dict):
        return all(map(_storable, value)) and all(map(_storable, value.values()))
    if isinstance(value, list):
        return all(map(_storable, value))
    if isinstance(value, float):
        return abs(value) < float("inf")
    return not (isinstance(value, str) and _UNSTORABLE.search(value))
