"""Languages of hundreds of words, read by words."""

import random
from collections import Counter
from functools import cache

import pytest

from languages import Language
from spstore.grammar.costs import Costs
from spstore.grammar.grammar import Member
from spstore.learning import search
from spstore.learning.old import Old
from spstore.learning.refine.classed import Classed
from spstore.learning.search import sift
from spstore.parsing.chart import Parser


def made_up(stem, count):
    """Words with Zipf's frequencies."""
    return " | ".join(f"{stem}{rank}" for rank in range(1, count + 1) for _ in range(count // rank))


ORDERS = Language(
    spelled=False,
    S=" | ".join(
        [*["send ITEMS to CITY", "CITY needs ITEMS", "cancel ( ITEMS ) for NAME"] * 333, "swap NAME with NAME"]
    ),
    ITEMS="ITEM | ITEM | ITEM and ITEMS",
    ITEM="THING | THING | KIND ITEM | box of ( ITEMS )",
    THING=made_up("thing", 150),
    KIND=made_up("kind", 40),
    CITY=made_up("city", 80),
    NAME=made_up("name", 60),
)


@cache
def learned(count, seed=0):
    return sift(Counter(ORDERS.sentences(count, seed)), Old(), Costs(), effort=0.25).grammars[0]


def word_classes(grammar):
    classes = ({contents[0] for contents in members if len(contents) == 1} for members in grammar.classes.values())
    return {frozenset(word for word in words if isinstance(word, str)) for words in classes if len(words) > 20}


def test_a_nested_language_gets_a_small_exact_grammar():
    found = learned(8000)
    assert found.proposers == ("refining",)
    assert ORDERS.agreement(found.grammar) >= 0.98
    assert sum(int in map(type, contents) for (_, contents), _ in found.grammar.members()) < 20


def test_a_construction_that_comes_once_in_a_thousand_is_learned():
    unseen = [("swap", f"name{one}", "with", f"name{one + 7}") for one in range(20, 40)]
    assert None not in Parser(learned(8000).grammar).full(unseen)


def test_other_records_of_the_language_give_the_same_classes():
    assert word_classes(learned(8000).grammar) == word_classes(learned(10_000, seed=1).grammar)


def test_a_class_is_split_by_what_stands_beyond_its_neighbours():
    language = Language(
        spelled=False, S="the ONE not is | the MANY not are", ONE=made_up("one", 30), MANY=made_up("many", 30)
    )
    classes = Classed.of(Counter(language.sentences(2000))).finer().classes
    assert len({(word[:3], name) for word, name in classes.items() if word[:3] in ("one", "man")}) == 2
    assert classes["one1"] != classes["many1"]


def rambling(count):
    """Text with no closed grammar: each word is one of a few that may follow the last, or else any."""
    rng = random.Random(0)
    words, weights = range(400), [1 / rank for rank in range(1, 401)]
    followers = [rng.choices(words, weights, k=3) for _ in words]

    def sentence():
        row = rng.choices(words, weights)
        for _ in range(rng.randrange(4, 14)):
            row.append(rng.choice(followers[row[-1]]) if rng.random() < 0.8 else rng.choice(words))
        return tuple(f"w{word}" for word in row)

    return [sentence() for _ in range(count)]


@pytest.mark.parametrize("records", [rambling(600), [(f"word{n}",) for n in range(3000)]], ids=["prose", "words"])
def test_text_with_no_closed_grammar_is_not_searched_for_one(records, monkeypatch):
    monkeypatch.setattr("spstore.learning.refine.refining.classes_first", pytest.fail)
    monkeypatch.setattr(search, "PROPOSERS", {"refining": search.PROPOSERS["refining"]})
    assert sift(Counter(records), Old(), Costs()).grammars[0].proposers == ("list",)


def has_class(grammar, names):
    return any(set(names) <= members.keys() for members in grammar.classes.values())


def test_a_kept_list_is_one_class_in_prose_and_keeps_its_number():
    cities = [("oslo",), ("new", "york"), ("rome",), ("la", "paz")]
    rng = random.Random(0)
    records = [(*row[:3], *rng.choice(cities), *row[3:]) for row in rambling(300)]
    old = Old(kept=tuple(Member(7, city) for city in cities), next_class=8)
    assert set(cities) <= sift(Counter(records), old, Costs()).grammars[0].grammar.classes[7].keys()


def test_a_kept_list_joins_two_classes_that_T_would_keep_apart():
    corpus = Counter(ORDERS.sentences(1000))
    both = sorted({(word,) for sentence in corpus for word in sentence if word.startswith(("city", "name"))})
    before = learned(8000).grammar
    old = Old((before,), kept=tuple(Member(99, word) for word in both), next_class=100)
    assert not has_class(before, both)
    assert has_class(sift(corpus, old, Costs(), effort=0.2).grammars[0].grammar, both)


def test_a_pinned_phrase_is_used_in_a_large_corpus():
    kept = (Member(7, ("to", 8)), *(Member(8, (f"city{rank}",)) for rank in range(1, 81)))
    sifted = sift(Counter(ORDERS.sentences(1000)), Old(kept=kept, next_class=9), Costs(), effort=0.2)
    assert ("to", 8) in sifted.grammars[0].grammar.classes[7]


def test_a_flood_of_one_record_does_not_hide_the_language():
    corpus = Counter(ORDERS.sentences(2000))
    corpus["all", "is", "well"] = 10**7
    grammar = sift(corpus, Old(), Costs(), effort=0.1).grammars[0].grammar
    known = {word for sentence in corpus for word in sentence}
    unseen = [sentence for sentence in ORDERS.sentences(200, seed=1) if known.issuperset(sentence)]
    assert Parser(grammar).full(unseen).count(None) < 10


def test_a_common_word_stays_in_its_class_where_its_short_records_repeat_thousands_of_times():
    rng = random.Random(0)
    towns, weights = [f"town{rank}" for rank in range(60)], [1 / (rank + 1) for rank in range(60)]
    corpus = Counter()
    for _ in range(20_000):
        one, other = rng.choices(towns, weights, k=2)
        corpus[rng.choice([("weather", "in", one), ("fly", "from", one, "to", other)])] += 1
    best = sift(corpus, Old(), Costs()).grammars[0].grammar
    assert [len(members) for members in best.classes.values() if ("town0",) in members] == [60]
