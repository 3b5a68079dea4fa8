"""JSON whose numbers stay as they were written, and which any program can read back."""

import dataclasses
import json
import math
from collections.abc import Mapping
from datetime import date, time, timedelta
from decimal import Decimal
from json.encoder import encode_basestring as _quoted
from typing import Any, Self

MAX_DEPTH = 100  # well within what recursive readers and writers can take, Python's own among them
_MAX_DIGITS = 4000  # Python refuses to convert an integer of more than 4,300

_NUMBERS, _ARRAYS = (int, float, Decimal), (list, tuple)
_OBJECTS = (dict, Mapping)  # the first is many times quicker to tell


class Number(float):
    """A number that a float would show otherwise, such as `1.10`. `str` gives it as written, fit for `Decimal`."""

    def __new__(cls, written: str) -> Self:
        return super().__new__(cls, written)

    def __init__(self, written: str) -> None:
        self._written = written

    def __repr__(self) -> str:
        return self._written


def _fraction(written: str) -> float:
    plain = float(written)
    return plain if repr(plain) == written else Number(written)


def _whole(written: str) -> int | float:
    if len(written) <= _MAX_DIGITS:
        return int(written)
    digits = written.rstrip("0")
    return Number(f"{digits}e{len(written) - len(digits)}")


def _refuse(name: str) -> None:
    raise ValueError(f"{name} is not JSON")


# The hook changes nothing, but a call into Python lets other threads run while a long text is read.
_DECODER = json.JSONDecoder(
    parse_float=_fraction, parse_int=_whole, parse_constant=_refuse, object_hook=lambda found: found
)


class TooDeepError(ValueError):
    def __init__(self) -> None:
        super().__init__(f"it is nested more than {MAX_DEPTH} deep")


def loads(text: str) -> Any:
    """Raises ValueError for what is not JSON, or is nested too deep."""
    try:
        value = _DECODER.decode(text)
    except RecursionError:
        raise TooDeepError from None
    if text.count("[") + text.count("{") > MAX_DEPTH and _too_deep(value):
        raise TooDeepError
    return value


def loads_stored(data: str | bytes) -> Any:
    """PostgreSQL takes deeper JSON than a program can walk. Such a value is given as a string that holds its text."""
    text = data if isinstance(data, str) else data.decode()
    try:
        return loads(text)
    except TooDeepError:
        return text


def _too_deep(value: object) -> bool:
    level = [value]
    for _ in range(MAX_DEPTH):
        inside: list[object] = []
        for item in level:
            if isinstance(item, dict):
                inside += item.values()
            elif isinstance(item, list):
                inside += item
        level = inside
    return any(isinstance(item, dict | list) for item in level)


def dumps(value: object) -> str:
    """A result as one line. Named tuples and dataclasses become objects, without the fields that `repr` leaves out."""
    if isinstance(value, str):
        return _quoted(value)
    if value is None:
        return "null"
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int):
        return str(value)
    if isinstance(value, float):
        return str(value) if math.isfinite(value) or isinstance(value, Number) else "null"
    if isinstance(value, Decimal):
        return _decimal(value)
    if isinstance(value, _ARRAYS):
        return dumps(value._asdict()) if hasattr(value, "_asdict") else f"[{', '.join(map(dumps, value))}]"
    if isinstance(value, _OBJECTS):
        pairs = [f"{_quoted(str(key))}: {dumps(item)}" for key, item in value.items()]
        return f"{{{', '.join(pairs)}}}"
    if dataclasses.is_dataclass(value):
        fields = {field.name: getattr(value, field.name) for field in dataclasses.fields(value) if field.repr}
        return dumps({name: _in_seconds(each) for name, each in fields.items()})
    return _quoted(as_text(value))


def _in_seconds(value: object) -> object:
    """A result's lengths of time are numbers, as `queue_age` is."""
    return value.total_seconds() if isinstance(value, timedelta) else value


def _decimal(number: Decimal) -> str:
    if not number.is_finite():
        return "null"
    written = f"{number:f}"
    return str(_whole(written)) if written.lstrip("-").isdigit() else written


def as_text(value: object) -> str:
    """A value as a cell of a table has it: a string or a time bare, nothing for null, and the rest as JSON."""
    if type(value) is str:
        return value
    if value is None:
        return ""
    if isinstance(value, bytes):
        return "\\x" + value.hex()
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, bool | list | tuple | Mapping):
        return dumps(value)
    return str(value)


def dumps_strictly(value: object, depth: int = 0) -> str:
    """A user's own value, exactly. Raises ValueError for one that JSON cannot hold, or that is nested too deep."""
    if isinstance(value, str):
        return _quoted(value)
    if value is None or isinstance(value, _NUMBERS):
        written = dumps(value)
        if written == "null" and value is not None:
            raise ValueError("it holds a number that is not finite")
        return written
    if depth == MAX_DEPTH:
        raise TooDeepError
    if isinstance(value, _OBJECTS):
        pairs = [f"{_quoted(as_text(key))}: {dumps_strictly(item, depth + 1)}" for key, item in value.items()]
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, _ARRAYS):
        return f"[{', '.join([dumps_strictly(item, depth + 1) for item in value])}]"
    raise ValueError(f"it holds {type(value)}")
