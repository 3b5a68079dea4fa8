"""Users' corrections: making each in one transaction, listing them, and undoing one."""

import re
from collections.abc import Callable, Collection

from spstore.db import corrections, stores
from spstore.db.connection import Connection, Database
from spstore.db.corrections import Action, CorrectionRow
from spstore.db.stores import StoreRow
from spstore.errors import InputError
from spstore.learner import correct_classes, correct_templates, unload
from spstore.learner.coding import rescore
from spstore.learner.describing import shown
from spstore.learner.held import Holder
from spstore.results import StoredCorrection

_NAME = re.compile(r"[^\W\d][\w.-]{0,99}")  # safe as a symbol of the notation, and never taken for a number


class Corrector:
    def __init__(self, db: Database, name: str, holder: Holder) -> None:
        self._db, self._name, self._holder = db, name, holder

    def name_class(self, cls: int | str, name: str) -> StoredCorrection:
        return self._make(lambda conn, store: correct_classes.name(conn, store, self._holder, cls, _checked(name)))

    def name_slot(self, template: str, slot: int, name: str) -> StoredCorrection:
        return self._make(lambda conn, store: correct_templates.name_slot(conn, store, template, slot, _checked(name)))

    def merge(self, one: int | str, other: int | str) -> StoredCorrection:
        def merge(conn: Connection, store: StoreRow) -> CorrectionRow:
            if any(correct_templates.is_meant(conn, store, each) for each in (one, other)):
                return correct_templates.merge(conn, store, self._holder, str(one), str(other))
            return correct_classes.merge(conn, store, self._holder, one, other)

        return self._make(merge)

    def split(self, template: str, slot: int) -> StoredCorrection:
        return self._make(lambda conn, store: correct_templates.split(conn, store, self._holder, template, slot))

    def mask(self, template: str, words: str) -> StoredCorrection:
        return self._make(lambda conn, store: correct_templates.mask(conn, store, self._holder, template, words))

    def unload(self, patterns: Collection[int | str], for_good: bool) -> StoredCorrection:
        def remove(conn: Connection, store: StoreRow) -> CorrectionRow:
            row = unload.unload(conn, store, self._holder, patterns)
            if for_good:
                corrections.delete(conn, [row.id])
            return row

        return self._make(remove)

    def every(self) -> list[StoredCorrection]:
        with self._db.snapshot() as conn:
            store = stores.find(conn, self._name)
            return shown(conn, store, corrections.read(conn, store.id, *Action))

    def undo(self, correction_id: int | None) -> StoredCorrection:
        with self._db.transaction() as conn:
            store = stores.locked(conn, self._name)
            rows = [row for row in corrections.read(conn, store.id, *Action) if correction_id in (None, row.id)][-1:]
            if not rows:
                raise InputError("The store has no such correction. `spstore corrections` lists them.")
            (row,), (undone,) = rows, shown(conn, store, rows)
            if row.action == Action.MERGE_CLASSES:
                correct_classes.unmerge(conn, store, self._holder, row)
                return undone
            corrections.delete(conn, [row.id])
            if row.action == Action.UNLOAD:
                unload.reload(conn, store, self._holder, row)
            elif row.action in corrections.OF_TEMPLATES:
                correct_templates.retemplate(conn, store, self._holder)
            elif row.action == Action.NAME_CLASS:
                rescore(conn, store, self._holder)
            return undone

    def _make(self, change: Callable[[Connection, StoreRow], CorrectionRow]) -> StoredCorrection:
        with self._db.transaction() as conn:
            store = stores.locked(conn, self._name)
            return shown(conn, store, [change(conn, store)])[0]


def _checked(name: str) -> str:
    if not _NAME.fullmatch(name):
        raise InputError("A name starts with a letter, and has up to 100 letters, digits, and the marks _ . and -.")
    return name
