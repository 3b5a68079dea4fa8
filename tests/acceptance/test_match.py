"""The `match` command."""

import csv
import io

import pytest

from spstore import Store

PRODUCTS = [
    ("Norvik steel kettle", {"sku": "P1"}),
    ("Norvik steel kettle", {"sku": "P2"}),
    ("=cmd|lamp brass", {"sku": "@P3"}),
    ("red \x1b[31m alert", None),
    ("我明天去北京开会", None),
]


@pytest.fixture(autouse=True)
def products(database, store_name):
    with Store(database, store_name) as store:
        store.feed(PRODUCTS)
        store.absorb()


def test_json_answers_every_line_in_order(cli):
    answers = cli("match", "--file", "-", "--json", stdin="steel ketle\n\nzzzz\n").json
    assert [answer["query"] for answer in answers] == ["steel ketle", "", "zzzz"]
    assert [len(answer["matches"]) for answer in answers] == [1, 0, 0]
    match = answers[0]["matches"][0]
    assert (match["text"], match["count"]) == ("Norvik steel kettle", 2)
    assert [record["meta"] for record in match["records"]] == [{"sku": "P1"}, {"sku": "P2"}]
    assert match["bits_saved"] > 0
    assert 0.5 < match["probability"] < 1


def test_the_alignment_is_drawn_with_its_differences_marked(cli):
    assert cli("match", "norvik stele ketle").lines[-3:] == [
        "query   norvik stele ket le",
        "        ~|||||||||xx||||-||",
        "stored  Norvik steel kettle",
    ]
    assert cli("match", "明天北京").lines[-3:] == [
        "query     明天  北京",
        "        --||||--||||----",
        "stored  我明天去北京开会",
    ]


def test_explain_puts_the_alignment_in_json(cli):
    (answer,) = cli("match", "steel kettle", "--json", "--explain").json
    assert answer["matches"][0]["alignment"] == [
        {"relation": "omitted", "query": "", "stored": "Norvik "},
        {"relation": "same", "query": "steel kettle", "stored": "steel kettle"},
    ]


def test_a_stored_escape_code_does_not_reach_the_terminal(cli):
    out = cli("match", "red alert").out
    assert "alert" in out
    assert "\x1b" not in out


def test_two_lists_are_linked_in_csv_that_stays_text(cli, tmp_path):
    orders = tmp_path / "orders.csv"
    orders.write_text("order,name\n1,norvik steel ketle\n2,garden hose\n3,=cmd|lamp bras\n4,steel drum and sticks\n")

    def links(*options):
        out = cli("match", "--file", orders, "--column", "name", "--min-probability", 0.5, *options).out
        return [(row["query.order"], row["match"], row["record.sku"]) for row in csv.DictReader(io.StringIO(out))]

    kettle, rest = "Norvik steel kettle", [("2", "", ""), ("3", "'=cmd|lamp brass", "'@P3"), ("4", "", "")]
    assert links() == [("1", kettle, "P1"), *rest]
    assert links("--records", 9) == [("1", kettle, "P1"), ("1", kettle, "P2"), *rest]


def test_a_link_has_the_fields_of_both_sides_and_leaves_negative_numbers_alone(cli, tmp_path):
    (tmp_path / "shops.csv").write_text("id,name,city\n7,Harbour Bakery,Cork\n")
    (tmp_path / "bills.csv").write_text("who,town,sum,note\nharbor bakery,Cork,-3.50,-3+A1\n")
    cli("learn", tmp_path / "shops.csv", "--column", "name", "--column", "city", "--key", "id", "--no-sift")
    out = cli("match", "--file", tmp_path / "bills.csv", "--column", "who", "--column", "town").out
    (row,) = csv.DictReader(io.StringIO(out))
    names = "query.who", "query.sum", "query.note", "key", "record.name", "record.city"
    assert [row[name] for name in names] == ["harbor bakery", "-3.50", "'-3+A1", "7", "Harbour Bakery", "Cork"]


def test_no_match_is_not_a_failure(cli):
    result = cli("match", "zzzz")
    assert (result.out, result.err) == ("", "No match for 'zzzz'.\n")


@pytest.mark.parametrize("args", [(), ("a", "--top", 0), ("a", "--min-probability", 1.5), ("a", "--in", "all")])
def test_wrong_usage(cli, args):
    assert cli("match", *args, status=2).err.count("\n") == 1


@pytest.mark.parametrize(
    "command",
    [["dedupe"], ["records", "zzzz"], ["match", "zzzz"], ["match", "--file", "-"], ["match", "--file", "-", "--json"]],
)
def test_a_filter_that_no_record_passes_is_remarked_on_once(cli, command):
    def remarks(condition):
        return cli(*command, "--where", condition, stdin="zzzz\nzzzz\n").err

    assert remarks("sku=p1").count("No record has sku=p1. --where looks in meta") == 1
    assert "--where" not in remarks("sku=P1")
