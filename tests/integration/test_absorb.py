"""Feeding, and taking records off the queue exactly once."""

import gc
import random
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from integration.storage import LOGINS, SENTENCES, assert_consistent, column, dictate, rows
from spstore import Costs, Database, DatabaseError, InputError, Record, Rejected, Store, StoreError
from spstore.db.connection import driver
from spstore.learner import absorb
from spstore.records import MAX_RECORD_BYTES, Texts
from spstore.symbols import DEFAULT, KINDS


def empty_queue(store, limit=1000):
    while store.absorb(limit):
        pass


def test_records_are_kept_whole_with_their_meta(store):
    fed = [Record("tab\there \\N \\", {"k": "\\u0000 é", "n": [1]}), Record("two\nlines"), Record(" < !x %1 > ")]
    assert store.feed([*fed, "", " \t"]) == 3
    assert store.absorb().records == 3
    assert rows(store, "SELECT text, meta FROM records WHERE store = $store ORDER BY id") == [
        record[:2] for record in fed
    ]
    assert not store.absorb()


@pytest.mark.parametrize(
    "bad",
    [
        "a\0b",
        "\udc80",
        "é" * (MAX_RECORD_BYTES // 2 + 1),
        ("a", {"k": "\0"}),
        ("a", {"k": float("nan")}),
        ("a", {"k": {1}}),
    ],
    ids=["NUL", "surrogate", "long", "NUL in meta", "NaN in meta", "set in meta"],
)
def test_a_feed_is_all_or_nothing(store, bad):
    with pytest.raises(InputError, match="Record 2"):
        store.feed(["good", bad])
    with pytest.raises(StoreError, match="no store"):
        store.status()
    store.feed(["first"], position=("log", "1"))
    with pytest.raises(InputError):
        store.feed(["good", bad], rejected=[Rejected(b"x", "why")], position=("log", "2"))
    assert (store.status().queued, store.status().rejected, store.position("log")) == (1, 0, "1")


def test_symbols_and_costs_are_fixed_when_a_store_is_made(store):
    store.feed(symbols="letters", costs=Costs(papers=True, factor=10))
    store.feed(["fine"], symbols="letters", seed=3)
    store.feed(["fine"])
    with pytest.raises(StoreError, match="--symbols letters"):
        store.feed(["no"], symbols="words")
    with pytest.raises(StoreError, match="costs"):
        store.feed(["no"], costs=Costs())
    assert rows(store, "SELECT symbols, papers_costs, cost_factor, seed FROM stores WHERE id = $id") == [
        ("letters", True, 10, 3)
    ]


def test_sql_feeds_the_queue_under_the_same_limits(store):
    store.feed()
    with store.db.listening() as wait:
        wait(0)
        rows(store, "INSERT INTO queue (store, text) VALUES ($store, 'by insert'), ($store, ' ')")
        assert wait(10)
    with (
        store.db.transaction() as conn,
        driver(conn).cursor().copy("COPY spstore.queue (store, text) FROM STDIN") as copy,
    ):
        copy.write_row((store.name, "by copy"))
    for values, complaint in {
        "('no such', 'x', now())": "no store 'no such'",
        f"($store, repeat('a', {MAX_RECORD_BYTES + 1}), now())": f"at_most_{MAX_RECORD_BYTES}_bytes",
        "($store, 'x', 'infinity')": "ordinary_year",
    }.items():
        with pytest.raises(DatabaseError, match=complaint):
            rows(store, f"INSERT INTO queue (store, text, received_at) VALUES {values}")
    empty_queue(store)
    assert_consistent(store, ["by insert", "by copy"])
    assert column(store, "SELECT reason FROM rejected WHERE store = $store") == ["It is blank."]


def test_a_row_that_commits_late_is_not_missed(store):
    store.feed()
    with store.db.transaction() as slow:
        driver(slow).execute("INSERT INTO spstore.queue (store, text) VALUES (%s, 'slow')", [store.name])
        store.feed(["quick"])
        empty_queue(store)
    empty_queue(store)
    assert_consistent(store, ["slow", "quick"])


def test_long_records_are_stored_and_found_and_batches_are_bounded(store, monkeypatch):
    monkeypatch.setattr(absorb, "BATCH_BYTES", 150_000)
    noise = random.Random(1).randbytes(50_000).hex()
    fed = [noise, "a" * 100_000, noise]
    store.feed(fed)
    assert [store.absorb().records for _ in range(3)] == [2, 1, 0]
    assert_consistent(store, fed)
    assert store.match(noise[500:540])[0].text == noise


def test_sql_finds_values_of_any_number_and_length(store):
    text = f"état {'9' * 300} → " + " ".join(f"n={number}" for number in range(3000))
    store.feed([text], symbols="log")
    store.absorb()
    assert column(store, 'SELECT "values" FROM records WHERE store = $store') == [["9" * 300, *map(str, range(3000))]]


@pytest.mark.parametrize("kind", list(KINDS))
@settings(max_examples=8, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    fed=st.lists(st.text("ab1 =\t\\<*>%\"'é\u00a0\x1f\x1e$s,", min_size=1).filter(str.strip), min_size=1),
    limit=st.integers(2, 9),
)
def test_any_texts_in_any_batches_are_counted_rightly(store, monkeypatch, kind, fed, limit):
    dictate(monkeypatch)
    store.feed(fed + fed[:2], symbols=kind)
    store.absorb(limit)
    store.sift()
    empty_queue(store, limit)
    assert_consistent(store, fed + fed[:2])
    store.drop()


def test_feeders_and_learners_at_once_store_each_record_once(database, store, monkeypatch):
    dictate(monkeypatch)
    store.learn(LOGINS, symbols="log")
    shared = Database(database, connections=3)

    def work(number):
        mine, fed = Store(shared, store.name), []
        for step in range(4):
            fed += (batch := [*LOGINS, f"worker {'abcd'[number]} step {step}"])
            mine.feed(batch)
            mine.absorb(4)
            if step == number:
                mine.sift()
        empty_queue(mine)
        return fed

    with ThreadPoolExecutor(4) as pool:
        fed = [text for texts in pool.map(work, range(4)) for text in texts]
    shared.close()
    assert_consistent(store, LOGINS + fed)


def test_a_lost_connection_loses_nothing(database, store, monkeypatch):
    store.feed(SENTENCES)
    add = absorb.records.add

    def cut_off(conn, *args):
        with Store(database) as other:
            other.sql(f"SELECT pg_terminate_backend({driver(conn).info.backend_pid}, 10000)")
        return add(conn, *args)

    with monkeypatch.context() as patch, pytest.raises(DatabaseError):
        patch.setattr(absorb.records, "add", cut_off)
        store.absorb()
    assert (store.status().queued, store.status().rejected) == (len(SENTENCES), 0)
    empty_queue(store)
    assert_consistent(store, SENTENCES)


def test_a_record_that_makes_the_learner_fail_is_set_aside(store, monkeypatch):
    shaped = DEFAULT.shaped

    def fussy(texts):
        if "poison" in texts:
            raise ZeroDivisionError
        return shaped(texts)

    monkeypatch.setattr(DEFAULT, "shaped", fussy)
    store.feed([*SENTENCES, Record("poison", {"line": 10}, "k"), *SENTENCES])
    batch = store.absorb()
    assert (batch.records, batch.rejected) == (18, 1)
    assert_consistent(store, SENTENCES * 2)
    ((data, meta, reason),) = rows(store, "SELECT bytes, meta, reason FROM rejected WHERE store = $store")
    assert (data, meta) == (b"poison", {"line": 10})
    assert "ZeroDivisionError" in reason
    assert store.forget(keys=["k"]) == 1 and not store.status().rejected


def test_a_learner_that_fails_on_everything_leaves_the_queue_alone(store, monkeypatch):
    monkeypatch.setattr(DEFAULT, "shaped", lambda *_: 1 / 0)
    store.feed(SENTENCES)
    with pytest.raises(ZeroDivisionError):
        store.absorb()
    assert (store.status().queued, store.status().rejected) == (len(SENTENCES), 0)


def test_stores_share_nothing_and_drop_leaves_nothing(store, monkeypatch):
    dictate(monkeypatch)
    twin = Store(store.db, f"{store.name}_twin")
    for each in (store, twin):
        each.learn(SENTENCES)
        each.pin(each.grammar().classes[0].members[0].pattern_id)
        each.feed(["waiting"], rejected=[Rejected(b"x", "why")], position=("log", "1"))
    (gone,) = column(twin, "SELECT $id")
    twin.drop()
    assert twin.name not in [info.name for info in store.stores()]
    owned = (
        "SELECT table_name FROM information_schema.columns WHERE table_schema = 'spstore' AND column_name = 'store_id'"
    )
    for table in column(store, owned):
        assert not rows(store, f"SELECT FROM {table} WHERE store_id = {gone}"), table
    assert not rows(twin, "SELECT FROM queue WHERE store = $store")
    assert_consistent(store, SENTENCES)


def test_meta_counts_towards_the_size_of_a_batch_and_has_a_limit(store, monkeypatch):
    monkeypatch.setattr(absorb, "BATCH_BYTES", 150_000)
    store.feed([(text, {"padding": "x" * 100_000}) for text in SENTENCES[:3]])
    assert [store.absorb().records for _ in range(3)] == [2, 1, 0]
    with pytest.raises(DatabaseError, match="meta_at_most"):
        rows(store, "INSERT INTO queue (store, text, meta) VALUES ($store, 'a', to_jsonb(repeat('x', 17000000)))")


def test_a_long_lived_store_follows_its_name_when_another_drops_it(database, store, monkeypatch):
    dictate(monkeypatch)
    for texts in (SENTENCES, LOGINS):
        with Store(database, store.name) as other:
            other.learn(texts)
            assert store.match(texts[0])[0].text == texts[0]
            assert store.parse(texts[0]).full
            assert store.infer(texts[0]).alignments[0].bits_saved == other.infer(texts[0]).alignments[0].bits_saved
            other.drop()


def test_a_failure_to_derive_costs_no_record(store, monkeypatch):
    monkeypatch.setattr("spstore.learning.live.Live.derive", lambda *_: 1 / 0)
    store.feed(SENTENCES)
    assert store.absorb().records == len(SENTENCES)
    assert_consistent(store, SENTENCES)


def test_learning_leaves_the_collector_as_the_program_set_it(store):
    own = gc.get_threshold()
    during = []
    store.learn(["a b c", "a b d"], progress=lambda stage: during.append(gc.get_threshold()))
    assert max(during) > own
    assert gc.get_threshold() == own


def test_learn_tells_of_upkeep_that_failed(store, monkeypatch):
    def broken(db):
        raise DatabaseError("no room")

    monkeypatch.setattr("spstore.learner.absorb.VACUUMED_IDS", 1)
    monkeypatch.setattr("spstore.db.upkeep.vacuum", broken)
    with pytest.raises(DatabaseError, match="no room"):
        store.learn(["a b c", "a b d"])
    assert store.status().records == 2


@pytest.mark.parametrize("packed", [False, True])
def test_texts_that_come_together_are_counted_and_checked_one_by_one(store, packed):
    long = ["a" * (MAX_RECORD_BYTES // 2 + 1)] * 2
    assert store.feed([Texts(["b", " ", "c"], {"k": "v"}), Texts(long, None)], packed=packed) == 4
    with pytest.raises(InputError, match="Record 5: its text holds a NUL"):
        store.feed(["a", Texts(["b", "c"], None), Texts(["d", "\0", "e"], None)], packed=packed)
    store.absorb()
    fed = rows(store, "SELECT text, meta FROM records WHERE store = $store ORDER BY id")
    assert fed == [("b", {"k": "v"}), ("c", {"k": "v"}), (long[0], None), (long[1], None)]


@pytest.mark.parametrize(
    "misuse",
    [
        lambda store: store.feed([Record("ann", key="")]),
        lambda store: store.feed([Record("ann", key=7)]),
        lambda store: store.feed([Record("ann", occurred_at=date(2026, 1, 1))]),
        lambda store: store.feed([Record.of_fields({"size": 40})]),
        lambda store: store.feed(["ann", None]),
        lambda store: store.feed([b"ann"]),
        lambda store: store.feed("ann"),
        lambda store: store.match(None),
        lambda store: store.match_many("ann"),
        lambda store: store.parse_many("ann"),
        lambda store: store.forget(ids="12"),
        lambda store: store.forget(keys=[12]),
        lambda store: store.records(since="1h"),
    ],
)
def test_what_python_lets_through_by_mistake_is_refused(store, misuse):
    store.learn(["bob"], sift=False)
    with pytest.raises(InputError):
        misuse(store)
    assert (store.status().queued, store.status().records) == (0, 1)


def test_the_queue_refuses_an_empty_key(store):
    store.feed()
    with pytest.raises(DatabaseError, match="key_not_empty"):
        store.sql(f"INSERT INTO queue (store, text, key) VALUES ('{store.name}', 'ann', '')", write=True)
