"""Numbers are the same or not by their value and their place, whatever digits they share."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spstore.retrieval import duplicates, numerals
from spstore.retrieval.fields import entry, fields_of
from spstore.retrieval.search import in_memory
from spstore.retrieval.segment import pack

_rng = random.Random(1)
OTHERS = [" ".join("".join(_rng.choices("abdeiklmnoprstu", k=6)) for _ in range(3)) for _ in range(300)]
DESCRIPTION = "made of recycled steel and sold with a spare seal, a printed manual and our lifetime guarantee"

DIFFERENT = [
    *(
        ("Lopranol {} mg tablets", "2.5", other)
        for other in ("25", "5", "2", "5.2", "2.2", "3.7", "0.25", "250", "2-5")
    ),
    ("Lopranol {} mg, 5 tablets", "2.5", "5"),
    ("Lopranol {} mg tablets", ".5", "5"),
    ("Lopranol {} mg tablets", "0.125", "125"),
    ("Lopranol {} mg tablets", "12.5", "1.25"),
    ("Lopranol {} mg tablets", "1,000", "1"),
    ("Lopranol {} mg tablets", "1,500", "1.5"),
    ("Lopranol {} mg tablets", "٢٫٥", "25"),
    ("Carbon resistor {}k 0603", "4.7", "47"),
    ("Glass fuse {}A", "1.5", "15"),
    ("Daily lens {}", "-2.00", "+2.00"),
    ("Daily lens {}", "−2.00", "2"),
    ("Power supply {}V rail", "-12", "+12"),
    ("Brass valve {} inch", "1/2", "12"),
    ("Brass valve {} inch", "1/2", "1.2"),
    ("Brass valve {} inch", "1/2", "1 1/2"),
    ("Flat {} Quarry Lane", "3, 17", "17, 3"),
    ("{}", "Flat 3, 17 Quarry Lane", "Flat 17, 3 Quarry Lane"),
    ("Oak shelf {} cm", "20 x 30 x 40", "20 x 40 x 30"),
    ("Oak shelf {} cm", "20 x 20 x 40", "20 x 40 x 40"),
    ("Hex bolt {} zinc", "M8x20", "M20x8"),
    ("東京都渋谷区神南{}", "1-2-3", "1-3-2"),
    ("東京都渋谷区神南{}", "1-2-2", "１－１－２"),
    ("東京都渋谷区神南{}", "1-23", "12-3"),
    ("Meeting on {}", "2024-1-12", "2024-11-2"),
    ("Meeting on {}", "01/03/2024", "03/01/2024"),
    ("Gateway at {}", "10.0.1.11", "10.0.11.1"),
    ("Invoice total {}", "12,345.67", "1234567"),
]
SAME = [
    *(("Lopranol {} mg tablets", "2.5", other) for other in ("2,5", "2.50", "02.5", "٢٫٥")),
    ("Lopranol {}mg tablets", "2.5", "2.50"),
    ("Lopranol {} mg tablets", "0.5", ".5"),
    ("Lopranol {} mg tablets", "2", "2.0"),
    ("Lopranol {} mg tablets", "1,000", "1000"),
    ("Lopranol {} mg tablets", "1,000", "1 000"),
    ("Laura Lehner {}", "612.345.678", "612-345-678"),
    ("Invoice total {}", "12,345.60", "12.345,6"),
    ("Daily lens {}", "+2.00", "2.00"),
    ("Daily lens {}", "-2.00", "−2"),
    ("Brass valve {} inch", "1-1/2", "1 1/2"),
    ("Laura Lehner {}", "555-1234", "555.1234"),
    ("Laura Lehner {}", "555-1234", "5551234"),
    ("Laura Lehner {}", "555.1234", "5551234"),
    ("Laura Lehner {}", "(415) 555-2671", "415.555.2671"),
    ("Laura Lehner {}", "020-7946-0958", "0207-946-0958"),
    ("Laura Lehner {}", "415 555 2671", "۴۱۵ ५५५ ٢٦٧١"),
    ("Laura Lehner {}", "2024-03-01", "01/03/2024"),
    ("Tessaro pump {}", "AR-792", "AR792"),
    ("Tessaro pump {}", "AR-792", "AR -792"),
    ("{} Quarry Lane", "12/14", "12-14"),
    ("{}", "Flat 3, 17 Quarry Lane", "17 Quarry Lane, Flat 3"),
    ("{}", "Flat 3, 17 Quarry Lane", "Flat 3, Quarry Lane 17"),
    ("Harbour House {}", "room 12 floor 3", "floor 3 room 12"),
]


def found(query, *stored):
    texts = [*OTHERS, *stored]
    return in_memory(pack(range(len(texts)), texts)).find(query, 1)[0]


def grouped(*stored):
    texts = [*OTHERS, *stored]
    return any(len(OTHERS) in group for group in duplicates.groups(texts, [1] * len(texts), lambda stage: None))


@pytest.mark.parametrize(("form", "one", "other"), DIFFERENT)
def test_another_number_with_like_digits_is_doubted_and_is_no_duplicate(form, one, other):
    one, other = form.format(one), form.format(other)
    for query, stored in (one, other), (other, one):
        assert found(query, stored).entry == stored
        assert found(query, stored).probability <= 0.401
    assert not grouped(one, other)


@pytest.mark.parametrize(("form", "one", "other"), SAME)
def test_a_number_written_another_way_is_sure_and_is_a_duplicate(form, one, other):
    one, other = form.format(one), form.format(other)
    for query, stored in (one, other), (other, one):
        assert found(query, stored).probability > 0.9
    assert grouped(one, other)


@pytest.mark.parametrize(("asked", "meant"), [("25", "25"), ("2,50", "2.5"), ("5.0", "5"), ("-2.5", "-2.50")])
def test_the_right_number_is_sure_among_those_with_its_digits(asked, meant):
    stored = [f"Lopranol {dose} mg tablets" for dose in ("0.25", "2.5", "-2.50", "5", "5.2", "12.5", "25", "250")]
    best = found(f"lopranol {asked} mg tablets", *stored)
    assert best.entry == f"Lopranol {meant} mg tablets"
    assert best.probability > 0.9


def test_a_long_description_does_not_make_duplicates_of_two_signs():
    assert not grouped(f"Daily lens +2.00 {DESCRIPTION}", f"Daily lens -2.00 {DESCRIPTION}")


def test_numbers_are_read_in_fields():
    def dosed(dose):
        return entry(f"Lopranol {dose} tablets", {"name": "Lopranol", "dose": dose, "form": "tablets"})

    assert found(dosed("25"), dosed("2.5")).probability <= 0.401
    assert found(dosed("2.50"), dosed("2.5")).probability > 0.9


@given(st.lists(st.text("012 .,/-+aß٢½\n", min_size=1, max_size=12), min_size=3, max_size=3))
def test_rewording_keeps_the_fields_and_leaves_a_copy_alone(texts):
    first, second, query = texts
    stored = entry(f"{first} {second}", {"first": first, "second": second})
    assert list(fields_of(numerals.reworded(stored, query))) == ["first", "second"]
    assert numerals.reworded(stored, stored) == stored
