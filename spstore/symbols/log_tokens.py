"""The symbols of a log line: words, punctuation, and the classes that stand for values."""

from functools import lru_cache

GLUE = "·"
"""Starts a symbol that has no white space before it. In a line it is punctuation, so no word starts with it."""

VALUE_CLASSES = NUMBER, TIME, PATH, NAME, FLAG, LIST = "{number}", "{time}", "{path}", "{name}", "{flag}", "{list}"
"""The symbols that stand for values. Braces are punctuation, so no word can be mistaken for one."""

ESCAPE = "\x1b"
"""Starts a terminal's colour code, which is one mark of punctuation."""

_remembered = lru_cache(2**15)  # the learner asks about each symbol many times
_VALUE_SYMBOLS = frozenset(glue + name for name in VALUE_CLASSES for glue in ("", GLUE))


def is_value(symbol: str) -> bool:
    """Whether a symbol stands for a value."""
    return symbol in _VALUE_SYMBOLS


@_remembered
def is_word(symbol: str) -> bool:
    """Whether a symbol is neither punctuation nor a value."""
    return not is_value(symbol) and ESCAPE not in symbol and any(map(str.isalnum, symbol))


@_remembered
def is_glued(symbol: str) -> bool:
    return symbol.startswith(GLUE) and symbol != GLUE


@_remembered
def bare(symbol: str) -> str:
    """A symbol without the mark of its spacing."""
    return symbol[1:] if is_glued(symbol) else symbol


def written(symbol: str) -> str:
    """A symbol as it stands in its line, with the space before it if it has one."""
    return symbol[1:] if is_glued(symbol) else " " + symbol
