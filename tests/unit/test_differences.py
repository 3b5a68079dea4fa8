"""What a generation changed."""

import pytest

from absorbing import words
from spstore.grammar.costs import Costs, score
from spstore.grammar.grammar import Grammar, Member
from spstore.learning.differences import differences

TWO = Grammar(0, {0: {("a", 1): 6, ("b", 2): 6}, 1: words("uvwxyz"), 2: words("uvwxyz")})
ONE = Grammar(0, {0: {("a", 1): 6, ("b", 1): 6}, 1: dict.fromkeys(words("uvwxyz"), 2)})
FLAT = Grammar(0, {0: {("the", "end", "of", letter): 3 for letter in "xyz"}})
FRAMED = Grammar(0, {0: {("the", "end", "of", 7): 9}, 7: dict.fromkeys(words("xyz"), 3)})


def test_a_merge_or_a_split_is_one_change_with_its_own_bits():
    saved = score(TWO, Costs()).T - score(ONE, Costs()).T
    assert differences(TWO, ONE) == [("merged", 2, 1, None, 6, pytest.approx(saved))]
    assert differences(ONE, TWO) == [("split", 2, 1, None, 6, pytest.approx(-saved))]
    assert differences(ONE, ONE) == []


def test_added_and_purged_classes_and_patterns_come_by_what_they_saved():
    found = differences(FLAT, FRAMED)
    assert found[0][:5] == ("added", 0, None, ("the", "end", "of", 7), 9)
    assert {each.contents for each in found if each.change == "purged"} == FLAT.classes[0].keys()
    (whole,) = (each for each in found if each.contents is None)
    assert whole == ("added", 7, None, None, 9, sum(each.bits for each in found if each.cls == 7 and each.contents))


def test_what_was_absorbed_since_the_last_generation_is_added_by_this_one():
    new = Member(7, ("z",))
    assert [each[:4] for each in differences(FRAMED, FRAMED, {new})] == [("added", 7, None, ("z",))]
    assert ("the", "end", "of", "z") not in [
        each.contents for each in differences(FLAT, FRAMED, {Member(0, ("the", "end", "of", "z"))})
    ]
