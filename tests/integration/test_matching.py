"""`Store.match`, and the index that it reads from PostgreSQL."""

from itertools import count

import pytest

from integration.storage import SENTENCES, column, dictate, rows, slotted
from spstore import Record, Store
from spstore.db import index, stores
from spstore.errors import InputError, StoreError
from spstore.retrieval import segment
from spstore.retrieval.segment import Stored, pack, unpack


def absorbed(store, records):
    store.feed(records)
    store.absorb()


def records_of(data):
    ids, owners, entries, _ = unpack(Stored(data))
    return [(record_id, entries[owner]) for record_id, owner in zip(ids, owners, strict=True)]


def texts(store, query, **options):
    return [match.text for match in store.match(query, **options)]


@pytest.fixture
def reads(monkeypatch):
    """The segments that slices are read from, in order."""
    seen, read = [], index.read

    def noted(conn, slices):
        seen.extend(segment_id for segment_id, _, _ in slices)
        return read(conn, slices)

    monkeypatch.setattr(index, "read", noted)
    return seen


def test_a_match_leads_to_its_records(store):
    absorbed(store, [("steel kettle", {"sku": 1}), ("desk lamp", {"sku": 2}), ("steel kettle", {"sku": 3})])
    (match,) = store.match("stel kettle")
    stored = rows(store, "SELECT id, meta, key FROM records WHERE store = $store AND text = 'steel kettle' ORDER BY id")
    assert (match.text, match.count, list(match.records)) == ("steel kettle", 2, stored)
    assert list(store.match("stel kettle", records=1)[0].records) == stored[:1]
    assert ("omitted", "", "e") in match.alignment()


def test_feeding_a_text_again_makes_it_likelier(store):
    absorbed(store, ["depot 4", "depot 8"])
    first, second = texts(store, "depot")
    absorbed(store, [second])
    assert texts(store, "depot") == [second, first]
    assert texts(store, "depot", top=1) == [second]
    assert texts(store, "depot", min_probability=0.9) == []


def test_a_reader_sees_new_records_and_reads_only_those(store, database, reads):
    absorbed(store, SENTENCES)
    assert texts(store, "zebra") == []
    old = set(reads)
    reads.clear()
    with Store(database, store.name) as other:
        absorbed(other, ["a zebra crossing"])
    assert texts(store, "zebra") == ["a zebra crossing"]
    assert reads
    assert not old & set(reads)


def test_many_tiny_batches_leave_few_segments(store):
    store.feed()
    lines = [f"order {number} shipped" for number in range(500)]
    with store.db.transaction() as conn:
        store_id = stores.locked(conn, store.name).id
        for number, line in enumerate(lines):
            index.add_segments(conn, store_id, pack([number], [line]))
    segments = column(store, "SELECT data FROM index_segments WHERE store_id = $id")
    assert sorted(record for data in segments for record in records_of(data)) == list(enumerate(lines))
    assert len(segments) < 3 * index.FAN_IN
    assert sum(map(len, segments)) < 3 * len(next(pack(range(500), lines)).data)


def test_a_segment_that_is_rewritten_while_it_is_read_is_read_again(store, monkeypatch):
    absorbed(store, ["red kettle", "blue kettle"])
    listings = index.listings

    def then_forget(conn, store_id):
        monkeypatch.setattr(index, "listings", listings)
        listed = listings(conn, store_id)
        store.forget(texts=["red kettle"])
        return listed

    monkeypatch.setattr(index, "listings", then_forget)
    assert texts(store, "red kettle") == ["blue kettle"]


def test_a_run_of_queries_gives_each_its_own_answer_though_a_segment_goes_midway(store, monkeypatch):
    stored = [f"parcel {number * 7919} for depot {number % 13}" for number in range(3000)]
    absorbed(store, [*stored, "red kettle"])
    queries = [text.replace("depot", "dpeot") for text in stored[::30]]
    read, calls = index.read, count()

    def forgetting_once(conn, slices):
        if next(calls) == 2:
            store.forget(texts=["red kettle"])
        return read(conn, slices)

    monkeypatch.setattr(index, "read", forgetting_once)
    assert [matches[0].text for matches in store.match_many(queries)] == stored[::30]
    assert store.status().records == len(stored)


