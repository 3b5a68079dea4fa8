"""Records, their distinct texts, those texts' sequences, and the symbol types. Writers hold the store's lock."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from itertools import repeat
from sys import intern
from typing import NamedTuple

from spstore.db import bulk
from spstore.db.connection import Connection
from spstore.db.queue import Claimed
from spstore.db.stores import StoreRow
from spstore.grammar.grammar import Corpus, Symbols

Bits = tuple[float, float | None]
"""A text's surprise on arrival; and its sequence's alone, if there was a grammar."""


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
    for chunk in bulk.chunks(rows, bulk.ROWS_A_STATEMENT):
        lists = json.loads(f"[{','.join(row[1] for row in chunk)}]")
        for (id_, _, frequency, template_id), symbols in zip(chunk, lists, strict=True):
            found.append(Stored(id_, tuple(map(intern, symbols)), frequency, template_id))
    return sorted(found)


def add_sequences(
    conn: Connection, store: StoreRow, listed: Sequence[Symbols], seen: Sequence[Seen], template_ids: Sequence[str]
) -> tuple[list[tuple[int, str]], list[Symbols]]:
    """Count distinct sequences in. The result is the id and template id of each, and those that are new.

    One that is known keeps its template, whatever this learner makes of it: only a sift moves records between them.
    """
    written = list(map(bulk.as_json, listed))
    digests = [bulk.digest(store.id, text) for text in written]
    query = "SELECT digest, id, template_id FROM spstore.sequences WHERE digest = ANY(%b::bytea[])"
    known = {digest: (id_, template_id) for digest, id_, template_id in conn.execute(query, [digests]).fetchall()}
    bulk.over(
        conn,
        "id bigint, records bigint, first timestamptz, last timestamptz",
        [(known[digest][0], *when) for digest, when in zip(digests, seen, strict=True) if digest in known],
        """UPDATE spstore.sequences AS s SET frequency = frequency + records, change = %(change)s,
               first_seen = least(first_seen, first), last_seen = greatest(last_seen, last)
           FROM given WHERE s.id = given.id""",
        change=store.changes,
    )
    new = [place for place, digest in enumerate(digests) if digest not in known]
    for place, id_ in zip(new, bulk.new_ids(conn, "sequence_ids", len(new)), strict=True):
        known[digests[place]] = id_, template_ids[place]
    bulk.copy(
        conn,
        "sequences",
        """id bigint, template_id text, store_id integer, digest bytea, symbols text, change bigint,
           frequency bigint, first_seen timestamptz, last_seen timestamptz""",
        ((*known[digests[n]], store.id, digests[n], written[n], store.changes, *seen[n]) for n in new),
    )
    return [known[digest] for digest in digests], [listed[place] for place in new]


def count_texts(conn: Connection, store_id: int, counts: Mapping[str, int]) -> dict[str, int]:
    """Count in the texts that the store has, and give their ids."""
    listed = list(counts)
    found = conn.execute(
        """SELECT place - 1, id FROM json_array_elements_text(%s::json) WITH ORDINALITY AS given (text, place),
               LATERAL (SELECT id FROM spstore.texts WHERE text = given.text AND store_id = %s LIMIT 1) AS known""",
        [bulk.as_json(listed), store_id],
    )
    known = {listed[place]: id_ for place, id_ in found.fetchall()}
    bulk.over(
        conn,
        "id bigint, records bigint",
        [(id_, counts[text]) for text, id_ in known.items()],
        "UPDATE spstore.texts AS t SET frequency = frequency + records FROM given WHERE t.id = given.id",
    )
    return known


def add_texts(
    conn: Connection,
    store_id: int,
    ids: Iterable[int],
    texts: Sequence[str],
    sequence_ids: Iterable[int],
    counts: Mapping[str, int],
) -> None:
    rows = zip(repeat(store_id), ids, texts, sequence_ids, map(counts.get, texts))
    bulk.copy(conn, "texts", "store_id integer, id bigint, text text, sequence_id bigint, frequency bigint", rows)


def add_records(
    conn: Connection,
    store_id: int,
    records: Iterable[Claimed],
    text_ids: Mapping[str, int],
    bits: Mapping[str, Bits],
) -> None:
    bulk.copy(
        conn,
        "receipts",
        """id bigint, store_id integer, text_id bigint, meta bytea, received_at timestamptz, bits real,
           sequence_bits real""",
        ((id_, store_id, text_ids[text], meta, received, *bits[text]) for id_, text, meta, received in records),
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
