"""What SQL has to read. Plans and rows are counted, never timed."""

import uuid
from datetime import UTC, datetime, timedelta

import pytest

from integration.storage import column, rows
from spstore import Record, Store
from spstore.db import blocks, listing, overview, records, stores, upkeep

LINES = 30_000
START = datetime(2026, 1, 1, tzinfo=UTC)


def line(number):
    said = f"disk {number} has failed" if number % 10_000 == 5 else f"served request {number} in {number % 97} ms"
    return f"{START + timedelta(seconds=number):%Y-%m-%d %H:%M:%S} {said}"


def alone(database):
    """A store in a database of its own, so that sizes and statistics are about it."""
    return Store(database.replace("/postgres?", f"/db_{uuid.uuid4().hex[:8]}?"), "log")


@pytest.fixture(scope="module")
def log(database):
    with alone(database) as store:
        store.learn(map(line, range(LINES)), symbols="log")
        upkeep.survey(store.db)
        yield store


def steps(store, query):
    [[[explained]]] = rows(store, f"EXPLAIN (ANALYZE, TIMING false, FORMAT JSON) {query}")
    waiting = [explained["Plan"]]
    while waiting:
        step = waiting.pop()
        waiting += step.get("Plans", [])
        yield step


def rows_read(store, query, table):
    kinds = "Actual Rows", "Rows Removed by Filter", "Rows Removed by Index Recheck"
    scans = [step for step in steps(store, query) if step.get("Relation Name") == table]
    return sum(scan["Actual Loops"] * scan.get(kind, 0) for scan in scans for kind in kinds)


def test_a_rare_template_among_few_is_found_by_its_index(log):
    [rare] = column(log, "SELECT id FROM templates WHERE current AND text LIKE '%failed'")
    query = f"SELECT * FROM records WHERE store = $store AND template_id = '{rare}'"
    assert rows_read(log, query, "receipts") == rows_read(log, query, "blocks") == 3


@pytest.mark.parametrize(
    "condition",
    [
        "text LIKE '%request 7%'",
        "\"values\"[2] = '7'",
        "template_id = (SELECT id FROM templates ORDER BY count DESC LIMIT 1)",
        "occurred_at < '2026-01-01 04:00Z'",
    ],
)
def test_a_scan_opens_each_block_once(log, condition):
    [stored] = column(log, "SELECT count(*) FROM blocks")
    assert 0 < rows_read(log, f"SELECT * FROM records WHERE store = $store AND {condition}", "blocks") <= stored


def test_the_parse_of_one_record_among_many_like_it_reads_only_those_near_it(database):
    copies = """INSERT INTO receipts SELECT copy, sequence_id, received_at, occurred_at, store_id, bits
                FROM receipts, generate_series(2, 500000) AS copy"""
    with alone(database) as store:
        store.learn(["john runs"])
        rows(store, copies)
        upkeep.survey(store.db)
        query = "SELECT * FROM parses WHERE store = $store AND record_id = 7"
        assert rows(store, query) and rows_read(store, query, "receipts") < 20_000


def test_the_latest_records_are_found_past_those_of_other_stores_and_the_forgotten(store):
    store.learn(map(line, range(30)), symbols="log", sift=False)
    Store(store.db, f"{store.name}_other").learn(map(line, range(700)), symbols="log", sift=False)
    store.learn(map(line, range(30, 35)), sift=False)
    store.forget(texts=[line(34), line(29)])
    ordered = rows(store, "SELECT * FROM records WHERE store = $store ORDER BY id DESC")
    for count in (0, 1, 4, 5, 33, 1000):
        assert rows(store, f"SELECT * FROM latest($store, {count})") == ordered[:count]
    assert not rows(store, "SELECT * FROM latest('no such store', 5)")
    store.forget(before=timedelta(0))
    assert not rows(store, "SELECT * FROM latest($store)")


def test_a_listing_that_looks_near_the_end_first_still_finds_a_late_event_fed_early(store, monkeypatch):
    monkeypatch.setattr(listing, "NEAR", 1)
    store.learn(map(line, [900, *range(100)]), symbols="log", sift=False)
    assert [record.text for record in store.records(limit=3)] == [line(98), line(99), line(900)]


def test_the_latest_records_and_expiry_scan_no_table_of_records(log):
    scans = "SELECT seq_scan FROM pg_stat_xact_user_tables WHERE relname = 'receipts'"
    with log.db.transaction() as conn:
        before = conn.exec_driver_sql(scans).scalar()
        assert len(conn.exec_driver_sql("SELECT * FROM spstore.latest('log', 10)").all()) == 10
        assert not records.remove(conn, stores.find(conn, "log"), records.by_age(START), 10).ids
        assert conn.exec_driver_sql(scans).scalar() == before


def test_forgetting_most_of_a_database_gives_its_space_back(database):
    size = """SELECT sum(pg_total_relation_size(oid)) FROM pg_class
              WHERE relnamespace = 'spstore'::regnamespace AND relkind = 'r' AND relname <> 'parcels'"""
    with alone(database) as store:
        store.learn([line(0)], symbols="log", sift=False)
        [empty] = column(store, size)
        store.learn(map(line, range(LINES)), sift=False)
        [full] = column(store, size)
        store.forget(before=timedelta(0))
        assert column(store, size)[0] - empty < (full - empty) / 10


def test_records_expire_in_lots(store, monkeypatch):
    store.feed(symbols="log")
    times = "generate_series('2026-01-01 00:00Z'::timestamptz, '2026-01-01 00:05Z', '10 s') AS time"
    rows(store, f"INSERT INTO queue (store, text, received_at) SELECT $store, 'tick', time FROM {times}")
    store.absorb()
    store.retain(timedelta(days=1))
    expired = []
    for second in (61, 90, 119, 121):
        monkeypatch.setattr(overview, "instant", lambda *_, second=second: START + timedelta(seconds=second))
        expired.append(store.expire())
    assert expired == [6, 0, 0, 6]


def test_a_range_that_was_busy_is_reopened_later(log):
    summed_up = "SELECT brin_summarize_new_values('receipts_ranges')"
    rows(log, summed_up)
    with log.db.transaction() as conn:
        conn.exec_driver_sql("LOCK spstore.receipts IN SHARE UPDATE EXCLUSIVE MODE")
        upkeep.reopen(log.db, [0])
    assert column(log, summed_up) == [0]
    upkeep.reopen(log.db, [])
    assert column(log, summed_up) == [1]


def test_the_lines_of_one_number_keep_their_own_meta_of_any_size(store):
    metas = [None, {"host": "a"}, {"host": "b", "dump": "x" * blocks.LARGEST_META}, {"host": "c"}]
    fed = [Record(line(number), metas[number % 4] if number < 40 else {"trace": number}) for number in range(600)]
    store.learn(fed, symbols="log", sift=False)
    query = "SELECT text, meta FROM records WHERE store = $store ORDER BY id"
    assert rows(store, query) == [(record.text, record.meta) for record in fed]
    assert [record.text for record in store.records(where={"host": "b"})] == list(map(line, range(2, 40, 4)))
    assert store.match(line(6))[0].records[0].meta == metas[2]

    assert store.forget(texts=[line(1), line(2)]) == 2
    assert rows(store, query) == [(record.text, record.meta) for record in (fed[0], *fed[3:])]
