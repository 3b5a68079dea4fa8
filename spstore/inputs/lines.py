"""From pieces of text to whole lines, in bounded memory."""

import re
from collections.abc import Callable

from spstore.files import clean
from spstore.inputs.layout import Layout
from spstore.records import MAX_RECORD_BYTES

Reject = Callable[[int, str, str], None]
"""Told a bad line's number, its text and the reason. It raises, or keeps the line aside."""

_LINE_BREAKS = re.compile(r"[\r\n]+")


def one_line(text: str) -> str:
    return clean(_LINE_BREAKS.sub(" ", text) if "\n" in text or "\r" in text else text)


def fault(text: str, encoding: str) -> str | None:
    """Why a line cannot be stored, if it cannot."""
    try:
        size = len(text) if text.isascii() else len(text.encode())
    except UnicodeEncodeError:
        return f"this is not {encoding}; name the file's encoding with --encoding, such as cp1252 or utf-16"
    if "\0" in text:
        return "a NUL byte cannot be stored; if this is UTF-16 text, use --encoding utf-16"
    if size > MAX_RECORD_BYTES:
        return f"the line is longer than the limit of {MAX_RECORD_BYTES:,} bytes"
    return None


class Lines:
    """Holds back a line until it has ended. One that is too long is given up at once, and the rest of it dropped."""

    def __init__(self, layout: Layout, reject: Reject) -> None:
        self._encoding = layout.encoding
        self._reject = reject
        self._partial = ""
        self._dropping = False
        self.count = layout.skip
        """The number of the last line that `checked` gave."""

    def whole(self, text: str, last: bool) -> str:
        """The lines that this text completes, each with its end."""
        if self._dropping:
            _, ended, text = text.partition("\n")
            self._dropping = not ended
        block, ended, self._partial = (self._partial + text).rpartition("\n")
        block += ended
        if len(self._partial) > MAX_RECORD_BYTES or (last and self._partial):
            block += self._partial + "\n"
            self._partial, self._dropping = "", True
        return block

    def checked(self, text: str, last: bool) -> list[str]:
        """The same lines without their ends. One that is rejected comes as a blank, to keep the count."""
        block = self.whole(text, last)
        found = block.split("\n")[:-1]
        if fault(block, self._encoding):
            for at, line in enumerate(found):
                if reason := fault(line, self._encoding):
                    self._reject(self.count + at + 1, line, reason)
                    found[at] = ""
        self.count += len(found)
        return found
