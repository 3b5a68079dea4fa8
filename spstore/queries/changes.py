"""Comparing a recent window of a log with an earlier one, by event time."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import NamedTuple

from spstore.db import listing, notables, overview, slots, windows
from spstore.db.connection import Connection
from spstore.db.notables import NEWS
from spstore.db.stores import StoreRow
from spstore.errors import InputError
from spstore.moments import MICROSECOND, Moment
from spstore.queries.watching import check_limit, check_threshold, must_be_a_log
from spstore.results import Change, Changes
from spstore.symbols.shapes import SEPARATOR
from spstore.templates.values import outages, shifts, tallies
from spstore.templates.values.shifts import FEWEST_PERIODS, PERIODS, Count

WINDOW = timedelta(hours=1)  # unless one is given; or for a short log, a quarter of it
SAMPLED = 40_000  # records of each window whose values are read: seeing a shift in a rare template against time


class Asked(NamedTuple):
    since: Moment | None
    until: Moment | None
    against: Moment | None
    against_until: Moment | None


@dataclass
class _Cell:
    """The sampled values of a slot, or of a part of one, in each period; and a recent record with each."""

    periods: list[Counter[str]]
    is_number: bool = False
    examples: dict[str, int] = field(default_factory=dict)


class _Found(NamedTuple):
    change: Change
    example_id: int


class _Comparison:
    """The periods are the earlier ones, any gap, and the recent one."""

    def __init__(self, conn: Connection, store: StoreRow, edges: Sequence[datetime]) -> None:
        self._conn, self._store, self._edges = conn, store, edges
        counted = windows.counts(conn, store.id, edges)
        self._sequences = slots.of_sequences(conn, {each.sequence_id for each in counted})
        self._counts: defaultdict[str, list[int]] = defaultdict(lambda: [0] * (len(edges) - 1))
        self._last: dict[str, int] = {}
        for each in sorted(counted, key=lambda each: (each.period, each.last_id)):
            template_id = self._sequences[each.sequence_id].template_id
            self._counts[template_id][each.period] += each.records
            self._last[template_id] = each.last_id
        self.recent = sum(counts[-1] for counts in self._counts.values())
        self.earlier = sum(sum(counts[:-2]) for counts in self._counts.values())

    def of_templates(self, start: datetime | None) -> Iterable[_Found]:
        """With a `start`, a fall that has gone on for some time is traced back as far as that."""
        found = {each.change.template_id: each for each in self._of_rates()}
        for each in (*self._of_outages(start), *self._of_schedules(start)) if start else ():
            told = found.get(each.change.template_id)
            if not told or each.change.bits > told.change.bits:
                found[each.change.template_id] = each
        return found.values()

    def _of_rates(self) -> Iterator[_Found]:
        edges = self._edges
        period, window = (edges[1] - edges[0]).total_seconds(), (edges[-1] - edges[-2]).total_seconds()
        absent = {id_ for id_, counts in self._counts.items() if not any(counts[:-1])}
        new = absent - windows.seen_before(self._conn, self._store.id, absent, edges[0])
        for id_, counts in self._counts.items():
            now, each = Count(counts[-1], window), [Count(count, period) for count in counts[:-2]]
            before = shifts.together(each)
            kind, bits = "burst", shifts.rise(now, each, before)
            if id_ in new:
                kind, bits = "new template", NEWS + bits
            elif not bits:
                kind, bits = _fall_to(now), shifts.fall(now, each, before)
            yield _Found(_of_rate(kind, bits, id_, now, before), self._last[id_])

    def _of_outages(self, start: datetime) -> Iterator[_Found]:
        *_, end, since, until = self._edges
        period, window = self._edges[1] - self._edges[0], (until - since).total_seconds()
        grid = outages.Grid(len(self._edges) - 3, period.total_seconds(), (until - end).total_seconds() - window / 2)
        recent = {id_: Count(counts[-1], window) for id_, counts in self._counts.items()}
        running = []
        for id_, counts in self._counts.items():
            if not outages.may_go_on(recent[id_], +Counter(dict(enumerate(reversed(counts[:-2])))), grid):
                running.append(id_)

        grid = grid._replace(periods=min(outages.reach(grid.seconds), (end - start) // period))
        history, last = self._history(running, end, period, grid.periods)
        for id_, periods in history.items():
            now = recent.get(id_, Count(0, window))
            if outage := outages.outage(now, periods, grid):
                yield _Found(_of_rate(_fall_to(now), outage.bits, id_, now, outage.usual), last[id_])

    def _of_schedules(self, start: datetime) -> Iterator[_Found]:
        *_, since, until = self._edges
        now = Count(0, (until - since).total_seconds())
        tick = timedelta(seconds=outages.tick(now.among))
        running = [id_ for id_, counts in self._counts.items() if counts[-1]]
        history, last = self._history(running, since, tick, min(outages.TICKS, (since - start) // tick + 1))
        for id_, ticks in history.items():
            if outage := outages.missed_runs(ticks, tick.total_seconds(), now.among):
                yield _Found(_of_rate("silence", outage.bits, id_, now, outage.usual), last[id_])

    def _history(
        self, but: Sequence[str], end: datetime, period: timedelta, periods: int
    ) -> tuple[dict[str, Counter[int]], dict[str, int]]:
        """For all the templates `but` some: their counts in the periods back from `end`, and their last records."""
        history: defaultdict[str, Counter[int]] = defaultdict(Counter)
        last: dict[str, int] = {}
        counted = windows.counts_back(self._conn, self._store.id, but, end, period, periods)
        for each in sorted(counted, key=lambda each: (-each.period, each.last_id)):
            history[each.template_id][each.period] += each.records
            last[each.template_id] = each.last_id
        return history, last | self._last

    def of_values(self) -> Iterator[_Found]:
        """Shifts, and the values that were news on arrival."""
        for (template_id, cell), values in self._cells().items():
            shift = shifts.shift(values.periods[-1], values.periods[:-2], values.is_number)
            if shift:
                counts = self._counts[template_id]
                now, before = (each.found / each.among for each in (shift.recent, shift.earlier))
                figures = round(now * counts[-1]), round(before * sum(counts[:-2])), before * counts[-1]
                slot = tallies.slot_of(cell) + 1
                change = Change(shift.way, shift.bits, template_id, "", *figures, slot, None, shift.value, shift.usual)
                yield _Found(change, values.examples.get(shift.value, self._last[template_id]))
        news = notables.occurred(self._conn, self._store.id, *self._edges[-2:])
        for each in {(each.template_id, each.value): each for each in reversed(news)}.values():
            yield _Found(Change("new value", each.surprise, each.template_id, "", 1, 0, 0.0, value=each.value), each.id)

    def _cells(self) -> dict[tuple[str, int], _Cell]:
        periods = len(self._edges) - 1
        shares = [SAMPLED / max(self.earlier, SAMPLED)] * (periods - 2) + [0.0, SAMPLED / max(self.recent, SAMPLED)]
        cells: defaultdict[tuple[str, int], _Cell] = defaultdict(lambda: _Cell([Counter() for _ in range(periods)]))
        for sequence_id, period, ids, values in windows.sample(self._conn, self._store.id, self._edges, shares):
            sequence = self._sequences[sequence_id]
            counts = self._counts[sequence.template_id]
            if not counts[-1] or sum(counts[:-2]) < shifts.FEWEST:
                continue
            plan = tallies.plans(sequence.symbols, tuple(sequence.slots)).pooled
            stored = SEPARATOR.join(values).split(SEPARATOR)
            width = len(stored) // len(ids)
            for source in plan.sources:
                if source.type != tallies.TIME:
                    number = source.number
                    column = [plan.literals[number]] * len(ids) if source.is_literal else stored[number::width]
                    cell = cells[sequence.template_id, source.cell]
                    cell.periods[period].update(column)
                    cell.is_number |= source.type == tallies.NUMBER
                    if period == periods - 1:
                        cell.examples.update(zip(column, ids, strict=True))
        return cells


def _fall_to(now: Count) -> str:
    return "drop" if now.found else "silence"


def _of_rate(kind: str, bits: float, template_id: str, now: Count, before: Count) -> Change:
    return Change(kind, bits, template_id, "", now.found, before.found, before.found / before.among * now.among)


def changes(conn: Connection, store: StoreRow, asked: Asked, threshold: float, limit: int) -> Changes:
    must_be_a_log(store)
    check_threshold(threshold)
    check_limit(limit)
    first, last = windows.span(conn, store.id)
    if first is None or last is None:
        raise InputError(f"The store {store.name!r} has no records to compare.")
    edges = _edges(conn, asked, first, last)
    comparison = _Comparison(conn, store, edges)
    start = edges[0] if asked.against else first
    found = [*comparison.of_templates(None if asked.against_until else start), *comparison.of_values()]
    found = [each for each in found if each.change.bits >= threshold]
    found.sort(key=lambda each: (-each.change.bits, each.example_id))
    listed = list(_described(conn, store, [each for each in found if each.change.bits][:limit]))
    return Changes(edges[-2], edges[-1], comparison.recent, edges[0], edges[-3], comparison.earlier, listed)


def _described(conn: Connection, store: StoreRow, found: Sequence[_Found]) -> Iterator[Change]:
    template_ids = {each.change.template_id for each in found}
    texts, named = slots.template_texts(conn, store.id, template_ids), slots.shown(conn, store, template_ids)
    examples = {record.id: record for record in listing.by_id(conn, store, [each.example_id for each in found])}
    for change, example_id in found:
        name = named[change.template_id][change.slot - 1].name if change.slot else None
        yield replace(change, template=texts[change.template_id], name=name, example=examples[example_id])


def _edges(conn: Connection, asked: Asked, first: datetime, last: datetime) -> list[datetime]:
    """An age's window ends now, unless the log's clock is ahead. Any other ends with the log.

    If the log stopped before the recent window, the earlier one ends there, but is not cut shorter than the recent.
    """
    since, until, against, against_until = (overview.instant(conn, moment) for moment in asked)
    now = overview.instant(conn, timedelta(0)) if isinstance(asked.since, timedelta) else None
    until = until or max(now or last, last + MICROSECOND)
    since = since or until - min(WINDOW, (until - first) / 4)
    if since >= until:
        raise InputError(f"The window is empty. The log's events run from {_shown(first)} to {_shown(last)}.")
    against_until = against_until or min(since, max(last + MICROSECOND, (against or first) + (until - since)))
    if against_until > since or (against and against >= against_until):
        raise InputError("The earlier window must start before it ends, and end before the recent one starts.")
    window, available = until - since, against_until - max(against or first, first)
    if available < FEWEST_PERIODS * MICROSECOND:
        raise InputError(f"There is nothing earlier to compare with. The log's first event is at {_shown(first)}.")
    length = available if against or available / PERIODS < window else PERIODS * window
    periods = min(max(round(length / window), FEWEST_PERIODS), PERIODS)
    return [*(against_until - length * (left / periods) for left in range(periods, -1, -1)), since, until]


def _shown(moment: datetime) -> str:
    return moment.astimezone().isoformat(timespec="seconds")
