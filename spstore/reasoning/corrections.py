"""What a partial alignment's code needs besides, to stand for New: where New differs from what the code produces.

`@2:3 red ripe` says that New has `red ripe` in place of the third symbol produced. `@all` is followed by all of New.
"""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from spstore.errors import InputError

ALL = "@all"

_PLACE = re.compile(r"@([0-9]{1,9}):([0-9]{1,9})")


def corrections(produced: Sequence[str], new: Sequence[str]) -> list[str]:
    changes: list[str] = []
    for kind, start, stop, first, last in SequenceMatcher(None, produced, new).get_opcodes():
        if kind != "equal":
            changes += (f"@{start}:{stop}", *new[first:last])
    return changes


def split(code: Sequence[str]) -> tuple[Sequence[str], Sequence[str]]:
    """The alignment's own code, and the corrections after it."""
    at = next((at for at, symbol in enumerate(code) if symbol == ALL or _PLACE.fullmatch(symbol)), len(code))
    return code[:at], code[at:]


def corrected(produced: Sequence[str], changes: Sequence[str]) -> list[str]:
    new: list[str] = []
    done = 0
    for symbol in changes:
        if place := _PLACE.fullmatch(symbol):
            start, stop = map(int, place.groups())
            if not done <= start <= stop <= len(produced):
                raise InputError(f"{symbol} does not fit the rest of the code. Give it just as `infer` printed it.")
            new += produced[done:start]
            done = stop
        else:
            new.append(symbol)
    return [*new, *produced[done:]]
