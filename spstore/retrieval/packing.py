"""Arrays as compressed pages, each of which can be read alone.

Packed arrays start with a mark and a directory: each array's length, and then where each page's bytes end. Every array
starts a page. Numbers are kept as their differences, with the bytes of each rank together, so that they compress.
"""

from bisect import bisect
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import zstandard
from numpy.typing import NDArray

from spstore.errors import StoreError
from spstore.jit import kernel

PAGE = 1 << 14  # larger: fewer bytes and fewer reads in a long run of queries, and more to read for the first
_MARK = b"SPi2"  # kernels trust what they read, so bytes of another format must never reach them
_LEVEL = 1  # of compression: higher saves a few bytes, and takes longer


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
            target = into[(page - first) * PAGE :][: len(ranks)].view(kind)
            target[:] = ranks if kind.itemsize == 1 else _added_up(ranks.reshape(kind.itemsize, -1))

    def span(self, number: int) -> tuple[int, int]:
        """Where an array's packed bytes start and end."""
        return self.bounds[self.firsts[number]], self.bounds[self.firsts[number + 1]]

    def array(self, number: int, packed: bytes) -> NDArray[Any]:
        """One whole array, from the bytes at its `span`."""
        array = np.empty(self.lengths[number], self.types[number])
        self.expand(self.firsts[number], self.firsts[number + 1], packed, array.view(np.uint8))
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
def _added_up(ranks: NDArray[np.uint8]) -> NDArray[np.uint64]:
    """Undoes `_by_rank`, but for the bits above an item's own. `ranks` has a row for each byte of an item."""
    items = np.zeros(ranks.shape[1], np.uint64)
    for rank in range(len(ranks)):
        for item in range(len(items)):
            items[item] |= np.uint64(ranks[rank, item]) << np.uint64(8 * rank)
    total = np.uint64(0)
    for item in range(len(items)):
        total += items[item]
        items[item] = total
    return items
