"""The scorer, the candidate index and the probabilities, with no database."""

import random
import string

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spstore.chunks import chunks
from spstore.errors import StoreError
from spstore.retrieval import duplicates, scorer, segment
from spstore.retrieval.differences import differences
from spstore.retrieval.fields import entry
from spstore.retrieval.search import Search, in_memory
from spstore.retrieval.shelf import Listing
from spstore.retrieval.terms import wanted

TEXTS = st.text("abAB12 -.ßé漢\t", min_size=1, max_size=24)


def search_of(texts, frequencies=None):
    return in_memory(segment.pack(range(len(texts)), texts), frequencies)


def reader_of(parts, noted=None):
    """A search that holds none of the segments yet. Each one's id is its place in `parts`."""

    def read(slices):
        if noted is not None:
            noted.extend(slices)
        return [parts[at].data[start : start + size] for at, start, size in slices]

    return Search(read)


def marks(part, kept):
    """All but these records of a segment are gone."""
    return np.packbits([record_id not in kept for record_id, _ in records_of(part.data)]).tobytes()


def ranked(search, query, top=5):
    return [(one.entry, one.bits_saved, one.probability) for one in search.find(query, top)]


def records_of(data):
    ids, owners, entries, _ = segment.unpack(segment.Stored(data))
    return [(int(record_id), entries[owner]) for record_id, owner in zip(ids, owners, strict=True)]


def best(search, query):
    return next((text for text, _, _ in ranked(search, query)), None)


def names(count, rng):
    words = [
        "".join(rng.choice("bdklmnprst") + rng.choice("aeiou") for _ in range(rng.randint(2, 4))) for _ in range(400)
    ]
    return sorted({" ".join(rng.sample(words, rng.randint(1, 4))) for _ in range(count)})


def mistyped(text, rng):
    at, letter = rng.randrange(len(text) - 1), rng.choice(string.ascii_lowercase)
    first, second = text[at : at + 2]
    return text[:at] + rng.choice([second, second + first, letter + first + second, letter + second]) + text[at + 2 :]


@pytest.mark.parametrize(
    ("query", "right", "others"),
    [
        ("recive", "receive", ["recipe book", "revive me", "deceive"]),
        ("lvoe", "love", ["live", "oven", "vole trap"]),
        ("adress", "address", ["dress", "adores"]),
        ("kettle steel norvik", "norvik steel kettle", ["kettle steel lid", "norvik steel pan"]),
        (
            "quota exceeded",
            "at noon, " * 30 + "disk quota exceeded" + ", so it goes" * 30,
            ["quota extended", "exceed"],
        ),
        (
            "norvik black drill xk472",
            "drill XK-472",
            [f"norvik black drill td{number}" for number in range(900, 960)],
        ),
        ("c++", "C++", ["c#", "c", "c+"]),
        ("c++", "c++ primer", ["c", "c#"]),
        ("learn c#", "learn C#", ["learn c++", "learn c"]),
        ("@@@", "@@@ x", ["###", "@ x"]),
        ("muller", "Müller", ["miller", "mullet"]),
        ("Mu\u0308ller", "Müller", ["Miller", "Mueller"]),
        ("lodz", "Łódź", ["lode", "lodge"]),
        ("polish it", "polish it.", ["Polish It.", "pólish it."]),
        ("Q5219", "Q52TR19", ["Q6318", "depot 5"]),
        ("020 7946 0985", "020 7946 0958", ["020 7946 1234", "020 8123 0985"]),
        ("girl", "thatgirlwalks", ["thatboywalks", "someboyruns"]),
        ("pointer", "NullPointerException", ["IndexError", "point of sale"]),
        ("7", "gate 7", ["gate 8", "77 gates"]),
        ("to", "go to bed", ["stop", "go by bus"]),
        ("Strasse", "Straße", ["Strase", "Trasse"]),
        ("encyclopædia", "encyclopaedia", ["encyclopedia"]),
        ("U.S.A.", "USA", ["U.S.S.R.", "usage"]),
        ("JRR Tolkien", "J. R. R. Tolkien", ["JR Tolkien", "Tolkien"]),
        ("plum", "ripe red plums", ["sugarplum", "red pump"]),
        ("Lan", "Lantern of the north", ["Milan", "A plan"]),
        ("night tra", "Night train to Bergen", ["Night", "Midnight tram", "Ultra night"]),
        ("Wren (river)", "Wren", [f"{name} (river)" for name in ("Darent", "Irwell", "Calder", "Derwent", "Wey")]),
        (
            "Mole Maze now on all phones",
            "Mole Maze",
            [f"{a} {b} now on all phones" for a, b in ("ab", "cd", "ef", "gh")],
        ),
        ("NHS trust", "National Health Service trust", ["National trust", "Health Service trust"]),
        ("масква", "Москва", ["Минск", "Мозырь"]),
        ("ΟΔΟΣ", "οδός", ["όρος", "ωδή"]),
        ("दिलली", "दिल्ली", ["मुंबई", "बरेली"]),
        ("北京", "我明天去北京开会", ["南京在北边", "东京"]),
        ("猫", "他的猫很大", ["他的狗很大"]),
        ("서울역", "부산에서 서울역까지", ["서산역", "울산"]),
    ],
)
def test_the_text_that_was_meant_comes_first(query, right, others):
    assert best(search_of([*others, right]), query) == right


