"""Texts as they are compared: a letter that stands for two is written out, and initials lose their dots."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spstore.jit import kernel, step
from spstore.retrieval.characters import FOLDED, KIND_MASK, LETTER, SECOND, SIGN, Codes, codes_of

Places = NDArray[np.int64]

_DOT, _SPACE = ord("."), ord(" ")


class Plain(NamedTuple):
    """Text n is `codes[starts[n]:starts[n + 1]]`."""

    codes: Codes
    starts: Places


def plain(texts: Sequence[str]) -> Plain:
    return plain_of(codes_of("".join(texts)), np.fromiter(map(len, texts), np.int64, len(texts)))


def plain_of(codes: Codes, lengths: Places) -> Plain:
    """Of texts that lie end to end. A NUL ends a text early: what follows it is a note, which is not compared."""
    written, starts = np.empty(2 * len(codes), np.uint32), np.zeros(len(lengths) + 1, np.int64)
    _write(codes, lengths, FOLDED, SECOND, written, starts, starts[:0])
    return Plain(written[: starts[-1]], starts)


def pieces(text: str) -> list[str]:
    """For each plain character, the part of the text that it stands for. The second of two letters has none."""
    written, origins = np.empty(2 * len(text), np.uint32), np.empty(2 * len(text), np.int64)
    starts = np.zeros(2, np.int64)
    _write(codes_of(text), np.array([len(text)]), FOLDED, SECOND, written, starts, origins)
    cuts = [*origins[: starts[1]].tolist(), len(text)]
    return [text[cuts[at] : cuts[at + 1]] for at in range(starts[1])]


@step
def _initial(text: Codes, folded: Codes, at: int) -> bool:
    """Whether a letter stands alone here."""
    if not 0 <= at < len(text) or folded[text[at]] & KIND_MASK != LETTER:
        return False
    starts_word = at == 0 or folded[text[at - 1]] & KIND_MASK >= SIGN
    return bool(starts_word and (at + 1 == len(text) or folded[text[at + 1]] & KIND_MASK >= SIGN))


@step
def _dropped(text: Codes, folded: Codes, dot: int, latest: int) -> int:
    """How many characters go, from this dot on: it may have a space after it. The last that went was at `latest`."""
    if not _initial(text, folded, dot - 1):
        return 0
    if _initial(text, folded, dot + 1):
        return 1
    if _initial(text, folded, dot + 2) and text[dot + 1] == _SPACE:
        return 2
    ends_word = dot + 1 == len(text) or folded[text[dot + 1]] & KIND_MASK >= SIGN
    return 1 if latest == dot - 2 and ends_word else 0


@kernel
def _write(
    codes: Codes, lengths: Places, folded: Codes, second: Codes, written: Codes, starts: Places, origins: Places
) -> None:
    """`origins` gets the place in its text at which each written character's piece starts, unless it is empty."""
    start = size = 0
    for number, length in enumerate(lengths):
        text, latest = codes[start : start + length], -2
        start += length
        for at in range(length):
            code = text[at]
            if code == 0:
                break
            if code == _DOT:
                dropped = _dropped(text, folded, at, latest)
                latest = at + dropped - 1 if dropped else latest
            if at <= latest:
                continue
            written[size] = code
            if len(origins):
                origins[size] = at
            size += 1
            if code > 127 and second[code]:
                written[size] = second[code]
                if len(origins):
                    origins[size] = at + 1
                size += 1
        starts[number + 1] = size
