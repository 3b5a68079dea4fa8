"""From JSON Lines, or one JSON array, to records."""

import json
import math
import re
from typing import Any

from spstore import jsontext
from spstore.errors import InputError
from spstore.inputs.entries import BLANK, Entry, Maker, Meta, find, listed
from spstore.inputs.layout import Layout
from spstore.inputs.lines import Lines, Reject, fault
from spstore.records import MAX_RECORD_BYTES

MAX_DIGITS = 4000  # of a number, well within what PostgreSQL takes

_SHORT = 300  # too few characters to write a number past a float's range in full
_SUSPECT = re.compile(r"[eE][-+]?\d{3}")  # without this or an escape, a short object needs no closer look
_LONG_EXPONENT = re.compile(r"[eE][-+]?0*[1-9]\d{3}")
_BAD_CHARACTER = re.compile("[\0\ud800-\udfff]")
_ARRAY = re.compile(r"\s*\[\s*[{\]]")
_BETWEEN = re.compile(r"[\s,\[\]]*")
_MISSING = object()
_SCANNER = json.JSONDecoder(parse_float=str, parse_int=str, strict=False)  # only finds where an object ends


class Objects:
    """With `arrays`, input that starts as an array of objects is read as one, however it is spread over lines."""

    def __init__(self, layout: Layout, reject: Reject, arrays: bool) -> None:
        self._layout = layout
        self._reject = reject
        self._lines = Lines(layout, reject)
        self._maker = Maker(layout)
        self._text_count = len(layout.texts)
        self._is_array: bool | None = None if arrays else False
        self._held = ""  # the start of the input until its kind is known, or an array's unfinished part
        self._number = layout.skip + 1  # of the line where that starts
        self._unseen: list[str] | None = None

    def take(self, text: str, last: bool) -> list[Entry]:
        text, self._held = self._held + text, ""
        if self._is_array is None:
            if text.strip() in ("", "[") and not last and len(text) < MAX_RECORD_BYTES:
                self._held = text
                return []
            self._is_array = bool(_ARRAY.match(text))
        if self._is_array:
            found = self._items(text, last)
        else:
            first = self._lines.count + 1
            found = list(enumerate(self._lines.checked(text, last), first))
        entries = []
        for number, written in found:
            try:
                entries.append(self._entry(written) if written.strip() else BLANK)
            except json.JSONDecodeError as error:
                self._reject(number, written, _why_not_an_object(written, error))
            except ValueError as error:
                self._reject(number, written, str(error))
        return entries

    def check_names(self) -> None:
        """Any one object may lack a field. One that all of them lack is misspelt."""
        if self._unseen:
            name = self._unseen[0]
            raise InputError(f"no object has a field {name!r}; name one with {self._maker.option(name, '--field')}")

    def _items(self, text: str, last: bool) -> list[tuple[int, str]]:
        """The array's whole items, as written, each with the number of its first line."""
        items = []
        done = 0
        while (between := _BETWEEN.match(text, done)) and (start := between.end()) < len(text):
            number = self._number + text.count("\n", done, start)
            try:
                _, end = _SCANNER.raw_decode(text, start)
            except (ValueError, RecursionError):
                if last or len(text) - start > MAX_RECORD_BYTES:
                    raise InputError(
                        f"line {number}: this item of the JSON array is broken, or past {MAX_RECORD_BYTES:,} bytes"
                    ) from None
                break
            written = text[start:end]
            if reason := fault(written, self._layout.encoding):
                self._reject(number, written, reason)
            else:
                items.append((number, written))
            self._number, done = number + written.count("\n"), end
        self._held = text[done:]
        if last and not self._held.rstrip().endswith("]"):
            raise InputError(f"line {self._number}: the JSON array has no end; the file may have been cut short")
        return items

    def _entry(self, written: str) -> Entry:
        meta = jsontext.loads(written)
        if not isinstance(meta, dict):
            kind = "a JSON array, where an object is needed" if isinstance(meta, list) else "not a JSON object"
            raise ValueError(f"this is {kind}; to read whole lines, use --format text")
        if ("\\u" in written or len(written) > _SHORT or _SUSPECT.search(written)) and not _storable(meta):
            raise ValueError("\\u0000, half a surrogate pair and a number past a float's range cannot be stored")
        names = self._maker.names
        taken = {name: _pop(meta, name) for name in dict.fromkeys(names)}
        if self._unseen != []:
            self._unseen = [name for name in self._unseen or names if taken[name] is _MISSING]
        if taken[names[0]] is _MISSING and all(taken[name] is _MISSING for name in names[: self._text_count]):
            raise ValueError(f"no field {names[0]!r} among {listed(meta)}; name one with --field")
        return self._maker.entry([self._as_text(name, taken[name]) for name in names], meta)

    def _as_text(self, name: str, value: object) -> str:
        if value is _MISSING:
            return ""
        if isinstance(value, dict | list):
            option = self._maker.option(name, "--field")
            raise ValueError(f"the field {name!r} is not text; name another with {option}, such as {name}.message")
        return jsontext.as_text(value)


def _why_not_an_object(line: str, error: json.JSONDecodeError) -> str:
    if not line.lstrip().startswith("{"):
        return f"this is not one JSON object ({error.msg}); pass over a title with --skip"
    if error.pos >= len(line.rstrip()):
        return "the JSON object does not end on its line; give one object a line, or one array of them, as `jq` can"
    return f"this is not one JSON object ({error.msg}, at character {error.pos + 1})"


def _pop(meta: Meta, wanted: str) -> Any:
    """Take out a field. `a.b` is the field of that name if there is one, and else the field `b` inside `a`."""
    if (name := find(wanted, meta)) is not None:
        return meta.pop(name)
    for dot in re.finditer(r"\.", wanted):
        outer = find(wanted[: dot.start()], meta)
        if outer is not None and isinstance(meta[outer], dict):
            value = _pop(meta[outer], wanted[dot.end() :])
            if value is not _MISSING:
                if not meta[outer]:
                    del meta[outer]
                return value
    return _MISSING


def _storable(value: object) -> bool:
    if isinstance(value, dict):
        return all(map(_storable, value)) and all(map(_storable, value.values()))
    if isinstance(value, list):
        return all(map(_storable, value))
    if isinstance(value, float):
        return math.isfinite(value) and len(str(value)) <= MAX_DIGITS and not _LONG_EXPONENT.search(str(value))
    return not (isinstance(value, str) and _BAD_CHARACTER.search(value))
