"""Matching two alignments, each treated as one sequence, with no illegal mismatch (SP70 4.3.2 and 4.3.3)."""

from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

from spstore.grammar.pattern import CLOSE, OPEN
from spstore.reasoning.targets import BRACKETS

ID, CONTENTS = 1, 2
UNMATCHED = -1

_WAYS = 4  # of matching the rest, on each side of a link: alternatives against time
_STEPS = 64  # false starts while looking for them


class Column(NamedTuple):
    symbol: str
    roles: int  # ID, CONTENTS, or both
    new: int  # the place in New of the symbol that it matches
    cells: frozenset[tuple[int, int]]  # the symbols of Old in it, as (pattern, place)

    @property
    def opens_reference(self) -> bool:
        return self.symbol == OPEN and self.roles == CONTENTS


Columns = tuple[Column, ...]
Pair = tuple[int, int]
Run = tuple[int, int, int]
"""A stretch of the result: its start in the first sequence and in the second (-1 if not there), and its length."""


def is_loose(columns: Columns) -> bool:
    """Whether an end has no boundary symbol, so that it can overlap another pattern or stand beside one."""
    return not columns[0].roles & columns[-1].roles & ID or len(columns) == 1


def can_match(a: Column, b: Column) -> bool:
    """No symbol is matched to itself, and ID symbols are matched only where a contents symbol asks for one."""
    if a.symbol != b.symbol or not a.cells.isdisjoint(b.cells) or UNMATCHED != a.new != b.new != UNMATCHED:
        return False
    if a.symbol in BRACKETS and a.roles & b.roles & ID:
        return False  # one reference, one filler
    return bool((a.roles | b.roles) & CONTENTS)


def unify(a: Columns, b: Columns, link: Pair | None) -> Iterator[tuple[Columns, list[Run]]]:
    """The legal ways to match `a` and `b` in which the columns of `link` match; with no link, side by side.

    The order of New's symbols is for the caller to check.
    """
    if link is not None and not can_match(a[link[0]], b[link[1]]):
        return
    if link is not None and _fills(a, b, link[0]):
        i = link[0]
        pairs = [(i - 1, 0), link, (i + 1, len(b) - 1)]
        yield _laid(a, b, pairs, [True] * 4)
        return
    matcher = _Matcher(a, b, link)
    if link is None:
        matchings: Iterator[list[Pair]] = iter([[]])
    else:
        sides = (list(islice(matcher.onward(link, step), _WAYS)) for step in (-1, 1))
        matchings = ([*reversed(left), link, *right] for left, right in product(*sides))
    for pairs in matchings:
        if matcher.respects_brackets(pairs):
            bounds = zip([(-1, -1), *pairs], [*pairs, (len(a), len(b))], strict=True)
            for orders in islice(product(*(matcher.orders(*gap) for gap in bounds)), _WAYS):
                yield _laid(a, b, pairs, orders)


def _fills(a: Columns, b: Columns, i: int) -> bool:
    """The common case, which can go only one way: a bracketed pattern in a reference such as `< N >`."""
    return (
        0 < i < len(a) - 1
        and a[i - 1].opens_reference
        and a[i + 1][:2] == (CLOSE, CONTENTS)
        and b[0][:2] == (OPEN, ID)
        and b[-1][:2] == (CLOSE, ID)
    )


