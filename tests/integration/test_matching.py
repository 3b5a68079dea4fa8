"""`Store.match`, and the index that it reads from PostgreSQL."""

import pytest

from integration.storage import SENTENCES, column, dictate, rows, slotted
from spstore import Store
from spstore.db import index, stores
from spstore.errors import InputError, StoreError
from spstore.retrieval.segment import pack, unpack


def absorbed(store, records):
    store.feed(records)
    store.absorb()


def texts(store, query, **options):
    return [match.text for match in store.match(query, **options)]


@pytest.fixture
def reads(monkeypatch):
    """The segments that slices are read from, in order."""
    seen, read = [], index.read

    def noted(conn, slices):
        seen.extend(segment for segment, _, _ in slices)
        return read(conn, slices)

    monkeypatch.setattr(index, "read", noted)
    return seen


def test_a_match_leads_to_its_records(store):
    absorbed(store, [("steel kettle", {"sku": 1}), ("desk lamp", {"sku": 2}), ("steel kettle", {"sku": 3})])
    (match,) = store.match("stel kettle")
    stored = rows(store, "SELECT id, meta FROM records WHERE store = $store AND text = 'steel kettle' ORDER BY id")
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
    assert sorted(entry for data in segments for entry in unpack(data)) == list(enumerate(lines))
    assert len(segments) < 3 * index.FAN_IN
    assert sum(map(len, segments)) < 2 * len(next(pack(range(500), lines)).data)


def test_a_segment_that_is_rewritten_while_it_is_read_is_read_again(store, monkeypatch):
    absorbed(store, ["red kettle", "blue kettle"])
    state = index.state

    def then_forget(conn, store_id):
        monkeypatch.setattr(index, "state", state)
        listed = state(conn, store_id)
        store.forget(texts=["red kettle"])
        return listed

    monkeypatch.setattr(index, "state", then_forget)
    assert texts(store, "red kettle") == ["blue kettle"]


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
    [("a\0", {}), ("a" * 1_000_001, {}), ("a", {"top": 0}), ("a", {"min_probability": 2}), ("a", {"within": "all"})],
    ids=["nul", "long", "top", "probability", "within"],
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
