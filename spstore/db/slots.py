"""The tallies of a log's sequences and of its templates. Writers hold the store's lock."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Integer, bindparam, func, select
from sqlalchemy.dialects.postgresql import insert
from zstandard import ZstdCompressor, ZstdDecompressor

from spstore.db import bulk, schema
from spstore.db.connection import Connection
from spstore.db.schema import sequence_tallies, sequences, template_counts, template_tallies
from spstore.db.stores import StoreRow
from spstore.results import Slot


class Tallied(NamedTuple):
    """A sequence, and the tally of so many of its records, whose values take `spelled` bits with no model."""

    id: int
    template_id: str
    symbols: str
    slots: list[str]
    records: int
    spelled: float
    tally: str


_s, _t = sequence_tallies.c, template_tallies.c
_STORE = bindparam("store", type_=Integer)
_TALLIED = select(
    sequences.c.id,
    sequences.c.template_id,
    sequences.c.symbols,
    sequences.c.slots,
    func.coalesce(_s.records, 0),
    func.coalesce(_s.spelled, 0.0),
    _s.tally,
).outerjoin(sequence_tallies, _s.id == sequences.c.id)

_counted = bulk.given(_s.id, _s.records, _s.spelled, _s.bits, _s.tally)
_new = insert(sequence_tallies).from_select(["store_id", *_counted.c.keys()], select(_STORE, _counted))
_SAVE_SEQUENCES = _new.on_conflict_do_update(
    constraint=sequence_tallies.primary_key,
    set_={name: _new.excluded[name] for name in ("records", "spelled", "bits", "tally")},
)

_pooled = bulk.given(_t.id, _t.names, _t.tally)
_pool = insert(template_tallies).from_select(["store_id", *_pooled.c.keys()], select(_STORE, _pooled))
_SAVE_TEMPLATES = _pool.on_conflict_do_update(
    constraint=template_tallies.primary_key, set_={"tally": _pool.excluded.tally}
)


def of_sequences(conn: Connection, ids: Collection[int]) -> dict[int, Tallied]:
    return {each.id: each for each in _unpacked(conn.execute(_TALLIED.where(bulk.among(sequences.c.id, ids))))}


def by_template(conn: Connection, store_id: int, template_ids: Collection[str]) -> Iterator[Tallied]:
    """Those sequences of the templates that have records tallied, a template at a time."""
    own = sequences.c.store_id == store_id, bulk.among(sequences.c.template_id, template_ids), _s.records > 0
    query = _TALLIED.where(*own).order_by(sequences.c.template_id, sequences.c.id)
    return _unpacked(bulk.streamed(conn, query))


def _unpacked(rows: Iterable[Sequence[Any]]) -> Iterator[Tallied]:
    unpack = ZstdDecompressor().decompress
    for id_, template_id, symbols, forms, records, spelled, packed in rows:
        yield Tallied(id_, template_id, symbols, forms, records, spelled, unpack(packed).decode() if packed else "")


def places(conn: Connection, ids: Collection[int]) -> dict[int, tuple[str, tuple[str, ...]]]:
    """Each sequence's template, and the forms of its slots."""
    query = select(sequences.c.id, sequences.c.template_id, sequences.c.slots).where(bulk.among(sequences.c.id, ids))
    return {row.id: (row.template_id, tuple(row.slots)) for row in conn.execute(query)}


def of_templates(conn: Connection, store_id: int, ids: Collection[str]) -> dict[str, str]:
    """The tallies of those that have one."""
    return dict(conn.execute(select(_t.id, _t.tally).where(_t.store_id == store_id, bulk.among(_t.id, ids))).all())


def template_texts(conn: Connection, store_id: int, ids: Collection[str]) -> dict[str, str]:
    c = template_counts.c
    query = select(c.id, c.text).where(c.store_id == store_id, bulk.among(c.id, ids))
    return dict(conn.execute(query).all()) if ids else {}


def save_sequences(conn: Connection, store_id: int, rows: Iterable[tuple[int, int, float, float, str]]) -> None:
    """Each row has a sequence's id, and its `records`, `spelled`, `bits` and `tally`."""
    pack = ZstdCompressor(level=1).compress
    bulk.over(conn, _SAVE_SEQUENCES, ((*figures, pack(tally.encode())) for *figures, tally in rows), store=store_id)


def save_templates(conn: Connection, store_id: int, rows: Iterable[tuple[str, Collection[str | None], str]]) -> None:
    """Each row has a template's id, its slots' names, and its tally. Names that are stored already stay."""
    bulk.over(conn, _SAVE_TEMPLATES, rows, store=store_id)


def delete_sequences(conn: Connection, ids: Collection[int]) -> None:
    if ids:
        conn.execute(sequence_tallies.delete().where(bulk.among(_s.id, ids)))


def delete_templates(conn: Connection, store_id: int, ids: Collection[str]) -> None:
    if ids:
        conn.execute(template_tallies.delete().where(_t.store_id == store_id, bulk.among(_t.id, ids)))


def value_bits(conn: Connection, store_id: int) -> float:
    return conn.scalar(select(func.sum(_s.bits)).where(_s.store_id == store_id)) or 0.0


def shown(conn: Connection, store: StoreRow, template_ids: Collection[str]) -> dict[str, list[Slot]]:
    """The slots of each template, as the view has them."""
    c = schema.slots.c
    query = select(c.template_id, c.name, c.type, c["values"], c.counts).where(c.store == store.name)
    found: dict[str, list[Slot]] = {id_: [] for id_ in template_ids}
    for id_, *slot in conn.execute(query.where(bulk.among(c.template_id, template_ids)).order_by(c.slot)):
        found[id_].append(Slot(*slot))
    return found
