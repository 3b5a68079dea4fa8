"""The labels that SQL shows for classes. Making them takes a pass over the grammar, so they may lag a little."""

from collections.abc import Iterable

from spstore.db import corrections
from spstore.db.connection import Connection
from spstore.db.stores import StoreRow
from spstore.grammar.grammar import Grammar, Member
from spstore.grammar.labels import labels, telling

GROWTH = 0.1
"""Between sifts, labels are made anew when the records have changed by this share. Less costs more for each record."""


class Labeller:
    """It remembers the store as it was when it last labelled it."""

    def __init__(self) -> None:
        self._then: StoreRow | None = None
        self._shown: set[Member] = set()  # all that a label may have taken words from
        self._outdated = False

    def vanished(self, members: Iterable[Member]) -> None:
        self._outdated |= not self._shown.isdisjoint(members)

    def follow(self, conn: Connection, store: StoreRow, grammar: Grammar) -> None:
        if not self._is_due(store):
            return
        given = corrections.class_names(conn, store.id)
        corrections.save_labels(
            conn, store.id, labels(grammar, store.kind, given) if grammar.classes[grammar.root] else {}
        )
        self._then, self._outdated = store, False
        self._shown = {Member(cls, contents) for cls in grammar.classes for contents in telling(grammar, cls)}

    def _is_due(self, store: StoreRow) -> bool:
        """At once, if a label may have a word that was forgotten."""
        then = self._then
        if not then or (self._outdated and store.forgets > then.forgets):
            return True
        return abs(store.records - then.records) > GROWTH * then.records
