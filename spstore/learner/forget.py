"""Removing records, and in the same transaction all that only they taught."""

import logging
import time
from collections import Counter
from collections.abc import Collection
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement

from spstore.chunks import chunks
from spstore.db import batches, history, index, overview, pins, questions, records, sequences, stores, templates, upkeep
from spstore.db.bulk import EPOCH
from spstore.db.connection import Connection, Database
from spstore.db.records import Removed
from spstore.db.stores import StoreRow
from spstore.errors import InputError
from spstore.learner.coding import Coder
from spstore.learner.correct_templates import forgetting
from spstore.learner.held import Holder
from spstore.moments import MICROSECOND
from spstore.records import check_text

STEP, STEP_BYTES = 10_000, 8_000_000
"""The records of one transaction, and their size: fewer commits against memory and the time that the lock is held."""

TURN_S, PAUSE_S = 2.0, 0.6
"""A long forget pauses after each turn while records wait. `serve` never queues for a store's lock, and asks for it
twice a second. Shorter turns keep absorbing closer behind, and make the forget slower."""

LATE_SHARE, LATEST = 0.1, timedelta(minutes=1)
"""Records expire in lots, late by up to that share of their time, and by no more than that. A step has a fixed cost,
and one by one the records of a steady feed would have it paid all the time."""

log = logging.getLogger(__name__)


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
        if forgotten and (holding := pins.holding_unused(conn, store.id)):
            message = "These pins keep patterns that no record uses, words and all: %s. `pin ID --undo` lets them go."
            log.warning(message, ", ".join(map(str, holding)))
    upkeep.reclaim(db, forgotten)
    return forgotten


def expire(db: Database, name: str, holder: Holder) -> int:
    """One step of forgetting what is older than the store keeps. It does nothing while another writes."""
    with db.transaction() as conn:
        store = stores.find(conn, name)
        if store.retention is None or not stores.is_free(conn, store.id):
            return 0
        cutoff = _cutoff(conn, store.retention)
        store = stores.lock(conn, store.id)
        gone = _remove_some(conn, store, holder, records.by_age(cutoff))
        records.remove_rejected(conn, store, cutoff)
        templates.expire(conn, store.id, cutoff)
        history.expire(conn, store, cutoff)
    upkeep.reopen(db, gone.pages)
    return len(gone.ids)


def remove(coder: Coder, gone: Removed) -> None:
    """Take records whose rows have gone out of the index and out of Old."""
    index.remove(coder.conn, coder.store.id, gone.ids)
    coder.slots.remove(gone)
    coder.subtract(Counter(gone.sequence_ids))


def _cutoff(conn: Connection, retention: timedelta) -> datetime:
    due = overview.instant(conn, retention)
    assert due
    lot = max(min(LATE_SHARE * retention, LATEST), MICROSECOND)
    return due - (due - EPOCH) % lot


def _step(db: Database, store_id: int, holder: Holder, chosen: ColumnElement[bool]) -> int:
    """Forget some of the chosen records, and say how many."""
    with db.transaction() as conn:
        store = stores.lock(conn, store_id)
        with forgetting(conn, store):
            gone = _remove_some(conn, store, holder, chosen)
    upkeep.reopen(db, gone.pages)
    return len(gone.ids)


def _give_way(db: Database, store: StoreRow) -> None:
    with db.connection() as conn:
        waiting = batches.waiting(conn, store)
    if waiting:
        time.sleep(PAUSE_S)


def _remove_some(conn: Connection, store: StoreRow, holder: Holder, chosen: ColumnElement[bool]) -> Removed:
    gone = records.remove(conn, store, chosen, STEP, STEP_BYTES)
    if gone.ids:
        coder = Coder(conn, store._replace(changes=store.changes + 1), holder)
        remove(coder, gone)
        coder.finish()
    return gone


def _ids_of_texts(conn: Connection, store: StoreRow, texts: Collection[str]) -> list[int]:
    if not texts:
        return []
    found = sequences.find(conn, store.id, store.kind.shaped(list(texts)).shapes)
    return records.ids_of_texts(conn, store, texts, {stored.template_id for stored in found.values()})
