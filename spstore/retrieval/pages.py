"""Memory that is filled a page at a time, so that a query reads only what it looks at."""

import mmap
import threading
from bisect import bisect
from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spstore.jit import kernel
from spstore.retrieval.packing import PAGE, Directory

Slice = tuple[int, int, int]  # a segment's id, an offset and a length
Read = Callable[[list[Slice]], Iterable[bytes]]
Spans = NDArray[np.int64]  # a row for each: the address of its first byte, and of the one after its last

_WORTH_A_READ = 32  # pages. More: fewer trips to the database in a run of queries, and a slower first few
_FIRST = attrgetter("first")


class _Room(NamedTuple):
    """A segment's pages, from the page `first` of the memory."""

    first: int
    segment: int
    directory: Directory

    @property
    def end(self) -> int:
        return self.first + self.directory.firsts[-1]


class Pages:
    """Addresses stay the same when `memory` is replaced by a larger one. The system lends none until it is written."""

    def __init__(self, read: Read) -> None:
        self.memory: NDArray[np.uint8] = np.zeros(0, np.uint8)
        self._read = read
        self._loaded = np.zeros(0, np.bool_)
        self._rooms: list[_Room] = []  # in order of address
        self._loading = threading.Lock()

    def expect(self, pages: int) -> None:
        """Make sure that so many more would fit."""
        needed = pages + (self._rooms[-1].end if self._rooms else 0)
        if needed > len(self._loaded):
            memory = np.frombuffer(mmap.mmap(-1, 2 * needed * PAGE, access=mmap.ACCESS_COPY), np.uint8)
            for page in np.flatnonzero(self._loaded).tolist():
                memory[page * PAGE : (page + 1) * PAGE] = self.memory[page * PAGE : (page + 1) * PAGE]
            self.memory, self._loaded = memory, np.pad(self._loaded, (0, 2 * needed - len(self._loaded)))

    def reserve(self, segment: int, directory: Directory, head: bytes) -> NDArray[np.int64]:
        """The address that each of an expected segment's arrays will have. `head` is its first few pages, packed."""
        first = at = 0
        while at < len(self._rooms) and self._rooms[at].first < first + directory.firsts[-1]:
            first, at = self._rooms[at].end, at + 1
        self._rooms.insert(at, _Room(first, segment, directory))
        self._expand(self._rooms[at], 0, directory.bounds.index(len(head)), head[directory.bounds[0] :])
        return np.array([(first + page) * PAGE for page in directory.firsts[:-1]])

    def release(self, segment: int) -> None:
        (room,) = (room for room in self._rooms if room.segment == segment)
        self._rooms.remove(room)
        self._loaded[room.first : room.end] = False

    def load(self, spans: Spans) -> None:
        """Make sure of these bytes, with one read at most."""
        missing = _missing(spans, self._loaded)
        if len(missing):
            with self._loading:
                if runs := self._runs(set(missing.tolist())):  # none, if another thread has just read them
                    self._fetch(runs)

    def _fetch(self, runs: list[tuple[_Room, int, int]]) -> None:
        slices = []
        for room, first, end in runs:
            bounds = room.directory.bounds
            slices.append((room.segment, bounds[first], bounds[end] - bounds[first]))
        for (room, first, end), data in zip(runs, self._read(slices), strict=True):
            self._expand(room, first, end, data)

    def _runs(self, missing: set[int]) -> list[tuple[_Room, int, int]]:
        """Pages to read, with their neighbours if they are few: the first and the end of each run, in its room."""
        runs: list[tuple[_Room, int, int]] = []
        width, done = max(_WORTH_A_READ // len(missing), 1), 0
        for wanted in sorted(missing):
            room, start = self._rooms[bisect(self._rooms, wanted, key=_FIRST) - 1], wanted - wanted % width
            start, done = max(start, room.first, done), min(start + width, room.end)
            for page in range(start, done):
                if not self._loaded[page]:
                    own = page - room.first
                    goes_on = runs and runs[-1][0] is room and runs[-1][2] == own
                    runs.append((room, runs.pop()[1] if goes_on else own, own + 1))
        return runs

    def _expand(self, room: _Room, first: int, end: int, data: bytes) -> None:
        room.directory.expand(first, end, data, self.memory[(room.first + first) * PAGE :])
        self._loaded[room.first + first : room.first + end] = True

    def texts(self, spans: Spans) -> tuple[str, NDArray[np.int64]]:
        """The texts at these spans, end to end, and their lengths."""
        self.load(spans)
        encoded, lengths = _gather(self.memory, spans)
        return encoded.tobytes().decode(), lengths


@kernel
def _missing(spans: Spans, loaded: NDArray[np.bool_]) -> NDArray[np.int64]:
    missing = []
    for span in range(len(spans)):
        for page in range(spans[span, 0] // PAGE, (spans[span, 1] + PAGE - 1) // PAGE):
            if not loaded[page]:
                missing.append(page)
    return np.array(missing)


@kernel
def _gather(memory: NDArray[np.uint8], spans: Spans) -> tuple[NDArray[np.uint8], NDArray[np.int64]]:
    size = 0
    for span in range(len(spans)):
        size += spans[span, 1] - spans[span, 0]
    encoded, lengths, size = np.empty(size, np.uint8), np.zeros(len(spans), np.int64), 0
    for span in range(len(spans)):
        for byte in memory[spans[span, 0] : spans[span, 1]]:
            encoded[size] = byte
            size += 1
            if byte >> 6 != 0b10:  # it starts a character
                lengths[span] += 1
    return encoded, lengths