def test_forgetting_leaves_the_index_as_if_the_text_had_never_come(store):
    absorbed(store, [*SENTENCES, "john's secret"])
    absorbed(store, ["another secret"])
    assert len(texts(store, "secret")) == 2
    store.forget(texts=["john's secret", "another secret"])
    assert texts(store, "secret") == []
    kept = rows(store, "SELECT id, text FROM records WHERE store = $store ORDER BY id")
    expected = next(pack(*zip(*kept, strict=True))).data
    assert column(store, "SELECT data FROM index_segments WHERE store_id = $id") == [expected]


def test_stores_share_nothing(store, database):
    absorbed(store, ["steel kettle"])
    with Store(database, store.name + "_other") as other:
        absorbed(other, ["desk lamp"])
        assert texts(other, "steel kettle") == []


def test_patterns_are_matched_as_the_latest_sift_left_them(store, monkeypatch, tmp_path):
    absorbed(store, SENTENCES)
    dictate(monkeypatch, slotted(["john", "mary", "susan"], ["runs", "walks", "sings"]))
    store.sift()
    match = store.match("wlaks", within="patterns")[0]
    assert (match.text, match.count) == ("walks", 3)
    assert "walks" in column(store, "SELECT pattern FROM patterns WHERE id = %s", match.records[0].id)[0]
    (tmp_path / "birds.sp").write_text("< !bird !N !n1 has feathers > *7\n")
    store.load(tmp_path / "birds.sp")
    assert texts(store, "fethers", within="patterns", top=1) == ["bird has feathers"]


@pytest.mark.parametrize(
    ("query", "options"),
    [
        ("a\0", {}),
        ("a" * 1_000_001, {}),
        ("a", {"top": 0}),
        ("a", {"min_probability": 2}),
        ("a", {"within": "all"}),
        ("a", {"where": {"b": [1]}}),
        ("a", {"where": "b=1"}),
        ("a", {"where": {"b": 1}, "within": "patterns"}),
        ({"a": 1}, {}),
    ],
    ids=["nul", "long", "top", "probability", "within", "list", "string", "patterns", "field"],
)
def test_a_bad_request_is_refused(store, query, options):
    absorbed(store, ["a"])
    with pytest.raises(InputError):
        store.match(query, **options)


@pytest.mark.parametrize("within", ["records", "patterns"])
def test_an_empty_store_says_so(store, within):
    store.feed(["still on the queue"])
    with pytest.raises(StoreError, match=f"no {within}"):
        store.match("queue", within=within)


def test_a_text_in_many_batches_is_one_match_with_all_its_records(store):
    for _ in range(3):
        absorbed(store, ["disk full"] * 4 + ["disk fine"])
    ids = column(store, "SELECT id FROM records WHERE store = $store AND text = 'disk full' ORDER BY id")
    full, fine = store.match("disk ful", records=5)
    assert (full.count, fine.count, [record.id for record in full.records]) == (12, 3, ids[:5])
    store.forget(ids=ids[:5])
    (full,) = store.match("disk ful", top=1)
    assert (full.count, [record.id for record in full.records]) == (7, ids[5:])


def test_a_filter_hides_other_records_from_texts_counts_and_ids(store):
    absorbed(store, [("steel kettle", {"shop": shop, "at": {"floor": 2}}) for shop in (1, 2, 1)] + ["steel kettle"])
    absorbed(store, [("steel kettles", {"shop": 2}), ("steel pan", {"shop": "1", "tags": ["new", "sale"]})])

    def found(where):
        return {
            match.text: [record.meta["shop"] for record in match.records] * match.count
            for match in store.match("steel kettle", where=where)
        }

    assert found({"shop": 1}) == found({"shop": "1"}) == {"steel kettle": [1] * 4, "steel pan": ["1"]}
    assert found({"shop": 2, "at.floor": 2}) == {"steel kettle": [2]}
    assert found([("tags", "new"), ("tags", "sale")]) == {"steel pan": ["1"]}
    assert found({"shop": 3}) == found({"floor": 2}) == {}
    assert store.match("steel kettle")[0].count == 4


@pytest.mark.parametrize("value", [7, "7", 1.5, True, None, "a", ""])
def test_a_filter_means_the_same_to_match_and_to_records(store, value):
    metas = [{"n": value}, {"n": [0, value]}, {"n": 70}, {"n": ["ab", False]}, {"m": value}]
    absorbed(store, [(f"kettle {at}", meta) for at, meta in enumerate(metas)])
    assert sorted(texts(store, "kettle", where={"n": value})) == ["kettle 0", "kettle 1"]
    assert [record.text for record in store.records(where={"n": value})] == ["kettle 0", "kettle 1"]


