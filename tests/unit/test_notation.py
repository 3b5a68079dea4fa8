"""Patterns and grammars as text: the notation, Wolff's files, and the PCFG."""

import nltk
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spstore.errors import InputError
from spstore.grammar.grammar import Grammar
from spstore.grammar.pattern import Pattern
from spstore.notation import notation, pcfg, wolff
from spstore.notation.knowledge import Rules, by_class, grammar_of, merged, together
from spstore.reasoning.probabilities import infer, produce
from spstore.reasoning.targets import Targets
from spstore.records import MAX_RECORD_BYTES


def test_id_symbols_brackets_and_frequency():
    ((pattern, _),) = notation.read("# a comment\n\n< !N b \\< < X > > *700").patterns
    assert pattern == Pattern(("<", "N", "b", "\\<", "<", "X", ">", ">"), (True, True, *[False] * 5, True), 700)
    assert notation.write(pattern) == "< !N b \\< < X > > *700"


def test_two_references_are_not_outer_brackets():
    assert not any(notation.read("< A > < B >").patterns[0].pattern.is_id)


def test_a_needless_backslash_names_the_same_symbol():
    assert notation.read("\\a \\!b").patterns[0].pattern.symbols == ("a", "\\!b")


@pytest.mark.parametrize(
    "line",
    ["< !N a", "a > <", "a *0", "a *x", "a *2 b", "*5", "! a", "a \\", "a \0", "\\u0000", "@root", "@root Z", "a *²"],
)
def test_a_mistake_names_its_line(line):
    with pytest.raises(InputError, match=r"^line 3: "):
        notation.read(f"< !S a >\n\n{line}\n< !S b >")


def test_repeated_lines_add_up():
    (only,) = merged(notation.read("< !A !B*1 a > *2\n< !A !B a > *3").patterns)
    assert notation.write(*only) == "< !A !B*4 a > *5"


def read_back(text: str) -> Grammar:
    knowledge = notation.read(text)
    rules = Rules(knowledge)
    numbers = {name: int(name[1:]) for name in rules.names}
    return grammar_of(rules.members(numbers), numbers[knowledge.root])


DATA = st.text(st.characters(exclude_characters="\0", exclude_categories=["Cs"]), min_size=1, max_size=3)
AWKWARD = st.sampled_from(["<", ">", "!x", "%1", "#", "#1", "*5", "@root", "\\", "\\u0020", " ", "a*2", "'\""])
WORDS = st.lists(st.lists(DATA | AWKWARD, max_size=3).map(tuple), min_size=1, max_size=4)


@given(WORDS, WORDS)
def test_any_grammar_survives_export(first, second):
    classes = {0: {(1, 2): 3, (0, 1): 2}, 1: dict.fromkeys(first, 4), 2: dict.fromkeys(second + first[:1], 7)}
    grammar = Grammar(0, classes).tidied()
    assert read_back("\n".join(notation.lines_of(together(notation.Knowledge(()), {}, grammar, tidy=True)))) == grammar


def test_the_longest_record_survives_export():
    grammar = Grammar(1, {1: {("a",) * MAX_RECORD_BYTES: 1}})
    assert read_back("\n".join(notation.lines_of(together(notation.Knowledge(()), {}, grammar, tidy=True)))) == grammar


def test_authored_and_learned_patterns_share_classes_and_keep_their_names_apart():
    authored = notation.read("< !N !#1 boy > *9\n< !N !n2 girl > *9\n< !NP < N > >")
    grammar = Grammar(0, {0: {(5, "runs"): 4}, 5: {("boy",): 3, ("cat",): 1}})
    assert list(notation.lines_of(together(authored, {"N": 5, "NP": 6}, grammar, tidy=True))) == [
        "@root %1",
        "< !N*3 !#1 boy > *9",
        "< !N*0 !n2 girl > *9",
        "< !NP < N > > *1",
        "< !%1 !#1' < N > runs > *4",
        "< !N !#3 cat > *1",
    ]


