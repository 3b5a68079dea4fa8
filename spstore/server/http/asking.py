"""The requests that change nothing."""

from datetime import datetime, timedelta
from typing import Annotated, Any, Literal

from fastapi import Query, Response
from pydantic import BaseModel, ConfigDict, Field

from spstore import Store
from spstore.moments import moment
from spstore.results import Answer, NovelRecord, Parsed, RankedGrammar, Status, StoreInfo, TemplateCount
from spstore.server.http.guard import guarded_router
from spstore.server.http.replies import reply, shape
from spstore.server.http.worker import ThisWorker

MAX_QUERIES = 1000  # in one request
MAX_RESULTS = 1000  # for any `top`, and for the records of one match
QUERIES_A_TURN = 25  # a long batch lets other requests to its store in this often

Count = Annotated[int, Field(ge=1, le=MAX_RESULTS)]
Since = Annotated[str | None, Query(description="An age (90s, 15m, 2h, 7d, 4w) or an ISO time.")]

router = guarded_router()


class Strict(BaseModel):
    """A misspelt name is refused, not ignored."""

    model_config = ConfigDict(extra="forbid")


class _Matching(Strict):
    top: Count = 5
    min_probability: Annotated[float, Field(ge=0, le=1)] = 0
    within: Literal["records", "patterns"] = "records"
    records: Count = Field(100, description="How many records to name for each match.")


class OneQuery(_Matching):
    query: str


class Queries(_Matching):
    queries: Annotated[list[str], Field(max_length=MAX_QUERIES)]


class Texts(Strict):
    texts: Annotated[list[str], Field(max_length=MAX_QUERIES)]
    nearest: bool = False


@router.get("/stores", response_model=shape(list[StoreInfo]))
def stores(worker: ThisWorker) -> Response:
    """The stores that this server serves."""
    return reply(worker.served())


@router.get("/stores/{store:path}/match", response_model=shape(Answer))
def match(worker: ThisWorker, store: str, asked: Annotated[OneQuery, Query()]) -> Response:
    """The stored texts that best explain the query, best first."""
    return reply(_answers(worker.reading(store), [asked.query], asked)[0])


@router.post("/stores/{store:path}/match", response_model=shape(list[Answer]))
def match_many(worker: ThisWorker, store: str, asked: Queries) -> Response:
    """An answer for each query, in order."""
    return reply(_answers(worker.reading(store), asked.queries, asked))


def _answers(store: Store, queries: list[str], asked: _Matching) -> list[Answer]:
    options = asked.model_dump(include=set(_Matching.model_fields))
    answers = []
    for start in range(0, len(queries), QUERIES_A_TURN):
        part = queries[start : start + QUERIES_A_TURN]
        answers += [
            Answer(query, None, found) for query, found in zip(part, store.match_many(part, **options), strict=True)
        ]
    return answers


@router.get("/stores/{store:path}/parse", response_model=shape(Parsed))
def parse(worker: ThisWorker, store: str, text: str, nearest: bool = True) -> Response:
    """The best alignment with the best grammar."""
    return reply(worker.reading(store).parse(text, nearest=nearest))


@router.post("/stores/{store:path}/parse", response_model=shape(list[Parsed]))
def parse_many(worker: ThisWorker, store: str, asked: Texts) -> Response:
    """A parse for each text, in order."""
    return reply(list(worker.reading(store).parse_many(asked.texts, nearest=asked.nearest)))


@router.get("/stores/{store:path}/infer", response_model=dict[str, Any])
def infer(
    worker: ThisWorker,
    store: str,
    text: Annotated[list[str], Query(description="New. Repeat it for fragments in any order.")],
    top: Count = 5,
    depth: Count | None = None,
) -> Response:
    """The best multiple alignments with Old, and what follows from them."""
    return reply(worker.reading(store).infer(*text, depth=depth, top=top))


@router.get("/stores/{store:path}/templates", response_model=shape(list[TemplateCount]))
def templates(worker: ThisWorker, store: str, since: Since = None, top: Count | None = None) -> Response:
    """The templates by count, or those new since a time."""
    return reply(worker.reading(store).templates(since=when(since), limit=top))


@router.get("/stores/{store:path}/novel", response_model=shape(list[NovelRecord]))
def novel(worker: ThisWorker, store: str, since: Since = None, top: Count = 20) -> Response:
    """The recent records that were most surprising."""
    return reply(worker.reading(store).novel(since=when(since), limit=top))


@router.get("/stores/{store:path}/grammar", response_model=shape(RankedGrammar))
def grammar(worker: ThisWorker, store: str, rank: Count = 1, members: Count = 10) -> Response:
    """One of the best grammars, with each class's commonest members."""
    return reply(worker.reading(store).grammar(rank, members=members))


@router.get("/stores/{store:path}/status", response_model=shape(Status))
def status(worker: ThisWorker, store: str) -> Response:
    """The queue, the counts and the latest generation."""
    return reply(worker.reading(store).status())


def when(written: str | None) -> datetime | timedelta | None:
    return None if written is None else moment(written)
