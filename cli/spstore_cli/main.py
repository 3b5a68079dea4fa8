"""The `spstore` program: the one place where an error becomes a line and an exit status."""

import gc
import io
import os
import sys
from collections.abc import Callable, Sequence
from itertools import chain
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from spstore.errors import SpstoreError
from spstore_cli import correct, database, diff, grammar, heavy, learn, match, parse, reason, records, serve, watch
from spstore_cli.options import with_shared_options
from spstore_cli.output import note, say
from spstore_cli.process import one_line, set_up

COMMANDS: dict[str, list[Callable[..., None]]] = {
    "Feeding and learning": [learn.learn, learn.feed, learn.sift, serve.serve],
    "Matching": [match.match, match.dedupe],
    "Records": [records.templates, watch.novel, watch.changes, watch.records, records.forget, records.retain],
    "The grammar": [grammar.grammar, diff.diff, parse.parse, parse.produce, grammar.pin, grammar.report],
    "Authored knowledge": [reason.load, correct.unload, reason.export, reason.infer],
    "Corrections": [correct.name, correct.merge, correct.split, correct.mask, correct.corrections, correct.undo],
    "The database": [database.status, database.sql, database.stores, database.db],
}


class _Grouped(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        size = max(map(len, self.commands))
        for heading, functions in COMMANDS.items():
            names = [function.__name__ for function in functions]
            with formatter.section(heading):
                formatter.write_dl([(name.ljust(size), self.commands[name].get_short_help_str(70)) for name in names])


app = typer.Typer(cls=_Grouped, rich_markup_mode=None, context_settings={"help_option_names": ["-h", "--help"]})
for function in chain.from_iterable(COMMANDS.values()):
    app.command()(with_shared_options(function))

FAILED = 1


def _show_version(asked: bool) -> None:
    if asked:
        say(f"spstore {heavy.metadata.version('spstore')}")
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
    set_up()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    status = main(sys.argv[1:])
    gc.freeze()  # spares the collection at exit
    sys.exit(status)
