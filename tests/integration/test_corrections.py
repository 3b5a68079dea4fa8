"""Users' corrections to classes: names, merges and loaded lists."""

from itertools import product
from pathlib import Path

import pytest

from integration.storage import assert_consistent, column, dictate, rows, traces
from spstore import InputError, Store, StoreError
from spstore.grammar.grammar import Grammar

EXAMPLES = Path(__file__).parents[2] / "examples"
CITIES, TOWNS = ["oslo", "bergen", "lisbon", "porto"], ["ely", "bath", "wells", "ripon"]
DAYS = ["monday", "friday", "sunday"]
TRIPS = [f"fly to {city} on {day}" for city, day in product(CITIES, DAYS)] * 5
TRIPS += [f"walk around {town} on {day}" for town, day in product(TOWNS, DAYS)] * 5


def trips(first: int) -> Grammar:
    city, town, day = first, first + 1, first + 2
    words = {city: CITIES, town: TOWNS, day: DAYS}
    root = {("fly", "to", city, "on", day): 1, ("walk", "around", town, "on", day): 1}
    return Grammar(0, {0: root} | {cls: {(word,): 1 for word in listed} for cls, listed in words.items()})


@pytest.fixture
def learned(store, monkeypatch):
    """Each sift finds the same three classes, under new numbers."""
    dictate(monkeypatch, trips)
    store.learn(TRIPS)
    return store


@pytest.fixture
def file(tmp_path):
    def write(*lines: str) -> Path:
        (tmp_path / "patterns.sp").write_text("\n".join(lines))
        return tmp_path / "patterns.sp"

    return write


def members(store: Store, name: str) -> set[str]:
    return set(column(store, "SELECT member FROM classes WHERE store = $store AND rank = 1 AND name = %s", name))


def classes(store: Store) -> list[tuple]:
    return rows(store, "SELECT class, member, frequency FROM classes WHERE store = $store AND rank = 1 ORDER BY 1, 2")


def test_a_name_shows_wherever_its_class_does(learned, cli):
    before = classes(learned)
    cli("name", "oslo", "city")
    assert classes(learned) == before and members(learned, "city") == set(CITIES)
    covered = rows(learned, "SELECT text, count(*) FROM parses WHERE store = $store AND name = 'city' GROUP BY 1")
    assert dict(covered) == dict.fromkeys(CITIES, 15)
    assert "fly to <city> on" in cli("grammar").out and "< city >" in learned.export()
    assert " city " in cli("parse", "fly to oslo on monday").out
    assert "class <city>" in cli("diff").out


def test_a_name_follows_its_class_to_a_new_number_and_waits_while_there_is_none(learned, monkeypatch):
    learned.name_class("bergen", "city")
    learned.sift(fresh=True)
    assert members(learned, "city") == set(CITIES)
    dictate(monkeypatch)
    learned.sift(fresh=True)
    assert [each.in_force for each in learned.corrections()] == [False]
    dictate(monkeypatch, trips)
    learned.sift(fresh=True)
    assert members(learned, "city") == set(CITIES)
    learned.name_class("city", "port")
    assert len(learned.corrections()) == 1 and members(learned, "port") == set(CITIES)
    learned.undo()
    assert not members(learned, "port") and not learned.corrections()


def test_a_merge_holds_at_once_and_through_sifts(learned):
    code = learned.parse("fly to oslo on monday").code
    assert not learned.parse("fly to bath on monday").full
    learned.name_class("bath", "place")
    learned.merge("oslo", "place")
    with pytest.raises(InputError):
        learned.produce(code)
    for _ in range(2):
        assert members(learned, "place") == {*CITIES, *TOWNS}
        assert learned.parse("fly to bath on monday").full
        assert_consistent(learned, TRIPS)
        learned.sift(fresh=True)


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_undoing_merges_in_any_order_gives_the_classes_back(learned, order):
    learned.name_class("oslo", "city")
    learned.name_class("ely", "town")
    before = classes(learned)
    made = [learned.merge("city", "town"), learned.merge("monday", "city")]
    assert len(learned.grammar().classes) == 2
    for at in order:
        learned.undo(made[at].id)
        assert_consistent(learned, TRIPS)
    assert classes(learned) == before and members(learned, "town") == set(TOWNS)


def test_a_merge_during_a_sift_is_not_lost(learned):
    def meddle(stage):
        if stage == "publishing" and not learned.corrections():
            learned.merge("oslo", "bath")

    learned.sift(fresh=True, progress=meddle)
    assert learned.parse("fly to bath on monday").full
    assert_consistent(learned, TRIPS)


def test_a_word_means_its_class_though_it_is_also_a_record(learned):
    learned.learn(["oslo"], sift=False)
    assert learned.merge("oslo", "bath").action == "merge classes"


def test_a_class_is_merged_with_one_that_it_refers_to(store, monkeypatch):
    def nested(first):
        outer, middle, inner = range(first, first + 3)
        lists = {outer: {("a",): 1, (middle,): 1}, middle: {("b",): 1, (inner,): 1}, inner: {("c",): 1, ("d",): 1}}
        return Grammar(0, {0: {("say", outer): 1}, **lists})

    texts = [f"say {word}" for word in "abcd"] * 3
    dictate(monkeypatch, nested)
    store.learn(texts)
    before = classes(store)
    for other in "bc":
        store.merge("a", other)
        assert_consistent(store, texts)
        store.undo()
        assert_consistent(store, texts)
        assert classes(store) == before


