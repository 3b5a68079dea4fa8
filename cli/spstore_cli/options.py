"""The options that commands share."""

import functools
import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from spstore.errors import InputError
from spstore.files import clean
from spstore.inputs import Layout
from spstore.inputs.files import Asked, queries
from spstore.inputs.layout import Format
from spstore.moments import moment
from spstore.records import Record
from spstore_cli import heavy
from spstore_cli.output import note

if TYPE_CHECKING:
    from spstore.store import Store

Db = Annotated[
    str | None,
    typer.Option(
        "--db", envvar="SPSTORE_DB", metavar="URL|FOLDER", help="A postgresql:// URL, or the embedded server's folder."
    ),
]
Name = Annotated[str, typer.Option("--store", envvar="SPSTORE_STORE", metavar="NAME", help="The store's name.")]
Json = Annotated[bool, typer.Option("--json", help="Print each result as one JSON object on one line.")]
Where = Annotated[
    list[str] | None, typer.Option(metavar="NAME=VALUE", help="Only records with this value in meta. Repeatable.")
]
Since = Annotated[str | None, typer.Option(metavar="WHEN", help="An age (90s, 15m, 2h, 7d, 4w) or an ISO time.")]
File = Annotated[
    str | None, typer.Option("--file", metavar="FILE", help="Answer each line of this file, in order (- is stdin).")
]
Kind = Annotated[
    Literal["text", "words", "letters", "log"] | None,
    typer.Option("--symbols", help="What a new store cuts records into.  [default: text; for load, words]"),
]


Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Share a sift's reparse out over this Dask cluster.")
]


@contextmanager
def _store(db: Db = None, store_name: Name = "default") -> Iterator["Store"]:
    with heavy.store.Store(db=db, name=store_name) as store:
        yield store


@contextmanager
def _layout(
    column: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="The CSV or TSV column with the text. Repeatable.")
    ] = None,
    field: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="The JSON field with the text; a.b is inside a. Repeatable."),
    ] = None,
    input_format: Annotated[Format | None, typer.Option("--format", help="If the name does not tell.")] = None,
    encoding: Annotated[str, typer.Option(metavar="NAME", help="The input's encoding.")] = "utf-8",
    skip: Annotated[int, typer.Option(min=0, metavar="N", help="Pass over the first N lines.")] = 0,
    quotes: Annotated[bool, typer.Option(help="Whether quotes in a table enclose cells.")] = True,
    multiline: Annotated[bool, typer.Option("--multiline", help="Join a stack trace to its first line.")] = False,
    first_line: Annotated[
        str | None, typer.Option(metavar="REGEX", help="Join every line to the last one that starts like this.")
    ] = None,
) -> Iterator[Layout]:
    yield Layout(input_format, column, field, encoding, skip, quotes, multiline=multiline, first_line=first_line)


@contextmanager
def _record_layout(
    key: Annotated[
        str | None, typer.Option(metavar="NAME", help="The column or field with your own id. Feed it again to replace.")
    ] = None,
    time: Annotated[str | None, typer.Option(metavar="NAME", help="The column or field with the event's time.")] = None,
    time_format: Annotated[
        str | None, typer.Option(metavar="FORM", help="That time's form, if it is unusual or ambiguous: %d/%m/%Y.")
    ] = None,
    zone: Annotated[
        str | None, typer.Option(metavar="NAME", help="For times that have none.  [default: the store's, or local]")
    ] = None,
    year: Annotated[
        int | None, typer.Option(metavar="N", help="For times that have none.  [default: the latest that is past]")
    ] = None,
) -> Iterator[Callable[[Layout], Layout]]:
    """Adds what a record has and a query does not."""
    yield functools.partial(replace, key=key, time=time, time_format=time_format, zone=zone, year=year)


_PROVIDERS: dict[str, Callable[..., Any]] = {"layout": _layout, "for_records": _record_layout, "store": _store}


def with_shared_options(function: Callable[..., None]) -> Callable[..., None]:
    """A command's parameter that `_PROVIDERS` names is built from the options that it stands for."""
    own = inspect.signature(function).parameters
    provided = {name: inspect.signature(make).parameters for name, make in _PROVIDERS.items() if name in own}

    @functools.wraps(function)
    def invoke(**given: Any) -> None:
        with ExitStack() as stack:
            for name, options in provided.items():
                given[name] = stack.enter_context(_PROVIDERS[name](**{key: given.pop(key) for key in options}))
            function(**given)

    parameters = [parameter for name, parameter in own.items() if name not in provided]
    parameters += [parameter for options in provided.values() for parameter in options.values()]
    invoke.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    invoke.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return invoke


def questions(text: str | None, file: str | None, layout: Layout) -> Iterator[Asked]:
    """The one text given, or those of `--file`. What has been printed is sent on before a pipe is waited for."""
    if (text is None) == (file is None):
        raise typer.BadParameter("give either a text or --file.")
    for asked in queries(file, layout) if file is not None else [Asked([Record(clean(text or ""))], last=True)]:
        yield asked
        sys.stdout.flush()


def pairs(where: list[str] | None) -> list[tuple[str, str]]:
    parts = [condition.partition("=") for condition in where or ()]
    if not all(name and sign for name, sign, _ in parts):
        raise typer.BadParameter("give NAME=VALUE.", param_hint="--where")
    return [(name, value) for name, _, value in parts]


def note_if_no_record_has(store: "Store", where: list[str] | None) -> None:
    """For an empty answer, which would otherwise read as if the records had been searched."""
    if where and not store.records(where=pairs(where), limit=1):
        note(
            f"No record has {' and '.join(where)}. "
            "--where looks in meta, where case counts. That lacks the columns that make the text or the key."
        )


def when(given: str | None) -> datetime | timedelta | None:
    if given is None:
        return None
    try:
        return moment(given)
    except InputError as error:
        raise typer.BadParameter(str(error)) from None
