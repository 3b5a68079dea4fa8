"""A new store's first search, made before its first batch is stored.

Stored first, each sequence would be a flat member, and be written again a moment later: twice the time and the space.
"""

import time
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from spstore.db import batches, old, sequences, stores
from spstore.db.connection import Database
from spstore.grammar.grammar import Symbols
from spstore.learner.collecting import seldom_collecting
from spstore.learner.corpus import corpus_of
from spstore.learner.publish import Edition
from spstore.learner.schedule import BEHIND, SMALL
from spstore.learning.old import Old, Sifted
from spstore.learning.search import sift

RECORDS, BYTES = 30_000, 3_000_000
"""The first batch. With the parcel that fills it, it is about as large as the sample of a fresh start."""


class Foresight(NamedTuple):
    corpus: Counter[Symbols]
    sifted: Sifted
    started: float

    def edition(self, db: Database, name: str) -> Edition | None:
        """None unless the store holds just what was searched. Others may have fed, forgotten or loaded meanwhile."""
        with db.snapshot() as conn:
            store = stores.find(conn, name)
            if store.generation or store.records != self.corpus.total():
                return None
            last = sequences.last_id(conn, store.id)
            if corpus_of(conn, store.kind, sequences.between(conn, store.id, 0, last)) != self.corpus:
                return None
            before = old.grammar_of(old.member_rows(conn, store.id))
        return Edition(store, last, self.started, self.sifted.grammars, before, self.sifted.next_class, fresh=True)


@seldom_collecting()
def foresee(db: Database, name: str, progress: Callable[[str], None]) -> Foresight | None:
    """None unless the store is new, and its first batch is of many sequences and would be sifted at once."""
    started = time.monotonic()
    with db.transaction() as conn:
        store = stores.find(conn, name)
        if not store.is_new or store.papers_costs:
            return None
        stores.lock(conn, store.id)  # for the claim
        with conn.begin_nested() as look:
            texts, more = batches.claim(conn, store, RECORDS, BYTES).texts, batches.waiting(conn, store)
            look.rollback()
    corpus = Counter(filter(None, store.kind.sequences(texts)))
    if len(corpus) <= (BEHIND if more else SMALL):
        return None
    sifted = sift(corpus, Old(), store.costs, seed=store.seed, events=store.kind.has_events, progress=progress)
    return Foresight(corpus, sifted, started)
