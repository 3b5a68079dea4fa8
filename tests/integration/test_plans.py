"""What SQL has to read. Plans and rows are counted, never timed."""

import uuid
from datetime import UTC, datetime, timedelta

import pytest

from integration.storage import column, rows
from spstore import Record, Store
from spstore.db import blocks, upkeep

LINES = 30_000
START = datetime(2026, 1, 1, tzinfo=UTC)


def line(number):
    said = f"disk {number} has failed" if number % 10_000 == 5 else f"served request {number} in {number % 97} ms"
    return f"{START + timedelta(seconds=number):%Y-%m-%d %H:%M:%S} {said}"


@pytest.fixture(scope="module")
def log(database):
    """In a database of its own, so that the statistics are about it."""
    with Store(database.replace("/postgres?", f"/db_{uuid.uuid4().hex[:8]}?"), "log") as store:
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
