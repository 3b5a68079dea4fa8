"""Commands about the database and the stores in it."""

import sys
from contextlib import closing
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from spstore.inputs.tables import distinct
from spstore.printable import safe
from spstore_cli import heavy
from spstore_cli.options import Db, Json, Name
from spstore_cli.output import counted, emit, listing, local_time, note, say, table, tell, write_csv

if TYPE_CHECKING:
    from spstore.store import Store


def status(store: "Store", as_json: Json = False) -> None:
    """Show the queue, the counts and the latest generation.

    \b
    Example:
      spstore status --store logs
    """
    found = store.status()
    if as_json:
        emit(found)
        return
    waited = "" if found.queue_age is None else f", the next for {found.queue_age:,.0f} s"
    say(f"store       {found.store} ({found.symbols})")
    say(f"queue       {found.queued:,} waiting{waited}")
    for name in ("records", "sequences", "templates", "patterns", "rejected"):
        say(f"{name:<11} {getattr(found, name):,}")
    say(f"generation  {found.generation}{' (a sift is due)' if found.changed else ''}")
    if found.retention:
        say(f"retention   {str(found.retention).removesuffix(', 0:00:00')}")
    if last := found.latest:
        raw = f" of {last.raw_bits:,.0f} raw" if last.records else ""
        say(f"published   {local_time(last.published_at)}, T {last.T:,.0f} bits{raw}")


def sql(
    store: "Store",
    query: Annotated[str, typer.Argument(metavar="QUERY")],
    write: Annotated[bool, typer.Option("--write", help="Allow changes, and several statements.")] = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV that is safe to open in a spreadsheet.")] = False,
    as_json: Json = False,
) -> None:
    """Run SQL, read-only unless asked otherwise.

    \b
    Example:
      spstore sql "SELECT text, bits FROM spstore.records ORDER BY bits DESC LIMIT 5"
    """
    found = store.sql(query, write=write)
    if not found.columns:
        note(found.status or "The query is empty.")
    elif as_json:
        keys = distinct(found.columns)
        for row in found.rows:
            emit(dict(zip(keys, row, strict=True)))
    elif as_csv:
        write_csv(found.columns, found.rows)
    else:
        table(found.columns, found.rows, longest=sys.maxsize)


def stores(
    store: "Store",
    drop: Annotated[str | None, typer.Option(metavar="NAME", help="Delete this store and all that is in it.")] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask before dropping.")] = False,
    as_json: Json = False,
) -> None:
    """List the stores in the database, or drop one.

    \b
    Example:
      spstore stores --drop trial
    """
    if drop is None:
        listing(store.stores(), ["name", "symbols", "records", "generation", "created_at"], as_json)
        return
    doomed = type(store)(store.db, drop)
    held = doomed.status()
    if not yes:
        question = f"Drop the store {drop!r} and its {counted(held.records + held.queued, 'record')}?"
        typer.confirm(safe(question), abort=True, err=True)
    doomed.drop()
    tell({"dropped": drop}, f"Dropped {drop}.", as_json)


def db(
    action: Annotated[Literal["url", "stop"], typer.Argument(metavar="url|stop")],
    db: Db = None,
    store_name: Name = "default",
    as_json: Json = False,
) -> None:
    """Print the database's URL, or stop the embedded server.

    The URL is for psql or any other client, and leaves out passwords and other secrets.

    \b
    Example:
      psql "$(spstore db url)"
    """
    if action == "url":
        with closing(heavy.connection.Database(db)) as database:
            url = heavy.address.without_secrets(database.url())
        tell({"url": url}, url, as_json)
    elif db and "://" in db:
        raise typer.BadParameter("only an embedded server can be stopped, and --db is a URL.")
    else:
        stopped = heavy.embedded.stop(db or heavy.embedded.default_folder())
        if as_json:
            emit({"stopped": stopped})
        else:
            note("Stopped the server." if stopped else "The server is not running.")
