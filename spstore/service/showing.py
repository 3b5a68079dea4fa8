"""A ranked grammar, for a person to read."""

from itertools import groupby, islice

from spstore.db import old, views
from spstore.db.connection import Connection
from spstore.db.stores import StoreRow
from spstore.errors import StoreError
from spstore.model import notation
from spstore.model.grammar import Contents
from spstore.model.symbols import join
from spstore.results import ClassMember, PatternClass, RankedGrammar
from spstore.service.reader import no_grammar


def ranked_grammar(conn: Connection, store: StoreRow, rank: int, members: int) -> RankedGrammar:
    rows = conn.execute("SELECT rank, g, e FROM spstore.ranked_grammars WHERE store_id = %s", [store.id])
    scores = {row[0]: row[1:] for row in rows}
    latest = views.latest(conn, store)
    if not scores or not latest:
        raise no_grammar(store.name)
    stored = old.grammar(conn, store.id, rank) if rank in scores else None
    if not stored:
        raise StoreError(f"There is no grammar of rank {rank}: the store has {len(scores)}.")
    tidied = stored.renamed(old.tidy_names(stored))
    ids: dict[int, int] = dict(
        conn.execute(
            "SELECT tidy_number, pattern_id FROM spstore.members WHERE store_id = %s AND rank = %s", [store.id, rank]
        ).fetchall()
    )
    classes = [
        PatternClass(
            f"%{cls}",
            len(counts),
            sum(counts.values()),
            [
                ClassMember(_text(contents, store.symbols), count, ids[tidied.numbers[contents]])
                for contents, count in islice(counts.items(), members)
            ],
        )
        for cls, counts in tidied.classes.items()
    ]
    patterns = [notation.write(pattern) for pattern in tidied.patterns.values()]
    G, E = scores[rank]
    return RankedGrammar(
        rank, store.generation, G, E, G + E, latest.naive_T, latest.raw_bits, patterns, classes, tidied
    )


def _text(contents: Contents, kind: str) -> str:
    parts: list[str] = []
    for item_type, run in groupby(contents, type):
        items = tuple(map(str, run))
        parts += [join(items, (), kind)] if item_type is str else (f"<%{cls}>" for cls in items)
    return " ".join(parts)
