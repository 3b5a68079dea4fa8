"""Reading an input from its start to its end: the first bad line stops it."""

import os
from collections.abc import Iterator
from itertools import chain
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple, NoReturn

from spstore.errors import InputError
from spstore.files import is_pipe, named_errors, opened, read_chunk
from spstore.inputs.entries import Entry
from spstore.inputs.formats import Reader
from spstore.inputs.layout import Layout
from spstore.inputs.lines import Reject
from spstore.inputs.pipes import Pipe
from spstore.records import Record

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


def full_path(name: str) -> Path:
    """The last name is kept as it is, for it may be a link that rotation moves."""
    return Path(name).parent.resolve() / Path(name).name


def refuse(number: int, line: str, reason: str) -> NoReturn:
    raise InputError(f"line {number}: {reason}")
