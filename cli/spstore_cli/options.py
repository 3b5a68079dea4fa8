"""The options that commands share, and the decorator that makes a function a command."""

import functools
import inspect
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeVar

import typer

from spstore.inputs import Layout, read
from spstore.inputs.formats import Entry, clean
from spstore.inputs.layout import Format

if TYPE_CHECKING:
    from spstore.store import Store

Command = TypeVar("Command", bound=Callable[..., None])

app = typer.Typer(rich_markup_mode=None, context_settings={"help_option_names": ["-h", "--help"]})

Db = Annotated[
    str | None,
    typer.Option(
        "--db", envvar="SPSTORE_DB", metavar="URL|FOLDER", help="A postgresql:// URL, or the embedded server's folder."
    ),
]
Name = Annotated[str, typer.Option("--store", envvar="SPSTORE_STORE", metavar="NAME", help="The store's name.")]
Json = Annotated[bool, typer.Option("--json", help="Print each result as one JSON object on one line.")]
File = Annotated[
    str | None, typer.Option("--file", metavar="FILE", help="Answer each line of this file, in order (- is stdin).")
]
Kind = Annotated[
    Literal["words", "letters", "log"] | None,
    typer.Option("--symbols", help="What a new store cuts records into.  [default: words]"),
]


Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Share a sift's reparse out over this Dask cluster.")
]


@contextmanager
def _store(db: Db = None, store_name: Name = "default") -> Iterator["Store"]:
    from spstore.store import Store

    with Store(db=db, name=store_name) as store:
        yield store


@contextmanager
def _layout(
    column: Annotated[str | None, typer.Option(metavar="NAME", help="The CSV or TSV column with the text.")] = None,
    field: Annotated[str | None, typer.Option(metavar="NAME", help="The JSON Lines field with the text.")] = None,
    input_format: Annotated[Format | None, typer.Option("--format", help="If the name does not tell.")] = None,
    encoding: Annotated[str, typer.Option(metavar="NAME", help="The input's encoding.")] = "utf-8",
    skip: Annotated[int, typer.Option(min=0, metavar="N", help="Pass over the first N lines.")] = 0,
    quotes: Annotated[bool, typer.Option(help="Whether quotes in a table enclose cells.")] = True,
) -> Iterator[Layout]:
    yield Layout(input_format, column, field, encoding, skip, quotes)


_PROVIDERS: dict[str, Callable[..., Any]] = {"layout": _layout, "store": _store}


def command(function: Command) -> Command:
    """Register a command. A parameter named `store` or `layout` is built from the options that it stands for."""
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
    app.command()(invoke)
    return function


def questions(text: str | None, file: str | None, layout: Layout) -> list[Entry]:
    """The one text given, or those of `--file`, as (text, meta). A blank line stays, to keep answers in step."""
    if text is not None and file is None:
        return [(clean(text), None)]
    if file is not None and text is None:
        return list(read(file, layout, blanks=True))
    raise typer.BadParameter("give either a text or --file.")
