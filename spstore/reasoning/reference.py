"""The reference set: every alignment that matches just the same symbols of New as the best one."""

from collections import Counter
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from math import inf

from spstore.reasoning.builder import NOTABLE_BITS, Found, beam_width, work_budget
from spstore.reasoning.drafts import Draft, Drafter, Port, shared_columns
from spstore.reasoning.unify import Pair, is_loose

_TRIES = 20  # extensions built, for each alignment that the beam is wide
_FEW = 8  # patterns with a reference's symbol, beyond which it is taken to have several fillers
_SLACK = 1e-9


def reference_set(drafter: Drafter, found: Found, depth: int) -> Found:
    """What the builder found, and its extensions by patterns that match no more of New. Cheapest first.

    A reference with one possible filler is always filled. An alignment that another merely extends at no cost is
    dropped. Extensions end where they are `depth` bits past being notable.
    """
    completion = _Completion(drafter, depth)
    for draft in found.drafts:
        completion.add(draft, None)
    cut_short = completion.extend()
    kept = [draft for draft in completion.members.values() if draft not in completion.dropped]
    kept.sort(key=lambda draft: (round(draft.code_bits, 6), draft.hole_bits, len(draft.columns)))
    return Found(kept, found.cut_short or cut_short)


class _Completion:
    def __init__(self, drafter: Drafter, depth: int) -> None:
        self.drafter, self.old = drafter, drafter.old
        self.width = beam_width(depth, len(drafter.new))
        self.horizon = NOTABLE_BITS + depth
        self.budget = drafter.work + work_budget(depth) // 2
        self.members: dict[object, Draft] = {}
        self.dropped: set[Draft] = set()
        self._best = inf
        self._parents: dict[Draft, Draft | None] = {}
        self._waiting: list[tuple[float, int, Draft, tuple[Draft, Draft, Pair] | None]] = []
        self._order = count()
        self._fillers: dict[tuple[str, bool], int | None] = {}

    def add(self, draft: Draft, parent: Draft | None) -> None:
        draft = self._inherited(draft)
        # Where New sits in the same rows, or how loose ones interleave, makes no other encoding.
        cells = tuple(column.cells for column in draft.columns)
        key = frozenset(Counter(cells).items()) if draft.loose else cells
        member = self.members.get(key, draft)
        if key not in self.members:
            self.members[key] = draft
            self._parents[draft] = parent
            self._best = min(self._best, draft.code_bits)
            heappush(self._waiting, (draft.code_bits, next(self._order), draft, None))
        while parent is not None:
            if member is not parent and member.code_bits <= parent.code_bits + _SLACK:
                self.dropped.add(parent)
            parent = self._parents[parent]

    def extend(self) -> bool:
        """Add extensions, cheapest first. True if notable ones had to be left."""
        tries, index_full = _TRIES * self.width, False
        while self._waiting and self._waiting[0][0] <= self._best + self.horizon:
            bits, _, parent, pairing = heappop(self._waiting)
            if self.drafter.work > self.budget or not tries:
                return index_full or bits < self._best + NOTABLE_BITS
            if pairing is None:
                notable = 0
                for target, joining in self._pairings(parent):
                    bits = self._at_least(parent, target)
                    if bits < self._best + NOTABLE_BITS:
                        notable += 1
                    heappush(self._waiting, (bits, next(self._order), parent, joining))
                index_full |= notable >= self.width
            else:
                tries -= 1
                for draft in self.drafter.joined(*pairing):
                    self.add(draft, parent)
        return index_full or self.drafter.work > self.budget

    def _pairings(self, draft: Draft) -> Iterator[tuple[Draft, tuple[Draft, Draft, Pair]]]:
        for offer in draft.offers:
            for user in map(self.drafter.bare, self.old.users(offer.symbol, self.width)[: self.width]):
                wants = (want for want in user.wants if want.symbol == offer.symbol)
                yield from ((user, (user, draft, (want.at, offer.at))) for want in wants)
        for want in draft.wants:
            for filler in map(self.drafter.bare, self.old.owners[want.symbol][: self.width]):
                yield filler, (draft, filler, _link(want, filler))
        if draft.loose:
            symbols = dict.fromkeys(column.symbol for column in draft.columns)
            for number in dict.fromkeys(n for s in symbols for n in self.old.users(s, self.width)[: self.width]):
                user = self.drafter.bare(number)
                yield from ((user, (draft, user, link)) for link in shared_columns(draft, user))

    def _at_least(self, draft: Draft, target: Draft) -> float:
        """The code's bits if every ID symbol that could be matched is."""
        self.drafter.work += len(draft.wants) + len(target.columns)
        taken = {want.symbol for want in target.wants} & {offer.symbol for offer in draft.offers}
        asked = {c.symbol for c in draft.columns} if target.loose else {want.symbol for want in draft.wants}
        given = [offer.symbol for offer in target.offers if offer.symbol in asked]
        return draft.code_bits + target.code_bits - sum(self.old.bits[symbol] for symbol in sorted([*taken, *given]))

    def _inherited(self, draft: Draft) -> Draft:
        while self.drafter.work <= self.budget:
            filled = next(self._fillings(draft), None)
            if filled is None:
                break
            draft = filled
        return draft

    def _fillings(self, draft: Draft) -> Iterator[Draft]:
        for want in draft.wants:
            number = self._only_filler(draft, want)
            if number is not None and not self._is_endless(number):
                filler = self.drafter.bare(number)
                yield from self.drafter.joined(draft, filler, _link(want, filler))

    def _only_filler(self, draft: Draft, want: Port) -> int | None:
        if want.symbol in self.old.nulls:
            return self.old.nulls[want.symbol]  # left empty, the slot would be the null pattern without its code
        bracketed = draft.columns[want.at - 1].opens_reference
        if (want.symbol, bracketed) not in self._fillers:
            owners = self.old.owners[want.symbol]
            if bracketed and len(owners) <= _FEW:
                owners = [number for number in owners if not is_loose(self.drafter.bare(number).columns)]
            self._fillers[want.symbol, bracketed] = owners[0] if len(owners) == 1 else None
        return self._fillers[want.symbol, bracketed]

    def _is_endless(self, number: int) -> bool:
        """Whether filling in this pattern would call for it again."""
        reached = {number}
        waiting = [number]
        for current in waiting:
            bare = self.drafter.bare(current)
            self.drafter.work += len(bare.columns)
            for filler in (self._only_filler(bare, want) for want in bare.wants):
                if filler == number:
                    return True
                if filler is not None and filler not in reached:
                    reached.add(filler)
                    waiting.append(filler)
        return False


def _link(want: Port, filler: Draft) -> Pair:
    return want.at, min(offer.at for offer in filler.offers if offer.symbol == want.symbol)