@pytest.mark.parametrize("query", ["zwxkvyjf", "zwx kvy", "", "漢字", "%"])
def test_nothing_matches_a_query_that_no_text_compresses(query):
    assert ranked(search_of(["Acme", "7", "depot 4", "f", "c++"]), query) == []


@pytest.mark.parametrize(
    ("query", "sibling", "most"),
    [
        ("Lopranol tablets 80 mg, pack of 28", "Lopranol tablets 20 mg, pack of 28", 0.5),
        ("Lopranol tablets 25 mg, pack of 28", "Lopranol tablets 250 mg, pack of 28", 0.5),
        ("Harbour Savings Bank of the North", "Harbour Savings Bank of the South", 0.75),
        ("Aldebert Varn II of Morland", "Aldebert Varn III of Morland", 0.75),
    ],
)
def test_another_word_or_number_in_the_same_place_is_doubted_and_a_misspelling_is_not(query, sibling, most):
    search = search_of([*names(100, random.Random(6)), sibling])
    assert ranked(search, query)[0][0] == sibling
    assert ranked(search, query)[0][2] < most
    assert ranked(search, sibling[:3] + sibling[4:])[0][2] > 0.9


@pytest.mark.parametrize(("asked", "stored"), [("mary", "mark"), ("daniela", "daniel"), ("marion", "marian")])
def test_a_word_that_the_store_often_has_is_no_slip_for_another(asked, stored):
    others, query, sibling = names(100, random.Random(6)), f"{asked}.hoffman@globex.de", f"{stored}.hoffman@globex.de"
    namesakes = [f"{first} {name}" for first in (asked, stored) for name in others[:8]]
    assert ranked(search_of([*others, sibling]), query)[0][2] > 0.9
    text, _, probability = ranked(search_of([*others, *namesakes, sibling]), query)[0]
    assert text == sibling
    assert probability <= 0.7


@pytest.mark.parametrize(
    ("one", "other"), [("علی کریم", "علي كريم"), ("مصطفى", "مصطفي"), ("٤١٥ ۵۵۵ २६७१", "415 555 2671")]
)
def test_keyboards_that_write_a_letter_or_a_digit_differently_find_each_other(one, other):
    for query, stored in (one, other), (other, one):
        (found,) = search_of([*names(100, random.Random(6)), stored]).find(query, 1)
        assert found.entry == stored
        assert found.probability > 0.9


@pytest.mark.parametrize("slip", ["rani", "rian", "ran", "raim", "raain"])
def test_one_slip_in_a_short_word_leaves_a_match_sure(slip):
    search = search_of([*names(100, random.Random(6)), "Halden rain jacket, blue", "Halden desk lamp"])
    assert ranked(search, f"halden {slip} jacket blue")[0][2] > 0.9


