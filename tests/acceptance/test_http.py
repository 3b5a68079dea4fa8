"""The HTTP interface, as an application meets it."""

import gzip
import http.client
import json
import socket
from contextlib import contextmanager
from datetime import UTC, datetime
from urllib.parse import quote

import psycopg
import pytest

from acceptance.serving import PATIENCE_S, READ_TOKEN, TOKEN, until
from spstore import Record, Store
from spstore.db import LOCK_SPACE

SENTENCES = [f"{who} {does}" for who in ("john", "mary", "susan") for does in ("runs", "walks", "sings")]


def settled(store):
    until(lambda: not ((status := store.status()).queued or status.changed))


def stored(store, columns="text"):
    until(lambda: not store.status().queued)
    return store.sql(f"SELECT {columns} FROM records WHERE store = '{store.name}' ORDER BY id").rows


@contextmanager
def held(store):
    """As a long forget would hold it."""
    with psycopg.connect(store.db.url()) as writer:
        writer.execute(
            "SELECT pg_advisory_xact_lock(%s, id) FROM spstore.stores WHERE name = %s", [LOCK_SPACE, store.name]
        )
        yield


@pytest.fixture
def path(served):
    return f"/stores/{served.name}"


def test_answers_are_those_of_the_commands(client, served, path, cli):
    assert client.post(f"{path}/records", [{"text": text} for text in SENTENCES * 4]).json == {"fed": 36}
    settled(served)
    for command, args, query in [
        ("match", ["mray wlaks", "--top", 2], {"query": "mray wlaks", "top": 2}),
        ("parse", ["mary runs fast"], {"text": "mary runs fast"}),
        ("infer", ["john", "runs"], {"text": ["john", "runs"]}),
        ("grammar", ["--members", 2], {"members": 2}),
        ("status", [], {}),
        ("diff", [], {}),
    ]:
        assert [client.get(f"{path}/{command}", READ_TOKEN, **query).json] == cli(command, *args, "--json").json
    for command in ("templates", "novel"):
        assert client.get(f"{path}/{command}", since="1h").json == cli(command, "--since", "1h", "--json").json != []
    queries = ["jon", "", "susan sngs"] * 10
    for command, body in [("match", {"queries": queries}), ("parse", {"texts": queries})]:
        wanted = cli(command, "--file", "-", "--json", stdin="\n".join(queries) + "\n").json
        assert client.post(f"{path}/{command}", body, READ_TOKEN).json == wanted
    assert served.name in [info["name"] for info in client.get("/stores").json]


