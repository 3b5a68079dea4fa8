"""The requests that feed and forget."""

import time
from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any

from anyio import to_thread
from fastapi import Body, HTTPException, Query, Response
from pydantic import AwareDatetime, BaseModel, Field, SkipValidation, TypeAdapter, ValidationError, with_config
from typing_extensions import TypedDict

from spstore import InputError, NoStoreError, Record
from spstore.server.http.guard import guarded_router
from spstore.server.http.parameters import Fields, Key, Strict, when
from spstore.server.http.replies import RETRY_AFTER, first_fault, reply
from spstore.server.http.worker import ThisWorker, Worker

MAX_RECORDS = 10_000  # in one request
LOOK_S = 1.0  # at least, between counts of a queue: their cost against how far past its limit it can get
FASTEST = 100_000  # records a second, that a queue is taken to grow by between counts

router = guarded_router(writes=True)


@with_config(Strict.model_config)
class NewRecord(TypedDict, total=False):
    text: str | None
    fields: Annotated[Fields | None, Field(description="In place of `text`: its parts, by name.")]
    meta: dict[str, Any] | None
    key: Annotated[Key | None, Field(description="Your own id. A record replaces the one with its key.")]
    occurred_at: AwareDatetime | None


_checked_record = TypeAdapter(NewRecord).validator.validate_python


class Forgetting(Strict):
    """The records that meet any of these."""

    ids: list[Annotated[int, Field(ge=0, lt=2**63)]] = Field([], max_length=MAX_RECORDS)
    texts: list[str] = Field([], max_length=MAX_RECORDS)
    keys: list[Key] = Field([], max_length=MAX_RECORDS)
    older_than: str | None = Field(None, description="An age (90s, 15m, 2h, 7d, 4w) or an ISO time.")


class Fed(BaseModel):
    fed: int


class Forgotten(BaseModel):
    forgotten: int


@router.post("/stores/{store:path}/records", response_model=Fed)
async def feed(
    worker: ThisWorker,
    store: str,
    records: Annotated[list[SkipValidation[NewRecord]], Body(max_length=MAX_RECORDS)],
    symbols: Annotated[str | None, Query(description="What a new store cuts records into.")] = None,
) -> Response:
    """Put all the records on the queue or none. The answer comes after the commit. The first feed makes the store."""

    def put() -> int:
        check_room(worker, store)
        return worker.writing(store).feed(list(_records(records)), symbols=symbols)

    return reply({"fed": await to_thread.run_sync(put, limiter=worker.feeders)})


@router.post("/stores/{store:path}/forget", response_model=Forgotten)
async def forget(worker: ThisWorker, store: str, asked: Forgetting) -> Response:
    """Remove records, and all that only they taught."""
    before = when(asked.older_than)
    remove = partial(worker.writing(store).forget, ids=asked.ids, texts=asked.texts, keys=asked.keys, before=before)
    return reply({"forgotten": await to_thread.run_sync(remove, limiter=worker.forgetters)})


def _records(sent: list[NewRecord]) -> Iterator[Record | str]:
    """They are checked one by one in the feeder's thread, for FastAPI would hold up all other requests meanwhile."""
    for place, each in enumerate(sent):
        try:
            given = _checked_record(each)
        except ValidationError as error:
            raise InputError(first_fault(error.errors(), "body", place)) from None
        text, fields = given.pop("text", None), given.pop("fields", None)
        if (text is None) == (fields is None):
            raise InputError(f"body.{place}: give either `text` or `fields`.")
        if text is None:
            yield Record.of_fields(fields, **given)
        else:
            yield Record(text, **given) if given else text


def check_room(worker: Worker, store: str) -> None:
    """Refuse to feed a store whose queue is far behind. Counting is dear, so it waits until the room may be gone."""
    now, most = time.monotonic(), worker.settings.max_queued
    due, queued = worker.queues.get(store, (now, 0))
    if now >= due:
        try:
            queued = worker.writing(store).status().queued
        except NoStoreError:
            return
        worker.queues[store] = now + max(LOOK_S, (most - queued) / FASTEST), queued
    if queued >= most:
        raise HTTPException(429, f"The queue has {queued:,} records waiting. Try again soon.", RETRY_AFTER)
