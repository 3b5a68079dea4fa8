"""The commands `match` and `dedupe`."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import chain, islice
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from spstore.inputs import Layout
from spstore.inputs.files import Asked
from spstore_cli.links import Answered, write_links
from spstore_cli.options import File, Json, Where, note_if_no_record_has, pairs, questions
from spstore_cli.output import clipped, counted, emit, emit_each, note, say, table, write_csv
from spstore_cli.running import progress
from spstore_cli.stretches import STRETCH, explained

if TYPE_CHECKING:
    from spstore.retrieval.results import Match
    from spstore.store import Store

_LINES = 40  # of a drawing, unless it was asked for
_IDS_SHOWN = 3


def match(
    store: "Store",
    layout: Layout,
    query: Annotated[str | None, typer.Argument(help="The text to look for.")] = None,
    file: File = None,
    top: Annotated[
        int | None, typer.Option(min=1, metavar="K", help="Matches for each query.  [default: 5; in CSV, 1]")
    ] = None,
    min_probability: Annotated[float, typer.Option(min=0, max=1, metavar="P", help="Leave out the less likely.")] = 0,
    within: Annotated[Literal["records", "patterns"], typer.Option("--in", help="What to search.")] = "records",
    records: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Records to name for each match.  [default: 100; in CSV, 1]")
    ] = None,
    where: Where = None,
    explain: Annotated[bool, typer.Option("--explain", help="Show the alignment of every match.")] = False,
    as_json: Json = False,
) -> None:
    """Find the stored texts that best explain a query. With --file, the answers are CSV.

    \b
    Example:
      spstore match "flihgts from bostn to denver"
      spstore match --file orders.csv --column name --min-probability 0.9 > links.csv
    """
    as_csv = file is not None and not (as_json or explain)
    check_where_once = cache(partial(note_if_no_record_has, store, where))

    def answered(asked: Asked) -> Iterator[Answered]:
        found = store.match_many(
            asked.queries,
            top=top or (1 if as_csv else 5),
            min_probability=min_probability,
            within=within,
            records=records or (1 if as_csv else 100),
            where=pairs(where),
        )
        for own, matches in zip(asked.queries, found, strict=True):
            if not matches:
                check_where_once()
            yield own, matches

    batches = questions(query, file, layout)
    first = next(batches)
    later = chain.from_iterable(map(answered, batches))
    if as_csv:
        write_links(list(answered(first)), None if first.last else later)
        return
    for (text, meta, *_), matches in chain(answered(first), later):
        if as_json:
            emit({"query": text, "meta": meta, "matches": [_fields(one, explain) for one in matches]})
        else:
            _show(text, matches, explain)


def dedupe(store: "Store", where: Where = None, as_json: Json = False) -> None:
    """List groups of records that stand for the same thing, as CSV.

    \b
    Example:
      spstore learn customers.csv --key id --column name --column address
      spstore dedupe > duplicates.csv
    """
    with progress("reading") as reached:
        groups = store.dedupe(where=pairs(where), progress=reached)
    if not groups:
        note_if_no_record_has(store, where)
    if as_json:
        emit_each(groups)
    else:
        rows = ([number, *record] for number, group in enumerate(groups, 1) for record in group.records)
        write_csv(["group", "id", "key", "text"], rows)
    note(f"{counted(len(groups), 'group')}, of {counted(sum(len(group.records) for group in groups), 'record')}.")


def _fields(one: "Match", explain: bool) -> dict[str, object]:
    fields = {name: getattr(one, name) for name in ("text", "bits_saved", "probability", "count", "records", "fields")}
    if explain:
        fields |= {"alignment": one.alignment(), "alignments_by_field": one.alignments_by_field()}
    return fields


def _show(query: str, matches: "list[Match]", explain: bool) -> None:
    if not matches:
        note(f"No match for {clipped(query, STRETCH)!r}.")
        return
    columns: dict[str, list[Any]] = {
        "probability": [f"{one.probability:.3f}" for one in matches],
        "bits saved": [one.bits_saved for one in matches],
        "count": [one.count for one in matches],
        "ids": list(map(_ids, matches)),
        "key": [one.records[0].key for one in matches],
        "text": [one.text for one in matches],
        "meta": [one.records[0].meta for one in matches],
    }
    shown = {name: cells for name, cells in columns.items() if any(cells)}
    table(list(shown), zip(*shown.values(), strict=True))
    for one in matches if explain else matches[:1]:
        lines = explained(one)
        say("\n".join(islice(lines, None if explain else _LINES)))
        if next(lines, None) is not None:
            say("\nThe alignment goes on. --explain draws it all.")
    if explain:
        say()


def _ids(one: "Match") -> str:
    ids = ",".join(str(record.id) for record in one.records[:_IDS_SHOWN])
    return ids + ",…" if len(one.records) > _IDS_SHOWN else ids
