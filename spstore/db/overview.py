"""Questions about stores that SQL alone answers."""

from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Double, Table, cast, extract, func, select

from spstore.db import history, schema
from spstore.db.connection import Connection
from spstore.db.queue import has_waiting
from spstore.db.schema import authored_patterns, old_patterns, parcels, queue, rejections, template_counts
from spstore.db.stores import StoreRow
from spstore.errors import InputError
from spstore.moments import Moment
from spstore.results import Status, StoreInfo, TemplateCount


def instant(conn: Connection, moment: Moment | None) -> datetime | None:
    """An age is taken from the database's clock, which stamped the records. A time with no zone is local."""
    if isinstance(moment, timedelta):
        now: datetime = conn.execute(select(func.now())).scalar_one()
        try:
            return now - moment
        except OverflowError:
            raise InputError("That age is out of range.") from None
    if not isinstance(moment, datetime | None):
        raise InputError(f"Give a time as a datetime, or an age as a timedelta; not {moment!r}.")
    return moment and moment.astimezone()


def stores(conn: Connection) -> list[StoreInfo]:
    c = schema.stores.c
    state = has_waiting(c.name, c.id).label("waiting"), (c.changes > c.changes_sifted).label("changed")
    query = select(c.name, c.symbols, c.records, c.generation, c.created_at, c.retention, c.zone, c.year, *state)
    return [StoreInfo(**row._asdict()) for row in conn.execute(query.order_by(c.name))]


def status(conn: Connection, store: StoreRow) -> Status:
    def count(table: Table) -> Any:
        return select(func.count()).where(table.c.store_id == store.id).scalar_subquery()

    packed = select(func.coalesce(func.sum(parcels.c.records), 0)).filter_by(store_id=store.id).scalar_subquery()
    own = queue.c.store == store.name
    first_row = select(queue.c.received_at).where(own).order_by(queue.c.id).limit(1).scalar_subquery()
    first_parcel = select(func.min(parcels.c.received_at)).filter_by(store_id=store.id).scalar_subquery()
    found = conn.execute(
        select(
            (select(func.count()).where(own).scalar_subquery() + packed).label("queued"),
            cast(extract("epoch", func.now() - func.least(first_row, first_parcel)), Double).label("queue_age"),
            count(rejections).label("rejected"),
            (count(old_patterns) + count(authored_patterns)).label("patterns"),
            select(schema.stores.c.templates).filter_by(id=store.id).scalar_subquery().label("templates"),
        )
    )
    return Status(
        store=store.name,
        symbols=store.symbols,
        records=store.records,
        sequences=store.sequences,
        generation=store.generation,
        changed=store.changed,
        latest=history.latest(conn, store),
        retention=store.retention,
        **found.one()._asdict(),
    )


def templates(conn: Connection, store: StoreRow, since: Moment | None, limit: int | None) -> list[TemplateCount]:
    c = template_counts.c
    query = select(c.id, c.text, c["count"], c.first_seen, c.last_seen).where(c.store_id == store.id, c["count"] > 0)
    if since is not None:
        query = query.where(c.first_seen >= instant(conn, since))
    return [TemplateCount(*row) for row in conn.execute(query.order_by(c["count"].desc(), c.text).limit(limit))]
