"""The notation of `load` and `export`: one pattern a line, as in `< !N !n1 b o y > *700`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from spstore.errors import InputError
from spstore.grammar.pattern import CLOSE, OPEN, Pattern, escape, unescape
from spstore.records import MAX_RECORD_BYTES
from spstore.symbols import KINDS

MOST_FREQUENT = 10**15
"""Frequencies are added up in 64 bits."""

LONGEST_PATTERN = MAX_RECORD_BYTES + 1000
"""In symbols. A record of the largest size can be one pattern, with its ID symbols."""

_ROOT, _SYMBOLS = "@root", "@symbols"
_COUNTED_CLASS = re.compile(r"(![^\\*]+)\*(\d+)")
CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


class Authored(NamedTuple):
    """A pattern, and its frequency in each class where that is not the pattern's own."""

    pattern: Pattern
    counts: tuple[tuple[str, int], ...] = ()


class Knowledge(NamedTuple):
    """What a file holds. With a `root` class, its bracketed patterns are a grammar. `new` is for the queue.

    `symbols` is the kind that its data was cut by, if it says.
    """

    patterns: tuple[Authored, ...]
    root: str | None = None
    new: tuple[tuple[str, ...], ...] = ()
    symbols: str | None = None


def read(text: str) -> Knowledge:
    """The patterns of a file. The first mistake raises an `InputError` that names its line."""
    patterns: list[Authored] = []
    root, root_line, symbols = None, 0, None
    for number, line in enumerate(text.split("\n"), 1):
        tokens = line.split()
        if not tokens or tokens[0] == "#":
            continue
        try:
            if tokens[0] == _SYMBOLS:
                if len(tokens) != 2 or tokens[1] not in KINDS:
                    raise ValueError(f"{_SYMBOLS} names one of {', '.join(KINDS)}")
                symbols = tokens[1]
            elif tokens[0] != _ROOT:
                patterns.append(_read_line(tokens))
            elif len(tokens) != 2 or root not in (None, tokens[1]):
                raise ValueError(f"{_ROOT} names one class, once in a file")
            else:
                root, root_line = tokens[1], number
        except ValueError as mistake:
            raise InputError(f"line {number}: {mistake}") from None
    if root is not None and not any(root in ids_of(pattern) for pattern, _ in patterns):
        raise InputError(f"line {root_line}: no pattern is in the root class {root!r}")
    return Knowledge(tuple(patterns), root, symbols=symbols)


def _read_line(tokens: list[str]) -> Authored:
    frequency = read_frequency(tokens.pop()[1:]) if tokens[-1].startswith("*") else None
    counts = []
    for place, token in enumerate(tokens):
        if "*" not in token:
            continue
        if token.startswith("*"):
            raise ValueError("a frequency ends its line; write \\* for a star that is data")
        if counted := _COUNTED_CLASS.fullmatch(token):
            tokens[place] = counted[1]
            counts.append((counted[1][1:], 0 if counted[2] == "0" else read_frequency(counted[2])))
    return Authored(read_pattern(tokens, frequency or sum(count for _, count in counts) or 1), tuple(counts))


def read_frequency(digits: str) -> int:
    if not re.fullmatch(r"[0-9]{1,16}", digits) or not 0 < int(digits) <= MOST_FREQUENT:
        raise ValueError(f"a frequency is a whole number from 1 to 10^15, as in *700, and not {'*' + digits[:20]!r}")
    return int(digits)


def read_pattern(tokens: Sequence[str], frequency: int) -> Pattern:
    """The pattern that these symbols write. A mistake raises a `ValueError`."""
    if not 0 < len(tokens) <= LONGEST_PATTERN:
        raise ValueError(f"a pattern has from 1 to {LONGEST_PATTERN:,} symbols")
    if CONTROL.search("".join(tokens)):
        raise ValueError("a control character is written by its number, as in \\u001b")
    symbols = tuple([_read_symbol(token.removeprefix("!")) for token in tokens])
    is_id = [token.startswith("!") for token in tokens]
    if _is_bracketed(symbols):
        is_id[0] = is_id[-1] = True
    return Pattern(symbols, tuple(is_id), frequency)


def _read_symbol(token: str) -> str:
    if token in ("", "\\"):
        raise ValueError("! and \\ come just before a symbol; write \\! or \\\\ for the sign itself")
    if "\\" not in token:
        return token
    data = unescape(token)
    if re.search(r"[\x00\ud800-\udfff]", data):
        raise ValueError("a symbol cannot hold NUL or half of a surrogate pair")
    return escape(data)


def _is_bracketed(symbols: Sequence[str]) -> bool:
    """Whether one pair of brackets holds all the rest. Brackets that do not pair raise a `ValueError`."""
    depth = outside = 0
    for symbol in symbols:
        if not depth:
            outside += 1
        if symbol == OPEN:
            depth += 1
        elif symbol == CLOSE:
            depth -= 1
        if depth < 0:
            break
    if depth:
        raise ValueError("the brackets do not pair; write \\< or \\> for one that is data")
    return outside == 1 and symbols[0] == OPEN


def ids_of(pattern: Pattern) -> list[str]:
    """The pattern's ID symbols, less its brackets."""
    return [
        symbol
        for symbol, is_id in zip(pattern.symbols, pattern.is_id, strict=True)
        if is_id and symbol not in (OPEN, CLOSE)
    ]


def write(pattern: Pattern, counts: Iterable[tuple[str, int]] = (), *, frequency: bool = True) -> str:
    """The line that `read` turns back into the pattern, or that line less its frequency."""
    counted = dict(counts)
    tokens = [
        f"!{symbol}" + (f"*{counted[symbol]}" if symbol in counted else "") if is_id else symbol
        for symbol, is_id in zip(pattern.symbols, pattern.is_id, strict=True)
    ]
    if _is_bracketed(pattern.symbols):
        tokens[0], tokens[-1] = OPEN, CLOSE
    return " ".join([*tokens, f"*{pattern.frequency}"] if frequency else tokens)


def lines_of(knowledge: Knowledge) -> Iterator[str]:
    if knowledge.symbols is not None:
        yield f"{_SYMBOLS} {knowledge.symbols}"
    if knowledge.root is not None:
        yield f"{_ROOT} {knowledge.root}"
    for pattern, counts in knowledge.patterns:
        yield write(pattern, counts)
