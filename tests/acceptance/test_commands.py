"""The commands, as a user meets them."""

import csv
import gzip
import json
import os
import pty
import subprocess
import sys
from datetime import datetime
from pathlib import Path

import pytest
import typer

from spstore import Store
from spstore.symbols import KINDS
from spstore_cli.main import app, main

SPSTORE = [sys.executable, "-m", "spstore_cli"]
COMMANDS = typer.main.get_command(app).commands
SENTENCES = [f"{who} {does}" for who in ("john", "mary", "susan") for does in ("runs", "walks", "sings")]


@pytest.fixture
def learned(cli):
    return cli("learn", stdin="\n".join(SENTENCES * 5))


def rows(cli, columns, view):
    where = f"store = '{os.environ['SPSTORE_STORE']}'"
    return cli("sql", f"SELECT {columns} FROM spstore.{view} WHERE {where} ORDER BY id", "--json").json


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_an_example_and_is_documented(name, capsys):
    assert main([name, "--help"]) == 0
    assert f"spstore {name}" in capsys.readouterr().out.partition("Example")[2]
    page = (Path(__file__).parents[2] / "docs/commands.md").read_text()
    assert f"`{name}" in page
    options = [option for parameter in COMMANDS[name].params for option in parameter.opts if option.startswith("--")]
    assert [option for option in options if option not in page] == []


@pytest.mark.parametrize("name", sorted(COMMANDS.keys() - {"serve"}))
def test_each_command_that_has_a_result_can_give_it_as_json(name):
    assert any("--json" in parameter.opts for parameter in COMMANDS[name].params)


def test_learn_says_when_another_learner_took_what_it_fed(cli, learned, monkeypatch):
    assert "Another learner" not in learned.out
    learn = Store.learn

    def overtaken(store, **options):
        store.absorb()
        return learn(store, **options)

    monkeypatch.setattr(Store, "learn", overtaken)
    assert "took in 2 of the 2 that were fed" in cli("learn", stdin="ann runs\nann walks\n").out


def test_different_rows_with_one_key_are_warned_of_and_copies_are_not(cli, tmp_path, caplog):
    table = tmp_path / "rows.csv"
    table.write_text("sku,name\n7,lamp\n7,lamp\n")
    cli("feed", table, "--column", "name", "--key", "sku")
    assert "share a key" not in caplog.text
    table.write_text("sku,name\n1.2E+12,mug\n7,lamp\n1.2E+12,pan\n1.2E+12,jug\n")
    cli("feed", table, "--column", "name", "--key", "sku")
    assert "'1.2E+12'" in caplog.text and "Rows replaced: 2." in caplog.text


def test_learn_shows_the_grammar_and_adds_to_the_store(cli, learned):
    assert "Absorbed 45 records" in learned.out and "%0 (root)" in learned.out
    (again,) = cli("learn", "--json", stdin="john runs\n").json
    assert (again["fed"], again["generation"]["records"]) == (1, 46)
    (status,) = cli("status", "--json").json
    assert (status["queued"], status["records"], status["generation"]) == (0, 46, 2)
    (grammar,) = cli("grammar", "--json").json
    assert grammar["T"] == pytest.approx(grammar["G"] + grammar["E"])
    assert grammar["T"] <= grammar["naive_T"] < grammar["raw_bits"]
    assert cli("grammar", "--patterns").lines == grammar["patterns"]


def test_parse_and_produce_undo_each_other(cli, learned, tmp_path):
    parses = cli("parse", "--file", "-", "--json", stdin="mary runs\n\nmary flies\n").json
    assert [(parse["text"], parse["full"]) for parse in parses] == [
        ("mary runs", True),
        ("", False),
        ("mary flies", False),
    ]
    assert [cli("produce", "--code", parse["code"]).out for parse in parses] == ["mary runs\n", "\n", "mary flies\n"]
    assert set(cli("produce", "--sample", 20, "--seed", 1).lines) <= set(SENTENCES)
    shown = cli("parse", "mary runs fast", "--svg", tmp_path / "a.svg").out
    assert shown.startswith("0 ") and "nearest   mary runs\n" in shown
    assert ">mary<" in (tmp_path / "a.svg").read_text()
    nowhere = tmp_path / "no" / "a.svg"
    assert cli("parse", "a", "--svg", nowhere, status=1).err == f"spstore: {nowhere}: No such file or directory\n"


