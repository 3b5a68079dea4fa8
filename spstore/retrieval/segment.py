"""A segment: some records' texts and their index, packed into bytes that never change.

It is a row of arrays, its *sections*. A search reads the head, which is all before POSTINGS, and a few more pages.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, count, pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from spstore.retrieval import words
from spstore.retrieval.characters import codes_of
from spstore.retrieval.fields import Fields, entry
from spstore.retrieval.fingerprints import fingerprints
from spstore.retrieval.grams import THROUGH, invert
from spstore.retrieval.packing import Directory, pack_arrays
from spstore.retrieval.plain import Places, plain_of
from spstore.retrieval.terms import Terms, terms_of

# Texts are in order of length, and a band is all those of one length. Text n is TEXTS[OFFSETS[n]:OFFSETS[n + 1]], and
# has the records IDS[OWNED[n]:OWNED[n + 1]]. STARTS leads from KEYS to POSTINGS, and TERM_STARTS from TERMS to places
# in IDS, which are in TERM_RECORDS. PAIRS are of characters; WORDS has words and pairs of words.
CHECKSUMS, OFFSETS, OWNED, BAND_LENGTHS, BAND_STARTS, KEYS, COUNTS, STARTS = range(8)
PAIRS, PAIR_COUNTS, WORDS, WORD_COUNTS, POSTINGS, TEXTS, IDS, TERMS, TERM_STARTS, TERM_RECORDS = range(8, 18)
TYPES = [np.dtype(f"<{name}") for name in "u4 u4 u4 u4 u4 u4 u2 u4 u2 u4 u4 u4 u2 u1 i8 u8 u4 u4".split()]  # noqa: SIM905

# These bound the memory that packing takes, and what removing a record has to rewrite.
MAX_TEXTS, MAX_CHARACTERS, MAX_RECORDS = THROUGH, 1 << 22, 1 << 18

_LENGTH_SHIFT = 41  # above a likeness


class Segment(NamedTuple):
    """`fill` is how near it is to the nearest of its limits, as a share."""

    texts: int
    fill: float
    first_id: int
    last_id: int
    head_bytes: int
    data: bytes


class Stored(NamedTuple):
    """A segment's bytes, and a bit for each of its IDS, set if that record has been removed. Empty if none has."""

    data: bytes
    gone: bytes = b""


class Contents(NamedTuple):
    """Record n has the id `ids[n]` and the entry `entries[owners[n]]`."""

    ids: Places
    owners: Places
    entries: Sequence[str]
    terms: Terms

    def only(self, kept: NDArray[np.bool_]) -> "Contents":
        """These records, and nothing of the others."""
        if kept.all():
            return self
        used = np.zeros(len(self.entries), np.bool_)
        used[self.owners[kept]] = True
        entries = list(compress(self.entries, used.tolist()))
        held = kept[self.terms.records]
        terms = Terms(self.terms.hashes[held], (kept.cumsum() - 1)[self.terms.records[held]])
        return Contents(self.ids[kept], (used.cumsum() - 1)[self.owners[kept]], entries, terms)


def pack(
    ids: Sequence[int],
    texts: Sequence[str],
    metas: Sequence[str | None] = (),
    fields: Sequence[Fields | None] = (),
) -> Iterator[Segment]:
    """As few segments as hold the records. `metas`, as JSON, and `fields` are for every record, or are left out."""
    entries = list(map(entry, texts, fields)) if any(fields) else texts
    return _segments(Contents(np.array(ids, np.int64), np.arange(len(ids)), entries, terms_of(metas)))


def merged(stored: Iterable[Stored]) -> Iterator[Segment]:
    """The records that are left in one or more segments, in as few as hold them."""
    entries: list[str] = []
    ids, owners, hashes, holders, records = [], [], [], [], 0
    for contents in map(unpack, stored):
        ids.append(contents.ids)
        owners.append(contents.owners + len(entries))
        hashes.append(contents.terms.hashes)
        holders.append(contents.terms.records + records)
        entries += contents.entries
        records += len(contents.ids)
    terms = Terms(np.concatenate(hashes), np.concatenate(holders))
    return _segments(Contents(np.concatenate(ids), np.concatenate(owners), entries, terms))


