"""The live grammar: its running score, its parser, and what it derives from the open cases."""

from collections import Counter
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from absorbing import CITIES, DAYS, PEOPLE, TRIPS, Memory, cut, words
from spstore.grammar.costs import Costs, score
from spstore.grammar.grammar import Grammar, Member
from spstore.grammar.sampling import sample
from spstore.grammar.steps import symbols_of
from spstore.learning import cases, live
from spstore.learning.frames import event_grammar
from spstore.learning.live import Coded, Live
from spstore.learning.old import ROOT, Old
from spstore.learning.prior import score_given
from spstore.learning.recoding import changes_of
from spstore.parsing.chart import Parser
from spstore.symbols import LOG
from spstore.templates.templates import Templates

ITEMS = st.sampled_from(["a", "b", "c", 0, 1, 2, 3])
MEMBERS = st.builds(Member, st.integers(0, 3), st.lists(ITEMS, max_size=3).map(tuple))


@given(st.lists(st.dictionaries(MEMBERS, st.integers(0, 2), max_size=4)), st.lists(MEMBERS, max_size=2), st.booleans())
def test_the_score_is_that_of_the_grammar_afresh(targets, kept, papers):
    costs, counts = Costs(papers), Counter()
    kept_up = Live(Grammar(ROOT, {ROOT: {}}), costs, kept, 1)
    for target in targets:
        target |= dict.fromkeys(list(counts)[:1], 0)
        kept_up.count({member: count - counts[member] for member, count in target.items()})
        counts = +Counter({**counts, **target})
        afresh = Grammar.counted(ROOT, counts.items())
        assert kept_up.grammar == afresh
        assert kept_up.score == pytest.approx(score_given(afresh, Old((afresh,), kept=tuple(kept)), costs), abs=1e-6)
        assert kept_up.next_class > max(afresh.classes)


@pytest.fixture
def trips():
    return Memory.of(TRIPS, sample(TRIPS, 5000, 0))


def test_a_new_word_is_a_member_for_the_next_batch(trips):
    trips.absorb([cut("fly to zanzibar on monday")])
    (parse,) = trips.live.parse([cut("drive from zanzibar to city3")])
    assert parse.full
    assert not trips.open


def test_a_member_that_has_vanished_is_not_used_again(trips):
    (parse,) = trips.live.parse([cut("meet person1 in city1 on monday")])
    trips.live.count({parse.steps[0]: -trips.live.grammar.classes[ROOT][parse.steps[0].contents]})
    assert trips.live.parse([cut("meet person1 in city1 on monday")])[0].steps[0] != parse.steps[0]


def test_the_papers_deriving_lowers_T_and_uses_the_classes_of_old(trips, monkeypatch):
    monkeypatch.setattr(cases, "frames", lambda corpus: [])
    rng = Random(0)
    texts = [f"sail to {rng.choice(CITIES)} with {rng.choice(PEOPLE)} on {day}" for day in DAYS]
    underived = Memory.of(TRIPS, sample(TRIPS, 5000, 0))
    underived.live.count({Member(ROOT, cut(text)): 1 for text in texts})
    trips.absorb(map(cut, texts))
    assert underived.live.score.T - 20 * len(texts) > trips.live.score.T
    assert trips.produces([cut(f"sail to {city} with person7 on friday") for city in CITIES[:20]]) == 1
    trips.check()


def test_a_new_kind_that_comes_a_record_at_a_time_has_its_slots_by_the_fifth(trips):
    for volume, state in zip("aabcd", ["cold", "warm", "hot", "cold", "wet"], strict=True):
        trips.absorb([cut(f"the volume {volume} was found to be {state} today")])
        trips.absorb(sample(TRIPS, 3, ord(volume)))
    (parse,) = trips.live.parse([cut("the volume z was found to be dry today")])
    assert [contents for _, contents in parse.steps[1:]] == [("z",), ("dry",)]
    trips.check()


def test_an_odd_record_makes_nothing_else_full(trips):
    odd = ["monday on city1 to fly", "fly to to to from with monday drive on monday", "what is all this"]
    for text in odd:
        trips.absorb([cut(text)])
    assert trips.produces(list(map(cut, odd))) == 1
    others = ["friday on city2 to fly", "drive from to to from with monday drive to city1", "what is this", "fly fly"]
    assert trips.produces(list(map(cut, others))) == 0


