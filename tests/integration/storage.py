"""For tests of storage: a learner that does as it is told, and what must hold of every store."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

import pytest
import zstandard
from psycopg.sql import Literal

from spstore import Store
from spstore.db import old, pins, sequences, stores
from spstore.db.connection import driver
from spstore.grammar.costs import score
from spstore.grammar.grammar import Grammar
from spstore.grammar.steps import symbols_of
from spstore.learning.old import ROOT, Ranked, Sifted
from spstore.learning.prior import beyond, with_kept
from spstore.parsing.chart import Parser
from spstore.symbols import KINDS
from spstore.templates.values.tallies import PLACES, entries

SENTENCES = [" ".join(words) for words in itertools.product(("john", "mary", "susan"), ("runs", "walks", "sings"))]
LOGINS = [f"login by {user} accepted from 10.0.0.{n}" for n, user in enumerate(("kim", "ana", "bob", "eve", "joe"))]


def rows(store: Store, query: str, *params: object) -> list[tuple]:
    """`$store` is the store's name, and `$id` its id."""
    name = Literal(store.name).as_string()
    own = f"(SELECT id FROM spstore.stores WHERE name = {name})"
    with store.db.transaction() as conn:
        driver(conn).execute("SET LOCAL search_path = spstore")
        cursor = driver(conn).execute(query.replace("$store", name).replace("$id", own), params or None)
        return cursor.fetchall() if cursor.description is not None else []


def column(store: Store, query: str, *params: object) -> list:
    return [row[0] for row in rows(store, query, *params)]


def traces(store: Store, word: str) -> set[str]:
    """The tables in which a word occurs, as text or as bytes, other than in a row that is another store's."""
    tables = column(store, "SELECT tablename FROM pg_tables WHERE schemaname = 'spstore'")
    found = """SELECT FROM {} t WHERE (strpos(t::text, %s) > 0 OR strpos(t::text, %s) > 0)
               AND ((to_jsonb(t) ->> 'store_id')::integer = $id) IS NOT false LIMIT 1"""
    return {table for table in tables if rows(store, found.format(table), word, word.encode().hex())}


def dictate(monkeypatch: pytest.MonkeyPatch, grammar: Callable[[int], Grammar] | None = None) -> None:
    """From now on a sift ends with this grammar, made from the first unused class number; or with the naive one."""

    def sift(corpus, old, costs, **_):
        if not corpus:
            return Sifted((), old.next_class)
        best = Parser(grammar(old.next_class)).recount(corpus) if grammar else Grammar.naive(corpus)
        return Sifted((Ranked(best, score(best, costs)),), max(old.next_class, *best.classes) + 1)

    monkeypatch.setattr("spstore.learner.sift.sift", sift)


def slotted(*parts: str | Sequence[str]) -> Callable[[int], Grammar]:
    """One root pattern: each part is a symbol, or the one-word members of a class."""

    def grammar(first: int) -> Grammar:
        slots = {first + n: {(word,): 1 for word in part} for n, part in enumerate(parts) if not isinstance(part, str)}
        root = tuple(part if isinstance(part, str) else first + n for n, part in enumerate(parts))
        return Grammar(ROOT, {ROOT: {root: 1}, **slots})

    return grammar


def filled(template: str, values: Sequence[str]) -> str:
    return "".join(map("".join, zip(template.split("<*>"), [*values, ""], strict=True)))


