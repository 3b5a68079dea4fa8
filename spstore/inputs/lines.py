"""From chunks of bytes to numbered lines of text, in bounded memory."""

import codecs
import io
import re
from collections.abc import Callable, Iterable, Iterator

from spstore.errors import InputError
from spstore.inputs.layout import Layout
from spstore.records import MAX_RECORD_BYTES

Reject = Callable[[int, str, str], None]
"""Told a bad line's number, its text and the reason. It raises for a file, and keeps the line aside for a stream."""

_UNDECODED = re.compile("[\ud800-\udfff]")


def fault(text: str, encoding: str) -> str | None:
    """Why a line cannot be stored, if it cannot."""
    if not text.isascii() and _UNDECODED.search(text):
        return f"this is not {encoding}; name the file's encoding with --encoding, such as cp1252 or utf-16"
    if "\0" in text:
        return "a NUL byte cannot be stored; if this is UTF-16 text, use --encoding utf-16"
    if len(text.encode()) > MAX_RECORD_BYTES:
        return f"the line is longer than the limit of {MAX_RECORD_BYTES:,} bytes"
    return None


def lines(chunks: Iterable[bytes], layout: Layout, reject: Reject) -> Iterator[str]:
    """Every line, without its end. One that is skipped or rejected comes as a blank, to keep the count.

    All the lines that a chunk completes are given out before the next chunk is asked for.
    """
    count = 0
    for block in _blocks(chunks, layout.encoding):
        found = (block if count else block.removeprefix("\ufeff")).split("\n")
        skipped = min(max(layout.skip - count, 0), len(found))
        found[:skipped] = [""] * skipped
        if fault(block, layout.encoding):
            for at, line in enumerate(found):
                if reason := fault(line, layout.encoding):
                    reject(count + at + 1, line, reason)
                    found[at] = ""
        count += len(found)
        yield from found


def _blocks(chunks: Iterable[bytes], encoding: str) -> Iterator[str]:
    """Runs of whole lines. A line is given up as soon as it is too long, and the rest of it is dropped."""
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)("surrogateescape"), translate=True)
    partial = ""
    dropping = False
    try:
        for chunk in chunks:
            text = decoder.decode(chunk)
            if dropping:
                _, ended, text = text.partition("\n")
                dropping = not ended
            block, ended, partial = (partial + text).rpartition("\n")
            if ended:
                yield block
            if len(partial) > MAX_RECORD_BYTES:
                yield partial
                partial, dropping = "", True
        partial += decoder.decode(b"", final=True)
    except UnicodeError:
        raise InputError(f"this is not {encoding}; name the right one with --encoding") from None
    if partial and not dropping:
        yield partial.removesuffix("\n")
