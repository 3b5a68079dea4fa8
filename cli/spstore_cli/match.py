"""The commands `match` and `dedupe`."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from spstore.inputs import Layout
from spstore.inputs.files import Asked
from spstore.printable import safe
from spstore.records import Record
from spstore_cli.options import File, Json, Where, pairs, questions
from spstore_cli.output import clipped, counted, emit, note, room, say, table, width, write_csv
from spstore_cli.running import progress

if TYPE_CHECKING:
    from spstore.retrieval.results import Match, Stretch
    from spstore.store import Store

_Answer = tuple[Record, "list[Match]"]

_MARKS = {"same": "|", "folded": "~", "changed": "x", "added": "+", "omitted": "-", "moved": "/"}
_STRETCH = 64  # characters shown of a long stretch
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

    def answered(asked: Asked) -> Iterator[_Answer]:
        found = store.match_many(
            asked.queries,
            top=top or (1 if as_csv else 5),
            min_probability=min_probability,
            within=within,
            records=records or (1 if as_csv else 100),
            where=pairs(where),
        )
        return zip(asked.queries, found, strict=True)

    batches = questions(query, file, layout)
    first = next(batches)
    later = chain.from_iterable(map(answered, batches))
    if as_csv:
        _write_links(list(answered(first)), None if first.last else later)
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
    if as_json:
        for group in groups:
            emit(group)
    else:
        rows = ([number, *record] for number, group in enumerate(groups, 1) for record in group.records)
        write_csv(["group", "id", "key", "text"], rows)
    note(f"{counted(len(groups), 'group')}, of {counted(sum(len(group.records) for group in groups), 'record')}.")


def _fields(one: "Match", explain: bool) -> dict[str, object]:
    fields = {name: getattr(one, name) for name in ("text", "bits_saved", "probability", "count", "records", "fields")}
    if explain:
        fields |= {"alignment": one.alignment(), "alignments_by_field": one.alignments_by_field()}
    return fields


def _write_links(answers: list[_Answer], later: Iterator[_Answer] | None) -> None:
    """A row for each record of each match, between the query's columns and the record's. No query is left out.

    The header cannot wait for a pipe's `later` answers, so it gets one more column, for the keys that they may bring.
    """
    own = _keys(query.meta for query, _ in answers)
    theirs = _keys(record.meta for _, matches in answers for one in matches for record in one.records)
    header = ["query", *(f"query.{key}" for key in own), "rank", "match", "bits_saved", "probability", "count"]
    keyed = any(record.key is not None for _, matches in answers for one in matches for record in one.records)
    header += ["record_id", *["key"] * keyed, *(f"record.{key}" for key in theirs)]
    known = set(header)

    def row(query: Record, rank: int = 0, one: "Match | None" = None, record: Any = None) -> list[object]:
        cells = _prefixed("query", query.meta) | {"query": query.text}
        if one:
            cells |= {"rank": rank, "match": one.text, "count": one.count, "record_id": record.id}
            cells |= {"bits_saved": round(one.bits_saved, 2), "probability": round(one.probability, 4)}
            cells |= _prefixed("record", record.meta) | ({} if record.key is None else {"key": record.key})
        cells["other"] = {name: cell for name, cell in cells.items() if name not in known} or None
        return list(map(cells.get, header))

    def rows() -> Iterator[list[object]]:
        for query, matches in chain(answers, later or ()):
            for rank, one in enumerate(matches, 1):
                yield from (row(query, rank, one, record) for record in one.records)
            if not matches:
                yield row(query)

    header += ["other"] if later else []
    write_csv(header, rows())


def _columns(meta: object) -> dict[str, object]:
    return meta if isinstance(meta, dict) else {} if meta is None else {"meta": meta}


def _keys(metas: Iterable[object]) -> list[str]:
    return list(dict.fromkeys(key for meta in metas for key in _columns(meta)))


def _prefixed(prefix: str, meta: object) -> dict[str, object]:
    return {f"{prefix}.{key}": value for key, value in _columns(meta).items()}


def _show(query: str, matches: "list[Match]", explain: bool) -> None:
    if not matches:
        note(f"No match for {clipped(query, _STRETCH)!r}.")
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
        lines = _explained(one)
        say("\n".join(islice(lines, None if explain else _LINES)))
        if next(lines, None) is not None:
            say("\nThe alignment goes on. --explain draws it all.")
    if explain:
        say()


def _explained(one: "Match") -> Iterator[str]:
    """Field by field, if both sides have fields."""
    by_field = one.alignments_by_field()
    for name, stretches in by_field.items():
        yield from ("", f"{name}:", *islice(_drawn(stretches, width()), 1, None))
    if not by_field:
        yield from _drawn(one.alignment(), width())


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
