"""Old grows with every batch, a sift costs what has changed, and T is always the length of the stored codes."""

import random
import threading
from collections import Counter
from datetime import timedelta

import pytest

from integration.storage import LOGINS, SENTENCES, assert_consistent, column, dictate, rows, slotted, traces
from spstore import InputError, Record, Store
from spstore.db import blocks, sequences, stores
from spstore.grammar.costs import Costs, raw_bits, score
from spstore.grammar.grammar import Grammar
from spstore.learner import corpus, finalists, foresight, forget, schedule

NAMES, VERBS = ["john", "mary", "susan"], ["runs", "walks", "sings"]


def orders(count, seed=0, things=("tea", "soup", "rice", "cake", "figs", "milk")):
    rng = random.Random(seed)
    people, towns = [f"guest{letter}" for letter in "abcdefghij"], ["oslo", "rome", "bern", "riga", "graz", "lyon"]
    verbs = ["wants", "sends", "orders", "likes"]
    return [
        f"{rng.choice(people)} {rng.choice(verbs)} {rng.choice(things)} in {rng.choice(towns)}" for _ in range(count)
    ]


def members(store):
    return set(rows(store, "SELECT class, pattern_id FROM classes WHERE store = $store AND rank = 1"))


@pytest.fixture
def no_store_is_small(monkeypatch):
    monkeypatch.setattr(schedule, "SMALL", 0)


def test_every_reader_sees_what_a_batch_taught(database, store, monkeypatch):
    dictate(monkeypatch, slotted(NAMES, VERBS))
    store.learn(SENTENCES)
    with Store(database, store.name) as reader:
        assert not reader.parse("ann runs").full
        assert store.learn(["ann walks"], sift=False).generation is None
        assert reader.parse("ann runs").full and len(reader.history()) == 1
    assert column(store, "SELECT frequency FROM classes WHERE store = $store AND member = 'walks'") == [4]
    assert_consistent(store, [*SENTENCES, "ann walks"])


def test_a_new_kind_of_line_has_its_slots_on_its_fifth_example(store):
    store.learn(LOGINS * 4, symbols="log")
    for number, name in enumerate(["orders", "billing", "search", "mailer", "export"]):
        store.feed([f"could not reach the queue name={name} after {number} tries"])
        store.absorb()
    new = [(each.text, each.count) for each in store.templates() if "queue" in each.text]
    assert new == [("could not reach the queue name=<*> after <*> tries", 5)]


def test_a_sift_goes_on_from_old_until_the_store_has_doubled(store, no_store_is_small):
    fed = orders(500)
    assert store.learn(fed).generation.fresh
    before = members(store)
    assert store.sift().recoded == 0 and members(store) == before
    later = [*orders(30, 1), *orders(3, 2, ["plums"])]
    revised = store.learn(later).generation
    assert not revised.fresh and revised.recoded <= len(later) and before < members(store)
    more = orders(900, 3, ["beans", "kale", "oats"])
    assert store.learn(more).generation.fresh
    assert before < members(store)
    assert_consistent(store, fed + later + more)

    counted = Counter(tuple(text.split()) for text in fed + later + more)
    store.learn(["one more"], sift=False)
    counted["one", "more"] += 1
    shown = store.grammar()
    assert shown.naive_T == pytest.approx(score(Grammar.naive(counted), Costs()).T)
    assert shown.raw_bits == pytest.approx(raw_bits(counted, Costs()))


def test_a_few_long_records_are_no_small_store_and_a_sift_goes_on_around_them(store):
    rng = random.Random(5)
    words = [first + second for first in ("ab", "cd", "ef", "gh") for second in "ijklmnopqrstuvwxyz"]
    fed = [*orders(100), " ".join(rng.choices(words, k=schedule.SHORT))]
    assert store.learn(fed).generation.fresh
    assert not store.learn(["one more"]).generation.fresh
    assert_consistent(store, [*fed, "one more"])


def test_a_long_record_does_not_crowd_out_the_cases_before_it(store):
    store.learn(["a short case", "and another", "long " * 30_000], sift=False)
    with store.db.connection() as conn:
        ids = sequences.latest(conn, stores.find(conn, store.name).id, sequences.is_open(), 10, 100_000)
        assert [each.shape.form for each in sequences.by_id(conn, ids)] == ["a short case", "and another"]


def test_the_plain_list_is_the_same_size_however_the_store_was_sifted(store, monkeypatch):
    fed = [f"{text} at {number % 7}" for number, text in enumerate(orders(100) * 3)]
    small = store.learn(fed).generation.naive_T
    monkeypatch.setattr(schedule, "SMALL", 0)
    assert store.sift().naive_T == store.sift(fresh=True).naive_T == small


