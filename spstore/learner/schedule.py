"""When a sift starts afresh. Early records mislead, so it must now and then; but that costs a pass over the store."""

from spstore.db.stores import StoreRow
from spstore.results import Generation

SMALL, SHORT = 2000, 100_000
"""Sequences, and symbols in them all. A fresh start on so few costs no more than going on from Old."""

BEHIND = 20_000
"""In bulk, so many sequences with no sift, or open, are sifted before more are absorbed. Fewer sifts more often."""

DEARER, LEAST_GROWTH = 1.5, 0.1
"""New records that cost this many times as much as the old ones bring a fresh start forward, once the store has grown
by this share. Less follows a change of subject sooner, at a higher cost for each record."""


def is_small(store: StoreRow) -> bool:
    return store.sequences <= SMALL and store.length <= SHORT


def fresh_start_is_due(store: StoreRow) -> bool:
    """Whatever the new records cost. Waiting until half the sequences are new makes the cost a record constant."""
    doubled = 2 * store.added >= store.sequences
    return doubled or is_small(store) or store.start_afresh or store.papers_costs


def has_drifted(store: StoreRow, T: float, sifted: Generation | None) -> bool:
    """Whether the records since the latest sift have cost clearly more than those before."""
    if not (sifted and sifted.records) or store.added < LEAST_GROWTH * store.sequences:
        return False
    expected = sifted.T / sifted.records * (store.records - sifted.records)
    return T - sifted.T > DEARER * expected > 0