def test_characters_with_the_same_neighbours_are_cheap_to_confuse():
    texts = [first + vowel + last for first in "bdkmt" for vowel in "aeo" for last in ("lk", "nd", "mb")]
    saved = {text: bits for text, bits, _ in ranked(search_of([*texts, "tulob", "tulnb"]), "tulab")}
    assert saved["tulob"] > saved["tulnb"]


def test_the_commoner_of_many_equal_texts_comes_first():
    texts = [f"depot {number}" for number in range(10, 70)]
    for common in (0, 31, 59):
        assert ranked(search_of(texts + [texts[common]] * 50), "depot", 1)[0][0] == texts[common]


def test_a_stored_text_is_its_own_match_however_common_its_neighbour():
    (text, _, chance), (second, _, _) = ranked(search_of(["teh", "the"], {"teh": 1, "the": 10**9}), "teh", 2)
    assert (text, second) == ("teh", "the")
    assert chance > 0.9


def test_each_line_is_found_among_many_that_differ_only_in_digits():
    lines = [f"received block {number} of size 67108864" for number in range(100_000)]
    search = search_of(lines)
    for line in [lines[0], lines[11_111], lines[1111], *random.Random(0).sample(lines, 20)]:
        text, _, chance = ranked(search, line)[0]
        assert text == line
        assert chance > 0.9


@given(st.lists(TEXTS, min_size=1, max_size=8, unique=True), TEXTS)
def test_matches_are_in_order_and_leave_room_for_none(texts, query):
    search = search_of(texts)
    assert best(search, texts[0]) == texts[0]
    matches = ranked(search, query)
    bits, chances = [match[1] for match in matches], [match[2] for match in matches]
    assert chances == sorted(chances, reverse=True)
    assert all(saved > 0 for saved in bits)
    assert sum(chances) <= 1 + 1e-12


@given(TEXTS, TEXTS)
def test_an_alignment_shows_all_of_both_texts(query, text):
    stretches = differences(search_of([text]).costed, query, text)
    assert "".join(stretch.query for stretch in stretches) == query
    stored = "".join(stretch.stored for stretch in stretches)
    assert all(stored.count(character) >= text.count(character) for character in text)
    assert stored == text or any(stretch.relation == "moved" for stretch in stretches)
    assert all((stretch.relation in ("same", "moved")) == (stretch.query == stretch.stored) for stretch in stretches)


def test_an_alignment_names_each_difference():
    text = "flights from boston to denver"
    stretches = differences(search_of([text]).costed, "Flihgts from bostn to denvers", text)
    assert [tuple(stretch) for stretch in stretches if stretch.relation != "same"] == [
        ("folded", "F", "f"),
        ("changed", "hg", "gh"),
        ("omitted", "", "o"),
        ("added", "s", ""),
    ]


def test_answers_owe_nothing_to_how_texts_were_shared_among_segments():
    rng = random.Random(1)
    texts = [*names(300, rng), *(f"depot {number}" for number in range(1000, 1400))]
    shuffled = rng.sample(texts, len(texts))
    parts = [next(segment.pack(range(at, at + 70), shuffled[at : at + 70])) for at in range(0, len(texts) - 70, 70)]
    rest = shuffled[70 * len(parts) :]
    parts += [*segment.pack(range(1000, 1000 + len(rest)), rest), *segment.pack([2000], ["a depot since forgotten"])]
    listed = [Listing(at, part.head_bytes) for at, part in enumerate(parts)]
    pieces = reader_of(parts)
    pieces.update(listed[3:])
    pieces.update(listed[:-1])
    whole = search_of(texts)
    for query in ["depot", "depot 1", *(mistyped(text, rng) for text in rng.sample(texts, 30))]:
        assert ranked(pieces, query) == ranked(whole, query)


def test_the_index_finds_what_scoring_every_text_finds():
    rng = random.Random(2)
    texts = names(2000, rng)
    search, joined, lengths = search_of(texts), "".join(texts), np.array([len(text) for text in texts])
    queries = [mistyped(mistyped(text, rng), rng) for text in rng.sample(texts, 100)]
    same = 0
    for query in queries:
        saved, _ = search.measure(search.asked(query), joined, lengths, lengths)
        same += search.weigh(query, 1).bits_saved.max(initial=0) == saved.max()
    assert same >= 0.98 * len(queries)


