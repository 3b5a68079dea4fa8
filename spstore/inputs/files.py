"""Reading an input from its start to its end: the first bad line stops it."""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from io import BufferedIOBase
from itertools import chain
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple, NoReturn, cast

from spstore.errors import InputError
from spstore.inputs.entries import Entry
from spstore.inputs.formats import Reader
from spstore.inputs.layout import Layout
from spstore.inputs.lines import Reject
from spstore.inputs.pipes import Pipe
from spstore.records import Record

STDIN = "-"
CHUNK_BYTES = 1 << 18  # larger saves calls, smaller stays in the processor's cache


class Asked(NamedTuple):
    """Queries to answer now. `last` says that no more will come."""

    queries: list[Record]
    last: bool


def read(path: str | os.PathLike[str], layout: Layout | None = None, *, blanks: bool = False) -> Iterator[Entry]:
    """The file's records as (text, meta), or as `Record`s if the layout names a key, a time or several fields.

    `-` is standard input. With `blanks`, a blank line gives the text "".
    """
    entries = chain.from_iterable(batches(os.fspath(path), layout or Layout(), refuse))
    return entries if blanks else filter(itemgetter(0), entries)


def queries(path: str | os.PathLike[str], layout: Layout) -> Iterator[Asked]:
    """A file's queries all at once, and a pipe's as they arrive. A blank line stays, to keep answers in step."""
    name = os.fspath(path)
    if not is_pipe(name):
        yield Asked([Record(*entry) for entry in read(name, layout, blanks=True)], last=True)
        return
    with named_errors(name), opened(name) as file:
        pipe = Pipe(file, gather_s=0)
        arriving = Reader(layout.format_of(name), layout, refuse).batches(pipe)
        for batch in arriving:
            if pipe.ended:
                batch.extend(chain.from_iterable(arriving))
            if batch or pipe.ended:
                yield Asked([Record(*entry) for entry in batch], pipe.ended)


def batches(name: str, layout: Layout, reject: Reject, source: str | None = None) -> Iterator[list[Entry]]:
    with named_errors(name), opened(name) as file:
        reader = Reader(layout.format_of(name), layout, reject, source)
        yield from reader.batches(iter(lambda: read_chunk(file, CHUNK_BYTES), b""))
        reader.check_names()


def is_pipe(name: str) -> bool:
    with named_errors(name):
        return name == STDIN or stat.S_ISFIFO(Path(name).stat().st_mode)


def opened(name: str) -> AbstractContextManager[BufferedIOBase]:
    """A file is decompressed, if need be."""
    from xopen import xopen

    if name == STDIN:
        return nullcontext(cast(BufferedIOBase, sys.stdin.buffer))
    return Path(name).open("rb") if is_pipe(name) else cast(BufferedIOBase, xopen(name, "rb", threads=0))


def read_chunk(file: BufferedIOBase, size: int) -> bytes:
    try:
        return file.read(size)
    except OSError:
        raise
    except Exception as error:  # each decompressor has errors of its own
        raise OSError(f"it cannot be decompressed ({error})") from error


def full_path(name: str) -> Path:
    """The last name is kept as it is, for it may be a link that rotation moves."""
    return Path(name).parent.resolve() / Path(name).name


@contextmanager
def named_errors(name: str) -> Iterator[None]:
    """Put the file's name on whatever goes wrong in reading it."""
    shown = "standard input" if name == STDIN else name
    try:
        yield
    except InputError as error:
        raise InputError(f"{shown}: {error}") from None
    except OSError as error:
        raise InputError(f"{shown}: {error.strerror or error}") from error


def refuse(number: int, line: str, reason: str) -> NoReturn:
    raise InputError(f"line {number}: {reason}")
