"""Different rows that come with one key in one command. The later replaces the earlier, which is seldom meant."""

import logging
from collections.abc import Iterable

from spstore.inputs.entries import Entry
from spstore.records import Record

REMEMBERED = 1_000_000  # keys, at about 100 bytes each: seeing a clash far into a file against memory

log = logging.getLogger(__name__)


class Clashes:
    def __init__(self) -> None:
        self._rows: dict[int, int] = {}  # by the hash of a key, that of its first row
        self._count = 0
        self._first = ""

    def look_at(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            if isinstance(entry, Record) and entry.key is not None:
                key, row = hash(entry.key), hash(repr(entry))
                if self._rows.get(key, row) != row:
                    self._count += 1
                    self._first = self._first or entry.key
                elif len(self._rows) < REMEMBERED:
                    self._rows[key] = row

    def tell(self) -> None:
        if self._count:
            message = "WARNING: rows that differ share a key, such as %r, and the last is kept. Rows replaced: %s."
            log.warning(message, self._first, f"{self._count:,}")
