"""What a store is fed, and the limits on it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from spstore.errors import InputError

MAX_RECORD_BYTES = 1_000_000
"""The longest record or query, in UTF-8. The queue has the same limit as a constraint."""


class Record(NamedTuple):
    text: str
    meta: Mapping[str, Any] | None = None


Fed = str | tuple[str, Mapping[str, Any] | None]
"""A text, or a `Record`."""


class Rejected(NamedTuple):
    """Input that could not be a record."""

    data: bytes
    reason: str


def check_text(text: str, what: str = "The text") -> None:
    """Refuse what PostgreSQL cannot hold, or what is past the limit."""
    if "\0" in text:
        raise InputError(f"{what} holds a NUL byte. Remove it, or check the encoding.")
    try:
        size = len(text) if text.isascii() else len(text.encode())
    except UnicodeEncodeError:
        raise InputError(f"{what} is not valid Unicode. Check the encoding.") from None
    if size > MAX_RECORD_BYTES:
        raise InputError(f"{what} has {size:,} bytes, and the limit is {MAX_RECORD_BYTES:,}. Split it.")


def is_blank(text: str) -> bool:
    return not text or text.isspace()
