"""Grammars and alignments are shown so that a person can read them."""

import re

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
    """The members of each class shown, by the class's name."""
    blocks = (block for block in result.out.split("\n\n") if block.startswith("%"))
    return {block.split()[0].rstrip(":"): re.findall(r"^ +[\d,]+  (.*?) +id ", block, re.M) for block in blocks}


def test_a_class_of_one_member_is_written_out_where_it_is_used(cli, load):
    load(TRIPS)
    shown = classes(cli("grammar"))
    (city,) = (name for name, members in shown.items() if "oslo" in members)
    assert len(shown) == 4 and next(iter(shown)) == "%1"
    assert any(f"from <{city}> to <{city}>" in members for members in shown.values())


def test_word_classes_come_before_glue_when_not_all_are_shown(cli, load):
    load(TRIPS)
    result = cli("grammar", "--classes", 2)
    assert list(classes(result).values()) == [["oslo", "new york", "rome"], ["today", "tomorrow"]]
    assert "2 most telling of 4 classes" in result.out


def test_words_of_unspaced_text_are_shown_apart(cli, load):
    load(
        "@root S\n< !S !s < A > < B > >\n< !A !a t h e >\n< !B !b1 o w l > *2\n< !B !b2 f o x >", "--symbols", "letters"
    )
    result = cli("grammar")
    assert classes(result)["%1"] == ["the <%3>"] and "e.g. the owl" in result.out


def test_names_that_double_at_each_level_do_not_stall_it(cli, load):
    levels = [f"< !C{n} !c{n} < C{n + 1} > < C{n + 1} > >" for n in range(50)]
    load("\n".join(["@root C0", *levels, "< !C50 !last x >"]))
    assert classes(cli("grammar"))["%1"][0].startswith("x x x")


def test_an_alignment_is_abridged_to_fit_the_screen(cli, load):
    load(TRIPS)
    assert "< %1" in cli("parse", "today").out
    text = "from oslo to rome today tomorrow"
    short, whole = cli("parse", text), cli("parse", text, "--whole")
    assert "--whole draws all 13" in short.out and "<" not in short.out.partition("bits")[0]
    rows = [re.findall("[a-z]+", line) for line in short.lines if re.match(r"[1-9] ", line)]
    assert rows == [["to"], ["from"], ["oslo"], ["rome"], ["today"], ["tomorrow"]]
    assert len(short.lines) < 25 < len(whole.lines) and short.lines[-1] == whole.lines[-1]
    assert "does not fit" in cli("parse", " ".join([text] * 10)).lines[0]
    assert "too many to draw" in cli("parse", " ".join([text] * 100), "--whole").lines[0]
