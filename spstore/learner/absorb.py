"""Phase 1, a batch at a time: take records off the queue, store them, count them, and derive candidates."""

import logging
from collections import Counter
from collections.abc import Collection, Mapping
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from itertools import filterfalse
from operator import itemgetter

import psycopg

from spstore.db import corpus, index, old, queue, stores, templates
from spstore.db.connection import Connection, Database
from spstore.db.corpus import Seen
from spstore.db.queue import Claimed
from spstore.db.stores import StoreRow
from spstore.errors import InputError
from spstore.grammar.grammar import Contents, Corpus, Grammar, Symbols
from spstore.grammar.parse import Parse
from spstore.learner.reader import NO_GRAMMAR, Reader, Readers, Reading
from spstore.learning.derive import derive_candidates
from spstore.records import is_blank
from spstore.results import Absorbed
from spstore.retrieval.segment import pack
from spstore.templates.templates import Template

BATCH_BYTES = 4_000_000  # bounds the memory that a batch of long records takes
VACUUM_BATCHES = 20  # between vacuums of the queue: their cost against dead rows, which slow every claim
MAX_CANDIDATES = 5000  # past this, deriving waits for the next sift: choice for the sift against the size of Old

_TEXT, _TIME = itemgetter(1), itemgetter(3)
_HARMLESS = (0, "harmless record", None, datetime.fromtimestamp(0, UTC))

log = logging.getLogger(__name__)


def absorb(db: Database, name: str, readers: Readers, limit: int) -> Absorbed:
    """The records leave the queue in the transaction that stores them, so each is stored exactly once."""
    if limit < 1:
        raise InputError("A batch must have room for a record.")
    with db.transaction() as conn:
        store = stores.locked(conn, name)
        claimed = queue.claim(conn, store, limit, BATCH_BYTES)
        if not claimed:
            return Absorbed()
        records = [record for record in claimed if not is_blank(record[1])]
        for blank in set(claimed).difference(records) if len(records) < len(claimed) else ():
            queue.set_aside(conn, store.id, blank, "It is blank.")
        after = _store_or_set_aside(conn, store, readers.current(conn, store), records)
        stores.save(conn, after)
    if after.records // (VACUUM_BATCHES * limit) > store.records // (VACUUM_BATCHES * limit):
        with db.connection() as conn:
            queue.vacuum(conn)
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
                log.warning("%s: set record %d aside. %s", store.name, batch[0][0], reason)
    return store


def _about_the_data(error: psycopg.Error) -> bool:
    return isinstance(error, psycopg.DataError | psycopg.errors.ProgramLimitExceeded)


def _store(conn: Connection, store: StoreRow, reader: Reader, records: list[Claimed]) -> StoreRow:
    store = store._replace(records=store.records + len(records), changes=store.changes + 1)
    counts = Counter(map(_TEXT, records))
    # The helper lets the server work while we do: it waits for the look-up, and then builds the index.
    with ThreadPoolExecutor(1) as helper:
        looked_up = helper.submit(corpus.count_texts, conn, store.id, counts)
        sequences, readings, number_of, bits = _read(counts, reader)
        seen = _seen(records, number_of)
        text_ids = {text: id_ for id_, text, _, _ in reversed(records)}  # a new text takes its first record's id

        known = looked_up.result()
        text_ids |= known
        texts = list(filterfalse(known.__contains__, counts))
        ids = [text_ids[text] for text in texts]
        stored, new = corpus.add_sequences(conn, store, sequences, seen, [each.template.id for each in readings])
        segments = helper.submit(list, pack([record[0] for record in records], list(map(_TEXT, records))))
        corpus.add_texts(conn, store.id, ids, texts, (stored[number_of[text]][0] for text in texts), counts)
        corpus.add_records(conn, store.id, records, text_ids, bits)
        gains = {sequence: when.records for sequence, when in zip(sequences, seen, strict=True)}
        corpus.count_symbols(conn, store.id, gains)
        found = zip(stored, readings, seen, strict=True)
        templates.add(conn, store.id, ((Template(id_, r.template.text), of, when) for (of, id_), r, when in found))
        index.add_segments(conn, store.id, segments.result())
    parses = {sequence: reading.parse for sequence, reading in zip(sequences, readings, strict=True)}
    return learn_from(conn, store, reader.grammar, parses, gains, new)


def _read(
    texts: Collection[str], reader: Reader
) -> tuple[list[Symbols], list[Reading], dict[str, int], dict[str, corpus.Bits]]:
    """The texts' distinct sequences and their readings; and for each text, its sequence's number and its bits."""
    numbers: dict[Symbols, int] = {}  # numbers stand for tuples, which are hashed afresh at every look-up
    shaped = reader.kind.shaped(list(texts))
    sequences = list(map(reader.kind.sequence, shaped.shapes))
    cuts = list(zip(map(sequences.__getitem__, shaped.numbers), shaped.value_bits, strict=True))
    number_of = dict(zip(texts, [numbers.setdefault(cut[0], len(numbers)) for cut in cuts], strict=True))
    readings = reader.read(list(numbers))
    bare, judged = [reading.parse.bits for reading in readings], reader.grammar is not NO_GRAMMAR
    bits = {
        text: (bare[n] + cut[1], bare[n] if judged else None)
        for (text, n), cut in zip(number_of.items(), cuts, strict=True)
    }
    return list(numbers), readings, number_of, bits


def _seen(records: list[Claimed], number_of: Mapping[str, int]) -> list[Seen]:
    """For each sequence, by its number."""
    ordered = sorted(records, key=_TIME)
    numbers, times = list(map(number_of.__getitem__, map(_TEXT, ordered))), list(map(_TIME, ordered))
    counts = Counter(numbers)
    first, last = dict(zip(numbers[::-1], times[::-1], strict=True)), dict(zip(numbers, times, strict=True))
    return [Seen(counts[number], first[number], last[number]) for number in range(len(counts))]
