"""Finding records by time, template, words and meta.

No index has the records in order. But any so many records show how far the first so many can lie, so a search begins
with the ids that are likely to come first, and then the index of ranges passes over the rest.
"""

from collections.abc import Collection, Iterator, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, and_, any_, exists, func, or_, select, true

from spstore.db import bulk, schema, seeking
from spstore.db.bulk import AnyRow
from spstore.db.connection import Connection
from spstore.db.schema import coded, index_segments, receipts, sequences
from spstore.db.stores import StoreRow
from spstore.results import StoredRecord

NEAR = 10_000  # ids that are looked at first: a few more pages against sorting the store
GROWTH = 6  # from one page of a log's lines to the next: fewer scans against needless checks
FEW_IDS = 100  # the index of ranges is read whole for each id that it is asked for

_view = schema.records.c
_RECORDS = select(*(_view[name] for name in StoredRecord.__dataclass_fields__))


class Wanted(NamedTuple):
    """A record must meet every condition. In `meta`, None stands for a name that it lacks."""

    since: datetime | None = None
    until: datetime | None = None
    template_ids: Collection[str] | None = None
    words: Sequence[str] = ()
    meta: Sequence[tuple[str, str | None]] = ()
    after_id: int | None = None
    before_id: int | None = None


class Order(NamedTuple):
    """By the events' times, or else as the records were fed."""

    by_time: bool
    backwards: bool

    def of(self, columns: Any) -> list[Any]:
        keys = [columns.occurred_at, columns.id] if self.by_time else [columns.id]
        return [key.desc() for key in keys] if self.backwards else keys

    def as_far_as(self, columns: Any, last: AnyRow) -> ColumnElement[bool]:
        """That record and all before it. Many may have its time, so each part is one that the index can serve."""
        by_id: ColumnElement[bool] = columns.id >= last.id if self.backwards else columns.id <= last.id
        if not self.by_time:
            return by_id
        time = columns.occurred_at
        sooner: ColumnElement[bool] = time > last.occurred_at if self.backwards else time < last.occurred_at
        return or_(sooner, and_(time == last.occurred_at, by_id))


def has_id(column: ColumnElement[int], ids: Collection[int]) -> ColumnElement[bool]:
    """For many, the index is asked only for their range: adding 0 hides the ids themselves from it."""
    if len(ids) <= FEW_IDS:
        return bulk.among(column, ids)
    return column.between(min(ids), max(ids)) & bulk.among(column + 0, ids)


def by_id(conn: Connection, store: StoreRow, ids: Sequence[int]) -> list[StoredRecord]:
    """Those that the store has, in the same order."""
    query = _RECORDS.where(_view.store == store.name, has_id(_view.id, ids))
    found = {row.id: StoredRecord(*row) for row in conn.execute(query)} if ids else {}
    return [found[id_] for id_ in ids if id_ in found]


def find(conn: Connection, store: StoreRow, wanted: Wanted, order: Order, limit: int) -> list[StoredRecord]:
    """The first so many in that order."""
    if not limit:
        return []
    search = _Search(conn, store, wanted, order)
    found = search.lines(limit) if store.kind.has_events and (wanted.words or wanted.meta) else search.rows(limit)
    return by_id(conn, store, [row.id for row in found])


def latest(conn: Connection, store_id: int, count: int) -> ColumnElement[bool]:
    """The last so many to be fed."""
    return receipts.c.id >= _latest_id(conn, store_id, count)


def current_templates(
    conn: Connection, store_id: int, *, ids: Collection[str], texts: Collection[str] = ()
) -> dict[str, str]:
    """By id, the text of each current template with one of these ids; or else, which takes a scan, of these texts."""
    c = schema.template_counts.c
    current = select(c.id, c.text).where(c.store_id == store_id, c["count"] > 0)
    found = conn.execute(current.where(bulk.among(c.id, ids))).all()
    if texts and not found:
        found = conn.execute(current.where(bulk.among(c.text, texts))).all()
    return dict(found)


def successors(conn: Connection, store: StoreRow, template_id: str) -> list[str]:
    """The current templates that took the records of one that is retired, or else the template itself."""
    c = schema.template_counts.c
    retired = c.store_id == store.id, c.id == template_id, c["count"] == 0
    return conn.scalar(select(func.spstore.successors(c.store_id, c.id)).where(*retired)) or [template_id]


def _latest_id(conn: Connection, store_id: int, count: int) -> int:
    return conn.scalar(select(func.spstore.latest_id(store_id, count))) or 0


