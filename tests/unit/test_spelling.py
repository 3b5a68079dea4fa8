import itertools
from math import isclose

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spstore.grammar.grammar import Grammar
from spstore.grammar.tally import Tally, shares
from spstore.parsing.speller import Speller
from spstore.parsing.tables import chances


def speller_of(*phrases):
    return Speller([tuple(map(tuple, phrase.split())) for phrase in phrases])


def bits(speller, word, after=""):
    first, following, end = speller.prices([tuple(after + word)])[len(after) :].T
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


def words_of(alphabet, longest):
    return ["".join(word) for size in range(1, longest + 1) for word in itertools.product(alphabet, repeat=size)]


@settings(max_examples=25)
@given(st.lists(st.text("ab ", max_size=8), max_size=6), st.text("abc", max_size=3))
def test_spelling_is_a_code_after_any_text(phrases, after):
    speller = speller_of(*phrases)
    assert 0 < sum(2 ** -bits(speller, word, after) for word in words_of("abc", 4)) <= 1


def test_spelling_wastes_little_on_a_familiar_alphabet():
    speller = speller_of(*words_of("ab", 3))
    assert 0.9 < sum(2 ** -bits(speller, word) for word in words_of("ab", 7)) <= 1


def test_a_word_is_cheaper_after_one_that_it_has_followed():
    speller = speller_of("new york", "san jose", "las vegas", "old town")
    assert bits(speller, "york", after="new") < bits(speller, "york", after="san") - 1


def test_a_word_shaped_like_the_lexicon_is_cheaper():
    speller = speller_of(*map("".join, itertools.product("bdk", "aiu", "bdk", "aiu")))
    assert bits(speller, "bakidu") < bits(speller, "abikud") - 8


def test_an_unseen_character_of_a_known_script_is_cheaper():
    speller = speller_of(*map(chr, range(0x4E00, 0x9000, 7)))
    assert bits(speller, "\u4e01") < 20 < bits(speller, "\U0001f600")


def test_members_lend_to_a_wider_class_that_holds_them_too():
    wider = {(2,): 1, (3,): 1, (4,): 1, (5,): 1}
    grammar = Grammar(
        9, {0: {(2,): 6, (6,): 3, (1,): 1}, 1: wider} | {cls: {("a", "b"): 1, (): 1} for cls in range(2, 7)}
    )
    each, unseen = chances(grammar, 0)
    assert each[1,] > 0.1 and each[2,] < 0.6 and isclose(each[6,], 0.3)
    assert isclose(sum(each.values()) + unseen, 1)
