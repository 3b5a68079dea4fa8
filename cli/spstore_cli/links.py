"""Matches as CSV, which links each query's row to its records."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import TYPE_CHECKING

from spstore.records import Record
from spstore_cli.output import write_csv

if TYPE_CHECKING:
    from spstore.retrieval.results import Match

Answered = tuple[Record, "list[Match]"]
Row = dict[str, object]

_OF_A_MATCH = ("rank", "match", "bits_saved", "probability", "count", "record_id")


def write_links(answers: list[Answered], later: Iterator[Answered] | None) -> None:
    """A row for each record of each match, between the query's columns and the record's. No query is left out.

    The header cannot wait for a pipe's `later` answers, so it gets one more column, for the keys that they may bring.
    """
    rows = list(_rows(answers))
    names = dict.fromkeys(chain.from_iterable(rows))
    header = ["query", *(name for name in names if name.startswith("query.")), *_OF_A_MATCH]
    header += ["key"] if "key" in names else []
    header += (name for name in names if name.startswith("record."))
    header += ["other"] if later else []
    known = set(header)

    def cells(row: Row) -> list[object]:
        row["other"] = {name: cell for name, cell in row.items() if name not in known} or None
        return list(map(row.get, header))

    write_csv(header, map(cells, chain(rows, _rows(later or ()))))


def _rows(answers: Iterable[Answered]) -> Iterator[Row]:
    for query, matches in answers:
        asked = {"query": query.text} | _columns("query", query.fields, query.meta)
        if not matches:
            yield asked
        for rank, one in enumerate(matches, 1):
            for record in one.records:
                figures = rank, one.text, round(one.bits_saved, 2), round(one.probability, 4), one.count, record.id
                row = asked | dict(zip(_OF_A_MATCH, figures, strict=True)) | _columns("record", one.fields, record.meta)
                yield row if record.key is None else row | {"key": record.key}


def _columns(prefix: str, fields: Mapping[str, str] | None, meta: object) -> Row:
    if not isinstance(meta, dict):
        meta = {} if meta is None else {"meta": meta}
    return {f"{prefix}.{name}": value for name, value in {**(fields or {}), **meta}.items()}
