"""A ranked grammar, as a person reads it."""

from collections import Counter, defaultdict
from itertools import islice

from spstore.db import corrections, history, old, sequences, slots
from spstore.db.connection import Connection
from spstore.db.stores import StoreRow
from spstore.errors import StoreError
from spstore.grammar.grammar import Grammar, Member, references
from spstore.grammar.labels import labels, text_of
from spstore.grammar.steps import extents
from spstore.grammar.unfolding import written_out
from spstore.learner.collecting import seldom_collecting
from spstore.learner.corpus import baseline
from spstore.notation import notation
from spstore.queries.reader import no_grammar
from spstore.results import ClassMember, PatternClass, RankedGrammar

# The records that examples are taken from: more of them show rarer patterns, and take longer to read.
EXAMPLE_SEQUENCES, EXAMPLE_CHARACTERS = 1000, 100_000
LONGEST_EXAMPLE = 40  # symbols, or five times as many letters


@seldom_collecting()
def ranked_grammar(
    conn: Connection, store: StoreRow, rank: int, members: int, tidy: bool, listed: bool
) -> RankedGrammar:
    standings = old.standings(conn, store.id)
    if not standings:
        raise no_grammar(store.name)
    rows = old.member_rows(conn, store.id, rank) if rank in standings else []
    if not rows:
        raise StoreError(f"There is no grammar of rank {rank}: the store has {len(standings)}.")
    grammar = old.numbered(rows)
    latest = history.latest(conn, store)
    naive_T, raw_bits = (latest.naive_T, latest.raw_bits) if latest and not store.changed else baseline(conn, store)
    examples = _examples(conn, store, {row.number: row.member for row in rows}) if rank == old.BEST else {}
    names = labels(grammar, store.kind, corrections.class_names(conn, store.id))
    classes = _classes(grammar, store, names, examples, members)
    numbered = grammar.tidied() if tidy else grammar
    patterns = list(map(notation.write, numbered.patterns())) if listed else []
    G, E = standings[rank].score
    value_bits = slots.value_bits(conn, store.id)
    return RankedGrammar(
        rank, store.generation, G, E, G + E, naive_T, raw_bits, patterns, classes, grammar, store.costs, value_bits
    )


def _classes(
    grammar: Grammar, store: StoreRow, names: dict[int, str], examples: dict[Member, str], members: int
) -> list[PatternClass]:
    def shown(member: Member, count: int) -> ClassMember:
        items = list(written_out(grammar, member.contents))
        return ClassMember(
            text=text_of(items, store.kind, lambda cls: f"<%{cls}>"),
            frequency=count,
            pattern_id=grammar.numbers[member.contents],
            labelled=text_of(items, store.kind, lambda cls: f"<{names[cls]}>"),
            example=examples.get(member) if references(items) else None,
        )

    classes = []
    for cls, counts in grammar.classes.items():
        common = [shown(Member(cls, contents), count) for contents, count in islice(counts.items(), max(members, 0))]
        classes.append(PatternClass(f"%{cls}", len(counts), grammar.total(cls), common, names[cls]))
    return classes


def _examples(conn: Connection, store: StoreRow, numbered: dict[int, Member]) -> dict[Member, str]:
    """For each member, what it covers most often in records from all through the store, by their stored codes."""
    kind = store.kind
    longest = LONGEST_EXAMPLE if kind.spaced else 5 * LONGEST_EXAMPLE
    ids = sequences.spread(conn, store.id, sequences.last_id(conn, store.id), EXAMPLE_SEQUENCES, EXAMPLE_CHARACTERS)
    covered: defaultdict[Member, Counter[str]] = defaultdict(Counter)
    for stored in sequences.by_id(conn, ids):
        form, symbols = stored.shape
        pieces = kind.pieces(*kind.cut(form)) if symbols is None else kind.pieces(symbols)
        steps = [numbered[number] for number in stored.code]
        for member, (start, stop) in zip(steps, extents(steps), strict=True):
            if 0 < stop - start <= longest:
                covered[member]["".join(pieces[start:stop]).strip()] += stored.frequency
    return {member: texts.most_common(1)[0][0] for member, texts in covered.items()}
