"""Alignments as text and as SVG."""

from xml.etree.ElementTree import fromstring

from spstore.grammar.pattern import Pattern
from spstore.notation.notation import read_pattern
from spstore.parsing.alignment import Alignment, Row
from spstore.parsing.draw import draw
from spstore.parsing.svg import svg


def row(text: str, *columns: int) -> Row:
    return Row(read_pattern(text.split(), 1), columns)


CAT = Alignment((row("猫 sat", 2, 4), row("< !N 猫 >", 0, 1, 2, 3), row("< N > sat", 0, 1, 3, 4)))


def test_rows_line_up_under_wide_characters():
    assert draw(CAT).split("\n") == [
        "0     猫   sat 0",
        "      |    |",
        "1 < N 猫 > |   1",
        "  | |    | |",
        "2 < N    > sat 2",
    ]


def test_a_wide_alignment_is_drawn_in_columns():
    assert draw(CAT, width=10).split("\n")[2:-2] == [
        "      < -- <",
        "      N -- N",
        "猫 -- 猫",
        "      > -- >",
        "sat ------ sat",
    ]


def test_text_stays_text_in_svg():
    symbols = ("</text><script>alert(1)</script>", "&amp;", "\uffff")
    picture = fromstring(svg(Alignment((Row(Pattern(symbols, (False,) * 3), (0, 1, 2)),))))
    assert [text.text for text in picture.findall(".//{*}text")] == ["0", *symbols[:2], "\ufffd"]
    assert not picture.findall(".//{*}script")


def test_svg_has_a_line_for_each_match():
    assert len(fromstring(svg(CAT)).findall(".//{*}line")) == 5
