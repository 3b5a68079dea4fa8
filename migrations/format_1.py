"""Converting the records of format 1, whose tables migration 0002 sets aside. Nothing else reads that format.

They go through the learner as it is now, so this runs once the schema is the newest, in the same transaction: an
upgrade that is interrupted has changed nothing.
"""

import logging
import time
from collections import Counter
from collections.abc import Iterator

from psycopg.types.numeric import Int8BinaryLoader
from sqlalchemy import text

from spstore.chunks import weighed_chunks
from spstore.db import authored, old, pins, sequences, stores
from spstore.db.batches import Batch
from spstore.db.connection import Connection, driver
from spstore.db.stores import StoreRow
from spstore.grammar.grammar import Grammar, Member, Symbols
from spstore.learner.absorb import BATCH_BYTES, store_batch
from spstore.learner.coding import Coder
from spstore.learner.corpus import SAMPLE_CHARACTERS, SAMPLE_SEQUENCES
from spstore.learner.held import Holder
from spstore.learning.old import ROOT, Old, Ranked
from spstore.learning.search import sift

ROW_BYTES = 160  # what a record weighs in a batch besides its text and meta
FETCHED = 200  # rows at a time, each of which may have megabytes
REPORT_S = 2.0

_MEMBERS = text("""
    SELECT class, contents, count FROM spstore.format1_members JOIN spstore.old_patterns AS p ON p.id = pattern_id
    WHERE p.store_id = :store AND rank = :rank ORDER BY position""")

_SAMPLE = text("""
    SELECT (SELECT text FROM spstore.texts WHERE sequence_id = s.id LIMIT 1), frequency FROM (
        SELECT id, frequency, sum(size) OVER (ORDER BY lot, id) - size AS before FROM (
            SELECT id, frequency, octet_length(symbols::text) / 2 AS size, abs(hashint8(id)::bigint) / frequency AS lot
            FROM spstore.format1_sequences WHERE store_id = :store ORDER BY lot LIMIT :sequences
        ) AS drawn
    ) AS s WHERE before < :characters""")

_RECORDS = """
    SELECT r.id, t.text, jsonb_send(r.meta), r.received_at, r.bits
    FROM spstore.format1_receipts AS r JOIN spstore.texts AS t ON t.id = r.text_id
    WHERE r.store_id = %s ORDER BY r.id"""

# Counts start from nothing, and rise as the records are converted.
_EMPTY = """
    CREATE TEMPORARY TABLE witnesses ON COMMIT DROP AS
    SELECT store_id, id, witness FROM spstore.template_counts WHERE witness IS NOT NULL
    UNION ALL SELECT store_id, template_id, id FROM spstore.format1_sequences;
    UPDATE spstore.template_counts SET count = 0, witness = NULL;
    TRUNCATE spstore.data_symbols"""

# A template that its records no longer have leads to the ones that they have now. It keeps its text while a
# sequence has all its words: one that is now a log's value could outlive the only record that had it.
_FINISH = """
    ANALYZE spstore.receipts, spstore.sequences, spstore.template_counts, witnesses;
    CREATE TEMPORARY TABLE moved ON COMMIT DROP AS
    SELECT DISTINCT t.sequence_id AS was, r.sequence_id AS now FROM spstore.format1_receipts AS old
    JOIN spstore.texts AS t ON t.id = old.text_id JOIN spstore.receipts AS r ON r.id = old.id;
    ANALYZE moved;

    INSERT INTO spstore.successions (store_id, template_id, successor_id)
    SELECT DISTINCT s.store_id, old.template_id, s.template_id FROM moved
    JOIN spstore.format1_sequences AS old ON old.id = was JOIN spstore.sequences AS s ON s.id = now
    WHERE old.template_id <> s.template_id ON CONFLICT DO NOTHING;

    UPDATE spstore.template_counts AS t SET witness = now
    FROM witnesses AS w JOIN moved ON was = w.witness JOIN spstore.sequences AS s ON s.id = now
    WHERE (t.store_id, t.id) = (w.store_id, w.id) AND t.count = 0 AND (s.symbols IS NULL OR NOT EXISTS (
        SELECT FROM regexp_split_to_table(t.text, '[^[:alnum:]]+') AS word WHERE strpos(s.form, word) = 0));
    UPDATE spstore.template_counts SET text = NULL WHERE count = 0 AND witness IS NULL;

    DELETE FROM spstore.old_patterns AS p WHERE NOT EXISTS (SELECT FROM spstore.members WHERE pattern_id = p.id)
        AND NOT EXISTS (SELECT FROM spstore.pins WHERE pattern_id = p.id);
    ANALYZE spstore.stores, spstore.blocks, spstore.block_numbers, spstore.members"""