def test_the_plain_list_takes_no_account_of_pinned_patterns(store):
    before = store.learn(SENTENCES).generation.naive_T
    for pattern_id in column(store, "SELECT id FROM patterns WHERE store = $store"):
        store.pin(pattern_id)
    assert store.sift(fresh=True).naive_T == before


def test_dear_records_bring_a_fresh_start_forward(store, no_store_is_small):
    store.learn(orders(600))
    rng = random.Random(1)
    assert store.learn(" ".join(rng.choices("abcdefghijklmnop", k=9)) for _ in range(100)).generation.fresh


def test_a_sample_is_priced_by_workers_that_read_their_own_shards(store, monkeypatch):
    from distributed import LocalCluster

    monkeypatch.setattr(corpus, "SAMPLE_SEQUENCES", 150)
    monkeypatch.setattr(finalists, "SHARD_CHARACTERS", 10_000)
    fed, twin = orders(600), Store(store.db, f"{store.name}_twin")
    store.learn(fed)
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=1, threads_per_worker=2, **local) as cluster:
        twin.learn(fed, scheduler=cluster.scheduler_address)
        assert cluster.scheduler.n_tasks >= 3
    assert twin.export() == store.export()
    ranked = rows(store, "SELECT t, records FROM grammars WHERE store = $store ORDER BY rank")
    assert ranked == sorted(ranked) and {records for _, records in ranked} == {600}
    assert ranked[0][0] < 0.7 * store.grammar().naive_T
    assert_consistent(store, fed)


def test_a_sample_has_frequent_and_rare_records_in_their_true_shares(store, monkeypatch):
    store.learn([f"rare {number}" for number in range(2000)] + ["common"] * 2000, symbols="words", sift=False)
    monkeypatch.setattr(corpus, "SAMPLE_SEQUENCES", 400)
    with store.db.connection() as conn:
        sample = corpus.sample(conn, stores.find(conn, store.name))
    assert len(sample) == 400 and sample["common",] / sample.total() == pytest.approx(0.5, abs=0.05)


def test_a_fresh_start_that_old_wins_reads_only_its_sample(store, monkeypatch, no_store_is_small):
    fed = orders(2400)
    store.learn(fed[:400])
    monkeypatch.setattr(corpus, "SAMPLE_SEQUENCES", 500)
    stages = []
    made = store.learn(fed[400:], progress=stages.append).generation
    assert made.fresh and "realigning" in stages and "pricing the whole store" not in stages
    assert not store.learn(["please send one more"]).generation.fresh
    assert_consistent(store, [*fed, "please send one more"])


def test_a_first_load_is_searched_before_it_is_stored_and_gives_the_same_grammar(store, monkeypatch):
    fed, twin = orders(1200), Store(store.db, f"{store.name}_twin")
    assert twin.learn(fed).generation.recoded > 500
    monkeypatch.setattr(foresight, "SMALL", 500)
    made = store.learn(fed).generation
    assert (made.recoded, made.purged, made.fresh, made.proposers) == (0, 0, True, twin.history()[-1].proposers)
    assert pytest.approx(twin.grammar().T) == made.T
    assert_consistent(store, fed)


def test_a_log_that_is_searched_before_it_is_stored_gets_the_same_templates_and_slots(store, monkeypatch):
    fed = [f"job for {guest} took {n} ms in {town}" for n, (guest, *_, town) in enumerate(map(str.split, orders(300)))]
    twin = Store(store.db, f"{store.name}_twin")
    twin.learn([*fed, *LOGINS], symbols="log")
    monkeypatch.setattr(foresight, "SMALL", 20)
    assert store.learn([*fed, *LOGINS], symbols="log").generation.recoded == 0
    counted = "SELECT text, count FROM templates WHERE store = $store AND current ORDER BY 1"
    assert ("job for <*> took <*> in <*>", 300) in rows(store, counted) == rows(twin, counted)
    assert pytest.approx(twin.history()[-1].value_bits) == store.history()[-1].value_bits
    assert_consistent(store, [*fed, *LOGINS])


def test_what_is_forgotten_during_the_first_search_leaves_no_trace(store, monkeypatch):
    monkeypatch.setattr(foresight, "SMALL", 500)
    fed, pending = orders(1200), ["zanzibar hums softly"]

    def meanwhile(stage):
        if stage == "absorbing" and pending:
            store.forget(texts=[pending.pop()])
            store.feed(["a cat sleeps"])

    store.learn([*fed, *pending], progress=meanwhile)
    assert not traces(store, "zanzibar")
    assert_consistent(store, [*fed, "a cat sleeps"])


