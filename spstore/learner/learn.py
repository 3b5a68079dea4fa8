"""Emptying the queue in bulk, and sifting."""

from spstore.db import batches, sequences, stores, upkeep
from spstore.db.connection import Database
from spstore.learner.absorb import absorb
from spstore.learner.corpus import SAMPLE_SEQUENCES
from spstore.learner.held import Holder
from spstore.learner.schedule import fresh_start_is_due
from spstore.learner.sift import Progress, sift_store
from spstore.results import Absorbed, Generation

BULK_RECORDS = 50_000  # a larger batch shares its fixed costs, and takes more memory


def learn(
    db: Database, name: str, holder: Holder, sifting: bool, scheduler: str | None, progress: Progress
) -> tuple[Absorbed, Generation | None]:
    absorbed = Absorbed()
    progress("absorbing")
    while batch := absorb(db, name, holder, BULK_RECORDS, then_sift=sifting):
        absorbed += batch
        progress(f"absorbed {absorbed.records:,} records")
        if sifting and _is_falling_behind(db, name):
            sift_store(db, name, holder, None, False, scheduler, progress)
    if absorbed.records > BULK_RECORDS:
        upkeep.survey(db)
    return absorbed, sift_store(db, name, holder, None, False, scheduler, progress) if sifting else None


def _is_falling_behind(db: Database, name: str) -> bool:
    """Whether many more records wait while Old explains little. Each would stay in memory as a pattern of its own."""
    with db.connection() as conn:
        store = stores.find(conn, name)
        if not (fresh_start_is_due(store) and batches.waiting(conn, store)):
            return False
        return len(sequences.latest(conn, store.id, sequences.is_open(), SAMPLE_SEQUENCES, 2**62)) == SAMPLE_SEQUENCES
