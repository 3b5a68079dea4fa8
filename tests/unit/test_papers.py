"""The derivations and grammars that SP70 and SP71 print."""

import re
from collections import Counter
from itertools import combinations, pairwise, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spstore.grammar.costs import Costs
from spstore.grammar.grammar import Grammar, Member
from spstore.grammar.sfe import papers_score
from spstore.learning.budget import MOST_WORK, Budget
from spstore.learning.compile import compile_alternative_grammars, frequencies, merge_equal_classes
from spstore.learning.derive import MOST_DERIVED, derive_candidates
from spstore.learning.old import ROOT, Old
from spstore.parsing.chart import Parser
from spstore.parsing.pairwise import BREAK_BITS, pairwise_alignments

PAPERS = Costs(papers=True, factor=10)
EXAMPLE_1 = ["johnruns", "maryruns", "johnwalks", "marywalks"]


def members(text):
    """`0: <1>s | a; 1: b` has classes 0 and 1, and a letter is a symbol."""
    return tuple(
        Member(int(cls), tuple(int(item[1:-1]) if item[1:] else item for item in re.findall(r"<\d+>|\w", contents)))
        for cls, patterns in (part.split(":") for part in text.split(";") if part)
        for contents in patterns.split("|")
    )


def grammar(text):
    return Grammar.counted(ROOT, ((member, 1) for member in members(text)))


def derived(texts, old=""):
    """Old after Phase 1."""
    found = derive_candidates(list(map(tuple, texts)), Old(kept=members(old), next_class=100))
    assert len(set(found)) == len(found)
    return found


def includes(found, printed):
    """Whether the printed members are all there, under some numbering of the classes from 50 up, which are new."""
    found, printed = set(found), members(printed)

    def homes(rest, names):
        if not rest:
            return True
        (cls, contents), *rest = rest
        contents = tuple(names.get(item, item) for item in contents)
        return any(
            homes(rest, names | {cls: home})
            for home, each in found
            if each == contents and (home == names.get(cls, cls) or (cls >= 50 and cls not in names))
        )

    return homes(printed, {})


@pytest.mark.parametrize(
    ("old", "new", "printed"),
    [
        pytest.param(
            "0: thatboyruns", "thatgirlruns", "57: that; 59: boy | girl; 58: runs; 0: <57><59><58>", id="SP70 4, 5"
        ),
        pytest.param("0: theapple", "thegreenapple", "51: the; 52: green |; 53: apple; 0: <51><52><53>", id="SP70 4.5"),
        pytest.param(
            "0: <1><2><3><4>; 1: the; 3: apple; 4: falls",
            "theredapplefalls",
            "2: red; 57: <3><4>; 0: <1><2><57>",
            id="SP70 6, 7",
        ),
        pytest.param("", "johnruns", "52: n; 53: joh | johnru; 54: runs | s; 0: <53><52><54>", id="SP70 11"),
        pytest.param(
            "0: johnruns; 4: runs", "maryruns", "57: mary; 0: <57><4>; 59: john | mary; 0: <59><4>", id="SP70 6.1.1"
        ),
        pytest.param("", "abcdxyzabcd", "51: abcd", id="SP70 4.4"),
        pytest.param("0: werunfast", "wewalkfast", "53: we; 54: run | walk; 55: fast; 0: <53><54><55>", id="SP71 2, 3"),
        pytest.param("0: <13><14><15>; 13: we; 14: run | walk; 15: fast", "yourunfast", "13: you", id="SP71 4"),
        pytest.param(
            "0: <13><14><15>; 13: we; 14: run; 15: fast", "werun", "55: <13><14>; 0: <55><15>; 15:", id="SP71 7"
        ),
        pytest.param("0: <1><3>; 1: we; 3: run", "werunfast", "55: fast; 54: <1><3>; 0: <54><55>", id="SP71 8"),
    ],
)
def test_the_printed_patterns_are_derived(old, new, printed):
    assert includes(derived([new], old), printed)
    assert not includes(members(old), printed)


def test_no_symbol_is_matched_to_itself():
    assert derived(["abcdef"]) == []


