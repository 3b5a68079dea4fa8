"""When an event happened: the time at the head of a log line, or in a value of its own.

Where the text leaves a choice (the year, the order of day and month, an hour that the clocks repeat), the reading is
the latest that is not after the record's arrival. A time with no zone is in the zone given.
"""

import time
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import numpy as np
from numpy.typing import NDArray

from spstore.moments import EPOCH, MICROSECOND, from_micros
from spstore.symbols.time_kernels import MINUTE, NONE, Bytes, Ints, head_times, value_times

_STEP = 15 * MINUTE  # clocks change only at a multiple of this


def event_times(texts: Sequence[str], received_at_micros: Ints | list[int], zone: str, year: int | None) -> Ints:
    """Each line's own time in microseconds since 1970, or else the time it was received."""
    received = np.ascontiguousarray(received_at_micros, dtype=np.int64)
    readings, in_utc = _readings(texts, received, year)
    times = _chosen(readings)
    if zone != "UTC":
        local = ~in_utc & (times != NONE)
        times[local] = _from_local(times[local], received[local], ZoneInfo(zone))
    return np.where(times == NONE, received, times)


def are_timed(texts: Sequence[str]) -> list[bool]:
    """Whether each line would have a time of its own, if it were received now."""
    readings, _ = _readings(texts, np.full(len(texts), time.time_ns() // 1000), None)
    timed: list[bool] = (readings.max(axis=1) != NONE).tolist()
    return timed


def time_of(value: str, now: datetime, zone: str, year: int | None) -> datetime:
    """A value that is just a time. A ValueError says that it is none, or could be more than one."""
    arrival = (now - EPOCH) // MICROSECOND
    readings, in_utc = value_times(_bytes(value), arrival, year or 0)
    found = set(readings.tolist()) - {NONE}
    if len(found) != 1:
        raise ValueError(f"{value[:60]!r} {'could be more than one date' if found else 'is not a time'}")
    written = from_micros(found.pop())
    if in_utc or zone == "UTC":
        return written
    first, second = (written.replace(tzinfo=ZoneInfo(zone), fold=fold).astimezone(UTC) for fold in (0, 1))
    return second if first < second <= now else first


def _readings(texts: Sequence[str], received: Ints, year: int | None) -> tuple[Ints, NDArray[np.bool_]]:
    starts = np.zeros(len(texts) + 1, np.int64)
    np.cumsum(np.fromiter(map(len, texts), np.int64, len(texts)) + 1, out=starts[1:])
    return head_times(_bytes("\n".join(texts)), starts, received, year or 0)


def _bytes(text: str) -> Bytes:
    """One byte for each character."""
    return np.frombuffer(text.encode("ascii", "replace") + b"\n" * 8, np.uint8)


def _chosen(readings: Ints) -> Ints:
    """An order of day, month and year that cannot read some line is not used for the others."""
    times: Ints = readings[:, 0].copy()
    unsure = (times != readings[:, 1]) | (times != readings[:, 2])
    rivals = readings[unsure]
    possible = (rivals != NONE).all(axis=0)
    times[unsure] = (rivals[:, possible] if possible.any() else rivals).max(axis=1)
    return times


def _from_local(times: Ints, received: Ints, zone: ZoneInfo) -> Ints:
    steps, step_of = np.unique(times // _STEP, return_inverse=True)
    clocks = [from_micros(step * _STEP).replace(tzinfo=zone) for step in steps.tolist()]
    first, second = (times - _offsets(clocks, fold)[step_of] for fold in (0, 1))
    return np.where((first < second) & (second <= received + MINUTE), second, first)


def _offsets(clocks: list[datetime], fold: int) -> Ints:
    offsets = [clock.replace(fold=fold).utcoffset() or timedelta() for clock in clocks]
    return np.array([offset // MICROSECOND for offset in offsets], np.int64)
