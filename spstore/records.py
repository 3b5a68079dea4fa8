"""What a store is fed, and the limits on it."""

import re
from collections.abc import Mapping
from datetime import datetime
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from spstore import jsontext
from spstore.errors import InputError

MAX_RECORD_BYTES = 1_000_000
"""The longest record or query, in UTF-8. The queue has the same limit as a constraint."""

MAX_KEY_BYTES = 1000  # an entry of a B-tree must hold it

_ESCAPED_NUL = re.compile(r"(?<!\\)(?:\\\\)*\\u0000")


class Record(NamedTuple):
    """`key` is the user's own id, and `occurred_at` the event's own time, with a zone.

    `fields` names the parts of a record that has several. Its `text` is theirs, joined by spaces: see `of_fields`.
    """

    text: str
    meta: Mapping[str, Any] | None = None
    key: str | None = None
    occurred_at: datetime | None = None
    fields: Mapping[str, str] | None = None

    @classmethod
    def of_fields(
        cls,
        fields: Mapping[str, str],
        meta: Mapping[str, Any] | None = None,
        key: str | None = None,
        occurred_at: datetime | None = None,
    ) -> "Record":
        """An empty field keeps its name, and adds no space to the text."""
        if not all(isinstance(value, str | None) for value in fields.values()):
            raise InputError("Each field must be a string.")
        return cls(" ".join(filter(None, fields.values())), meta, key, occurred_at, fields)


class Texts(NamedTuple):
    """Many records with one meta, such as the lines of a file. They are checked and packed together."""

    texts: list[str]
    meta: Mapping[str, Any] | None


Fed = str | tuple[str, Mapping[str, Any] | None] | Record | Texts
"""Files come as `Texts` or as (text, meta) pairs where they can, which are far quicker to make than a `Record`."""


class Rejected(NamedTuple):
    """Input that could not be a record."""

    data: bytes
    reason: str


def check_text(text: str, what: str = "The text") -> None:
    """Refuse what PostgreSQL cannot hold, or what is past the limit."""
    if not isinstance(text, str):
        raise InputError(f"{what} must be a string, not {type(text).__name__}.")
    if "\0" in text:
        raise _holds_nul(what)
    try:
        size = len(text) if text.isascii() else len(text.encode())
    except UnicodeEncodeError:
        raise InputError(f"{what} is not valid Unicode. Check the encoding.") from None
    if size > MAX_RECORD_BYTES:
        raise InputError(f"{what} has {size:,} bytes, and the limit is {MAX_RECORD_BYTES:,}. Split it.")


def check_many(given: object, what: str) -> None:
    """A string would be taken for its letters."""
    if isinstance(given, str | bytes):
        raise InputError(f"Give a list of {what}, not one string.")


def checked_json(value: Mapping[str, Any], what: str) -> bytes:
    """A record's meta or fields, as the queue takes them."""
    try:
        written = jsontext.dumps_strictly(value)
    except (TypeError, ValueError, RecursionError) as error:
        raise InputError(f"its {what} is not JSON ({error}).") from None
    if "\\u0000" in written and _ESCAPED_NUL.search(written):
        raise _holds_nul(f"its {what}")
    check_text(written, f"its {what}")
    return written.encode()


def _holds_nul(what: str) -> InputError:
    return InputError(f"{what} holds a NUL byte. Remove it, or check the encoding.")


def is_blank(text: str) -> bool:
    return not text or text.isspace()


def check_clock(zone: str | None, year: int | None) -> None:
    """The zone and year for times that are written without them."""
    if year is not None and not 1900 <= year <= 9000:
        raise InputError(f"--year {year} is not a year of four digits.")
    if zone is not None:
        try:
            ZoneInfo(zone)
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise InputError(f"--zone {zone} is unknown. Try UTC, or a name such as Europe/Oslo.") from None
