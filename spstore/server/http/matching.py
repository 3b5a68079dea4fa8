"""The requests that match."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from fastapi import Query, Response
from pydantic import Field

from spstore import Record, Store
from spstore.chunks import chunks
from spstore.results import Answer
from spstore.server.http.guard import guarded_router
from spstore.server.http.parameters import MAX_QUERIES, Condition, Count, Fields, Strict, pairs
from spstore.server.http.replies import reply, shape
from spstore.server.http.worker import ThisWorker
from spstore.where import Where

QUERIES_A_TURN = 25  # a long batch lets other requests to its store in this often

router = guarded_router()


class _Options(Strict):
    top: Count = 5
    min_probability: Annotated[float, Field(ge=0, le=1)] = 0
    within: Literal["records", "patterns"] = "records"
    records: Count = Field(100, description="How many records to name for each match.")


class OneQuery(_Options):
    query: str
    where: list[Condition] = Field([])


class Queries(_Options):
    queries: list[str | Fields] = Field(max_length=MAX_QUERIES, description="Texts, or fields by their names.")
    where: dict[str, Any] = Field({}, description="Only records with these values in `meta`.")


@router.get("/stores/{store:path}/match", response_model=shape(Answer))
def match(worker: ThisWorker, store: str, asked: Annotated[OneQuery, Query()]) -> Response:
    """The stored texts that best explain the query, best first."""
    return reply(next(_answers(worker.reading(store), [Record(asked.query)], asked, pairs(asked.where))))


@router.post("/stores/{store:path}/match", response_model=shape(list[Answer]))
def match_many(worker: ThisWorker, store: str, asked: Queries) -> Response:
    """An answer for each query, in order."""
    queries = [Record(query) if isinstance(query, str) else Record.of_fields(query) for query in asked.queries]
    return reply(list(_answers(worker.reading(store), queries, asked, asked.where)))


def _answers(store: Store, queries: list[Record], asked: _Options, where: Where) -> Iterator[Answer]:
    options = {name: getattr(asked, name) for name in _Options.model_fields}
    for part in chunks(queries, QUERIES_A_TURN):
        for query, found in zip(part, store.match_many(part, where=where, **options), strict=True):
            yield Answer(query.text, None, found)