def test_a_replaced_record_leaves_its_old_text_and_meta_behind(store):
    absorbed(store, [Record("steel kettle", {"shop": 1}, "k"), Record("desk lamp", {"shop": 1}, "l")])
    absorbed(store, [Record("copper kettle", {"shop": 2}, "k")])
    assert [(match.text, match.records[0].key) for match in store.match("steel kettle")] == [("copper kettle", "k")]
    assert texts(store, "kettle", where={"shop": 1}) == []
    assert texts(store, "lamp", where={"shop": 1}) == ["desk lamp"]


@pytest.mark.parametrize("erase", [Store.sift, lambda store: store.forget(keys=["none"])], ids=["sift", "forget"])
def test_replacing_scattered_keys_rewrites_few_segments_and_the_rest_are_erased_later(store, monkeypatch, erase):
    def segments():
        return dict(rows(store, "SELECT id, data FROM index_segments WHERE store_id = $id"))

    monkeypatch.setattr(segment, "MAX_RECORDS", 21)
    absorbed(store, [Record(f"secret kettle {key}", key=str(key)) for key in range(200)])
    assert texts(store, "secret kettle 40", top=1) == ["secret kettle 40"]
    before, replaced = segments(), range(0, 200, 20)
    absorbed(store, [Record(f"desk lamp {key}", key=str(key)) for key in replaced])
    assert len(before.keys() - segments().keys()) <= 3 < len(before)
    left = {f"secret kettle {key}" for key in range(200) if key not in replaced}
    assert {text for text in texts(store, "secret kettle 40", top=200) if "secret" in text} == left
    erase(store)
    assert {text for data in segments().values() for _, text in records_of(data) if "secret" in text} == left
    assert {text for text in texts(store, "secret kettle 40", top=200) if "secret" in text} == left


def test_fields_are_matched_and_explained_field_with_field(store):
    people = [{"first": "Morgan", "last": "Taylor", "town": "Leeds"}, {"first": "Taylor", "last": "Morgan", "town": ""}]
    absorbed(store, [Record.of_fields(fields, key=fields["first"]) for fields in people])
    assert store.match({"last": "Morgan", "first": "Tayler"})[0].records[0].key == "Taylor"
    match = store.match({"last": "Taylor", "first": "Morgn"})[0]
    assert match.fields == people[0]
    assert match.alignments_by_field() == {
        "last": [("same", "Taylor", "Taylor")],
        "first": [("same", "Morg", "Morg"), ("omitted", "", "a"), ("same", "n", "n")],
        "town": [("omitted", "", "Leeds")],
    }


def test_dedupe_groups_copies_and_near_copies_within_a_filter(store):
    same = ["Halden rain jacket, blue KS-372", "halden rain jaket blue KS372", "Halden rain jacket, blue KS-372"]
    others = ["Brenna desk lamp BD-176", "Tessaro bicycle pump AR-792", "garden hose", "garden hose"]
    absorbed(store, [Record(text, {"shop": at % 2}, str(at)) for at, text in enumerate(same + others)])
    assert [[record.key for record in group.records] for group in store.dedupe()] == [["0", "1", "2"], ["5", "6"]]
    assert [[record.text for record in group.records] for group in store.dedupe(where={"shop": 0})] == [same[::2]]
    assert store.dedupe(where={"shop": 7}) == []


def test_a_class_that_was_learned_tells_its_members_apart(store, monkeypatch):
    absorbed(store, SENTENCES)

    def chance():
        return {match.text: match.probability for match in store.match("john runs fast", top=9)}["john walks"]

    before = chance()
    dictate(monkeypatch, slotted(["john", "mary", "susan"], ["runs", "walks", "sings"]))
    store.sift()
    assert chance() < 0.8 * before


def test_a_log_record_is_matched_with_its_key_and_meta(store):
    store.feed([Record("disk 7 is full", {"host": "a"}, "k"), ("disk 8 is full", {"host": "b"})], symbols="log")
    store.absorb()
    (match,) = store.match("disk is ful", where={"host": "a"})
    assert [record[1:] for record in match.records] == [({"host": "a"}, "k")]
