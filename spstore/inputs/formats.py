"""From chunks of bytes to records, in any format."""

import codecs
from collections.abc import Iterable, Iterator
from itertools import pairwise, repeat

from spstore.errors import InputError
from spstore.files import clean
from spstore.inputs.entries import Entry, Meta
from spstore.inputs.layout import Format, Layout
from spstore.inputs.lines import Lines, Reject
from spstore.inputs.multiline import first_lines
from spstore.inputs.objects import Objects
from spstore.inputs.tables import DELIMITERS, Table
from spstore.records import Record

# How the files start that are most often taken for tables: .xlsx and .ods, which are zip archives, and .xls.
_SPREADSHEETS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1")


class Reader:
    """Gives one entry for each line, row or object, in order, as soon as it is whole. A blank one has the text "".

    `source` goes into each one's meta.
    """

    def __init__(
        self, format: Format, layout: Layout, reject: Reject, source: str | None = None, *, arrays: bool = True
    ) -> None:
        self._encoding = layout.encoding
        self._decoder = codecs.getincrementaldecoder(layout.encoding)("surrogateescape")
        self._ignored = "\ufeff"  # if it comes next: a byte-order mark at the start, and LF after CR
        self._to_skip = layout.skip
        self._source = source
        self._parser: _Text | Table | Objects
        if format == "text":
            self._parser = _Text(layout, reject, {"source": source} if source else None)
        elif format == "jsonl":
            self._parser = Objects(layout, reject, arrays)
        else:
            self._parser = Table(DELIMITERS[format], layout, reject)

    def batches(self, chunks: Iterable[bytes]) -> Iterator[list[Entry]]:
        """The entries of each chunk, before the next is asked for. An empty chunk is a pause in a stream."""
        for number, chunk in enumerate(chunks):
            if number == 0 and chunk.startswith(_SPREADSHEETS):
                raise InputError("this is a spreadsheet or a zip archive, not text; save it as CSV, or unpack it")
            yield self.take(chunk) if chunk else self.pause()
        yield self.take(b"", last=True)

    def take(self, chunk: bytes, *, last: bool = False) -> list[Entry]:
        entries = self._parser.take(self._decoded(chunk, last), last)
        if self._source and not isinstance(self._parser, _Text):
            return [_with_source(entry, self._source) if entry[0] else entry for entry in entries]
        return entries

    def pause(self) -> list[Entry]:
        """What waited only to see whether more lines would join it."""
        return self._parser.release() if isinstance(self._parser, _Text) else []

    def check_names(self) -> None:
        if isinstance(self._parser, Objects):
            self._parser.check_names()

    def _decoded(self, chunk: bytes, last: bool) -> str:
        try:
            text = self._decoder.decode(chunk, final=last)
        except UnicodeError:
            raise InputError(f"this is not {self._encoding}; name the right one with --encoding") from None
        if text:
            text, self._ignored = text.removeprefix(self._ignored), "\n" if text.endswith("\r") else ""
        if "\r" in text:  # the library's translation would hold a last CR back, and with it the line
            text = text.replace("\r\n", "\n").replace("\r", "\n")
        if self._to_skip:
            *skipped, text = text.split("\n", self._to_skip)
            self._to_skip -= len(skipped)
        return "" if self._to_skip else text


class _Text:
    """Every entry has the same `meta` object, which the queue writes only once."""

    def __init__(self, layout: Layout, reject: Reject, meta: Meta | None) -> None:
        self._layout = layout
        self._meta = meta
        self._lines = Lines(layout, reject)
        self._held: list[str] = []  # the lines of a record that may go on

    def take(self, text: str, last: bool) -> list[Entry]:
        lines = self._lines.checked(text, last)
        lines = list(map(str.rstrip if all(map(str.isascii, lines)) else clean, lines))
        if not self._layout.joins_lines:
            return list(zip(lines, repeat(self._meta)))
        lines = self._held + lines
        starts = first_lines(lines, self._layout.first_line) or [0]
        self._held = lines[starts[-1] :]
        entries = [self._joined(lines[start:end]) for start, end in pairwise(starts)]
        return entries + self.release() if last else entries

    def release(self) -> list[Entry]:
        held, self._held = self._held, []
        return [self._joined(held)] if held else []

    def _joined(self, lines: list[str]) -> Entry:
        return "\n".join(lines).strip("\n"), self._meta


def _with_source(entry: Entry, source: str) -> Entry:
    meta = entry[1] or {}
    meta = {**meta, "source_file" if "source" in meta else "source": source}
    return entry._replace(meta=meta) if isinstance(entry, Record) else (entry[0], meta)
