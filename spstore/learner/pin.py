"""Pinning patterns, which makes them prior knowledge."""

from spstore.db import pins, stores
from spstore.db.connection import Database
from spstore.learner.coding import rescore
from spstore.learner.held import Holder


def pin(db: Database, name: str, holder: Holder, pattern_id: int) -> None:
    with db.transaction() as conn:
        store = stores.locked(conn, name)
        pins.pin(conn, store.id, pattern_id)
        rescore(conn, store, holder)


def unpin(db: Database, name: str, holder: Holder, pattern_id: int) -> None:
    with db.transaction() as conn:
        store = stores.locked(conn, name)
        pins.unpin(conn, store.id, pattern_id)
        rescore(conn, store.touched(), holder)