def test_likely_matches_are_right_when_half_the_answers_are_not_stored():
    rng = random.Random(3)
    texts = names(3000, rng)
    search = search_of(texts[::2])
    answers = [(text, ranked(search, mistyped(text, rng))) for text in rng.sample(texts, 600)]
    sure = [matches[0][0] == text for text, matches in answers if matches and matches[0][2] >= 0.9]
    assert len(sure) > 150
    assert sum(sure) >= 0.9 * len(sure)


def test_long_texts_are_found_by_a_fragment_or_by_a_copy_with_parts_moved():
    rng = random.Random(4)
    words = names(400, rng)
    first, second = (" ".join(rng.choices(words, k=6000))[:100_000] for _ in range(2))
    first = first[:70_000] + " the needle 4711 " + first[70_000:]
    search = search_of([first, second, "a needle"])
    assert best(search, "the nedle 4711") == first
    assert best(search, second) == second
    moved = first[9000:12_000] + mistyped(first[2000:5000], rng)
    assert best(search, moved) == first
    stretches = differences(search.costed, moved, first)
    assert sum(len(stretch.query) for stretch in stretches if stretch.relation == "same") > 0.9 * len(moved)


def test_a_fragment_is_found_among_long_texts_that_all_have_its_grams():
    rng = random.Random(5)
    words = names(100, rng)
    texts = [" ".join(rng.choices(words, k=1000)) for _ in range(30)]
    search = search_of(texts)
    assert all(best(search, text[5000:5080]) == text for text in texts)


def test_a_repetitive_text_takes_linear_work():
    text = "a" * 100_000
    search = search_of([text, "banana"])
    assert best(search, text) == text
    assert best(search, "bananna") == "banana"
    assert scorer.cells(len(text), np.array([len(text)])) < 1000 * len(text)


@given(st.lists(st.text(st.characters(codec="utf-8", min_codepoint=1), max_size=30), max_size=10))
def test_a_segment_gives_back_its_texts(texts):
    ids = [2**40 + number for number in range(len(texts))]
    unpacked = [entry for part in segment.pack(ids, texts) for entry in records_of(part.data)]
    assert sorted(unpacked) == list(zip(ids, texts, strict=True))


@given(st.lists(st.tuples(st.sampled_from(["a", "b", "ab"]), st.integers(0, 2), st.booleans()), min_size=1, max_size=9))
def test_merging_and_removing_leave_just_the_segment_of_the_records_that_stay(records):
    def packed(ids):
        return list(segment.pack(ids, [records[at][0] for at in ids], [f'{{"shop": {records[at][1]}}}' for at in ids]))

    ids, kept = list(range(len(records))), [at for at, record in enumerate(records) if record[2]]
    (whole,) = segment.merged([segment.Stored(part.data) for part in packed(ids[:3]) + packed(ids[3:])])
    assert [whole] == packed(ids)
    assert list(segment.merged([segment.Stored(whole.data, marks(whole, kept))])) == packed(kept)


RECORDS = st.tuples(st.sampled_from(["kettle", "kettles", "a kettle"]), st.integers(0, 1), st.booleans())


@given(st.lists(RECORDS, min_size=1, max_size=20), st.sampled_from([{}, {"shop": 1}]), st.integers(1, 4))
def test_no_search_finds_a_record_that_is_marked_as_gone(records, where, limit):
    metas = [f'{{"shop": {shop}}}' for _, shop, _ in records]
    parts = [
        next(segment.pack(ids, [records[at][0] for at in ids], [metas[at] for at in ids]))
        for ids in chunks(range(len(records)), 7)
    ]
    kept = [at for at, (_, _, stays) in enumerate(records) if stays]
    search = reader_of(parts)
    search.update(Listing(at, part.head_bytes) for at, part in enumerate(parts))
    search.update(Listing(at, part.head_bytes, marks(part, kept)) for at, part in enumerate(parts))
    expected = {}
    for at in kept:
        if not where or records[at][1] == where["shop"]:
            expected.setdefault(records[at][0], []).append(at)
    found = {one.entry: (one.records, one.ids) for one in search.find("kettle", 5, limit, wanted(where))}
    assert found == {text: (len(ids), ids[:limit]) for text, ids in expected.items()}


