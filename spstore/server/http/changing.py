"""The requests that feed and forget."""

import time
from functools import partial
from typing import Annotated, Any, Self

from anyio import to_thread
from fastapi import Body, HTTPException, Query, Response
from pydantic import AwareDatetime, BaseModel, Field, model_validator

from spstore import NoStoreError, Record
from spstore.server.http.guard import guarded_router
from spstore.server.http.parameters import Strict, when
from spstore.server.http.replies import RETRY_AFTER, reply
from spstore.server.http.worker import ThisWorker, Worker

MAX_RECORDS = 10_000  # in one request
LOOK_S = 1.0  # between counts of a queue: their cost against how far past its limit it can get

router = guarded_router(writes=True)


class NewRecord(Strict):
    text: str | None = None
    fields: dict[str, str] | None = Field(None, description="In place of `text`: its parts, by name.")
    meta: dict[str, Any] | None = None
    key: str | None = Field(None, description="Your own id. A record replaces the one with its key.")
    occurred_at: AwareDatetime | None = None

    @model_validator(mode="after")
    def _has_one_text(self) -> Self:
        if (self.text is None) == (self.fields is None):
            raise ValueError("give either `text` or `fields`")
        return self

    def record(self) -> Record:
        if self.text is None:
            return Record.of_fields(self.fields or {}, self.meta, self.key, self.occurred_at)
        return Record(self.text, self.meta, self.key, self.occurred_at)


class Forgetting(Strict):
    """The records that meet any of these."""

    ids: list[Annotated[int, Field(ge=0, lt=2**63)]] = Field([], max_length=MAX_RECORDS)
    texts: list[str] = Field([], max_length=MAX_RECORDS)
    keys: list[str] = Field([], max_length=MAX_RECORDS)
    older_than: str | None = Field(None, description="An age (90s, 15m, 2h, 7d, 4w) or an ISO time.")


class Fed(BaseModel):
    fed: int


class Forgotten(BaseModel):
    forgotten: int


@router.post("/stores/{store:path}/records", response_model=Fed)
async def feed(
    worker: ThisWorker,
    store: str,
    records: Annotated[list[NewRecord], Body(max_length=MAX_RECORDS)],
    symbols: Annotated[str | None, Query(description="What a new store cuts records into.")] = None,
) -> Response:
    """Put all the records on the queue or none. The answer comes after the commit. The first feed makes the store."""

    def put() -> int:
        check_room(worker, store)
        return worker.writing(store).feed([each.record() for each in records], symbols=symbols)

    return reply({"fed": await to_thread.run_sync(put, limiter=worker.feeders)})


@router.post("/stores/{store:path}/forget", response_model=Forgotten)
async def forget(worker: ThisWorker, store: str, asked: Forgetting) -> Response:
    """Remove records, and all that only they taught."""
    before = when(asked.older_than)
    remove = partial(worker.writing(store).forget, ids=asked.ids, texts=asked.texts, keys=asked.keys, before=before)
    return reply({"forgotten": await to_thread.run_sync(remove, limiter=worker.forgetters)})


def check_room(worker: Worker, store: str) -> bool:
    """Refuse to feed a store whose queue is far behind. Otherwise say whether it exists."""
    now = time.monotonic()
    looked_at, queued = worker.queues.get(store, (-LOOK_S, 0))
    if now - looked_at >= LOOK_S:
        try:
            queued = worker.writing(store).status().queued
        except NoStoreError:
            return False
        worker.queues[store] = now, queued
    if queued >= worker.settings.max_queued:
        raise HTTPException(429, f"The queue has {queued:,} records waiting. Try again soon.", RETRY_AFTER)
    return True
