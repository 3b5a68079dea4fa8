"""Labels, and the top of a grammar of prose."""

from collections import Counter

import pytest

from languages import AGREEMENT, FRAME, NESTED, PHRASES, prose
from spstore.grammar.costs import Costs
from spstore.grammar.grammar import Grammar
from spstore.grammar.labels import labels
from spstore.grammar.succession import succession_of
from spstore.learning.budget import MOST_WORK, Budget
from spstore.learning.prose.proposing import open_sequences
from spstore.report.diagram import diagram
from spstore.report.outline import START, Outline
from spstore.results import PatternClass, RankedGrammar
from spstore.symbols import LETTERS, WORDS

TRIPS = Grammar(
    0,
    {
        0: {(3, "fly", 2): 9, (0, "and", 2): 1, (4,): 1},
        1: {("boston",): 5, ("denver",): 9, ("oslo",): 3, ("rome",): 1},
        2: {("from", 1, "to", 1): 8, ("home",): 2},
        3: {(): 6, ("please",): 3},
        4: {(1,): 1},
        5: {("please",): 1, (): 1},
    },
)


def test_a_class_goes_by_its_commonest_members_until_it_is_named():
    assert labels(TRIPS, WORDS, {}) == {
        0: "record",
        1: "denver|boston|oslo|…",
        2: "from denver to boston|home",
        3: "please?",
        4: "denver",
        5: "please? %5",
    }
    assert labels(TRIPS, WORDS, {1: "city", 99: "gone"})[1] == "city"
    assert labels(TRIPS, WORDS, {1: "city"}, only=[3]) == {3: "please?"}


def test_a_label_leaves_out_a_stray_member():
    grammar = Grammar(0, {0: {(1,): 200}, 1: {("in", "flat"): 179, ("at",): 20, ("i", "nflat"): 1}})
    assert labels(grammar, WORDS, {})[1] == "in flat|at|…"


@pytest.mark.parametrize("language", [FRAME, AGREEMENT, NESTED, PHRASES])
def test_labels_are_short_and_differ_whatever_the_recursion(language):
    found = labels(language.grammar, LETTERS, {})
    assert len(set(found.values())) == len(language.grammar.classes)
    assert all(0 < len(label) < 36 for label in found.values())


@pytest.fixture(scope="module")
def linked():
    return open_sequences(Counter(prose(1000)), 0, Budget(MOST_WORK))[0].ordered()


def test_the_links_of_prose_account_for_its_units(linked):
    glue, uses, links = succession_of(linked)
    assert sum(count for (earlier, _), count in links.items() if earlier is None) == 1000
    assert 0.9 < sum(links.values()) / (sum(uses.values()) + 1000) <= 1
    assert not any(isinstance(item, str) for cls in glue for contents in linked.classes[cls] for item in contents)


def test_a_record_that_the_root_lists_leaves_prose_an_open_sequence(linked):
    listed = Grammar(0, {**linked.classes, 0: {**linked.classes[0], ("odd", "one"): 1}})
    assert succession_of(listed) == succession_of(linked)


def test_prose_is_shown_as_which_class_follows_which_with_few_arrows(linked):
    names = labels(linked, WORDS, {})
    classes = [PatternClass(f"%{n}", len(each), sum(each.values()), [], names[n]) for n, each in linked.classes.items()]
    outline = Outline(RankedGrammar(1, 1, 0, 0, 0, 0, 0, [], classes, linked, Costs()))
    rows = outline.followers(10)
    assert rows[0][:2] == (START, 1000) and all(0.5 < sum(share for _, share in row.later) < 1.001 for row in rows)
    assert outline.succession.glue.isdisjoint(outline.telling(1000))
    drawn = diagram(outline, 20)
    assert 0 < len(drawn.arrows) <= 2 * len(drawn.boxes) < 2 * len(outline.succession.links)