log = logging.getLogger("spstore")


def convert(conn: Connection) -> None:
    log.info("Upgrading the database to format 2. If this is interrupted, nothing will have changed.")
    conn.exec_driver_sql(_EMPTY)
    for name in conn.scalars(text("SELECT name FROM spstore.stores ORDER BY name")).all():
        _convert_store(conn, stores.find(conn, name))
    conn.exec_driver_sql(_FINISH)
    log.info("Upgraded.")


def _convert_store(conn: Connection, before: StoreRow) -> None:
    """The grammar's own counts guide the parser while the records come in, and are then taken out again."""
    holder = Holder()
    guide, store = _guide(conn, before)
    _keep_runners_up(conn, before)
    coder = Coder(conn, store._replace(records=0), holder)
    coder.old.count(dict(guide.members()))
    store = coder.finish()
    reported = time.monotonic()
    for batch, bits in _batches(conn, store):
        coder = Coder(conn, store, holder)
        store_batch(coder, batch, derive=store.kind.has_events or not guide.classes[ROOT], bits=bits)
        store = coder.finish()
        if time.monotonic() > reported + REPORT_S:
            log.info("%s: converted %s of %s records.", store.name, f"{store.records:,}", f"{before.records:,}")
            reported = time.monotonic()
    store = store._replace(sifted_sequence=sequences.last_id(conn, store.id), start_afresh=True)
    coder = Coder(conn, store, holder)
    coder.old.relabel()  # the guide may have words of records that were forgotten
    if not _was_loaded(conn, before, guide):
        coder.old.count({member: -count for member, count in guide.members()})
    coder.finish()


def _guide(conn: Connection, store: StoreRow) -> tuple[Grammar, StoreRow]:
    """The best grammar. Logs are cut differently now, so theirs is found again."""
    if not (store.kind.has_events and store.records):
        return _grammar(conn, store, old.BEST), store
    corpus: Counter[Symbols] = Counter()
    bounds = {"store": store.id, "sequences": SAMPLE_SEQUENCES, "characters": SAMPLE_CHARACTERS}
    for line, frequency in conn.execute(_SAMPLE, bounds):
        corpus[store.kind.cut(line).sequence] += frequency
    known = Old(kept=pins.kept(conn, store.id), next_class=store.next_class)
    sifted = sift(corpus, known, store.costs, seed=store.seed, events=store.kind.has_events)
    return sifted.grammars[0].grammar, store._replace(next_class=sifted.next_class)


def _grammar(conn: Connection, store: StoreRow, rank: int) -> Grammar:
    rows = conn.execute(_MEMBERS, {"store": store.id, "rank": rank})
    return Grammar.counted(ROOT, ((Member(cls, old.read(contents)), count) for cls, contents, count in rows))


def _keep_runners_up(conn: Connection, store: StoreRow) -> None:
    """Unless they are in a log's former symbols, or may still hold what forgotten records taught."""
    others = {rank: standing for rank, standing in old.standings(conn, store.id).items() if rank > old.BEST}
    old.drop_runners_up(conn, store.id)
    if others and not (store.kind.has_events or (store.forgets and store.changed)):
        seen = text("SELECT records FROM spstore.generations WHERE store_id = :store ORDER BY generation DESC LIMIT 1")
        ranked = [Ranked(_grammar(conn, store, rank), others[rank].score) for rank in sorted(others)]
        old.add_runners_up(conn, store.id, ranked, conn.execute(seen, {"store": store.id}).scalar_one())


def _was_loaded(conn: Connection, store: StoreRow, best: Grammar) -> bool:
    """Whether the best grammar is just the authored one, whose counts no records gave."""
    learned = {member for member, _ in best.members()}
    return (store.changed or not store.records) and learned <= set(authored.kept(conn, store.id))


def _batches(conn: Connection, store: StoreRow) -> Iterator[tuple[Batch, tuple[float, ...]]]:
    with driver(conn).cursor("format_1", binary=True) as cursor:
        cursor.adapters.register_loader("timestamptz", Int8BinaryLoader)
        cursor.itersize = FETCHED
        rows = cursor.execute(_RECORDS, [store.id])
        for chunk in weighed_chunks(rows, lambda row: ROW_BYTES + len(row[1]) + len(row[2] or b""), BATCH_BYTES):
            ids, texts, metas, received_at, bits = zip(*chunk, strict=True)
            none = [None] * len(ids)
            yield Batch(ids, texts, metas, received_at, none, none, none), bits
