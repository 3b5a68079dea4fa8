"""Phase 2 for a store: read a snapshot, sift it with no transaction, connection or lock held, and publish."""

from collections.abc import Callable

from spstore.db import stores, views
from spstore.db.connection import Database
from spstore.errors import StoreError
from spstore.learner import publish
from spstore.learner.executors import mapper_for
from spstore.learning.search import sift
from spstore.results import Generation

ATTEMPTS = 3  # a forget or a load undoes a sift in progress: persistence against an endless race


def sift_store(
    db: Database, name: str, seed: int | None, scheduler: str | None, progress: Callable[[str], None]
) -> Generation:
    """The result has seen every record that was absorbed before the call."""
    with db.connection() as conn:
        asked = stores.find(conn, name)
        if seed is not None:
            stores.set_seed(conn, asked.id, seed)
        if not asked.records and asked.changes == asked.changes_sifted:
            if latest := views.latest(conn, asked):
                return latest
            raise StoreError(
                f"The store {name!r} has no records to sift. `spstore learn` takes in files and the queue."
            )
    with mapper_for(scheduler) as mapper:
        for _ in range(ATTEMPTS):
            progress("reading the store")
            with db.snapshot() as conn:
                snapshot = publish.take_snapshot(conn, stores.find(conn, name))
            store = snapshot.store
            sifted = sift(snapshot.corpus, snapshot.old, store.costs, seed=store.seed, mapper=mapper, progress=progress)
            progress("publishing")
            edition = publish.prepare(snapshot, sifted, mapper)
            with db.transaction() as conn:
                now = stores.lock(conn, store.id)
                if (now.generation, now.forgets) == (store.generation, store.forgets):
                    now = publish.publish(conn, now._replace(changes_sifted=store.changes), edition)
                # Otherwise another learner's sift may have done the job.
                done = now.generation > store.generation and now.changes_sifted >= asked.changes
                if done and (latest := views.latest(conn, now)):
                    return latest
    raise StoreError(f"Forgets or loads undid {ATTEMPTS} sifts in a row. Sift again when they have paused.")