class _Search:
    """Where a method takes `columns`, they are those of `receipts` or of the view `coded`."""

    def __init__(self, conn: Connection, store: StoreRow, wanted: Wanted, order: Order) -> None:
        self._conn, self._store, self._wanted, self._order = conn, store, wanted, order
        self._last: AnyRow | None = None  # a record that nothing wanted lies beyond
        self._sequence_ids = None
        if wanted.template_ids is not None:
            own = sequences.c.store_id == store.id, bulk.among(sequences.c.template_id, wanted.template_ids)
            self._sequence_ids = conn.scalars(select(sequences.c.id).where(*own)).all()

    def rows(self, limit: int) -> Sequence[AnyRow]:
        """For conditions that the tables answer exactly."""
        meta = seeking.has_meta(receipts.c.meta, self._wanted.meta)
        worded: ColumnElement[bool] = true()
        if held := [seeking.holds(sequences.c.form, word) for word in self._wanted.words]:
            worded = exists().where(sequences.c.id == receipts.c.sequence_id, *held)
        self._narrow(receipts.c, [*meta, worded], limit)
        if held and not self._last:  # the words are rare, so one scan of the texts beats a look-up for each record
            texts = select(sequences.c.id).where(sequences.c.store_id == self._store.id, *held)
            worded = receipts.c.sequence_id == any_(func.array(texts.scalar_subquery()))
        return self._conn.execute(self._ordered(receipts.c, *meta, worded).limit(limit)).all()

    def lines(self, limit: int) -> Sequence[AnyRow]:
        """Putting a log's lines together is slow, so only those that can be wanted are: the first few, then more."""
        words, meta = self._wanted.words, self._wanted.meta
        checks = [*seeking.has_meta(coded.c.meta, meta), *(seeking.holds(coded.c.text, word) for word in words)]
        self._narrow(coded.c, checks, limit)
        clues = seeking.clues(self._conn, self._store.id, words, meta, self._span())
        possible = self._ordered(receipts.c, *(clue.fits(receipts.c) for clue in clues))
        checked = self._ordered(coded.c, *(clue.fits(coded.c) for clue in clues), *checks)
        found: list[AnyRow] = []
        count = NEAR + limit
        while True:
            last = self._conn.execute(possible.offset(count - 1).limit(1)).first()
            page = self._order.as_far_as(coded.c, last) if last else true()
            found += self._conn.execute(checked.where(page).limit(limit - len(found)))
            if len(found) == limit or not last:
                return found
            checked, count = checked.where(~page), GROWTH * count

    def _narrow(self, columns: Any, checks: Sequence[ColumnElement[bool]], limit: int) -> None:
        some = self._ordered(columns, self._near(columns, NEAR + limit), *checks)
        self._last = self._conn.execute(some.offset(limit - 1).limit(1)).first()

    def _near(self, columns: Any, span: int) -> ColumnElement[bool]:
        """So many ids, which are likely to come first."""
        ids: ColumnElement[int] = columns.id
        if self._wanted.after_id is not None:
            return ids < self._wanted.after_id + span
        if self._wanted.before_id is not None:
            return ids > self._wanted.before_id - span
        if self._order.backwards:
            return ids >= _latest_id(self._conn, self._store.id, span)
        first = select(func.min(index_segments.c.first_record_id)).filter_by(store_id=self._store.id)
        return ids < (self._conn.scalar(first) or 0) + span

    def _span(self) -> range | None:
        """Of the ids that are within the bounds, if there are any bounds."""
        if not (bounds := list(self._bounds(receipts.c))):
            return None
        ends = select(func.min(receipts.c.id), func.max(receipts.c.id))
        first, last = self._conn.execute(ends.where(receipts.c.store_id == self._store.id, *bounds)).one()
        return range(0) if first is None else range(first, last + 1)

    def _ordered(self, columns: Any, *conditions: ColumnElement[bool]) -> Select[*tuple[Any, ...]]:
        own = columns.store == self._store.name if "store" in columns else columns.store_id == self._store.id
        templates = true() if self._sequence_ids is None else bulk.among(columns.sequence_id, self._sequence_ids)
        chosen = select(columns.id, columns.occurred_at).where(own, templates, *self._bounds(columns), *conditions)
        return chosen.order_by(*self._order.of(columns))

    def _bounds(self, columns: Any) -> Iterator[ColumnElement[bool]]:
        wanted = self._wanted
        if wanted.since:
            yield columns.occurred_at >= wanted.since
        if wanted.until:
            yield columns.occurred_at < wanted.until
        if wanted.after_id is not None:
            yield columns.id > wanted.after_id
        if wanted.before_id is not None:
            yield columns.id < wanted.before_id
        if self._last:
            yield self._order.as_far_as(columns, self._last)