def test_the_real_search_keeps_a_merge_and_a_name(store):
    requests = (EXAMPLES / "requests.txt").read_text().splitlines()
    store.learn(requests)
    store.name_class("weather", "topic")
    topics = members(store, "topic")
    store.merge("topic", "oslo")
    store.learn(["what is the oslo in porto"], seed=3)
    assert members(store, "topic") >= {*topics, "oslo", "lisbon"}
    store.undo()
    assert "lisbon" not in members(store, "topic") >= topics
    assert_consistent(store, [*requests, "what is the oslo in porto"])


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda store: store.name_class("paris", "city"), "no class 'paris'"),
        (lambda store: store.name_class(0, "whole"), "root"),
        (lambda store: store.name_class("oslo", "%3"), "starts with a letter"),
        (lambda store: store.name_class("oslo", "town"), "Another class"),
        (lambda store: store.merge("bath", "town"), "already"),
        (lambda store: store.merge("oslo", "\0"), "NUL"),
        (lambda store: store.unload("town"), "No authored pattern"),
        (lambda store: store.undo(10**30), "no such correction"),
    ],
)
def test_a_mistake_changes_nothing(learned, mistake, message):
    made = [learned.name_class("ely", "town")]
    with pytest.raises(InputError, match=message):
        mistake(learned)
    assert learned.corrections() == made


def test_a_forgotten_word_leaves_the_labels_and_the_corrections(learned):
    learned.learn(["walk around zanzibar on monday"] * 40)
    assert column(learned, "SELECT DISTINCT label FROM parses WHERE store = $store AND text = 'ely'")[0].startswith(
        "zanzibar|"
    )
    learned.name_class("oslo", "city")
    learned.name_class("monday", "day")
    merge = learned.merge("city", "zanzibar")
    learned.undo(learned.corrections()[0].id)
    assert "class_labels" in traces(learned, "zanzibar") and "corrections" in traces(learned, "zanzibar")
    learned.learn(TRIPS * 4, sift=False)
    learned.forget(texts=["walk around zanzibar on monday"])
    assert not traces(learned, "zanzibar")
    learned.undo(merge.id)
    assert_consistent(learned, TRIPS * 5)


def test_a_merge_is_undone_after_one_of_its_classes_was_forgotten(learned):
    learned.learn(["walk around oslo on monday"], sift=False)
    learned.merge("bergen", "bath")
    learned.forget(texts=TRIPS[60:])
    learned.undo()
    assert_consistent(learned, [*TRIPS[:60], "walk around oslo on monday"])


def test_a_loaded_list_becomes_the_learned_class_that_is_like_it(learned, file):
    assert learned.load(file(*(f"< !city {city} >" for city in [*CITIES[1:], "paris"]))).notes == []
    assert members(learned, "city") == set(CITIES)
    with pytest.raises(InputError, match="loaded file"):
        learned.name_class("city", "port")
    learned.unload("city")
    assert not members(learned, "city")
    learned.undo()
    assert members(learned, "city") == set(CITIES)
    assert_consistent(learned, TRIPS)


def test_the_real_search_uses_a_list_that_is_loaded_first(store, file):
    store.load(file("< !means bus >", "< !means ferry >", "< !means room >", "< !means night train >"))
    requests = (EXAMPLES / "requests.txt").read_text().splitlines()[:150]
    store.learn([*requests, "book a night train from oslo to bergen"])
    assert members(store, "means") >= {"bus", "ferry", "room", "night train"}


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("oslo", "needs brackets and a class"),
        ("< !trip to < place > >", "each class that is referred to"),
        ("< !city St. Ives >", "cut as `St ·. Ives`"),
        ("< !plane 747 >", "cut as `{number}`"),
        ("< !city paris >", "No record has a member of the class `city`"),
        ("< !city Oslo >", "the records have `oslo`"),
    ],
)
def test_load_says_why_learning_cannot_use_a_pattern(learned, file, cli, line, reason):
    assert reason in cli("load", file(line)).err


def test_an_unloaded_pattern_is_gone_until_that_is_undone(store, cli):
    store.load(EXAMPLES / "diagnosis.sp")
    exported = store.export()
    (flu,) = column(store, "SELECT id FROM patterns WHERE store = $store AND pattern LIKE '%influenza%'")
    cli("unload", flu)
    assert "influenza" not in store.infer("fever aches").inferences
    assert [each["action"] for each in cli("corrections", "--json").json] == ["unload"]
    cli("undo")
    assert sorted(store.export().splitlines()) == sorted(exported.splitlines())
    cli("unload", "--for-good", *column(store, "SELECT pattern FROM patterns WHERE store = $store"))
    assert not traces(store, "influenza")


def test_a_grammar_that_was_loaded_whole_follows_its_patterns(store, file):
    store.load(file("@root S", "< !S < N > < V > >", "< !N ann >", "< !N bob >", "< !V runs >", "< !V sits >"))
    with pytest.raises(StoreError, match="loaded file"):
        store.merge("N", "V")
    store.load(file("@root S", "< !S < %7 > >", "< !%7 hello >", "< !%7 bye > *2"))
    assert "bye|hello" in column(store, "SELECT label FROM classes WHERE store = $store")
    store.unload("< !N bob >", "%7")
    assert set(store.sample(30, seed=1)) == {"ann runs", "ann sits"}
    store.unload("S")
    with pytest.raises(StoreError, match="no grammar"):
        store.parse("ann runs")
    store.undo()
    assert store.parse("ann runs").full
