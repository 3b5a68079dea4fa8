"""Phase 1, a batch at a time: take records off the queue, store them, count them, and derive candidates."""

import logging
from collections import Counter
from collections.abc import Mapping
from datetime import UTC, datetime

import psycopg

from spstore.db import corpus, index, old, queue, stores, templates
from spstore.db.connection import Connection, Database
from spstore.db.corpus import Seen
from spstore.db.queue import Claimed
from spstore.db.stores import StoreRow
from spstore.learning.derive import derive_candidates
from spstore.model.grammar import Contents, Corpus, Grammar, Symbols
from spstore.model.parse import Parse
from spstore.model.symbols import measured
from spstore.records import is_blank
from spstore.results import Absorbed
from spstore.service.reader import NO_GRAMMAR, Reader, Readers

# A larger batch shares its fixed costs; a smaller one holds the lock for less time, and loses less work in a crash.
BATCH_RECORDS, BATCH_BYTES = 10_000, 2_000_000

MAX_CANDIDATES = 5000  # past this, deriving waits for the next sift: choice for the sift against the size of Old

_HARMLESS = Claimed(0, "harmless record", None, datetime.fromtimestamp(0, UTC))

log = logging.getLogger(__name__)


def absorb(db: Database, name: str, readers: Readers) -> Absorbed:
    """The records leave the queue in the transaction that stores them, so each is stored exactly once."""
    with db.transaction() as conn:
        store = stores.locked(conn, name)
        claimed = queue.claim(conn, store, BATCH_RECORDS, BATCH_BYTES)
        if not claimed:
            return Absorbed()
        records = []
        for record in claimed:
            if is_blank(record.text):
                queue.set_aside(conn, store.id, record, "It is blank.")
            else:
                records.append(record)
        after = _store_or_set_aside(conn, store, readers.current(conn, store), records)
        stores.save(conn, after)
    stored = after.records - store.records
    return Absorbed(stored, len(claimed) - stored)


def learn_from(
    conn: Connection,
    store: StoreRow,
    grammar: Grammar,
    parses: Mapping[Symbols, Parse],
    gains: Corpus,
    new: list[Symbols],
) -> StoreRow:
    """Add the records that sequences have gained to the patterns' frequencies, and derive from the new sequences."""
    uses: Counter[Contents] = Counter()
    for sequence, records in gains.items():
        for cls, contents in parses[sequence].steps:
            if contents in grammar.classes.get(cls, ()):
                uses[contents] += records
    old.add_frequencies(conn, store.id, uses)
    partial = {sequence: parses[sequence] for sequence in new if not parses[sequence].full}
    if not partial or old.count_candidates(conn, store.id) >= MAX_CANDIDATES:
        return store
    members, next_class = derive_candidates(partial, old.load(conn, store, [] if grammar is NO_GRAMMAR else [grammar]))
    old.add_candidates(conn, store.id, members)
    return store._replace(next_class=next_class)


def _store_or_set_aside(conn: Connection, store: StoreRow, reader: Reader, claimed: list[Claimed]) -> StoreRow:
    """Halve a batch that fails, until the records at fault are alone."""
    waiting = [claimed] if claimed else []
    while waiting:
        batch = waiting.pop()
        try:
            with conn.transaction():
                store = _store(conn, store, reader, batch)
        except Exception as error:
            if isinstance(error, psycopg.Error) and not _about_the_data(error):
                raise
            if batch is claimed:  # if this fails too, the fault is not the records', and they stay on the queue
                with conn.transaction(force_rollback=True):
                    _store(conn, store, reader, [_HARMLESS])
            if len(batch) > 1:
                waiting += batch[len(batch) // 2 :], batch[: len(batch) // 2]
            else:
                reason = f"The learner failed on it with {type(error).__name__}."  # its message may quote other records
                queue.set_aside(conn, store.id, batch[0], reason)
                log.warning("%s: set record %d aside. %s", store.name, batch[0].id, reason)
    return store


def _about_the_data(error: psycopg.Error) -> bool:
    return isinstance(error, psycopg.DataError | psycopg.errors.ProgramLimitExceeded)


def _store(conn: Connection, store: StoreRow, reader: Reader, records: list[Claimed]) -> StoreRow:
    store = store._replace(records=store.records + len(records), changes=store.changes + 1)
    counts = Counter(record.text for record in records)
    cuts = dict(zip(counts, measured(counts, store.symbols), strict=True))
    seen: dict[Symbols, Seen] = {}
    for (sequence, when), times in Counter((cuts[text][0], when) for _, text, _, when in records).items():
        more = Seen(times, when, when)
        seen[sequence] = seen[sequence].plus(more) if sequence in seen else more
    readings = dict(zip(seen, reader.read(list(seen)), strict=True))
    gains = {sequence: when.records for sequence, when in seen.items()}

    template_ids = {sequence: reading.template.id for sequence, reading in readings.items()}
    sequence_ids, new_sequences = corpus.add_sequences(conn, store, seen, template_ids)
    text_ids, new_texts = corpus.add_texts(conn, store.id, counts, [sequence_ids[cut[0]] for cut in cuts.values()])
    bits = {text: readings[sequence].parse.bits + value_bits for text, (sequence, value_bits) in cuts.items()}
    corpus.add_records(conn, store.id, records, text_ids, bits)
    corpus.count_symbols(conn, store.id, gains)
    templates.add(conn, store.id, ((readings[key].template, sequence_ids[key], when) for key, when in seen.items()))
    if new_texts:
        index.add_texts(conn, store.id, [text_ids[text] for text in new_texts], new_texts)
    parses = {sequence: reading.parse for sequence, reading in readings.items()}
    return learn_from(conn, store, reader.grammar, parses, gains, new_sequences)
