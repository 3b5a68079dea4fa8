"""Memory for segments, filled a page at a time, so that a query reads only the little that it looks at."""

import mmap
from bisect import bisect
from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

from spstore.jit import kernel

PAGE = 1 << 14  # larger: fewer reads in a long run of queries, and more to read for the first

Slice = tuple[int, int, int]  # a segment's id, an offset and a length
Read = Callable[[list[Slice]], Iterable[bytes]]


def pages_for(size: int) -> int:
    return -(-size // PAGE)


class Pages:
    """Room is never used twice. The system lends no memory for a page until it is written."""

    def __init__(self, count: int) -> None:
        self._map = mmap.mmap(-1, count * PAGE, access=mmap.ACCESS_COPY)
        self.memory = memoryview(self._map)
        self._loaded = np.zeros(count, np.bool_)
        self.free = count
        self._firsts: list[int] = []
        self._segments: list[int] = []

    def reserve(self, segment: int, size: int) -> int:
        """The address that the segment will have."""
        self._firsts.append(len(self._loaded) - self.free)
        self._segments.append(segment)
        self.free -= pages_for(size)
        return self._firsts[-1] * PAGE

    def gather(self, spans: NDArray[np.int64]) -> bytes:
        """The bytes of spans that are loaded, end to end."""
        return b"".join([self._map[start:end] for start, end in zip(*spans.T.tolist(), strict=True)])

    def load(self, spans: NDArray[np.int64], read: Read) -> None:
        """Make sure of the bytes from each start to its end, with one read at most."""
        wanted = np.zeros_like(self._loaded)
        if not _mark_missing(np.ascontiguousarray(spans), self._loaded, wanted):
            return
        runs: list[list[int]] = []
        for page in np.flatnonzero(wanted).tolist():
            owner = bisect(self._firsts, page) - 1
            if runs and runs[-1][0] == owner and runs[-1][2] == page:
                runs[-1][2] += 1
            else:
                runs.append([owner, page, page + 1])
        slices = [
            (self._segments[at], (first - self._firsts[at]) * PAGE, (end - first) * PAGE) for at, first, end in runs
        ]
        for (_, first, end), data in zip(runs, read(slices), strict=True):
            self.memory[first * PAGE : first * PAGE + len(data)] = data
            self._loaded[first:end] = True


@kernel
def _mark_missing(spans: NDArray[np.int64], loaded: NDArray[np.bool_], wanted: NDArray[np.bool_]) -> bool:
    missing = False
    for span in range(len(spans)):
        for page in range(spans[span, 0] // PAGE, (spans[span, 1] + PAGE - 1) // PAGE):
            if not loaded[page]:
                wanted[page] = missing = True
    return missing
