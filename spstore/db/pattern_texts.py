"""What `match` reads of Old: its patterns as texts, and its classes."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from sqlalchemy import func, select

from spstore.db import old
from spstore.db.bulk import among
from spstore.db.connection import Connection
from spstore.db.schema import authored_patterns as authored
from spstore.db.schema import members
from spstore.db.schema import old_patterns as learned
from spstore.grammar.grammar import Contents, Grammar, Member, Symbols
from spstore.grammar.pattern import unescape
from spstore.grammar.unfolding import flattened
from spstore.learning.old import ROOT
from spstore.retrieval.classes import MAX_MEMBERS
from spstore.symbols.kind import Kind


class PatternText(NamedTuple):
    id: int
    frequency: int


def pattern_texts(conn: Connection, store_id: int, kind: Kind) -> dict[str, PatternText]:
    """The most frequent pattern stands for any that read the same."""
    texts = {}
    for frequency, pattern_id, symbols in sorted(_patterns(conn, store_id), key=lambda row: (row[0], -row[1])):
        if symbols:
            texts[kind.join(symbols)] = PatternText(pattern_id, max(frequency, 1))
    return texts


def small_classes(conn: Connection, store_id: int) -> Iterator[tuple[Member, int]]:
    """With their uses: the members of the best grammar's smaller classes."""
    cls = members.c["class"]
    own = members.c.store_id == store_id, members.c.rank == old.BEST, cls != ROOT
    small = conn.scalars(select(cls).where(*own).group_by(cls).having(func.count().between(2, MAX_MEMBERS))).all()
    contents = select(learned.c.contents).where(learned.c.id == members.c.pattern_id).scalar_subquery()
    query = select(cls, contents, members.c["count"]).where(*own, among(cls, small))
    for number, notation, uses in conn.execute(query):
        yield Member(number, old.read(notation)), uses


def _patterns(conn: Connection, store_id: int) -> Iterator[tuple[int, int, Symbols]]:
    """A reference to a class of one member is written as that member, and any other as `<%3>`."""
    rows = conn.execute(select(learned.c.id, learned.c.contents).filter_by(store_id=store_id)).all()
    patterns = {pattern_id: old.read(notation) for pattern_id, notation in rows}
    used = select(members.c["class"], members.c.pattern_id, members.c["count"]).filter_by(
        store_id=store_id, rank=old.BEST
    )
    classes: defaultdict[int, dict[Contents, int]] = defaultdict(dict)
    frequencies: defaultdict[int, int] = defaultdict(int)
    for cls, pattern_id, uses in conn.execute(used).all():
        classes[cls][patterns[pattern_id]] = uses
        frequencies[pattern_id] += uses
    best = Grammar(ROOT, classes)
    for pattern_id, contents in patterns.items():
        symbols = (f"<%{item}>" if isinstance(item, int) else item for item in flattened(best, contents))
        yield frequencies[pattern_id], pattern_id, tuple(symbols)
    query = select(authored.c.id, authored.c.frequency, authored.c.symbols, authored.c.is_id)
    for pattern_id, frequency, names, is_id in conn.execute(query.filter_by(store_id=store_id)):
        shown = (name for name, own in zip(names, is_id, strict=True) if not own or _is_name(name))
        yield frequency, pattern_id, tuple(map(unescape, shown))


def _is_name(symbol: str) -> bool:
    """An ID symbol such as `cat` is what one would look for; codes such as `N`, `NP` and `n1` are not."""
    return symbol.isalpha() and not symbol.isupper()