class _Matcher:
    def __init__(self, a: Columns, b: Columns, link: Pair | None) -> None:
        self.a, self.b = a, b
        self.partners = _partners(a), _partners(b)
        self.loose = is_loose(a) + is_loose(b)
        # Shared contents alone are weak grounds for a pattern that matches nothing in New.
        self.weak = (
            link is not None
            and not (a[link[0]].roles | b[link[1]].roles) & ID
            and any(all(column.new == UNMATCHED for column in side) for side in (a, b))
        )

    def onward(self, link: Pair, step: int) -> Iterator[list[Pair]]:
        """The pairs that match from the link to one end, nearest first."""
        end = (len(self.a), len(self.b)) if step > 0 else (-1, -1)
        stack = [[link]]
        for _ in range(_STEPS + min(len(self.a), len(self.b))):
            if not stack:
                return
            path = stack.pop()
            i, j = path[-1]
            following = list(islice(self._following(path, step, end), _WAYS))
            if following == [(i + step, j + step)]:
                path += following  # symbols that can match side by side always do
                stack.append(path)
                continue
            stack += ([*path, pair] for pair in reversed(following))
            if self.orders(*sorted([(i, j), end])):
                yield path[1:]

    def _following(self, path: list[Pair], step: int, end: Pair) -> Iterator[Pair]:
        a, b, (i, j) = self.a, self.b, path[-1]
        rest_a, rest_b = range(i + step, end[0], step), range(j + step, end[1], step)
        if not rest_a or not rest_b:
            return
        if a[rest_a[0]].symbol not in BRACKETS and can_match(a[rest_a[0]], b[rest_b[0]]):
            yield rest_a[0], rest_b[0]
            return
        # Once one bracket of a pair is matched, the other has just one place to go.
        bound = {self.partners[0][x]: self.partners[1].get(y) for x, y in path if x in self.partners[0]}
        places: dict[str, list[int]] = {}
        for y in rest_b:
            places.setdefault(b[y].symbol, []).append(y)
        for x in rest_a:
            same = places.get(a[x].symbol, [])
            for y in same if a[x].symbol in BRACKETS else same[:_WAYS]:
                if bound.get(x, y) == y and can_match(a[x], b[y]) and self.orders(*sorted([(i, j), (x, y)])):
                    yield x, y

    def respects_brackets(self, pairs: list[Pair]) -> bool:
        """Brackets are matched pair with pair, and a reference's with the name that follows them."""
        matched = [dict(pairs), {j: i for i, j in pairs}]
        for i, j in pairs:
            if i in self.partners[0] and matched[0].get(self.partners[0][i]) != self.partners[1].get(j):
                return False
            for columns, at, side in zip((self.a, self.b), (i, j), matched, strict=True):
                if columns[at].opens_reference and at + 1 not in side:
                    return False
        return True

    def orders(self, left: Pair, right: Pair) -> list[bool]:
        """For what lies between two matched pairs: whether `a`'s columns can come first, and whether `b`'s can."""
        if left[0] + 1 == right[0] or left[1] + 1 == right[1]:
            return [True]
        gap_a, gap_b = self.a[left[0] + 1 : right[0]], self.b[left[1] + 1 : right[1]]
        return [first for first in (True, False) if self._can_follow(*((gap_a, gap_b) if first else (gap_b, gap_a)))]

    def _can_follow(self, before: Columns, after: Columns) -> bool:
        """Two stretches are not opposite each other if a matched column parts them."""
        x, y = before[-1], after[0]
        if x.new != UNMATCHED and y.new != UNMATCHED:
            return True
        if self.weak:
            return _is_matched(x) and all(column.roles == ID for column in after)
        if self.loose == 2:
            return _is_matched(x) or _is_matched(y)
        return self.loose == 1 and (x.new != UNMATCHED or y.new != UNMATCHED)


def _is_matched(column: Column) -> bool:
    return column.new != UNMATCHED or len(column.cells) > 1


def _partners(columns: Columns) -> dict[int, int]:
    """For each bracket, the one that pairs with it."""
    partners: dict[int, int] = {}
    opened = []
    for at, column in enumerate(columns):
        if column.symbol == OPEN:
            opened.append(at)
        elif column.symbol == CLOSE and opened:
            partners[at] = opened.pop()
            partners[partners[at]] = at
    return partners


def _laid(a: Columns, b: Columns, pairs: list[Pair], orders: Sequence[bool]) -> tuple[Columns, list[Run]]:
    columns: list[Column] = []
    runs: list[Run] = []
    i = j = 0
    for (x, y), a_first in zip([*pairs, (len(a), len(b))], orders, strict=True):
        if a_first:
            columns += a[i:x] + b[j:y]
            runs += (i, -1, x - i), (-1, j, y - j)
        else:
            columns += b[j:y] + a[i:x]
            runs += (-1, j, y - j), (i, -1, x - i)
        if x < len(a):
            one, other = a[x], b[y]
            columns.append(
                Column(one.symbol, one.roles | other.roles, max(one.new, other.new), one.cells | other.cells)
            )
            runs.append((x, y, 1))
        i, j = x + 1, y + 1
    return tuple(columns), runs
