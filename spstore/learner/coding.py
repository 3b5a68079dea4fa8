"""Changing the stored codes and Old together, so that Old's counts are at all times the sums over the codes."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import lgamma
from typing import TypeVar

from sqlalchemy import ColumnElement

from spstore.chunks import weighed_chunks
from spstore.db import data_symbols, differences, old, sequences, stores, templates
from spstore.db.connection import Connection
from spstore.db.sequences import Reading, Seen, Stored
from spstore.db.stores import StoreRow
from spstore.db.templates import Gain
from spstore.grammar.grammar import Grammar, Member, Steps, Symbols
from spstore.grammar.parse import Parse
from spstore.grammar.steps import extents
from spstore.learner.following import follow_slots, forget_members
from spstore.learner.held import HeldOld, Holder
from spstore.learner.slots import Arrival, SlotModels
from spstore.learning.live import Coded
from spstore.parsing.chart import Parser
from spstore.symbols.shapes import Shape
from spstore.templates.templates import Templates

Item = TypeVar("Item")

# More cases show deriving rarer likenesses, and take longer to read.
CASES, EARLIER_CASES, CASE_CHARACTERS = 5000, 1000, 1_000_000

ROUND_SYMBOLS = 50_000
"""New sequences are coded so many symbols at a time, and each round gains from what those before it taught."""

SHARD_CHARACTERS = 2_000_000
"""Of the sequences that are recoded at once: fewer statements against memory."""


@dataclass(slots=True)
class Entry:
    """A sequence in hand. `stored` is its row, if it has one."""

    shape: Shape
    symbols: Symbols
    frequency: int
    steps: Steps
    stored: Stored | None = None


class Coder:
    """The changes of one transaction, under the store's lock. They are whole once `finish` has run."""

    def __init__(self, conn: Connection, store: StoreRow, holder: Holder) -> None:
        self.conn, self.store = conn, store
        self.old: HeldOld = holder.take(conn, store)
        self.slots = SlotModels(conn, store)
        self.recoded = 0
        self.purged = 0
        self._holder = holder
        self._forgets = store.forgets
        self._suspects: set[int] = set()
        self._symbols: Counter[str] = Counter()  # changes to their frequencies, which `finish` writes
        self._listed: Counter[str] = Counter()
        self._parse: Callable[[Sequence[Symbols]], list[Parse]] = self.old.live.parse

    def foresee(self, grammar: Grammar) -> None:
        """Code new sequences by this grammar, in place of an Old that is still empty."""
        self._parse = partial(Parser(grammar).parse, tight=False)

    def add(self, gains: Mapping[Shape, Seen], derive: bool) -> list[Arrival]:
        """Count records in, by their shapes. New ones are coded, and with `derive` the open ones teach Old."""
        found = sequences.find(self.conn, self.store.id, gains)
        known = list(map(self._entry, found.values()))
        bits = {entry.shape: self.old.bits(entry.steps) for entry in known}
        self._count((entry, gains[entry.shape].records) for entry in known)
        sequences.count(self.conn, {stored.id: gains[shape] for shape, stored in found.items()})
        templates.add(self.conn, self.store.id, (Gain(it.template_id, None, gains[it.shape]) for it in found.values()))

        kind = self.old.kind
        new = [Entry(shape, kind.sequence(shape), 0, ()) for shape in gains if shape not in found]
        cases: list[Entry] | None = None
        recoded: dict[Shape, Entry] = {}
        for entries in weighed_chunks(new, _length, ROUND_SYMBOLS):
            distinct = list(dict.fromkeys(entry.symbols for entry in entries))
            parses = dict(zip(distinct, self._parse(distinct), strict=True))
            for entry in entries:
                entry.steps, bits[entry.shape] = parses[entry.symbols].steps, parses[entry.symbols].bits
            self._count((entry, gains[entry.shape].records) for entry in entries)
            if derive and (opened := list(filter(self._is_open, entries))):
                earlier = self._open_cases(EARLIER_CASES) if cases is None else filter(self._is_open, cases)
                cases = [*earlier, *opened][-CASES:]
                recoded |= {entry.shape: entry for entry in self._derive(cases) if entry.stored}

        shown = self._templates_for([*new, *recoded.values()])
        self._rewrite(recoded.values(), shown)
        ids = self._insert(new, gains, shown) | {shape: stored.id for shape, stored in found.items()}
        return [Arrival(ids[shape], bits[shape]) for shape in gains]

    def subtract(self, losses: Mapping[int, int]) -> None:
        """Count records out, by their sequences' ids. All that only they taught goes with them."""
        found = sequences.by_id(self.conn, losses)
        self._count((self._entry(stored), -losses[stored.id]) for stored in found)
        dead = {stored.id for stored in found if stored.frequency == losses[stored.id]}
        left = {each.id: each.seen._replace(records=-losses[each.id]) for each in found if each.id not in dead}
        sequences.count(self.conn, left)
        by_template: Counter[str] = Counter()
        for stored in found:
            by_template[stored.template_id] += losses[stored.id]
        templates.forget(self.conn, self.store.id, by_template, dead)
        if dead:
            sequences.delete(self.conn, dead)
            self.drop_runners_up()  # no codes tell which of their patterns those records taught
            self.store = self.store._replace(forgets=self.store.forgets + 1)

    def recode(self, ids: Collection[int], parser: Parser, shown: Templates, *, counted: bool = True) -> None:
        """Give sequences their codes and templates in another grammar. Their old codes may be `counted` out already."""
        entries = list(map(self._entry, sequences.by_id(self.conn, ids)))
        distinct = list(dict.fromkeys(entry.symbols for entry in entries))
        parses = dict(zip(distinct, parser.parse(distinct, tight=False), strict=True))
        if not counted:
            for entry in entries:
                entry.steps = ()
        self._replace([(entry, parses[entry.symbols].steps) for entry in entries])
        self.old.assume_roles(shown, {cls for entry in entries for cls, _ in entry.steps})
        self._rewrite(entries, shown)

    def retemplate(self, chosen: ColumnElement[bool]) -> None:
        """Give sequences the templates that their codes have now."""
        shown = self.old.templates()
        for ids in sequences.shards(self.conn, self.store.id, chosen, SHARD_CHARACTERS):
            self._rewrite(map(self._entry, sequences.by_id(self.conn, ids)), shown)

    def drop_runners_up(self) -> None:
        self._suspects |= old.drop_runners_up(self.conn, self.store.id)

    def finish(self) -> StoreRow:
        """Mend the templates that the new counts have changed, save Old, and purge what it has lost."""
        if recast := self.old.recast():
            self.retemplate(sequences.using(recast))
        self.slots.settle()
        data_symbols.count(self.conn, self.store.id, self._symbols, self._listed)
        self.purged = old.purge(self.conn, self._suspects | self.old.save(self.conn, self.store))
        if self.store.forgets > self._forgets:
            differences.forget(self.conn, self.store)
            forget_members(self.conn, self.store.id, self.old.live.grammar)
        next_class = max(self.store.next_class, self.old.live.next_class)
        self.store = stores.save(self.conn, self.store._replace(next_class=next_class))
        self._holder.keep(self.store, self.old)
        return self.store

    def _entry(self, stored: Stored) -> Entry:
        symbols = self.old.kind.sequence(stored.shape)
        return Entry(stored.shape, symbols, stored.frequency, self.old.steps(stored.code), stored)

    def _is_open(self, entry: Entry) -> bool:
        return self.old.live.is_open(entry.symbols, entry.steps)

    def _open_cases(self, limit: int) -> list[Entry]:
        ids = sequences.latest(self.conn, self.store.id, sequences.is_open(), limit, CASE_CHARACTERS)
        return list(map(self._entry, sequences.by_id(self.conn, ids)))

    def _derive(self, cases: Sequence[Entry]) -> list[Entry]:
        """Let Old learn from the cases, and give those that have a new code."""
        coded = as_cases(cases)
        derived = self.old.live.derive(coded)
        better = [each for each in cases if each.symbols in derived and each.steps == coded[each.symbols].steps]
        self._replace([(entry, derived[entry.symbols]) for entry in better])
        return better

    def _replace(self, codes: Sequence[tuple[Entry, Steps]]) -> None:
        changes: Counter[Member] = Counter()
        for entry, steps in codes:
            if steps != entry.steps:
                _add_to(changes, entry.steps, -entry.frequency)
                _add_to(changes, steps, entry.frequency)
                entry.steps = steps
        self.old.count(changes)

    def _count(self, changes: Iterable[tuple[Entry, int]]) -> None:
        """Give sequences more records, or fewer: in Old, in the symbol types, and in the store's counters."""
        members: Counter[Member] = Counter()
        records = appeared = vanished = length = 0
        arrangements = 0.0
        for entry, change in changes:
            before, entry.frequency = entry.frequency, entry.frequency + change
            _add_to(members, entry.steps, change)
            _add_to(self._symbols, entry.symbols, change)
            if not before:
                appeared += 1
                length += len(entry.symbols)
                self._listed.update(entry.symbols)
            elif not entry.frequency:
                vanished += 1
                length -= len(entry.symbols)
                self._listed.subtract(entry.symbols)
            records += change
            arrangements += lgamma(entry.frequency + 1) - lgamma(before + 1)
        self.old.count(members)
        self.store = self.store._replace(
            records=self.store.records + records,
            sequences=self.store.sequences + appeared - vanished,
            length=self.store.length + length,
            added=self.store.added + appeared,
            arrangements=self.store.arrangements + arrangements,
        )

    def _templates_for(self, entries: Iterable[Entry]) -> Templates:
        shown = self.old.templates()
        self.old.assume_roles(shown, {cls for entry in entries for cls, _ in entry.steps})
        return shown

    def _reading(self, entry: Entry, shown: Templates) -> Reading:
        spans = self.old.kind.spans(entry.shape)
        edges: list[int] = []
        for first, end in extents(entry.steps):
            reached = spans[end - 1][1] if end else 0
            edges += spans[first][0] if first < end else reached, reached
        return Reading(self.old.code(entry.steps), edges, self._is_open(entry), shown.of(entry.shape, entry.steps))

    def _insert(self, new: Sequence[Entry], gains: Mapping[Shape, Seen], shown: Templates) -> dict[Shape, int]:
        """Give new sequences their rows, and their records to their templates."""
        gained = []

        def readings() -> Iterator[Reading]:
            for entry in new:
                reading = self._reading(entry, shown)
                gained.append(Gain(reading.template.id, reading.template.text, gains[entry.shape]))
                yield reading

        ids = sequences.add(self.conn, self.store.id, {entry.shape: gains[entry.shape] for entry in new}, readings())
        templates.add(self.conn, self.store.id, gained)
        return ids

    def _rewrite(self, entries: Iterable[Entry], shown: Templates) -> None:
        """Store what has changed of the codes and templates of sequences that have rows."""
        readings = {}
        moves = []
        for entry in entries:
            assert entry.stored
            reading = self._reading(entry, shown)
            if reading.template.id != entry.stored.template_id:
                moves.append((entry.stored, reading.template))
            elif reading.code == entry.stored.code:
                continue
            readings[entry.stored.id] = reading
        self.slots.move(readings)
        sequences.recode(self.conn, readings)
        follow_slots(self.conn, self.store.id, moves)
        templates.move(self.conn, self.store.id, moves)
        self.recoded += len(readings)


def rescore(conn: Connection, store: StoreRow, holder: Holder) -> StoreRow:
    """After a change to prior knowledge, which T leaves out. As a new version, Old is read afresh."""
    return Coder(conn, stores.save(conn, store), holder).finish()


def as_cases(entries: Iterable[Entry]) -> dict[Symbols, Coded]:
    """Shapes with the same symbols are one case. If their codes differ, only those with the first code count."""
    cases: dict[Symbols, Coded] = {}
    for entry in entries:
        records, steps = cases.get(entry.symbols, (0, entry.steps))
        if steps == entry.steps:
            cases[entry.symbols] = Coded(records + entry.frequency, steps)
    return cases


def _length(entry: Entry) -> int:
    return len(entry.symbols)


def _add_to(counts: Counter[Item], items: Iterable[Item], change: int) -> None:
    if change == 1:
        counts.update(items)  # several times as fast
    else:
        for item in items:
            counts[item] = counts.get(item, 0) + change
