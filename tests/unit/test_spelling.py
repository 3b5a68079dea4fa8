import itertools
from math import isclose

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spstore.grammar.spelling import Speller
from spstore.grammar.tally import Tally, shares


def bits(speller, word):
    first, following, end = speller.prices(tuple(word))
    return first[0] + sum(following[1:]) + end[-1]


def namings(length):
    """Every sequence of that length whose kinds are numbered by first appearance."""
    found = [()]
    for _ in range(length):
        found = [(*start, kind) for start in found for kind in range(max(start, default=-1) + 2)]
    return found


@pytest.mark.parametrize("length", [1, 2, 5, 7])
def test_a_tally_is_a_code_for_the_sequences_of_one_length(length):
    total = 0.0
    for sequence in namings(length):
        tally = Tally()
        for kind in sequence:
            tally.add(kind, 1)
        total += 2**-tally.bits
    assert 0.2 < total <= 1


@given(st.dictionaries(st.integers(), st.integers(1, 5)))
def test_shares_leave_room_for_the_unseen_and_add_up_to_one(counts):
    known, unseen = shares(counts)
    assert min([unseen, *known.values()]) > 0
    assert isclose(unseen + sum(known.values()), 1)


def test_an_open_class_expects_more_news_than_a_closed_one():
    assert shares(dict(enumerate([50] + [1] * 50)))[1] > 0.3
    assert shares(dict(enumerate([50, 25, 25])))[1] < 0.01


@given(st.lists(st.text("ab", max_size=4), max_size=6))
def test_spelling_is_a_code(lexicon):
    speller = Speller(map(tuple, lexicon))
    words = (word for length in range(1, 6) for word in itertools.product("abc", repeat=length))
    assert 0 < sum(2 ** -bits(speller, word) for word in words) <= 1


def test_spelling_wastes_little_on_a_familiar_alphabet():
    speller = Speller(word for length in (1, 2, 3) for word in itertools.product("ab", repeat=length))
    words = (word for length in range(1, 11) for word in itertools.product("ab", repeat=length))
    assert 0.9 < sum(2 ** -bits(speller, word) for word in words) <= 1


def test_a_word_shaped_like_the_lexicon_is_cheaper():
    speller = Speller(tuple(a + b + c + d) for a, b, c, d in itertools.product("bdk", "aiu", "bdk", "aiu"))
    assert bits(speller, "bakidu") < bits(speller, "abikud") - 8


def test_an_unseen_character_of_a_known_script_is_cheaper():
    speller = Speller((chr(code),) for code in range(0x4E00, 0x9000, 7))
    assert bits(speller, "\u4e01") < 20 < bits(speller, "\U0001f600")
