"""Removing records, and all that only they put in the store. The grammars follow at the next sift."""

from collections import Counter
from datetime import datetime, timedelta
from typing import Any

from spstore.db import bulk, corpus, index, old, stores, templates, views
from spstore.db.connection import Connection
from spstore.db.stores import StoreRow
from spstore.errors import InputError
from spstore.records import check_text

# A statement for each way of choosing, since each has an index of its own. Ids are shared with the queue.
_RECEIPTS = (
    "id = ANY(%(ids)s::bigint[]) AND store_id + 0 = %(store)s",
    "text_id = ANY(ARRAY(SELECT id FROM spstore.texts WHERE text = ANY(%(texts)s::text[]) AND store_id = %(store)s))",
    "store_id = %(store)s AND received_at < %(before)s::timestamptz",
)
_CHOSEN = "(id = ANY(%(ids)s::bigint[]) OR received_at < %(before)s::timestamptz OR {})"


def forget(
    conn: Connection, store: StoreRow, ids: list[int], texts: list[str], before: datetime | timedelta | None
) -> int:
    if not ids and not texts and before is None:
        raise InputError("Say which records to forget: by id, by text or by age.")
    for text in texts:
        check_text(text)
    chosen = {
        "store": store.id,
        "name": store.name,
        "ids": [id_ for id_ in ids if 0 <= id_ < 2**63],
        "texts": texts,
        "bytes": [text.encode() for text in texts],
        "before": views.instant(conn, before),
    }
    unstored = sum(
        conn.execute(f"DELETE FROM spstore.{rows} AND {_CHOSEN.format(by_text)}", chosen).rowcount
        for rows, by_text in (
            ("queue WHERE store = %(name)s", "text = ANY(%(texts)s::text[])"),
            ("rejections WHERE store_id = %(store)s", "bytes = ANY(%(bytes)s::bytea[])"),
        )
    )
    by_text: Counter[int] = Counter()
    for condition in _RECEIPTS:
        gone = dict(
            conn.execute(f"DELETE FROM spstore.receipts WHERE {condition} RETURNING id, text_id", chosen).fetchall()
        )
        by_text.update(gone.values())
        index.remove(conn, store.id, gone)
    if by_text:
        _count_out(conn, store, by_text)
        old.drop_candidates(conn, store.id)
        left = store.records - by_text.total()
        stores.save(conn, store._replace(records=left, changes=store.changes + 1, forgets=store.forgets + 1))
    return unstored + by_text.total()


def _count_out(conn: Connection, store: StoreRow, by_text: Counter[int]) -> None:
    by_sequence: Counter[int] = Counter()
    texts, _ = _reduce(conn, "texts", by_text, "sequence_id")
    for records, sequence_id in texts:
        by_sequence[sequence_id] += records

    by_template: Counter[str] = Counter()
    sequences, dead_sequences = _reduce(conn, "sequences", by_sequence, "symbols, template_id")
    for records, _, template_id in sequences:
        by_template[template_id] += records
    templates.subtract(conn, store.id, by_template)
    templates.disown(conn, store.id, dead_sequences)
    corpus.count_symbols(conn, store.id, {tuple(symbols): -records for records, symbols, _ in sequences})
    conn.execute("DELETE FROM spstore.data_symbols WHERE store_id = %s AND frequency = 0", [store.id])


def _reduce(
    conn: Connection, table: str, losses: Counter[int], columns: str
) -> tuple[list[tuple[Any, ...]], list[int]]:
    """Lower rows' frequencies, and delete those that reach 0. Gives each loss with `columns`, and the dead ids."""
    rows = bulk.over(
        conn,
        "id bigint, records bigint",
        losses.items(),
        f"""UPDATE spstore.{table} AS t SET frequency = frequency - records
            FROM given WHERE t.id = given.id RETURNING t.id, frequency, records, {columns}""",
    )
    dead = sorted(row[0] for row in rows if not row[1])
    bulk.over(conn, "id bigint", zip(dead), f"DELETE FROM spstore.{table} AS t USING given WHERE t.id = given.id")
    return [row[2:] for row in rows], dead
