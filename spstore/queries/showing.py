"""Grammars and alignments, as a person reads them."""

from collections.abc import Iterable
from itertools import chain, compress

from spstore.db import old, views
from spstore.db.connection import Connection
from spstore.db.stores import StoreRow
from spstore.errors import StoreError
from spstore.grammar.grammar import Symbols
from spstore.grammar.pattern import Pattern
from spstore.grammar.unfolding import written_out
from spstore.learner.reader import no_grammar
from spstore.notation import notation
from spstore.parsing.alignment import Alignment, Row
from spstore.results import ClassMember, PatternClass, RankedGrammar
from spstore.symbols.kind import Kind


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
                ClassMember(text_of(written_out(tidied, contents), store.kind), count, ids[tidied.numbers[contents]])
                for contents, count in list(counts.items())[:members]
            ],
        )
        for cls, counts in tidied.classes.items()
    ]
    patterns = [notation.write(pattern) for pattern in tidied.patterns.values()]
    G, E = scores[rank]
    return RankedGrammar(
        rank, store.generation, G, E, G + E, latest.naive_T, latest.raw_bits, patterns, classes, tidied
    )


def text_of(items: Iterable[Symbols | int], kind: Kind) -> str:
    """With spaces between the words, also where the records have none."""
    words = [(f"<%{item}>",) if isinstance(item, int) else item for item in items]
    if not kind.spaced:
        return " ".join(map("".join, words))
    return kind.join(tuple(chain.from_iterable(words)))


def abridged(alignment: Alignment) -> Alignment:
    """Of a parse's alignment, only the rows that match New, and of those only the data and the class symbols."""
    new, *old_rows = alignment.rows
    kept = set(new.columns)
    rows = [row for row in old_rows if not kept.isdisjoint(row.columns)]
    kept.update(row.columns[1] for row in rows)  # the class symbol follows the opening bracket
    short = []
    for pattern, columns in rows:
        shown = [column in kept for column in columns]
        symbols, is_id = tuple(compress(pattern.symbols, shown)), tuple(compress(pattern.is_id, shown))
        short.append(Row(Pattern(symbols, is_id), tuple(compress(columns, shown))))
    return Alignment((new, *short))
