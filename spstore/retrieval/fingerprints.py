"""Numbers that stand for a text: one that tells it from others, and one that sorts it beside those like it."""

import numpy as np
from numpy.typing import NDArray

from spstore.jit import kernel
from spstore.retrieval.characters import Codes
from spstore.retrieval.plain import Places

_ZERO, _NINE = ord("0"), ord("9")
_MIX = np.uint64(0x61C8864680B583EB)  # unsigned, or the compiler assumes that products never overflow
_CHECKSUM_BITS = 24  # they do not compress: bytes stored against texts that are shortlisted as copies by chance
_OPENING, _OPENING_BITS, _SHAPE_BITS = 3, 7, 20  # characters that sort a text first, and the bits of a likeness


@kernel
def fingerprints(codes: Codes, lengths: Places) -> tuple[NDArray[np.uint32], NDArray[np.int64]]:
    """The checksum and the likeness of texts that lie end to end, each as far as any NUL.

    A checksum finds a copy, and orders equal candidates in a way that owes nothing to the order of feeding.
    A likeness has 41 bits: the first characters, and a hash that takes all digits for the same.
    """
    checksums, likenesses, start = np.empty(len(lengths), np.uint32), np.empty(len(lengths), np.int64), 0
    for number, length in enumerate(lengths):
        own, shape, opening = np.uint64(0), np.uint64(0), 0
        for at, code in enumerate(codes[start : start + length]):
            if code == 0:
                break
            masked = _ZERO if _ZERO <= code <= _NINE else int(np.int64(code))
            own, shape = (own ^ own >> np.uint64(29) ^ np.uint64(code)) * _MIX, (shape + np.uint64(masked)) * _MIX
            if at < _OPENING:
                opening = opening << _OPENING_BITS | masked % (1 << _OPENING_BITS)
        start += length
        checksums[number] = own >> np.uint64(64 - _CHECKSUM_BITS)
        likenesses[number] = opening << _SHAPE_BITS | np.int64(shape >> np.uint64(64 - _SHAPE_BITS))
    return checksums, likenesses
