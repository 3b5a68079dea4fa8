"""The general builder against the papers' rules, the chart parser and exhaustive search."""

import random
from heapq import heappop, heappush
from itertools import count, pairwise
from math import log2

import pytest

from spstore.grammar.grammar import Grammar
from spstore.grammar.sampling import sample
from spstore.grammar.tally import shares
from spstore.notation import notation
from spstore.parsing.alignment import Alignment
from spstore.parsing.chart import Parser
from spstore.reasoning.drafts import Drafter
from spstore.reasoning.probabilities import infer, produce
from spstore.reasoning.targets import Targets


def old_of(text: str) -> Targets:
    return Targets(pattern for pattern, _ in notation.read(text).patterns)


def check_rules(alignment: Alignment, new: list[str]) -> None:
    """SP70 4.3.2 and 4.3.3, checked on the finished rows."""
    assert list(alignment.rows[0].pattern.symbols) == new
    columns: dict[int, list] = {}
    for number, (pattern, places) in enumerate(alignment.rows):
        assert all(left < right for left, right in pairwise(places))
        for at, place in enumerate(places):
            columns.setdefault(place, []).append((number, pattern, at))
    unmatched_rows = set()
    for _, cells in sorted(columns.items()):
        assert len({pattern.symbols[at] for _, pattern, at in cells}) == 1
        old = [(pattern, at) for number, pattern, at in cells if number]
        assert len(set(old)) == len(old), "a symbol is matched to itself"
        if len(cells) > 1:
            unmatched_rows.clear()
        elif old:
            unmatched_rows.add(cells[0][0])
            assert len(unmatched_rows) == 1, "a mismatch between patterns of Old"


@pytest.mark.parametrize(
    ("first", "second", "sequence"),
    [("a x c", "a y c", None), ("a b x", "a b y", None), ("a x c", "a c", "a x c"), ("a b", "a b y", "a b y")],
    ids="abcd",
)
def test_figure_3(first, second, sequence):
    drafter = Drafter(old_of(f"{first} *2\n{second} *1"), [["a", "b", "c"]])

    def with_new(number):
        bare = drafter.bare(number)
        return next(drafter.hit(bare, [(port.at, drafter.new.index(port.symbol)) for port in bare.blanks]))

    joined = list(drafter.joined(with_new(0), with_new(1), (0, 0)))
    assert [" ".join(column.symbol for column in draft.columns) for draft in joined] == ([sequence] if sequence else [])


def test_a_pattern_appears_twice_but_no_symbol_matches_itself():
    drafter = Drafter(old_of("a b a"), [["a"]])
    pattern = drafter.bare(0)
    assert not list(drafter.joined(pattern, pattern, (0, 0)))
    (best,) = infer(old_of("!p a b a"), [list("ababa")], top=1).alignments
    assert len(best.alignment.rows) == 3
    check_rules(best.alignment, list("ababa"))


@pytest.mark.parametrize("seed", range(40))
def test_any_patterns_give_legal_alignments(seed):
    rng = random.Random(seed)
    lines = []
    for number in range(rng.randint(2, 6)):
        name = rng.choice("XY")
        items = rng.choices(["a", "b", "c", "d", "X", "< X >", "< Y >", "Y #Y", "< X < Y > >"], k=rng.randint(1, 3))
        form = rng.choice(["< !{0} !{1} {2} >", "!{0} !{1} {2} !#{0}", "!{0} {2}", "{2}"])
        lines.append(form.format(name, number, " ".join(items)) + f" *{rng.randint(1, 50)}")
    new = rng.choices("abcdz", k=rng.randint(1, 7))
    found = infer(old_of("\n".join(lines)), [new], depth=1, top=10_000)
    for each in found.alignments:
        check_rules(each.alignment, new)
    assert not found.alignments or sum(each.probability for each in found.alignments) == pytest.approx(1)


def random_grammar(rng: random.Random) -> Grammar:
    """Two or three members a class, with recursion, unit rules and null patterns. No pattern is in two classes."""
    while True:
        classes = {}
        for name in range(3):
            members = [tuple(rng.choices("abcd", k=rng.randint(1, 2)))]
            members += [tuple(rng.choices([0, 1, 2, 1, 2, *"abc"], k=rng.randint(0, 3))) for _ in range(2)]
            classes[name] = {contents: rng.randint(2, 9) + 9 * (contents == members[0]) for contents in members}
        grammar = Grammar(0, classes).tidied()
        sizes = [len(members) for members in grammar.classes.values()]
        if len(sizes) > 1 and min(sizes) > 1 and sum(sizes) == len(grammar.numbers):
            return grammar


def sentences(grammar: Grammar, seed: int) -> list[tuple[str, ...]]:
    return sorted({text for text in sample(grammar, 20, seed) if 0 < len(text) <= 6}, key=lambda t: (len(t), t))[-2:]


