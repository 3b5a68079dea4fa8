"""Publishing a generation: the best grammars, the purge of Old, and every sequence's template."""

import time
from dataclasses import dataclass
from functools import partial
from itertools import chain

from spstore.db import bulk, corpus, old, stores, templates
from spstore.db.connection import Connection
from spstore.db.corpus import Stored
from spstore.db.stores import StoreRow
from spstore.grammar.costs import raw_bits, score
from spstore.grammar.grammar import Corpus, Grammar
from spstore.learner.absorb import learn_from
from spstore.learner.reader import NO_GRAMMAR, Reader
from spstore.learning.old import Mapper, Old, Ranked, Sifted
from spstore.symbols.kind import Kind
from spstore.templates.templates import Template

SHARD_SEQUENCES = 50_000  # at least: each shard builds a parser of its own, and that cost against sharing the work out


@dataclass(frozen=True)
class Snapshot:
    store: StoreRow
    sequences: list[Stored]
    corpus: Corpus
    old: Old
    started: float


@dataclass(frozen=True)
class Edition:
    """All of a generation that can be worked out without the lock. `moves` are the sequences with a new template."""

    snapshot: Snapshot
    sifted: Sifted
    moves: list[tuple[Stored, Template]]


def take_snapshot(conn: Connection, store: StoreRow) -> Snapshot:
    started = time.monotonic()
    sequences = corpus.sequences(conn, store.id)
    counts = {sequence.symbols: sequence.frequency for sequence in sequences}
    return Snapshot(store, sequences, counts, old.load(conn, store, old.grammars(conn, store.id)), started)


def prepare(snapshot: Snapshot, sifted: Sifted, mapper: Mapper = map) -> Edition:
    ranked = tuple(found._replace(grammar=found.grammar.ordered()) for found in sifted.grammars)
    best = ranked[0].grammar if ranked else NO_GRAMMAR
    shard = max(SHARD_SEQUENCES, *map(len, best.classes.values()))  # or the parsers' cost would be quadratic
    found = mapper(partial(_moves, best, snapshot.store.kind), list(bulk.chunks(snapshot.sequences, shard)))
    return Edition(snapshot, sifted._replace(grammars=ranked), list(chain.from_iterable(found)))


def publish(conn: Connection, store: StoreRow, edition: Edition) -> StoreRow:
    """Under the store's lock, with no forget and no other generation since the snapshot."""
    snapshot, sifted = edition.snapshot, edition.sifted
    # Candidates derived meanwhile took the same new class numbers as the sift did, and no number is used twice.
    first, taken = snapshot.store.next_class, store.next_class - snapshot.store.next_class
    ranked = [found._replace(grammar=_shifted(found.grammar, first, taken)) for found in sifted.grammars]
    store = store._replace(generation=store.generation + 1, next_class=max(sifted.next_class, first) + taken)
    kept, purged = old.replace_grammars(conn, store.id, ranked)

    reader = Reader(ranked[0].grammar if ranked else NO_GRAMMAR, store.kind)
    arrived = corpus.sequences(conn, store.id, snapshot.store.changes) if store.changes > snapshot.store.changes else []
    gains = {symbols: frequency - snapshot.corpus.get(symbols, 0) for _, symbols, frequency, _ in arrived}
    readings = dict(zip(gains, reader.read(list(gains)), strict=True))
    new = [sequence for sequence in arrived if sequence.symbols not in snapshot.corpus]
    templates.move(conn, store.id, chain(edition.moves, ((each, readings[each.symbols].template) for each in new)))
    parses = {symbols: reading.parse for symbols, reading in readings.items()}
    store = learn_from(conn, store, reader.grammar, parses, gains, [sequence.symbols for sequence in new])

    G, E = ranked[0].score if ranked else (0.0, 0.0)
    sizes = (snapshot.store.records, G, E, sifted.naive_T, sifted.raw_bits, kept, purged)
    bulk.copy(
        conn,
        "generations",
        """store_id integer, generation integer, records bigint, g float8, e float8, naive_t float8, raw_bits float8,
           kept integer, purged integer, seconds float8""",
        [(store.id, store.generation, *sizes, time.monotonic() - snapshot.started)],
    )
    stores.save(conn, store)
    return store


def republish(conn: Connection, store: StoreRow, grammar: Grammar | None) -> StoreRow:
    """Start a generation after a load, under the lock. A grammar loaded whole replaces the others."""
    store = store.touched()
    if grammar is None:
        store = store._replace(generation=store.generation + 1)
        stores.save(conn, store)
        return store
    snapshot = take_snapshot(conn, store)
    naive_T, raw = score(Grammar.naive(snapshot.corpus), store.costs).T, raw_bits(snapshot.corpus, store.costs)
    sifted = Sifted((Ranked(grammar, score(grammar, store.costs)),), naive_T, raw, store.next_class)
    return publish(conn, store, prepare(snapshot, sifted))


def _shifted(grammar: Grammar, first: int, by: int) -> Grammar:
    return grammar.renamed({cls: cls + by if cls >= first else cls for cls in grammar.classes}) if by else grammar


def _moves(grammar: Grammar, kind: Kind, sequences: list[Stored]) -> list[tuple[Stored, Template]]:
    found = Reader(grammar, kind).templates_of([sequence.symbols for sequence in sequences])
    return [(each, new) for each, new in zip(sequences, found, strict=True) if each.template_id != new.id]
