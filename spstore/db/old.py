"""Old in the database: patterns, the ranked grammars, candidates and pins. Writers hold the store's lock."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from sys import intern

from spstore.db import bulk, stores
from spstore.db.connection import Connection, one
from spstore.db.stores import StoreRow
from spstore.errors import InputError
from spstore.grammar.grammar import Contents, Grammar, Member
from spstore.grammar.pattern import CLOSE, OPEN, escape, unescape
from spstore.learning.old import ROOT, Old, Ranked


def written(contents: Contents) -> str:
    """Contents in the papers' notation, which is how they are stored."""
    return " ".join(map(_written_item, contents))


@lru_cache(maxsize=2**16)
def _written_item(item: str | int) -> str:
    return escape(item) if isinstance(item, str) else f"{OPEN} %{item} {CLOSE}"


def read(notation: str) -> Contents:
    names = tuple(map(intern, notation.split()))  # one string for each symbol type, however often it occurs
    if "%" not in notation and "\\" not in notation:
        return names
    return tuple(int(name[1:]) if name[0] == "%" else unescape(name) for name in names if name not in (OPEN, CLOSE))


def tidy_names(grammar: Grammar) -> dict[int, int]:
    """For a grammar that is in order, as a stored one is: the number that each class is shown with."""
    return {cls: number for number, cls in enumerate(grammar.classes, 1)}


def grammar(conn: Connection, store_id: int, rank: int = 1) -> Grammar | None:
    """With the stored class numbers, in the order of its tidied form."""
    classes: dict[int, dict[Contents, int]] = {}
    for cls, contents, count in conn.execute(
        """SELECT class, (SELECT contents FROM spstore.old_patterns WHERE id = pattern_id), count
           FROM spstore.members WHERE store_id = %s AND rank = %s ORDER BY position""",
        [store_id, rank],
    ):
        classes.setdefault(cls, {})[read(contents)] = count
    return Grammar(ROOT, classes) if classes else None


def grammars(conn: Connection, store_id: int) -> list[Grammar]:
    ranks = conn.execute("SELECT rank FROM spstore.ranked_grammars WHERE store_id = %s ORDER BY rank", [store_id])
    return [found for (rank,) in ranks.fetchall() if (found := grammar(conn, store_id, rank))]


def load(conn: Connection, store: StoreRow, ranked: Iterable[Grammar]) -> Old:
    """Old around these grammars."""
    from spstore.db import authored

    kept = (*_members(conn, "pins", store.id), *authored.kept(conn, store.id))
    return Old(tuple(ranked), _members(conn, "candidates", store.id), tuple(dict.fromkeys(kept)), store.next_class)


def count_candidates(conn: Connection, store_id: int) -> int:
    count: int = one(conn, "SELECT count(*) FROM spstore.candidates WHERE store_id = %s", [store_id])
    return count


def add_candidates(conn: Connection, store_id: int, members: Sequence[Member]) -> None:
    ids = _pattern_ids(conn, store_id, {contents: 0 for _, contents in members})
    bulk.over(
        conn,
        "class integer, pattern_id bigint",
        [(cls, ids[contents]) for cls, contents in members],
        """INSERT INTO spstore.candidates (store_id, class, pattern_id)
           SELECT %(store)s, class, pattern_id FROM given ON CONFLICT DO NOTHING""",
        store=store_id,
    )


def drop_candidates(conn: Connection, store_id: int) -> None:
    conn.execute(
        """WITH gone AS (DELETE FROM spstore.candidates WHERE store_id = %s RETURNING pattern_id)
           DELETE FROM spstore.old_patterns AS p WHERE id = ANY(ARRAY(TABLE gone))
               AND NOT EXISTS (SELECT FROM spstore.members WHERE pattern_id = p.id)
               AND NOT EXISTS (SELECT FROM spstore.pins WHERE pattern_id = p.id)""",
        [store_id],
    )


def add_frequencies(conn: Connection, store_id: int, uses: Mapping[Contents, int]) -> None:
    bulk.over(
        conn,
        "digest bytea, uses bigint",
        ((bulk.digest(store_id, written(contents)), count) for contents, count in uses.items()),
        "UPDATE spstore.old_patterns AS p SET frequency = frequency + uses FROM given WHERE p.digest = given.digest",
    )