def test_a_pattern_with_a_frequency_for_each_class_is_aligned_as_one_for_each():
    patterns = notation.read("< !N*3 !V*1 !#1 fish >\n< !N !Ns !n1 cat > *2").patterns
    assert list(map(notation.write, by_class(patterns))) == [
        "< !N !#1 fish > *3",
        "< !V !#1 fish > *1",
        "< !N !Ns !n1 cat > *2",
    ]


def test_a_rule_that_can_produce_nothing_is_no_prior_knowledge():
    rules = Rules(notation.read("< !S < A > >\n< !S < B > >\n< !A a >\n< !B < B > >\n!loose a"))
    assert [each.member for each in rules.members({"S": 0, "A": 1})] == [(0, (1,)), (1, ("a",))]


UNMARKED = """KEY
any words [ at all
END_KEY
[
  [(a c a t s e e s m y d o g)]
  [
    (S NP #NP V #V NP #NP #S)*40
    (NP D #D N #N #NP)*80
    (D 0 a #D)*50 (D 1 m y #D)*30
    (N 0 c a t #N)*35 (N 1 d o g #N)*45
    (V 0 s e e s #V)*25 (V 1 b i t e s #V)*15
  ]
]
"""


def test_a_file_of_wolffs_that_marks_no_id_symbols_gets_the_natural_parse():
    knowledge = wolff.read(UNMARKED)
    old = Targets(pattern for pattern, _ in knowledge.patterns)
    best = infer(old, knowledge.new).alignments[0].alignment
    assert (best.code, len(best.rows)) == (("S", "0", "0", "0", "1", "1", "#S"), 9)
    assert produce(old, best.code) == knowledge.new[0]


def test_a_file_of_wolffs_keeps_the_marks_that_it_has():
    knowledge = wolff.read("KEY\nEND_KEY\n[[(!g !o)*2] [(< !1 !#1 g o >)]]")
    assert knowledge.new == (("g", "o"),) * 2
    assert list(notation.lines_of(knowledge)) == ["< !1 !#1 g o > *1"]


@pytest.mark.parametrize("rest", ["(a b", "(a)*x ]]", "() ]]", "a ]]", "(a)", "(< a) ]]"])
def test_a_mistake_in_a_file_of_wolffs_names_its_line(rest):
    with pytest.raises(InputError, match=r"^line 4: "):
        wolff.read(f"KEY\nEND_KEY\n[ [(a)] [\n{rest}")


def test_nltk_loads_the_pcfg_and_parses_with_it():
    words = {("it's",): 1, ('"',): 1, (" ", "|", "#"): 1, ("'\"\n",): 1, ("rare",): 1, ("go",): 9_999_995}
    grammar = Grammar(1, {2: words, 1: {(2, 2): 3, (2, 3): 1}, 3: {(): 1}})
    loaded = nltk.PCFG.fromstring("\n".join(pcfg.productions(grammar)))
    assert (str(loaded.start()), len(loaded.productions())) == ("C1", 8)
    (tree,) = nltk.ViterbiParser(loaded).parse(["it's", " ", "|", "#"])
    assert tree.prob() == pytest.approx(0.75e-14, rel=1e-6, abs=0)


def test_the_pcfg_has_no_empty_rules_and_gives_each_text_its_probability():
    optional = {(): 3, ("o",): 1}
    grammar = Grammar(
        1, {1: {(2, "a", 3): 3, (*[4] * 9, "b"): 1}, 2: {(): 1, ("x", 2): 1}, 3: {(2, 4): 1}, 4: optional}
    )
    loaded = nltk.PCFG.fromstring("\n".join(pcfg.productions(grammar)))
    assert loaded.is_nonempty()
    assert len(loaded.productions()) < 100
    expected = {"a": 3 / 4 / 4 * 3 / 4, "xxaxo": 3 / 4 / 8 / 4 / 4, "b": 0.75**9 / 4, "ob": 9 * 0.75**8 / 16}
    for text, probability in expected.items():
        assert list(nltk.ViterbiParser(loaded).parse(list(text)))
        trees = nltk.InsideChartParser(loaded).parse(list(text))
        assert sum(tree.prob() for tree in trees) == pytest.approx(probability)
