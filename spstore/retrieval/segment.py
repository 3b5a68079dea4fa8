"""A segment: some texts and their index, packed into bytes that are searched as they are and never change.

It starts with the offset of each section. Searching needs the head, which is all before POSTINGS, and a few pages of
the rest.
"""

import zlib
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from spstore.retrieval.characters import codes_of
from spstore.retrieval.grams import THROUGH, invert

# Texts are in order of length, and a band is all those of one length.
CHECKSUMS, OFFSETS, OWNED, BAND_LENGTHS, BAND_STARTS, KEYS, COUNTS, STARTS, PAIRS, PAIR_COUNTS = range(10)
POSTINGS, TEXTS, IDS = range(10, 13)
_TYPES = ("<u4", "<u4", "<u4", "<u4", "<u4", "<u4", "<u2", "<u4", "<u2", "<u4", "<u2", "u1", "<i8")
_ITEM_BYTES = [np.dtype(name).itemsize for name in _TYPES]
_ALIGNMENT = max(_ITEM_BYTES)

MAX_TEXTS = THROUGH
MAX_CHARACTERS = 1 << 22  # bounds the memory that packing takes, and what a forget has to rewrite


class Segment(NamedTuple):
    texts: int
    first_id: int
    last_id: int
    head_bytes: int
    data: bytes


def checksum(encoded: bytes) -> int:
    """Finds an exact copy, and orders equal candidates in a way that owes nothing to the order of feeding."""
    return zlib.crc32(encoded)


def pack(ids: Sequence[int], texts: Sequence[str]) -> Iterator[Segment]:
    """As few segments as hold the records, of about equal size. Each has a text once, with its records' ids."""
    if not texts:
        return
    owners: dict[str, list[int]] = {}
    for record_id, text in zip(ids, texts, strict=True):
        owners.setdefault(text, []).append(record_id)
    texts, owned = list(owners), list(owners.values())
    lengths = np.fromiter(map(len, texts), np.int64, len(texts))
    filled = np.cumsum(np.maximum(lengths, MAX_CHARACTERS // MAX_TEXTS))
    parts = -(-filled[-1] // (MAX_CHARACTERS - MAX_CHARACTERS // MAX_TEXTS))
    cuts = np.searchsorted(filled, filled[-1] * np.arange(parts + 1) // parts, "right")
    for start, end in pairwise(dict.fromkeys(cuts.tolist())):
        yield _pack(owned[start:end], texts[start:end], lengths[start:end])


def _pack(owned: Sequence[list[int]], texts: Sequence[str], lengths: NDArray[np.int64]) -> Segment:
    # Like texts side by side make runs in the postings.
    order = np.array(sorted(range(len(texts)), key=texts.__getitem__))
    order = order[np.argsort(lengths[order], kind="stable")]
    texts, lengths = [texts[at] for at in order.tolist()], lengths[order]
    owned = [sorted(owned[at]) for at in order.tolist()]
    ids = np.fromiter(chain.from_iterable(owned), np.int64)
    encoded = list(map(str.encode, texts))
    inverted = invert(codes_of("".join(texts)), lengths)
    band_lengths, band_starts = np.unique(lengths, return_index=True)
    pairs = np.flatnonzero(inverted.neighbours)
    sections: list[Any] = [
        list(map(checksum, encoded)),
        np.cumsum([0, *map(len, encoded)]),
        np.cumsum([0, *map(len, owned)]),
        band_lengths,
        np.append(band_starts, len(texts)),
        inverted.keys,
        inverted.counts,
        inverted.starts,
        pairs,
        inverted.neighbours[pairs],
        inverted.postings,
        np.frombuffer(b"".join(encoded), np.uint8),
        ids,
    ]
    places = np.zeros((len(sections), 2), "<i8")
    parts, at = [], places.nbytes
    for number, section in enumerate(sections):
        packed = np.asarray(section, _TYPES[number]).tobytes()
        parts += [packed, bytes(-len(packed) % _ALIGNMENT)]
        places[number] = at, len(section)
        at += len(packed) + len(parts[-1])
    data = b"".join([places.tobytes(), *parts])
    return Segment(len(texts), int(ids.min()), int(ids.max()), int(places[POSTINGS, 0]), data)


def _places(data: memoryview) -> NDArray[np.int64]:
    return np.frombuffer(data, "<i8", 2 * len(_TYPES)).reshape(-1, 2)


def positions(memory: memoryview, address: int) -> NDArray[np.int64]:
    """For each section of the segment at an address: where in memory it starts, in its own items, and their number."""
    places = _places(memory[address:]).copy()
    places[:, 0] = (places[:, 0] + address) // _ITEM_BYTES
    return places


def section(data: memoryview, number: int) -> NDArray[Any]:
    offset, count = _places(data)[number]
    return np.frombuffer(data, _TYPES[number], count, offset)


def unpack(data: bytes) -> Iterator[tuple[int, str]]:
    """The ids and texts that a segment was made from."""
    view = memoryview(data)
    encoded = section(view, TEXTS).tobytes()
    texts = (encoded[start:end].decode() for start, end in pairwise(section(view, OFFSETS).tolist()))
    ids = section(view, IDS).tolist()
    for text, (start, end) in zip(texts, pairwise(section(view, OWNED).tolist()), strict=True):
        yield from ((record_id, text) for record_id in ids[start:end])