def replace_grammars(conn: Connection, store_id: int, ranked: Sequence[Ranked]) -> tuple[int, int]:
    """Store grammars that are in order, and purge Old of all but them and the pins. Counts (kept, purged).

    A pattern's frequency becomes its count in the best grammar.
    """
    for table in ("members", "ranked_grammars", "candidates"):
        conn.execute(f"DELETE FROM spstore.{table} WHERE store_id = %s", [store_id])
    frequencies: Counter[Contents] = Counter()
    for rank, (each, *_) in enumerate(ranked, 1):
        for members in each.classes.values():
            frequencies.update(members if rank == 1 else dict.fromkeys(members, 0))
    frequencies.update({contents: 0 for _, contents in _members(conn, "pins", store_id)})

    stored = conn.execute("SELECT contents, id, frequency FROM spstore.old_patterns WHERE store_id = %s", [store_id])
    ids: dict[Contents, int] = {}
    purged, recounted = [], []
    for notation, id_, was in stored:
        if (contents := read(notation)) not in frequencies:
            purged.append((id_,))
            continue
        ids[contents] = id_
        if frequencies[contents] != was:
            recounted.append((id_, frequencies[contents]))
    bulk.over(conn, "id bigint", purged, "DELETE FROM spstore.old_patterns AS p USING given WHERE p.id = given.id")
    bulk.over(
        conn,
        "id bigint, frequency bigint",
        recounted,
        "UPDATE spstore.old_patterns AS p SET frequency = given.frequency FROM given WHERE p.id = given.id",
    )
    ids |= _insert(conn, store_id, {key: count for key, count in frequencies.items() if key not in ids})

    bulk.copy(
        conn,
        "ranked_grammars",
        "store_id integer, rank smallint, g float8, e float8, patterns integer, classes integer",
        [
            (store_id, rank, *score, len(each.numbers), len(each.classes))
            for rank, (each, score, _) in enumerate(ranked, 1)
        ],
    )
    bulk.copy(
        conn,
        "members",
        """store_id integer, rank smallint, position integer, class integer, pattern_id bigint, count bigint,
           tidy_class integer, tidy_number integer, tidy_contents text""",
        (row for rank, (each, *_) in enumerate(ranked, 1) for row in _member_rows(store_id, rank, each, ids)),
    )
    return len(frequencies), len(purged)


def pin(conn: Connection, store: StoreRow, pattern_id: int) -> None:
    """Pin a pattern as it is in the best grammar that has it, or else as a candidate."""
    rank = one(conn, "SELECT min(rank) FROM spstore.members WHERE pattern_id = %s", [pattern_id])
    notation = one(
        conn, "SELECT contents FROM spstore.old_patterns WHERE id = %s AND store_id = %s", [pattern_id, store.id]
    )
    if notation is None:
        raise InputError(f"The store has no learned pattern {pattern_id}. The view `patterns` lists the ids.")
    home = grammar(conn, store.id, rank or 1)
    pool = [member for member, _ in home.members()] if home else []
    if not rank:
        pool += (*_members(conn, "candidates", store.id), *_members(conn, "pins", store.id))
    needed = _with_references(read(notation), pool)
    ids = _pattern_ids(conn, store.id, {contents: 0 for _, contents in needed})
    conn.execute("DELETE FROM spstore.pins WHERE store_id = %s AND pin = %s", [store.id, pattern_id])
    rows = [(store.id, pattern_id, cls, ids[contents]) for cls, contents in needed]
    bulk.copy(conn, "pins", "store_id integer, pin bigint, class integer, pattern_id bigint", rows)


def unpin(conn: Connection, store: StoreRow, pattern_id: int) -> None:
    if not conn.execute("DELETE FROM spstore.pins WHERE store_id = %s AND pin = %s", [store.id, pattern_id]).rowcount:
        raise InputError(f"Pattern {pattern_id} is not pinned. The view `patterns` shows those that are.")
    stores.save(conn, store.touched())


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


def _members(conn: Connection, table: str, store_id: int) -> tuple[Member, ...]:
    rows = conn.execute(
        f"""SELECT class, (SELECT contents FROM spstore.old_patterns WHERE id = pattern_id)
            FROM spstore.{table} WHERE store_id = %s ORDER BY class, pattern_id""",
        [store_id],
    )
    return tuple(Member(cls, read(contents)) for cls, contents in rows.fetchall())


def _pattern_ids(conn: Connection, store_id: int, patterns: Mapping[Contents, int]) -> dict[Contents, int]:
    """The id of each pattern. One that Old lacks is added, with its frequency."""
    found = bulk.over(
        conn,
        "digest bytea",
        ((bulk.digest(store_id, written(contents)),) for contents in patterns),
        "SELECT contents, id FROM given JOIN spstore.old_patterns USING (digest)",
    )
    ids = {read(contents): id_ for contents, id_ in found}
    return ids | _insert(conn, store_id, {key: count for key, count in patterns.items() if key not in ids})


def _insert(conn: Connection, store_id: int, patterns: Mapping[Contents, int]) -> dict[Contents, int]:
    ids = dict(zip(patterns, bulk.new_ids(conn, "pattern_ids", len(patterns)), strict=True))
    bulk.copy(
        conn,
        "old_patterns",
        "id bigint, store_id integer, digest bytea, contents text, frequency bigint",
        (
            (id_, store_id, bulk.digest(store_id, notation), notation, count)
            for id_, notation, count in zip(ids.values(), map(written, patterns), patterns.values(), strict=True)
        ),
    )
    return ids


def _member_rows(store_id: int, rank: int, each: Grammar, ids: Mapping[Contents, int]) -> Iterator[tuple[object, ...]]:
    names = tidy_names(each)
    rename: Mapping[str | int, int] = dict(names.items())
    for position, ((cls, contents), count) in enumerate(each.members()):
        plain = rename.keys().isdisjoint(contents)
        tidy = None if plain else written(tuple(rename.get(item, item) for item in contents))
        yield store_id, rank, position, cls, ids[contents], count, names[cls], each.numbers[contents], tidy