def marked(gone: bytes, records: int) -> NDArray[np.bool_]:
    """For each of a segment's records, whether it has been removed."""
    return np.unpackbits(np.frombuffer(gone.ljust(-(-records // 8), b"\0"), np.uint8), count=records).view(np.bool_)


def unpack(stored: Stored) -> Contents:
    directory = Directory.of(stored.data, TYPES)
    offsets, owned, encoded, ids, hashes, starts, holders = (
        directory.array(section, stored.data[slice(*directory.span(section))])
        for section in (OFFSETS, OWNED, TEXTS, IDS, TERMS, TERM_STARTS, TERM_RECORDS)
    )
    joined = encoded.tobytes()
    entries = [joined[start:end].decode() for start, end in pairwise(offsets.tolist())]
    terms = Terms(hashes.repeat(np.diff(starts)), holders.astype(np.int64))
    contents = Contents(ids, np.arange(len(entries)).repeat(np.diff(owned)), entries, terms)
    return contents.only(~marked(stored.gone, len(ids)))


def _segments(contents: Contents) -> Iterator[Segment]:
    """Each has a range of ids, so that the oldest records can go a segment at a time."""
    if not len(contents.ids):
        return
    places: dict[str, int] = {}
    firsts = np.fromiter(map(places.setdefault, contents.entries, count()), np.int64, len(contents.entries))
    numbers = (firsts == np.arange(len(firsts))).cumsum() - 1
    waiting = [contents._replace(owners=numbers[firsts][contents.owners], entries=list(places))]
    while waiting:
        part = waiting.pop()
        lengths = np.fromiter(map(len, part.entries), np.int64, len(part.entries))
        fill = max(len(lengths) / MAX_TEXTS, int(lengths.sum()) / MAX_CHARACTERS, len(part.ids) / MAX_RECORDS)
        if fill <= 1 or len(part.ids) == 1:
            yield _pack(part, lengths, fill)
        else:
            parts = int(fill) + 1
            earlier = np.zeros(len(part.ids), np.bool_)
            earlier[part.ids.argsort(kind="stable")[: max(len(part.ids) * (parts // 2) // parts, 1)]] = True
            waiting += part.only(~earlier), part.only(earlier)


def _pack(contents: Contents, lengths: Places, fill: float) -> Segment:
    codes = codes_of("".join(contents.entries))
    texts = plain_of(codes, lengths)
    checksums, likenesses = fingerprints(codes, lengths)
    sizes = np.diff(texts.starts)
    # Like texts side by side compress well, and make runs in the postings.
    order = (sizes << _LENGTH_SHIFT | likenesses).argsort(kind="stable")
    owners = _inverse(order)[contents.owners]
    by_text = np.lexsort((contents.ids, owners.astype(np.uint16)))

    entries = list(map(contents.entries.__getitem__, order.tolist()))
    encoded = "".join(entries).encode()
    sections: dict[int, Any] = {CHECKSUMS: checksums[order], TEXTS: np.frombuffer(encoded, np.uint8)}
    sections[OFFSETS] = _starts(lengths[order] if len(encoded) == len(codes) else [len(e.encode()) for e in entries])
    sections[OWNED], sections[IDS] = _starts(np.bincount(owners)), contents.ids[by_text]
    sections[BAND_LENGTHS], band_sizes = np.unique(sizes, return_counts=True)
    sections[BAND_STARTS] = _starts(band_sizes)
    sections[KEYS], sections[COUNTS], sections[STARTS], sections[POSTINGS], neighbours = invert(texts, order)
    sections[PAIRS], sections[PAIR_COUNTS] = np.flatnonzero(neighbours), neighbours[neighbours > 0]
    sections[WORDS], sections[WORD_COUNTS] = words.commonest(texts)
    sections[TERMS], terms, term_sizes = np.unique(contents.terms.hashes, return_inverse=True, return_counts=True)
    sections[TERM_STARTS] = _starts(term_sizes)
    sections[TERM_RECORDS] = np.sort(terms << 32 | _inverse(by_text)[contents.terms.records]) & 0xFFFFFFFF

    data = pack_arrays([np.asarray(sections[number], kind) for number, kind in enumerate(TYPES)])
    directory = Directory.of(data, TYPES)
    head_bytes = directory.bounds[directory.firsts[POSTINGS]]
    return Segment(len(order), fill, int(contents.ids.min()), int(contents.ids.max()), head_bytes, data)


def _starts(sizes: Places | list[int]) -> Places:
    return np.append(0, np.cumsum(sizes))


def _inverse(order: Places) -> Places:
    places = np.empty_like(order)
    places[order] = np.arange(len(order))
    return places