@pytest.mark.parametrize("seed", range(12))
def test_best_full_alignment_is_the_chart_parsers(seed):
    grammar = random_grammar(random.Random(seed))
    old = Targets(grammar.patterns())
    for name, members in grammar.classes.items():
        old.bits[f"%{name}"] = 0.0
        for contents, share in shares(members)[0].items():
            old.bits[f"#{grammar.numbers[contents]}"] = -log2(share)
    for text in sentences(grammar, seed):
        (steps,) = Parser(grammar).full([text])
        charted = sum(old.bits[f"#{grammar.numbers[step.contents]}"] for step in steps)
        found = infer(old, [text], top=10_000).alignments
        built = next(each for each in found if each.alignment.code[0] == "%1" and each.alignment.full)
        assert -log2(built.absolute) == pytest.approx(charted)
        assert produce(old, built.alignment.code, depth=2) == text


def cheapest_by_exhaustion(grammar: Grammar, bits: dict[str, float], text: tuple[str, ...]) -> float:
    """Grow every tree from every class, cheapest first, until one's data holds the text. A slot may stay empty,
    unless its class has a null pattern to say so.
    """
    order = count()
    waiting = sorted((bits[f"%{name}"], next(order), (name,), 0) for name in grammar.classes)
    seen = set()
    while True:
        cost, _, todo, done = heappop(waiting)
        if not todo and done == len(text):
            return cost
        if todo and (todo, done) not in seen:
            seen.add((todo, done))
            item, rest = todo[0], todo[1:]
            if () not in grammar.classes.get(item, ()):
                heappush(waiting, (cost, next(order), rest, done + (text[done : done + 1] == (item,))))
            for contents in grammar.classes.get(item, ()):
                heappush(waiting, (cost + bits[f"#{grammar.numbers[contents]}"], next(order), contents + rest, done))


@pytest.mark.parametrize("seed", range(20, 32))
def test_best_alignment_is_that_of_exhaustive_search(seed):
    grammar = random_grammar(random.Random(seed))
    old = Targets(grammar.patterns())
    for text in sentences(grammar, seed):
        best = infer(old, [text]).alignments[0]
        check_rules(best.alignment, list(text))
        assert -log2(best.absolute) == pytest.approx(cheapest_by_exhaustion(grammar, old.bits, text))


def test_endless_patterns_and_long_input_end_and_say_so():
    old = old_of("< !X a < X > > *5\n< !Y < Y > >\na a a a\n!z a a")
    found = infer(old, [["a"] * 2000], depth=1)
    assert found.cut_short
    check_rules(found.alignments[0].alignment, ["a"] * 2000)
    assert infer(old, [["Y"]], depth=1).alignments


def test_a_cycle_of_unit_rules_does_not_use_up_the_budget_of_later_stages():
    classes = {
        1: {("b", "b"): 18, (2, 3): 5, (): 3},
        2: {("b",): 15, (1, "a"): 8, (3,): 6},
        3: {("d",): 16, (1, 1): 6, (1, 2): 5},
    }
    best = infer(Targets(Grammar(1, classes).patterns()), [["b", "b"]]).alignments[0].alignment
    assert set(best.rows[0].columns) < set(best.rows[1].columns)


def test_too_many_alternatives_are_reported_and_depth_finds_them():
    old = old_of("\n".join(f"< !disease !d{n} fever s{n} > *10" for n in range(300)))
    assert infer(old, [["fever"]], depth=2).cut_short
    found = infer(old, [["fever"]], depth=20)
    assert not found.cut_short
    assert found.symbols["s299"] == pytest.approx(1 / 300)


def test_too_many_subclasses_are_reported():
    old = old_of("\n".join(["< !pet tame >", *(f"< !k{n} < pet > s{n} > *10" for n in range(60))]))
    assert [infer(old, [["tame"]], depth=depth).cut_short for depth in (1, 10)] == [True, False]


def test_the_index_finds_a_rare_pattern_among_many():
    rng = random.Random(1)
    words = sorted({"".join(rng.choices("abcdefgh", k=7)) for _ in range(3000)})
    old = old_of("\n".join(f"< !W !{word} {' '.join(word)} > *{rank + 1}" for rank, word in enumerate(words)))
    assert infer(old, [list(words[0])]).alignments[0].alignment.code == ("W", words[0])


def test_a_reference_may_reach_into_the_pattern_that_fills_it():
    old = old_of("""
        < !bird wings < flight > > *100
        < !flight !f1 can_fly > *90
        < !flight !f2 cannot_fly > *10
        < !penguin < bird < flight f2 > > swims > *10
    """)
    symbols = infer(old, [["swims"]]).symbols
    assert (symbols["wings"], symbols["cannot_fly"], symbols.get("can_fly")) == (1, 1, None)


def test_the_only_filler_is_taken_even_at_a_cost():
    old = old_of("< !cat purrs < mammal > > *5\n< !mammal !m1 milk > *9")
    (only,) = infer(old, [["purrs"]]).alignments
    assert only.alignment.code == ("cat", "m1")


def test_nothing_in_common_gives_no_alignment():
    old = old_of("< !X a >")
    assert infer(old, [["b"]])[:4] == infer(old, [])[:4] == ([], {}, {}, False)
    assert produce(old, ["a"]) is produce(old, []) is produce(old, ["X", "X"]) is None
