"""One file of a log, and how far it has been read."""

import hashlib
import os
import time
from io import BufferedIOBase
from pathlib import Path
from typing import NamedTuple, cast

from xopen import xopen

from spstore.files import read_chunk
from spstore.inputs.layout import COMPRESSED, Layout
from spstore.inputs.multiline import first_lines
from spstore.inputs.pipes import CHUNK_BYTES, PAUSE_S

HEAD_BYTES = 256  # tell a file from others, and find it again once it is copied or compressed
MARK_BYTES = 1024  # must be as they were, for reading to go on after them
BANNER_BYTES = 8192  # a new file may start with so much of an old one, and be no copy of it


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


class Place(NamedTuple):
    """`mark` is a hash of the bytes before `offset`, and `head` of the file's first `head_size`.

    `done`: it had been rotated, and was read to its end. `skipping`: the offset is inside a line that is too long.
    """

    inode: int
    offset: int = 0
    mark: str = _hash(b"")
    head: str = _hash(b"")
    head_size: int = 0
    modified: int = 0
    done: bool = False
    skipping: bool = False
    replaced: bool = False  # by a copy, in which the log goes on

    @property
    def is_blind(self) -> bool:
        """No byte of the file has been seen, so that any file would fit."""
        return not (self.offset or self.head_size)


class File:
    """Open, so that it can be read whatever becomes of its name. A compressed one reads only forwards quickly."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._raw = path.open("rb")
        self._unpacked: BufferedIOBase | None = None
        self._window, self._window_at = b"", 0  # the last bytes to be decompressed, and their offset
        self.inode = self.stat().st_ino
        self.is_compressed = path.name.lower().endswith(COMPRESSED)

    def close(self) -> None:
        self._raw.close()

    @property
    def is_open(self) -> bool:
        return not self._raw.closed

    def stat(self) -> os.stat_result:
        return os.fstat(self._raw.fileno())

    def read(self, offset: int, size: int) -> bytes:
        if not self.is_compressed:
            return os.pread(self._raw.fileno(), size, offset)
        if self._unpacked is None or offset < self._window_at:
            self._raw.seek(0)
            self._unpacked = cast(BufferedIOBase, xopen(self._raw, "rb", threads=0))
            self._window, self._window_at = b"", 0
        while (missing := offset + size - self._window_at - len(self._window)) > 0:
            more = read_chunk(self._unpacked, min(missing, CHUNK_BYTES))
            if not more:
                break
            passed = min(max(offset - MARK_BYTES - self._window_at, 0), len(self._window))
            self._window, self._window_at = self._window[passed:] + more, self._window_at + passed
        return self._window[offset - self._window_at :][:size]

    def mark(self, offset: int) -> str:
        start = max(offset - MARK_BYTES, 0)
        return _hash(self.read(start, offset - start))

    def starts_as(self, place: Place) -> bool:
        return _hash(self.read(0, place.head_size)) == place.head

    def fits(self, place: Place) -> bool:
        return self.starts_as(place) and self.mark(place.offset) == place.mark

    def is_of(self, place: Place) -> bool:
        """It is the very file. Its inode alone would not show that, for a deleted file's is used again."""
        return self.inode == place.inode and not place.is_blind and self.fits(place)

    def is_copy_of(self, other: "File") -> bool:
        """Of all of it, or of its start."""
        size = self.stat().st_size
        return not self.is_compressed and self.mark(size) == other.mark(size)

    def replaces(self, old: "File", place: Place) -> bool:
        """It is a copy of a deleted file as far as the place. Less shows that if it was written before the deletion."""
        deleted = old.stat()
        enough = HEAD_BYTES if self.stat().st_mtime_ns <= deleted.st_ctime_ns else BANNER_BYTES
        return not deleted.st_nlink and place.offset > enough and self.fits(place)

    def goes_on_from(self, old: "File") -> bool:
        """It has all of a deleted file, and more."""
        return not old.stat().st_nlink and old.is_copy_of(self) and bool(self.read(old.stat().st_size, 1))

    def falls_short_of(self, place: Place) -> bool:
        """It starts as that file did, and ends before the place."""
        return bool(place.head_size) and self.starts_as(place) and not self.read(max(place.offset - 1, 0), 1)


class Part:
    """`file` is None once nothing more can come of it."""

    def __init__(self, place: Place, file: File | None) -> None:
        self.place = place
        self.file = file
        self.is_behind = False
        """The last read left more than an unfinished record."""

    def close(self) -> None:
        if self.file:
            self.file.close()
        self.file = None

    def look(self) -> bool:
        """Take note of what the file is now. False if it has been truncated or rewritten."""
        if not self.file:
            return True
        modified = self.file.stat().st_mtime_ns
        head = self.file.read(0, HEAD_BYTES)
        if not self.file.fits(self.place):
            return False
        self.place = self.place._replace(head=_hash(head), head_size=len(head), modified=modified)
        return True

    def read(self, layout: Layout, rotated: bool) -> bytes:
        """The next whole records, which may be none. The place moves past them."""
        file, place, self.is_behind = self.file, self.place, False
        if not file:
            return b""
        data = b"" if place.is_blind else file.read(place.offset, CHUNK_BYTES)
        full = len(data) == CHUNK_BYTES
        quiet = file.is_compressed or abs(time.time() - file.stat().st_mtime) > PAUSE_S

        start = _unwanted(data, place.skipping, after_nul=not place.offset or place.mark == _HOLE)
        end = max(data.rfind(b"\n") + 1, data.rfind(b"\r") + 1, start)
        too_long = full and end == 0
        if too_long or (rotated and quiet and not full):
            end = len(data)
        elif layout.joins_lines and (full or not quiet):
            last_record = start + _before_last_record(data[start:end], layout)
            if last_record or not full:  # one that fills the chunk cannot wait
                end = last_record

        mark = file.mark(place.offset + end)
        if not (file.is_compressed or file.fits(place)):  # truncated while it was being read
            return b""
        skipping = too_long or (place.skipping and b"\n" not in data and b"\r" not in data)
        self.is_behind = full
        done = rotated and not full and end == len(data)
        self.place = place._replace(offset=place.offset + end, mark=mark, done=done, skipping=skipping)
        return data[start:end] + b"\n" if end > start else b""


_HOLE = _hash(bytes(MARK_BYTES))


def _unwanted(data: bytes, skipping: bool, after_nul: bool) -> int:
    """How many bytes to pass over: the rest of a line that was too long, or a hole.

    A hole is left at the start of a truncated file when its writer goes on at the old offset.
    """
    if skipping:
        return min((at + 1 for at in (data.find(b"\n"), data.find(b"\r")) if at >= 0), default=len(data))
    return len(data) - len(data.lstrip(b"\0")) if after_nul else 0


def _before_last_record(data: bytes, layout: Layout) -> int:
    """The last record is left in the file, for more lines may join it."""
    lines = data.splitlines(keepends=True)
    starts = first_lines([line.decode(layout.encoding, "replace").rstrip() for line in lines], layout.first_line)
    return sum(map(len, lines[: starts[-1]])) if starts else 0
