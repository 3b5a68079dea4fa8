"""From the named values of a row or an object to a record."""

from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from typing import Any
from zoneinfo import ZoneInfo

from spstore import heavy
from spstore.files import clean
from spstore.inputs.layout import Layout
from spstore.inputs.lines import one_line
from spstore.records import Record

Meta = dict[str, Any]

Entry = tuple[str, Meta | None] | Record
"""A text and its meta, which as a plain tuple is made several times as fast as a `Record`; or a `Record`, if the layout
names a key, a time or several fields."""

BLANK: Entry = ("", None)
"""Stands for a blank line, and is told by its identity from a row that has no text."""


class Maker:
    """`names` are the columns or fields that the layout asks for: the texts, and then any key and time."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._texts = layout.texts
        self.names = [*self._texts, *(name for name in (layout.key, layout.time) if name is not None)]
        self._read_time = _time_reader(layout) if layout.time is not None else None

    def option(self, name: str, for_text: str) -> str:
        """The option that asked for a name."""
        if name in self._texts:
            return for_text
        return "--key" if name == self._layout.key else "--time"

    def entry(self, values: list[str], others: Meta) -> Entry:
        """`values` go with `names`. A ValueError says what is wrong with one."""
        if len(values) == 1:
            return one_line(values[0]), others or None
        named = dict(zip(self.names, map(one_line, values), strict=True))
        record = Record.of_fields({name: named[name] for name in self._texts}, others or None)
        key = occurred_at = None
        if record.text and self._layout.key is not None:
            key = named[self._layout.key].strip()
            if not key:
                raise ValueError(f"the key {self._layout.key!r} is empty; fill it in, or name another with --key")
        if record.text and self._read_time and (written := named[self.names[-1]].strip()):
            occurred_at = self._read_time(written)
        return Record(record.text, record.meta, key, occurred_at, record.fields if len(self._texts) > 1 else None)


def _time_reader(layout: Layout) -> Callable[[str], datetime]:
    time_of = heavy.times.time_of
    zone, form = layout.zone or "UTC", layout.time_format

    def by_form(written: str) -> datetime:
        found = datetime.strptime(written, str(form))
        return found if found.tzinfo else found.replace(tzinfo=ZoneInfo(zone))

    def read(written: str) -> datetime:
        try:
            return by_form(written) if form else time_of(written, datetime.now(UTC), zone, layout.year)
        except ValueError as error:
            raise ValueError(f"{str(error)[:200]}; give its form with --time-format, as in '%d/%m/%Y %H:%M'") from None

    return read


def find(wanted: str, names: Iterable[str]) -> str | None:
    """The name that is meant. Case and outer spaces count only to tell two names apart."""
    if wanted in names:
        return wanted
    folded = one_line(wanted).strip().casefold()
    return next((name for name in names if clean(name).strip().casefold() == folded), None)


def listed(names: Iterable[str]) -> str:
    shown = ", ".join(map(repr, names))
    return shown if len(shown) < 200 else shown[:200] + "..."
