from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from languages import AGREEMENT, Language
from spstore.grammar.costs import Costs, score
from spstore.learning.budget import Budget
from spstore.learning.old import ROOT
from spstore.learning.refine import search as searching
from spstore.learning.refine.affixes import affixes, peel
from spstore.learning.refine.descent import attempt, descend
from spstore.learning.refine.proposals import proposals
from spstore.learning.refine.sketch import Sketch
from spstore.learning.refine.splits import splits
from spstore.learning.refine.trees import forest
from spstore.parsing.chart import Parser

WORDS = st.sampled_from(["a", "b", "ab", "cab", "dog", "dogs", "cats", "s"])
SENTENCES = st.lists(st.lists(WORDS, min_size=1, max_size=6), min_size=2, max_size=12)


def empty(work=10**9):
    return Sketch(True, Budget(work))


def flat(sentences, work=10**9):
    sketch = empty(work)
    return sketch.like(((ROOT, tuple(sketch.word(tuple(word)) for word in words)), 1) for words in sentences)


def wander(sketch, choices):
    """Make proposed changes whether they gain or lose."""
    for choice in choices:
        found = proposals(sketch) + [(peel, affix) for affix in affixes(sketch)]
        if found:
            attempt(sketch, found[choice % len(found)])


CHOICES = st.lists(st.integers(0, 999), max_size=8)


@given(SENTENCES, CHOICES)
def test_T_by_increments_is_T_afresh(sentences, choices):
    sketch = flat(sentences)
    wander(sketch, choices)
    assert sketch.score == pytest.approx(sketch.copy().score)


@given(SENTENCES)
def test_a_descent_ends_at_the_T_that_its_grammar_is_scored_at_or_above(sentences):
    sketch = flat([[*words, "end"] for words in sentences])
    start = sketch.T
    descend(sketch, set())
    assert score(sketch.grammar(ROOT), Costs()).T - 1e-6 <= sketch.T <= start + 1e-6


@given(SENTENCES, CHOICES)
def test_every_change_keeps_the_records_and_true_counts(sentences, choices):
    sketch = flat(sentences)
    wander(sketch, choices)
    assert None not in Parser(sketch.grammar(ROOT)).full([tuple("".join(words)) for words in sentences])
    referred = Counter({ROOT: len(sentences)})
    for (_, body), count in sketch.rules():
        assert count > 0
        for item in body:
            referred[item] += count * (item >= 0)
    assert +referred == {cls: members.total for cls, members in sketch.classes.items()}


@given(SENTENCES, CHOICES)
def test_undo_restores_the_grammar(sentences, choices):
    sketch = flat(sentences)
    wander(sketch, choices)
    rules, T = dict(sketch.rules()), sketch.T
    for proposal in proposals(sketch)[::5]:
        attempt(sketch, proposal)
        sketch.undo(0)
        assert dict(sketch.rules()) == rules
        assert pytest.approx(T) == sketch.T


def fitted(language, sample):
    return empty().reading(Parser(language.grammar).recount(sample))


def test_a_split_finds_slots_that_agree_across_another():
    sample = Counter(AGREEMENT.sentences(300))
    loose = Language(
        S="WHO ADV VP",
        VP="BE STATE",
        WHO="fox | goose | child | woman | cattle | people | mice | deer",
        ADV="now | still | often",
        BE="is | was | are | were",
        STATE="quick | lazy | hungry | lost",
    )
    sketch = fitted(loose, sample)
    split = next(splits(sketch, forest(sketch, sample)))
    assert split.T < sketch.T
    assert AGREEMENT.agreement(split.grammar(ROOT)) == 1


def test_a_true_grammar_offers_no_split():
    sample = Counter(AGREEMENT.sentences(300))
    sketch = fitted(AGREEMENT, sample)
    assert list(splits(sketch, forest(sketch, sample))) == []


def test_a_spent_budget_ends_the_descent_with_a_whole_grammar():
    sentences = [["".join(sentence[:4]), "".join(sentence[4:])] for sentence in AGREEMENT.sentences(200)]
    hurried, patient = flat(sentences, work=2000), flat(sentences)
    for sketch in (hurried, patient):
        descend(sketch, set())
        assert None not in Parser(sketch.grammar(ROOT)).full([tuple("".join(words)) for words in sentences])
    assert patient.T < hurried.T


def test_a_search_whose_every_descent_gives_up_returns_what_it_has(monkeypatch):
    monkeypatch.setattr(searching, "descend", lambda *_: False)
    start = flat([["a", "b"], ["a", "dog"]])
    assert searching.search([start], Counter([tuple("ab"), tuple("adog")])) == [[start]]
