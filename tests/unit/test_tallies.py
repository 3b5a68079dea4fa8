"""Slot models: what they count, what they charge, and what surprises them."""

import itertools
import math
from collections import Counter
from random import Random

import pytest

from spstore.symbols.shapes import SEPARATOR
from spstore.symbols.value_costs import value_bits
from spstore.templates.values import counting, shifts, tallies
from spstore.templates.values.shifts import Count

NEWS = 8


def counted(values, tally="", change=counting.IN, symbol="{number}"):
    lines = counting.Lines.of(values, [0] * len(values))
    return counting.count(lines, [tallies.plans(symbol, ()).own], [0], [tally], change)


def listed(tally):
    return {key[1:]: count for _, count, key in tallies.entries(tally) if key.startswith("=")}


def surprises(usual, odd, symbol="{number}"):
    """The greatest of 2,000 usual values, and that of an odd one after them."""
    rng = Random(1)
    *before, last = counted([*(usual(rng) for _ in range(2000)), odd], symbol=symbol).found.surprise
    return max(before), last


@pytest.mark.parametrize(
    ("usual", "odd", "symbol"),
    [
        (lambda rng: rng.choice(["200"] * 9 + ["304", "404"]), "503", "{number}"),
        (lambda rng: "0", "1", "{number}"),
        (lambda rng: f"{rng.randrange(500, 5000):,}", "4,872,500", "{number}"),
        (lambda rng: f"{rng.randrange(5, 60)} ms", "48725 ms", "{number}"),
        (lambda rng: f"{rng.randrange(5, 60)}ms", "41s", "{number}"),
        (lambda rng: f"{rng.randrange(5, 60)}ms", "1m0.01s", "{number}"),
        (lambda rng: f"0m{rng.uniform(1, 9):.3f}s", "1h0m2s", "{number}"),
        (lambda rng: f"{rng.uniform(0.001, 0.02):.3f}", "17.204", "{number}"),
        (lambda rng: f"{rng.uniform(1, 900):.1f} KB", "2.5 GB", "{number}"),
        (lambda rng: str(rng.randrange(10**6, 10**7)), "0", "{number}"),
        (lambda rng: str(rng.randrange(1000)), "-1", "{number}"),
        (lambda rng: rng.choice(["db1.example.org", "db2.example.org"]), "db9.example.net", "{name}"),
    ],
)
def test_a_first_code_or_a_far_number_is_news(usual, odd, symbol):
    highest, last = surprises(usual, odd, symbol)
    assert highest < NEWS <= last


@pytest.mark.parametrize(
    ("usual", "odd", "symbol"),
    [
        (lambda rng: f"{rng.getrandbits(32):08x}", "12345678", "{number}"),
        (lambda rng: f"req-{rng.getrandbits(64)}", "req-" + "7" * 500, "{name}"),
        (lambda rng: f"{rng.randrange(3)} ms", "3 ms", "{number}"),
        (lambda rng: f"{rng.lognormvariate(3, 1.5):.0f}", "9000", "{number}"),
        (lambda rng: f"{rng.uniform(900, 1023):.0f} KB", "1.1 MB", "{number}"),
        (lambda rng: f"{rng.uniform(20, 60):.1f}s", "1m0.01s", "{number}"),
        (lambda rng: "2026-03-02", "2026-03-03", "{time}"),
    ],
)
def test_another_id_or_a_near_number_is_not(usual, odd, symbol):
    assert max(surprises(usual, odd, symbol)) < NEWS


def test_news_wears_off():
    first, second, *later = counted(["200"] * 5000 + ["503"] * 10).found.surprise[5000:]
    assert first > NEWS > second > max(later) and later[-1] == 0


@pytest.mark.parametrize("seed", range(5))
def test_counts_are_never_too_high_so_a_value_goes_with_its_records(seed):
    rng, tally, held = Random(seed), "", []
    for _ in range(60):
        if rng.random() < 0.6:
            new = [f"é {int(rng.paretovariate(0.4))} =" for _ in range(rng.randrange(1, 60))]
            tally, held = counted(new, tally, symbol="{name}").tallies[0], held + new
        elif held:
            rng.shuffle(held)
            cut = rng.randrange(len(held))
            tally, held = counted(held[cut:], tally, counting.OUT, "{name}").tallies[0], held[:cut]
        assert Counter(listed(tally)) <= Counter(held) and len(listed(tally)) <= tallies.LISTED
        assert sum(count for _, count, key in tallies.entries(tally) if key[0] != "=") == len(held)
    assert counted(held, tally, counting.OUT, "{name}").tallies == [""]


