from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spstore.model import symbols
from spstore.model.symbols import KINDS, cut, is_value, join, measured, sequences, value_bits

FRAGMENTS = [
    *"=,;:()[]{}<>\"'|./\\-_*@#·  \t\n0179afxT",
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


@given(texts, st.sampled_from(KINDS))
def test_join_gives_the_text_back(text, kind):
    assert join(*cut(text, kind), kind) == (text if kind == "letters" else " ".join(text.split()))


@given(st.lists(texts, max_size=4), st.sampled_from(KINDS))
def test_the_bulk_path_agrees_with_cut(lines, kind):
    cuts = [cut(line, kind) for line in lines]
    assert measured(lines, kind) == [(sequence, value_bits(values)) for sequence, values in cuts]


@given(texts)
def test_each_value_has_one_symbol(text):
    sequence, values = cut(text, "log")
    assert sum(map(is_value, sequence)) == len(values)


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("{number}", ["7", "-0.25", "0x1F", "ffffffff", "9e107d9d", "12ms", "5.2 KB", "<1 sec", "3 days", "80%"]),
        ("{time}", ["Fri Jun 17 07:07:00 2005", "Jun 4 15:16:01", "Mon, 3 Mar 2025 10:00:00 GMT", "09:15"]),
        ("{time}", ["2024-01-31T10:00:00.123Z", "2024-01-31 10:00:00,123 UTC", "10/Oct/2000:13:55:36"]),
        ("{path}", ["/", "/var/log", "./run", r"C:\Users\kim", "https://example.org/a?b=c&d=e", "src/main.c"]),
        ("{name}", ["10.0.0.1:8080", "db.example.org", "kim@example.org", "job_17", "00:1a:ff:ee:ab:cd", "fe80::1"]),
        ("{name}", ["123e4567-e89b-12d3-a456-426614174000", "v1.2.3", "1,2,3"]),
        ("{flag}", ["true", "False", "NULL"]),
        ("{list}", ["1 2 3 4 5", "n1, n2, n3, n4, n5, n6"]),
    ],
)
def test_value_classes(name, values):
    for value in values:
        assert cut(f"got {value}.", "log") == (("got", name, "·."), (value,))


@pytest.mark.parametrize("text", ["May I ask", "I/O error", "can't stop", "http.code=ok", "app.Event.SCREEN_ON"])
def test_words_are_not_values(text):
    assert cut(text, "log").values == ()


def test_a_quotation_that_starts_with_a_path_is_one_value():
    assert cut('by "Agent/5.0 (X11; Linux) like Other" "GET /a"', "log").values == (
        "Agent/5.0 (X11; Linux) like Other",
        "/a",
    )


def test_a_number_does_not_take_an_unspaced_sentence_along():
    assert cut("用户42登录失败", "log").values == ("42",)


@pytest.mark.parametrize("word", ["POST", "HOST", "TEST", "LAST", "GET", "RST"])
def test_a_word_after_a_time_is_no_zone(word):
    assert cut(f"10:00:00 CEST {word} 10:00:01 {word}", "log").sequence == ("{time}", word) * 2


def test_a_row_of_dots_parts_a_word_from_its_value():
    assert cut("parity.......1", "log").values == ("1",)


def test_spacing_and_literal_class_names_are_told_apart():
    lines = ["a=b", "a = b", "a= b", "a =b", "a=·b", "a=1", "a={number}", "a=<*>"]
    assert len(set(sequences(lines, "log"))) == len(lines)


def test_a_class_stands_for_its_value_when_there_is_none():
    assert join(cut("took=5 at 10:00", "log").sequence, (), "log") == "took={number} at {time}"


def test_value_bits_are_a_real_code():
    characters = [chr(code) for code in range(128)]
    values = ["".join(value) for size in range(3) for value in product(characters, repeat=size)]
    assert 0.1 < sum(2 ** -value_bits([value]) for value in values) < 1
    assert value_bits(["12345"]) < value_bits(["123456"]) < value_bits(["1a-4Z6"])


def test_remembered_shapes_stay_bounded(monkeypatch):
    monkeypatch.setattr(symbols, "_REMEMBERED_BYTES", 1000)
    sequences([f"line {'x' * size}" for size in range(200)], "log")
    assert sum(map(len, symbols._SHAPES)) < 1300


@pytest.mark.parametrize("unit", ["a", "1", "1 ", "/", "a.", ".", "1:", "a@", "a://", '"/a '])
def test_a_long_repetitive_line_is_cut_whole(unit):
    text = unit * (100_000 // len(unit)) + "é"
    assert join(*cut(text, "log"), "log") == text
