"""Arrays as compressed pages, and memory that is filled a page at a time, so that a query reads only what it looks at.

Packed arrays start with a mark and a directory: each array's length, and then where each page's bytes end. Every array
starts a page. Numbers are kept as their differences, with the bytes of each rank together, so that they compress.
"""

import mmap
from bisect import bisect
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
import zstandard
from numpy.typing import NDArray

from spstore.errors import StoreError
from spstore.jit import kernel

PAGE = 1 << 14  # larger: fewer bytes and fewer reads in a long run of queries, and more to read for the first
_MARK = b"SPi2"  # kernels trust what they read, so bytes of another format must never reach them
_LEVEL = 1  # of compression: higher saves a few bytes, and takes longer

Slice = tuple[int, int, int]  # a segment's id, an offset and a length
Read = Callable[[list[Slice]], Iterable[bytes]]
Spans = NDArray[np.int64]  # a row for each: the address of its first byte, and of the one after its last


class Directory(NamedTuple):
    """Array n has `lengths[n]` items, from page `firsts[n]`. Page p is packed in `bounds[p]:bounds[p + 1]`."""

    types: Sequence[np.dtype[Any]]
    lengths: list[int]
    firsts: list[int]
    bounds: list[int]

    @classmethod
    def of(cls, data: bytes, types: Sequence[np.dtype[Any]]) -> "Directory":
        if not data.startswith(_MARK):
            raise StoreError("The index for `match` was written by another version of spstore.")
        lengths = np.frombuffer(data, "<u4", len(types), len(_MARK)).tolist()
        firsts = [0]
        for length, kind in zip(lengths, types, strict=True):
            firsts.append(firsts[-1] + -(-length * kind.itemsize // PAGE))
        bounds = np.frombuffer(data, "<u4", firsts[-1] + 1, len(_MARK) + 4 * len(types))
        return cls(types, lengths, firsts, bounds.tolist())

    def expand(self, first: int, end: int, data: bytes, into: NDArray[np.uint8]) -> None:
        """Write these pages out. `data` starts with the first's packed bytes."""
        decompress, origin = zstandard.ZstdDecompressor().decompress, self.bounds[first]
        for page in range(first, end):
            kind = self.types[bisect(self.firsts, page) - 1]
            ranks = np.frombuffer(decompress(data[self.bounds[page] - origin : self.bounds[page + 1] - origin]), "u1")
            target = into[(page - first) * PAGE :][: len(ranks)]
            if kind.itemsize == 1:
                target[:] = ranks
            else:
                _add_up(ranks, kind.itemsize, target)

    def array(self, number: int, data: bytes) -> NDArray[Any]:
        """One whole array, out of all the packed bytes."""
        first, end = self.firsts[number : number + 2]
        array = np.empty(self.lengths[number], self.types[number])
        self.expand(first, end, data[self.bounds[first] : self.bounds[end]], array.view(np.uint8))
        return array


def pack_arrays(arrays: Sequence[NDArray[Any]]) -> bytes:
    compress = zstandard.ZstdCompressor(_LEVEL).compress
    pages = []
    for array in arrays:
        step = PAGE // array.itemsize
        pages += [compress(_by_rank(array[start : start + step])) for start in range(0, len(array), step)]
    bounds = np.cumsum([len(_MARK) + 4 * (len(arrays) + len(pages) + 1), *map(len, pages)])
    return b"".join([_MARK, np.array([*map(len, arrays), *bounds], "<u4").tobytes(), *pages])


def _by_rank(items: NDArray[Any]) -> bytes:
    if items.itemsize == 1:
        return items.tobytes()
    steps = items.copy()
    steps[1:] -= items[:-1]
    return steps.view(np.uint8).reshape(-1, items.itemsize).T.tobytes()


@kernel
def _add_up(ranks: NDArray[np.uint8], width: int, target: NDArray[np.uint8]) -> None:
    count, total = len(ranks) // width, np.uint64(0)
    for item in range(count):
        for rank in range(width):
            total += np.uint64(ranks[rank * count + item]) << np.uint64(8 * rank)
            target[item * width + rank] = total >> np.uint64(8 * rank)


class Pages:
    """Room is never used twice. The system lends no memory for a page until it is written."""

    def __init__(self, count: int, read: Read) -> None:
        self.memory = np.frombuffer(mmap.mmap(-1, count * PAGE, access=mmap.ACCESS_COPY), np.uint8)
        self.free = count
        self._read = read
        self._loaded = np.zeros(count, np.bool_)
        self._firsts: list[int] = []
        self._segments: list[tuple[int, Directory]] = []

    def reserve(self, segment: int, directory: Directory, head: bytes) -> NDArray[np.int64]:
        """The address that each of the segment's arrays will have. `head` is its bytes up to the end of some page."""
        first, known = len(self._loaded) - self.free, directory.bounds.index(len(head))
        self._firsts.append(first)
        self._segments.append((segment, directory))
        self.free -= directory.firsts[-1]
        directory.expand(0, known, head[directory.bounds[0] :], self.memory[first * PAGE :])
        self._loaded[first : first + known] = True
        return np.array([(first + page) * PAGE for page in directory.firsts[:-1]])

    def load(self, spans: Spans) -> None:
        """Make sure of these bytes, with one read at most."""
        missing = _missing(spans, self._loaded)
        if not len(missing):
            return
        runs: list[list[int]] = []
        for page in np.unique(missing).tolist():
            owner = bisect(self._firsts, page) - 1
            own = page - self._firsts[owner]
            if runs and runs[-1][0] == owner and runs[-1][2] == own:
                runs[-1][2] += 1
            else:
                runs.append([owner, own, own + 1])
        slices = []
        for owner, first, end in runs:
            segment, directory = self._segments[owner]
            slices.append((segment, directory.bounds[first], directory.bounds[end] - directory.bounds[first]))
        for (owner, first, end), data in zip(runs, self._read(slices), strict=True):
            start = self._firsts[owner] + first
            self._segments[owner][1].expand(first, end, data, self.memory[start * PAGE :])
            self._loaded[start : start + end - first] = True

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
