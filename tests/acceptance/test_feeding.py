"""Files, pipes and followed logs, from the command line to the queue."""

import json
import os
import subprocess
import sys
import threading
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import psycopg
import pytest

from spstore.errors import DatabaseError
from spstore.inputs import Layout, feeding, streams
from spstore.inputs.follow import follower
from spstore.store import Store

LINES = [f"job {number} done" for number in range(60)]


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(streams, "RETRY_S", 0.05)
    monkeypatch.setattr(follower, "DISCOVER_S", 0.05)


@pytest.fixture
def store(database, store_name):
    with Store(database, store_name) as store:
        store.feed(symbols="log")
        yield store


def column(store, name="text", view="queue"):
    return [value for (value,) in store.sql(f"SELECT {name} FROM {view} WHERE store = '{store.name}' ORDER BY id").rows]


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.03)


def append(path, lines):
    with path.open("a") as file:
        file.writelines(f"{line}\n" for line in lines)


@contextmanager
def following(store, paths, layout=None):
    stop = threading.Event()
    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(feeding.follow, store, paths, layout, stopped=stop.is_set)
        try:
            yield running
        finally:
            stop.set()
        running.result()


@pytest.fixture
def failing(database, store_name):
    """A store whose role can be made read-only, as a server is after a failover, and the switch that does it."""
    with psycopg.connect(database, autocommit=True) as admin:
        admin.execute(f"CREATE ROLE {store_name} LOGIN SUPERUSER")

        def read_only(on):
            admin.execute(f"ALTER ROLE {store_name} SET default_transaction_read_only = {on}")
            admin.execute(
                "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE usename = %s", [store_name]
            )

        with Store(f"{database}{'&' if '?' in database else '?'}user={store_name}", store_name) as store:
            yield store, read_only


def test_a_log_file_has_its_bad_lines_set_aside(cli, store, tmp_path):
    (tmp_path / "a.log").write_bytes(b"one\ncaf\xe9\ntwo\n" + bytes(4000) + b"\nthree\n")
    assert "Set 2 lines aside" in cli("feed", tmp_path / "a.log").err
    assert column(store) == ["one", "two", "three"]
    assert column(store, "meta") == [{"source": str(tmp_path / "a.log")}] * 3
    assert column(store, "bytes", "rejected") == [b"caf\xe9", bytes(4000)]
    assert "a.log: line 2" in column(store, "reason", "rejected")[0]
    assert "--encoding" in cli("feed", tmp_path / "a.log", "--store", f"{store.name} words", status=1).err


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
def test_a_log_in_another_encoding_is_refused(cli, store, tmp_path, encoding):
    (tmp_path / "a.log").write_text("gestartet\nbeendet\nbereit\nungültig\n" * 20, encoding=encoding)
    assert "--encoding" in cli("feed", tmp_path / "a.log", status=1).err
    assert column(store) == column(store, "bytes", "rejected") == []


def test_empty_rows_are_counted_and_blank_lines_are_not(cli, store):
    result = cli("feed", "--column", "name", "--json", stdin="id,name\n1,lamp\n2,\n\n3, \n")
    assert "Skipped 2 rows" in result.err and (result.json[0]["fed"], result.json[0]["empty"]) == (1, 2)


def test_a_pipe_of_csv_loses_only_the_row_with_an_unclosed_quote(cli, store):
    rows = "".join(f"1,{line}\n" for line in LINES)
    cli("feed", "--format", "csv", stdin=f'id,text\n2,"lamp\n{rows}')
    assert (column(store), column(store, "bytes", "rejected")) == (LINES, [b'2,"lamp'])


def test_json_numbers_reach_the_queue_as_written(cli, store):
    cli("feed", "--field", "text", stdin='{"text": 1.10, "a": 12345678901234567.89, "b": 1.10}\n')
    assert column(store, "text || meta::text") == ['1.10{"a": 12345678901234567.89, "b": 1.10}']


def test_a_record_that_the_queue_refuses_does_not_stop_a_pipe(cli, store):
    cli("feed", "--format", "csv", stdin="text,note\none,a\ntwo," + "\x01" * 200_000 + "\nthree,b\n")
    assert (column(store), column(store, "bytes", "rejected")) == (["one", "three"], [b"two"])