def test_the_nearest_text_has_the_words_that_are_spelled_most_alike(cli, learned):
    parses = cli("parse", "--file", "-", "--nearest", "--json", stdin="susna sngs\njon wlks\nmarry rusn\n").json
    assert [parse["nearest"] for parse in parses] == ["susan sings", "john walks", "mary runs"]


def test_files_are_fed_all_or_nothing(cli, tmp_path):
    (tmp_path / "a.csv.gz").write_bytes(gzip.compress(b"sku;Name\r\n7;lamp\r\n"))
    (tmp_path / "b.csv").write_text("sku,title\n8,desk\n")
    assert "b.csv: line 1" in cli("feed", tmp_path / "a.csv.gz", tmp_path / "b.csv", "--column", "name", status=1).err
    cli("feed", tmp_path / "a.csv.gz", "--column", "name")
    assert rows(cli, "text, meta", "queue") == [{"text": "lamp", "meta": {"sku": "7"}}]


def test_a_stream_goes_on_after_a_row_that_is_too_large(cli):
    cell = '"' + "x" * 600_000 + '\n"'
    result = cli("feed", "--format", "csv", "--json", stdin=f"text,a,b\nbig,{cell},{cell}\nsmall,1,2\n")
    assert result.json == [{"fed": 1, "rejected": 1, "empty": 0, "gaps": 0}]


def test_watching_a_log(cli):
    cli("learn", "--symbols", "log", stdin="".join(f"job {n} done\n" for n in range(10, 40)))
    since = datetime.now().isoformat()
    cli("learn", stdin="job 40 done\nthe disk is on fire\n")
    found = [(template["text"], template["count"]) for template in cli("templates", "--since", "1h", "--json").json]
    assert found == [("job <*> done", 31), ("the disk is on fire", 1)]
    assert cli("templates", "--since", "2999-01-01", "--json").json == []
    assert cli("novel", "--since", since, "--top", 1).lines[1].endswith("the disk is on fire")
    assert cli("forget", "--text", "the disk is on fire", "--older-than", "1d", "--json").json == [{"forgotten": 1}]


def test_pin(cli, learned):
    pattern = cli("grammar", "--json").json[0]["classes"][0]["members"][0]["pattern_id"]
    pinned = f"SELECT pinned FROM spstore.patterns WHERE id = {pattern}"
    assert cli("pin", pattern, "--json").json == [{"id": pattern, "pinned": True}]
    assert cli("sql", pinned, "--json").json == [{"pinned": True}]
    cli("pin", pattern, "--undo")
    assert cli("sql", pinned, "--json").json == [{"pinned": False}]


def test_a_store_is_dropped_only_after_asking(cli, store_name):
    cli("feed", stdin="a\n")
    cli("stores", "--drop", store_name, stdin="n\n", status=1)
    assert store_name in cli("stores").out
    cli("stores", "--drop", store_name, stdin="y\n")
    assert store_name not in cli("stores").out


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_symbols_can_be_named(cli, kind):
    cli("feed", "--symbols", kind)
    assert f"({kind})" in cli("status").out


def test_the_papers_costs_are_fixed_with_the_store(cli):
    cli("feed", "--costs", "papers", "--cost-factor", 10)
    cli("feed", "--cost-factor", 10)
    assert "other costs" in cli("feed", "--costs", "real", status=1).err


@pytest.mark.parametrize(
    ("args", "status", "said"),
    [
        (["learn", "nowhere.txt"], 1, "nowhere.txt: No such file"),
        (["feed", "--follow", "nowhere.log"], 1, "spstore: nowhere.log: No such file"),
        (["feed", "."], 1, "Is a directory"),
        (["feed", "--encoding", "klingon"], 1, "--encoding"),
        (["feed", "--symbols", "log"], 1, "--symbols text"),
        (["status", "--store", "nobody's"], 1, "no store"),
        (["--store", "nobody's", "status"], 1, "no store"),
        (["parse", "a"], 1, "no grammar"),
        (["report"], 1, "no grammar"),
        (["sql", "DELETE FROM spstore.queue"], 1, "read-only"),
        (["sql", "SELEKT\n1"], 1, "syntax error"),
        (["templates", "--since", "0001-01-01"], 2, "neither an age"),
        (["parse"], 2, "spstore: give either a text or --file. See"),
        (["infer", "--file", "-", "--svg", "a.svg"], 2, "--svg"),
        (["produce"], 2, "either --code or --sample"),
        (["forget"], 2, "--older-than"),
        (["novel", "--since", "lately"], 2, "neither an age"),
        (["feed", "--symbols", "atoms"], 2, "'--symbols': 'atoms' is not one of"),
        (["lern"], 2, "learn"),
    ],
)
def test_a_mistake_gets_one_line(cli, args, status, said):
    cli("feed")
    result = cli(*args, status=status)
    assert result.out == "" and result.err.count("\n") == 1 and said in result.err


