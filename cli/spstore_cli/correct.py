"""Commands that correct what was learned or loaded."""

from typing import TYPE_CHECKING, Annotated

import typer

from spstore.files import clean
from spstore_cli.options import Json
from spstore_cli.output import listing, tell

if TYPE_CHECKING:
    from spstore.results import StoredCorrection
    from spstore.store import Store

Either = Annotated[
    str,
    typer.Argument(
        metavar="CLASS|TEMPLATE", parser=clean, help="A class's number, name or member; or a template's id or text."
    ),
]
Template = Annotated[str, typer.Argument(metavar="TEMPLATE", parser=clean, help="Its id or its text.")]


def name(
    store: "Store",
    target: Either,
    given: Annotated[str, typer.Argument(metavar="NAME", parser=clean)],
    slot: Annotated[int | None, typer.Option(min=1, metavar="N", help="Name the template's N-th <*>.")] = None,
    as_json: Json = False,
) -> None:
    """Name a class, or a slot of a template.

    \b
    Example:
      spstore name oslo city
      spstore name 5d1c0e6f3a9b2c47 client --slot 2
    """
    _made(store.name_class(target, given) if slot is None else store.name_slot(target, slot, given), as_json)


def merge(store: "Store", one: Either, other: Either, as_json: Json = False) -> None:
    """Make two classes one, or two templates.

    \b
    Example:
      spstore merge city %12
    """
    _made(store.merge(one, other), as_json)


def split(
    store: "Store",
    template: Template,
    slot: Annotated[int, typer.Option(min=1, metavar="N", help="The template's N-th <*>.")],
    as_json: Json = False,
) -> None:
    """Give each word in a slot a template of its own.

    \b
    Example:
      spstore split "Job <*> is <*>" --slot 2
    """
    _made(store.split(template, slot), as_json)


def mask(
    store: "Store",
    template: Template,
    words: Annotated[str, typer.Argument(metavar="WORDS", parser=clean, help="What the template has there now.")],
    as_json: Json = False,
) -> None:
    """Treat a place in a template as a value.

    \b
    Example:
      spstore mask "Backup of sales took <*>" sales
    """
    _made(store.mask(template, words), as_json)


def unload(
    store: "Store",
    patterns: Annotated[
        list[str],
        typer.Argument(metavar="PATTERN...", parser=clean, help="An id, a pattern's text, or a class for all of its."),
    ],
    for_good: Annotated[bool, typer.Option("--for-good", help="Keep no copy, so that it cannot be undone.")] = False,
    as_json: Json = False,
) -> None:
    """Remove authored patterns.

    \b
    Example:
      spstore unload "< !city atlantis >"
    """
    done = store.unload(*patterns, for_good=for_good)
    if for_good:
        tell(done, f"{done.text} for good.", as_json)
    else:
        _made(done, as_json)


def corrections(store: "Store", as_json: Json = False) -> None:
    """List the corrections, oldest first.

    \b
    Example:
      spstore corrections
    """
    listing(store.corrections(), ["id", "made_at", "action", "in_force", "text"], as_json)


def undo(
    store: "Store",
    correction_id: Annotated[
        int | None, typer.Argument(metavar="[ID]", help="As `corrections` lists it.  [default: the latest]")
    ] = None,
    as_json: Json = False,
) -> None:
    """Take a correction back.

    \b
    Example:
      spstore undo 3
    """
    undone = store.undo(correction_id)
    tell(undone, f"Undid correction {undone.id}: {undone.text}", as_json)


def _made(correction: "StoredCorrection", as_json: bool) -> None:
    tell(correction, f"Correction {correction.id}: {correction.text}", as_json)
