"""The requests about records and their templates."""

from typing import Annotated

from fastapi import Path, Query, Response

from spstore.results import Change, NovelRecord, StoredRecord, TemplateCount
from spstore.server.http.guard import guarded_router
from spstore.server.http.parameters import MAX_RESULTS, Condition, Count, When, pairs, when
from spstore.server.http.replies import reply, shape
from spstore.server.http.worker import ThisWorker

Bits = Annotated[float | None, Query(ge=0, allow_inf_nan=False, description="Only those of so many bits.")]

router = guarded_router()


@router.get("/stores/{store:path}/templates", response_model=shape(list[TemplateCount]))
def templates(worker: ThisWorker, store: str, since: When = None, top: Count | None = None) -> Response:
    """The templates by count, or those new since a time."""
    return reply(worker.reading(store).templates(since=when(since), limit=top))


@router.get("/stores/{store:path}/novel", response_model=shape(list[NovelRecord]))
def novel(
    worker: ThisWorker,
    store: str,
    since: When = None,
    top: Count = 20,
    threshold: Bits = None,
    after: Annotated[int | None, Query(ge=0, lt=2**63, description="To poll a log: the last `number`, or 0.")] = None,
) -> Response:
    """The recent records that were most surprising."""
    return reply(worker.reading(store).novel(since=when(since), limit=top, threshold=threshold, after=after))


@router.get("/stores/{store:path}/changes", response_model=shape(list[Change]))
def changes(
    worker: ThisWorker,
    store: str,
    since: When = None,
    until: When = None,
    against: When = None,
    against_until: When = None,
    threshold: Bits = None,
    top: Count = 20,
) -> Response:
    """What differs between a window of a log and an earlier one. By default, its last hour and the twelve before."""
    given = {} if threshold is None else {"threshold": threshold}
    found = worker.reading(store).changes(
        since=when(since),
        until=when(until),
        against=when(against),
        against_until=when(against_until),
        limit=top,
        **given,
    )
    return reply(found.changes)


@router.get("/stores/{store:path}/records", response_model=shape(list[StoredRecord]))
def records(
    worker: ThisWorker,
    store: str,
    word: Annotated[list[str], Query(default_factory=list, description="Each must be in it, in any case.")],
    where: Annotated[list[Condition], Query(default_factory=list)],
    since: When = None,
    until: When = None,
    template: str | None = None,
    top: Count = 100,
    first: bool = False,
) -> Response:
    """The latest records that meet every condition, or the `first`, in the order of their events' times."""
    found = worker.reading(store).records(
        *word, since=when(since), until=when(until), template=template, where=pairs(where), limit=top, first=first
    )
    return reply(found)


@router.get("/stores/{store:path}/around/{record_id:int}", response_model=shape(list[StoredRecord]))
def around(
    worker: ThisWorker,
    store: str,
    record_id: Annotated[int, Path(lt=2**63)],
    lines: Annotated[int, Query(ge=0, le=MAX_RESULTS)] = 10,
) -> Response:
    """A record, with those that its source gave just before and after it."""
    return reply(worker.reading(store).around(record_id, lines=lines))
