"""Committing a pipe or a followed file, each line exactly once."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress

from spstore.db import queue
from spstore.errors import DatabaseError, InputError, StoreError
from spstore.inputs.entries import Entry
from spstore.inputs.formats import Reader
from spstore.inputs.intake import Count, Intake
from spstore.records import MAX_RECORD_BYTES, Rejected

RETRY_S = 1.0

log = logging.getLogger(__name__)


class OvertakenError(StoreError):
    """Another process has moved the position of this source."""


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
