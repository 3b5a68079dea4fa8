"""The templates' counts, and which replaced which. Writers hold the store's lock."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Integer, bindparam, case, exists, func, null, select
from sqlalchemy.dialects.postgresql import insert

from spstore.db import bulk
from spstore.db.connection import Connection
from spstore.db.schema import successions, template_counts
from spstore.db.sequences import Seen, Stored
from spstore.templates.templates import Template


class Gain(NamedTuple):
    """Records for a template. Its text may be left out if it has some already."""

    id: str
    text: str | None
    seen: Seen


_c = template_counts.c
_STORE = bindparam("store", type_=Integer)
_COUNT = _c["count"]

_gains = bulk.given(_c.id, _c.text, _COUNT, _c.first_seen, _c.last_seen).c
_totals = func.max(_gains.text), func.sum(_gains["count"]), func.min(_gains.first_seen), func.max(_gains.last_seen)
_gained = insert(template_counts).from_select(
    ["store_id", *_gains.keys()], select(_STORE, _gains.id, *_totals).group_by(_gains.id)
)
_ADD = _gained.on_conflict_do_update(
    constraint=template_counts.primary_key,
    set_={
        "count": _COUNT + _gained.excluded["count"],
        "text": func.coalesce(_c.text, _gained.excluded.text),
        "first_seen": func.least(_c.first_seen, _gained.excluded.first_seen),
        "last_seen": func.greatest(_c.last_seen, _gained.excluded.last_seen),
        "witness": null(),
    },
)

_losses = bulk.given(_c.id, _COUNT, _c.witness)
_lost = insert(template_counts).from_select(
    ["store_id", *_losses.c.keys(), "first_seen", "last_seen"], select(_STORE, _losses, func.now(), func.now())
)
_left = _COUNT - _lost.excluded["count"]
_SUBTRACT = _lost.on_conflict_do_update(
    constraint=template_counts.primary_key,
    set_={"count": _left, "witness": case((_left == 0, _lost.excluded.witness))},
).returning(bulk.row_place(template_counts).label("place"), _COUNT.label("left"))

_pairs = bulk.given(successions.c.template_id, successions.c.successor_id)
_SUCCEED = insert(successions).from_select(successions.c.keys(), select(_STORE, _pairs)).on_conflict_do_nothing()

_REPLACED = exists().where(successions.c.store_id == _c.store_id, successions.c.template_id == _c.id)


def add(conn: Connection, store_id: int, gains: Iterable[Gain]) -> None:
    bulk.over(conn, _ADD, ((gain.id, gain.text, *gain.seen) for gain in gains), store=store_id)


def move(conn: Connection, store_id: int, moves: Sequence[tuple[Stored, Template]]) -> None:
    """Count sequences' records out of the templates that they had, and into others."""
    add(conn, store_id, (Gain(new.id, new.text, sequence.seen) for sequence, new in moves))
    losses: Counter[str] = Counter()
    witnesses = {}
    for sequence, _ in moves:
        losses[sequence.template_id] += sequence.frequency
        witnesses[sequence.template_id] = sequence.id
    bulk.over(conn, _SUBTRACT, ((id_, lost, witnesses[id_]) for id_, lost in losses.items()), store=store_id)
    bulk.over(conn, _SUCCEED, {(sequence.template_id, new.id) for sequence, new in moves}, store=store_id)


def forget(conn: Connection, store_id: int, losses: Mapping[str, int], dead_sequences: Collection[int]) -> None:
    """Count records out. A template with none left goes, or only its text does if it leads to others."""
    changed = bulk.over(conn, _SUBTRACT, ((id_, lost, None) for id_, lost in losses.items()), store=store_id)
    emptied = bulk.among(bulk.row_place(template_counts), [row.place for row in changed if not row.left])
    conn.execute(template_counts.delete().where(emptied, ~_REPLACED))
    for unwitnessed in (emptied, bulk.among(_c.witness, dead_sequences)):
        conn.execute(template_counts.update().where(unwitnessed).values(text=None, witness=None))


def expire(conn: Connection, store_id: int, before: datetime) -> None:
    """Delete the retired templates whose records all came before then, and the links that start from them."""
    stale = template_counts.delete().where(_c.store_id == store_id, _COUNT == 0, _c.last_seen < before)
    gone = stale.returning(_c.id).cte("gone")
    links = successions.c.store_id == store_id, successions.c.template_id.in_(select(gone.c.id))
    conn.execute(successions.delete().where(*links).add_cte(gone))
