"""Opening a user's file, whether it holds records or patterns."""

import stat
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from io import BufferedIOBase
from pathlib import Path
from typing import cast

from spstore.errors import InputError

STDIN = "-"


def is_pipe(name: str) -> bool:
    with named_errors(name):
        return name == STDIN or stat.S_ISFIFO(Path(name).stat().st_mode)


def opened(name: str) -> AbstractContextManager[BufferedIOBase]:
    """A file is decompressed, if need be."""
    from xopen import xopen  # it loads every decompressor, which `--help` does without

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


def clean(text: str) -> str:
    """Without the differences that an editor makes and nobody sees."""
    return unicodedata.normalize("NFC", text.rstrip())
