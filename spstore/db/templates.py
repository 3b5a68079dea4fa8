"""The templates' counts, and which replaced which. Writers hold the store's lock.

`store_id + 0` keeps the planner off the index on that column, which it takes for selective while a store is new.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import datetime

from spstore.db import bulk
from spstore.db.connection import Connection
from spstore.db.corpus import Seen, Stored
from spstore.templates.templates import Template


def add(conn: Connection, store_id: int, gains: Iterable[tuple[Template, int, Seen]]) -> None:
    """Count records in. Each gain is a template, the id of a sequence that has it, and that sequence's records."""
    totals: dict[Template, tuple[int, Seen]] = {}
    for template, sequence_id, seen in gains:
        totals[template] = sequence_id, seen.plus(totals[template][1]) if template in totals else seen
    bulk.over(
        conn,
        "id text, text text, witness bigint, count bigint, first_seen timestamptz, last_seen timestamptz",
        ((template.id, template.text, witness, *seen) for template, (witness, seen) in totals.items()),
        """INSERT INTO spstore.template_counts AS t (store_id, id, text, witness, count, first_seen, last_seen)
           SELECT %(store)s, * FROM given
           ON CONFLICT (id, store_id) DO UPDATE SET count = t.count + excluded.count,
               text = coalesce(t.text, excluded.text), witness = excluded.witness,
               first_seen = least(t.first_seen, excluded.first_seen),
               last_seen = greatest(t.last_seen, excluded.last_seen)""",
        store=store_id,
    )


def subtract(conn: Connection, store_id: int, losses: Mapping[str, int]) -> None:
    bulk.over(
        conn,
        "id text, records bigint",
        losses.items(),
        """UPDATE spstore.template_counts AS t SET count = count - records
           FROM given WHERE t.id = given.id AND store_id + 0 = %(store)s""",
        store=store_id,
    )


def move(conn: Connection, store_id: int, parsed: Iterable[tuple[Stored, Template]]) -> None:
    """Give sequences the templates that a new grammar finds for them."""
    moves = {old.id: (old.template_id, new) for old, new in parsed if old.template_id != new.id}
    moved: list[tuple[int, int, datetime, datetime]] = bulk.over(
        conn,
        "id bigint, template_id text",
        ((id_, new.id) for id_, (_, new) in moves.items()),
        """UPDATE spstore.sequences AS s SET template_id = given.template_id
           FROM given WHERE s.id = given.id RETURNING s.id, frequency, first_seen, last_seen""",
    )
    losses: Counter[str] = Counter()
    for id_, frequency, _, _ in moved:
        losses[moves[id_][0]] += frequency
    subtract(conn, store_id, losses)
    add(conn, store_id, ((moves[row[0]][1], row[0], Seen(*row[1:])) for row in moved))
    bulk.over(
        conn,
        "template_id text, successor_id text",
        {(old, new.id) for old, new in moves.values()},
        """INSERT INTO spstore.successions (store_id, template_id, successor_id)
           SELECT %(store)s, * FROM given ON CONFLICT DO NOTHING""",
        store=store_id,
    )


def disown(conn: Connection, store_id: int, sequence_ids: list[int]) -> None:
    """After these sequences are deleted, a template keeps its text only if another still bears witness to it."""
    conn.execute(
        """UPDATE spstore.template_counts AS t SET text = CASE WHEN count > 0 THEN text END,
               witness = (SELECT id FROM spstore.sequences
                          WHERE template_id = t.id AND store_id + 0 = t.store_id LIMIT 1)
           WHERE store_id = %s AND witness = ANY(%s::bigint[])""",
        [store_id, sequence_ids],
    )
