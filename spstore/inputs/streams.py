"""Pipes and growing files, as chunks of bytes that are each worth a commit."""

import glob
import hashlib
import os
import select
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from io import BufferedIOBase
from pathlib import Path
from typing import BinaryIO, NamedTuple

from spstore.records import MAX_RECORD_BYTES

GATHER_S = 0.1  # how long a line may wait for others to share its commit
COMMIT_BYTES = 2 * MAX_RECORD_BYTES  # room for the longest line, and so for knowing that one is too long
MARK_BYTES = 1024  # how much of a file must be as it was for reading to go on from an offset


def gathered(pipe: BufferedIOBase) -> Iterator[bytes]:
    """What arrives, a moment's worth at a time."""
    while chunk := pipe.read1(COMMIT_BYTES):
        deadline = time.monotonic() + GATHER_S
        parts, size = [chunk], len(chunk)
        while size < COMMIT_BYTES and _arrives(pipe, deadline) and (chunk := pipe.read1(COMMIT_BYTES)):
            parts.append(chunk)
            size += len(chunk)
        yield b"".join(parts)
        if not chunk:  # a terminal says only once that it has ended
            return


def _arrives(pipe: BufferedIOBase, deadline: float) -> bool:
    left = deadline - time.monotonic()
    return left > 0 and (pipe.seekable() or bool(select.select([pipe], [], [], left)[0]))


class Position(NamedTuple):
    """A place in a file. `mark` is a hash of the bytes before it, and tells if they have been replaced."""

    inode: int
    offset: int
    mark: str

    @classmethod
    def at(cls, file: BinaryIO, offset: int) -> "Position":
        start = max(offset - MARK_BYTES, 0)
        before = os.pread(file.fileno(), offset - start, start)
        return cls(os.fstat(file.fileno()).st_ino, offset, hashlib.sha256(before).hexdigest()[:16])

    def fits(self, file: BinaryIO) -> bool:
        return self.mark == Position.at(file, self.offset).mark


def followed(path: Path, position: Position | None, stopped: Callable[[], bool]) -> Iterator[tuple[bytes, Position]]:
    """Whole lines from a position on, each chunk with the position after it, through rotation and truncation."""
    while not stopped():
        source, offset = _resume(path, position)
        with source.open("rb") as file:
            position = Position.at(file, offset)
            while not stopped():
                replaced = _replaced(path, position)
                chunk = os.pread(file.fileno(), COMMIT_BYTES, position.offset)
                size = chunk.rfind(b"\n") + 1 or (len(chunk) if len(chunk) == COMMIT_BYTES or replaced else 0)
                after = Position.at(file, position.offset + size)
                if not position.fits(file):
                    break
                if size:
                    position = after
                    unended = size < COMMIT_BYTES and not chunk[:size].endswith(b"\n")
                    yield chunk[:size] + b"\n" * unended, position
                elif replaced:
                    position = None
                    break
                else:
                    time.sleep(GATHER_S)


def _replaced(path: Path, position: Position) -> bool:
    """Whether the writer has moved on to a new file. Until that has a byte, it may still add to the old one."""
    try:
        found = path.stat()
    except FileNotFoundError:
        return False
    return found.st_ino != position.inode and found.st_size > 0


def _resume(path: Path, position: Position | None) -> tuple[Path, int]:
    """The file that holds what comes after the position: the same one, or its rotated self or copy."""
    found: list[tuple[bool, int, Path, int]] = []
    if position is not None:
        for other in [path, *sorted(path.parent.glob(glob.escape(path.stem) + "*"))]:
            with suppress(OSError):
                same = other.stat().st_ino == position.inode
                if other.is_file() and (same or (position.offset and other.name.startswith(path.name))):
                    with other.open("rb") as file:
                        if position.fits(file):
                            found.append((not same, len(found), other, position.offset))
    return min(found)[2:] if found else (path, 0)
