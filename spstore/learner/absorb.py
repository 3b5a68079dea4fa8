"""Phase 1, a batch at a time: take records off the queue, store them as their codes, and let Old learn from them."""

import logging
import operator
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
import psycopg
from numpy.typing import NDArray
from sqlalchemy.exc import DBAPIError

from spstore.db import batches, bulk, index, records, stores, upkeep
from spstore.db.batches import Batch
from spstore.db.connection import Connection, Database
from spstore.db.sequences import Seen
from spstore.db.stores import StoreRow
from spstore.errors import InputError
from spstore.grammar.grammar import Grammar
from spstore.learner.coding import Coder
from spstore.learner.collecting import seldom_collecting
from spstore.learner.forget import remove
from spstore.learner.held import Holder
from spstore.learner.schedule import fresh_start_is_due
from spstore.learner.slots import Arrived
from spstore.records import is_blank
from spstore.results import Absorbed
from spstore.symbols.times import event_times

BATCH_BYTES = 8_000_000  # bounds the memory that a batch of long records takes
VACUUMED_IDS = 100_000  # between vacuums: their cost against dead rows
SURVEYED = 2**12  # records. No plan is slow on a smaller store

_SINCE_1970 = int(bulk.EPOCH.timestamp()) * 10**6
_HARMLESS = Batch([0], ["harmless record"], [None], [0], [None], [None], [None])

Runner = Callable[[Callable[[Database], None], Database], None]

log = logging.getLogger(__name__)


class _Job(NamedTuple):
    conn: Connection
    holder: Holder
    sift_follows: bool
    foreseen: Grammar | None
    may_derive: bool = True


@seldom_collecting()
def absorb(
    db: Database,
    name: str,
    holder: Holder,
    limit: int,
    *,
    size: int | None = None,
    wait: bool = True,
    then_sift: bool = False,
    foreseen: Grammar | None = None,
    run: Runner = operator.call,
) -> Absorbed:
    """The records leave the queue in the transaction that stores them, so each is stored exactly once.

    A new store codes them by the grammar that was `foreseen` for them, if one was.
    The upkeep that is due afterwards is given to `run`, which need not wait for it.
    """
    if limit < 1:
        raise InputError("A batch must have room for a record.")
    with db.transaction() as conn:
        store = stores.find(conn, name)
        if not (wait or stores.is_free(conn, store.id)):
            return Absorbed()
        store = stores.lock(conn, store.id)
        claimed = batches.claim(conn, store, limit, size or BATCH_BYTES)
        if not claimed:
            return Absorbed()
        job = _Job(conn, holder, then_sift and not batches.waiting(conn, store), foreseen)
        after, absorbed = _store_or_set_aside(job, store, claimed)
    if claimed.ids[-1] // VACUUMED_IDS > (claimed.ids[0] - 1) // VACUUMED_IDS:
        run(upkeep.vacuum, db)
    if after.records >= SURVEYED and after.records.bit_length() > store.records.bit_length():
        run(upkeep.survey, db)
    return absorbed


