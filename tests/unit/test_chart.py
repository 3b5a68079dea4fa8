"""The chart parser, against exhaustive search, and the codes, words and alignments of its parses."""

from collections import Counter
from itertools import product
from math import inf, log2

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spstore.errors import InputError, StoreError
from spstore.grammar.grammar import Grammar, Member
from spstore.grammar.sampling import sample
from spstore.grammar.steps import symbols_of
from spstore.parsing.chart import Parser
from spstore.parsing.code import decode, encode, generation_of
from spstore.parsing.tables import chances
from spstore.parsing.tree import alignment_of, words_of


def words(*texts, count=4):
    return {tuple(text): count for text in texts}


EXAMPLE_2 = Grammar(
    0,
    {
        0: {(1, 2, 3, 4): 8},
        1: words("that", "some"),
        2: words("boy", "girl"),
        3: words("run", "walk"),
        4: words("s", count=8),
    },
)
OPEN = Grammar(
    0,
    {
        0: {(1,): 50, (0, 1): 250},
        1: {**words("the", "dog", "at", count=90), (2, 3): 30},
        2: words("a"),
        3: words("cat"),
    },
)

# Null patterns, unit cycles, every kind of recursion, one-member classes and missing classes all come up.
contents = st.lists(st.sampled_from(["a", "b", 0, 1, 2, 3]), max_size=3).map(tuple)
classes = st.dictionaries(contents, st.integers(1, 9), max_size=4)
grammars = st.lists(classes, min_size=1, max_size=4).map(lambda each: Grammar(0, dict(enumerate(each))))


def up_to(length):
    return [sequence for size in range(length + 1) for sequence in product("ab", repeat=size)]


def exhaustive(grammar, length, combine, rounds):
    """The probability of each short sequence that the root produces: of its best derivation, or of all."""
    produced = {}
    for _ in range(rounds):
        before, produced = produced, {}
        for cls in grammar.classes:
            found = produced[cls] = {}
            for pattern, chance in chances(grammar, cls)[0].items():
                partial = [((), chance)]
                for item in pattern:
                    fillers = before.get(item, {}) if isinstance(item, int) else {(item,): 1.0}
                    partial = [(s + t, p * q) for s, p in partial for t, q in fillers.items() if len(s + t) <= length]
                for sequence, p in partial:
                    found[sequence] = combine((found.get(sequence, 0.0), p))
        if produced == before:
            break
    return produced[grammar.root]


def price(grammar, steps):
    return -sum(log2(chances(grammar, cls)[0][pattern]) for cls, pattern in steps)


@given(grammars)
def test_full_alignments_are_those_of_exhaustive_search(grammar):
    expected, sequences = exhaustive(grammar, 4, max, rounds=100), up_to(4)
    parser = Parser(grammar)
    for sequence, steps, parse in zip(sequences, parser.full(sequences), parser.parse(sequences), strict=True):
        assert (steps is not None) == (sequence in expected) == parse.full
        if steps:
            for each in (steps, parse.steps):
                assert symbols_of(each) == sequence
                assert price(grammar, each) == pytest.approx(-log2(expected[sequence]))


@given(grammars)
def test_bits_are_a_code_length_that_sums_the_alignments(grammar):
    sequences = up_to(6)
    bits = {sequence: parse.bits for sequence, parse in zip(sequences, Parser(grammar).parse(sequences), strict=True)}
    assert max(bits.values()) < inf
    assert sum(2**-each for each in bits.values()) <= 1 + 1e-9
    for sequence, chance in exhaustive(grammar, 3, sum, rounds=8).items():
        assert bits[sequence] <= -log2(chance) + 0.05


symbols = st.sampled_from(["a", "b", "<", "%1", "#0", "*", "@1.", "\\", "\\u0041", " ", "\n"]) | st.text(min_size=1)


@given(grammars, st.lists(symbols, max_size=8).map(tuple), st.lists(st.text(max_size=4), max_size=3).map(tuple))
def test_any_code_decodes_to_its_symbols_and_agrees_with_its_alignment(grammar, sequence, values):
    (parse,) = Parser(grammar).parse([sequence])
    code = encode(grammar, 7, parse, values)
    assert generation_of(code) == 7
    assert decode(grammar, 7, code) == (sequence, values)
    assert sum(words_of(parse), ()) == sequence

    alignment = alignment_of(grammar, sequence, parse)
    assert list(alignment.code) == [name for name in code.split() if name[0] in "%#"]
    columns = {}
    for pattern, places in alignment.rows:
        assert list(places) == sorted(set(places))
        for symbol, column in zip(pattern.symbols, places, strict=True):
            assert columns.setdefault(column, symbol) == symbol


