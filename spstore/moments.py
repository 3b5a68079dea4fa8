"""Times and ages: as people write them, and as counts of microseconds."""

import re
from datetime import UTC, datetime, timedelta

from spstore.errors import InputError

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
MICROSECOND = timedelta(microseconds=1)

Moment = datetime | timedelta
"""A time, or an age by the database's clock."""

_UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days", "w": "weeks"}


def moment(written: str) -> Moment:
    """A time with no zone is local."""
    try:
        if age := re.fullmatch(r"(\d+(?:\.\d+)?) ?([smhdw])", written):
            return timedelta(**{_UNITS[age[2]]: float(age[1])})
        return datetime.fromisoformat(written).astimezone()
    except (ValueError, OverflowError):
        raise InputError(f"{written!r} is neither an age like 15m nor a time like 2026-03-02T09:00.") from None


def from_micros(micros: int) -> datetime:
    """The time so many microseconds after the start of 1970."""
    return EPOCH + micros * MICROSECOND
