"""Sifting a store: generations, the purge, templates, pins and forgetting."""

import random
from datetime import UTC, datetime, timedelta

import pytest

from integration.storage import LOGINS, SENTENCES, assert_consistent, column, dictate, rows, slotted, traces
from spstore import DatabaseError, InputError, Rejected, Store, StoreError
from spstore.db import pins, stores
from spstore.learner import publish

NAMES, VERBS = ["john", "mary", "susan"], ["runs", "walks", "sings"]
ANY_USER = slotted("login", "by", ["kim", "ana", "bob", "eve", "joe"], "accepted", "from", "{name}")


def once_before_publishing(action):
    """A `progress` that acts in the middle of the first sift it is told of."""
    pending = [action]
    return lambda stage: pending.pop()() if stage == "publishing" and pending else None


def patterns(store):
    return dict(rows(store, "SELECT contents, id FROM old_patterns WHERE store_id = $id"))


def test_learning_is_repeatable_and_reads_the_same_everywhere(store):
    learned = store.learn(SENTENCES * 3)
    best = store.grammar()
    assert (learned.fed, learned.absorbed, learned.generation.records) == (27, 27, 27)
    assert pytest.approx(best.G + best.E) == learned.generation.T and best.naive_T > best.T
    assert sorted(NAMES) in [[member.text for member in each.members] for each in best.classes]
    assert set(store.sample(200, seed=1)) == set(SENTENCES)
    assert_consistent(store, SENTENCES * 3)

    for (rank,) in rows(store, "SELECT rank FROM grammars WHERE store = $store"):
        shown = "SELECT pattern FROM grammar_patterns WHERE store = $store AND rank = %s"
        assert len(column(store, shown, rank)) == len(store.grammar(rank).patterns)
    spelled = """SELECT string_agg(symbol, ' ' ORDER BY position), count(*) FILTER (WHERE NOT is_id)
                 FROM pattern_symbols WHERE store = $store GROUP BY pattern_id"""
    sizes = dict(rows(store, spelled))
    assert sorted(sizes) == sorted(column(store, "SELECT pattern FROM patterns WHERE store = $store"))
    assert {size for pattern, size in sizes.items() if pattern.endswith(" john >")} == {1}
    assert column(store, "SELECT DISTINCT status FROM patterns WHERE store = $store") == ["grammar"]
    assert column(store, "SELECT sum(2 ^ -bits) FROM symbol_types WHERE store = $store") == [pytest.approx(1)]

    twin = Store(store.db, f"{store.name}_twin")
    twin.learn(SENTENCES * 3)
    assert twin.export() == store.export()


def test_a_parse_has_its_words_code_and_repairs(store, monkeypatch):
    dictate(monkeypatch, slotted(NAMES, VERBS))
    store.learn(SENTENCES)
    known, odd = store.parse_many(["mary  sings", "mary sings sings"], alignment=True, nearest=True)
    assert (known.full, known.words, known.nearest, len(known.alignment.rows)) == (True, ["mary", "sings"], None, 4)
    assert (odd.full, odd.nearest) == (False, "mary sings")
    assert [store.produce(parsed.code) for parsed in (known, odd)] == ["mary sings", "mary sings sings"]
    assert store.parse("mary sings sings").alignment is None
    store.sift(fresh=True)
    with pytest.raises(InputError, match="generation"):
        store.produce(known.code)


def test_an_empty_store_says_so(store):
    store.feed()
    for use in (store.sift, store.grammar, lambda: store.parse("x"), lambda: store.sample(1)):
        with pytest.raises(StoreError, match="spstore learn"):
            use()


def test_ids_last_as_long_as_their_patterns_and_are_never_reused(store, monkeypatch):
    dictate(monkeypatch, slotted(NAMES, VERBS))
    store.learn(SENTENCES)
    first = patterns(store)
    store.sift(fresh=True)
    assert patterns(store)["john"] == first["john"]
    dictate(monkeypatch)
    assert store.sift(fresh=True).purged == len(first)
    dictate(monkeypatch, slotted(NAMES, VERBS))
    store.sift(fresh=True)
    assert min(patterns(store).values()) > max(first.values())
    assert [(each.generation, each.kept) for each in store.history()] == [(1, 7), (2, 7), (3, 9), (4, 7)]