def test_a_pipe_waits_while_the_server_is_read_only(store, failing, tmp_path, caplog):
    feeder, read_only = failing
    os.mkfifo(tmp_path / "pipe")
    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(feeding.feed, feeder, [tmp_path / "pipe"])
        with (tmp_path / "pipe").open("w", buffering=1) as pipe:
            pipe.write("\n".join(LINES[:20]) + "\n")
            until(lambda: column(store))
            read_only(True)
            pipe.write("\n".join(LINES[20:]) + "\n")
        try:
            until(lambda: "read-only" in caplog.text or running.done())
        finally:
            read_only(False)
        assert running.result().fed == 60
    assert column(store) == LINES


def test_a_commit_that_went_unanswered_is_not_made_twice(store, monkeypatch, cli):
    feed, cut = Store.feed, iter([True])

    def unanswered(self, *args, **options):
        fed = feed(self, *args, **options)
        if options.get("position") and next(cut, False):
            raise DatabaseError("The connection was lost.", passing=True)
        return fed

    monkeypatch.setattr(Store, "feed", unanswered)
    assert cli("feed", "--json", stdin="\n".join(LINES)).json[0]["fed"] == 60
    assert column(store) == LINES
    assert not store.sql(f"SELECT FROM positions JOIN stores ON id = store_id WHERE name = '{store.name}'").rows


def test_a_follower_reads_on_while_the_database_is_away(store, failing, tmp_path, caplog):
    feeder, read_only = failing
    log = tmp_path / "app.log"
    append(log, LINES[:20])
    with following(feeder, log):
        until(lambda: column(store))
        read_only(True)
        try:
            for part in (LINES[20:40], LINES[40:]):
                append(log, part)
                gaps = caplog.text.count("may be lost")
                until(lambda: "Trying again" in caplog.text)
                time.sleep(0.4)
                log.write_text("")  # with no copy kept
                until(lambda gaps=gaps: caplog.text.count("may be lost") > gaps)
        finally:
            read_only(False)
        until(lambda: len(column(store, "reason", "rejected")) == 2)
    assert column(store) == LINES


def test_two_followers_of_one_file_feed_each_line_once(store, database, tmp_path, caplog):
    log = tmp_path / "app.log"
    log.touch()
    with Store(database, store.name) as other, following(store, log), following(other, log):
        for line in LINES:
            append(log, [line])
            time.sleep(0.01)
        until(lambda: LINES[-1] in column(store))
    assert column(store) == LINES


def test_a_pattern_takes_in_new_files_and_each_record_names_its_own(store, tmp_path):
    append(tmp_path / "a.log", ["ERROR one", "  at a.b"])
    with following(store, [tmp_path / "*.log*"], Layout(multiline=True)):
        until(lambda: column(store))
        (tmp_path / "a.log").rename(tmp_path / "a.log.1")
        append(tmp_path / "b.log", ["two"])
        until(lambda: len(column(store)) > 1)
    assert column(store) == ["ERROR one\n  at a.b", "two"]
    assert column(store, "meta") == [{"source": str(tmp_path / name)} for name in ("a.log", "b.log")]


def settled(store, folder, lines):
    """Wait for the lines, and then for a new log: by then the follower has looked at every other file."""
    until(lambda: set(lines) <= set(column(store)))
    for _ in range(2):
        marker = f"zz-{time.time_ns()}"
        append(folder / f"{marker}.log", [marker])
        until(lambda marker=marker: marker in column(store))
    assert sorted(text for text in column(store) if not text.startswith("zz-")) == sorted(lines)
    assert column(store, "reason", "rejected") == []


