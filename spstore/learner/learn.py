"""Emptying the queue in bulk, and sifting."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

from spstore.db import batches, sequences, stores, upkeep
from spstore.db.connection import Connection, Database
from spstore.db.stores import StoreRow
from spstore.learner import foresight
from spstore.learner.absorb import BATCH_BYTES, Runner, absorb
from spstore.learner.held import Holder
from spstore.learner.schedule import BEHIND, fresh_start_is_due
from spstore.learner.sift import Progress, sift_store
from spstore.results import Absorbed, Generation

BULK_RECORDS = 50_000  # a larger batch shares its fixed costs, and takes more memory

REPEATS, LARGER = 20, 4
"""In a store with this many records for each sequence, batches are this many times as large. Most of a batch's memory
goes to its new sequences, and most of its fixed costs to the counts of the known ones."""


def learn(
    db: Database, name: str, holder: Holder, sifting: bool, scheduler: str | None, progress: Progress
) -> tuple[Absorbed, Generation | None]:
    absorbed = Absorbed()
    scale = 1
    sift = partial(sift_store, db, name, holder, None, False, scheduler, progress)
    with _aside() as run:  # the server sees to its upkeep while we go on
        step = partial(absorb, db, name, holder, then_sift=sifting, run=run)
        if sifting and (first := foresight.foresee(db, name, progress)):
            progress("absorbing")
            absorbed = step(foresight.RECORDS, size=foresight.BYTES, foreseen=first.sifted.grammars[0].grammar)
            generation = sift(first)
            if not _is_waiting(db, name):
                return absorbed, generation
        progress("absorbing")
        while batch := step(scale * BULK_RECORDS, size=scale * BATCH_BYTES):
            absorbed += batch
            progress(f"absorbed {absorbed.records:,} records")
            with db.connection() as conn:
                store = stores.find(conn, name)
                behind = sifting and _is_falling_behind(conn, store)
            scale = LARGER if store.records > REPEATS * store.sequences else 1
            if behind:
                sift()
        if absorbed.records > BULK_RECORDS:
            run(upkeep.survey, db)
        return absorbed, sift() if sifting else None


def _is_waiting(db: Database, name: str) -> bool:
    with db.connection() as conn:
        return batches.waiting(conn, stores.find(conn, name))


@contextmanager
def _aside() -> Iterator[Runner]:
    """Runs its jobs in turn, in another thread. The end of the block waits for them, and raises what any has raised."""
    jobs: list[Future[None]] = []
    with ThreadPoolExecutor(1) as thread:
        yield lambda job, db: jobs.append(thread.submit(job, db))
    for job in jobs:
        job.result()


def _is_falling_behind(conn: Connection, store: StoreRow) -> bool:
    """Whether more records wait while Old explains little. Each would be held in memory, and then coded again."""
    if not (store.sequences >= BEHIND and fresh_start_is_due(store) and batches.waiting(conn, store)):
        return False
    return not store.generation or len(sequences.latest(conn, store.id, sequences.is_open(), BEHIND, 2**62)) == BEHIND
