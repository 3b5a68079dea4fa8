"""A pipe, as chunks of bytes that are each worth a commit or an answer."""

import select
import time
from collections.abc import Iterator
from io import BufferedIOBase

from spstore.records import MAX_RECORD_BYTES

GATHER_S = 0.1  # how long a line may wait for others to share its commit
PAUSE_S = 1.0  # after so long a silence, the rest of a stack trace is not coming
CHUNK_BYTES = 2 * MAX_RECORD_BYTES  # room for the longest line, and so for knowing that one is too long


class Pipe:
    """Gives what arrives within `gather_s` as one chunk, and an empty chunk at each pause."""

    def __init__(self, file: BufferedIOBase, gather_s: float = GATHER_S) -> None:
        self._file = file
        self._gather_s = gather_s
        self.ended = False

    def __iter__(self) -> Iterator[bytes]:
        while not self.ended:  # a terminal says only once that it has ended
            chunk = self._read()
            deadline = time.monotonic() + self._gather_s
            while len(chunk) < CHUNK_BYTES and not self.ended and self._arrives(deadline - time.monotonic()):
                chunk += self._read()
            yield chunk
            if not (self.ended or self._arrives(PAUSE_S)):
                yield b""

    def _read(self) -> bytes:
        chunk = self._file.read1(CHUNK_BYTES)
        self.ended = not chunk
        return chunk

    def _arrives(self, seconds: float) -> bool:
        return self._file.seekable() or bool(select.select([self._file], [], [], max(seconds, 0))[0])