def test_a_sift_publishes_whatever_is_absorbed_and_forgotten_meanwhile(store):
    store.learn([*SENTENCES * 3, "zanzibar hums"], sift=False)

    def meanwhile(stage):
        if stage == "publishing":
            store.learn(["john runs", "a cat sleeps"], sift=False)
            store.forget(texts=["zanzibar hums"])

    assert store.sift(progress=meanwhile).generation == 1
    assert store.status().changed
    assert "zanzibar" not in store.export() + str(rows(store, "SELECT pattern FROM patterns WHERE store = $store"))
    assert_consistent(store, [*SENTENCES * 3, "john runs", "a cat sleeps"])


@pytest.mark.parametrize("few", [0, 100])
def test_sequences_are_found_by_the_members_that_their_codes_use(store, monkeypatch, few):
    monkeypatch.setattr(sequences, "_FEW_MEMBERS", few)
    dictate(monkeypatch, slotted(NAMES, VERBS))
    store.learn(SENTENCES)
    codes = dict(rows(store, "SELECT id, code FROM sequences WHERE store_id = $id ORDER BY id"))
    with store.db.snapshot() as conn:
        store_id = stores.find(conn, store.name).id
        for numbers in (set(), set(min(codes.values())[1:])):
            found = [id_ for shard in sequences.shards(conn, store_id, sequences.using(numbers), 1) for id_ in shard]
            assert found == [id_ for id_, code in codes.items() if numbers.intersection(code)]


def test_a_forgotten_word_leaves_the_differences_that_had_its_class_written_out(store, monkeypatch):
    dictate(monkeypatch, slotted(["zanzibar"], VERBS))
    first = [f"zanzibar {verb}" for verb in VERBS]
    store.learn(first)
    dictate(monkeypatch, lambda _: slotted(["zanzibar", *NAMES], VERBS)(1))
    store.learn(SENTENCES)
    assert any(each.pattern == "zanzibar <%2>" for each in store.diff(0).changes)
    store.forget(texts=first)
    assert not traces(store, "zanzibar")


def test_a_step_of_forgetting_is_bounded_in_bytes_and_in_blocks(store, monkeypatch):
    monkeypatch.setattr(forget, "STEP_BYTES", 1000)
    monkeypatch.setattr(blocks, "AT_ONCE", 1)
    lines = [f"job {number} done" for number in range(600)]
    store.learn([*lines, *(f"the {word} " * 150 for word in NAMES)], symbols="log", sift=False)
    assert store.forget(texts=lines[::20]) == 30
    assert_consistent(store, [*(set(lines) - set(lines[::20])), *(f"the {word} " * 150 for word in NAMES)])
    store.forget(texts=lines)
    store.retain(timedelta(microseconds=1))
    assert [store.expire() for _ in range(4)] == [1, 1, 1, 0]


def some_acts(rng):
    """Each is a batch of records, the place of some to forget, or a sift."""

    def record():
        words = rng.choices(["ann", "bob", "ran", "sat", "7", "12:30", "x=1", "%s", "far,"], k=rng.randint(1, 5))
        return Record(" ".join(words), rng.choice([None, {"a": 1}]), rng.choice([None, None, "k", "j"]))

    for _ in range(16):
        yield rng.choice([[record() for _ in range(rng.randint(1, 12))]] * 2 + [rng.randrange(99), "sift", "fresh"])


@pytest.mark.parametrize("kind", ["text", "log"])
def test_t_is_exact_through_any_mix_of_absorb_sift_and_forget(database, store, no_store_is_small, kind):
    held = [Record(text) for text in SENTENCES]
    store.learn(held, symbols=kind, sift=False)
    with Store(database, store.name) as other:
        for number, act in enumerate(some_acts(random.Random(kind))):
            writer = other if number % 3 == 2 else store
            if isinstance(act, list):
                writer.learn(act, sift=False)
                for record in act:
                    held = [*(each for each in held if not record.key or each.key != record.key), record]
            elif isinstance(act, int):
                gone = [record.text for record in held[act % len(held) :][:3] if record.text != SENTENCES[0]]
                writer.forget(texts=[*gone, "never fed"])
                held = [record for record in held if record.text not in gone]
            else:
                writer.sift(fresh=act == "fresh")
            assert_consistent(store, [record.text for record in held])


