"""The requests about a store and its grammar."""

from typing import Annotated, Any

from fastapi import Query, Response
from pydantic import Field

from spstore.results import Diff, Parsed, RankedGrammar, Status, StoreInfo
from spstore.server.http.guard import guarded_router
from spstore.server.http.parameters import MAX_QUERIES, Count, Strict
from spstore.server.http.replies import reply, shape
from spstore.server.http.worker import ThisWorker

Generation = Annotated[int | None, Query(ge=0, lt=2**31)]

router = guarded_router()


class Texts(Strict):
    texts: Annotated[list[str], Field(max_length=MAX_QUERIES)]
    nearest: bool = False


@router.get("/stores", response_model=shape(list[StoreInfo]))
def stores(worker: ThisWorker) -> Response:
    """The stores that this server serves."""
    return reply(worker.served())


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


@router.get("/stores/{store:path}/grammar", response_model=shape(RankedGrammar))
def grammar(worker: ThisWorker, store: str, rank: Count = 1, members: Count = 10) -> Response:
    """One of the best grammars, with each class's commonest members."""
    return reply(worker.reading(store).grammar(rank, members=members))


@router.get("/stores/{store:path}/diff", response_model=shape(Diff))
def diff(worker: ThisWorker, store: str, since: Generation = None, until: Generation = None) -> Response:
    """What the generations after `since`, up to `until`, changed. By default, the latest."""
    return reply(worker.reading(store).diff(since, until))


@router.get("/stores/{store:path}/status", response_model=shape(Status))
def status(worker: ThisWorker, store: str) -> Response:
    """The queue, the counts and the latest generation."""
    return reply(worker.reading(store).status())
