"""Old in the database: its patterns, and the members of the ranked grammars. Writers hold the store's lock."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from sys import intern
from typing import NamedTuple

from sqlalchemy import func, select
from sqlalchemy.dialects.postgresql import insert

from spstore.db import bulk
from spstore.db.connection import Connection
from spstore.db.schema import members, old_patterns, pattern_ids, pins, ranked_grammars
from spstore.grammar.grammar import Contents, Grammar, Member
from spstore.grammar.ledger import Score
from spstore.grammar.pattern import CLOSE, OPEN, escape, unescape
from spstore.learning.old import ROOT, Ranked

BEST = 1
"""The rank of the grammar that the stored codes use."""


class MemberRow(NamedTuple):
    member: Member
    uses: int
    number: int
    pattern_id: int


class Standing(NamedTuple):
    """A ranked grammar's score, its numbers of patterns and classes, and the records that it encodes."""

    score: Score
    patterns: int
    classes: int
    records: int


_given = bulk.given(*members.c)
_new = insert(members).from_select(members.c.keys(), select(_given))
_SAVE = _new.on_conflict_do_update(constraint=members.primary_key, set_={"count": _new.excluded["count"]}).returning(
    bulk.row_place(members).label("place"), members.c["count"].label("uses")
)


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


def member_rows(conn: Connection, store_id: int, rank: int = BEST) -> list[MemberRow]:
    contents = select(old_patterns.c.contents).where(old_patterns.c.id == members.c.pattern_id).scalar_subquery()
    query = select(members.c["class"], contents, members.c["count"], members.c.number, members.c.pattern_id)
    rows = conn.execute(query.where(members.c.store_id == store_id, members.c.rank == rank).order_by(members.c.number))
    return [MemberRow(Member(cls, read(notation)), *numbers) for cls, notation, *numbers in rows.all()]


def grammar_of(rows: Iterable[MemberRow]) -> Grammar:
    return Grammar.counted(ROOT, ((row.member, row.uses) for row in rows))


def grammar(conn: Connection, store_id: int, rank: int = BEST) -> Grammar | None:
    rows = member_rows(conn, store_id, rank)
    return numbered(rows) if rows else None


def numbered(rows: Sequence[MemberRow]) -> Grammar:
    """In order, with its classes and its patterns under their stored numbers."""
    return Grammar(ROOT, grammar_of(rows).ordered().classes, {row.member.contents: row.pattern_id for row in rows})


def classes(conn: Connection, store_id: int) -> set[int]:
    """Of the best grammar."""
    return set(conn.scalars(select(members.c["class"]).filter_by(store_id=store_id, rank=BEST).distinct()))


def standings(conn: Connection, store_id: int) -> dict[int, Standing]:
    """By rank."""
    rows = conn.execute(select(ranked_grammars).where(ranked_grammars.c.store_id == store_id))
    return {row.rank: Standing(Score(row.g, row.e), row.patterns, row.classes, row.records) for row in rows}


def save_standing(conn: Connection, store_id: int, rank: int, standing: Standing) -> None:
    """A grammar with no patterns has no standing."""
    if not standing.patterns:
        conn.execute(ranked_grammars.delete().filter_by(store_id=store_id, rank=rank))
        return
    (g, e), patterns, classes, records = standing
    figures = {"g": g, "e": e, "patterns": patterns, "classes": classes, "records": records}
    new = insert(ranked_grammars).values(store_id=store_id, rank=rank, **figures)
    conn.execute(new.on_conflict_do_update(constraint=ranked_grammars.primary_key, set_=figures))


def save_members(conn: Connection, store_id: int, rank: int, rows: Iterable[MemberRow]) -> None:
    """Write members as they are now. Those with no uses go, and leave their patterns for `purge`."""
    listed = ((row.pattern_id, row.uses, store_id, row.number, row.member.cls, rank) for row in rows)
    bulk.delete_at(conn, members, [row.place for row in bulk.over(conn, _SAVE, listed) if not row.uses])


def drop_runners_up(conn: Connection, store_id: int) -> set[int]:
    """The result is their patterns, for `purge`."""
    conn.execute(ranked_grammars.delete().where(ranked_grammars.c.store_id == store_id, ranked_grammars.c.rank > BEST))
    gone = members.delete().where(members.c.store_id == store_id, members.c.rank > BEST)
    return set(conn.scalars(gone.returning(members.c.pattern_id)))


def add_runners_up(conn: Connection, store_id: int, ranked: Sequence[Ranked], records: int) -> None:
    for rank, each in enumerate(ranked, BEST + 1):
        ids = ids_of(conn, store_id, each.grammar.numbers)
        numbered = enumerate(each.grammar.members())
        rows = (MemberRow(member, uses, number, ids[member.contents]) for number, (member, uses) in numbered)
        save_members(conn, store_id, rank, rows)
        save_standing(conn, store_id, rank, Standing(each.score, len(ids), len(each.grammar.classes), records))


def ids_of(conn: Connection, store_id: int, patterns: Iterable[Contents]) -> dict[Contents, int]:
    """The id of each pattern. One that Old lacks is added."""
    notations = {contents: written(contents) for contents in patterns}
    if not notations:
        return {}
    digests = {contents: bulk.digest(store_id, notation) for contents, notation in notations.items()}
    query = select(old_patterns.c.digest, old_patterns.c.id).where(bulk.among(old_patterns.c.digest, digests.values()))
    ids = dict(conn.execute(query).all())
    new = [contents for contents, digest in digests.items() if digest not in ids]
    rows = []
    for contents, id_ in zip(new, bulk.new_ids(conn, pattern_ids, len(new)), strict=True):
        ids[digests[contents]] = id_
        rows.append((id_, store_id, digests[contents], notations[contents]))
    if rows:
        bulk.copy(conn, list(old_patterns.c), rows)
    return {contents: ids[digest] for contents, digest in digests.items()}


def purge(conn: Connection, suspects: Collection[int]) -> int:
    """Delete those of the patterns with these ids that no grammar has and no pin keeps (SP71 P2.5). Says how many."""
    if not suspects:
        return 0
    uses = (select(func.count()).where(table.c.pattern_id == old_patterns.c.id) for table in (members, pins))
    unused = (each.scalar_subquery() == 0 for each in uses)
    return conn.execute(old_patterns.delete().where(bulk.among(old_patterns.c.id, suspects), *unused)).rowcount


def count_patterns(conn: Connection, store_id: int) -> int:
    return conn.execute(select(func.count()).where(old_patterns.c.store_id == store_id)).scalar_one()
