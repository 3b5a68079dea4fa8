"""For tests of storage: a learner that does as it is told, and what must hold of every store."""

import itertools
from collections import Counter
from collections.abc import Callable, Sequence

import pytest

from spstore import Store
from spstore.grammar.costs import raw_bits, score
from spstore.grammar.grammar import Grammar
from spstore.learning.old import ROOT, Ranked, Sifted
from spstore.learning.search import reparse
from spstore.symbols import KINDS

SENTENCES = [" ".join(words) for words in itertools.product(("john", "mary", "susan"), ("runs", "walks", "sings"))]
LOGINS = [f"login by {user} accepted from 10.0.0.{n}" for n, user in enumerate(("kim", "ana", "bob", "eve", "joe"))]


def rows(store: Store, query: str, *params: object) -> list[tuple]:
    """`$store` is the store's name, and `$id` its id."""
    own = f"(SELECT id FROM spstore.stores WHERE name = '{store.name}')"
    with store.db.transaction() as conn:
        conn.execute("SET LOCAL search_path = spstore")
        cursor = conn.execute(query.replace("$store", f"'{store.name}'").replace("$id", own), params or None)
        return cursor.fetchall() if cursor.description is not None else []


def column(store: Store, query: str, *params: object) -> list:
    return [row[0] for row in rows(store, query, *params)]


def dictate(monkeypatch: pytest.MonkeyPatch, grammar: Callable[[int], Grammar] | None = None) -> None:
    """From now on a sift ends with this grammar, made from the first unused class number; or with the naive one."""

    def sift(corpus, old, costs, **_):
        if not corpus:
            return Sifted((), 0.0, 0.0, old.next_class)
        best = reparse(grammar(old.next_class), corpus) if grammar else Grammar.naive(corpus)
        scored = score(best, costs)
        return Sifted(
            (Ranked(best, scored),), scored.T, raw_bits(corpus, costs), max(old.next_class, *best.classes) + 1
        )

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

    texts = rows(store, "SELECT text, frequency FROM texts WHERE store_id = $id")
    assert sorted(texts) == sorted(Counter(expected).items())
    sequences = [KINDS[status.symbols].cut(text).sequence for text in expected]
    stored = rows(store, "SELECT symbols, frequency FROM sequences WHERE store_id = $id")
    assert sorted((tuple(symbols), count) for symbols, count in stored) == sorted(Counter(sequences).items())
    symbols = rows(store, "SELECT symbol, frequency FROM symbol_types WHERE store = $store AND is_data")
    assert dict(symbols) == Counter(itertools.chain.from_iterable(sequences))

    counts = rows(store, "SELECT id, count FROM templates WHERE store = $store AND count <> 0")
    assert dict(counts) == Counter(row[1] for row in records)
    for text, _, template, values in records:
        assert filled(template, values).split() == text.split()
    if status.patterns and status.latest and status.latest.kept:
        assert [parsed.template_id for parsed in store.parse_many(row[0] for row in records)] == [r[1] for r in records]

    assert not rows(
        store, "SELECT FROM members WHERE store_id = $id AND pattern_id NOT IN (SELECT id FROM old_patterns)"
    )
    assert not rows(
        store,
        """SELECT FROM successions s WHERE store_id = $id
           AND successor_id NOT IN (SELECT id FROM template_counts WHERE store_id = s.store_id)""",
    )
