"""Removing records, and in the same transaction all that only they taught."""

from collections import Counter
from collections.abc import Collection
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement

from spstore.chunks import chunks
from spstore.db import history, index, overview, questions, records, sequences, stores, templates, upkeep
from spstore.db.connection import Connection, Database
from spstore.db.stores import StoreRow
from spstore.errors import InputError
from spstore.learner.coding import Coder
from spstore.learner.correct_templates import forgetting
from spstore.learner.held import Holder
from spstore.records import check_text

STEP = 10_000  # records in one transaction: fewer commits against the time that the store's lock is held


def forget(
    db: Database,
    name: str,
    holder: Holder,
    ids: Collection[int],
    texts: Collection[str],
    keys: Collection[str],
    before: datetime | timedelta | None,
) -> int:
    """Each step is whole in itself, so a forget that is interrupted can be asked for again."""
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
    for chosen in choices:
        gone = STEP
        while gone == STEP:
            with db.transaction() as conn:
                store = stores.lock(conn, store.id)
                with forgetting(conn, store):
                    gone, pages = _step(conn, store, holder, chosen)
            upkeep.reopen(db, pages)
            forgotten += gone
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
        gone, pages = _step(conn, store, holder, records.by_age(cutoff))
        records.remove_rejected(conn, store, cutoff)
        templates.expire(conn, store.id, cutoff)
        history.expire(conn, store, cutoff)
    upkeep.reopen(db, pages)
    return gone


def remove(coder: Coder, chosen: ColumnElement[bool], limit: int) -> int:
    """Take up to so many of the chosen records out of the store and out of Old, and say how many."""
    gone = records.remove(coder.conn, coder.store, chosen, limit)
    if gone:
        index.remove(coder.conn, coder.store.id, [record.id for record in gone])
        coder.slots.remove(gone)
        coder.subtract(Counter(record.sequence_id for record in gone))
    return len(gone)


def _step(conn: Connection, store: StoreRow, holder: Holder, chosen: ColumnElement[bool]) -> tuple[int, set[int]]:
    """How many records went, and the pages that they have left."""
    pages = records.pages_of(conn, store, chosen, STEP)
    if not pages:
        return 0, pages
    coder = Coder(conn, store._replace(changes=store.changes + 1), holder)
    gone = remove(coder, chosen, STEP)
    coder.finish()
    return gone, pages


def _ids_of_texts(conn: Connection, store: StoreRow, texts: Collection[str]) -> list[int]:
    if not texts:
        return []
    found = sequences.find(conn, store.id, store.kind.shaped(list(texts)).shapes)
    return records.ids_of_texts(conn, store, texts, {stored.template_id for stored in found.values()})
