"""`dedupe` keeps a product's variants apart, and still finds duplicates among them."""

import random
from collections import Counter
from itertools import product

import pytest

from spstore.retrieval import duplicates
from spstore.retrieval.fields import entry, text_of

PRODUCTS = ["Orsa Men's Alpine Shell Jacket", "Orsa Women's Alpine Shell Jacket", "Pellam Quilted Winter Work Glove"]
COLOURS = ["Black", "Navy", "Blue", "Light Blue", "Forest Green"]
SIZES = ["S", "M", "L", "XL", "XXL"]
DESCRIPTION = "with taped seams, two deep pockets and a lining of recycled fleece that keeps out wind and rain"


def groups(entries):
    fed = Counter(entries)
    distinct = sorted(fed)
    found = duplicates.groups(distinct, [fed[each] for each in distinct], lambda stage: None)
    return sorted(sorted(text_of(distinct[at]) for at in group) for group in found)


def catalogue(*axes):
    return [" ".join(filter(None, choices)) for choices in product(*axes)]


def words(count):
    rng = random.Random(count)
    return ["".join(rng.choice("bdgklmnprst") + rng.choice("aeiou") for _ in range(4)) for _ in range(count)]


CATALOGUES = {
    "colours and sizes": catalogue(PRODUCTS, COLOURS, SIZES),
    "one product": catalogue(PRODUCTS[:1], COLOURS[:3], SIZES[:3]),
    "one product in sizes that are numbers": catalogue(["Orsa Trail Shoe MX4100"], map(str, range(36, 46))),
    "half sizes": catalogue(PRODUCTS, ["8", "8.5", "9", "9.5"]),
    "waist and leg": catalogue(PRODUCTS, ["30", "32", "34"], ["30", "32", "34"]),
    "sides": catalogue(PRODUCTS, [DESCRIPTION], ["Left", "Right"]),
    "a word or none": catalogue(PRODUCTS, [DESCRIPTION], ["", "Pro"]),
    "a row for the product itself": catalogue(PRODUCTS, ["", *SIZES]),
    "words that are spelt alike": catalogue(PRODUCTS, ["Mini", "Midi", "Maxi"]),
    "serial numbers": [f"{name} {7000 + at}" for at, name in enumerate(catalogue(PRODUCTS, [DESCRIPTION], SIZES))],
    "codes that repeat the choices": [
        f"{name} {colour} {size} {DESCRIPTION} {colour[:3]}-{size}"
        for name, colour, size in product(PRODUCTS, ["Black", "Navy", "Forest Green"], SIZES)
    ],
    "few products have variants": catalogue(PRODUCTS, COLOURS)
    + [f"{word} {word[::-1]} {COLOURS[at % len(COLOURS)]}" for at, word in enumerate(words(300))],
    "a colour that one product has": catalogue(PRODUCTS[:2], COLOURS[:2])
    + catalogue(PRODUCTS[2:], [DESCRIPTION], ["Black", "Mauve"]),
    "fields": [
        entry(" ".join(row), dict(zip(("name", "colour", "size"), row, strict=True)))
        for row in product(PRODUCTS, COLOURS, SIZES)
    ],
}


@pytest.mark.parametrize("kind", CATALOGUES)
def test_variants_are_not_duplicates(kind):
    assert groups(CATALOGUES[kind]) == []


def test_a_duplicate_among_variants_joins_its_own():
    copies = {
        "Orsa Men's Alpine Shell Jacket Black S": "Orsa Mens Alpine Shell Jacket, black, S",
        "Orsa Men's Alpine Shell Jacket Navy XL": "Orsa Men's Alpine Shell Jakcet Navy XL",
        "Orsa Women's Alpine Shell Jacket Black M": "Orsa Women's Alpine Shell Jacket Blak M",
        "Pellam Quilted Winter Work Glove Light Blue L": "PELLAM QUILTED WINTER WORKGLOVE LIGHT BLUE L",
    }
    assert groups([*catalogue(PRODUCTS, COLOURS, SIZES), *copies.values()]) == sorted(map(sorted, copies.items()))


@pytest.mark.parametrize(("full", "short"), [("Street", "St"), ("Road", "Rd"), ("Avenue", "Ave")])
def test_a_short_form_is_no_variant_however_often_it_recurs(full, short):
    pairs = [sorted(f"{word} {word[::-1]} {form}" for form in (full, short)) for word in words(40)]
    assert groups(text for pair in pairs for text in pair) == sorted(pairs)


def test_a_word_that_a_few_duplicates_drop_is_no_variant():
    companies = [f"{word} {word[::-1]} Ltd" for word in words(60)]
    pairs = [[name.removesuffix(" Ltd"), name] for name in companies[:6]]
    assert groups([*companies, *(short for short, _ in pairs)]) == sorted(pairs)


def test_a_word_that_comes_with_another_order_is_no_variant():
    pairs = [
        sorted([f"{word} {word[::-1]} X{at}00", f"X{at}00 {word[::-1]} by {word}"]) for at, word in enumerate(words(9))
    ]
    assert groups(text for pair in pairs for text in pair) == sorted(pairs)


def test_a_spelling_that_is_fed_about_as_often_is_no_slip():
    others = words(100)
    assert groups([*others, *["Lindner"] * 18, *["Lindler"] * 19]) == []
    assert groups([*others, *["Lindner"] * 18, "Lindler"]) == [["Lindler", "Lindner"]]


def test_leading_zeros_make_no_variant():
    pairs = [[f"{word} {word[::-1]} {code} Dresden" for code in ("01067", "1067")] for word in words(20)]
    assert groups(text for pair in pairs for text in pair) == sorted(pairs)
