"""Class numbers that last."""

from random import Random

import pytest

from absorbing import TRIPS, words
from languages import AGREEMENT, NESTED, PHRASES
from spstore.grammar.grammar import Grammar
from spstore.grammar.sampling import sample
from spstore.learning.naming import named
from spstore.learning.old import ROOT, Old
from spstore.parsing.chart import Parser

MUTUAL = Grammar(0, {0: {(1, 2): 9}, 1: {(2, 1): 2, (3,): 7}, 2: {(1, 2): 1, (4,): 8}, 3: words("ab"), 4: words("cd")})
TWINS = Grammar(0, {0: {(f"kind{n}", n): 2 for n in range(1, 200)}, **{n: words("01") for n in range(1, 200)}})


def shuffled(grammar):
    classes = [cls for cls in grammar.classes if cls != ROOT]
    return grammar.renamed({ROOT: ROOT, **dict(zip(classes, Random(0).sample(classes, len(classes)), strict=True))})


@pytest.mark.parametrize("grammar", [NESTED.grammar, PHRASES.grammar, AGREEMENT.grammar, MUTUAL, TWINS])
def test_the_same_grammar_with_other_counts_gets_the_same_numbers(grammar):
    later = Parser(grammar).recount(dict.fromkeys(sample(grammar, 2000, 1), 1))
    assert named([shuffled(later)], Old((grammar,), next_class=500)) == ([later], 500)


def test_a_slot_keeps_its_number_though_its_members_are_new():
    later = Grammar(ROOT, {**TRIPS.classes, 3: words(["anna", "boris"])})
    assert named([shuffled(later)], Old((TRIPS,), next_class=9)) == ([later], 9)


def test_the_larger_part_of_a_split_class_keeps_its_number():
    before = Grammar(ROOT, {ROOT: {("a", 5): 3, ("b", 5): 7}, 5: words("0123456789")})
    after = Grammar(ROOT, {ROOT: {("a", 1): 3, ("b", 2): 7}, 1: words("012"), 2: words("3456789")})
    (grammar,), next_class = named([after], Old((before,), next_class=6))
    assert (grammar.classes[ROOT], next_class) == ({("a", 6): 3, ("b", 5): 7}, 7)
