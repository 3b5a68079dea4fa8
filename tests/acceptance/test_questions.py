"""Matching from SQL, and the manual's recipes for it."""

import re
from pathlib import Path

import psycopg
import pytest

from acceptance.serving import until
from acceptance.test_http import settled, stored
from spstore import Record, Store
from spstore.questions import Answerer

MANUAL = (Path(__file__).parents[2] / "docs/clients.md").read_text()
CUSTOMERS = [
    Record("Northwind Traders", {"tenant": "a"}, "c1"),
    Record("Northwind Trading Company", {"tenant": "b"}, "c2"),
    Record("Harbour Light Bakery", {"tenant": "a"}, "c3"),
    Record("Harbour Light Bakery", {"tenant": "b"}, "c4"),
]


@pytest.fixture
def sql(served):
    served.feed(CUSTOMERS)
    stored(served)
    with psycopg.connect(served.db.url(), autocommit=True) as conn:
        yield conn


def answers(conn, store):
    until(lambda: not conn.execute("SELECT FROM spstore.questions WHERE answered_at IS NULL").rowcount)
    query = "SELECT tag, rank, key FROM spstore.answers WHERE store = %s ORDER BY 1, 2, 3"
    return conn.execute(query, [store.name]).fetchall()


def test_ask_gives_the_object_of_match_and_leaves_nothing_behind(sql, served, cli):
    settled(served)
    sql.execute("SET default_transaction_isolation = 'repeatable read'")
    [(answer,)] = sql.execute("CALL spstore.ask(%s, 'nortwind', top => 1)", [served.name])
    assert [answer] == cli("match", "nortwind", "--top", 1, "--json").json and len(answer["matches"]) == 1
    assert not sql.execute("SELECT FROM spstore.questions WHERE store = %s", [served.name]).rowcount


def test_a_filter_keeps_to_one_tenant(sql, served, client):
    [(answer,)] = sql.execute("""CALL spstore.ask(%s, 'northwind traders', 5, '{"tenant": "b"}')""", [served.name])
    assert [record["key"] for match in answer["matches"] for record in match["records"]] == ["c2"]
    path = f"/stores/{served.name}/match"
    assert client.get(path, query="northwind traders", where="tenant=b").json == answer
    assert client.post(path, {"queries": ["northwind traders"], "where": {"tenant": "b"}}).json == [answer]
    assert client.get(path, query="northwind traders", where="tenant").status == 400
    sql.execute(
        """INSERT INTO spstore.questions (store, text, tag, filter)
           SELECT %s, 'bakery', tenant, jsonb_build_object('tenant', tenant)
           FROM unnest('{a, b, c}'::text[]) AS tenant""",
        [served.name],
    )
    assert answers(sql, served) == [("a", 1, "c3"), ("b", 1, "c4")]


def test_ask_says_why_it_has_no_answer(sql, served, database):
    with pytest.raises(psycopg.Error, match="no store 'nowhere'"):
        sql.execute("CALL spstore.ask('nowhere', 'a')")
    Store(served.db, f"{served.name}_empty").feed()
    with pytest.raises(psycopg.Error, match="no records"):
        sql.execute("CALL spstore.ask(%s, 'a')", [f"{served.name}_empty"])
    with Store(database, served.name) as unserved, psycopg.connect(database, autocommit=True) as conn:
        unserved.feed()
        with pytest.raises(psycopg.Error, match="No `spstore serve` is running"):
            conn.execute("CALL spstore.ask(%s, 'a')", [served.name])
        with pytest.raises(psycopg.Error, match="no answer in"):
            conn.execute("CALL spstore.ask(%s, 'a', timeout => '10 ms')", [served.name])


def test_answers_lose_forgotten_records_expire_and_go_with_their_store(sql, served):
    sql.execute(
        """INSERT INTO spstore.questions (store, text, tag, top, records)
           VALUES (%(store)s, 'harbor lights', 'a', 1, 5), (%(store)s, 'northwind traders', 'b', 2, 1),
                  (%(store)s, '', 'c', 1, 1)""",
        {"store": served.name},
    )
    assert answers(sql, served) == [("a", 1, "c3"), ("a", 1, "c4"), ("b", 1, "c1"), ("b", 2, "c2")]
    served.forget(keys=["c3", "c2"])
    assert answers(sql, served) == [("a", 1, "c4"), ("b", 1, "c1")]
    sql.execute("UPDATE spstore.questions SET expires_at = now() WHERE store = %s AND tag = 'a'", [served.name])
    until(lambda: answers(sql, served) == [("b", 1, "c1")])
    served.drop()
    assert not sql.execute("SELECT FROM spstore.questions WHERE store = %s", [served.name]).rowcount