@given(grammars, st.lists(st.text("abc", max_size=5).map(tuple), max_size=6))
def test_a_recounted_grammar_produces_the_corpus_and_counts_every_reference(grammar, records):
    recounted = Parser(grammar).recount(Counter(records))
    assert all(Parser(recounted).full(records))
    calls = Counter({0: len(records)})
    for (_, pattern), count in recounted.members():
        calls.update([item for item in pattern if isinstance(item, int)] * count)
    assert calls == Counter({cls: sum(members.values()) for cls, members in recounted.classes.items()})


def test_a_code_is_short_and_refused_anywhere_else():
    (parse,) = Parser(EXAMPLE_2).parse([tuple("thatgirlwalks")])
    code = encode(EXAMPLE_2, 3, parse)
    assert code.split()[1:] == ["%0", "#1", "#2", "#5", "#7", "#8"]
    other = Grammar(0, {**EXAMPLE_2.classes, 2: words("man", "woman")})
    with pytest.raises(InputError, match="another store"):
        decode(other, 3, code)
    with pytest.raises(InputError, match="generation 3"):
        decode(EXAMPLE_2, 4, code)
    assert generation_of("S SNG 0 3") is None


def test_a_damaged_code_is_refused():
    (parse,) = Parser(EXAMPLE_2).parse([tuple("xyz")])
    code = encode(EXAMPLE_2, 3, parse, ["42"])
    for damaged in [*(code[:cut] for cut in range(len(code))), code + " #1", code.replace("#0", "#" + "9" * 5000)]:
        with pytest.raises(InputError):
            decode(EXAMPLE_2, 3, damaged)


def test_an_unseen_word_is_spelled_out_in_its_class():
    known, novel = Parser(EXAMPLE_2).parse([tuple("thatgirlwalks"), tuple("thatdogwalks")])
    assert ["".join(word) for word in words_of(novel)] == ["that", "dog", "walk", "s"]
    assert Member(2, tuple("dog")) in novel.steps
    assert (known.full, novel.full) == (True, False)
    assert known.bits < 4 < novel.bits


def test_spelling_may_beat_a_dear_full_alignment_in_bits_but_not_in_steps():
    grammar = Grammar(0, {0: {(1,): 10**6, (0, 1): 1}, 1: {("a",): 5, ("b",): 5}})
    (parse,) = Parser(grammar).parse([tuple("abababab")])
    assert parse.full
    assert parse.bits < price(grammar, parse.steps) / 2
    assert Parser(grammar).parse([tuple("abababab")], tight=False) == [
        (parse.steps, True, pytest.approx(price(grammar, parse.steps)), False)
    ]


def test_a_class_of_phrases_leaves_spelling_to_the_classes_of_words():
    grammar = Grammar(0, {0: {(1,): 4}, 1: {(2, 2): 3, (): 1}, 2: {(3,): 5, (2, 2): 1}, 3: words("named")})
    assert chances(grammar, 1) == ({(2, 2): 0.75, (): 0.25}, 0)
    assert chances(grammar, 3) == ({tuple("named"): 1}, 0)
    assert chances(grammar, 0)[1] > 0 < chances(grammar, 2)[1]


def test_work_on_an_open_sequence_is_linear():
    line = tuple("thedogatacat") * 1000
    short, long = Parser(OPEN), Parser(OPEN)
    short.full([line])
    assert symbols_of(long.full([line * 10])[0]) == line * 10
    assert long.work < 11 * short.work


def test_a_record_past_the_work_allowed_is_coded_flat():
    line = ("a",) * 100_000
    ambiguous = Grammar(0, {0: {(0, 0): 1, ("a",): 1}})
    (parse,) = Parser(ambiguous).parse([line])
    assert (parse.steps, parse.full, parse.cut_short) == ((Member(0, line),), False, True)
    assert Parser(ambiguous).recount({("a",): 2, line: 3}).classes == {0: {("a",): 2, line: 3}}
    listed = Grammar(0, {0: {**ambiguous.classes[0], line: 1}})
    assert Parser(listed).full([line]) == [(Member(0, line),)]


