"""Putting inputs on a store's queue: files all or nothing, and streams as they come."""

import json
import logging
import os
import socket
import stat
import time
import uuid
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import psycopg

from spstore.errors import DatabaseError, InputError
from spstore.inputs.files import STDIN, named_errors, opened, read
from spstore.inputs.formats import Entry, records
from spstore.inputs.layout import Layout
from spstore.inputs.streams import Position, followed, gathered
from spstore.records import MAX_RECORD_BYTES, Rejected
from spstore.store import Store

if TYPE_CHECKING:
    from spstore.grammar.costs import Costs

RETRY_S = 1.0

log = logging.getLogger(__name__)


class Count(NamedTuple):
    fed: int
    rejected: int


def feed(
    store: Store,
    paths: Iterable[str | os.PathLike[str]],
    layout: Layout | None = None,
    *,
    symbols: str | None = None,
    costs: "Costs | None" = None,
) -> Count:
    """Feed the files in one transaction, and then each pipe (`-` is standard input) until it ends."""
    layout = layout or Layout()
    names = [os.fspath(path) for path in paths]
    pipes = [name for name in names if _is_pipe(name)]
    files = chain.from_iterable(read(name, layout) for name in names if name not in pipes)
    counts = [Count(store.feed(files, symbols=symbols, costs=costs), 0)]
    for name in pipes:
        with named_errors(name), opened(name) as pipe:
            chunks = ((chunk, uuid.uuid4().hex) for chunk in gathered(pipe))
            counts.append(_Stream(store, f"pipe {socket.gethostname()} {os.getpid()}").feed(chunks, name, layout))
    return Count(*map(sum, zip(*counts, strict=True)))


def follow(
    store: Store,
    path: str | os.PathLike[str],
    layout: Layout | None = None,
    *,
    symbols: str | None = None,
    costs: "Costs | None" = None,
    stopped: Callable[[], bool] = lambda: False,
) -> Count:
    """Feed a file as it grows, from where this store last got to, until `stopped()`."""
    name, layout = os.fspath(path), layout or Layout()
    piped = _is_pipe(name)
    with named_errors(name):
        if piped or name.lower().endswith(".gz") or layout.format_of(name) not in ("text", "jsonl"):
            raise InputError("--follow reads a plain file of text or JSON Lines; for other lines, use --format text")
        if layout.skip or not "a\n".encode(layout.encoding).endswith(b"a\n"):
            raise InputError("--follow takes neither --skip nor an encoding such as UTF-16")
        store.feed(symbols=symbols, costs=costs)
        file = Path(name).parent.resolve() / Path(name).name  # the name itself may be a link that rotation moves
        source = f"{socket.gethostname()}:{file}"
        saved = store.position(source)
        chunks = followed(file, Position(*json.loads(saved)) if saved else None, stopped)
        return _Stream(store, source).feed(((chunk, json.dumps(after)) for chunk, after in chunks), name, layout)


def _is_pipe(name: str) -> bool:
    with named_errors(name):
        return name == STDIN or stat.S_ISFIFO(Path(name).stat().st_mode)


class _Stream:
    """Commits each chunk with its position, which also tells whether a commit that went unanswered was made."""

    def __init__(self, store: Store, source: str) -> None:
        self._store = store
        self._source = source
        self._records: list[Entry] = []
        self._rejected: list[Rejected] = []
        self._count = Count(0, 0)

    def feed(self, chunks: Iterable[tuple[bytes, str]], name: str, layout: Layout) -> Count:
        def committing() -> Iterator[bytes]:
            for chunk, position in chunks:
                yield chunk
                self._commit(position)  # the reader asks for more only when it has given out all it can

        def reject(number: int, line: str, reason: str) -> None:
            data = line.encode(layout.encoding, "surrogateescape")
            self._rejected.append(Rejected(data[:MAX_RECORD_BYTES], reason))

        for text, meta in records(committing(), layout.format_of(name), layout, reject):
            # A record can be larger than any of its lines, and must not take its whole chunk down with it.
            whole = (json.dumps([text, meta], ensure_ascii=False) if meta else text).encode()
            if len(whole) > MAX_RECORD_BYTES:
                self._rejected.append(Rejected(whole[:MAX_RECORD_BYTES], "the record with its meta is past the limit"))
            elif text:
                self._records.append((text, meta))
        self._commit(uuid.uuid4().hex)  # a pipe's last line may have no end; a followed file leaves nothing over
        return self._count

    def _commit(self, position: str) -> None:
        if not (self._records or self._rejected):
            return
        lost = False
        while True:
            try:
                if not (lost and self._store.position(self._source) == position):
                    self._store.feed(self._records, rejected=self._rejected, position=(self._source, position))
                break
            except DatabaseError as error:
                if not isinstance(error.__cause__, psycopg.OperationalError):
                    raise
                if not lost:
                    log.warning("%s. Trying again until it answers.", error)
                lost = True
                time.sleep(RETRY_S)
        self._count = Count(self._count.fed + len(self._records), self._count.rejected + len(self._rejected))
        self._records, self._rejected = [], []
