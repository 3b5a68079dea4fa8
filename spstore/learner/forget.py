"""Removing records, and in the same transaction all that only they taught."""

import time
from collections import Counter
from collections.abc import Collection, Sequence
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement

from spstore.chunks import chunks, weighed_chunks
from spstore.db import batches, history, index, overview, questions, records, sequences, stores, templates, upkeep
from spstore.db.connection import Connection, Database
from spstore.db.records import Found
from spstore.db.stores import StoreRow
from spstore.errors import InputError
from spstore.learner.coding import Coder
from spstore.learner.correct_templates import forgetting
from spstore.learner.held import Holder
from spstore.records import check_text

STEP, STEP_BYTES = 10_000, 8_000_000
"""The records of one transaction, and their size: fewer commits against memory and the time that the lock is held."""

TURN_S, PAUSE_S = 2.0, 0.6
"""A long forget pauses after each turn while records wait. `serve` never queues for a store's lock, and asks for it
twice a second. Shorter turns keep absorbing closer behind, and make the forget slower."""


def forget(
    db: Database,
    name: str,
    holder: Holder,
    ids: Collection[int],
    texts: Collection[str],
    keys: Collection[str],
    before: datetime | timedelta | None,
) -> int:
    """The store is whole after each step, so a forget that is interrupted can be asked for again."""
    if not (ids or texts or keys) and before is None:
        raise InputError("Say which records to forget: by id, by text, by key or by age.")
    for text in (*texts, *keys):
        check_text(text)
    ids = [id_ for id_ in ids if 0 <= id_ < 2**63]
    with db.transaction() as conn:
        store = stores.locked(conn, name)
        cutoff = overview.instant(conn, before)
        forgotten = records.remove_unstored(conn, store, ids, texts, keys, cutoff)
        ids += _ids_of_texts(conn, store, texts)
    choices = [*map(records.by_id, chunks(sorted(ids), STEP)), *map(records.by_key, chunks(keys, STEP))]
    if cutoff:
        choices.append(records.by_age(cutoff))
    turn_ends = time.monotonic() + TURN_S
    for chosen in choices:
        while gone := _step(db, store.id, holder, chosen):
            forgotten += gone
            if time.monotonic() >= turn_ends:
                _give_way(db, store)
                turn_ends = time.monotonic() + TURN_S
    index.erase(db, store.id)
    with db.transaction() as conn:
        questions.withdraw_replies(conn, name)
    return forgotten


def expire(db: Database, name: str, holder: Holder) -> int:
    """One step of forgetting what is older than the store keeps. It does nothing while another writes."""
    with db.transaction() as conn:
        store = stores.find(conn, name)
        cutoff = overview.instant(conn, store.retention)
        if cutoff is None or not stores.is_free(conn, store.id):
            return 0
        store = stores.lock(conn, store.id)
        found = _next_step(conn, store, records.by_age(cutoff))
        if found:
            _remove_and_save(conn, store, holder, found)
        records.remove_rejected(conn, store, cutoff)
        templates.expire(conn, store.id, cutoff)
        history.expire(conn, store, cutoff)
    upkeep.reopen(db, (each.page for each in found))
    return len(found)


def remove(coder: Coder, found: Sequence[Found]) -> None:
    """Take records out of the store and out of Old."""
    gone = records.remove(coder.conn, coder.store, found)
    index.remove(coder.conn, coder.store.id, [record.id for record in gone])
    coder.slots.remove(gone)
    coder.subtract(Counter(record.sequence_id for record in gone))


def _step(db: Database, store_id: int, holder: Holder, chosen: ColumnElement[bool]) -> int:
    """Forget some of the chosen records, and say how many."""
    with db.transaction() as conn:
        store = stores.lock(conn, store_id)
        found = _next_step(conn, store, chosen)
        if found:
            with forgetting(conn, store):
                _remove_and_save(conn, store, holder, found)
    upkeep.reopen(db, (each.page for each in found))
    return len(found)


def _give_way(db: Database, store: StoreRow) -> None:
    with db.connection() as conn:
        waiting = batches.waiting(conn, store)
    if waiting:
        time.sleep(PAUSE_S)


def _next_step(conn: Connection, store: StoreRow, chosen: ColumnElement[bool]) -> list[Found]:
    return next(weighed_chunks(records.find(conn, store, chosen, STEP), lambda each: each.size, STEP_BYTES), [])


def _remove_and_save(conn: Connection, store: StoreRow, holder: Holder, found: Sequence[Found]) -> None:
    coder = Coder(conn, store._replace(changes=store.changes + 1), holder)
    remove(coder, found)
    coder.finish()


def _ids_of_texts(conn: Connection, store: StoreRow, texts: Collection[str]) -> list[int]:
    if not texts:
        return []
    found = sequences.find(conn, store.id, store.kind.shaped(list(texts)).shapes)
    return records.ids_of_texts(conn, store, texts, {stored.template_id for stored in found.values()})
