"""Grammars and alignments are shown so that a person can read them."""

import re
from itertools import permutations

import pytest

# An open sequence: the root and `Glue` only link classes, and `Trip` and `From` only name a phrase and a word.
TRIPS = """@root S
< !S !s1 < S > < Glue > > *900
< !S !s2 < Glue > > *100
< !Glue !g1 < Trip > > *500
< !Glue !g2 < Day > > *500
< !Trip !t < From > < City > to < City > > *500
< !From !f from > *500
< !City !c1 oslo > *400
< !City !c2 rome > *300
< !City !c3 new york > *300
< !Day !d1 today > *300
< !Day !d2 tomorrow > *200
"""


@pytest.fixture
def load(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")

    def run(patterns, *options):
        (tmp_path / "given.sp").write_text(patterns)
        cli("load", tmp_path / "given.sp", *options)

    return run


def classes(result):
    """The members of each class shown, by the class's label."""
    blocks = (block for block in result.out.split("\n\n") if block.startswith("<"))
    return {block.partition(" %")[0]: re.findall(r"^ +[\d,]+  (.*?) +id ", block, re.M) for block in blocks}


def test_a_class_of_one_member_is_written_out_and_the_rest_go_by_their_authors_names(cli, load):
    load(TRIPS)
    assert classes(cli("grammar"))["<Glue>"] == ["from <City> to <City>", "<Day>"]


def test_word_classes_come_first_when_not_all_are_shown(cli, load):
    load(TRIPS)
    result = cli("grammar", "--classes", 2)
    assert classes(result) == {"<City>": ["oslo", "new york", "rome"], "<Day>": ["today", "tomorrow"]}
    assert "2 most telling of 3 classes" in result.out


def test_words_of_unspaced_text_are_shown_apart(cli, load):
    load(
        "@root S\n< !S !s < A > < B > >\n< !A !a t h e >\n< !B !b1 o w l > *2\n< !B !b2 f o x >", "--symbols", "letters"
    )
    assert classes(cli("grammar"))["<S>"] == ["the <B>"]


def test_names_that_double_at_each_level_do_not_stall_it(cli, load):
    levels = [f"< !C{n} !c{n} < C{n + 1} > < C{n + 1} > >" for n in range(50)]
    load("\n".join(["@root C0", *levels, "< !C50 !last x >"]))
    assert classes(cli("grammar"))["<C0>"][0].startswith("x x x")


def test_examples_are_records_own_words_and_numbers_are_the_stored_ones(cli, store_name):
    cities = ["Oslo", "Rome", "Lima", "Pune"]
    trips = [f"from {a} to {b}, gate {7 * n}" for n, (a, b) in enumerate(list(permutations(cities, 2)) * 3)]
    cli("learn", stdin="\n".join(trips))
    (shown,) = cli("grammar", "--json").json
    root, city = shown["classes"]
    (sentence,) = root["members"]
    assert set(city["label"].split("|")) < {*cities, "…"}
    assert sentence["labelled"] == f"from <{city['label']}> to <{city['label']}>, gate {{number}}"
    assert sentence["example"] in trips
    stored = cli(
        "sql", f"SELECT name, pattern_id FROM spstore.classes WHERE rank = 1 AND store = '{store_name}'", "--json"
    ).json
    assert {tuple(row.values()) for row in stored} == {
        (each["name"], member["pattern_id"]) for each in shown["classes"] for member in each["members"]
    }
    assert cli("grammar", "--patterns").out.startswith(f"< !%0 !#{sentence['pattern_id']} from")
    assert cli("grammar", "--tidy").out.startswith("< !%1 !#1 from < %2 >")
    assert all(cli("parse", text, "--json").json[0]["full"] for text in cli("produce", "--sample", 3).lines)
    (parsed,) = cli("parse", "from Oslo to Rome, gate 12B", "--json").json
    assert parsed["values"][-1] == "12B" and cli("produce", "--code", parsed["code"]).lines == [parsed["text"]]
    assert cli("parse", "from Osloo to Rome, gate 5", "--json").json[0]["nearest"] == "from Oslo to Rome, gate 5"


def test_load_makes_a_store_of_words_and_learn_one_of_text(cli, load):
    load(TRIPS)
    cli("feed", "--store", "other", stdin="Oslo, 1")
    assert {row["name"]: row["symbols"] for row in cli("stores", "--json").json}["other"] == "text"
    assert cli("status", "--json").json[0]["symbols"] == "words"


def test_an_alignment_is_abridged_to_fit_the_screen(cli, load):
    load(TRIPS)
    assert "< S #" in cli("parse", "today").out
    text = "from oslo to rome today tomorrow"
    short, whole = cli("parse", text), cli("parse", text, "--whole")
    assert "--whole draws all 13" in short.out and "<" not in short.out.partition("bits")[0]
    rows = [re.findall(r"\b[a-z]+", line) for line in short.lines if re.match(r"[1-9] ", line)]
    assert rows == [["to"], ["from"], ["oslo"], ["rome"], ["today"], ["tomorrow"]]
    assert len(short.lines) < 25 < len(whole.lines) and short.lines[-1] == whole.lines[-1]
    assert "does not fit" in cli("parse", " ".join([text] * 10)).lines[0]
    assert "too many to draw" in cli("parse", " ".join([text] * 100), "--whole").lines[0]
