"""A store's sequences as the search sees them, and the sizes that its grammars are measured against."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import NamedTuple

from spstore.db import data_symbols, sequences
from spstore.db.connection import Connection
from spstore.db.stores import StoreRow
from spstore.grammar.costs import naive_bits, raw_bits, score, spelled_bits
from spstore.grammar.grammar import Grammar, Symbols
from spstore.learner.schedule import is_small
from spstore.symbols.kind import Kind

SAMPLE_SEQUENCES, SAMPLE_CHARACTERS = 40_000, 4_000_000
"""What a fresh start sees of a large store. More shows it rarer structure, and takes more time and memory."""


class Baseline(NamedTuple):
    naive_T: float
    raw_bits: float


def corpus_of(conn: Connection, kind: Kind, ids: Collection[int], records: Mapping[int, int] = {}) -> Counter[Symbols]:
    """Each of these sequences with its frequency, or with as many `records` as were drawn of it."""
    corpus: Counter[Symbols] = Counter()
    for id_, shape, frequency in sequences.shapes(conn, ids):
        corpus[kind.sequence(shape)] += records.get(id_, frequency)
    return corpus


def sample(conn: Connection, store: StoreRow) -> Counter[Symbols]:
    """All the records, if their sequences are not too many. The papers' costs have no other way."""
    most = (store.sequences, 2**62) if store.papers_costs else (SAMPLE_SEQUENCES, SAMPLE_CHARACTERS)
    drawn = sequences.drawn(conn, store.id, store.seed, *most)
    return corpus_of(conn, store.kind, drawn, drawn)


def baseline(conn: Connection, store: StoreRow) -> Baseline:
    """Each shape is one record of the list, so it is read from the counters if shapes share symbols, or are many."""
    if is_small(store) or store.papers_costs:
        corpus = sample(conn, store)
        if store.papers_costs or (len(corpus), corpus.total()) == (store.sequences, store.records):
            return Baseline(score(Grammar.naive(corpus), store.costs).T, raw_bits(corpus, store.costs))
    counts = data_symbols.counts(conn, store.id)
    naive = naive_bits([each.listed for each in counts], store.sequences, store.records, store.arrangements)
    return Baseline(naive, spelled_bits([each.frequency for each in counts], store.records))
