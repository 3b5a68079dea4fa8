"""Whole files: the first bad line stops the reading."""

import gzip
import os
import sys
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from io import BufferedIOBase
from pathlib import Path
from typing import NoReturn, cast

from spstore.errors import InputError
from spstore.inputs.formats import Entry, records
from spstore.inputs.layout import Layout

STDIN = "-"
CHUNK_BYTES = 1 << 18  # larger saves calls, smaller stays in the processor's cache


def read(path: str | os.PathLike[str], layout: Layout | None = None, *, blanks: bool = False) -> Iterator[Entry]:
    """The file's records as (text, meta). `-` is standard input. With `blanks`, a blank line gives the text ""."""
    name, layout = os.fspath(path), layout or Layout()
    with named_errors(name), opened(name) as file:
        found = records(iter(lambda: file.read1(CHUNK_BYTES), b""), layout.format_of(name), layout, _refuse)
        yield from found if blanks else (record for record in found if record[0])


def opened(name: str) -> AbstractContextManager[BufferedIOBase]:
    if name == STDIN:
        return nullcontext(cast(BufferedIOBase, sys.stdin.buffer))
    return gzip.open(name) if name.lower().endswith(".gz") else Path(name).open("rb")


@contextmanager
def named_errors(name: str) -> Iterator[None]:
    """Put the file's name on whatever goes wrong in reading it."""
    shown = "standard input" if name == STDIN else name
    try:
        yield
    except InputError as error:
        raise InputError(f"{shown}: {error}") from None
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{shown}: {getattr(error, 'strerror', None) or error}") from error


def _refuse(number: int, line: str, reason: str) -> NoReturn:
    raise InputError(f"line {number}: {reason}")