def _store_or_set_aside(job: _Job, store: StoreRow, claimed: Batch) -> tuple[StoreRow, Absorbed]:
    """Halve a batch that fails, until the records at fault are alone."""
    conn = job.conn
    absorbed = Absorbed()
    waiting = [claimed]
    while waiting:
        batch = waiting.pop()
        try:
            with conn.begin_nested():
                store, outcome = _take_in(job, store, batch)
            absorbed += outcome
        except Exception as error:
            if not _may_be_about_the_data(error):
                raise
            if job.may_derive:  # storing the records matters more than learning from them
                log.warning("%s: a batch failed with %s. Trying it without deriving.", store.name, type(error).__name__)
                job, waiting = job._replace(may_derive=False), [claimed]
                continue
            if batch is claimed:  # if this fails too, the fault is not the records', and they stay on the queue
                with conn.begin_nested() as trial:
                    _take_in(job, store, _HARMLESS)
                    trial.rollback()
            if len(batch) > 1:
                waiting += batch.only(range(len(batch) // 2, len(batch))), batch.only(range(len(batch) // 2))
            else:
                reason = f"The learner failed on it with {type(error).__name__}."  # its message may quote other records
                batches.set_aside(conn, store.id, batch, reason)
                absorbed += Absorbed(rejected=1)
                log.warning("%s: set record %d aside. %s", store.name, batch.ids[0], reason)
    return store, absorbed


def _may_be_about_the_data(error: Exception) -> bool:
    cause = error.orig if isinstance(error, DBAPIError) else error
    of_the_data = psycopg.DataError | psycopg.errors.ProgramLimitExceeded
    return isinstance(cause, of_the_data) or not isinstance(cause, psycopg.Error)


def _take_in(job: _Job, store: StoreRow, claimed: Batch) -> tuple[StoreRow, Absorbed]:
    conn = job.conn
    batch, stale_keys = _latest_by_key(conn, store, claimed)
    batch, blanks = _without_blanks(batch)
    pointless = blanks.only([place for place, key in enumerate(blanks.keys) if key is None])
    if pointless:
        batches.set_aside(conn, store.id, pointless, "It is blank.")
    if batch or stale_keys:
        coder = Coder(conn, store._replace(changes=store.changes + 1), job.holder)
        if stale_keys:
            remove(coder, records.remove(conn, store, records.by_key(stale_keys), len(stale_keys)))
        if batch and job.foreseen and store.is_new:
            coder.foresee(job.foreseen)
            store_batch(coder, batch, derive=False)
        elif batch:
            grown = store._replace(sequences=store.sequences + len(batch), added=store.added + len(batch))
            # What a fresh start is about to replace is not worth deriving.
            wasted = job.sift_follows and fresh_start_is_due(grown)
            store_batch(coder, batch, derive=job.may_derive and not wasted)
        store = coder.finish()
    return store, Absorbed(len(batch), len(pointless), len(claimed) - len(batch) - len(pointless))


def _without_blanks(batch: Batch) -> tuple[Batch, Batch]:
    """The records that have a text, and the blank ones."""
    if all(map(str.strip, batch.texts)):
        return batch, Batch()
    blank = list(map(is_blank, batch.texts))
    places = range(len(batch))
    return batch.only([at for at in places if not blank[at]]), batch.only([at for at in places if blank[at]])


def _latest_by_key(conn: Connection, store: StoreRow, batch: Batch) -> tuple[Batch, list[str]]:
    """Without the records that later ones replace, or that the store has already; and the keys whose records go."""
    if batch.keys.count(None) == len(batch):
        return batch, []
    latest = {key: place for place, key in enumerate(batch.keys) if key is not None}
    stale = []
    for key, had in records.with_keys(conn, store, latest).items():
        place = latest[key]
        same = (batch.texts[place], batch.metas[place], batch.fields[place]) == (had.text, had.meta, had.fields)
        if same and batch.occurred_at[place] in (None, bulk.microseconds(had.occurred_at)):
            del latest[key]
        else:
            stale.append(key)
    return batch.only([place for place, key in enumerate(batch.keys) if key is None or latest.get(key) == place]), stale


def store_batch(coder: Coder, batch: Batch, *, derive: bool, bits: Sequence[float] | None = None) -> None:
    """Store records, and index them. `bits` is their surprise on arrival, if that was long ago."""
    conn, store = coder.conn, coder.store
    with ThreadPoolExecutor(1) as thread:  # its work is in kernels, which leave the interpreter free
        received_at = np.array(batch.received_at, np.int64)
        times, segments = thread.submit(_occurred_at, store, batch, received_at), thread.submit(index.packed, batch)
        shaped = store.kind.shaped(batch.texts)
        numbers = np.asarray(shaped.numbers)
        gains = dict(zip(shaped.shapes, _seen(numbers, received_at), strict=True))
        arrivals = coder.add(gains, derive)
        sequence_ids = np.array([arrival.sequence_id for arrival in arrivals], np.int64)[numbers]
        priced = np.array([arrival.bits for arrival in arrivals])[numbers] + shaped.value_bits
        occurred_at = times.result()
        priced -= coder.slots.add(Arrived(batch, shaped, arrivals, numbers, occurred_at))
        coded = records.Coded(sequence_ids, occurred_at, np.asarray(bits or priced, np.float32), shaped.values)
        records.add(conn, store.id, batch, coded)
        index.add_segments(conn, store.id, segments.result())


def _seen(numbers: NDArray[np.int64], times: NDArray[np.int64]) -> list[Seen]:
    """For each shape, by its number."""
    counts = np.bincount(numbers)
    first, last = np.full(len(counts), times.max()), np.full(len(counts), times.min())
    np.minimum.at(first, numbers, times)
    np.maximum.at(last, numbers, times)
    return list(map(Seen, counts.tolist(), first.tolist(), last.tolist()))


def _occurred_at(store: StoreRow, batch: Batch, received_at: NDArray[np.int64]) -> NDArray[np.int64]:
    """The time that the feeder gave, or else the one at the head of a log line, or else the time of arrival."""
    times = received_at.copy()
    if store.kind.has_events:
        times = event_times(batch.texts, received_at + _SINCE_1970, store.zone, store.year) - _SINCE_1970
    if batch.occurred_at.count(None) < len(batch):
        for place, given in enumerate(batch.occurred_at):
            if given is not None:
                times[place] = given
    return times
