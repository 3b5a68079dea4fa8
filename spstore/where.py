"""A filter on `meta`, as `match`, `dedupe` and `records` take it."""

from collections.abc import Iterable, Mapping
from decimal import Decimal

from spstore import jsontext
from spstore.errors import InputError

Where = Mapping[str, object] | Iterable[tuple[str, object]]
"""Names in `meta`, each with a value that it must have."""

_PLAIN = str | int | float | Decimal | None


def conditions(where: Where) -> list[tuple[str, str]]:
    """Each name, with its value as it is written."""
    found = []
    for pair in where.items() if isinstance(where, Mapping) else where:
        if isinstance(pair, str) or len(pair) != 2 or not isinstance(pair[0], str) or not isinstance(pair[1], _PLAIN):
            raise InputError("`where` takes names, each with one string, number, boolean or None.")
        found.append((pair[0], written(pair[1])))
    return found


def written(value: object) -> str:
    """So that 7 and "7" are one value."""
    return value if isinstance(value, str) else jsontext.dumps(value)
