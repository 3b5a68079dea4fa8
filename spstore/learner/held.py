"""Old as a process holds it from one transaction to the next: the best grammar, and the numbers that codes use."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, count
from math import log2

from spstore.db import corrections, old, pins
from spstore.db.connection import Connection
from spstore.db.old import MemberRow, Standing
from spstore.db.stores import StoreRow
from spstore.grammar.grammar import Member, Steps
from spstore.learner.labelling import Labeller
from spstore.learning.live import Live
from spstore.templates.templates import Templates


class HeldOld:
    """It changes with the transaction in hand, and is the store's Old again once `save` has run and that commits."""

    def __init__(self, conn: Connection, store: StoreRow) -> None:
        rows = old.member_rows(conn, store.id)
        self.kind = store.kind
        self.kept = pins.kept(conn, store.id)
        self.corrections = corrections.of_templates(conn, store.id)
        self.live = Live(old.grammar_of(rows), store.costs, self.kept, store.next_class, events=self.kind.has_events)
        self._numbers = {row.member: row.number for row in rows}
        self._members = {row.number: row.member for row in rows}
        self.pattern_ids = {row.member: row.pattern_id for row in rows}
        self._patterns = Counter(self.pattern_ids.values())
        self._totals = Counter({cls: sum(counts.values()) for cls, counts in self.live.grammar.classes.items()})
        self._never_used: Iterator[int] = count(rows[-1].number + 1 if rows else 0)
        self._free = [number for number in range(rows[-1].number if rows else 0) if number not in self._members]
        self._changed: dict[Member, None] = {}
        self._labeller = Labeller()
        self._roles: dict[int, set[int]] = {}

    def steps(self, code: Iterable[int]) -> Steps:
        return tuple(map(self._members.__getitem__, code))

    def code(self, steps: Iterable[Member]) -> list[int]:
        """Of members that have been counted in."""
        return list(map(self._numbers.__getitem__, steps))

    def bits(self, steps: Iterable[Member]) -> float:
        """What a stored code costs by the counts as they are."""
        classes = self.live.grammar.classes
        return sum(log2(self._totals[cls] / classes[cls][contents]) for cls, contents in steps)

    def templates(self) -> Templates:
        """By the counts as they are."""
        return Templates(self.live.grammar, self.kind, self.corrections)

    def count(self, changes: Mapping[Member, int]) -> None:
        changes = {member: change for member, change in changes.items() if change}
        known = {cls for cls, _ in changes if cls not in self._roles and self._totals[cls]}
        self.assume_roles(self.templates(), known)
        for member, change in changes.items():
            self._changed[member] = None
            self._totals[member.cls] += change
            if member not in self._numbers:
                number = self._numbers[member] = self._free.pop() if self._free else next(self._never_used)
                self._members[number] = member
        self.live.count(changes)

    def assume_roles(self, templates: Templates, classes: Iterable[int]) -> None:
        """Note that stored templates rest on what these classes are to `templates`."""
        for cls in classes:
            self._roles.setdefault(cls, set()).add(templates.role(cls))

    def recast(self) -> list[int]:
        """The numbers of the members of each class whose role is not the one that stored templates rest on."""
        templates, classes = self.templates(), self.live.grammar.classes
        changed = [cls for cls, roles in self._roles.items() if classes.get(cls) and roles != {templates.role(cls)}]
        self._roles.clear()
        return self.code(chain.from_iterable((Member(cls, each) for each in classes[cls]) for cls in changed))

    def relabel(self) -> None:
        """Have the next `save` label every class anew."""
        self._labeller = Labeller()

    def numbers(self, members: Iterable[Member]) -> list[int]:
        """Of those of the members that Old has."""
        return [self._numbers[member] for member in members if member in self._numbers]

    def save(self, conn: Connection, store: StoreRow) -> set[int]:
        """Write the counts that have changed, and T. The result is the patterns that lost a class, for the purge."""
        grammar = self.live.grammar
        uses = {member: grammar.uses(member) for member in self._changed}
        self._changed.clear()
        self._name(conn, store, [member for member in uses if uses[member] and member not in self.pattern_ids])
        rows = [
            MemberRow(member, uses[member], self._numbers[member], self.pattern_ids[member])
            for member in uses
            if member in self.pattern_ids
        ]
        old.save_members(conn, store.id, old.BEST, rows)
        for member in uses:
            if not uses[member]:
                self._release(member)
        self._labeller.vanished(member for member in uses if not uses[member])
        self._labeller.follow(conn, store, self.live.grammar)
        standing = Standing(self.live.score, len(self._patterns), len(grammar.classes), store.records)
        old.save_standing(conn, store.id, old.BEST, standing)
        return {row.pattern_id for row in rows if not row.uses}

    def _name(self, conn: Connection, store: StoreRow, new: Sequence[Member]) -> None:
        ids = old.ids_of(conn, store.id, (member.contents for member in new))
        for member in new:
            self.pattern_ids[member] = ids[member.contents]
            self._patterns[ids[member.contents]] += 1

    def _release(self, member: Member) -> None:
        self._free.append(self._numbers.pop(member))
        del self._members[self._free[-1]]
        if (pattern_id := self.pattern_ids.pop(member, None)) is not None:
            self._patterns[pattern_id] -= 1
            if not self._patterns[pattern_id]:
                del self._patterns[pattern_id]


class Holder:
    """Spares a writer from reading Old again while no other has written.

    Old is handed out, not lent: one that a failure has left half changed never comes back.
    """

    def __init__(self) -> None:
        self._held: dict[tuple[int, int], HeldOld] = {}

    def take(self, conn: Connection, store: StoreRow) -> HeldOld:
        """Under the store's lock."""
        return self._held.pop((store.id, store.version), None) or HeldOld(conn, store)

    def keep(self, store: StoreRow, held: HeldOld) -> None:
        """As it was saved with this version of the store."""
        self._held = {(store.id, store.version): held}