@pytest.mark.parametrize("kind", ["words", "log"])
def test_a_key_replaces_its_record_and_an_unchanged_one_changes_nothing(store, kind):
    first = [Record("red lamp 1", {"n": 1}, "a"), Record.of_fields({"name": "blue", "size": "2"}, key="b")]
    store.learn(first, symbols=kind, sift=False)
    shown = "SELECT key, id, text, meta, fields FROM records WHERE store = $store ORDER BY key"
    a, b = rows(store, shown)
    assert (a[2:], b[2:]) == (("red lamp 1", {"n": 1}, None), ("blue 2", None, {"name": "blue", "size": "2"}))
    assert store.learn(first, sift=False).passed == 2 and rows(store, shown) == [a, b]

    store.learn([Record("green", key="a"), Record("red lamp 1", {"n": 2}, "a"), first[1]], sift=False)
    changed, same = rows(store, shown)
    assert changed[1] > a[1] and changed[3] == {"n": 2} and same == b
    rows(store, "INSERT INTO queue (store, text, key) VALUES ($store, '', 'b')")
    assert store.absorb().passed == 1
    assert_consistent(store, ["red lamp 1"])
    store.feed([Record("waiting", key="a")])
    assert store.forget(keys=["a"]) == 2
    assert_consistent(store, [])
    with pytest.raises(InputError, match="key has more"):
        store.feed([Record("x", key="é" * 501)])


def test_packed_records_wait_like_any_others(store):
    lines = [(f"job {number} done", {"source": "a.log"}) for number in range(2500)]
    assert store.feed(lines, symbols="log", packed=True) == store.status().queued == 2500
    assert not rows(store, "SELECT FROM queue WHERE store = $store") and store.status().queue_age > 0
    assert [info.waiting for info in store.stores() if info.name == store.name] == [True]
    assert store.forget(texts=["job 7 done"]) == 1
    store.feed(lines, packed=True)
    store.learn()
    assert (
        rows(store, "SELECT text, meta FROM records WHERE store = $store ORDER BY id") == lines[:7] + lines[8:] + lines
    )


def test_a_large_forget_goes_in_steps_and_retention_leaves_nothing(store, monkeypatch):
    monkeypatch.setattr(forget, "STEP", 4)
    store.learn([*LOGINS, *SENTENCES], symbols="log")
    store.sift()
    assert store.expire() == 0
    store.retain(timedelta(days=1))
    assert store.expire() == 0 and store.status().retention == timedelta(days=1)
    store.retain(timedelta(microseconds=1))
    assert [store.expire() for _ in range(5)] == [4, 4, 4, 2, 0]
    owned = (
        "SELECT table_name FROM information_schema.columns WHERE table_schema = 'spstore' AND column_name = 'store_id'"
    )
    left = {table: len(rows(store, f"SELECT FROM {table} WHERE store_id = $id")) for table in column(store, owned)}
    assert +Counter(left) == {"generations": 1}

    store.learn(SENTENCES, sift=False)
    assert store.forget(before=timedelta(0)) == len(SENTENCES)
    assert_consistent(store, [])


def test_a_long_forget_leaves_the_lock_free_while_records_wait(store, monkeypatch):
    monkeypatch.setattr(forget, "STEP", 3)
    monkeypatch.setattr(forget, "TURN_S", 0)
    store.learn(SENTENCES, sift=False)
    store.feed(LOGINS)
    taken = []
    with monkeypatch.context() as patch:
        patch.setattr(forget.time, "sleep", lambda _: taken.append(store.absorb(3, wait=False).records))
        assert store.forget(texts=SENTENCES) == len(SENTENCES)
    assert taken == [3, 2]
    assert_consistent(store, LOGINS)


def test_a_store_that_another_writer_holds_is_passed_over(store):
    store.feed(SENTENCES)
    store.retain(timedelta(days=1))
    with store.db.transaction() as conn:
        stores.locked(conn, store.name)
        outcomes = []
        thread = threading.Thread(target=lambda: outcomes.extend([store.absorb(wait=False), store.expire()]))
        thread.start()
        thread.join(60)
        assert len(outcomes) == 2 and not any(outcomes)
    assert store.absorb(wait=False).records == len(SENTENCES)


def test_parses_say_what_each_class_covers(store, monkeypatch):
    dictate(monkeypatch, slotted(NAMES, VERBS))
    long = "é" * 70_000
    store.learn([*SENTENCES, "  mary \t sings", f"{long[:300]} runs", f"{long} runs"])
    shown = """SELECT step, place, p.text, before FROM parses AS p JOIN records AS r ON r.id = record_id
               WHERE p.store = $store AND r.store = $store AND r.text = %s ORDER BY step"""
    assert rows(store, shown, "  mary \t sings") == [
        (1, 3, "mary \t sings", "  "),
        (2, 3, "mary", "  "),
        (3, 10, "sings", "  mary \t "),
    ]
    for word in (long[:300], long):
        assert rows(store, shown, f"{word} runs")[-1] == (3, len(word) + 2, "runs", f"{word} ")
