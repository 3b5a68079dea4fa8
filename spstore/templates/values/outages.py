"""A fall that began before the recent window, and so has periods of its own among the earlier ones.

It is compared with the periods before it began. Periods are numbered backwards from 0, the latest.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from math import ceil, log2
from typing import NamedTuple

from spstore.templates.values.shifts import FEWEST_PERIODS, MARGIN, PERIODS, Count, fall, together

HOUR, DAY = 3600.0, 86400.0  # the cycles of scheduled jobs, in seconds

# What it takes to be a job on a schedule: a late or an extra run, against events at random that look like one.
PUNCTUAL = 0.85  # of the longest wait between its lines, for another wait to be as long
FEWEST_WAITS, FILLED = 6, 0.75  # such waits, and the share of its time that they fill
TICKS, SHORTEST_WAIT = 10_000, 10  # the periods in which its lines are timed, and how many of them a wait takes


class Grid(NamedTuple):
    """There are so many `periods`, of so many `seconds`. The recent window's middle is `lead` seconds after them."""

    periods: int
    seconds: float
    lead: float


class Outage(NamedTuple):
    """`usual` is what the periods before it had."""

    bits: float
    usual: Count


class _Onset(NamedTuple):
    """The period in which a fall may have begun, and the highest rate after that."""

    period: int
    rate: float


def reach(seconds: float) -> int:
    """How many periods of that length it takes to judge the longest outage that is told."""
    return _longest(seconds) + PERIODS + 1


def may_go_on(recent: Count, counts: Counter[int], grid: Grid) -> bool:
    """From a few periods, whether more of them could show an outage."""
    return not (recent.found or counts) or any(True for _ in _onsets(recent, counts, grid))


def outage(recent: Count, counts: Counter[int], grid: Grid) -> Outage | None:
    """A job that was just as idle an hour or a day ago, and then ran again, has none."""
    found = []
    for onset in _onsets(recent, counts, grid):
        before = [Count(counts[period], grid.seconds) for period in _before(onset.period, grid)]
        if len(before) >= FEWEST_PERIODS:
            cycles = [_cycles_ago(cycle, onset.period, grid) for cycle in (HOUR, DAY)]
            alike = [Count(counts[period], grid.seconds) for period in cycles if period < grid.periods]
            length = recent.among + onset.period * grid.seconds
            usual = together(before)
            found.append(Outage(fall(Count(round(onset.rate * length), length), before + alike, usual), usual))
    return max(found, default=None)


def tick(window: float) -> float:
    """The seconds of a period for `missed_runs`. TICKS of them hold the longest silence that is told, twice over."""
    return 2 * max(DAY, PERIODS * window) / TICKS


def missed_runs(counts: Counter[int], seconds: float, window: float) -> Outage | None:
    """The silence of a job whose lines are too few for a rate to show it, but came at even intervals.

    After n runs on time, one that is missed has a chance of 1 in n + 1. It is told for as long as the job had run.
    """
    periods = sorted(counts)
    waits = [earlier - later for later, earlier in pairwise(periods)]
    longest = max(waits, default=0)
    even = [wait for wait in waits if wait >= PUNCTUAL * longest]
    silent, ran = periods[0] + window / seconds, sum(waits)
    if longest < SHORTEST_WAIT or len(even) < FEWEST_WAITS or sum(even) < FILLED * ran or silent > ran:
        return None
    return Outage(silent // longest * log2(len(even) + 1), Count(counts.total(), (ran + longest) * seconds))


def _longest(seconds: float) -> int:
    """After a day, what has stopped is taken to have been retired."""
    return max(PERIODS, int(DAY / seconds) - 1)


def _onsets(recent: Count, counts: Counter[int], grid: Grid) -> Iterator[_Onset]:
    highest = recent.found / recent.among
    for period in sorted(counts):
        rate = counts[period] / grid.seconds
        if rate > highest and period < _longest(grid.seconds):
            if all(counts[earlier] / grid.seconds > MARGIN * highest for earlier in _before(period, grid)):
                yield _Onset(period, highest)
            highest = rate


def _before(onset: int, grid: Grid) -> range:
    return range(onset + 1, min(onset + 1 + PERIODS, grid.periods))


def _cycles_ago(cycle: float, onset: int, grid: Grid) -> int:
    """The last period before the onset that is a whole number of cycles before the recent window."""
    cycles = ceil((grid.lead + (onset + 1) * grid.seconds) / cycle)
    return int((cycles * cycle - grid.lead) / grid.seconds)
