import itertools
import random
from collections import Counter

import pytest

from languages import AGREEMENT, FRAME, NESTED, PHRASES, Language, noise
from spstore.grammar.costs import Costs, raw_bits, score
from spstore.grammar.grammar import Grammar, Member
from spstore.grammar.sampling import sample
from spstore.grammar.succession import succession_of
from spstore.learning.budget import MOST_WORK, Budget
from spstore.learning.old import ROOT, Old
from spstore.learning.prose.proposing import open_sequences
from spstore.learning.search import sift
from spstore.parsing.chart import Parser
from spstore.parsing.tree import words_of


def learn(sentences, old=None, **options):
    return sift(Counter(map(tuple, sentences)), old or Old(), Costs(), **options)


def best(sifted):
    return sifted.grammars[0].grammar


def after(sifted):
    return Old(tuple(found.grammar for found in sifted.grammars), next_class=sifted.next_class)


def words(grammar, sentences):
    parses = Parser(grammar).parse([tuple(sentence) for sentence in sentences])
    return {"".join(word) for parse in parses for word in words_of(parse)}


def spell(*slots):
    return ["".join(choice) for choice in itertools.product(*map(str.split, slots))]


EXAMPLE_1 = spell("john mary", "runs walks")
EXAMPLE_2 = spell("that some", "boy girl", "runs walks")
SP71 = spell("we they", "run walk", "fast slowly") + spell("we they", "run walk")


@pytest.mark.parametrize(
    ("fed", "whole", "lexicon"),
    [
        (EXAMPLE_1, EXAMPLE_1, "john mary run walk s"),
        (EXAMPLE_1[:3], EXAMPLE_1, "john mary run walk s"),
        (EXAMPLE_2, EXAMPLE_2, "that some boy girl run walk s"),
        (SP71, SP71, "we they run walk fast slowly"),
    ],
)
def test_the_papers_examples_give_their_words_and_just_their_language(fed, whole, lexicon):
    sifted = learn(fed)
    assert {"".join(sentence) for sentence in sample(best(sifted), 300, 0)} == set(whole)
    assert words(best(sifted), whole) == set(lexicon.split())
    totals = [found.score.T for found in sifted.grammars]
    assert len(totals) == 3
    assert totals == sorted(totals)
    assert totals[0] < score(Grammar.naive(Counter(map(tuple, fed))), Costs()).T


@pytest.mark.parametrize(
    "language", [FRAME, AGREEMENT, NESTED, PHRASES], ids=["frame", "agreement", "nested", "phrases"]
)
def test_a_language_is_learned_from_unspaced_letters(language):
    assert language.agreement(best(learn(language.sentences(400)))) >= 0.98


def test_later_records_take_back_an_over_generalisation():
    early = AGREEMENT.sentences(400)
    loose = Language(
        S="WHO ADV BE STATE",
        WHO="fox | goose | child | woman | cattle | people | mice | deer",
        ADV="now | still | often",
        BE="is | was | are | were",
        STATE="quick | lazy | hungry | lost",
    )
    assert AGREEMENT.agreement(loose.grammar) < 0.6
    assert AGREEMENT.agreement(best(learn(early, Old((loose.grammar,), next_class=10)))) == 1


def test_the_order_of_the_records_makes_no_difference():
    sentences = FRAME.sentences(120)
    assert learn(sentences) == learn(random.Random(1).sample(sentences, len(sentences)))


def test_classes_keep_their_numbers_and_new_ones_take_unused_numbers():
    first = learn(FRAME.sentences(200))
    second = learn(FRAME.sentences(300), after(first))

    def home(grammar, word):
        return {cls for (cls, contents), _ in grammar.members() if contents == tuple(word)}

    assert home(best(first), "fruit") == home(best(second), "fruit") != set()
    used = {cls for grammar, *_ in first.grammars for cls in grammar.classes}
    later = {cls for grammar, *_ in second.grammars for cls in grammar.classes}
    assert all(first.next_class <= cls < second.next_class for cls in later - used)


def test_authored_patterns_are_used_under_their_own_numbers():
    kept = (
        *(Member(5, tuple(word)) for word in ("anna", "boris", "chloe", "dmitri")),
        *(Member(6, tuple(word)) for word in ("slept", "fell", "vanished", "wept")),
    )
    fed = spell("anna boris chloe dmitri", "slept fell vanished wept")[::3] * 2
    grammar = best(learn(fed, Old(kept=kept, next_class=7)))
    assert grammar.classes[ROOT] == {(5, 6): len(fed)}


def test_a_large_corpus_is_sampled_and_still_produced_whole():
    sentences = [*FRAME.sentences(3000), tuple("quitesomethingelse"), ("a",) * 5000]
    sifted = learn(sentences)
    for grammar, scored, _ in sifted.grammars:
        assert None not in Parser(grammar).full(sentences)
        assert score(grammar, Costs()) == pytest.approx(scored)
    assert FRAME.agreement(best(sifted)) >= 0.98


def test_a_record_too_long_to_study_stays_flat_and_leaves_the_others_their_grammar(monkeypatch):
    monkeypatch.setattr("spstore.learning.search.LONGEST_LOOSE", 1000)
    monkeypatch.setattr("spstore.parsing.chart.LONGEST_LOOSE", 1000)
    long = tuple(itertools.chain.from_iterable(noise(100)))
    grammar = best(learn([*FRAME.sentences(300), long]))
    assert grammar.classes[ROOT].pop(long) == 1
    assert FRAME.agreement(grammar) >= 0.98
    assert best(learn([long])).classes == {ROOT: {long: 1}}


def test_noise_gets_a_trivial_grammar():
    fed = noise(400)
    sifted = learn(fed)
    assert 0.97 * raw_bits(Counter(map(tuple, fed)), Costs()) < sifted.grammars[0].score.T
    assert sum(1 for _ in best(sifted).members()) < 40


def test_the_budget_follows_what_repeats_and_not_the_size():
    unrelated = Counter((f"a{n}", f"b{n}", f"c{n}") for n in range(1000))
    few, many = (Budget.of(Counter(FRAME.sentences(count))).left for count in (10, 5000))
    assert 0 == Budget.of(unrelated).left < few < many == MOST_WORK


def test_a_share_that_is_overspent_leaves_the_rest_whole():
    budget = Budget(900)
    with budget.share(3):
        budget.left -= 100
    with budget.share(2):
        budget.left -= 5000
    assert budget.left == 400


def test_nothing_fed_gives_no_grammar():
    assert learn([]).grammars == ()


def test_open_sequences_are_told_from_grammars_of_whole_sentences():
    corpus = Counter(PHRASES.sentences(500))
    assert [bool(succession_of(grammar)) for grammar in open_sequences(corpus, 0, Budget.of(corpus))] == [True, True]
    assert not any(succession_of(language.grammar) for language in (FRAME, AGREEMENT, NESTED, PHRASES))
