"""A text as a store keeps it: a shape, which like texts share, and the values that fill it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

Symbols = tuple[str, ...]
"""A sequence of data symbols: a New pattern, or a word."""

SEPARATOR = "\x1f"
"""Stands between the stored values of a text. It is white space, and no value holds it."""

_PLACE = re.compile(r"%(?:%|(\d+)\$s)")


class Shape(NamedTuple):
    """With `symbols`, `form` is a string for PostgreSQL's `format()` that rebuilds a text exactly from its values.

    Without, `form` is the whole text, and its symbols are cut from it when they are needed.
    """

    form: str
    symbols: Symbols | None = None


class Shaped(NamedTuple):
    """Many texts: their distinct shapes; and for each text, its shape's number, its stored values, and their bits.

    `values` are joined by SEPARATOR. They are None if each shape is a whole text.
    """

    shapes: list[Shape]
    numbers: list[int]
    values: list[str] | None
    value_bits: list[float]


def literal(text: str) -> str:
    """The form that gives this text."""
    return text.replace("%", "%%")


def place(number: int) -> str:
    """The form that gives the value with this number, from 0."""
    return f"%{number + 1}$s"


def places_in(form: str) -> list[int]:
    """The numbers of the values that a form gives, in order."""
    return [int(number) - 1 for number in _PLACE.findall(form) if number]


def filled(form: str, values: Sequence[str]) -> str:
    """What PostgreSQL's `format(form, VARIADIC values)` gives."""
    return _PLACE.sub(lambda found: values[int(found[1]) - 1] if found[1] else "%", form)


def text_of(shape: Shape, values: str | None) -> str:
    """The text that has this shape and these stored values."""
    return shape.form if values is None else filled(shape.form, values.split(SEPARATOR))
