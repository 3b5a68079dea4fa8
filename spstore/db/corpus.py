"""Records, their distinct texts, those texts' sequences, and the symbol types. Writers hold the store's lock."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from spstore.db import bulk
from spstore.db.connection import Connection
from spstore.db.queue import Claimed
from spstore.db.stores import StoreRow
from spstore.model.grammar import Corpus, Symbols


class Seen(NamedTuple):
    """How many records, and when the first and the last were received."""

    records: int
    first: datetime
    last: datetime

    def plus(self, other: "Seen") -> "Seen":
        return Seen(self.records + other.records, min(self.first, other.first), max(self.last, other.last))


class Stored(NamedTuple):
    """A sequence."""

    id: int
    symbols: Symbols
    frequency: int
    template_id: str


def sequences(conn: Connection, store_id: int, changed_after: int = -1) -> list[Stored]:
    """In order of arrival."""
    rows = conn.execute(
        """SELECT id, symbols::text, frequency, template_id FROM spstore.sequences
           WHERE store_id = %s AND change > %s""",
        [store_id, changed_after],
    )
    found: list[Stored] = []
    shared: dict[str, str] = {}  # one string for each symbol type, however often it occurs
    for chunk in bulk.chunks(rows, bulk.ROWS_A_STATEMENT):
        lists = json.loads(f"[{','.join(row[1] for row in chunk)}]")
        for (id_, _, frequency, template_id), symbols in zip(chunk, lists, strict=True):
            found.append(Stored(id_, tuple(map(shared.setdefault, symbols, symbols)), frequency, template_id))
    return sorted(found)


def add_sequences(
    conn: Connection, store: StoreRow, seen: Mapping[Symbols, Seen], template_ids: Mapping[Symbols, str]
) -> tuple[dict[Symbols, int], list[Symbols]]:
    """Count the sequences in. The result is the id of each, and those that are new."""
    listed = list(seen)
    written = list(map(bulk.as_json, listed))
    digests = [bulk.digest(store.id, text) for text in written]
    known = bulk.over(
        conn,
        "place integer, digest bytea, records bigint, first timestamptz, last timestamptz",
        ((place, digests[place], *when) for place, when in enumerate(seen.values())),
        """UPDATE spstore.sequences AS s SET frequency = frequency + records, change = %(change)s,
               first_seen = least(first_seen, first), last_seen = greatest(last_seen, last)
           FROM given WHERE s.digest = given.digest RETURNING place, id""",
        change=store.changes,
    )
    ids = {listed[place]: id_ for place, id_ in known}
    new = [place for place, sequence in enumerate(listed) if sequence not in ids]
    ids.update(zip((listed[place] for place in new), bulk.new_ids(conn, "sequence_ids", len(new)), strict=True))
    bulk.copy(
        conn,
        "sequences (id, store_id, digest, symbols, template_id, change, frequency, first_seen, last_seen)",
        (
            (ids[key], store.id, digests[place], written[place], template_ids[key], store.changes, *seen[key])
            for place in new
            for key in [listed[place]]
        ),
    )
    return ids, [listed[place] for place in new]


def add_texts(
    conn: Connection, store_id: int, counts: Mapping[str, int], sequence_ids: Sequence[int]
) -> tuple[dict[str, int], list[str]]:
    """Count the texts in, given each one's sequence. The result is the id of each, and those that are new."""
    listed = list(counts)
    known = bulk.over(
        conn,
        "place integer, text text, records bigint",
        zip(range(len(listed)), listed, counts.values(), strict=True),
        """UPDATE spstore.texts AS t SET frequency = frequency + records
           FROM given WHERE t.text = given.text AND store_id = %(store)s RETURNING place, id""",
        store=store_id,
    )
    ids = {listed[place]: id_ for place, id_ in known}
    new = {text: sequence_id for text, sequence_id in zip(listed, sequence_ids, strict=True) if text not in ids}
    ids.update(zip(new, bulk.new_ids(conn, "text_ids", len(new)), strict=True))
    bulk.copy(
        conn,
        "texts (id, store_id, sequence_id, frequency, text)",
        ((ids[text], store_id, sequence_id, counts[text], text) for text, sequence_id in new.items()),
    )
    return ids, list(new)


def add_records(
    conn: Connection, store_id: int, records: Iterable[Claimed], text_ids: Mapping[str, int], bits: Mapping[str, float]
) -> None:
    bulk.copy(
        conn,
        "receipts (id, store_id, text_id, meta, received_at, bits)",
        ((id_, store_id, text_ids[text], meta, received_at, bits[text]) for id_, text, meta, received_at in records),
    )


def count_symbols(conn: Connection, store_id: int, changes: Corpus) -> None:
    """Add the symbols of so many more records, or fewer, with each sequence."""
    counts: Counter[str] = Counter()
    for sequence, records in changes.items():
        for symbol in sequence:
            counts[symbol] = counts.get(symbol, 0) + records
    bulk.over(
        conn,
        "digest bytea, symbol text, frequency bigint",
        ((bulk.digest(store_id, symbol), symbol, count) for symbol, count in counts.items()),
        """INSERT INTO spstore.data_symbols AS s (store_id, digest, symbol, frequency) SELECT %(store)s, * FROM given
           ON CONFLICT (store_id, digest) DO UPDATE SET frequency = s.frequency + excluded.frequency""",
        store=store_id,
    )