def test_a_sift_that_another_overtakes_is_dropped(store, monkeypatch):
    dictate(monkeypatch)
    store.learn(SENTENCES)
    assert store.sift(fresh=True, progress=once_before_publishing(store.sift)).generation == 2
    assert len(store.history()) == 2


def test_a_sift_that_dies_changes_nothing_and_leaves_no_lock(store, monkeypatch):
    dictate(monkeypatch, slotted(NAMES, VERBS))
    store.learn(SENTENCES)
    before = store.grammar()
    monkeypatch.setattr(publish.history, "add", lambda *_, **__: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        store.sift(fresh=True)
    assert store.grammar() == before
    assert not rows(store, "SELECT FROM pg_locks WHERE locktype = 'advisory' AND objid::integer = $id")


def test_a_template_id_resolves_for_ever(store, monkeypatch):
    def resolved(template):
        return rows(store, "SELECT text, replaced_by FROM templates WHERE store = $store AND id = %s", template.id)

    dictate(monkeypatch)
    store.learn(LOGINS[:1], symbols="log")
    (kim,) = store.templates()
    dictate(monkeypatch, ANY_USER)
    store.learn(LOGINS[1:])
    (anyone,) = store.templates()
    assert (anyone.text, anyone.count, anyone.first_seen) == ("login by <*> accepted from <*>", 5, kim.first_seen)
    assert resolved(kim) == [("login by kim accepted from <*>", [anyone.id])]
    assert resolved(anyone) == [(anyone.text, None)]
    assert_consistent(store, LOGINS)

    store.forget(texts=LOGINS[:-1])
    dictate(monkeypatch)
    store.sift(fresh=True)
    (joe,) = store.templates()
    assert resolved(anyone) == [(anyone.text, [joe.id])]
    assert resolved(kim) == [(None, [joe.id])]
    assert_consistent(store, LOGINS[-1:])


def test_new_templates_and_novel_records_stand_out(store, monkeypatch):
    dictate(monkeypatch, ANY_USER)
    store.learn(LOGINS * 20, symbols="log")
    since = datetime.now(UTC)
    long_value = f"login by {'x' * 100} accepted from {'10.' * 100}1"
    store.feed([*LOGINS[1:], long_value, "kernel panic at 0x1f", "kernel panic at 0x2f"])
    store.absorb()
    assert [(each.text, each.count) for each in store.templates(since=since)] == [("kernel panic at <*>", 2)]
    assert [each.count for each in store.templates(since=timedelta(hours=1), limit=1)] == [105]
    first, second = store.novel(since=since)
    assert store.novel(limit=1) == [first]
    assert first.text == "kernel panic at 0x1f" and second.text == long_value


def test_forget_names_the_pins_that_keep_forgotten_words(store, monkeypatch, caplog):
    dictate(monkeypatch, slotted("john", VERBS))
    store.learn([*SENTENCES[:3], SENTENCES[0]])
    sentence = store.grammar().classes[0].members[0].pattern_id
    store.pin(sentence)
    store.forget(ids=[store.records(SENTENCES[0])[0].id])
    assert "pins" not in caplog.text
    store.forget(texts=[SENTENCES[1]])
    assert f"words and all: {sentence}." in caplog.text


def test_a_pin_keeps_a_pattern_and_what_it_refers_to(store, monkeypatch):
    dictate(monkeypatch, slotted("john", VERBS))
    store.learn(SENTENCES[:3])
    sentence = store.grammar().classes[0].members[0].pattern_id
    store.pin(sentence)
    dictate(monkeypatch)
    store.sift(fresh=True)
    assert set(VERBS) < set(patterns(store)) and sentence in patterns(store).values()
    with store.db.snapshot() as conn:
        kept = pins.kept(conn, stores.find(conn, store.name).id)
    assert sorted(contents[0] for _, contents in kept) == sorted(["john", *VERBS])
    store.unpin(sentence)
    store.sift(fresh=True)
    assert set(patterns(store)) == set(SENTENCES[:3])
    for use in (store.pin, store.unpin):
        with pytest.raises(InputError):
            use(sentence)


def test_after_a_forget_nothing_of_a_record_is_left(store, monkeypatch):
    secret = "login by zanzibar accepted from 10.0.0.9"
    with monkeypatch.context() as patch:
        dictate(patch)
        store.learn([*LOGINS, secret, secret, "zanzibar was here"], symbols="log")
    store.sift(fresh=True)
    store.feed(["zanzibar was here too"])
    store.absorb()
    store.feed([secret], rejected=[Rejected(secret.encode(), "why")])
    assert traces(store, "zanzibar") >= {"queue", "rejections", "template_counts", "old_patterns"}
    assert store.forget(texts=[secret, "zanzibar was here", "zanzibar was here too"]) == 6
    assert_consistent(store, LOGINS)
    assert traces(store, "zanzibar") == set()
    assert_consistent(store, LOGINS)


def test_forgetting_by_id_and_by_age(store, monkeypatch):
    dictate(monkeypatch)
    store.feed()
    rows(store, "INSERT INTO queue (store, text, received_at) VALUES ($store, 'john runs', now() - interval '2 days')")
    store.learn(SENTENCES)
    twin = Store(store.db, f"{store.name}_twin")
    twin.feed()
    last = max(column(store, "SELECT id FROM records WHERE store = $store"))
    assert twin.forget(ids=[last], texts=SENTENCES, before=timedelta(0)) == 0
    assert store.forget(before=timedelta(days=1), ids=[last, 10**30]) == 2
    assert_consistent(store, SENTENCES[:-1])
    with pytest.raises(InputError):
        store.forget()
    assert store.forget(before=timedelta(0)) == 8
    assert store.sift(fresh=True).kept == 0
    assert_consistent(store, [])
    store.learn(["john runs"])
    assert_consistent(store, ["john runs"])


@pytest.mark.parametrize(
    "query",
    [
        "DELETE FROM queue",
        "COMMIT; DELETE FROM spstore.queue",
        "WITH gone AS (DELETE FROM queue RETURNING id) SELECT count(*) FROM gone",
        "DO $$ BEGIN SET TRANSACTION READ WRITE; DELETE FROM queue; END $$",
        "DO $$ BEGIN COMMIT; DELETE FROM spstore.queue; END $$",
    ],
)
def test_sql_is_read_only_unless_asked(store, query):
    store.feed(["100% kept"])
    with pytest.raises(DatabaseError):
        store.sql(query)
    assert store.sql(f"SELECT text AS t FROM queue WHERE store = '{store.name}' AND text LIKE '1%';").rows == [
        ("100% kept",)
    ]
    assert store.sql(f"SELECT 1; DELETE FROM queue WHERE store = '{store.name}'", write=True).status == "DELETE 1"


@pytest.mark.parametrize("kind", ["words", "log"])
def test_counts_hold_and_forgotten_words_go_whatever_happens_during_a_sift(store, kind):
    rng = random.Random(kind)
    held, forgotten = [], set()

    def feed():
        secret = "qz" + "".join(rng.choices("bcdfghjk", k=8))
        texts = [f"login by {secret} accepted from 10.0.0.1", f"{secret} runs", *rng.sample(LOGINS + SENTENCES, 4)]
        store.feed(texts, symbols=kind)
        store.absorb()
        held.extend(texts)

    def forget():
        secrets = sorted({word for text in held for word in text.split() if word.startswith("qz")})
        for secret in rng.sample(secrets, min(len(secrets), 2)):
            store.forget(texts=[text for text in held if secret in text])
            held[:] = [text for text in held if secret not in text]
            forgotten.add(secret)
            assert not traces(store, secret)

    for _ in range(4):
        for action in (feed, *rng.choices([feed, forget], k=2)):
            action()
        store.sift(fresh=True, progress=once_before_publishing(rng.choice([feed, forget, store.sift])))
        assert_consistent(store, held)
        assert not any(traces(store, secret) for secret in forgotten)


def test_old_stands_if_a_samples_grammar_is_worse_for_the_whole_store(store, monkeypatch):
    texts = [f"{name} {verb} at {hour}" for name in "abcdef" for verb in "ghijkl" for hour in "mnopqr"]
    dictate(monkeypatch, slotted(list("abcdef"), list("ghijkl"), "at", list("mnopqr")))
    before = store.learn(texts).generation
    monkeypatch.setattr("spstore.learner.corpus.SAMPLE_SEQUENCES", 100)
    dictate(monkeypatch)
    after = store.sift(fresh=True)
    assert (after.T, after.proposers, after.generation) == (pytest.approx(before.T), [], before.generation + 1)
    assert_consistent(store, texts)
