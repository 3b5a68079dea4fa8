"""What changed between two generations."""

from spstore.db import corrections, differences, old
from spstore.db.connection import Connection
from spstore.db.differences import DifferenceRow
from spstore.db.stores import StoreRow
from spstore.errors import InputError, StoreError
from spstore.grammar.labels import text_of
from spstore.grammar.unfolding import words_and_references
from spstore.results import Diff, GrammarChange
from spstore.symbols.kind import Kind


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
    names, labels = corrections.class_names(conn, store.id), corrections.labels(conn, store.id)
    return Diff(since, until, [_change(row, store.kind, names, labels) for row in rows], total - len(rows))


def _change(row: DifferenceRow, kind: Kind, names: dict[int, str], labels: dict[int, str]) -> GrammarChange:
    def name(cls: int) -> str:
        return names.get(cls, f"%{cls}")

    def label(cls: int) -> str:
        return f"<{labels.get(cls) or name(cls)}>"

    def heading(cls: int) -> str:
        if cls not in labels:
            return name(cls)
        return label(cls) if labels[cls].endswith(f" %{cls}") else f"{label(cls)} %{cls}"

    pattern = other = None
    if row.contents is not None:
        items = words_and_references(old.read(row.contents))
        pattern = text_of(items, kind, lambda cls: f"<{name(cls)}>")
        labelled = f"{heading(row.cls)}: {text_of(items, kind, label) or '(nothing)'}"
    elif row.other is not None:
        other = name(row.other)
        labelled = f"class {heading(row.cls)} {'into' if row.change == 'merged' else 'from'} {heading(row.other)}"
    else:
        labelled = f"class {heading(row.cls)}"
    is_link = labels.get(row.cls) == f"link %{row.cls}"
    return GrammarChange(
        row.generation, row.change, name(row.cls), other, pattern, row.pattern_id, row.uses, row.bits, labelled, is_link
    )
