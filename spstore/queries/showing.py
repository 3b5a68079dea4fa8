"""Grammars and alignments, as a person reads them."""

from collections.abc import Iterable
from itertools import chain, compress

from spstore.db import history, old
from spstore.db.connection import Connection
from spstore.db.stores import StoreRow
from spstore.errors import StoreError
from spstore.grammar.grammar import Symbols
from spstore.grammar.pattern import Pattern
from spstore.grammar.unfolding import written_out
from spstore.learner.corpus import baseline
from spstore.notation import notation
from spstore.parsing.alignment import Alignment, Row
from spstore.queries.reader import no_grammar
from spstore.results import ClassMember, PatternClass, RankedGrammar
from spstore.symbols.kind import Kind


def ranked_grammar(conn: Connection, store: StoreRow, rank: int, members: int) -> RankedGrammar:
    standings = old.standings(conn, store.id)
    if not standings:
        raise no_grammar(store.name)
    stored = old.grammar(conn, store.id, rank) if rank in standings else None
    if not stored:
        raise StoreError(f"There is no grammar of rank {rank}: the store has {len(standings)}.")
    latest = history.latest(conn, store)
    naive_T, raw_bits = (latest.naive_T, latest.raw_bits) if latest and not store.changed else baseline(conn, store)
    classes = [
        PatternClass(
            f"%{cls}",
            len(counts),
            sum(counts.values()),
            [
                ClassMember(text_of(written_out(stored, contents), store.kind), count, stored.numbers[contents])
                for contents, count in list(counts.items())[:members]
            ],
        )
        for cls, counts in stored.classes.items()
    ]
    patterns = [notation.write(pattern) for pattern in stored.patterns.values()]
    G, E = standings[rank].score
    return RankedGrammar(rank, store.generation, G, E, G + E, naive_T, raw_bits, patterns, classes, stored)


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