def test_a_reply_that_was_never_collected_keeps_no_forgotten_text(sql, served):
    sql.execute("INSERT INTO spstore.questions (store, text, awaited) VALUES (%s, 'nortwind', true)", [served.name])

    def holding():
        return sql.execute("SELECT FROM spstore.questions WHERE reply::text LIKE '%Traders%'").rowcount

    until(holding)
    served.forget(keys=["c1"])
    assert not holding()


def test_a_large_join_holds_up_neither_a_call_nor_another_store(database, store_name):
    with Store(database, f"{store_name}_a") as first, psycopg.connect(database, autocommit=True) as conn:
        both = {store.name: store for store in (first, Store(first.db, f"{store_name}_b"))}
        ask = "INSERT INTO spstore.questions (store, text, awaited) SELECT %s, 'lamp', %s FROM generate_series(1, %s)"
        for store in both.values():
            store.learn(["lamp"], sift=False)
        for question in [(first.name, False, 200), (f"{store_name}_b", False, 1), (first.name, True, 1)]:
            conn.execute(ask, question)
        answerer = Answerer(first.db, both.get, both)
        assert [answerer.answer() for _ in range(7)] == [1, 50, 1, 50, 50, 50, 0]


def test_the_manuals_role_may_ask_and_change_no_record(sql, served):
    grants = "".join(re.findall(r"^GRANT .* TO asker;$", MANUAL, re.MULTILINE)).replace("asker", served.name)
    sql.execute(f"CREATE ROLE {served.name}; {grants} SET ROLE {served.name}")
    [(answer,)] = sql.execute("CALL spstore.ask(%s, 'bakery')", [served.name])
    assert answer["matches"][0]["text"] == "Harbour Light Bakery"
    sql.execute("INSERT INTO spstore.questions (store, text, tag, top) VALUES (%s, 'bakery', 'a', 1)", [served.name])
    assert answers(sql, served) == [("a", 1, "c3")]
    for statement in (
        "DELETE FROM spstore.queue",
        "UPDATE spstore.questions SET reply = '{}'",
        "TABLE spstore.records",
    ):
        with pytest.raises(psycopg.errors.InsufficientPrivilege):
            sql.execute(statement)


def test_the_manuals_trigger_keeps_a_store_in_step_and_its_join_links_two_tables(served):
    _, trigger, asking, joining, _ = re.findall(r"```pgsql\n(.*?)```", MANUAL, re.DOTALL)
    served.feed()
    with psycopg.connect(served.db.url(), autocommit=True) as conn:

        def run(script):
            return conn.execute(script.replace("'customers'", f"'{served.name}'"))

        run("""CREATE TABLE customers (id integer PRIMARY KEY, name text, city text);
               CREATE TABLE orders (id integer PRIMARY KEY, customer_name text);
               INSERT INTO customers VALUES (1, 'Northwind Traders', 'Oslo'), (2, 'Pine Street Garage', 'Porto');
               INSERT INTO orders VALUES (10, 'northwind tradres'), (11, 'quary road motors'),
                                         (12, 'xyzzy'), (13, NULL)""")
        run(trigger)
        run("""INSERT INTO customers VALUES (3, 'Harbour Bakery', 'Cork'), (4, 'Kestrel Cycles', 'Lyon'),
                                            (5, 'Gone', '');
               UPDATE customers SET name = 'Quarry Road Motors' WHERE id = 2;
               UPDATE customers SET id = 6 WHERE id = 4;
               UPDATE customers SET name = NULL WHERE id = 5;
               DELETE FROM customers WHERE id = 3""")
        wanted = [("1", "Northwind Traders"), ("2", "Quarry Road Motors"), ("6", "Kestrel Cycles")]
        assert sorted(stored(served, "key, text")) == wanted
        run(asking)
        answers(conn, served)
        assert [row[:2] for row in run(joining)] == [(10, 1), (11, 2), (12, None), (13, None)]
        run("TRUNCATE customers")
        assert stored(served) == []