def test_a_log_is_watched_as_with_the_commands(client, served, path, cli):
    def at(hour, text):
        return Record(text, {"host": f"web{hour % 2}"}, None, datetime(2026, 3, 2, hour, tzinfo=UTC))

    served.feed([at(n // 20, f"job {n} done") for n in range(200)], symbols="log")
    settled(served)
    served.feed([at(10, "the disk is on fire")] * 30)
    settled(served)
    last = cli("records", "--top", 1, "--json").json[0]["id"]
    for asked, query, args in [
        ("changes", {}, ["changes"]),
        ("novel", {"threshold": 1}, ["novel", "--threshold", 1]),
        ("records", {"word": ["JOB", "7"], "where": "host=web1"}, ["records", "JOB", "7", "--where", "host=web1"]),
        (f"around/{last}", {"lines": 2}, ["records", "--around", last, "--lines", 2]),
    ]:
        assert client.get(f"{path}/{asked}", READ_TOKEN, **query).json == cli(*args, "--json").json != []


def test_a_record_is_kept_whole_replaced_by_its_key_and_forgotten(client, served, path):
    body = """[{"text": "lamp", "key": "a", "meta": {"price": 12345678901234567.80},
                "occurred_at": "2026-03-02T10:00+01:00"},
               {"text": "old desk", "key": "b"}, {"fields": {"name": "desk", "wood": "oak",
               "width": 1.20, "legs": 4, "colour": null}, "key": "b"}]"""
    assert (
        client.post(f"{path}/records", gzip.compress(body.encode()), headers={"Content-Encoding": "gzip"}).status == 200
    )
    assert stored(served, "key, text, meta::text") == [
        ("a", "lamp", '{"price": 12345678901234567.80}'),
        ("b", "desk oak 1.20 4", None),
    ]
    assert stored(served, "occurred_at")[0] == (datetime(2026, 3, 2, 9, tzinfo=UTC),)
    assert "12345678901234567.80" in client.get(f"{path}/match", query="lamp").text
    assert client.post(f"{path}/forget", {"keys": ["a"]}).json == {"forgotten": 1}
    assert stored(served) == [("desk oak 1.20 4",)]


def test_a_key_may_be_a_number_and_a_time_may_have_a_bare_plus(client, served, path):
    client.post(f"{path}/records", [{"text": "lamp", "key": 17, "occurred_at": "2026-03-02T09:30Z"}])
    assert stored(served, "key") == [("17",)]
    assert len(client.get(f"{path}/records", since="2026-03-02T10:00 01:00").json) == 1
    assert client.get(f"{path}/records", since="2026-03-02 10:00").json == []
    assert client.post(f"{path}/forget", {"keys": [17]}).json == {"forgotten": 1}


def test_a_stores_name_may_be_any_text(client, served):
    name = f"{served.name}/ä ?#%/status"
    client.post(f"/stores/{quote(name, safe='')}/records?symbols=letters", [{"text": "abc"}])
    status = client.get(f"/stores/{quote(name, safe='')}/status").json
    assert (status["store"], status["symbols"]) == (name, "letters")


def test_every_path_but_two_needs_a_token_and_changes_need_the_writers(client, served, path):
    served.feed()
    described = client.get("/openapi.json").json
    assert {"fed", "key", "occurred_at", "probability"} <= set(json.dumps(described["components"]).split('"'))
    operations = [(method.upper(), template) for template, methods in described["paths"].items() for method in methods]
    for method, template in [*operations, ("GET", "/openapi.json"), ("GET", "/"), ("GET", "/nowhere")]:
        statuses = [
            client.send(
                method,
                template.format(store=served.name, record_id=1),
                b"{}",
                token,
                {"Content-Type": "application/json"},
            ).status
            for token in (None, "wrong", TOKEN[:-1], "é", READ_TOKEN)
        ]
        if template in ("/health", "/metrics"):
            assert set(statuses) == {200}
        else:
            assert statuses[:4] == [401] * 4
            writes = method == "POST" and template.endswith(("records", "forget", "logs"))
            assert (statuses[4] == 403) == writes and statuses[4] != 401


GOOD = {"text": "a good one"}
GZIP = {"Content-Encoding": "gzip"}


@pytest.mark.parametrize(
    ("body", "headers", "status", "said"),
    [
        ([GOOD, {"text": 7}], {}, 400, "body.1.text"),
        ([GOOD, {"txet": "a"}], {}, 400, "body.1.txet"),
        ([GOOD, {}], {}, 400, "either `text` or `fields`"),
        ([GOOD, {"text": "a\0"}], {}, 400, "Record 2: its text holds a NUL"),
        ([GOOD, {"text": "\ud800"}], {}, 400, "nicode"),
        ([GOOD, {"text": "a", "meta": {"k": "\0"}}], {}, 400, "NUL"),
        ([GOOD, {"text": "a" * 1_000_001}], {}, 400, "limit"),
        ([GOOD, {"text": "a", "occurred_at": "2026-03-02T09:00"}], {}, 400, "timezone"),
        ([GOOD, {"text": "a", "occurred_at": "0001-01-01T00:00Z"}], {}, 400, "year"),
        ([GOOD] * 10_001, {}, 400, "at most 10000"),
        (GOOD, {}, 400, "list"),
        (b'[{"text": "a"', {}, 400, "JSON"),
        (b'[{"text": "\xe9"}]', {}, 400, "utf-8"),
        (b'[{"text": "a", "meta": {"n": NaN}}]', {}, 400, "NaN"),
        (b'[{"text": "a", "meta": {"n": 1e999999}}]', {}, 400, "numeric"),
        (b"[" * 100_000, {}, 400, "nested"),
        (b"[]", {"Content-Type": "text/plain"}, 415, "Content-Type"),
        (b"[]", {"Content-Encoding": "br"}, 415, "gzip"),
        (b"[]", GZIP, 400, "not gzip"),
        (gzip.compress(b" " * (2**24 + 1), 1), GZIP, 413, "16,777,216 bytes"),
        (b"", {"Content-Length": str(2**24 + 1)}, 413, "16,777,216 bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_batch_is_refused_whole_with_its_cause(client, served, path, body, headers, status, said):
    served.feed()
    reply = client.post(f"{path}/records", body, headers=headers)
    assert reply.status == status and said in reply.json["error"]
    assert stored(served) == []


def test_a_body_of_no_stated_length_is_bounded_too(client, path):
    assert client.post(f"{path}/records", iter([b" " * 2**20] * 17)).status == 413


def test_headers_that_never_end_are_refused(client):
    with socket.create_connection(("127.0.0.1", client.port), PATIENCE_S) as connection:
        connection.sendall(b"GET /health HTTP/1.1\r\nLong: ".ljust(2**16 + 1, b"a"))
        reply = http.client.HTTPResponse(connection)
        reply.begin()
        assert reply.status == 400 and b"65,536 bytes" in reply.read()


def test_a_misspelt_option_makes_no_store(client, served, path):
    assert client.post(f"{path}/records?symbol=log", [GOOD]).status == 400
    assert client.get(f"{path}/status").status == 404


def test_a_bad_query_names_its_cause(client, served, path):
    assert client.get(f"{path}/match", query="a").status == 404
    served.feed()
    for what, query, status, said in [
        ("match", {"query": "a"}, 409, "no records"),
        ("match", {}, 400, "query"),
        ("match", {"query": "a", "top": 0}, 400, "top"),
        ("match", {"query": "a", "tpo": 1}, 400, "tpo"),
        ("records", {"were": "host=a"}, 400, "were: this takes word, where"),
        ("macth", {}, 404, "/openapi.json"),
        ("novel", {"since": "lately"}, 400, "neither an age"),
    ]:
        reply = client.get(f"{path}/{what}", **query)
        assert reply.status == status and said in reply.json["error"]
    assert client.post(f"{path}/forget", {}).status == 400
    assert client.post(f"{path}/match", {"queries": ["a"] * 1001}).status == 400


def test_a_store_that_is_held_answers_queries_refuses_a_flood_and_holds_up_no_other(client, served, path):
    served.feed(["john runs"])
    settled(served)
    with held(served):
        served.feed(["more"] * 200)
        refused = client.post(f"{path}/records", [GOOD])
        assert refused.status == 429 and int(refused.headers["Retry-After"]) > 0
        assert client.get(f"{path}/match", query="jon").json["matches"][0]["text"] == "john runs"
        others = [Store(served.db, f"{served.name}_{number}") for number in range(2)]
        for other in others:
            other.feed(["a b", "a c"])
        until(lambda: all(other.status().generation for other in others))
        assert served.status().queued == 200 and client.get("/health").status == 200
    until(lambda: client.post(f"{path}/records", [GOOD]).status == 200)
