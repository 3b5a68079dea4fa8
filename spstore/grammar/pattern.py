"""Patterns as the papers write them: a row of symbols, some of which are ID symbols."""

import re
from typing import NamedTuple

from spstore.printable import by_number

OPEN, CLOSE = "<", ">"

_RESERVED = tuple("<>!%#*@")
_UNWRITABLE = re.compile(r"[\s\x00-\x1f\x7f-\x9f\\]")
_ESCAPE = re.compile(r"\\u([0-9a-f]{4})")


class Pattern(NamedTuple):
    """Two symbols match when their names are equal. A data symbol's name is `escape(data)`."""

    symbols: tuple[str, ...]
    is_id: tuple[bool, ...]
    frequency: int = 1


def escape(data: str) -> str:
    """The name of a data symbol: it has no white space, and is never a bracket or a symbol that the learner made."""
    if data.isalnum():  # as most is
        return data
    name = by_number(_UNWRITABLE, data)
    return "\\" + name if data.startswith(_RESERVED) else name


def unescape(name: str) -> str:
    """The data that a name stands for."""
    if "\\" not in name:
        return name
    if name.startswith("\\") and not _ESCAPE.match(name):
        name = name[1:]
    return _ESCAPE.sub(lambda found: chr(int(found[1], 16)), name)
