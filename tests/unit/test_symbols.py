from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spstore.symbols import KINDS, LOG
from spstore.symbols.log_tokens import is_value
from spstore.symbols.shapes import SEPARATOR, filled, text_of
from spstore.symbols.value_costs import value_bits

FRAGMENTS = [
    *"=,;:()[]{}<>\"'|./\\-_*@#·  \t\n0179afxT%+\0\x1b\x1e\x1f\xa0\u3000\ud800中😀",
    "\x1b[1m",
    "{0",
    "{}",
    "%1$s",
    '"A/1 (',
    "<*>",
    "{number}",
    "Jun",
    "Fri",
    " KB",
    "true",
    "12:30",
    "://",
]
texts = st.text() | st.lists(st.sampled_from(FRAGMENTS), max_size=40).map("".join)


@given(texts, st.sampled_from(list(KINDS.values())))
def test_join_gives_the_text_back(text, kind):
    joined = kind.join(*kind.cut(text))
    assert joined.split() == text.split() if kind.spaced else joined == text


@given(st.lists(texts, max_size=4), st.sampled_from(list(KINDS.values())))
def test_the_bulk_path_agrees_with_cut(lines, kind):
    cuts = [kind.cut(line) for line in lines]
    shaped = kind.shaped(lines)
    shapes = [shaped.shapes[number] for number in shaped.numbers]
    assert list(map(kind.sequence, shapes)) == [cut.sequence for cut in cuts]
    assert shaped.value_bits == pytest.approx([value_bits(cut.values) for cut in cuts])
    assert list(map(text_of, shapes, shaped.values or [None] * len(lines))) == lines
    assert [len(kind.spans(shape)) for shape in shapes] == [len(cut.sequence) for cut in cuts]


@given(texts)
def test_a_log_shape_is_safe_to_store(text):
    (shape,), _, (stored,), _ = LOG.shaped([text])
    sequence, values = LOG.cut(text)
    assert sum(map(is_value, sequence)) == len(values)
    assert not set("".join(values)) & set("\n\x1e\x1f")
    assert all(symbol.split() == [symbol] for symbol in sequence)
    pieces = [filled(shape.form[start:end], stored.split(SEPARATOR)) for start, end in LOG.spans(shape)]
    assert pieces == [piece.lstrip() for piece in LOG.pieces(sequence, values)]


def test_lines_are_cut_alike_in_any_company():
    lines = ['say "A/1 (', 'b)" 5', "KB Jun", "4 10:00", "", "\x1b", "[1m", "C", ":\\a"] * 100
    shaped = LOG.shaped(lines)
    assert [shaped.shapes[number] for number in shaped.numbers] == [LOG.shaped([line]).shapes[0] for line in lines]
    assert len(shaped.shapes) == 9


def test_ids_and_padded_times_share_a_shape():
    lines = ["Jul  3 09:05:01 id=0af3 took 5 ms", "Jul 13 19:05:01 id=77e0c1d2 took 1500 ms"]
    assert len(LOG.shaped(lines).shapes) == 1


def test_a_colour_code_is_punctuation():
    assert LOG.cut("\x1b[1;32mok\x1b[0m") == (("\x1b[1;32m", "·ok", "·\x1b[0m"), ())


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("{number}", ["7", "-0.25", "0x1F", "ffffffff", "9e107d9d", "12ms", "5.2 KB", "12,345", "3 days", "80%"]),
        ("{number}", ["1m32.5s", "2h0m0s", "3d4h"]),
        ("{time}", ["Fri Jun 17 07:07:00 2005", "Jun 4 15:16:01", "Mon, 3 Mar 2025 10:00:00 GMT", "09:15"]),
        ("{time}", ["2024-01-31T10:00:00.123Z", "2024-01-31 10:00:00,123 UTC", "10/Oct/2000:13:55:36"]),
        ("{path}", ["/", "/var/log", "./run", r"C:\Users\kim", "https://example.org/a?b=c&d=e", "src/main.c"]),
        ("{name}", ["10.0.0.1:8080", "db.example.org", "kim@example.org", "job_17", "00:1a:ff:ee:ab:cd", "fe80::1"]),
        ("{name}", ["123e4567-e89b-12d3-a456-426614174000", "v1.2.3", "HTTP/1.1"]),
        ("{flag}", ["true", "False", "NULL"]),
        ("{list}", ["1 2 3 4 5", "n1, n2, n3, n4, n5, n6"]),
    ],
)
def test_value_classes(name, values):
    for value in values:
        assert LOG.cut(f"got {value}.") == (("got", name, "·."), (value,))


@pytest.mark.parametrize(
    "text", ["May I ask", "I/O error", "can't stop", "http.code=ok", "java.io.IOException", "ssh2"]
)
def test_words_are_not_values(text):
    assert LOG.cut(text).values == ()


def test_a_quoted_product_is_one_value_and_a_quoted_sentence_is_not():
    line = 'by "Agent/5.0 (X11; Linux) like Other" "GET /a,(b)" "/var is full"'
    assert LOG.cut(line).values == ("Agent/5.0 (X11; Linux) like Other", "/a,(b)", "/var")


def test_a_number_does_not_take_an_unspaced_sentence_along():
    assert LOG.cut("用户42登录失败").values == ("42",)


@pytest.mark.parametrize("word", ["POST", "HOST", "TEST", "LAST", "GET", "RST"])
def test_a_word_after_a_time_is_no_zone(word):
    assert LOG.cut(f"10:00:00 CEST {word} 10:00:01 {word}").sequence == ("{time}", word) * 2


def test_a_level_is_parted_from_the_date_that_is_joined_to_it():
    for date in ("0314", "20260314"):
        assert LOG.cut(f"F E{date} 15:04:05.123456   7 up") == (
            ("F", "E", "·{time}", "{number}", "up"),
            (f"{date} 15:04:05.123456", "7"),
        )
    assert LOG.cut("E0314 at 15:04 B0314 15:04").values == ("E0314", "15:04", "B0314", "15:04")


def test_a_row_of_dots_parts_a_word_from_its_value():
    assert LOG.cut("parity.......1").values == ("1",)


def test_spacing_and_literal_class_names_are_told_apart():
    lines = ["a=b", "a = b", "a= b", "a =b", "a=·b", "a=1", "a={number}", "a=<*>"]
    assert len(set(LOG.sequences(lines))) == len(lines)


def test_a_class_stands_for_its_value_when_there_is_none():
    assert LOG.join(LOG.cut("took=5 at 10:00").sequence) == "took={number} at {time}"


def test_value_bits_are_a_real_code():
    characters = [chr(code) for code in range(128)]
    values = ["".join(value) for size in range(3) for value in product(characters, repeat=size)]
    assert 0.1 < sum(2 ** -value_bits([value]) for value in values) < 1
    assert value_bits(["12345"]) < value_bits(["123456"]) < value_bits(["1a-4Z6"])


@pytest.mark.parametrize("unit", ["a", "1", "1 ", "/", "a.", ".", "1:", "a@", "a://", '"a/1 ', "\x1b[1", " ", "a:"])
def test_a_long_repetitive_line_is_cut_whole(unit):
    text = unit * (100_000 // len(unit)) + "é"
    assert LOG.join(*LOG.cut(text)).split() == text.split()


@pytest.mark.parametrize(("text", "values"), [("5, May", ("5, May",)), ("500, May", ("500",)), ("500 May", ("500",))])
def test_only_a_short_number_before_a_month_is_a_day(text, values):
    assert LOG.cut(text).values == values