def test_a_sequence_of_another_kind_is_not_spelled_into_the_classes_piece_by_piece():
    slots = Grammar(ROOT, {ROOT: {(1, 2, 3): 1}, 1: words(PEOPLE), 2: words(DAYS), 3: words(CITIES)})
    store = Memory.of(slots, sample(slots, 3000, 0))
    foreign, near = cut("let x be y"), cut("zed monday city1")
    assert [len(parse.steps) for parse in store.live.parse([foreign, near])] == [1, 4]


def test_a_second_language_is_learned_from_its_cases_and_leaves_the_first_exact(trips):
    slots = [[f"{name}{n}" for n in range(12)] for name in ("who", "does", "what", "where")]
    texts = Random(0).sample(list(product(*slots)), 700)
    trips.absorb(texts[:600])
    assert trips.produces(texts[600:]) == 1
    assert trips.produces([(*text[:2], "on", "monday") for text in texts[:50]]) == 0
    trips.check()


def test_the_parser_is_not_built_for_each_batch_of_a_large_grammar(monkeypatch):
    built = []
    monkeypatch.setattr(live, "Parser", lambda *args, **options: built.append(1) or Parser(*args, **options))
    store = Memory.of(Grammar.naive({}), [])
    for start in range(0, 20_000, 100):
        store.absorb((f"word{n}",) for n in range(start, start + 100))
    assert len(built) < 12
    (again,) = store.live.parse([("word5",)])
    assert (again.full, round(again.bits)) == (True, 14)


@given(st.lists(st.lists(st.text("abc", min_size=1, max_size=7).map(tuple), max_size=6), max_size=4), st.booleans())
def test_derived_codes_give_their_sequences_and_never_raise_T(batches, papers):
    costs = Costs(papers, 10 if papers else 1)
    growing, codes = Live(Grammar.naive({}), costs, (), 1), {}
    for batch in batches:
        new = [sequence for sequence in dict.fromkeys(batch) if sequence not in codes]
        for sequence, parse in zip(new, growing.parse(new), strict=True):
            codes[sequence] = Coded(2, parse.steps)
            growing.count(Counter(parse.steps * 2))
        before, known = growing.score, set(growing.grammar.classes)
        first = growing.next_class
        derived = growing.derive(codes)
        assert growing.score == pytest.approx(before)
        assert all(symbols_of(steps) == sequence for sequence, steps in derived.items())
        assert all(cls in known or first <= cls < growing.next_class for steps in derived.values() for cls, _ in steps)
        growing.count(changes_of(codes, derived))
        codes |= {sequence: Coded(2, steps) for sequence, steps in derived.items()}
        assert score(growing.grammar, costs).T <= before.T + 1e-6


def test_a_new_kind_of_log_line_has_its_template_by_its_fifth_example():
    head = "2024-05-01 10:00:{:02} INFO [main] "
    known = [head.format(n % 60) + f"{verb} request {n} in {n % 7} ms" for n in range(300) for verb in ("Got", "Sent")]
    corpus = Counter(LOG.sequences(known))
    log = Memory.of(event_grammar(corpus), corpus.elements(), events=True)
    volumes = zip(("alpha", "beta", "gamma", "delta", "omega"), ("kim", "kim", "ana", "bob", "eve"), strict=True)
    lines = []
    for volume, user in volumes:
        lines.append(head.format(1) + f"Volume {volume} was remounted by user {user} after 3 errors")
        log.absorb(LOG.sequences(lines[-1:]))
    lines.append(head.format(2) + "Volume zeta was remounted by user joe after 5 errors")
    shown, shapes = Templates(log.live.grammar, LOG), LOG.shaped(lines).shapes
    stored = [log.codes[LOG.sequence(shape)].steps for shape in shapes[:5]]
    (parse,) = log.live.parse([LOG.sequence(shapes[5])])
    assert {shown.of(shape, steps).text for shape, steps in zip(shapes, [*stored, parse.steps], strict=True)} == {
        "<*> INFO [main] Volume <*> was remounted by user <*> after <*> errors"
    }
    log.check()