@pytest.mark.parametrize("batch", [1, 1000])
def test_a_common_newcomer_gets_into_a_full_list(batch):
    rng = Random(2)
    values = [str(rng.randrange(500)) for _ in range(5000)]
    tally = counted(values).tallies[0]
    later = ["777" if rng.random() < 0.4 else rng.choice(values) for _ in range(1000)]
    for start in range(0, len(later), batch):
        tally = counted(later[start : start + batch], tally).tallies[0]
    assert max(listed(tally), key=listed(tally).get) == "777"


def test_prices_are_code_lengths():
    tally = counted(["1"] * 50 + ["22"] * 5 + ["3"]).tallies[0]
    values = ["".join(digits) for size in range(1, 4) for digits in itertools.product("0123456789", repeat=size)]
    priced = counted(values, tally, counting.PRICE)
    bits = {value: value_bits([value]) - saved for value, saved in zip(values, priced.found.saved, strict=True)}
    assert priced.tallies == [tally]
    assert 0.9 < sum(2**-each for each in bits.values()) <= 1
    assert bits["1"] < 1 < bits["22"] < bits["3"] < bits["4"]


def test_a_tally_codes_its_values_by_their_counts_and_their_order():
    values = ["200"] * 7 + ["404"] * 3 + ["500", "503"]
    spelled = sum(value_bits([value]) for value in ("200", "404", "500", "503"))
    counts, orders = math.comb(12 + 2, 2), math.comb(12, 7) * math.comb(5, 3)
    bits = value_bits(values) - counted(values).found.packed[0]
    assert bits == pytest.approx(spelled + 3 + math.log2(counts * orders))


def test_a_template_pools_words_whole_values_and_parts():
    def sequence(symbols, slots, *lines):
        plans = tallies.plans(symbols, slots)
        rows = counting.Lines.of([SEPARATOR.join(line) for line in lines], [0] * len(lines))
        tally = counting.count(rows, [plans.own], [0], [""], counting.IN).tallies[0]
        return tallies.Counted(len(lines), tally, plans.pooled)

    pool = tallies.pooled(
        [
            sequence("by kim {number}", ("kim", "%1$s"), ["5"], ["5"]),
            sequence("by {name} {number}", ("%1$s", "%2$s"), ["u7", "5"]),
            sequence("by job ·: ·{number} {number}", ("job:%1$s", "%2$s"), ["9", "6"]),
        ]
    )
    found = {(tallies.slot_of(cell), key[1:]): count for cell, count, key in tallies.entries(pool) if key[0] == "="}
    assert found == {(0, "kim"): 2, (0, "u7"): 1, (0, "job:<*>"): 1, (0, "9"): 1, (1, "5"): 3, (1, "6"): 1}


def test_a_count_changes_only_beyond_its_earlier_range():
    def bits(recent, *earlier):
        each = [Count(count, 1) for count in earlier]
        return [way(Count(recent, 1), each, shifts.together(each)) >= NEWS for way in (shifts.rise, shifts.fall)]

    assert bits(300, 100, 90, 110) == [True, False]
    assert bits(0, 30, 35, 28) == [False, True]
    assert bits(170, 100, 90, 110) == bits(300, 100, 280, 110) == bits(0, 30, 0, 28) == bits(2, 0, 0, 0) == [False] * 2


def test_values_that_always_come_and_go_are_no_shift():
    assert not shifts.shift(Counter(pid9=500), [Counter({f"pid{n}": 500}) for n in range(5)], False)
    periods = [Counter(map(str, range(500 * n, 500 * n + 500))) for n in range(7)]
    assert not shifts.shift(periods[-1], periods[:-1], True)
    crowd = [Counter(f"user{n}{m}" for m in range(500)) for n in range(5)]
    assert shifts.shift(Counter(kim=200) + crowd[0], crowd[1:], False)[1:3] == ("commoner", "kim")
