"""The general builder: a staged beam search for the multiple alignments of New with any patterns (SP70 4.3).

Stage k selects the best alignments that match k symbols of New. Each becomes a driving pattern. Its targets are
patterns of Old, from the index, and the alignments selected before it. A pairing is scored before it is built,
and is built only if it may be selected.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, KeysView
from functools import partial
from heapq import heappop, heappush, nlargest
from itertools import count
from math import inf, log
from typing import NamedTuple

from spstore.alignment.drafts import Draft, Drafter, Port, gap_bits
from spstore.alignment.targets import BRACKETS
from spstore.alignment.unify import ID, UNMATCHED, Columns, Pair

DEPTH = 10
"""The default thoroughness. The beam and the budget of work both grow in step with it."""

COST_FACTOR = 5
"""The weight of New's symbols when alignments of different sizes are compared (SP70 4.3.1). Higher, more of New
is explained, and more of its noise with it."""

NOTABLE_BITS = 7
"""An alignment this much costlier than the best has under 1% of its probability."""

_SELECTED = 50  # alignments in all, for each unit of depth
_WORK = 300_000  # columns built, for each unit of depth
_TRIES = 4  # pairings built in a stage, for each that it may select
_REACH = 100  # over the length of New, the most symbols that may lie between the two sides of a pairing
_LOOK_BACK = 24  # earlier hits that a hit may follow, in the first cycle


class Found(NamedTuple):
    """The alignments that match just the same symbols of New as the best one."""

    drafts: list[Draft]
    cut_short: bool


class Pairing(NamedTuple):
    cost: float
    order: int
    matched: int
    exact: bool  # it leaves no hole in Old and no gap in New
    build: Callable[[], Iterator[Draft]]


def beam_width(depth: int, length: int) -> int:
    """How many alignments of a stage may hold one symbol of New. Short input gets a wide beam."""
    return max(depth // 2 + 1, round(depth * _SELECTED / ((length + 1) * log(length + 2))))


def work_budget(depth: int) -> int:
    return depth * _WORK


def create_multiple_alignments(drafter: Drafter, depth: int = DEPTH) -> Found:
    search = _Search(drafter, depth)
    search.first_cycle()
    for stage in search.stages[1:]:
        search.select(stage)
    if not search.selected:
        return Found([], search.exhausted)
    size = max(search.selected, key=_weighted).matched.bit_count()
    best = max(
        (draft for draft in search.selected if draft.matched.bit_count() == size),
        key=lambda draft: (round(draft.bits_saved, 6), draft.promise),
    )
    lost = search.refused.get(best.matched, inf) < gap_bits(best.matched) - best.promise + NOTABLE_BITS
    return Found([draft for draft in search.selected if draft.matched == best.matched], search.exhausted or lost)


def _weighted(draft: Draft) -> float:
    return draft.promise + (COST_FACTOR - 1) * draft.new_bits


class _Search:
    def __init__(self, drafter: Drafter, depth: int) -> None:
        self.drafter, self.old = drafter, drafter.old
        self.length = len(drafter.new)
        self.width = beam_width(depth, self.length)
        self.budget = work_budget(depth)
        self.reach = max(_REACH // (self.length + 1), 3)
        self.stages: list[list[Pairing]] = [[] for _ in range(self.length + 1)]
        self.selected: list[Draft] = []
        self.refused: dict[int, float] = {}  # the best cost turned away, for each set of matched symbols
        self._seen: set[Columns] = set()
        self._order = count()
        self._offering: defaultdict[str, list[tuple[Draft, Port]]] = defaultdict(list)
        self._wanting: defaultdict[str, list[tuple[Draft, Port]]] = defaultdict(list)
        self._loose: list[Draft] = []
        self._users: dict[str, list[Draft]] = {}

    @property
    def exhausted(self) -> bool:
        return self.drafter.work > self.budget

    def first_cycle(self) -> None:
        """Match New with single patterns."""
        drafter, old = self.drafter, self.old
        numbers = old.sharing_ids(drafter.new, self.width)
        if not drafter.producing:
            numbers = sorted({*numbers, *old.sharing_contents(drafter.new, self.width)})
        present = drafter.places.keys()
        likely = [n for n in numbers if drafter.producing or 2 * _shared(old.contents[n], present) > len(old.contents[n])]
        drafter.supported = old.supported([*present, *(name for n in likely for name in old.ids[n])], self.width)
        for number in numbers:
            if 2 * drafter.work > self.budget:
                break
            bare = drafter.bare(number)
            for gain, matched, hits in self._chains(bare):
                holes = bare.hole_bits - sum(
                    drafter.hole_bits(bare.columns[at].symbol) for at, _ in hits if bare.columns[at].roles != ID
                )
                self._propose(bare.promise + gain, holes, matched, partial(drafter.hit, bare, hits))

    def _chains(self, bare: Draft) -> list[tuple[float, int, tuple[Pair, ...]]]:
        """Dynamic programming: for each pair of equal symbols, the best run of hits that ends there."""
        drafter = self.drafter
        ending: list[list[tuple[float, float, int, tuple[Pair, ...]]]] = [[] for _ in drafter.new]
        for symbol, at, _ in reversed(bare.blanks):
            worth = drafter.worth(symbol, bare.columns[at].roles == ID)
            found = []
            for place in _places(drafter.places[symbol]):
                best = worth, worth, 1 << place, ((at, place),)
                earlier = (chain for before in self._before(place) for chain in ending[before])
                for _, gain, matched, hits in earlier:
                    if not matched & drafter.onward[place]:
                        value = gain + worth - gap_bits(matched | 1 << place)
                        if value > best[0]:
                            best = value, gain + worth, matched | 1 << place, (*hits, (at, place))
                found.append((place, best))
                drafter.work += _LOOK_BACK + len(best[3])
            for place, best in found:
                ending[place] = nlargest(2, [best, *ending[place]])
            if 2 * drafter.work > self.budget:
                break
        return [chain[1:] for chains in ending for chain in chains]

    def _before(self, place: int) -> range:
        if len(self.drafter.fragments) > 1:
            return range(max(place - _LOOK_BACK, 0), min(place + _LOOK_BACK, self.length))
        return range(max(place - self.reach - 1, 0), place)

    def _propose(self, promise: float, holes: float, matched: int, build: Callable[[], Iterator[Draft]]) -> None:
        gaps = gap_bits(matched)
        self.drafter.work += 5
        pairing = Pairing(gaps - promise, next(self._order), matched, holes + gaps <= 0, build)
        heappush(self.stages[matched.bit_count()], pairing)

    def select(self, stage: list[Pairing]) -> None:
        """Best first, while a symbol of New has room in its quota. Exact alignments have a quota of their own."""
        room = [(1 << self.length) - 1] * 2
        held: list[Counter[int]] = [Counter(), Counter()]
        alike: Counter[tuple[object, ...]] = Counter()
        tries = [0.0, 0.0]
        while stage and not self.exhausted:
            cost, _, matched, exact, build = heappop(stage)
            if not matched & room[exact] or tries[exact] > _TRIES * self.width * self.length:
                self.refused.setdefault(matched, cost)
                continue
            tries[exact] += matched.bit_count()
            for draft in build():
                known = len(self._seen)
                self._seen.add(draft.columns)
                if known == len(self._seen):
                    continue
                # Alignments that could only be used in the same ways must not crowd out all the others.
                kind = matched, draft.offers[-1].symbol if draft.offers else "", *(want.symbol for want in draft.wants)
                alike[kind] += 1
                if 2 * alike[kind] > self.width + 1:
                    self.refused.setdefault(matched, cost)
                    continue
                for place in _places(matched):
                    held[exact][place] += 1
                    if held[exact][place] == self.width:
                        room[exact] ^= 1 << place
                self.selected.append(draft)
                self._drive(draft)
        stage.clear()

    def _drive(self, draft: Draft) -> None:
        """Propose a driving pattern's pairings with its targets."""
        drafter, matched = self.drafter, draft.matched
        near = self._near(matched)
        for symbol, at, room in draft.blanks:
            if places := drafter.places[symbol] & room & near:
                is_id = draft.columns[at].roles == ID
                promise = draft.promise + drafter.worth(symbol, is_id)
                holes = draft.hole_bits - (0 if is_id else drafter.hole_bits(symbol))
                for place in _places(places):
                    self._propose(promise, holes, matched | 1 << place, partial(drafter.hit, draft, [(at, place)]))
        for offer in draft.offers:
            for user in self._bare_users(offer.symbol):
                for want in user.wants:
                    if want.symbol == offer.symbol:
                        self._fill(user, want, draft, offer)
            for other, want in self._wanting.get(offer.symbol, ()):
                if other.matched & near and not other.matched & matched:
                    self._fill(other, want, draft, offer)
        for want in draft.wants:
            for other, offer in self._offering.get(want.symbol, ()):
                if other.matched & near and not other.matched & matched:
                    self._fill(draft, want, other, offer)
        for other in self.selected[:-1] if draft.loose else self._loose:
            if other.matched & near and other.matched & ~matched:
                self._overlap(draft, other)
        if draft.loose:
            self._loose.append(draft)
            for symbol in dict.fromkeys(column.symbol for column in draft.columns if column.new == UNMATCHED):
                for user in self._bare_users(symbol):
                    self._overlap(draft, user)
        for offer in draft.offers:
            self._offering[offer.symbol].append((draft, offer))
        for want in draft.wants:
            self._wanting[want.symbol].append((draft, want))

    def _near(self, matched: int) -> int:
        """The places within reach. Every other fragment is."""
        near = matched
        for _ in range(min(self.reach + 1, self.length)):
            near |= near << 1 | near >> 1
        if len(self.drafter.fragments) > 1:
            place = matched.bit_length() - 1
            near |= ~(self.drafter.up_to[place] | self.drafter.onward[place])
        return near

    def _bare_users(self, symbol: str) -> list[Draft]:
        if symbol not in self._users:
            numbers = self.old.likeliest_users(symbol, self.drafter.supported, self.width)
            self._users[symbol] = [self.drafter.bare(number) for number in numbers]
        return self._users[symbol]

    def _fill(self, user: Draft, want: Port, filler: Draft, offer: Port) -> None:
        """Propose a reference's pairing with an ID symbol."""
        closer = filler.columns[-1].symbol
        encloses = not filler.loose and want.at + 1 < len(user.columns) and user.columns[want.at + 1].symbol == closer
        if encloses and filler.matched & ~want.room:
            return
        promise, holes = user.promise + filler.promise, user.hole_bits + filler.hole_bits
        for symbol in (want.symbol, closer) if encloses and closer not in BRACKETS else (want.symbol,):
            hole = self.drafter.hole_bits(symbol)
            promise += self.old.bits[symbol] + hole
            holes -= hole
        build = partial(self.drafter.joined, user, filler, (want.at, offer.at))
        self._propose(promise, holes, user.matched | filler.matched, build)

    def _overlap(self, draft: Draft, other: Draft) -> None:
        """Propose that a loose pattern stand beside another, or that two loose ones share symbols."""
        self.drafter.work += len(draft.columns) + len(other.columns)
        links: list[Pair | None] = [*shared_columns(draft, other)]
        ends = (side.columns[end] for side in (draft, other) for end in (0, -1))
        if other.matched and not draft.matched & other.matched and any(end.new != UNMATCHED for end in ends):
            links.append(None)
        twice = sum(self.old.bits[self.drafter.new[place]] for place in _places(draft.matched & other.matched))
        for link in links:
            self._propose(
                draft.promise + other.promise - twice,
                draft.hole_bits + other.hole_bits,
                draft.matched | other.matched,
                partial(self.drafter.joined, draft, other, link),
            )


def shared_columns(a: Draft, b: Draft) -> Iterator[Pair]:
    """Where two loose drafts could be linked by contents: for each symbol, its last column in one, its first in the other."""
    if a.loose and b.loose:
        first = {column.symbol: at for at, column in reversed(list(enumerate(b.columns))) if column.roles != ID}
        last = {column.symbol: at for at, column in enumerate(a.columns) if column.roles != ID}
        yield from ((at, first[symbol]) for symbol, at in last.items() if symbol in first and symbol not in BRACKETS)


def _shared(contents: tuple[str, ...], present: KeysView[str]) -> int:
    return sum(symbol in present for symbol in contents)


def _places(matched: int) -> Iterator[int]:
    while matched:
        lowest = matched & -matched
        yield lowest.bit_length() - 1
        matched ^= lowest
