"""The records that someone on call asks for: the surprising ones, and those of an incident."""

import logging
import threading
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from spstore.db import listing, notables, overview, slots, stores
from spstore.db.connection import Connection, Database
from spstore.db.listing import Order, Wanted
from spstore.db.notables import NEWS, Ranked
from spstore.db.stores import StoreRow
from spstore.errors import DatabaseError, InputError, StoreError
from spstore.moments import Moment
from spstore.records import check_text
from spstore.results import NovelRecord, StoredRecord, TemplateCount
from spstore.where import Where, conditions

RECENT_RECORDS = 10_000  # what `novel` looks at unless it is given a time: reach against speed
MOST_LISTED = 1_000_000  # records in one answer, which is held in memory
POLL_S, AT_ONCE = 0.5, 1000  # in following: the delay of an alarm against the load, and records in one query
SOURCES = ("source_file", "source")  # where `feed` names a record's file: the first, if the second was taken

log = logging.getLogger("spstore")


def novel(
    conn: Connection, store: StoreRow, since: Moment | None, limit: int, threshold: float | None, after: int | None
) -> list[NovelRecord]:
    check_limit(limit)
    start = overview.instant(conn, since)
    if after is not None:
        must_be_a_log(store)
        least = check_threshold(NEWS if threshold is None else threshold)
        return _shown(conn, store, notables.after(conn, store.id, min(max(after, 0), 2**62), start, least, limit))
    least = check_threshold(threshold or 0.0)
    start = start or notables.reach(conn, store.id, RECENT_RECORDS)
    if not store.kind.has_events:
        found = notables.dearest(conn, store.id, start, max(limit, RECENT_RECORDS), least, limit)
        return _shown(conn, store, found)
    found = notables.received(conn, store.id, start, least, limit)
    if len(found) < limit and not least:
        listed = {each.template_id for each in found}
        rare = notables.rarest(conn, store.id, start, RECENT_RECORDS, limit + len(listed))
        found += (each for each in rare if each.template_id not in listed)
    return _shown(conn, store, found[:limit])


def follow(
    db: Database, name: str, since: Moment | None, threshold: float | None, stop: threading.Event
) -> Iterator[NovelRecord]:
    """The place to start from is fixed by the call, not by the first `next`."""
    with db.snapshot() as conn:
        first = stores.find(conn, name)
        must_be_a_log(first)
        start = overview.instant(conn, since)
        last = notables.last_number(conn, first.id) if start is None else 0

    def followed(last: int) -> Iterator[NovelRecord]:
        is_away = False
        while not stop.is_set():
            found = []
            try:
                with db.snapshot() as conn:
                    found = novel(conn, stores.find(conn, name), start, AT_ONCE, threshold, last)
                is_away = False
            except DatabaseError as error:
                if not error.passing:
                    raise
                if not is_away:
                    log.warning("%s. Trying again until it answers.", str(error).rstrip("."))
                is_away = True
            for record in found:
                last = record.number or last
                yield record
            if len(found) < AT_ONCE:
                stop.wait(POLL_S)

    return followed(last)


def templates(conn: Connection, store: StoreRow, since: Moment | None, limit: int | None) -> list[TemplateCount]:
    found = overview.templates(conn, store, since, limit)
    if not store.kind.has_events:
        return found
    shown = slots.shown(conn, store, [each.id for each in found])
    return [replace(each, slots=shown[each.id]) for each in found]


def records(
    conn: Connection,
    store: StoreRow,
    since: Moment | None,
    until: Moment | None,
    template: str | None,
    words: Sequence[str],
    where: Where,
    limit: int,
    first: bool,
) -> list[StoredRecord]:
    check_limit(limit)
    meta = conditions(where)
    for text in (template or "", *words, *chain.from_iterable(meta)):
        check_text(text)
    template_ids = None if template is None else _template_ids(conn, store, template)
    wanted = Wanted(overview.instant(conn, since), overview.instant(conn, until), template_ids, words, meta)
    found = listing.find(conn, store, wanted, Order(by_time=True, backwards=not first), limit)
    return found if first else found[::-1]


def _template_ids(conn: Connection, store: StoreRow, template: str) -> list[str]:
    """The current templates that an id or a text stands for."""
    ids = listing.successors(conn, store, template)
    if found := listing.current_templates(conn, store.id, ids=ids, texts=[template]):
        return list(found)
    raise InputError(f"No record has the template {template[:200]!r}. `spstore templates` lists the ids and texts.")


def around(conn: Connection, store: StoreRow, record_id: int, lines: int) -> list[StoredRecord]:
    check_limit(lines)
    found = listing.by_id(conn, store, [record_id] if 0 <= record_id < 2**63 else [])
    if not found:
        raise StoreError(f"The store {store.name!r} has no record {record_id}.")
    source = _source(found[0].meta)
    before, after = Wanted(meta=source, before_id=record_id), Wanted(meta=source, after_id=record_id)
    earlier = listing.find(conn, store, before, Order(by_time=False, backwards=True), lines)
    return [*earlier[::-1], *found, *listing.find(conn, store, after, Order(by_time=False, backwards=False), lines)]


def _source(meta: object) -> list[tuple[str, str | None]]:
    """What the meta of the records from the same source has. Those that name none are all from one."""
    for name in SOURCES:
        if isinstance(meta, dict) and meta.get(name) is not None:
            return [(name, meta[name])] if isinstance(meta[name], str) else []
    return [(name, None) for name in SOURCES]


def must_be_a_log(store: StoreRow) -> None:
    if not store.kind.has_events:
        raise StoreError(f"That needs a store made with --symbols log, and {store.name!r} has {store.symbols}.")


def check_limit(limit: int) -> None:
    if not 0 <= limit <= MOST_LISTED:
        raise InputError(f"Ask for up to {MOST_LISTED:,} at a time.")


def check_threshold(bits: float) -> float:
    if not 0 <= bits < 1e30:
        raise InputError("The threshold must be a number of bits, from 0.")
    return bits


def _shown(conn: Connection, store: StoreRow, ranked: Sequence[Ranked]) -> list[NovelRecord]:
    found = listing.by_id(conn, store, [each.id for each in ranked])
    return [
        NovelRecord(
            **vars(record), surprise=each.surprise, new_template=each.new_template, value=each.value, number=each.number
        )
        for record, each in zip(found, ranked, strict=True)
    ]
