"""The records of a batch, counted into tallies or out of them, and what the tallies made of each."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spstore.symbols.shapes import SEPARATOR
from spstore.symbols.value_costs import STEP_BITS
from spstore.templates.values import kernels
from spstore.templates.values.tallies import Plan, slot_of

IN, OUT, PRICE = 1, -1, 0

_STEP_BITS = np.array(STEP_BITS)
_SOURCE_BYTES = 16
_LONGEST_NUMBERS = 64  # bytes that the counts of one value's two entries can take


class Lines(NamedTuple):
    """Records as they came: their stored values as rows of the kernels' text, and the number of each one's sequence."""

    rows: bytes
    sequences: NDArray[np.int64]

    @classmethod
    def of(cls, values: Sequence[str], sequences: Sequence[int] | NDArray[np.int64]) -> "Lines":
        return cls(_as_rows(values), np.asarray(sequences, np.int64))

    def spelled(self) -> NDArray[np.float64]:
        """`value_costs.value_bits` for each record."""
        _, starts = _with_starts(self.rows)
        text = np.frombuffer(SEPARATOR.encode() + self.rows.replace(kernels.END.encode(), SEPARATOR.encode()), np.uint8)
        bits = np.add.reduceat(_STEP_BITS[text[:-1], text[1:]], starts[:-1])
        return np.where(np.diff(starts) > 1, bits, 0.0)


class Counts(NamedTuple):
    """The tallies as they are now, and the rest as in `kernels.Found`."""

    tallies: list[str]
    found: kernels.Found
    text: bytes

    def culprit(self, record: int) -> tuple[int, str]:
        """The slot and the value that were most surprising."""
        cell, start, end = self.found.culprits[record].tolist()
        return slot_of(cell), self.text[start:end].decode()


def count(lines: Lines, plans: Sequence[Plan], homes: Sequence[int], tallies: Sequence[str], change: int) -> Counts:
    """Each sequence has a plan, and a home: the number of its tally."""
    text = lines.rows + _as_rows([*(SEPARATOR.join(plan.literals) for plan in plans), *tallies])
    home_of = np.asarray(homes, np.min_scalar_type(len(tallies)))[lines.sequences]  # a narrow type sorts by radix
    sizes = np.array([0, *(len(plan.sources) for plan in plans)])
    work = kernels.Work(
        *_with_starts(text),
        lines.sequences,
        np.argsort(home_of, kind="stable"),
        np.cumsum(np.bincount(home_of, minlength=len(tallies))),
        np.cumsum(sizes),
        np.frombuffer(b"".join(plan.packed for plan in plans), np.int32).reshape(-1, _SOURCE_BYTES // 4),
        _STEP_BITS,
    )
    records, most = len(home_of), len(text) + _LONGEST_NUMBERS * int(sizes[1:][lines.sequences].sum())
    found = kernels.Found(
        np.zeros(records),
        np.zeros(records),
        np.zeros((records, 3), np.int64),
        np.zeros(len(tallies)),
        np.empty(most, np.uint8),
    )
    size = kernels.tally(work, change, found)
    return Counts(found.written[:size].tobytes().decode().split(kernels.END)[:-1], found, text)


def number_sorts(numbers: Sequence[str]) -> list[int]:
    sorts: list[int] = kernels.sorts_of(*_with_starts(_as_rows(numbers))).tolist()
    return sorts


def _as_rows(rows: Sequence[str]) -> bytes:
    return kernels.END.join([*rows, ""]).encode()


def _with_starts(rows: bytes) -> tuple[NDArray[np.uint8], NDArray[np.int64]]:
    text = np.frombuffer(rows, np.uint8)
    return text, np.concatenate(([0], np.flatnonzero(text == ord(kernels.END)) + 1))
