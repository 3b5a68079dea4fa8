"""Which lines of a log go on from the one before, as those of a stack trace do."""

import re

from spstore.records import MAX_RECORD_BYTES

MAX_CHARACTERS = MAX_RECORD_BYTES // 4  # fits the limit in any script; a longer run of lines becomes several records

_DATED = re.compile(r".{0,60}?\d:\d\d:\d\d|\W{0,2}(?:\d{6}|\d{4}[-/.]\d\d[-/.]\d\d)")
_OF_A_TRACE = re.compile(
    r"Traceback \(|Caused by:|During handling of|The above exception|\.\.\. \d|[])}]|[\w.$]*(?:Error|Exception)(?::|$)"
)


def first_lines(lines: list[str], pattern: str | None) -> list[int]:
    """The places of the lines that start a record: those that `pattern` matches, if there is one."""
    is_first = re.compile(pattern).match if pattern is not None else None
    starts: list[int] = []
    dated, size = False, 0
    for at, line in enumerate(lines):
        size += len(line) + 1
        goes_on = not is_first(line) if is_first else _goes_on(line, dated)
        if not goes_on or not starts or size > MAX_CHARACTERS:
            starts.append(at)
            dated, size = bool(_DATED.match(line)), len(line)
    return starts


def _goes_on(line: str, after_dated: bool) -> bool:
    if not line or line[0].isspace() or _OF_A_TRACE.match(line):
        return True
    return after_dated and not _DATED.match(line)
