"""What a filter looks for: each name in a record's `meta` with its value, hashed to a number."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from hashlib import blake2b
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spstore.where import Where, conditions, written

_loads = json.JSONDecoder(parse_float=str, parse_int=str).decode  # a number is matched as it is written


class Terms(NamedTuple):
    """The record numbered `records[n]` has the term `hashes[n]`."""

    hashes: NDArray[np.uint64]
    records: NDArray[np.int64]


def terms_of(metas: Sequence[str | None]) -> Terms:
    """`metas` are JSON. One that many records share is read once."""
    numbers = {meta: number for number, meta in enumerate(dict.fromkeys(metas))}
    digests = [_digests(meta) if meta else set() for meta in numbers]
    hashes = np.frombuffer(b"".join(map(b"".join, digests)), "<u8")
    counts = np.fromiter(map(len, digests), np.int64, len(digests))
    owned = np.fromiter(map(numbers.__getitem__, metas), np.int64, len(metas))
    each = counts[owned]
    shifts = (counts.cumsum() - counts)[owned] - (each.cumsum() - each)
    return Terms(hashes[np.arange(each.sum()) + shifts.repeat(each)], np.arange(len(metas)).repeat(each))


def wanted(where: Where) -> tuple[int, ...]:
    """The terms that a record must all have."""
    return tuple(sorted({int.from_bytes(_digest(name, value), "little") for name, value in conditions(where)}))


def _digests(meta: str) -> set[bytes]:
    """One at least, so that an index with no terms is known to have no `meta`."""
    with suppress(RecursionError):
        if digests := {_digest(name, written(value)) for name, value in _named(_loads(meta))}:
            return digests
    return {bytes(8)}


def _named(meta: object) -> Iterator[tuple[str, object]]:
    """A name inside another is `outer.inner`, and each item of a list is a value of the list's name."""
    waiting = list(meta.items()) if isinstance(meta, dict) else []
    while waiting:
        name, value = waiting.pop()
        if isinstance(value, dict):
            waiting += [(f"{name}.{key}", inner) for key, inner in value.items()]
        elif isinstance(value, list):
            waiting += [(name, item) for item in value]
        else:
            yield name, value


def _digest(name: str, value: str) -> bytes:
    return blake2b(f"{len(name)} {name}{value}".encode(errors="surrogatepass"), digest_size=8).digest()
