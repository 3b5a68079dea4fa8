"""Commands about the records that a store holds."""

from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from spstore.files import clean
from spstore_cli.options import Json, Since, when
from spstore_cli.output import counted, listing, quoted, table, tell

if TYPE_CHECKING:
    from spstore.results import Slot
    from spstore.store import Store

_VALUES_SHOWN = 5  # of a slot


def templates(
    store: "Store",
    since: Since = None,
    top: Annotated[int | None, typer.Option(min=1, metavar="N", help="Only the N commonest.")] = None,
    slots: Annotated[bool, typer.Option("--slots", help="Show the commonest values of a log's slots.")] = False,
    as_json: Json = False,
) -> None:
    """List the templates by count, or those new since a time.

    \b
    Example:
      spstore templates --since 1h
    """
    found = store.templates(since=when(since), limit=top)
    if as_json or not slots:
        listing(found, ["count", "id", "last_seen", "text"], as_json)
        return
    rows: list[list[object]] = []
    for template in found:
        rows.append([template.count, template.id, template.text])
        rows += (["", f"  {number} {slot.name or ''}", _held(slot)] for number, slot in enumerate(template.slots, 1))
    table(["count", "id", "text"], rows)


def _held(slot: "Slot") -> str:
    commonest = list(zip(slot.values, slot.counts, strict=True))[:_VALUES_SHOWN]
    listed = ", ".join(f"{quoted(value)} {count:,}" for value, count in commonest)
    return f"  {slot.type or ''}{': ' if listed else ''}{listed}"


def forget(
    store: "Store",
    ids: Annotated[list[int] | None, typer.Option("--id", metavar="ID", help="This record. Repeatable.")] = None,
    texts: Annotated[
        list[str] | None, typer.Option("--text", metavar="TEXT", help="Records with just this text. Repeatable.")
    ] = None,
    keys: Annotated[
        list[str] | None, typer.Option("--key", metavar="KEY", help="The record with this key. Repeatable.")
    ] = None,
    older_than: Since = None,
    as_json: Json = False,
) -> None:
    """Remove records by id, text, key or age.

    What only they taught the grammar goes with them.

    \b
    Example:
      spstore forget --older-than 30d
    """
    if not (ids or texts or keys or older_than):
        raise typer.BadParameter("give --id, --text, --key or --older-than.")
    # SQL and Python feed a text as it is, and files feed it cleaned.
    spellings = {spelling for text in texts or () for spelling in (text, clean(text))}
    count = store.forget(ids=ids or (), texts=spellings, keys=keys or (), before=when(older_than))
    tell({"forgotten": count}, f"Forgot {counted(count, 'record')}.", as_json)


def retain(
    store: "Store",
    age: Annotated[str, typer.Argument(metavar="AGE", help="Such as 12h, 30d or 4w; or `forever`.")],
    as_json: Json = False,
) -> None:
    """Keep records only for a time after they arrive.

    `serve` forgets the older ones in small steps, with the history and retired templates of that age.

    \b
    Example:
      spstore retain 30d --store logs
    """
    kept = None if age == "forever" else when(age)
    if isinstance(kept, datetime):
        raise typer.BadParameter("give an age like 30d, or `forever`.")
    store.retain(kept)
    seconds = kept.total_seconds() if kept else None
    tell({"seconds": seconds}, f"Records are kept for {age if kept else 'ever'}.", as_json)
