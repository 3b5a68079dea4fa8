"""The `spstore` program: the one place where an error becomes a line and an exit status."""

import gc
import importlib
import io
import logging
import os
import re
import sys
from collections.abc import Sequence
from datetime import datetime
from typing import Annotated

import typer

from spstore.errors import SpstoreError
from spstore_cli.options import app
from spstore_cli.output import note, say

MODULES = ("learn", "match", "grammar", "records", "reason", "database")  # in the order of --help

for module in MODULES:
    importlib.import_module(f"spstore_cli.{module}")
app.registered_commands.sort(key=lambda command: MODULES.index(command.callback.__module__.rpartition(".")[2]))

FAILED = 1
SWITCH_S = 0.0005  # more switches between threads, so that the server does not idle while absorb computes
GC_THRESHOLDS = (100_000, 20, 100)  # batches make many objects and few cycles: a little memory for a tenth of the time

_PASSWORD = re.compile(
    r"(://[^:/@\s]*:)\S*(?=@)|((?:password|secret|scram_\w+_key)\s*=\s*)(?:'[^']*'|[^&\s]*)", re.IGNORECASE
)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        say(f"spstore {version('spstore')}")
        raise typer.Exit


@app.callback()
def _program(
    db: Annotated[str | None, typer.Option(hidden=True)] = None,
    store: Annotated[str | None, typer.Option(hidden=True)] = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """A knowledge store on PostgreSQL that learns the structure of whatever it is fed.

    \b
    Example:
      spstore learn requests.txt
      spstore match "flihgts to denver"
    """
    # The shared options may also stand before the command's name.
    os.environ.update({key: value for key, value in {"SPSTORE_DB": db, "SPSTORE_STORE": store}.items() if value})


def one_line(message: str) -> str:
    """Fit for standard error: one line, with no password."""
    return _PASSWORD.sub(r"\1\2***", " ".join(line.strip() for line in message.strip().splitlines()))


class _Log(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        note(one_line(f"{datetime.fromtimestamp(record.created):%Y-%m-%d %H:%M:%S} {record.getMessage()}"))


def main(args: Sequence[str]) -> int:
    try:
        status = app(list(args) or ["--help"], prog_name="spstore", standalone_mode=False)
        sys.stdout.flush()
        return status if isinstance(status, int) else 0
    except typer.TyperException as error:
        context = getattr(error, "ctx", None)
        said = error.format_message().removeprefix("Invalid value: ").replace("Value error, ", "")
        said += "" if said.endswith((".", "?", "?)")) else "."
        note(one_line(f"spstore: {said} See `{context.command_path if context else 'spstore'} --help`."))
        return error.exit_code
    except typer.Abort:
        note("spstore: stopped; nothing was changed.")
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains as it exits
    except (SpstoreError, OSError) as error:
        named = isinstance(error, OSError) and error.filename and f"{error.filename}: {error.strerror}"
        note(one_line(f"spstore: {named or error}"))
    except Exception as error:
        if os.environ.get("SPSTORE_DEBUG"):
            raise
        note(one_line(f"spstore: unexpected {type(error).__name__}: {error} (SPSTORE_DEBUG=1 shows the traceback)"))
    return FAILED


def run() -> None:
    gc.set_threshold(*GC_THRESHOLDS)
    sys.setswitchinterval(SWITCH_S)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    log = logging.getLogger("spstore")
    log.addHandler(_Log())
    log.setLevel(logging.INFO)
    status = main(sys.argv[1:])
    gc.freeze()  # spares the collection at exit
    sys.exit(status)