@pytest.mark.parametrize("name", ["app-03-14-2026-{}.log", "app-{}.log", "aged {}.log"])
def test_a_renamed_file_is_not_fed_again(store, tmp_path, name):
    log, pattern, lines = tmp_path / "app.log", [tmp_path / "*.log"], []

    def write(path):
        lines.append(f"line {len(lines)}")
        append(path, lines[-1:])

    def rotate(kept):
        for number in range(kept, 0, -1):
            (tmp_path / name.format(number)).rename(tmp_path / name.format(number + 1))
        log.rename(tmp_path / name.format(1))

    with following(store, pattern):
        for kept in range(7):  # more than stay open
            write(log)
            until(lambda: lines[-1] in column(store))
            write(log)
            rotate(kept)
            write(tmp_path / name.format(1))
        write(log)
        settled(store, tmp_path, lines)
    for kept, is_made_again in [(7, True), (8, False)]:
        write(log)
        rotate(kept)
        if is_made_again:
            write(log)
        with following(store, pattern):
            settled(store, tmp_path, lines)
    with following(store, pattern):
        write(log)
        write(tmp_path / name.format(9))
        settled(store, tmp_path, lines)


def test_a_file_that_is_only_named_like_a_rotated_one_is_fed_once_it_grows(store, tmp_path, caplog):
    log, pattern = tmp_path / "api.log", [tmp_path / "*.log"]
    live = [tmp_path / name for name in ("api.log", "api.3.log", "api-2026-03-14.log")]
    for path in (*live, tmp_path / "api.9.log"):
        append(path, [f"first of {path.name}"])
    lines = [f"{which} of {path.name}" for path in live for which in ("first", "second", "third")]
    with following(store, pattern):
        until(lambda: column(store))
        assert "Passing over 'api-2026-03-14.log', 'api.3.log', 'api.9.log'" in caplog.text
        (tmp_path / "api.2.log").write_bytes(log.read_bytes())
        for path in live:
            append(path, [f"second of {path.name}"])
        settled(store, tmp_path, [line for line in lines if not line.startswith("third")])
    (tmp_path / "api.2.log").unlink()
    log.rename(tmp_path / "api.1.log")
    for path in live:
        append(path, [f"third of {path.name}"])
    with following(store, pattern):
        settled(store, tmp_path, lines)


def test_a_file_named_like_a_rotated_one_is_fed_if_it_changed_while_no_follower_ran(store, tmp_path):
    append(tmp_path / "worker.9.log", ["old"])
    lines = []
    for names in (["worker.log"], ["worker.1.log", "worker.log"], ["worker.1.log"]):
        for name in names:
            lines.append(f"line {len(lines)}")
            append(tmp_path / name, lines[-1:])
        with following(store, [tmp_path / "*.log"]):
            settled(store, tmp_path, lines)


@pytest.mark.parametrize("is_seen_first", [False, True])
def test_a_copy_that_matches_the_pattern_is_not_fed_again(store, tmp_path, is_seen_first):
    log, pattern, lines = tmp_path / "app.log", [tmp_path / "*.log"], list(LINES)
    append(log, lines)
    with following(store, pattern):
        settled(store, tmp_path, lines)
        for name in ("app-old.log", "app-twin.log"):
            (tmp_path / ".new").write_bytes(log.read_bytes())
            (tmp_path / ".new").rename(tmp_path / name)
            if is_seen_first:
                settled(store, tmp_path, lines)
            if name == "app-old.log":
                log.write_text("")
                more = [f"again {line}" for line in LINES]
                append(log, more)
                lines += more
            else:  # it only starts alike
                append(tmp_path / name, ["its own"])
                lines += [*more, "its own"]
            settled(store, tmp_path, lines)
    with following(store, pattern):
        settled(store, tmp_path, lines)


def test_a_json_log_keeps_its_own_source_field(cli, store, tmp_path):
    append(tmp_path / "a.log", ['{"msg": "one", "source": "stderr"}'])
    cli("feed", tmp_path / "a.log", "--field", "msg")
    assert column(store, "meta") == [{"source": "stderr", "source_file": str(tmp_path / "a.log")}]


def times(store):
    store.learn(sift=False)
    return column(store, "to_char(occurred_at AT TIME ZONE 'UTC', 'YYYY-MM-DD HH24:MI')", "records")


