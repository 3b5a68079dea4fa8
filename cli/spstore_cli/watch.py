"""Commands for watching a log, and for an incident."""

import sys
from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from spstore_cli.options import Json, Since, Where, note_if_no_record_has, pairs, when
from spstore_cli.output import counted, emit, emit_each, listing, local_time, note, one_row, quoted, say, table
from spstore_cli.running import stop_on_signal

if TYPE_CHECKING:
    from spstore.results import Change, NovelRecord
    from spstore.store import Store

Top = Annotated[int, typer.Option(min=1, metavar="N", help="How many to list.")]
Until = Annotated[str | None, typer.Option(metavar="WHEN", help="Only events before then.")]


def novel(
    store: "Store",
    since: Since = None,
    top: Top = 20,
    threshold: Annotated[
        float | None, typer.Option(min=0, metavar="BITS", help="Only those so surprising. 8 is worth an alarm.")
    ] = None,
    follow: Annotated[
        bool,
        typer.Option("--follow", help="Print each as it is stored, until stopped. The threshold is 8 if not given."),
    ] = False,
    as_json: Json = False,
) -> None:
    """List the recent records that were most surprising.

    \b
    Example:
      spstore novel --since 15m --threshold 8
    """
    if follow:
        for record in store.follow_novel(since=when(since), threshold=threshold, stop=stop_on_signal()):
            if as_json:
                emit(record)
            else:
                one_row(_novel_row(record))
            sys.stdout.flush()
        return
    found = store.novel(since=when(since), limit=top, threshold=threshold)
    if as_json:
        emit_each(found)
    else:
        table(["surprise", "id", "occurred_at", "new", "text"], map(_novel_row, found))


def _novel_row(record: "NovelRecord") -> list[object]:
    new = ""
    if record.new_template:
        new = "template"
    elif record.value is not None:
        new = quoted(record.value)
    return [record.surprise, record.id, record.occurred_at, new, record.text]


def changes(
    store: "Store",
    since: Annotated[
        str | None,
        typer.Option(metavar="WHEN", help="An age (15m, 2h) or an ISO time.  [default: the log's last hour]"),
    ] = None,
    until: Until = None,
    against: Annotated[
        str | None, typer.Option(metavar="WHEN", help="The earlier window's start.  [default: 12 windows back]")
    ] = None,
    against_until: Annotated[
        str | None, typer.Option(metavar="WHEN", help="Its end.  [default: --since, or the log's end]")
    ] = None,
    threshold: Annotated[float, typer.Option(min=0, metavar="BITS", help="Only changes of so many bits.")] = 8.0,
    top: Top = 20,
    as_json: Json = False,
) -> None:
    """Compare a recent window of a log with an earlier one.

    It finds new templates and values, bursts, silences, and slots whose values have shifted, by the events' own times.

    \b
    Example:
      spstore changes --since 15m
    """
    found = store.changes(
        since=when(since),
        until=when(until),
        against=when(against),
        against_until=when(against_until),
        threshold=threshold,
        limit=top,
    )
    if as_json:
        emit_each(found.changes)
        return
    recent = _window(found.records, found.since, found.until)
    note(f"{recent}, against {_window(found.earlier, found.against, found.against_until)}.")
    if found.records and not found.earlier:
        note("The earlier window is empty, so every template is a burst. --against WHEN starts it earlier.")
    for change in found.changes:
        assert change.example
        say(f"{change.bits:,.0f} bits  {_told(change)}: {change.count:,}, where {change.expected:,.0f} were expected")
        one_row(["", change.template_id, change.template])
        one_row(["", f"record {change.example.id}".ljust(len(change.template_id)), change.example.text])
    if not found.records:
        note("The log has no events at all in the recent window.")
    elif not found.changes:
        note("Nothing has changed.")


def _window(records: int, start: datetime, end: datetime) -> str:
    return f"{counted(records, 'record')} from {local_time(start)} to {local_time(end)}"


def _told(change: "Change") -> str:
    if change.value is None:
        return change.kind
    value, slot = quoted(change.value), change.name or f"slot {change.slot}"
    if change.usual is not None:
        return f"{slot} is {change.kind}, about {value} against {quoted(change.usual)}"
    return f"{value} is {change.kind} in {slot}" if change.slot else f"{change.kind} {value}"


def records(
    store: "Store",
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[WORD]...", help="Each must be in it, in any case.")
    ] = None,
    since: Since = None,
    until: Until = None,
    template: Annotated[str | None, typer.Option(metavar="ID", help="A template's id or text.")] = None,
    where: Where = None,
    top: Top = 100,
    first: Annotated[bool, typer.Option("--first", help="The earliest, not the latest.")] = False,
    around: Annotated[
        int | None, typer.Option(metavar="ID", help="This record, and its neighbours from the same source.")
    ] = None,
    lines: Annotated[int, typer.Option(min=0, metavar="N", help="With --around, how many on each side.")] = 10,
    as_json: Json = False,
) -> None:
    """List records by time, template, words or meta.

    They are in the order of the events' own times.

    \b
    Example:
      spstore records timeout --since 1h
      spstore records --around 4711 --lines 5
    """
    if around is None:
        window = {"since": when(since), "until": when(until)}
        found = store.records(*words or (), **window, template=template, where=pairs(where), limit=top, first=first)
        if not found:
            note_if_no_record_has(store, where)
    elif words or since or until or template or where or first:
        raise typer.BadParameter("--around takes no other condition.")
    else:
        found = store.around(around, lines=lines)
    key = ["key"] if any(record.key is not None for record in found) else []
    listing(found, ["id", *key, "occurred_at", "text"], as_json)
