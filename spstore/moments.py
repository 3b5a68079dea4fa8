"""Times and ages, as people write them."""

import re
from datetime import datetime, timedelta

from spstore.errors import InputError

_UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days", "w": "weeks"}


def moment(written: str) -> datetime | timedelta:
    """A time with no zone is local."""
    try:
        if age := re.fullmatch(r"(\d+(?:\.\d+)?) ?([smhdw])", written):
            return timedelta(**{_UNITS[age[2]]: float(age[1])})
        return datetime.fromisoformat(written).astimezone()
    except (ValueError, OverflowError):
        raise InputError(f"{written!r} is neither an age like 15m nor a time like 2026-03-02T09:00.") from None