def test_texts_that_are_gone_do_not_crowd_out_one_that_stays():
    (part,) = segment.pack(range(1001), ["kettle", *(f"steel kettle {number}" for number in range(1000))])
    search = reader_of([part])
    search.update([Listing(0, part.head_bytes, marks(part, [0]))])
    assert best(search, "steel kettle 7") == "kettle"


def test_as_segments_come_and_go_none_is_read_twice_and_room_is_used_again():
    rng = random.Random(8)
    texts = rng.sample(names(3000, rng), 2000)
    parts = [next(segment.pack(ids, texts[ids[0] : ids[-1] + 1])) for ids in chunks(range(len(texts)), 25)]
    read, sizes = [], []
    search = reader_of(parts, read)
    for end in range(1, len(parts) + 1):
        search.update(Listing(at, parts[at].head_bytes) for at in range(max(end - 10, 0), end))
        assert all(best(search, text) == text for text in (texts[25 * max(end - 10, 0)], texts[25 * end - 1]))
        sizes.append(len(search.index.shelf.pages.memory))
    assert len(read) == len(set(read))
    assert sizes[0] < sizes[10] == sizes[-1]
    whole = search_of(texts[-250:])
    assert all(ranked(search, query) == ranked(whole, query) for query in texts[::50])


def test_more_records_than_a_segment_holds_are_cut_by_id():
    count = segment.MAX_RECORDS + 5
    first, second = parts = list(segment.pack(range(count), ["all well"] * count))
    assert (first.first_id, first.last_id + 1, second.last_id) == (0, second.first_id, count - 1)
    assert len(first.data) < 10_000
    assert in_memory(parts).find("all wel", 5, 2)[0][-2:] == (count, [0, 1])


def test_bytes_of_another_format_are_refused():
    with pytest.raises(StoreError, match="another version"):
        segment.unpack(segment.Stored(bytes(1000)))


@pytest.mark.parametrize("own", [3, 3000])
def test_a_filter_acts_before_the_shortlist(own):
    lines = [f"steel kettle {number}" for number in range(3000)]
    lines += ["kettle", *(f"desk lamp {number}" for number in range(own))]
    metas = ['{"shop": 1}'] * 3000 + ['{"shop": 2}'] * (own + 1)
    search = in_memory(segment.pack(range(len(lines)), lines, metas))
    assert [(one.entry, one.ids) for one in search.find("steel kettle", 1, 5, wanted({"shop": 2}))] == [
        ("kettle", [3000])
    ]
    assert search.find("desk lamp 2", 1, 5, wanted({"shop": 2}))[0].entry == "desk lamp 2"
    assert best(search, "steel kettle 7") == "steel kettle 7"


def test_duplicates_are_grouped_however_many_and_siblings_are_not():
    rng = random.Random(7)
    originals = [name for name in names(600, rng) if name.count(" ") == 3]
    meant = {name: name for name in originals}
    meant |= {mistyped(name, rng): name for name in originals[:20] + originals[:1] * 30}
    meant |= {line: line for line in (f"{year} county league season" for year in range(1950, 1990))}
    texts = sorted(meant)
    found = [
        [meant[texts[at]] for at in group] for group in duplicates.groups(texts, [1] * len(texts), lambda stage: None)
    ]
    assert all(len(set(group)) == 1 for group in found)
    assert len({group[0] for group in found}) >= 16
    assert max(map(len, found)) >= 0.75 * list(meant.values()).count(originals[0])


def test_a_spelling_that_no_other_text_has_is_taken_for_a_slip():
    texts = [*names(300, random.Random(3)), "Anna Müller", "Anna Mueller", "Peter Schmidt", "Peter Schmitt"]
    found = [{texts[at] for at in group} for group in duplicates.groups(texts, [1] * len(texts), lambda stage: None)]
    assert {"Anna Müller", "Anna Mueller"} in found
    assert {"Peter Schmidt", "Peter Schmitt"} in found


