"""The way into a store that files and streams share, and committing a stream exactly once."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import tzlocal

from spstore import heavy
from spstore.db import queue
from spstore.errors import DatabaseError, InputError, StoreError
from spstore.inputs.entries import BLANK, Entry
from spstore.inputs.files import full_path
from spstore.inputs.formats import Reader
from spstore.inputs.layout import Layout
from spstore.moments import from_micros
from spstore.records import MAX_RECORD_BYTES, Record, Rejected
from spstore.store import Store
from spstore.symbols import DEFAULT, KINDS

RETRY_S = 1.0

log = logging.getLogger(__name__)


class Count(NamedTuple):
    """`empty` counts the rows and objects that were skipped for having no text, and `gaps` the places in followed logs
    where lines may be lost."""

    fed: int = 0
    rejected: int = 0
    empty: int = 0
    gaps: int = 0


class OvertakenError(StoreError):
    """Another process has moved the position of this source."""


class Intake:
    """`count` adds up what one command has fed. `zone` is the one to give the store, if any."""

    def __init__(self, store: Store, layout: Layout, symbols: str | None) -> None:
        store.db.create()
        held = next((one for one in store.stores() if one.name == store.name), None)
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
        if len(kept) < len(entries) and self.layout.format_of(name) != "text":
            self.add(Count(empty=sum(not entry[0] and entry is not BLANK for entry in entries)))
        return self._stamped(kept) if self._stamps else kept

    def rejected(self, line: str, reason: str) -> Rejected:
        return Rejected(line.encode(self.layout.encoding, "surrogateescape")[:MAX_RECORD_BYTES], reason)

    def _stamped(self, entries: list[Entry]) -> list[Entry]:
        """With their times read now: before they are absorbed, another command may name another zone."""
        now = time.time_ns() // 1000
        texts, layout = [entry[0] for entry in entries], self.layout
        times = heavy.times.event_times(texts, [now] * len(texts), layout.zone or "UTC", layout.year).tolist()
        records = (Record(*entry) for entry in entries)
        return [
            record if record.occurred_at or found == now else record._replace(occurred_at=from_micros(found))
            for record, found in zip(records, times, strict=True)
        ]


def _local_zone() -> str:
    try:
        name = tzlocal.get_localzone_name()
    except (LookupError, ValueError):
        raise InputError("This machine's time zone is unclear. Name one with --zone.") from None
    return "UTC" if name in (None, "Etc/UTC") else name


class Stream:
    """Commits records with the position after them, and only if the saved one is still the one before them.

    That settles whether a commit that went unanswered was made, and lets no second reader feed the same lines.
    """

    def __init__(self, intake: Intake, name: str, key: str, stopped: Callable[[], bool] | None = None) -> None:
        """A followed file has `stopped`, which ends a wait for the database. A pipe's lines exist nowhere else."""
        self._intake = intake
        self._name = name
        self._key = key
        self._stopped = stopped
        self._position: str | None = None
        self._rejected: list[Rejected] = []
        self._gaps: list[Rejected] = []
        layout, source = intake.layout, intake.source(name) if stopped else None
        self.reader = Reader(layout.format_of(name), layout, self._reject, source, arrays=not stopped)

    def resume(self) -> str | None:
        self._position = self._intake.store.position(self._key)
        return self._position

    def note_gap(self, gap: str) -> None:
        self._gaps.append(Rejected(b"", gap))

    def commit(self, entries: list[Entry], position: str) -> None:
        """Waits for as long as the database is away."""
        records = self._intake.records(self._name, entries)
        if not (records or self._rejected or self._stopped):
            return
        try:
            self._feed_patiently(records, position)
        except InputError:  # a record can be past a limit that none of its lines is
            records = [record for record in records if self._is_storable(record)]
            self._feed_patiently(records, position)
        self._intake.add(Count(len(records), len(self._rejected), gaps=len(self._gaps)))
        self._position, self._rejected, self._gaps = position, [], []

    def finish(self) -> None:
        """A pipe cannot be read again, so its position is of no more use."""
        if self._position is not None:
            with suppress(DatabaseError):
                self._intake.store.feed(symbols=self._intake.symbols, position=(self._key, None))

    def _reject(self, number: int, line: str, reason: str) -> None:
        self._rejected.append(self._intake.rejected(line, reason))

    def _is_storable(self, entry: Entry) -> bool:
        try:
            queue.check(entry)
        except InputError as error:
            self._rejected.append(Rejected(entry[0].encode()[:MAX_RECORD_BYTES], str(error).partition(": ")[2]))
            return False
        return True

    def _feed_patiently(self, records: list[Entry], position: str) -> None:
        told = False
        while True:
            try:
                self._feed(records, position)
                break
            except DatabaseError as error:
                if not error.passing or (self._stopped and self._stopped()):
                    raise
                if not told:
                    log.warning("%s. Trying again until it answers.", str(error).rstrip("."))
                told = True
                time.sleep(RETRY_S)
        if told:
            log.info("PostgreSQL takes records again.")

    def _feed(self, records: list[Entry], position: str) -> None:
        store, rejected = self._intake.store, self._gaps + self._rejected
        moved = (self._key, position)
        try:
            store.feed(
                records, symbols=self._intake.symbols, rejected=rejected, position=moved, expected=self._position
            )
        except StoreError as error:
            saved = store.position(self._key)
            if saved in (None, self._position):
                raise
            if saved != position:
                raise OvertakenError(error) from None
