"""The incremental sift."""

from collections import Counter
from itertools import islice

import pytest

from absorbing import CITIES, DAYS, TRIPS, Memory, cut, words
from spstore.grammar.costs import Costs, score
from spstore.grammar.grammar import Grammar, Member
from spstore.grammar.sampling import sample
from spstore.learning.old import ROOT, Old
from spstore.learning.revise import revise
from spstore.parsing.chart import Parser


def revised(store, cases=(), kept=()):
    old = Old((store.summed(),), kept=kept, next_class=store.live.next_class)
    return revise(old, {case: store.codes[case] for case in cases}, dict(islice(store.codes.items(), 100)), Costs())


def chosen(grammar):
    return {cls: sum(members.values()) for cls, members in grammar.classes.items()}


def referred(grammar, records):
    calls = Counter({ROOT: records})
    for (_, contents), count in grammar.members():
        calls.update([item for item in contents if isinstance(item, int)] * count)
    return calls


def test_a_good_grammar_stays_as_it_is_with_two_runners_up_of_the_whole_store():
    store = Memory.of(TRIPS, sample(TRIPS, 3000, 0))
    found = revised(store).grammars
    assert found[0].grammar == store.summed()
    assert found[0].score.T < found[1].score.T < found[2].score.T
    for grammar, scored, _ in found:
        assert scored == pytest.approx(score(grammar, Costs()))
        assert chosen(grammar) == referred(grammar, 3000)
        assert None not in Parser(grammar).full(list(store.codes))


def test_a_move_is_priced_by_the_counts_of_records_that_are_not_read():
    root = {("fly", "to", 1, "on", 2): 1, ("drive", "to", 4, "at", "once"): 1}
    twice = Grammar(ROOT, {ROOT: root, 1: words(CITIES), 2: words(DAYS), 4: words(CITIES)})
    best = revised(Memory.of(twice, sample(twice, 1000, 0))).grammars[0].grammar
    assert len([cls for cls, members in best.classes.items() if ("city1",) in members]) == 1
    assert best.classes.keys() < twice.classes.keys()
    assert chosen(best) == referred(best, 1000)
    kept = (Member(4, ("city1",)), Member(4, ("city2",)))
    apart = revised(Memory.of(twice, sample(twice, 1000, 0)), kept=kept).grammars[0].grammar
    assert apart.classes.keys() == twice.classes.keys()


def test_moves_leave_a_long_record_as_it_is_and_still_mend_the_rest():
    root = {("fly", "to", 1, "on", 2): 1, ("drive", "to", 4, "at", "once"): 1}
    twice = Grammar(ROOT, {ROOT: root, 1: words(CITIES), 2: words(DAYS), 4: words(CITIES)})
    long = ("round", "and") * 2000
    summed = Memory.of(twice, sample(twice, 1000, 0)).summed()
    old = Old((Grammar.counted(ROOT, [*summed.members(), (Member(ROOT, long), 1)]),), next_class=5)
    best, scored, _ = revise(old, {}, {}, Costs()).grammars[0]
    assert best.classes.keys() < twice.classes.keys() and best.classes[ROOT][long] == 1
    assert chosen(best) == referred(best, 1001) and scored == pytest.approx(score(best, Costs()))


def test_a_record_that_came_before_its_pattern_is_realigned():
    early = cut("fly to city1 on monday")
    store = Memory.of(TRIPS, [each for each in sample(TRIPS, 3000, 0) if each != early])
    store.codes |= Memory.of(Grammar.naive({early: 1}), [early]).codes
    assert Member(ROOT, early) in dict(store.summed().members())
    assert revised(store, [early]).grammars[0].grammar.classes[ROOT].keys() == TRIPS.classes[ROOT].keys()


def test_open_cases_from_another_process_are_derived_from():
    store = Memory.of(TRIPS, sample(TRIPS, 3000, 0))
    late = [cut(f"sail away to {city} at dawn") for city in CITIES[:4]]
    store.codes |= Memory.of(Grammar.naive(dict.fromkeys(late, 1)), late).codes
    assert ("sail", "away", "to", 1, "at", "dawn") in revised(store, late).grammars[0].grammar.classes[ROOT]
