"""Which lines of a log go on from the one before, as those of a stack trace do."""

import re

from spstore import heavy
from spstore.records import MAX_RECORD_BYTES

MAX_CHARACTERS = MAX_RECORD_BYTES // 4  # fits the limit in any script; a longer run of lines becomes several records

_STAMPED = re.compile(r"\W{0,2}(?:\d?\d:\d\d:\d\d|\d{6}|\d{4}[-/.]\d\d[-/.]\d\d)")  # half a time, but at the very start
_CLOCKED = re.compile(r".{0,60}?\d:\d\d:\d\d")  # all there is to go by, in a log whose times cannot be read
_OF_A_TRACE = re.compile(
    r"Traceback \(|Caused by:|During handling of|The above exception|\.\.\. \d|[])}]|[\w.$]*(?:Error|Exception)(?::|$)"
    r'|"[^"]*": '
)


def first_lines(lines: list[str], pattern: str | None) -> list[int]:
    """The places of the lines that start a record: those that `pattern` matches, if there is one."""
    is_first = re.compile(pattern).match if pattern is not None else None
    timed = [] if is_first else _are_timed(lines)
    starts: list[int] = []
    size = 0
    for at, line in enumerate(lines):
        size += len(line) + 1
        if not starts or size > MAX_CHARACTERS:
            goes_on = False
        elif is_first:
            goes_on = not is_first(line)
        else:
            goes_on = _goes_on(line, timed[at], lines[starts[-1]], timed[starts[-1]])
        if not goes_on:
            starts.append(at)
            size = len(line)
    return starts


def _are_timed(lines: list[str]) -> list[bool]:
    read = heavy.times.are_timed(lines)
    return [is_read or bool(_STAMPED.match(line)) for line, is_read in zip(lines, read, strict=True)]


def _goes_on(line: str, is_timed: bool, first: str, first_is_timed: bool) -> bool:
    if not line or line[0].isspace() or _OF_A_TRACE.match(line):
        return True
    if is_timed:
        return False
    return first_is_timed or bool(_CLOCKED.match(first) and not _CLOCKED.match(line))
