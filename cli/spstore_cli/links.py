"""Matches as CSV, which links each query's row to its records."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import TYPE_CHECKING, Any

from spstore.records import Record
from spstore_cli.output import write_csv

if TYPE_CHECKING:
    from spstore.retrieval.results import Match

Answered = tuple[Record, "list[Match]"]


def write_links(answers: list[Answered], later: Iterator[Answered] | None) -> None:
    """A row for each record of each match, between the query's columns and the record's. No query is left out.

    The header cannot wait for a pipe's `later` answers, so it gets one more column, for the keys that they may bring.
    """
    own = _keys(query.meta for query, _ in answers)
    theirs = _keys(record.meta for _, matches in answers for one in matches for record in one.records)
    header = ["query", *(f"query.{key}" for key in own), "rank", "match", "bits_saved", "probability", "count"]
    keyed = any(record.key is not None for _, matches in answers for one in matches for record in one.records)
    header += ["record_id", "key"] if keyed else ["record_id"]
    header += (f"record.{key}" for key in theirs)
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

    if later:
        header.append("other")
    write_csv(header, rows())


def _columns(meta: object) -> dict[str, object]:
    if isinstance(meta, dict):
        return meta
    return {} if meta is None else {"meta": meta}


def _keys(metas: Iterable[object]) -> list[str]:
    return list(dict.fromkeys(key for meta in metas for key in _columns(meta)))


def _prefixed(prefix: str, meta: object) -> dict[str, object]:
    return {f"{prefix}.{key}": value for key, value in _columns(meta).items()}
