"""The `match` command."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from spstore.inputs import Layout
from spstore.printable import safe
from spstore_cli.options import File, Json, command, questions
from spstore_cli.output import clipped, emit, note, room, say, table, width, write_csv

if TYPE_CHECKING:
    from spstore.retrieval.results import Match, Stretch
    from spstore.store import Store

_Answer = tuple[tuple[str, Any], "list[Match]"]

_MARKS = {"same": "|", "folded": "~", "changed": "x", "added": "+", "omitted": "-", "moved": "/"}
_STRETCH = 64  # characters shown of a long stretch
_LINES = 40  # of a drawing, unless it was asked for
_IDS_SHOWN = 3


@command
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
    explain: Annotated[bool, typer.Option("--explain", help="Show the alignment of every match.")] = False,
    as_json: Json = False,
) -> None:
    """Find the stored texts that best explain a query. With --file, the answers are CSV.

    \b
    Example:
      spstore match "flihgts from bostn to denver"
      spstore match --file orders.csv --column name --min-probability 0.9 > links.csv
    """
    asked = questions(query, file, layout)
    as_csv = file is not None and not (as_json or explain)
    found = store.match_many(
        (text for text, _ in asked),
        top=top or (1 if as_csv else 5),
        min_probability=min_probability,
        within=within,
        records=records or (1 if as_csv else 100),
    )
    answers = zip(asked, found, strict=True)
    if as_csv:
        _write_links(list(answers))
        return
    for (text, meta), matches in answers:
        if as_json:
            emit({"query": text, "meta": meta, "matches": [_fields(one, explain) for one in matches]})
        else:
            _show(text, matches, explain)


def _fields(one: "Match", explain: bool) -> dict[str, object]:
    fields = {name: getattr(one, name) for name in ("text", "bits_saved", "probability", "count", "records")}
    return fields | {"alignment": one.alignment()} if explain else fields


def _write_links(answers: list[_Answer]) -> None:
    """A row for each record of each match, between the query's columns and the record's. No query is left out."""
    own = _keys(meta for (_, meta), _ in answers)
    theirs = _keys(record.meta for _, matches in answers for one in matches for record in one.records)
    header = ["query", *(f"query.{key}" for key in own), "rank", "match", "bits_saved", "probability", "count"]
    header += ["record_id", *(f"record.{key}" for key in theirs)]
    rows = []
    for (text, meta), matches in answers:
        tails = [
            [rank, one.text, round(one.bits_saved, 2), round(one.probability, 4), one.count, id_, *_cells(held, theirs)]
            for rank, one in enumerate(matches, 1)
            for id_, held in one.records
        ]
        rows += [[text, *_cells(meta, own), *tail] for tail in tails or [[]]]
    write_csv(header, (row + [None] * (len(header) - len(row)) for row in rows))


def _columns(meta: object) -> dict[str, object]:
    return meta if isinstance(meta, dict) else {} if meta is None else {"meta": meta}


def _keys(metas: Iterable[object]) -> list[str]:
    return list(dict.fromkeys(key for meta in metas for key in _columns(meta)))


def _cells(meta: object, keys: list[str]) -> list[object]:
    return list(map(_columns(meta).get, keys))


def _show(query: str, matches: "list[Match]", explain: bool) -> None:
    if not matches:
        note(f"No match for {clipped(query, _STRETCH)!r}.")
        return
    header = ["probability", "bits saved", "count", "ids", "text", "meta"]
    metas = [one.records[0].meta if one.records else None for one in matches]
    rows = [
        [f"{one.probability:.3f}", one.bits_saved, one.count, _ids(one), one.text, meta]
        for one, meta in zip(matches, metas, strict=True)
    ]
    table(header if any(metas) else header[:-1], rows if any(metas) else [row[:-1] for row in rows])
    for one in matches if explain else matches[:1]:
        lines = _drawn(one.alignment(), width())
        say("\n".join(islice(lines, None if explain else _LINES)))
        if next(lines, None) is not None:
            say("\nThe alignment goes on. --explain draws it all.")
    if explain:
        say()


def _ids(one: "Match") -> str:
    ids = ",".join(str(record.id) for record in one.records[:_IDS_SHOWN])
    return ids + ",…" if len(one.records) > _IDS_SHOWN else ids


def _drawn(stretches: "Sequence[Stretch]", space: int) -> Iterator[str]:
    """The query over the stored text, with a mark between each two characters, in blocks that fit the terminal."""
    labels = ["query   ", " " * 8, "stored  "]
    lines = labels
    for relation, query, stored in stretches:
        query, stored = clipped(query, _STRETCH), clipped(stored, _STRETCH)
        for at in range(max(len(query), len(stored), 1)):
            upper, lower = (_visible(text[at : at + 1]) for text in (query, stored))
            size = max(room(upper), room(lower), relation == "moved")
            if lines is not labels and len(lines[1]) + size > space:
                yield from ("", *map(str.rstrip, lines))
                lines = labels
            cells = (upper, _MARKS[relation] * size, lower)
            lines = [line + cell + " " * (size - room(cell)) for line, cell in zip(lines, cells, strict=True)]
    yield from ("", *map(str.rstrip, lines))


def _visible(character: str) -> str:
    return " " if character.isspace() else safe(character)
