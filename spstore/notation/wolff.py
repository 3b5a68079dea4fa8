"""The input files of Wolff's own program: `KEY ... END_KEY`, then `[ [New] [Old] ]`, with patterns in parentheses."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from spstore.errors import InputError
from spstore.grammar.pattern import OPEN
from spstore.notation.notation import Authored, Knowledge, read_frequency, read_pattern

MOST_COPIES = 1_000_000
"""Of the patterns of New in one file. A frequency there is a number of records."""

_KEY = re.compile(r"\s*KEY\s.*?^\s*END_KEY\b", re.DOTALL | re.MULTILINE)
_TOKEN = re.compile(r"\((?P<symbols>[^()]*)\)(?:\s*\*\s*(?P<frequency>[^\s()\[\]]*))?|\S")
_LAYOUT = "[[][]]"
_NEW, _OLD = 2, 4  # how much of the layout has gone by, inside each list
_LONGEST_LABEL = 4  # class symbols and a number, at the start of a pattern that marks none


class _Written(NamedTuple):
    line: int
    part: int
    tokens: list[str]
    frequency: str | None


def is_wolffs(text: str) -> bool:
    return bool(_KEY.match(text))


def read(text: str) -> Knowledge:
    """Old's patterns and New's. What follows the last bracket is passed over."""
    written = list(_patterns(text))
    marked = any(token.startswith("!") for each in written if each.part == _OLD for token in each.tokens)
    new: list[tuple[str, ...]] = []
    old: list[Authored] = []
    for line, part, tokens, digits in written:
        try:
            frequency = 1 if digits is None else read_frequency(digits)
            if part == _OLD:
                tokens = ["\\" + token if token.startswith("*") else token for token in tokens]
                old.append(Authored(read_pattern(tokens if marked else _with_ids(tokens), frequency)))
            elif len(new) + frequency > MOST_COPIES:
                raise ValueError(f"New may have {MOST_COPIES:,} patterns; use `spstore feed` for more")
            elif tokens:
                new += [tuple(token.removeprefix("!") or token for token in tokens)] * frequency
        except ValueError as mistake:
            raise InputError(f"line {line}: {mistake}") from None
    return Knowledge(tuple(old), new=tuple(new))


def _patterns(text: str) -> Iterator[_Written]:
    key = _KEY.match(text)
    line, counted, part = 1, 0, 0
    for token in _TOKEN.finditer(text, key.end() if key else 0):
        line += text.count("\n", counted, token.start())
        counted = token.start()
        if token["symbols"] is not None and part in (_NEW, _OLD):
            yield _Written(line, part, token["symbols"].split(), token["frequency"])
        elif token[0] != _LAYOUT[part]:
            expected = "a pattern in parentheses or ]" if part in (_NEW, _OLD) else _LAYOUT[part]
            raise InputError(f"line {line}: expected {expected}, and found {token[0][:20]!r}")
        elif (part := part + 1) == len(_LAYOUT):
            return
    raise InputError(f"line {line}: the file ends before the {_LAYOUT[part]} of [ [New] [Old] ]")


def _with_ids(tokens: list[str]) -> list[str]:
    """Mark what identifies a pattern by custom: its name, a closing `#name`, and all up to an early number."""
    start = 1 if tokens[:1] == [OPEN] else 0
    ids = {start}
    if tokens and tokens[-1] == "#" + tokens[0]:
        ids.add(len(tokens) - 1)
    for at in range(start + 1, min(start + _LONGEST_LABEL, len(tokens) - 1)):
        if tokens[at] == OPEN or "#" + tokens[at] in tokens[at:]:
            break  # a reference: the contents have begun
        if tokens[at].lstrip("#").isdigit():
            ids.update(range(start, at + 1))
            break
    return ["!" + token if at in ids else token for at, token in enumerate(tokens)]
