"""Following logs: one thread reads them, so that it can go on while the other waits for the database."""

import logging
import socket
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from spstore.errors import DatabaseError
from spstore.files import named_errors
from spstore.inputs.follow.names import Names
from spstore.inputs.follow.tail import Piece, Tail
from spstore.inputs.intake import Intake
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
        self._lock = threading.Lock()  # over the logs, their tails and their waiting pieces
        self._waiting_bytes = 0
        self._overtaken: set[Path] = set()
        self._ending = threading.Event()

    def run(self) -> None:
        started = time.time_ns()
        try:
            for path in self._names.logs():
                self._open(path, since=None)
                with named_errors(str(path)):
                    self._logs[path].tail.watch()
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
        for path in self._names.logs():
            if path not in self._logs:
                try:
                    self._open(path, since=started)
                except DatabaseError as error:
                    if not error.passing:
                        raise
                    return
        with self._lock:
            self._logs = {path: one for path, one in self._logs.items() if one.waiting or not one.tail.is_gone}

    def _open(self, path: Path, since: int | None) -> None:
        """From the saved position, in place of any that was reached here."""
        stream = Stream(self._intake, str(path), f"{socket.gethostname()}:{path}", self._stopped)
        tail = Tail(path, self._intake.layout, stream.resume(), self._folders, since)
        with self._lock:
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
