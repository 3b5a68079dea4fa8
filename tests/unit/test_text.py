from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spstore.grammar.grammar import Grammar, Member
from spstore.symbols import TEXT
from spstore.symbols.shapes import Shape
from spstore.templates.templates import Templates

texts = st.lists(st.sampled_from([*"ab7·.,-'( 中é😀\u0301", "{number}"]), max_size=12).map("".join)


@pytest.mark.parametrize("text", ["Oslo", "Oslo,", "(Oslo)", '"Oslo".', "Bergen/Oslo", "0150,Oslo", "«Oslo»", "在Oslo"])
def test_a_word_is_one_symbol_whatever_marks_touch_it(text):
    assert "Oslo" in TEXT.cut(text).sequence


@pytest.mark.parametrize("word", ["don't", "Saint-Étienne", "kim@example.org", "AT&T", "mp3", "col·lecció", "हिन्दी"])
def test_a_word_keeps_the_marks_inside_it(word):
    assert TEXT.cut(word) == ((word,), ())


@pytest.mark.parametrize("number", ["7", "0150", "1,234.50", "12:30", "221B", "5th", "٤٢"])
def test_numbers_are_one_class(number):
    assert TEXT.cut(f"at ${number}.") == (("at", "$·", "{number}", "·."), (number,))


def test_a_script_without_spaces_is_cut_into_characters():
    assert TEXT.cut("北京2008年").sequence == ("北", "·京·", "{number}", "·年")


@given(texts)
def test_the_text_comes_back(text):
    sequence, values = TEXT.cut(text)
    assert TEXT.join(sequence, values).split() == text.split()
    assert sequence.count("{number}") == len(values)


def test_a_longer_number_costs_more_bits():
    none, short, long = TEXT.value_bits(["no number", "no 7", "no 7000001"])
    assert none == 0 < short < long


@given(texts)
def test_a_drawn_text_has_the_sequence_that_was_drawn(text):
    sequence = TEXT.cut(text).sequence
    assert TEXT.cut(TEXT.drawn(sequence, Random(0))).sequence == sequence


def test_a_number_is_a_slot_of_the_template():
    text = "Storgata 12B, (0150) Oslo"
    sequence = TEXT.cut(text).sequence
    templates, steps = Templates(Grammar.naive({sequence: 1}), TEXT), [Member(0, sequence)]
    assert templates.of(Shape(text), steps).text == "Storgata <*>, (<*>) Oslo"
    assert templates.of(Shape(text), steps).slots == ("12B", "0150")
