"""Following logs: one thread reads them, so that it can go on while the other waits for the database."""

import logging
import os
import socket
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass, field
from math import inf
from pathlib import Path

from spstore.errors import DatabaseError
from spstore.files import named_errors
from spstore.inputs.entries import listed
from spstore.inputs.follow.claims import Claims
from spstore.inputs.follow.names import Names, came_from
from spstore.inputs.follow.parts import File, Part
from spstore.inputs.follow.tail import Piece, Tail
from spstore.inputs.intake import Intake
from spstore.inputs.layout import COMPRESSED
from spstore.inputs.pipes import CHUNK_BYTES, GATHER_S
from spstore.inputs.streams import OvertakenError, Stream

WAITING_BYTES = 64_000_000  # read and not yet committed; past this, files are only held open
PIECE_BYTES = 1000  # what a piece costs beside its lines
DISCOVER_S = 1.0  # between looks for new files

log = logging.getLogger(__name__)


@dataclass
class _Log:
    tail: Tail
    stream: Stream
    waiting: deque[Piece] = field(default_factory=deque)
    trouble: str | None = None


class Follower:
    def __init__(self, intake: Intake, names: Names, folders: Sequence[Path], stopped: Callable[[], bool]) -> None:
        self._intake = intake
        self._names = names
        self._folders = folders
        self._stopped = stopped
        self._logs: dict[Path, _Log] = {}
        self._host = f"{socket.gethostname()}:"
        self._of_gone: dict[Path, list[Part]] = {}  # what was read of the logs whose names are no longer there
        self._passed: set[tuple[int, int]] = set()  # the inode and size of each changed file that is no log of its own
        self._lock = threading.Lock()  # over the logs, their tails and their waiting pieces
        self._waiting_bytes = 0
        self._overtaken: set[Path] = set()
        self._ending = threading.Event()

    def run(self) -> None:
        started = time.time_ns()
        try:
            self._start()
            with ThreadPoolExecutor(1) as thread:
                reading = thread.submit(self._keep_reading)
                try:
                    self._keep_committing(reading.done, started)
                finally:
                    self._ending.set()
            reading.result()
            while self._commit_round():
                pass
        finally:
            for one in self._logs.values():
                one.tail.close()

    def _start(self) -> None:
        """The logs with a position come first, so that each finds its own files before a new log could take them."""
        positions = self._intake.store.positions(self._host)
        saved = {Path(source.removeprefix(self._host)): position for source, position in positions.items()}
        left_out = set(self._names.left_out())
        for path, position in saved.items():
            if path in left_out:
                self._names.take(path)
            elif not os.path.exists(path):  # noqa: PTH110
                with suppress(ValueError, TypeError, KeyError):  # a program may save positions of its own
                    self._of_gone[path] = Tail(path, self._intake.layout, position).parts
                    self._names.take(path)
        for path in sorted(self._names.logs(), key=lambda path: path not in saved):
            self._open(path, since=None)
        left_at = {path: one.tail.since for path, one in self._logs.items()}
        for path, one in self._logs.items():
            with named_errors(str(path)):
                one.tail.watch()

        def last_seen(path: Path) -> float:
            return max((at for other, at in left_at.items() if at is not None and came_from(path, other)), default=inf)

        for path in self._growing(last_seen):
            self._open(path, since=None)
        if unread := [path.name for path in self._names.left_out() if self._is_unread(path)]:
            log.warning("Passing over %s, named as rotated files are. One that grows will be fed.", listed(unread))

    def _keep_reading(self) -> None:
        while True:
            for path in list(self._logs):
                with self._lock:
                    if path in self._logs:
                        self._read(path, self._logs[path])
            if self._ending.wait(GATHER_S):
                return

    def _read(self, path: Path, one: _Log) -> None:
        try:
            one.tail.watch()
            pieces = one.tail.pieces()
            while (self._waiting_bytes < WAITING_BYTES or not one.waiting) and (piece := next(pieces, None)):
                one.waiting.append(piece)
                self._waiting_bytes += _weight(piece)
                for gap in piece.gaps:
                    log.error("WARNING: %s.", gap)
            one.trouble = None
        except OSError as error:  # such as a new file that has not been given its owner yet
            if one.trouble != str(error):
                log.warning("Cannot read %s: %s. Trying again until it can be.", path, error)
            one.trouble = str(error)

    def _keep_committing(self, failed: Callable[[], bool], started: int) -> None:
        discovered = time.monotonic()
        while not (self._stopped() or failed()):
            if not self._commit_round():
                time.sleep(GATHER_S / 2)
            if time.monotonic() > discovered + DISCOVER_S:
                self._discover(started)
                discovered = time.monotonic()

    def _discover(self, started: int) -> None:
        for path in (*self._names.logs(), *self._growing(lambda _: started)):
            if path not in self._logs:
                try:
                    self._open(path, since=started)
                except DatabaseError as error:
                    if not error.passing:
                        raise
                    return
        with self._lock:
            self._logs = {path: one for path, one in self._logs.items() if one.waiting or not one.tail.is_gone}

    def _growing(self, since: Callable[[Path], float]) -> Iterator[Path]:
        """The files that only their names make rotated ones: they have changed since, and no log accounts for them."""
        passed, self._passed = self._passed, set()
        for path in self._names.left_out():
            try:
                found = path.stat()
            except OSError:
                continue
            if found.st_mtime_ns <= since(path) or any(Path(f"{path}{suffix}").exists() for suffix in COMPRESSED):
                continue  # it is old, or is being packed or unpacked
            stamp = found.st_ino, found.st_size
            if stamp not in passed and self._is_unread(path):
                self._names.take(path)
                yield path
            else:
                self._passed.add(stamp)

    def _is_unread(self, path: Path) -> bool:
        """Whether the file has lines that no log has read or will."""
        with self._lock, suppress(OSError), closing(File(path)) as file:
            origins = [one.tail for other, one in self._logs.items() if came_from(path, other)]
            for tail in origins:
                tail.watch()
            if Claims(lambda: (part for tail in origins for part in tail.parts)).cover(file):
                return False
            place = self._others(path).furthest(file)
            return file.stat().st_size > (place.offset if place else 0)
        return False

    def _others(self, path: Path) -> Claims:
        def parts() -> Iterator[Part]:
            for other, one in self._logs.items():
                if other != path:
                    yield from one.tail.parts
            for gone in self._of_gone.values():
                yield from gone

        return Claims(parts)

    def _open(self, path: Path, since: int | None) -> None:
        """From the saved position, in place of any that was reached here."""
        stream = Stream(self._intake, str(path), f"{self._host}{path}", self._stopped)
        tail = Tail(path, self._intake.layout, stream.resume(), self._folders, since, self._others(path))
        with self._lock:
            self._of_gone.pop(path, None)
            if old := self._logs.get(path):
                old.tail.close()
                self._waiting_bytes -= sum(_weight(piece) for piece in old.waiting)
            self._logs[path] = _Log(tail, stream)

    def _commit_round(self) -> bool:
        """Whether any log had something to commit."""
        busy = [(path, one) for path, one in self._logs.items() if one.waiting]
        for path, one in busy:
            try:
                self._commit(one)
            except OvertakenError:
                if path not in self._overtaken:
                    log.warning("Another process follows %s too. No line is fed twice, but one is enough.", path)
                self._overtaken.add(path)
                self._open(path, since=None)
        return bool(busy)

    def _commit(self, one: _Log) -> None:
        size, entries = 0, []
        while one.waiting and size < CHUNK_BYTES:
            piece = one.waiting.popleft()
            size += _weight(piece)
            for gap in piece.gaps:
                one.stream.note_gap(gap)
            entries += one.stream.reader.take(piece.data) + one.stream.reader.pause()
        with self._lock:
            self._waiting_bytes -= size
        one.stream.commit(entries, piece.position)


def _weight(piece: Piece) -> int:
    return len(piece.data) + PIECE_BYTES