def test_each_feed_has_its_own_zone_and_year_and_the_store_keeps_the_zone(cli, store):
    cli("feed", "--year", 2019, "--zone", "Asia/Tokyo", stdin="Mar 14 12:00:00 up\n")
    cli("feed", "--year", 2020, "--zone", "Europe/Oslo", stdin="Mar 14 12:00:00 up\n")
    cli("feed", "--format", "csv", "--time", "at", stdin="text,at\n2001-01-01 00:00 up,2021-03-14 12:00\n")
    store.sql(f"INSERT INTO queue (store, text) VALUES ('{store.name}', '2022-03-14 12:00:00 up')", write=True)
    store.feed(["Mar 14 12:00:00 up"])
    *given, yearless = times(store)
    assert given == ["2019-03-14 03:00", "2020-03-14 11:00", "2021-03-14 11:00", "2022-03-14 11:00"]
    assert int(yearless[:4]) > 2022
    store.feed(["Mar 14 12:00:00 up"], year=2005)
    assert times(store)[-1] == "2005-03-14 11:00"
    assert "--zone" in cli("feed", "--zone", "Mars/Olympus", status=1).err


def test_a_logs_other_fields_give_its_times(cli, store):
    objects = [{"msg": "up " * 500, "date": "2001-01-01 00:00", "ts": 1615723200000}, {"msg": "2022-03-14 12:00 up"}]
    cli("feed", "--field", "msg", stdin="\n".join(map(json.dumps, objects)))
    cli("feed", "--column", "msg", "--zone", "Europe/Oslo", stdin="Timestamp,msg\n2023-03-14 12:00,up\n")
    assert times(store)[::2] == ["2021-03-14 12:00", "2023-03-14 11:00"]
    assert times(store)[1].startswith("2022-03-14")


def test_a_spreadsheet_is_refused_as_one(cli, store, tmp_path):
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w") as archive:
        archive.writestr("xl/workbook.xml", "<workbook/>")
    assert "save it as CSV" in cli("feed", tmp_path / "a.xlsx", status=1).err


def test_a_new_log_is_in_the_zone_of_the_machine_that_makes_it(cli, database, store_name):
    command = [sys.executable, "-m", "spstore_cli", "feed", "--symbols", "log"]
    subprocess.run(command, input=b"2021-03-01 12:00:00 up\n", env=os.environ | {"TZ": "Asia/Tokyo"}, check=True)
    cli("feed", stdin="2021-03-01 13:00:00 up\n")
    with Store(database, store_name) as store:
        assert times(store) == ["2021-03-01 03:00", "2021-03-01 04:00"]


def test_feeding_a_changed_table_again_replaces_by_key(cli, store):
    for table in ("1,Ann,Oslo\n2,Bo,Rome\n", "1,Ann,Oslo\n2,Bo,Lima\n"):
        cli("feed", "--column", "name", "--column", "city", "--key", "id", stdin=f"id,name,city\n{table}")
        store.learn(sift=False)
    assert column(store, "key || ' ' || text", "records") == ["1 Ann Oslo", "2 Bo Lima"]


@pytest.fixture
def kettles(cli):
    cli("learn", "--column", "name", stdin="id,name\n1,steel kettle\n2,glass teapot\n")


@contextmanager
def asking(*args):
    command = [sys.executable, "-m", "spstore_cli", *args, "--file", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        watchdog = threading.Timer(180, process.kill)
        watchdog.start()

        def ask(line):
            print(line, file=process.stdin, flush=True)
            return process.stdout.readline()

        try:
            yield ask, process.stdout
        finally:
            watchdog.cancel()
    assert process.returncode == 0


def test_parse_answers_each_line_as_it_arrives(kettles):
    with asking("parse", "--json") as (ask, _):
        for text in ("steel kettle", "", "glass"):
            assert json.loads(ask(text))["text"] == text


def test_match_answers_each_line_as_it_arrives_and_drops_no_late_column(kettles):
    with asking("match") as (ask, out):
        assert ask("zzzz").rstrip().endswith(",other")
        assert out.readline().startswith("zzzz,,")
        answer = ask("steel ketle")
        assert "steel kettle" in answer and '""record.id"": ""1""' in answer