@given(st.text("abc", max_size=5), st.text("abc", max_size=5), st.booleans())
def test_pairwise_alignments_are_the_best_of_all(new, old, is_copy):
    old = new if is_copy else old
    hits = [(i, j) for i, j in product(range(len(new)), range(len(old))) if new[i] == old[j] and (j < i or not is_copy)]
    losses = [0.0] + [
        BREAK_BITS * (1 + sum((i + 1, j + 1) != after for (i, j), after in pairwise(chain))) - 4.0 * size
        for size in range(1, 6)
        for chain in combinations(hits, size)
        if all(i < k and j < m for (i, j), (k, m) in pairwise(chain))
    ]
    spans = [{symbol: [at + 1]} for at, symbol in enumerate(new)]
    found = pairwise_alignments(spans, [4.0 * at for at in range(len(new) + 1)], tuple(old), 3, is_copy=is_copy)
    assert [pairing.loss for pairing in found] == [loss for loss in sorted(losses)[:3] if loss]


def shape(found):
    return {cls: set(patterns) for cls, patterns in found.tidied().classes.items()}


def compiled(texts, costs):
    return compile_alternative_grammars(Counter(map(tuple, texts)), Old(), costs, Budget(MOST_WORK // 10))


@pytest.mark.parametrize("texts", [EXAMPLE_1, EXAMPLE_1[:3]], ids=["SP70 6.1", "SP70 7.3"])
def test_example_1_gives_figure_10(texts):
    best, second, _ = compiled(texts, PAPERS)
    assert shape(best) == shape(grammar("0: <1><2><3>; 1: john | mary; 2: run | walk; 3: s"))
    assert shape(second) == shape(grammar("0: <1><2>; 1: john | mary; 2: runs | walks"))


def test_example_2_finds_the_s_that_sp70_missed():
    texts = list(map("".join, product(["that", "some"], ["boy", "girl"], ["runs", "walks"])))
    expected = grammar("0: <1><2><3><4>; 1: that | some; 2: boy | girl; 3: run | walk; 4: s")
    assert shape(compiled(texts, PAPERS)[0]) == shape(expected)


@given(st.lists(st.text("abc", min_size=1, max_size=6), min_size=1, max_size=5))
def test_compiled_grammars_produce_a_small_corpus(texts):
    found = compiled(texts, Costs())
    assert found
    for each in found:
        assert all(Parser(each).full(list(map(tuple, texts))))


def test_a_large_batch_derives_and_compiles_a_bounded_part():
    random = Random(0)
    texts = ["a" * 100_000, *("".join(random.choices("abcdefgh", k=30)) for _ in range(3000))]
    assert 0 < len(derived(texts)) < 2 * MOST_DERIVED
    assert 0 < sum(compiled(texts, PAPERS)[0].classes[ROOT].values()) < 100
    assert compiled(texts, Costs()) == []
    assert compiled(texts[:1], PAPERS) == []


def test_alternative_alignments_do_not_add_to_a_frequency():
    new, twice, once = ("a", "a"), members("0: <1><1>; 1: a | a"), members("0: <1>a; 1: a")
    assert frequencies({new: [twice, once]}, {new: 3})[("a",)] == 2 * 3


def test_equal_classes_merge_level_by_level():
    merged = merge_equal_classes(grammar("0: <1><2>; 1: <3>x; 2: <4>x; 3: a | b; 4: b | a"))
    assert merged.classes == {0: {(1, 1): 1}, 1: {(3, "x"): 2}, 3: {("a",): 2, ("b",): 2}}


def test_the_papers_costs():
    """`< #1 < %1 > b >` twice and `< %1 #n a >`, `< %1 #n c >` once each: 24 symbols, of which 4 are data."""
    two = Grammar(0, {0: {(1, "b"): 2}, 1: {("a",): 1, ("c",): 1}})
    bracket, cls, top, choice, b, a = 3, 4, 5, 6, 2 * 10, 3 * 10
    assert papers_score(two, 10) == (8 * bracket + 3 * cls + top + 2 * choice + b + 2 * a, 2 * top + 2 * choice)
