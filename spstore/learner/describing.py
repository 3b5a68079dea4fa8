"""Corrections, as a person reads them."""

from collections.abc import Sequence

from spstore.db import corrections, listing, old
from spstore.db.connection import Connection
from spstore.db.corrections import Action, CorrectionRow
from spstore.db.stores import StoreRow
from spstore.learning.merges import homes
from spstore.results import StoredCorrection


def shown(conn: Connection, store: StoreRow, rows: Sequence[CorrectionRow]) -> list[StoredCorrection]:
    describer = _Describer(conn, store)
    return [StoredCorrection(row.id, row.made_at, row.action.value, *describer.describe(row)) for row in rows]


class _Describer:
    def __init__(self, conn: Connection, store: StoreRow) -> None:
        self._classes = old.classes(conn, store.id)
        self._labels = corrections.labels(conn, store.id)
        self._homes = homes(corrections.merges(conn, store.id))
        self._slots = corrections.named_slots(conn, store.id)
        self._texts = listing.current_templates(conn, store.id, ids={each.template_id for each in self._slots})

    def describe(self, row: CorrectionRow) -> tuple[str, bool]:
        """What it says, and whether it is in force."""
        match row.action:
            case Action.NAME_CLASS:
                return f"%{row.cls} is named {row.name}", row.cls in self._classes
            case Action.MERGE_CLASSES:
                home = self._homes[corrections.as_merge(row).other]
                label = f" <{self._labels[home]}>" if home in self._labels else ""
                return f"%{row.other} is part of %{home}{label}", home in self._classes
            case Action.UNLOAD:
                more = f" and {len(row.patterns) - 1:,} more" if len(row.patterns) > 1 else ""
                return f"{row.patterns[0]}{more} removed", True
            case Action.NAME_SLOT:
                for each in self._slots:
                    if each.correction_id == row.id and each.template_id in self._texts:
                        return f"slot {each.slot} is named {row.name} in {self._texts[each.template_id]}", True
                return f"slot {row.slot} is named {row.name} in the template {row.template_id}", False
            case Action.SPLIT:
                return f"the words of slot {row.slot} are kept apart in {row.template}", True
            case Action.MASK | Action.MERGE_TEMPLATES:
                words = f" ({', '.join(row.words)})" if row.words else ""
                return f"one template{words}: {row.template}", True
