"""Pins, which keep patterns through purges. Writers hold the store's lock."""

from collections.abc import Iterable

from sqlalchemy import exists, func, select

from spstore.db import authored, bulk, old
from spstore.db.connection import Connection
from spstore.db.schema import members, old_patterns, pins
from spstore.errors import InputError
from spstore.grammar.grammar import Contents, Member


def kept(conn: Connection, store_id: int) -> tuple[Member, ...]:
    """The learner's prior knowledge: what is pinned or authored."""
    return tuple(dict.fromkeys((*_pinned(conn, store_id), *authored.kept(conn, store_id))))


def pin(conn: Connection, store_id: int, pattern_id: int) -> None:
    """Pin a pattern as it is in the best grammar that has it, or else as other pins keep it."""
    notation = conn.scalar(select(old_patterns.c.contents).filter_by(id=pattern_id, store_id=store_id))
    if notation is None:
        raise InputError(f"The store has no learned pattern {pattern_id}. The view `patterns` lists the ids.")
    rank = conn.scalar(select(func.min(members.c.rank)).where(members.c.pattern_id == pattern_id))
    pool = [row.member for row in old.member_rows(conn, store_id, rank or old.BEST)]
    if not rank:
        pool += _pinned(conn, store_id)
    needed = _with_references(old.read(notation), pool)
    ids = old.ids_of(conn, store_id, (member.contents for member in needed))
    released = _release(conn, store_id, pattern_id)
    bulk.copy(conn, list(pins.c), [(store_id, pattern_id, cls, ids[contents]) for cls, contents in needed])
    old.purge(conn, released)


def unpin(conn: Connection, store_id: int, pattern_id: int) -> None:
    released = _release(conn, store_id, pattern_id)
    if not released:
        raise InputError(f"Pattern {pattern_id} is not pinned. The view `patterns` shows those that are.")
    old.purge(conn, released)


def holding_unused(conn: Connection, store_id: int) -> list[int]:
    """The pins that keep a pattern which no ranked grammar has."""
    unused = ~exists().where(members.c.pattern_id == pins.c.pattern_id)
    return sorted(conn.scalars(select(pins.c.pin).where(pins.c.store_id == store_id, unused).distinct()))


def _release(conn: Connection, store_id: int, pin: int) -> set[int]:
    return set(conn.scalars(pins.delete().filter_by(store_id=store_id, pin=pin).returning(pins.c.pattern_id)))


def _pinned(conn: Connection, store_id: int) -> list[Member]:
    query = select(pins.c["class"], old_patterns.c.contents).join(old_patterns).where(pins.c.store_id == store_id)
    rows = conn.execute(query.order_by(pins.c["class"], pins.c.pattern_id))
    return [Member(cls, old.read(notation)) for cls, notation in rows]


def _with_references(contents: Contents, pool: Iterable[Member]) -> list[Member]:
    """The pattern in each of its classes, and the members of every class that it leads to."""
    by_class: dict[int, list[Member]] = {}
    for member in pool:
        by_class.setdefault(member.cls, []).append(member)
    needed = [member for members in by_class.values() for member in members if member.contents == contents]
    for member in needed:
        for item in member.contents:
            if isinstance(item, int):
                needed += by_class.pop(item, ())
    return list(dict.fromkeys(needed))