def test_a_long_ambiguous_text_is_full_or_cut_short_but_never_outside_the_language():
    parser = Parser(Grammar(0, {0: {(0, "+", 0): 5, ("x",): 6}}))
    texts = [tuple("+".join("x" * terms)) for terms in (80, 1000)] + [tuple("x++x")]
    assert [(parse.full, parse.cut_short) for parse in parser.parse(texts)] == [
        (True, False),
        (False, True),
        (False, False),
    ]


def test_a_growing_parser_takes_in_members_and_classes_until_it_is_full():
    classes = {0: {(1, "s"): 2}, 1: words("run", "walk")}
    parser = Parser(Grammar(0, classes), growing=True)
    gained = (Member(0, (2, 1)), Member(2, tuple("we")), Member(1, tuple("hop")))
    classes.update({0: {(1, "s"): 2, (2, 1): 2}, 1: words("run", "walk", "hop"), 2: words("we", "you")})
    assert parser.full([tuple("wehop")]) == [None]
    assert parser.extend(dict.fromkeys(gained, 0.25))
    assert parser.parse([tuple("wehop")], tight=False) == [(gained, True, pytest.approx(6), False)]
    assert parser.extend({gained[0]: 0.5})
    assert parser.parse([tuple("wehop")], tight=False)[0].bits == pytest.approx(5)
    assert Member(2, tuple("they")) in parser.parse([tuple("theyhop")])[0].steps
    assert not parser.extend({Member(1, ("z",) * 100_000): 0.1})


def test_one_member_classes_may_nest_deeper_and_longer_than_is_inlined():
    doubling = Grammar(0, {**{cls: {(cls + 1, cls + 1): 1} for cls in range(10)}, 10: {("a",): 1}})
    chain = Grammar(0, {**{cls: {(cls + 1,): 1} for cls in range(2000)}, 2000: {("a",): 1}})
    assert len(Parser(doubling).full([("a",) * 1024])[0]) == 2047
    assert len(Parser(chain).full([("a",)])[0]) == 2001


@pytest.mark.parametrize(
    "text", ["thatgirlwlks", "thatgirlwalkss", "thatgorlwalks", "xxthatgirlwalks", "thtagrilwalk", "thatgirlwalks"]
)
def test_the_nearest_text_is_one_that_the_grammar_produces(text):
    assert Parser(EXAMPLE_2).nearest(tuple(text)) == tuple("thatgirlwalks")


def test_nearest_prefers_the_commoner_text_and_needs_something_in_common():
    parser = Parser(Grammar(0, {0: {tuple("cat"): 1, tuple("cut"): 9}}))
    assert parser.nearest(tuple("cot")) == tuple("cut")
    assert parser.nearest(tuple("xyz")) is None
    assert Parser(Grammar(0, {0: {}})).nearest(tuple("cat")) is None


@given(grammars, st.text("abc", max_size=6))
def test_whatever_is_nearest_is_full(grammar, text):
    parser = Parser(grammar)
    nearest = parser.nearest(tuple(text))
    assert nearest is None or parser.full([nearest]) != [None]


def test_samples_follow_the_frequencies_and_the_seed():
    grammar = Grammar(0, {0: {("a",): 30, ("b",): 10, (): 60}})
    drawn = sample(grammar, 2000, 1)
    assert set(drawn) == {("a",), ("b",)}
    assert drawn.count(("a",)) == pytest.approx(1500, abs=80)
    assert drawn == sample(grammar, 2000, 1) != sample(grammar, 2000, 2)


def test_sampling_ends_where_recursion_may_not():
    explosive = Grammar(0, {0: {("(", 0, 0, ")"): 2, ("a",): 1, (1,): 1}})
    assert all(Parser(explosive).full(sample(explosive, 20, 0)))
    with pytest.raises(StoreError):
        sample(Grammar(0, {0: {("a", 0): 1}}), 1, 0)


def test_halving_the_work_changes_no_result(monkeypatch):
    grammar = Grammar(0, {0: {(1, 1): 3, ("c",): 1}, 1: {("a",): 4, ("b",): 2}})
    corpus = {("a", "b"): 2, ("a", "x"): 1, ("c",): 5, ("b", "b"): 1, ("x", "y", "z"): 1}

    def results():
        return Parser(grammar).parse(list(corpus)), Parser(grammar).recount(corpus)

    whole = results()
    monkeypatch.setattr("spstore.parsing.chart.HALVED_SYMBOLS", 1)
    assert results() == whole
