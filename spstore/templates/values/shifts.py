"""How far a recent count departs from those of some earlier periods, in bits.

Logs come in bursts, so a count is compared with the whole range of the earlier ones, and with a margin beyond that.
The bits are those that coding the count by its own rate saves, against the nearest rate that would be no change.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import e, log2, sqrt
from typing import NamedTuple

from spstore.templates.values.counting import number_sorts
from spstore.templates.values.kernels import QUANTITIES
from spstore.templates.values.tallies import LEAST_MAGNITUDE, SORTS

MARGIN = 2.0  # times the highest earlier rate, or the lowest divided by it: quiet against seeing a mild change
DOUBT = 2.0  # standard deviations, by which the earlier total may be off
FEWEST = 10  # records in a period, for the shares of a slot's values to count
FEWEST_PERIODS, PERIODS = 3, 12  # that an earlier window is cut into, each as long as the recent one if it can be


class Count(NamedTuple):
    """So many, in so much time or among so many records."""

    found: int
    among: float


class Shift(NamedTuple):
    """`value` has become commoner or rarer; or it is typical of numbers that are larger or smaller than `usual`."""

    bits: float
    way: str
    value: str
    recent: Count
    earlier: Count
    usual: str | None = None


def rise(recent: Count, earlier: Iterable[Count], whole: Count, floor: float = 0.0) -> float:
    """`whole` is all the earlier periods together, and `floor` a rate that is no change whatever they had."""
    if _rate(recent) <= MARGIN * _rate(whole):  # as most are, with no need to go through the periods
        return 0.0
    highest = max(floor, (whole.found + 1 + DOUBT * sqrt(whole.found)) / whole.among, *map(_rate, earlier))
    expected = MARGIN * highest * recent.among
    return _saved(recent.found, expected) if recent.found > expected else 0.0


def fall(recent: Count, earlier: Iterable[Count], whole: Count) -> float:
    if MARGIN * _rate(recent) >= _rate(whole):
        return 0.0
    lowest = min([(whole.found - DOUBT * sqrt(whole.found)) / whole.among, *map(_rate, earlier)])
    expected = lowest * recent.among / MARGIN
    return _saved(recent.found, expected) if recent.found < expected else 0.0


def together(counts: Sequence[Count]) -> Count:
    return Count(sum(each.found for each in counts), sum(each.among for each in counts))


def _rate(count: Count) -> float:
    return count.found / count.among


def _saved(found: int, expected: float) -> float:
    """For a Poisson count."""
    return (found * log2(found / expected) if found else 0.0) - (found - expected) * log2(e)


def shift(recent: Counter[str], earlier: Sequence[Counter[str]], is_number: bool) -> Shift | None:
    """The greatest change in a slot, from the counts of its values in each period."""
    whole: Counter[str] = Counter()
    for period in earlier:
        whole.update(period)
    if whole.total() < FEWEST or not recent or len(whole.keys() | recent.keys()) == 1:
        return None
    periods = [period for period in earlier if period.total() >= FEWEST]
    found = list(_of_values(recent, periods, whole))
    if is_number:
        numbers = list(whole.keys() | recent.keys())
        found += _of_magnitudes(recent, periods, whole, dict(zip(numbers, number_sorts(numbers), strict=True)))
    return max((each for each in found if each.bits), key=lambda each: each.bits, default=None)


def _of_values(recent: Counter[str], periods: Sequence[Counter[str]], whole: Counter[str]) -> Iterator[Shift]:
    """Where values come for a time and go, as process ids do, one more that does so is no change."""
    size, whole_size, sizes = recent.total(), whole.total(), [period.total() for period in periods]
    passing = (
        max((count for value, count in period.items() if 2 * count > whole[value]), default=0) / total
        for period, total in zip(periods, sizes, strict=True)
    )
    churn = max(passing, default=0.0)
    for value in {value for counts in (recent, whole) for value, count in counts.most_common(FEWEST) if count > 2}:
        now, before = Count(recent[value], size), Count(whole[value], whole_size)
        each = (Count(period[value], total) for period, total in zip(periods, sizes, strict=True))
        if _rate(now) > _rate(before):
            yield Shift(rise(now, each, before, churn), "commoner", value, now, before)
        else:
            yield Shift(fall(now, each, before) * (1 - churn), "rarer", value, now, before)


def _of_magnitudes(
    recent: Counter[str], periods: Sequence[Counter[str]], whole: Counter[str], sorts: Mapping[str, int]
) -> Iterator[Shift]:
    """The share beyond each magnitude is compared with the earlier share beyond the one before, so a drift is none."""
    now, before = _by_magnitude(recent, sorts), _by_magnitude(whole, sorts)
    if before.total() < QUANTITIES * whole.total():
        return
    each = [(_by_magnitude(period, sorts), period.total()) for period in periods]
    size, whole_size = recent.total(), whole.total()
    for edge in now:
        for way, step, end in (("larger", 1, SORTS), ("smaller", -1, LEAST_MAGNITUDE - 1)):
            beyond, near = range(edge, end, step), range(edge - step, end, step)
            found = _among(now, size, beyond)
            earlier = (_among(magnitudes, total, near) for magnitudes, total in each)
            if bits := rise(found, earlier, _among(before, whole_size, near)):
                typical = _middle({value: count for value, count in recent.items() if sorts[value] in beyond}, sorts)
                yield Shift(bits, way, typical, found, _among(before, whole_size, beyond), _middle(whole, sorts))


def _among(magnitudes: Counter[int], size: int, wanted: range) -> Count:
    return Count(sum(count for magnitude, count in magnitudes.items() if magnitude in wanted), size)


def _by_magnitude(counts: Counter[str], sorts: Mapping[str, int]) -> Counter[int]:
    magnitudes: Counter[int] = Counter()
    for value, count in counts.items():
        if sorts[value] >= LEAST_MAGNITUDE:
            magnitudes[sorts[value]] += count
    return magnitudes


def _middle(counts: Mapping[str, int], sorts: Mapping[str, int]) -> str:
    ordered = sorted(Counter(counts).elements(), key=lambda value: (sorts[value], len(value), value))
    return ordered[len(ordered) // 2]
