"""The general builder: a staged beam search for the multiple alignments of New with any patterns (SP70 4.3).

Stage k selects the best alignments that match k symbols of New. Each becomes a driving pattern. Its targets are
patterns of Old, from the index, and the alignments selected before it. A pairing is scored before it is built,
and is built only if it may be selected.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from heapq import heappop, heappush
from itertools import count, filterfalse
from math import inf, log
from typing import NamedTuple

from spstore.reasoning.drafts import SCORING_WORK, Draft, Drafter, Port, gap_bits, places_in, shared_columns
from spstore.reasoning.first_cycle import chains
from spstore.reasoning.open_ends import OpenEnds
from spstore.reasoning.targets import BRACKETS
from spstore.reasoning.unify import ID, UNMATCHED, Pair

DEPTH = 10
"""The default thoroughness. The beam and the budget of work both grow in step with it."""

COST_FACTOR = 5
"""The weight of New's symbols when alignments of different sizes are compared (SP70 4.3.1). Higher, more of New
is explained, and more of its noise with it."""

NOTABLE_BITS = 7
"""An alignment this much costlier than the best has under 1% of its probability."""

_SELECTED = 50  # alignments of one grade in all, for each unit of depth
_WORK = 400_000  # columns built, for each unit of depth
_GREED = 8  # even shares of the budget that a stage may take, up to half: early stages against reaching the end
_TRIES = 3  # pairings built in a stage, for each that it may select
_LEADING = 2  # one part in so many of the rough quota leads; the rest pair only with a leader that is next to them

# Each grade has a quota of its own, so that the many rough alignments cannot crowd out the steps of a clean parse.
_ROUGH = 0
_OPEN = 1  # no gap in New, and no holes but at the end of its most abstract row
_EXACT = 2  # no gap and no hole
_SHARES = (0.5, 2, 4)  # each grade's quota, in widths of the beam; only rough alignments always fill theirs
_NUDGE = 1e-6  # bits: more than rounding, and less than any real difference


class Found(NamedTuple):
    """The alignments that match just the same symbols of New as the best one."""

    drafts: list[Draft]
    cut_short: bool


Build = Callable[[], Iterator[Draft]]

Pairing = tuple[float, int, int, int, Build]
"""Its cost, its order of arrival, what it matches, its grade, and how to build it."""


def beam_width(depth: int, length: int) -> int:
    """About how many alignments of a stage and grade may hold one symbol of New. Short input gets a wide beam."""
    return max(depth // 2 + 1, round(depth * _SELECTED / ((length + 1) * log(length + 2))))


def work_budget(depth: int) -> int:
    return depth * _WORK


def create_multiple_alignments(drafter: Drafter, depth: int = DEPTH) -> Found:
    """The cost factor decides how much of New the best alignment matches, and the compression score which it is."""
    search = _Search(drafter, depth)
    search.first_cycle()
    for size in range(1, len(drafter.new) + 1):
        search.select(size)
    if not search.selected:
        return Found([], search.cut_short)
    # A code has no noise in it to be left out.
    size = (search.selected[-1] if drafter.producing else max(search.selected, key=_weighted)).matched.bit_count()
    best = max(
        (draft for draft in search.selected if draft.matched.bit_count() == size),
        key=lambda draft: (round(draft.bits_saved, 6), draft.promise),
    )
    drafts = [draft for draft in search.selected if draft.matched == best.matched]
    rival_refused = search.refused.get(best.matched, inf) < gap_bits(best.matched) - best.promise + NOTABLE_BITS
    parse_refused = search.crowded and size < len(drafter.new)
    index_full = sum(isinstance(draft.parts, int) for draft in drafts) >= search.width
    return Found(drafts, search.cut_short or rival_refused or parse_refused or index_full)


def _weighted(draft: Draft) -> float:
    return draft.promise + (COST_FACTOR - 1) * draft.new_bits


class _Search:
    def __init__(self, drafter: Drafter, depth: int) -> None:
        self.drafter, self.old = drafter, drafter.old
        self.length = len(drafter.new)
        self.width = beam_width(depth, self.length)
        self.budget = work_budget(depth)
        self.cut_short = False
        self.crowded = False  # whether a step of what might have been a clean parse was turned away
        self.selected: list[Draft] = []
        self.refused: dict[int, float] = {}  # the least cost turned away, for each set of matched symbols
        self._stages: defaultdict[int, list[Pairing]] = defaultdict(list)
        self._rough: set[Draft] = set()
        self._seen: set[Draft] = set()
        self._order = count()
        self._ends = OpenEnds(drafter, self.width)
        self._loose: list[Draft] = []
        self._users: dict[str, list[Draft]] = {}

    def first_cycle(self) -> None:
        drafter, old = self.drafter, self.old
        numbers = old.sharing_ids(drafter.new, self.width)
        likely = list(numbers)
        if not drafter.producing:
            numbers = sorted({*numbers, *old.sharing_contents(drafter.new, self.width)})
            present = drafter.places.__contains__
            likely += [n for n in numbers if 2 * sum(map(present, old.contents[n])) > len(old.contents[n])]
        drafter.supported = old.supported([*drafter.places, *(name for n in likely for name in old.ids[n])], self.width)
        for number in numbers:
            if self.cut_short:
                break
            bare = drafter.bare(number)
            for gain, filled, matched, hits in chains(drafter, bare, self.budget // 2):
                build = partial(drafter.hit, bare, hits)
                columns = dict(hits)
                rough = any(at < hits[-1][0] and at not in columns for at in reversed(bare.awaited))
                self._propose(bare.promise + gain, bare.hole_bits - filled, matched, rough, build)
            self.cut_short = drafter.work > self.budget // 2

    def _propose(self, promise: float, hole_bits: float, matched: int, rough: bool, build: Build) -> None:
        self.drafter.work += SCORING_WORK
        gaps = gap_bits(matched)
        if gaps:
            grade = _ROUGH
        elif hole_bits <= 0:
            grade = _EXACT
        else:
            grade = _ROUGH if rough else _OPEN
        # One alignment can be reached in several ways, and must arrive first under its best grade.
        pairing = gaps - promise - grade * _NUDGE, next(self._order), matched, grade, build
        heappush(self._stages[matched.bit_count()], pairing)

    def select(self, size: int) -> None:
        """Take a stage's pairings, best first, while a symbol of New that they hold has room in its quota."""
        stage = self._stages[size]
        # The beam narrows as the budget goes, so that long input gets to its end.
        left = 1 - self.drafter.work / self.budget
        quotas = [max(1, round(self.width * share * left)) for share in _SHARES]
        room = [(1 << self.length) - 1 for _ in quotas]
        held = [[0] * self.length for _ in quotas]
        tries = [_TRIES * quota * self.length // size for quota in quotas]
        alike: Counter[tuple[object, ...]] = Counter()
        limit = self.drafter.work + left * self.budget * min(_GREED / (self.length - size + 1), 1 / 2)
        while stage and self.drafter.work <= limit:
            cost, _, matched, grade, build = heappop(stage)
            if not (matched & room[grade] and tries[grade]):
                self.refused.setdefault(matched, cost)
                self.crowded |= grade != _ROUGH
                continue
            tries[grade] -= 1
            for draft in filterfalse(self._seen.__contains__, build()):
                self._seen.add(draft)
                # Alignments that could only be used in the same ways must not crowd out all the others.
                kind = matched, grade, *(port.symbol for port in draft.offers[-1:] + draft.wants)
                alike[kind] += 1
                if 2 * alike[kind] > self.width + 1 and size < self.length:
                    self.refused.setdefault(matched, cost)
                    continue
                leads = grade != _ROUGH
                for place in places_in(matched):
                    leads |= held[grade][place] * _LEADING < quotas[grade]
                    held[grade][place] += 1
                    if held[grade][place] == quotas[grade]:
                        room[grade] ^= 1 << place
                if grade == _ROUGH:
                    self._rough.add(draft)
                self._drive(draft, grade, leads)
                self.selected.append(draft)
        self.cut_short |= bool(self._stages.pop(size))

    def _drive(self, draft: Draft, grade: int, leads: bool) -> None:
        """Propose a driving pattern's pairings with its targets, and keep it as a target for later ones."""
        matched = draft.matched
        near = self.drafter.near(matched) if leads else matched | matched << 1 | matched >> 1
        self._match_more(draft, near)
        for other in self.selected if draft.loose else self._loose:
            if other.matched & near and other.matched & ~matched:
                self._overlap(draft, other)
        if draft.loose:
            self._loose.append(draft)
            for symbol in dict.fromkeys(column.symbol for column in draft.columns if column.new == UNMATCHED):
                for user in self._bare_users(symbol):
                    self._overlap(draft, user)
        for offer in draft.offers:
            for user in self._bare_users(offer.symbol) if leads else ():
                for want in user.wants:
                    if want.symbol == offer.symbol:
                        self._fill(user, want, draft, offer)
            for user, want in self._ends.meet(draft, offer, near, leads, grade):
                self._fill(user, want, draft, offer)
        for want in draft.wants:
            for filler, offer in self._ends.meet(draft, want, near, leads, grade):
                self._fill(draft, want, filler, offer)

    def _bare_users(self, symbol: str) -> list[Draft]:
        if symbol not in self._users:
            numbers = self.old.likeliest_users(symbol, self.drafter.supported, self.width)
            if self.drafter.producing:
                # An ID symbol that nothing refers to is in the code, so its pattern is found in the first cycle.
                numbers = [n for n in numbers if all(self.old.users(name, 1) for name in self.old.ids[n])]
            self._users[symbol] = [self.drafter.bare(number) for number in numbers]
        return self._users[symbol]

    def _match_more(self, draft: Draft, near: int) -> None:
        """Propose that one more symbol of New be matched."""
        drafter = self.drafter
        for symbol, at, room in draft.blanks:
            if drafter.work > self.budget:
                return
            if places := drafter.places[symbol] & room & near:
                is_id = draft.columns[at].roles == ID
                promise = draft.promise + drafter.worth(symbol, is_id)
                hole_bits = draft.hole_bits - (0 if is_id else drafter.hole_bits(symbol))
                rough = draft in self._rough or draft.passes_over(at)
                for place in places_in(places):
                    build = partial(drafter.hit, draft, [(at, place)])
                    self._propose(promise, hole_bits, draft.matched | 1 << place, rough, build)

    def _fill(self, user: Draft, want: Port, filler: Draft, offer: Port) -> None:
        """Propose that a reference be matched with an ID symbol, and the symbols that close them likewise."""
        promise, hole_bits = user.promise + filler.promise, user.hole_bits + filler.hole_bits
        closer = filler.columns[-1].symbol
        closes = closer not in BRACKETS and not filler.loose and self.drafter.is_slot(user, want)
        for symbol in (want.symbol, closer) if closes else (want.symbol,):
            hole = self.drafter.hole_bits(symbol)
            promise += self.old.bits[symbol] + hole
            hole_bits -= hole
        rough = bool(filler.hole_bits) or user in self._rough or user.passes_over(want.at)
        build = partial(self.drafter.joined, user, filler, (want.at, offer.at))
        self._propose(promise, hole_bits, user.matched | filler.matched, rough, build)

    def _overlap(self, draft: Draft, other: Draft) -> None:
        """Propose that a loose pattern stand beside another, or that two loose ones share symbols."""
        self.drafter.work += len(draft.columns) + len(other.columns)
        links: list[Pair | None] = [*shared_columns(draft, other)]
        ends = (side.columns[end] for side in (draft, other) for end in (0, -1))
        if other.matched and not draft.matched & other.matched and any(end.new != UNMATCHED for end in ends):
            links.append(None)
        twice = sum(self.old.bits[self.drafter.new[place]] for place in places_in(draft.matched & other.matched))
        hole_bits = draft.hole_bits + other.hole_bits
        for link in links:
            build = partial(self.drafter.joined, draft, other, link)
            self._propose(draft.promise + other.promise - twice, hole_bits, draft.matched | other.matched, True, build)
