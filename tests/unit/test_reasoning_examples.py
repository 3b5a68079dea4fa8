"""Each example of the manual. The expected figures come from the frequencies in its file, by the formulas."""

from pathlib import Path

import pytest
from pytest import approx

from spstore.notation import notation
from spstore.reasoning.probabilities import Conclusions, infer, produce
from spstore.reasoning.targets import Targets

EXAMPLES = Path(__file__).parents[2] / "examples"


def old_of(name: str) -> Targets:
    return Targets(pattern for pattern, _ in notation.read((EXAMPLES / f"{name}.sp").read_text()).patterns)


def ask(name: str, *fragments: str) -> Conclusions:
    return infer(old_of(name), [fragment.split() for fragment in fragments])


def codes(found: Conclusions) -> dict[str, float]:
    return {" ".join(each.alignment.code): each.probability for each in found.alignments}


@pytest.mark.parametrize(
    ("sentence", "code"), [("oneofthemdoes", "S SNG n1 Np n3 v1"), ("someofthemdo", "S PL n2 Np n3 v2")]
)
def test_agreement_is_parsed_and_produced(sentence, code):
    best = ask("agreement", " ".join(sentence)).alignments[0].alignment
    assert best.code == tuple(code.split())
    assert len(best.rows) == 9  # as in Figure 1
    assert produce(old_of("agreement"), best.code) == tuple(sentence)


def test_agreement_absolute_probability():
    total = 100 * (11 + 9 + 9 + 5) + 50 * (8 + 9 + 9 + 7 + 6 + 6) + 100 * 9
    best = ask("agreement", " ".join("oneofthemdoes")).alignments[0]
    # S, SNG, n1, Np (in some, them and the plural pattern), n3, v1
    assert best.absolute == approx(100 * 50 * 50 * (50 + 100 + 50) * 100 * 50 / total**6)


def test_a_sentence_that_disagrees_has_no_number():
    assert not {"SNG", "PL"} & ask("agreement", " ".join("someofthemdoes")).symbols.keys()


def test_both_parses_of_an_ambiguous_sentence():
    insects, thrown = 60 * 60 * 60, 40 * 40 * 10  # s1 n2 v2 against s2 v1 p1; the rest of the codes is the same
    assert codes(ask("ambiguous", "fruit flies like a banana")) == approx(
        {"S s1 n1 n2 v2 n3": insects / (insects + thrown), "S s2 n1 v1 p1 n3": thrown / (insects + thrown)}
    )


def test_recognition_despite_missing_extra_and_wrong_symbols():
    assert codes(ask("recognition", " ".join("inxfrmasion"))) == {"word information": 1}
    assert codes(ask("recognition", " ".join("compresion"))) == approx(
        {"word compression": 30 / 40, "word comprehension": 10 / 40}
    )


def test_attributes_are_inherited():
    inferred = ["cat", "whiskers", "mammal", "milk", "animal", "breathes", "eats"]
    assert ask("animals", "furry purrs").symbols == dict.fromkeys(inferred, 1)
    assert ask("animals", "purrs", "furry").symbols == dict.fromkeys(inferred, 1)


def test_a_class_and_its_subclasses_share_the_probability():
    mammal, dog, cat = 600 + 400 + 200, 400, 200  # `mammal` is in three patterns
    total = mammal + dog + cat
    found = ask("animals", "furry")
    assert codes(found) == approx({"mammal": mammal / total, "dog": dog / total, "cat": cat / total})
    assert (found.symbols["barks"], found.symbols["breathes"]) == approx((dog / total, 1))


def test_diagnosis():
    total = 900 * 8 + 100 * 8 + 4000 * 7
    found = ask("diagnosis", "fever aches")
    assert (found.symbols["influenza"], found.symbols["smallpox"]) == approx((0.9, 0.1))
    assert list(found.patterns.values()) == approx([0.9, 0.1])
    best, other = found.alignments
    assert best.absolute == approx(5000 / total * 900 / total)
    assert 2**best.bits_saved == approx(best.absolute / (1000 / total) ** 2)
    assert other.bits_saved < 0  # and yet it is in the reference set
    assert ask("diagnosis", "fever aches rash").symbols["smallpox"] == 1


def test_a_chain_of_reasoning_forwards_and_back():
    assert ask("chain", "storm").symbols == {"power_cut": 1, "fridge_off": 1, "sour_milk": 1}
    fridge_off, power_cut, storm, roadworks = 60 + 40, 40 + 30 + 10, 30, 10  # each alignment's code is one symbol
    total = fridge_off + power_cut + storm + roadworks
    assert ask("chain", "sour_milk").symbols == approx(
        {"fridge_off": 1, "power_cut": 1 - fridge_off / total, "storm": storm / total, "roadworks": roadworks / total}
    )


def test_more_evidence_overturns_a_default():
    bird = ask("birds", "Tweety bird").symbols
    assert (bird["flies"], bird["cannot_fly"]) == approx((980 / 1000, (15 + 5) / 1000))
    penguin = ask("birds", "Tweety bird", "penguin").symbols
    assert (penguin.get("flies"), penguin["cannot_fly"]) == (None, 1)


def test_an_earthquake_explains_the_alarm_away():
    assert ask("alarm", "phone_call").symbols["burglary"] == approx((900 + 1) / (900 + 99 + 1))
    with_news = ask("alarm", "radio_news", "phone_call").symbols
    assert (with_news["burglary"], with_news["earthquake"]) == approx((1 / (99 + 1), 1))


def test_a_geometric_analogy():
    found = ask("analogy", "small circle inside large triangle ; large circle above small triangle")
    assert codes(found) == {"answer E": 1}


def test_unary_numbers():
    # Each further `next` multiplies the absolute probability by its share, so the set is a geometric series.
    share = 30 / (10 * 5 + 30 * 8)
    found = ask("unary", "0 1 1 1")
    assert found.alignments[0].alignment.code == ("number", "next", "next", "next", "zero")
    assert [each.probability for each in found.alignments[:2]] == approx([1 - share, share * (1 - share)], abs=1e-4)
    assert produce(old_of("unary"), ["number", *["next"] * 12, "zero"]) == ("0", *["1"] * 12)


@pytest.mark.parametrize(
    ("fragments", "unmatched", "apart"),
    [
        (["penguin Tweety"], "penguin", ["penguin", "Tweety"]),
        (["penguin", "Tweety"], "", []),
        (["penguin bird Tweety"], "penguin bird", ["penguin", "bird", "Tweety"]),
        (["Tweety yellow bird"], "yellow", []),
        (["Tweety bird penguin ostrich"], "ostrich", []),
        (["no such"], "no such", []),
    ],
)
def test_what_is_left_unexplained_is_named_with_the_fragments_that_explain_more(fragments, unmatched, apart):
    symbols, left = " ".join(fragments).split(), ask("birds", *fragments).unexplained
    assert [symbols[at] for at in left.unmatched] == unmatched.split()
    assert [" ".join(symbols[run]) for run in left.apart] == apart
