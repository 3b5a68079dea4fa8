"""What changed between two generations."""

from spstore.db import corrections, differences, old
from spstore.db.connection import Connection
from spstore.db.differences import DifferenceRow
from spstore.db.stores import StoreRow
from spstore.errors import InputError, StoreError
from spstore.grammar.labels import text_of
from spstore.grammar.unfolding import words_and_references
from spstore.results import Diff, GrammarChange


def diff(conn: Connection, store: StoreRow, since: int | None, until: int | None) -> Diff:
    counts = differences.counts(conn, store)
    if not counts:
        raise StoreError(f"The store {store.name!r} has no generation to compare yet. Run `spstore sift`.")
    until = max(counts) if until is None else until
    since = until - 1 if since is None else since
    if not min(counts) - 1 <= since < until <= store.generation:
        raise InputError(f"Give an earlier generation and a later one, from {min(counts) - 1} to {store.generation}.")
    rows = differences.between(conn, store, since, until)
    total = sum(count for generation, count in counts.items() if since < generation <= until)
    names = corrections.class_names(conn, store.id)
    return Diff(since, until, [_change(row, store, names) for row in rows], total - len(rows))


def _change(row: DifferenceRow, store: StoreRow, names: dict[int, str]) -> GrammarChange:
    def name(cls: int) -> str:
        return names.get(cls, f"%{cls}")

    text = None
    if row.contents is not None:
        text = text_of(words_and_references(old.read(row.contents)), store.kind, lambda cls: f"<{name(cls)}>")
    other = None if row.other is None else name(row.other)
    return GrammarChange(row.generation, row.change, name(row.cls), other, text, row.pattern_id, row.uses, row.bits)