def assert_consistent(store: Store, expected: Sequence[str]) -> None:
    """The store holds just these records, every count agrees with them, and no reference dangles."""
    status = store.status()
    records = rows(store, 'SELECT text, template_id, template, "values" FROM records WHERE store = $store')
    assert Counter(row[0] for row in records) == Counter(expected)
    assert status.records == len(expected)

    cuts = KINDS[status.symbols].sequences(expected)
    symbols = rows(store, "SELECT symbol, frequency FROM symbol_types WHERE store = $store AND is_data")
    assert dict(symbols) == Counter(itertools.chain.from_iterable(cuts))
    assert_t_is_exact(store, cuts)
    if status.symbols == "log":
        assert_slots_agree(store)

    counts = rows(store, "SELECT id, count FROM templates WHERE store = $store AND count <> 0")
    assert dict(counts) == Counter(row[1] for row in records)
    assert status.templates == len(counts)
    for text, _, template, values in records:
        assert filled(template, values).split() == text.split()
    if records:
        parsed = store.parse_many(row[0] for row in records)
        assert [(each.template_id, each.values) for each in parsed] == [(row[1], row[3]) for row in records]
    roots = column(store, "SELECT text FROM parses WHERE store = $store AND step = 1")
    assert Counter(text.strip() for text in roots) == Counter(text.strip() for text in expected)

    used = "SELECT pattern_id FROM members WHERE store_id = $id UNION SELECT pattern_id FROM pins WHERE store_id = $id"
    assert set(column(store, used)) == set(column(store, "SELECT id FROM old_patterns WHERE store_id = $id"))
    unwitnessed = """SELECT id FROM template_counts WHERE store_id = $id AND count = 0 AND text IS NOT NULL
                     AND NOT EXISTS (SELECT FROM sequences WHERE id = witness)"""
    assert not rows(store, unwitnessed)


def assert_t_is_exact(store: Store, cuts: Sequence[tuple]) -> None:
    """The stored codes give the records back, Old's counts are their sums, and T is the score of those counts."""
    with store.db.snapshot() as conn:
        row = stores.find(conn, store.name)
        members = old.member_rows(conn, row.id)
        stored = sequences.by_id(conn, sequences.between(conn, row.id, 0, 2**62))
        standings, kept = old.standings(conn, row.id), pins.kept(conn, row.id)
    named = {each.number: each.member for each in members}
    uses, decoded = Counter(), Counter()
    for sequence in stored:
        decoded[symbols_of(map(named.get, sequence.code))] += sequence.frequency
        for number in sequence.code:
            uses[named[number]] += sequence.frequency
    assert decoded == Counter(cuts) and row.sequences == len(stored)
    assert row.length == sum(len(row.kind.sequence(sequence.shape)) for sequence in stored)
    assert uses == {each.member: each.uses for each in members}
    if stored:
        exact = beyond(score(with_kept(Grammar.counted(ROOT, uses.items()), kept), row.costs), kept, row.costs)
        assert standings[1].score == pytest.approx(exact) and standings[1].records == len(cuts)
    else:
        assert not standings


def assert_slots_agree(store: Store) -> None:
    """Every tally counts just the stored records, and lists no value more often than they have it."""
    stored, shown = defaultdict(list), defaultdict(list)
    for sequence_id, values in rows(store, "SELECT sequence_id, stored FROM coded WHERE store = $store"):
        stored[sequence_id].append(values)
    for template_id, values in rows(store, 'SELECT template_id, "values" FROM records WHERE store = $store'):
        shown[template_id].append([value.strip() for value in values])
    own = rows(store, "SELECT id, tally FROM sequence_tallies WHERE store_id = $id")
    pooled = dict(rows(store, "SELECT id, tally FROM template_tallies WHERE store_id = $id"))
    for found, truth in (({id_: zstandard.decompress(tally).decode() for id_, tally in own}, stored), (pooled, shown)):
        assert found.keys() == truth.keys()
        for id_, tally in found.items():
            totals = Counter()
            for cell, count, key in entries(tally):
                if not key.startswith("="):
                    totals[cell] += count
                elif cell < PLACES and "<*>" not in key:
                    assert 0 < count <= sum(values[cell] == key[1:] for values in truth[id_])
            assert all(total == len(truth[id_]) for cell, total in totals.items() if cell < PLACES)
    noted = column(store, "SELECT id FROM notables WHERE store_id = $id")
    assert set(noted) <= set(column(store, "SELECT id FROM records WHERE store = $store"))
