"""What is stored comes out as it went in, and does no harm on the way."""

import csv
import json
from decimal import Decimal

import pytest

from spstore import Store


def test_numbers_stay_as_written(cli):
    cli("feed")
    numbers = "12345678901234567.89, 1.10, 0.00000001, 123456789012345678901234567890, 0.5"
    assert cli("sql", f"SELECT ARRAY[{numbers}] AS a", "--json").out == f'{{"a": [{numbers}]}}\n'
    assert cli("sql", f"SELECT '[{numbers}]'::jsonb AS a", "--json").out == f'{{"a": [{numbers}]}}\n'
    assert cli("sql", "SELECT 1.10 AS a, '1.10'::jsonb AS b", "--csv").lines == ["a,b", "1.10,1.10"]


@pytest.mark.parametrize(
    ("meta", "shown"),
    [
        ("[" * 3000 + "]" * 3000, "[" * 3000 + "]" * 3000),
        ("[" * 600 + "]" * 600, "[" * 600 + "]" * 600),
        ("[" * 100 + "]" * 100, json.loads("[" * 100 + "]" * 100)),
        ('{"n": 1e5000}', {"n": Decimal("1e5000")}),
        ('{"n": -2.5e400, "m": 1e-5000}', {"n": Decimal("-2.5e400"), "m": Decimal("1e-5000")}),
    ],
    ids=["3000 deep", "600 deep", "100 deep", "5001 digits", "past a float"],
)
def test_no_meta_breaks_an_answer(cli, store_name, meta, shown):
    cli("feed")
    cli("sql", "--write", f"INSERT INTO queue (store, text, meta) VALUES ('{store_name}', 'an odd one', '{meta}')")
    with Store() as store:
        store.absorb()

    def read(*args):
        cli(*args)
        return json.loads(cli(*args, "--json").out, parse_float=Decimal)

    assert read("match", "an odd one")["matches"][0]["records"][0]["meta"] == shown
    assert read("novel")["meta"] == shown
    assert read("sql", f"SELECT meta FROM records WHERE store = '{store_name}'")["meta"] == shown
    assert len(cli("match", "--file", "-", stdin="an odd one\n").lines) == 2


@pytest.mark.parametrize("separator", ",;\t")
def test_no_spreadsheet_finds_a_formula_wherever_it_splits(cli, separator):
    cli("feed")
    cells = """'a;=1+1', E'b\\t@SUM(1)', E'c\\n=2', 'd;"=3"', E' \\n+4', '{"e": ";=5"}'::jsonb"""
    lines = cli("sql", f"SELECT {cells} UNION ALL SELECT 'x', 'a;=1+1', 'y', 'z', 'w', '1'", "--csv").lines
    found = [cell for row in csv.reader(lines, delimiter=separator) for cell in row]
    assert "1+1" in "".join(found)
    assert [cell for cell in found if cell.lstrip(' "').startswith(("=", "+", "-", "@"))] == []


def test_a_retention_is_in_seconds(cli):
    cli("feed")
    cli("retain", "36h")
    assert cli("status", "--json").json[0]["retention"] == 36 * 3600


def test_the_report_holds_no_control_character(cli, tmp_path):
    cli("learn", stdin="\x1b[2J cleared\nbell\x07 \u202erang\n" * 3)
    cli("report", "-o", tmp_path / "report.html")
    html = (tmp_path / "report.html").read_text()
    assert "\\x1b[2J" in html and not set(html) & set("\x1b\x07\u202e")
