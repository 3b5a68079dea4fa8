"""Authored patterns, and the class numbers that stand for their class names."""

from collections.abc import Iterable

from spstore.db.bulk import as_json, digest, over
from spstore.db.connection import Connection
from spstore.db.stores import StoreRow
from spstore.grammar.grammar import Member
from spstore.grammar.pattern import Pattern
from spstore.learning.old import ROOT
from spstore.notation.knowledge import Rules
from spstore.notation.notation import Authored, Knowledge, write


def add(conn: Connection, store_id: int, patterns: Iterable[Authored]) -> int:
    """Store distinct patterns, and say how many are new. One that is there already takes its new frequencies."""
    rows = []
    for pattern, counts in patterns:
        notation = write(pattern, frequency=False)
        flags = " ".join("ft"[flag] for flag in pattern.is_id)
        symbols = " ".join(pattern.symbols)
        rows.append((digest(store_id, notation), notation, symbols, flags, pattern.frequency, as_json(dict(counts))))
    made = over(
        conn,
        "digest bytea, notation text, symbols text, flags text, frequency bigint, counts jsonb",
        rows,
        """INSERT INTO spstore.authored_patterns (store_id, digest, notation, symbols, is_id, frequency, class_counts)
           SELECT %(store)s, digest, notation, string_to_array(symbols, ' '), string_to_array(flags, ' ')::bool[],
                  frequency, counts
           FROM given
           ON CONFLICT (store_id, digest)
           DO UPDATE SET frequency = excluded.frequency, class_counts = excluded.class_counts
           RETURNING xmax = 0""",
        store=store_id,
    )
    return sum(is_new for (is_new,) in made)


def read(conn: Connection, store_id: int) -> tuple[Knowledge, dict[str, int]]:
    """The patterns in the order of loading, and each class name's number."""
    rows = conn.execute(
        """SELECT array_to_string(symbols, ' '), array_to_string(is_id, ''), frequency, nullif(class_counts, '{}')
           FROM spstore.authored_patterns WHERE store_id = %s ORDER BY id""",
        [store_id],
    )
    patterns = tuple(
        Authored(
            Pattern(tuple(symbols.split(" ")), tuple(map("t".__eq__, flags)), frequency),
            tuple(counts.items()) if counts else (),
        )
        for symbols, flags, frequency, counts in rows.fetchall()
    )
    named = conn.execute("SELECT name, number FROM spstore.authored_classes WHERE store_id = %s", [store_id])
    numbers: dict[str, int] = dict(named.fetchall())
    return Knowledge(patterns, next((name for name in numbers if numbers[name] == ROOT), None)), numbers


def number_classes(
    conn: Connection, store: StoreRow, names: Iterable[str], root: str | None, numbers: dict[str, int]
) -> tuple[dict[str, int], int]:
    """Give the root its number, and unused ones to the classes with none. The result ends with the next unused."""
    numbers = {name: number for name, number in numbers.items() if number != ROOT}
    if root is not None:
        numbers[root] = ROOT
    fresh = {name: number for number, name in enumerate((n for n in names if n not in numbers), store.next_class)}
    numbers |= fresh
    conn.execute("DELETE FROM spstore.authored_classes WHERE store_id = %s", [store.id])
    over(
        conn,
        "name text, number int",
        numbers.items(),
        "INSERT INTO spstore.authored_classes (store_id, name, number) SELECT %(store)s, name, number FROM given",
        store=store.id,
    )
    return numbers, store.next_class + len(fresh)


def kept(conn: Connection, store_id: int) -> tuple[Member, ...]:
    """The bracketed patterns, as the learner's prior knowledge."""
    knowledge, numbers = read(conn, store_id)
    return tuple(dict.fromkeys(member for member, *_ in Rules(knowledge.patterns, knowledge.root).members(numbers)))
