"""The way into a store that files and streams share."""

import json
import time
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import tzlocal

from spstore import heavy
from spstore.db import stores
from spstore.db.stores import StoreRow
from spstore.errors import InputError, NoStoreError
from spstore.inputs.entries import BLANK, Entry
from spstore.inputs.files import full_path
from spstore.inputs.layout import Layout
from spstore.moments import from_micros
from spstore.records import MAX_RECORD_BYTES, Record, Rejected
from spstore.store import Store
from spstore.symbols import DEFAULT, KINDS

_as_line = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


class Count(NamedTuple):
    """`empty` counts the rows and objects that were skipped for having no text, and `gaps` the places in followed logs
    where lines may be lost."""

    fed: int = 0
    rejected: int = 0
    empty: int = 0
    gaps: int = 0


class Intake:
    """`count` adds up what one command has fed. `zone` is the one to give the store, if any."""

    def __init__(self, store: Store, layout: Layout, symbols: str | None) -> None:
        store.db.create()
        held = _held(store)
        self.store = store
        self.symbols = symbols or (held.symbols if held else None)
        self.is_log = KINDS.get(self.symbols or "", DEFAULT).has_events
        self.zone = layout.zone
        if held:
            self.layout = replace(layout, zone=self.zone or held.zone, year=layout.year or held.year)
        else:
            if not self.zone and (self.is_log or layout.time is not None):
                self.zone = _local_zone()
            self.layout = replace(layout, zone=self.zone)
        self.count = Count()
        self._stamps = self.is_log and bool(layout.zone or layout.year)

    def add(self, more: Count) -> None:
        self.count = Count(*map(sum, zip(self.count, more, strict=True)))

    def source(self, name: str) -> str | None:
        """What a record's meta says of where it came from."""
        return str(full_path(name)).encode(errors="backslashreplace").decode() if self.is_log else None

    def records(self, name: str, entries: list[Entry]) -> list[Entry]:
        """The entries that have a text."""
        kept = [entry for entry in entries if entry[0]]
        if self.layout.format_of(name) != "text":
            if len(kept) < len(entries):
                self.add(Count(empty=sum(not entry[0] and entry is not BLANK for entry in entries)))
            if self.is_log and self.layout.time is None:  # the other fields tell the time, as in a line of JSON
                kept = self._stamped(kept, [_as_line(entry[1]) for entry in kept])
        return self._stamped(kept, [entry[0] for entry in kept]) if self._stamps else kept

    def rejected(self, line: str, reason: str) -> Rejected:
        return Rejected(line.encode(self.layout.encoding, "surrogateescape")[:MAX_RECORD_BYTES], reason)

    def _stamped(self, entries: list[Entry], texts: list[str]) -> list[Entry]:
        """With the texts' times, read now: before they are absorbed, another command may name another zone."""
        now = time.time_ns() // 1000
        layout = self.layout
        times = heavy.times.event_times(texts, [now] * len(texts), layout.zone or "UTC", layout.year).tolist()
        records = (Record(*entry) for entry in entries)
        return [
            record if record.occurred_at or found == now else record._replace(occurred_at=from_micros(found))
            for record, found in zip(records, times, strict=True)
        ]


def _held(store: Store) -> StoreRow | None:
    """Unlike `store.stores`, this takes no more than a feeder's rights."""
    with store.db.connection() as conn, suppress(NoStoreError):
        return stores.find(conn, store.name)
    return None


def _local_zone() -> str:
    try:
        name = tzlocal.get_localzone_name()
    except (LookupError, ValueError):
        raise InputError("This machine's time zone is unclear. Name one with --zone.") from None
    return "UTC" if name in (None, "Etc/UTC") else name
