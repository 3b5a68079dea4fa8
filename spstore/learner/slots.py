"""Keeping a log's slot models in step with its records, and noting the records that surprise them.

Each sequence has a tally of its own, which no sift changes. A template's is those of its sequences put together, so it
is made again from them, and from no record, when one of them comes or goes.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from spstore.db import notables, slots
from spstore.db.batches import Batch
from spstore.db.connection import Connection
from spstore.db.notables import NEWS, Notable
from spstore.db.records import Removed
from spstore.db.sequences import Reading
from spstore.db.stores import StoreRow
from spstore.symbols.shapes import Shaped
from spstore.templates.texts import slot_names
from spstore.templates.values import counting, tallies
from spstore.templates.values.counting import Counts, Lines

NOTABLE = 3.0  # bits, below which no record is noted: what `novel` can rank against room


class Arrival(NamedTuple):
    """A shape's sequence, and what its code cost when its records came."""

    sequence_id: int
    bits: float


class Arrived(NamedTuple):
    """A batch as it has been coded. There is an arrival for each shape, and a number and a time for each record."""

    batch: Batch
    shaped: Shaped
    arrivals: Sequence[Arrival]
    numbers: NDArray[np.int64]
    occurred_at: NDArray[np.int64]


class _Change(NamedTuple):
    pooled: Counts
    homes: NDArray[np.int64]  # for each record, the number of its template
    is_new: NDArray[np.bool_]  # for each template, whether it had no records


class SlotModels:
    """The changes of one transaction. They are whole once `settle` has run. Only a store of events has any."""

    def __init__(self, conn: Connection, store: StoreRow) -> None:
        self._conn, self._store = conn, store
        self._unsettled: set[str] = set()

    def add(self, arrived: Arrived) -> NDArray[np.float64]:
        """Count records in, and give the bits that the models saved on the values of each."""
        if arrived.shaped.values is None:
            return np.zeros(len(arrived.batch))
        lines, ids = Lines.of(arrived.shaped.values, arrived.numbers), [each.sequence_id for each in arrived.arrivals]
        change = self._count(lines, ids, arrived.shaped.value_bits, counting.IN)
        notables.add(self._conn, self._store.id, list(_notables(arrived, change, is_first=not self._store.records)))
        return change.pooled.found.saved

    def remove(self, gone: Removed) -> None:
        """Count records out, while their sequences are still stored."""
        if not self._store.kind.has_events:
            return
        ids, numbers = np.unique(gone.sequence_ids, return_inverse=True)
        lines = Lines.of(gone.values, numbers)
        self._count(lines, ids.tolist(), lines.spelled(), counting.OUT)
        notables.remove(self._conn, gone.ids)

    def move(self, readings: Mapping[int, Reading]) -> None:
        """Note what these sequences are about to become."""
        if readings and self._store.kind.has_events:
            for id_, (template_id, forms) in slots.places(self._conn, readings).items():
                new = readings[id_].template
                if (template_id, forms) != (new.id, new.slots):
                    self._unsettled |= {template_id, new.id}

    def settle(self) -> None:
        """Pool again the templates that sequences have joined or left."""
        if not self._unsettled:
            return
        pools = {}
        found = slots.by_template(self._conn, self._store.id, self._unsettled)
        for id_, sequences in groupby(found, lambda each: each.template_id):
            counted = (tallies.Counted(each.records, each.tally, _plans(each).pooled) for each in sequences)
            pools[id_] = tallies.pooled(counted)
        slots.delete_templates(self._conn, self._store.id, self._unsettled)
        self._save_pools(pools, new=pools)
        self._unsettled.clear()

    def _count(self, lines: Lines, ids: Sequence[int], spelled: ArrayLike, change: int) -> _Change:
        self.settle()
        conn, store_id = self._conn, self._store.id
        sequences = list(map(slots.of_sequences(conn, ids).__getitem__, ids))
        own_plans, pooled_plans = zip(*map(_plans, sequences), strict=True)

        before = [each.tally for each in sequences]
        own = counting.count(lines, own_plans, range(len(ids)), before, change)
        records = [each.records for each in sequences] + change * np.bincount(lines.sequences)
        plain = [each.spelled for each in sequences] + change * np.bincount(lines.sequences, spelled)
        rows = list(zip(ids, records.tolist(), plain.tolist(), plain - own.found.packed, own.tallies, strict=True))
        slots.save_sequences(conn, store_id, (row for row, left in zip(rows, records, strict=True) if left))
        slots.delete_sequences(conn, [id_ for id_, left in zip(ids, records, strict=True) if not left])

        numbers: dict[str, int] = {}
        homes = [numbers.setdefault(each.template_id, len(numbers)) for each in sequences]
        pools = slots.of_templates(conn, store_id, numbers)
        before = [pools.get(id_, "") for id_ in numbers]
        pooled = counting.count(lines, pooled_plans, homes, before, change)
        after = dict(zip(numbers, pooled.tallies, strict=True))
        changed = {id_: tally for id_, tally in after.items() if tally != pools.get(id_)}
        self._save_pools(changed, new=changed.keys() - pools.keys())
        if change == counting.OUT:  # an empty tally may be that of a template with no slots, which has other records
            self._unsettled.update(id_ for id_, tally in after.items() if not tally)
        return _Change(pooled, np.array(homes)[lines.sequences], np.array([id_ not in pools for id_ in numbers]))

    def _save_pools(self, pools: Mapping[str, str], new: Collection[str]) -> None:
        texts = slots.template_texts(self._conn, self._store.id, new)
        rows = ((id_, slot_names(texts.get(id_, "")), tally) for id_, tally in pools.items())
        slots.save_templates(self._conn, self._store.id, rows)


def _plans(sequence: slots.Tallied) -> tallies.Plans:
    return tallies.plans(sequence.symbols, tuple(sequence.slots))


def _notables(arrived: Arrived, change: _Change, is_first: bool) -> Iterator[Notable]:
    """Each that brought a template, but for a store's first batch; each that is news; and each template's best."""
    surprise = change.pooled.found.surprise
    noted: dict[int, tuple[float, str | None]] = {}
    if not is_first and change.is_new.any():
        _, firsts = np.unique(change.homes, return_index=True)
        for record in firsts[change.is_new].tolist():
            noted[record] = max(NEWS, arrived.arrivals[arrived.numbers[record]].bits), None
    homes: set[int] = set()
    surprising = np.flatnonzero(surprise >= NOTABLE)
    for record in surprising[np.argsort(-surprise[surprising], kind="stable")].tolist():
        if surprise[record] >= NEWS or change.homes[record] not in homes:
            homes.add(change.homes[record])
            noted[record] = surprise[record], change.pooled.culprit(record)[1]
    batch = arrived.batch
    for record in sorted(noted):
        sequence_id, occurred_at = (
            arrived.arrivals[arrived.numbers[record]].sequence_id,
            int(arrived.occurred_at[record]),
        )
        yield Notable(batch.ids[record], sequence_id, batch.received_at[record], occurred_at, *noted[record])
