"""From CSV and TSV to records."""

import re
from contextlib import suppress
from typing import NamedTuple

from spstore.errors import InputError
from spstore.files import clean
from spstore.inputs.cells import Cutter, QuoteError, UnfinishedError
from spstore.inputs.entries import BLANK, Entry, Maker, find, listed
from spstore.inputs.layout import Layout
from spstore.inputs.lines import Lines, Reject, fault, one_line
from spstore.records import MAX_RECORD_BYTES

DELIMITERS = {"csv": ",;\t|", "tsv": "\t,;|"}

_DECLARED = re.compile(r"sep=([,;\t|]) *")  # a first line that tells a spreadsheet the delimiter


def distinct(names: list[str]) -> list[str]:
    """Column names as keys: one that is empty or repeated gets its place as a suffix."""
    first = {name: at for at, name in reversed(list(enumerate(names)))}
    return [name if name and first[name] == at else f"{name}_{at + 1}" for at, name in enumerate(names)]


class _Header(NamedTuple):
    """`wanted` has the places of the columns that the layout names; `others` the place, key and name of the rest."""

    cutter: Cutter
    wanted: list[int]
    others: list[tuple[int, str, str]]


class Table:
    """Of a row whose quotes do not pair up, only the first line is rejected: the next is read as a row again."""

    def __init__(self, delimiters: str, layout: Layout, reject: Reject) -> None:
        self._delimiters = delimiters
        self._layout = layout
        self._reject = reject
        self._lines = Lines(layout, reject)
        self._maker = Maker(layout)
        self._header: _Header | None = None
        self._held = ""  # a row that has begun
        self._number = layout.skip + 1  # of that row's first line

    def take(self, text: str, last: bool) -> list[Entry]:
        text = self._held + self._lines.whole(text, last)
        suspect = fault(text, self._layout.encoding) is not None
        entries: list[Entry] = []
        start = 0
        with suppress(UnfinishedError):
            while start < len(text):
                ended = last or len(text) - start > 2 * MAX_RECORD_BYTES
                if self._header:
                    end = self._read_row(self._header, text, start, ended, suspect, entries)
                else:
                    end = self._read_header(text, start, ended)
                self._number += text.count("\n", start, end)
                start = end
        self._held = text[start:]
        return entries

    def _read_row(self, header: _Header, text: str, start: int, last: bool, suspect: bool, entries: list[Entry]) -> int:
        end = text.index("\n", start) + 1
        try:
            cells, end = header.cutter.row(text, start, last)
            if suspect and (reason := fault(text[start : end - 1], self._layout.encoding)):
                raise ValueError(reason)
            entries.append(self._entry(header, [clean(cell.lstrip(" ")) for cell in cells]))
        except ValueError as error:
            self._reject(self._number, text[start : end - 1], str(error))
        return end

    def _entry(self, header: _Header, cells: list[str]) -> Entry:
        count, width = len(cells), header.cutter.width
        if count < width and not any(cells):
            return BLANK
        if count != width and (count <= max(header.wanted) or any(cells[width:])):
            raise ValueError(f"the row has {count} cells and the header has {width}")
        others = {key: cells[at] for at, key, name in header.others if at < count and (name or cells[at])}
        return self._maker.entry([cells[at] for at in header.wanted], others) if cells != [""] else BLANK

    def _read_header(self, text: str, start: int, last: bool) -> int:
        line = text[start : text.index("\n", start)]
        if reason := fault(line, self._layout.encoding):
            raise InputError(f"line {self._number}: {reason}")
        if declared := _DECLARED.fullmatch(line):
            self._delimiters = declared[1]
        if declared or not line.strip(self._delimiters + ' "'):
            return start + len(line) + 1
        delimiter, names, end = self._best_cut(text, start, last)
        wanted = [self._place(name, names) for name in self._maker.names]
        others = [(at, key, names[at]) for at, key in enumerate(distinct(names)) if at not in wanted]
        self._header = _Header(Cutter(delimiter, self._layout.quotes, len(names)), wanted, others)
        return end

    def _best_cut(self, text: str, start: int, last: bool) -> tuple[str, list[str], int]:
        """The delimiter that gives the wanted names, or the most; the names; and where the header ends."""
        cuts = []
        for delimiter in self._delimiters:
            try:
                cells, end = Cutter(delimiter, self._layout.quotes).row(text, start, last)
            except QuoteError:
                cells, end = Cutter(delimiter, quotes=False).row(text, start, last)
            cuts.append((delimiter, [one_line(cell).strip() for cell in cells], end))
        return max(cuts, key=lambda cut: (all(find(name, cut[1]) for name in self._maker.names), len(cut[1])))

    def _place(self, wanted: str, names: list[str]) -> int:
        name, option, number = find(wanted, names), self._maker.option(wanted, "--column"), self._number
        if name is None:
            raise InputError(
                f"line {number}: no column {wanted!r} among {listed(names)}; name one with {option}, "
                f"pass over a title with --skip {number}, or read whole lines with --format text"
            )
        if names.count(name) > 1:
            raise InputError(f"line {number}: more than one column is named {wanted!r}; rename one for {option}")
        return names.index(name)
