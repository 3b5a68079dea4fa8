"""Correcting templates, and naming their slots. The caller holds the store's lock."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import true

from spstore.db import corrections, listing, stores
from spstore.db.connection import Connection
from spstore.db.corrections import Action, CorrectionRow, SlotName
from spstore.db.stores import StoreRow
from spstore.errors import InputError
from spstore.learner.coding import Coder
from spstore.learner.held import Holder
from spstore.records import check_text
from spstore.templates.corrections import Correction, as_value, keep_apart, merged
from spstore.templates.texts import SLOT

_WORD = re.compile(r"[^\W_]+")


def is_meant(conn: Connection, store: StoreRow, asked: int | str) -> bool:
    """Whether this is a template, and no class. One word may be the text of a template and a member too."""
    if isinstance(asked, int) or not (template := _found(conn, store, asked)):
        return False
    template_id, text = template
    return asked == template_id or store.kind.has_events or " " in text or SLOT in text


def _found(conn: Connection, store: StoreRow, asked: str) -> tuple[str, str] | None:
    """The id and the text of the current template that has this id, or this text."""
    check_text(asked, "The template")
    return next(iter(listing.current_templates(conn, store.id, ids=[asked], texts=[asked]).items()), None)


def name_slot(conn: Connection, store: StoreRow, asked: str, slot: int, name: str) -> CorrectionRow:
    """A new name takes the place of the slot's earlier one."""
    template_id, _ = _with_slot(conn, store, asked, slot)
    named = corrections.named_slots(conn, store.id)
    corrections.delete(conn, [it.correction_id for it in named if (it.template_id, it.slot) == (template_id, slot)])
    row = corrections.add(conn, store.id, CorrectionRow(Action.NAME_SLOT, name, template_id=template_id, slot=slot))
    corrections.name_slots(conn, store.id, [SlotName(template_id, slot, name, row.id)])
    return row


def split(conn: Connection, store: StoreRow, holder: Holder, asked: str, slot: int) -> CorrectionRow:
    _, text = _with_slot(conn, store, asked, slot)
    return _apply(conn, store, holder, Action.SPLIT, keep_apart(text, slot - 1))


def mask(conn: Connection, store: StoreRow, holder: Holder, asked: str, words: str) -> CorrectionRow:
    check_text(words)
    _, text = _template(conn, store, asked)
    return _apply(conn, store, holder, Action.MASK, as_value(text, words, store.kind))


def merge(conn: Connection, store: StoreRow, holder: Holder, one: str, other: str) -> CorrectionRow:
    first, second = (_template(conn, store, asked)[1] for asked in (one, other))
    return _apply(conn, store, holder, Action.MERGE_TEMPLATES, merged(first, second, store.kind))


def retemplate(conn: Connection, store: StoreRow, holder: Holder) -> int:
    """Follow a change to the corrections, which a new version reads afresh. Says how many sequences it moved."""
    coder = Coder(conn, stores.save(conn, store), holder)
    coder.retemplate(true())
    coder.finish()
    return coder.recoded


@contextmanager
def forgetting(conn: Connection, store: StoreRow) -> Iterator[None]:
    """After a block that forgets records, take out of the corrections the wording that only those records had.

    That changes no remaining record's template, since none of them has the wording.
    """

    def witnessed(text: str) -> bool:
        return corrections.is_witnessed(conn, store.id, _WORD.findall(text))

    rows = corrections.read(conn, store.id, *corrections.OF_TEMPLATES)
    before = list(filter(witnessed, {text for row in rows for text in (row.template or "", *row.words)}))
    yield
    lost = {text for text in before if not witnessed(text)}
    for row in rows:
        if row.template in lost:
            corrections.delete(conn, [row.id])
        elif not lost.isdisjoint(row.words):
            corrections.update(conn, row._replace(words=[word for word in row.words if word not in lost]))
    if lost:
        stores.save(conn, stores.lock(conn, store.id))  # a process that holds the corrections reads them again


def _apply(conn: Connection, store: StoreRow, holder: Holder, action: Action, made: Correction) -> CorrectionRow:
    slot = made.apart[0] + 1 if made.apart else None
    row = CorrectionRow(action, slot=slot, template=made.template, widths=made.widths, words=made.words)
    row = corrections.add(conn, store.id, row)
    if not retemplate(conn, store, holder):
        why = "Only words are kept apart, and this slot has none." if slot else "They do not fit the template it gives."
        raise InputError(f"That would change the template of no record. {why}")
    return row


def _template(conn: Connection, store: StoreRow, asked: str) -> tuple[str, str]:
    if template := _found(conn, store, asked):
        return template
    raise InputError(f"No record has the template {asked!r} now. `spstore templates` lists their ids and texts.")


def _with_slot(conn: Connection, store: StoreRow, asked: str, slot: int) -> tuple[str, str]:
    template_id, text = _template(conn, store, asked)
    if not 1 <= slot <= text.count(SLOT):
        raise InputError(f"The template has no slot {slot}: it has {text.count(SLOT)}, counted from 1.")
    return template_id, text