@pytest.mark.parametrize(
    ("asked", "sure"), [(["town"], False), (["street"], False), (["name"], True), (["street", "town"], True)]
)
def test_a_query_without_the_first_field_needs_most_of_the_others_to_be_sure(asked, sure):
    def of(fields):
        return entry(" ".join(fields.values()), fields)

    rows = [("Karl Fischer", "Seeweg 77", "Essen"), ("Jan Weber", "Allee 8", "Bonn"), ("Eva Roth", "Markt 3", "Bonn")]
    people = [dict(zip(("name", "street", "town"), row, strict=True)) for row in rows]
    (found,) = search_of(list(map(of, people))).find(of({name: people[0][name] for name in asked}), 1)
    assert found.entry == of(people[0])
    assert found.probability > 0.9 if sure else found.probability <= 0.7


@pytest.mark.parametrize("query", ['"Oslo"', "(Oslo)", "oslo.", "Oslo?", "«Oslo»", " Oslo "])
def test_marks_around_one_word_leave_its_match_sure(query):
    (found,) = search_of([*names(500, random.Random(4)), "Oslo", "Osh", "Sofia (stolitsa)"]).find(query, 1)
    assert found.entry == "Oslo"
    assert found.probability > 0.9


def test_a_loose_accent_at_the_end_of_one_word_leaves_its_match_sure():
    (found,) = search_of([*names(500, random.Random(4)), "Café"]).find("Cafe\u0301", 1)
    assert found.entry == "Café"
    assert found.probability > 0.9


def test_a_full_stop_does_not_make_a_town_alone_sure():
    stored = entry("Karl Fischer Essen", {"name": "Karl Fischer", "town": "Essen"})
    (found,) = search_of([stored, "Jan Weber Bonn"]).find(entry("Essen.", {"town": "Essen."}), 1)
    assert found.probability <= 0.7


def test_a_mark_that_belongs_to_a_word_is_not_passed_over():
    search = search_of([*names(500, random.Random(4)), ".net", "NET", "C", "5"])
    assert best(search, ".NET") == ".net"
    assert all(probability < 0.5 for _, _, probability in ranked(search, "C#"))
    assert all(probability < 0.9 for _, _, probability in ranked(search, "<5"))


@pytest.mark.parametrize(
    ("query", "right"),
    [("N. Carolina", "North Carolina"), ("Carolina, S", "South Carolina"), ("88 High Rd", "88 High Road")],
)
def test_a_word_that_is_cut_short_tells_siblings_apart(query, right):
    stored = [*names(500, random.Random(4)), "North Carolina", "South Carolina", "88 High Road", "88 High Row"]
    first, second = search_of(stored).find(query, 2)
    assert first.entry == right
    assert first.probability > 5 * second.probability


@pytest.mark.parametrize(("query", "right"), [("N. Carolina", "North Carolina"), ("88 High Rd", "88 High Road")])
def test_a_word_is_cut_short_as_well_when_only_one_side_has_fields(query, right):
    def with_field(text):
        return entry(text, {"name": text})

    stored = [*names(500, random.Random(4)), "North Carolina", "South Carolina", "88 High Road", "88 High Row"]
    (plainly,) = search_of(stored).find(query, 1)
    for (found,) in (
        search_of(list(map(with_field, stored))).find(query, 1),
        search_of(stored).find(with_field(query), 1),
    ):
        assert found.entry in (right, with_field(right))
        assert found.probability == pytest.approx(plainly.probability, abs=0.02)


@pytest.mark.parametrize(
    ("asked", "stored", "same"),
    [
        ("1067", "01067", True),
        ("01067", "1067", True),
        ("D-1067", "D-001067", True),
        ("1067", "10670", False),
        ("0.5", "0.05", False),
        ("1,5", "1,005", False),
    ],
)
def test_numbers_are_the_same_whatever_their_leading_zeros(asked, stored, same):
    search = search_of([*names(500, random.Random(4)), f"Laura Lehner {stored} Dresden"])
    (found,) = search.find(f"Laura Lehner {asked} Dresden", 1)
    assert found.probability > 0.95 if same else found.probability < 0.7