def test_no_password_is_printed(cli, database, tmp_path):
    with_password = database.replace("spstore@", "spstore:hunter2@") + "&password=hunter2"
    assert cli("db", "url", "--db", with_password).lines == [database]
    nowhere = f"postgresql://me:hunter2@/x?host={tmp_path}"
    for args, status in [(["status", "--db", nowhere], 1), (["status", nowhere], 2), (["feed", nowhere], 1)]:
        assert "hunter2" not in cli(*args, status=status).err


def test_text_stays_text(cli):
    texts = ["\x1b[2J\x9b\u202eclear", "=1+1", "[bold]x[/]"]
    cli("learn", stdin="\n".join(texts))
    assert [row["text"] for row in rows(cli, "text", "records")] == texts
    query = f"SELECT text, -1 FROM spstore.records WHERE store = '{os.environ['SPSTORE_STORE']}' ORDER BY id"
    for args in (["grammar"], ["templates"], ["novel"], ["novel", "--json"], ["parse", texts[0]], ["sql", query]):
        assert not set(cli(*args).out) & set("\x1b\x9b\u202e")
    assert list(csv.reader(cli("sql", query, "--csv").lines))[2:] == [["'=1+1", "-1"], ["[bold]x[/]", "-1"]]


def test_a_long_text_is_shortened_for_people_and_whole_as_data(cli):
    text = " ".join(f"w{n}" for n in range(1000))
    cli("learn", stdin=text)
    for args in (["grammar"], ["templates"], ["novel"], ["parse", text], ["match", text]):
        assert len(cli(*args).out) < len(text)
    assert [template["text"] for template in cli("templates", "--json").json] == [text]
    assert text in cli("sql", f"SELECT '{text}'").out


def test_columns_stay_in_line_in_any_script(cli):
    cli("feed")
    query = "SELECT * FROM (VALUES ('北京', 1), (E'a\\tb', 22), ('abcde', 3)) AS t (city, n)"
    assert cli("sql", query).lines == ["city    n", "北京    1", "a\\tb   22", "abcde   3"]


def test_sql_keeps_types_and_repeated_columns(cli):
    cli("feed")
    query = (
        "SELECT sum(2::bigint) AS a, 0.5 AS a, 'NaN'::float AS b, DATE '2026-03-02' AS c, '{\"k\": [1]}'::jsonb AS d"
    )
    expected = {"a": 2, "a_2": 0.5, "b": None, "c": "2026-03-02", "d": {"k": [1]}}
    assert cli("sql", query, "--json").out == json.dumps(expected) + "\n"


@pytest.mark.parametrize("command", ["--help", "--version", "status"])
def test_light_commands_import_nothing_heavy(cli, command):
    cli("feed")
    done = subprocess.run([sys.executable, "-X", "importtime", *SPSTORE[1:], command], capture_output=True, text=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 0 and "typer" in imported
    assert not imported & {"numba", "numpy", "alembic", "matplotlib"}


def test_a_closed_pipe_is_not_complained_of(cli):
    cli("feed")
    command = [*SPSTORE, "sql", "SELECT generate_series(1, 100000)"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


def test_progress_shows_on_a_terminal_and_stays_out_of_the_results(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    (tmp_path / "a.txt").write_text("a\n")
    screen, terminal = pty.openpty()
    done = subprocess.run([*SPSTORE, "feed", tmp_path / "a.txt"], stdout=subprocess.PIPE, stderr=terminal, check=True)
    assert b"feeding" in os.read(screen, 65536) and done.stdout == b"Queued 1 record.\n"
    os.close(screen)
    os.close(terminal)


def test_the_shell_can_complete_a_command():
    asked = {"_SPSTORE_COMPLETE": "complete_bash", "COMP_WORDS": "spstore gra", "COMP_CWORD": "1"}
    assert subprocess.run(SPSTORE, env=os.environ | asked, capture_output=True, text=True).stdout == "grammar\n"
