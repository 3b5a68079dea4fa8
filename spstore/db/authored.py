"""Authored patterns, and the class numbers that stand for their class names."""

from collections.abc import Collection, Iterable, Mapping

from sqlalchemy import Boolean, func, literal_column, select
from sqlalchemy.dialects.postgresql import insert

from spstore.db import bulk
from spstore.db.connection import Connection
from spstore.db.schema import authored_classes, authored_patterns
from spstore.grammar.grammar import Member
from spstore.grammar.pattern import Pattern
from spstore.learning.old import ROOT
from spstore.notation.knowledge import Rules
from spstore.notation.notation import Authored, Knowledge, write

_c = authored_patterns.c
_given = bulk.given(_c.store_id, _c.digest, _c.notation, _c.symbols, _c.is_id, _c.frequency, _c.class_counts)
_new = insert(authored_patterns).from_select(_given.c.keys(), select(_given))
_ADD = _new.on_conflict_do_update(
    index_elements=[_c.store_id, _c.digest],
    set_={"frequency": _new.excluded.frequency, "class_counts": _new.excluded.class_counts},
).returning(literal_column("xmax = 0", Boolean).label("is_new"))


def add(conn: Connection, store_id: int, patterns: Iterable[Authored]) -> int:
    """Store distinct patterns, and say how many are new. One that is there already takes its new frequencies."""
    rows = []
    for pattern, counts in patterns:
        notation = write(pattern, frequency=False)
        rows.append((store_id, bulk.digest(store_id, notation), notation, *pattern, dict(counts) or None))
    return sum(row.is_new for row in bulk.over(conn, _ADD, rows))


def remove(conn: Connection, ids: Collection[int]) -> None:
    conn.execute(authored_patterns.delete().where(bulk.among(_c.id, ids)))


def count(conn: Connection, store_id: int) -> int:
    return conn.execute(select(func.count()).where(_c.store_id == store_id)).scalar_one()


def by_id(conn: Connection, store_id: int) -> dict[int, Authored]:
    """In the order of loading."""
    query = select(_c.id, _c.symbols, _c.is_id, _c.frequency, _c.class_counts).where(_c.store_id == store_id)
    return {
        id_: Authored(Pattern(tuple(symbols), tuple(is_id), frequency), tuple(counts.items()) if counts else ())
        for id_, symbols, is_id, frequency, counts in conn.execute(query.order_by(_c.id)).all()
    }


def read(conn: Connection, store_id: int) -> tuple[Knowledge, dict[str, int]]:
    """The patterns in the order of loading, and each class name's number."""
    numbers = class_numbers(conn, store_id)
    return Knowledge(tuple(by_id(conn, store_id).values()), root_of(numbers)), numbers


def root_of(numbers: Mapping[str, int]) -> str | None:
    return next((name for name in numbers if numbers[name] == ROOT), None)


def class_numbers(conn: Connection, store_id: int) -> dict[str, int]:
    """By the names that their authors gave them."""
    named = select(authored_classes.c.name, authored_classes.c.number).filter_by(store_id=store_id)
    return dict(conn.execute(named).all())


def save_class_numbers(conn: Connection, store_id: int, numbers: Mapping[str, int]) -> None:
    conn.execute(authored_classes.delete().filter_by(store_id=store_id))
    bulk.copy(conn, list(authored_classes.c), ((store_id, name, number) for name, number in numbers.items()))


def kept(conn: Connection, store_id: int) -> tuple[Member, ...]:
    """The bracketed patterns, as the learner's prior knowledge."""
    knowledge, numbers = read(conn, store_id)
    return tuple(dict.fromkeys(each.member for each in Rules(knowledge).members(numbers)))
