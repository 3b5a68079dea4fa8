"""The command that compares generations."""

from typing import TYPE_CHECKING, Annotated

import typer

from spstore_cli.options import Json
from spstore_cli.output import counted, emit, say, table

if TYPE_CHECKING:
    from spstore.store import Store


def diff(
    store: "Store",
    since: Annotated[int | None, typer.Argument(min=0, metavar="[SINCE]", help="The earlier generation.")] = None,
    until: Annotated[int | None, typer.Argument(min=1, metavar="[UNTIL]", help="The later one.")] = None,
    top: Annotated[int, typer.Option(min=1, metavar="N", help="Show the N changes that saved most.")] = 30,
    as_json: Json = False,
) -> None:
    """Show what a generation added, merged, split and purged.

    \b
    Example:
      spstore diff
      spstore diff 3 5
    """
    found = store.diff(since, until)
    if as_json:
        emit(found)
        return
    total = len(found.changes) + found.omitted
    say(f"From generation {found.since} to {found.until}: {counted(total, 'change')}")
    shown = sorted(found.changes, key=lambda change: (change.is_link, -change.bits))[:top]
    if shown:
        rows = [(it.generation, it.change, round(it.bits), it.uses, it.pattern_id or "", it.labelled) for it in shown]
        table(["generation", "change", "bits saved", "uses", "id", "what"], rows)
    if len(found.changes) > top:
        say(f"For more: spstore diff --top {len(found.changes)}")
