"""Users' corrections, and the names and labels of classes and slots. Writers hold the store's lock."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import Integer, bindparam, exists, select
from sqlalchemy.dialects.postgresql import insert

from spstore.db import bulk, schema
from spstore.db.connection import Connection
from spstore.db.schema import class_labels, corrections, sequences, slot_names
from spstore.grammar.grammar import Member
from spstore.learning.merges import Merge
from spstore.templates.corrections import Correction


class Action(StrEnum):
    NAME_CLASS = "name class"
    MERGE_CLASSES = "merge classes"
    UNLOAD = "unload"
    NAME_SLOT = "name slot"
    SPLIT = "split"
    MASK = "mask"
    MERGE_TEMPLATES = "merge templates"


OF_TEMPLATES = (Action.SPLIT, Action.MASK, Action.MERGE_TEMPLATES)
"""Those that change which template a record has."""


class CorrectionRow(NamedTuple):
    """The columns are explained in `schema.corrections`. One that is not stored yet has no id and no time."""

    action: Action
    name: str | None = None
    cls: int | None = None
    other: int | None = None
    members: Mapping[Member, float] = {}
    patterns: Sequence[str] = ()
    template_id: str | None = None
    slot: int | None = None
    template: str | None = None
    widths: Sequence[int] = ()
    words: Sequence[str] = ()
    id: int = 0
    made_at: datetime = bulk.EPOCH


class SlotName(NamedTuple):
    template_id: str
    slot: int
    name: str
    correction_id: int


_c = corrections.c
_COLUMNS = [_c["class" if field == "cls" else field] for field in CorrectionRow._fields]
_SLOT_COLUMNS = [slot_names.c[field] for field in SlotName._fields]
_STORE = bindparam("store", type_=Integer)

_slots = bulk.given(*_SLOT_COLUMNS)
_NAME_SLOTS = insert(slot_names).from_select(slot_names.c.keys(), select(_STORE, _slots)).on_conflict_do_nothing()

_labels = bulk.given(class_labels.c["class"], class_labels.c.label)
_labelled = insert(class_labels).from_select(class_labels.c.keys(), select(_STORE, _labels))
_LABEL = _labelled.on_conflict_do_update(constraint=class_labels.primary_key, set_={"label": _labelled.excluded.label})


def read(conn: Connection, store_id: int, *actions: Action) -> list[CorrectionRow]:
    """Those with any of these actions, in the order that they were made."""
    query = select(*_COLUMNS).where(_c.store_id == store_id, _c.action.in_(actions)).order_by(_c.id)
    rows = []
    for found in conn.execute(query):
        members = {Member(cls, tuple(contents)): float(share) for cls, contents, share in found.members}
        rows.append(CorrectionRow(*found)._replace(action=Action(found.action), members=members))
    return rows


def add(conn: Connection, store_id: int, row: CorrectionRow) -> CorrectionRow:
    made = conn.execute(corrections.insert().values(store_id=store_id, **_values(row)).returning(_c.id, _c.made_at))
    return row._replace(**made.one()._asdict())


def update(conn: Connection, row: CorrectionRow) -> None:
    conn.execute(corrections.update().where(_c.id == row.id).values(_values(row)))


def delete(conn: Connection, ids: Collection[int]) -> None:
    conn.execute(corrections.delete().where(bulk.among(_c.id, ids)))


def _values(row: CorrectionRow) -> dict[str, Any]:
    values = {column.name: value for column, value in zip(_COLUMNS, row, strict=True) if not column.server_default}
    return values | {"members": [(*member, share) for member, share in row.members.items()]}


def merges(conn: Connection, store_id: int) -> list[Merge]:
    return list(map(as_merge, read(conn, store_id, Action.MERGE_CLASSES)))


def as_merge(row: CorrectionRow) -> Merge:
    assert row.cls is not None and row.other is not None
    return Merge(row.cls, row.other, row.members)


def of_templates(conn: Connection, store_id: int) -> list[Correction]:
    """As `Templates` takes them."""
    return [
        Correction(row.template or "", tuple(row.widths), tuple(row.words), (row.slot - 1,) if row.slot else ())
        for row in read(conn, store_id, *OF_TEMPLATES)
    ]


def class_names(conn: Connection, store_id: int) -> dict[int, str]:
    """The names that the user gave, with `name` or in a loaded file. Some may be of classes that no grammar has."""
    c = schema.class_names.c
    return dict(conn.execute(select(c["class"], c.name).where(c.store_id == store_id)).all())


def labels(conn: Connection, store_id: int) -> dict[int, str]:
    c = class_labels.c
    return dict(conn.execute(select(c["class"], c.label).where(c.store_id == store_id)).all())


def save_labels(conn: Connection, store_id: int, made: Mapping[int, str]) -> None:
    """In place of those that the store has. Only what differs is written."""
    c = class_labels.c
    had = labels(conn, store_id)
    if gone := had.keys() - made.keys():
        conn.execute(class_labels.delete().where(c.store_id == store_id, bulk.among(c["class"], gone)))
    bulk.over(conn, _LABEL, made.items() - had.items(), store=store_id)


def named_slots(conn: Connection, store_id: int) -> list[SlotName]:
    query = select(*_SLOT_COLUMNS).where(slot_names.c.store_id == store_id).order_by(slot_names.c.correction_id.desc())
    return [SlotName(*row) for row in conn.execute(query)]


def name_slots(conn: Connection, store_id: int, names: Iterable[SlotName]) -> None:
    """A slot that has a name keeps it."""
    bulk.over(conn, _NAME_SLOTS, names, store=store_id)


def is_witnessed(conn: Connection, store_id: int, words: Sequence[str]) -> bool:
    """Whether a record has these runs of letters and digits, in this order."""
    found = sequences.c.form.like("%".join(["", *words, ""]))
    return bool(conn.scalar(select(exists().where(sequences.c.store_id == store_id, found))))
