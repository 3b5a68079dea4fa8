"""Earley's algorithm over a trie of the patterns' contents, on flat arrays.

An item is a place in a class's trie, reached from where that class was called. It keeps the bits of its best
alignment, and of all its alignments together. An item that gains either is passed on again with just its gain, so null
patterns, unit rules and cycles need no special order.
"""

from math import inf, log2
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from spstore.jit import kernel

Array = NDArray[Any]

WORK_PER_SYMBOL, MOST_WORK = 4_000, 5_000_000
"""With `Search.work`, the steps that one sequence may take. More admits longer ambiguous records, slowly."""

LONGEST_SPELLED = 32
"""The most symbols in a spelled-out member. Time on unfamiliar text grows with it."""

NEGLIGIBLE = 10.0
"""A gain this many bits below an item's sum is not passed on. More gives tighter bits, and more turns round cycles."""

NONE = -1
_BUCKETS = 1 << 14
_END = 2**30  # no symbol has this number
# Two nodes that all classes share, then each class's own first node. Arguments of one width are compiled once.
_COMPLETE, _SPELLING, _FIRST_CLASS = np.int32(0), np.int32(1), 2
_NO = np.int32(NONE)


def _record(integers: str, floats: str = "") -> np.dtype[np.void]:
    fields = [(name, "f8") for name in floats.split()] + [(name, "i4") for name in integers.split()]
    return np.dtype(fields, align=True)


# `data` and `references` each start a list of children, linked by `sibling`. A reference is to the child's `cls`.
# `best` and `total` price the members that end here, and `least` the cheapest one here or beyond.
_NODE = _record("cls data references sibling member", "best total least")
# `passed` is the sum that has been passed on and `gain` the rest. `sibling` links a hash bucket, newest first.
_ITEM = _record("node call previous child sibling after queued visited", "best passed gain")
# `before` is the bits of the best way to the call. `empty` is its complete item that covers no symbol.
# `resumes` is the node at which all who wait for it go on, if they agree.
_CALL = _record("cls origin start waiting empty resumes", "before")
_WAIT = _record("item node sibling")
_CURSOR = _record("items calls waits column head tail work")


class Trie(NamedTuple):
    """Member `m` is `script[bounds[m]:bounds[m + 1]]`: data from 0 up, `~class`, and `~(classes + inlined member)`."""

    script: Array
    bounds: Array
    unseen: Array  # for each class, the bits that say a member is spelled out
    nodes: Array
    keys: Array  # with `children`, a hash table of the edges
    children: Array


class Search(NamedTuple):
    """Which alignments to look for. By default, just the best full one."""

    summed: bool = False  # whether to add up the probabilities of all of them too
    prices: Array = np.empty((0, 3))  # to spell members out: the columns of `Prices`, with a row for each symbol
    edit: float = inf  # the bits of an extra, a missing or a wrong symbol
    beam: float = inf  # an item that is more bits than this behind the leader is dropped
    work: int = 100_000  # the steps that even the shortest sequence may take


class Room(NamedTuple):
    """How many classes, members and items of script a trie can hold."""

    classes: int
    members: int
    script: int


def empty_trie(room: Room) -> Trie:
    slots = 2 << (room.script + room.script // 4).bit_length()
    return Trie(
        script=np.empty(room.script, np.int64),
        bounds=np.zeros(room.members + 1, np.int64),
        unseen=np.full(room.classes, inf),
        nodes=np.empty(_FIRST_CLASS + room.classes + room.script, _NODE),
        keys=np.full(slots, NONE, np.int64),
        children=np.full(slots, NONE, np.int32),
    )


@kernel
def _either(one: float, other: float) -> float:
    """The bits of the sum of two probabilities that are given in bits."""
    low, high = min(one, other), max(one, other)
    return low if high >= low + 40 else low - log2(1 + 2.0 ** (low - high))


@kernel
def _edge(keys: Array, node: Any, label: int) -> tuple[int, int]:
    """An edge's key, and the slot that holds it or would."""
    key = (node << 32) | (label & 0xFFFFFFFF)
    slot = ((node * 0x9E3779B1 + label * 0x85EBCA6B) >> 7) & (len(keys) - 1)
    while keys[slot] != key and keys[slot] != NONE:
        slot = (slot + 1) & (len(keys) - 1)
    return key, slot


@kernel
def _clear(node: Any) -> None:
    node.data = node.references = node.member = NONE
    node.best = node.total = node.least = inf


@kernel
def insert_members(trie: Trie, size: int, first: int, homes: Array, bits: Array) -> int:
    """Add members whose scripts are written to a trie of `size` nodes, and return its new size.

    Member `first + n` is in class `homes[n]`, and costs `bits[n]` there. It replaces one that an earlier call added,
    which at an infinite price is just taken out.
    """
    script, bounds, unseen, nodes, keys, children = trie
    if not size:
        size = _FIRST_CLASS + len(unseen)
        for at in range(size):
            _clear(nodes[at])
            nodes[at].least = inf if at == _COMPLETE else 0.0
    for member in range(first, first + len(homes)):
        at, price = _FIRST_CLASS + homes[member - first], bits[member - first]
        for place in range(bounds[member], bounds[member + 1]):
            label = script[place]
            if ~label >= len(unseen):
                continue
            key, slot = _edge(keys, at, label)
            if keys[slot] == NONE:
                keys[slot], children[slot] = key, size
                _clear(nodes[size])
                if label < 0:
                    nodes[size].cls, nodes[size].sibling = ~label, nodes[at].references
                    nodes[at].references = size
                else:
                    nodes[size].sibling, nodes[at].data = nodes[at].data, size
                size += 1
            at = children[slot]
            nodes[at].least = min(nodes[at].least, price)
        if nodes[at].member < first:
            nodes[at].member, nodes[at].best, nodes[at].total = NONE, inf, inf
        nodes[at].total = _either(nodes[at].total, price)
        if price < nodes[at].best:
            nodes[at].member, nodes[at].best = member, price
    return size


@kernel
def _enqueue(items: Array, cursor: Any, index: int) -> None:
    if not items[index].queued:
        items[index].queued, items[index].after = 1, NONE
        if cursor.head == NONE:
            cursor.head = index
        else:
            items[cursor.tail].after = index
        cursor.tail = index


@kernel
def _reach(
    items: Array, heads: Array, cursor: Any, node: Any, call: Any, previous: Any, child: Any, best: float, gain: float
) -> None:
    """Add alignments to an item of the current column, which is made if it is new."""
    cursor.work -= 1
    if cursor.work < 0:
        return
    bucket = (node + call * 7919) & (_BUCKETS - 1)
    index = head = heads[bucket] if heads[bucket] < cursor.items else NONE  # heads outlive their sequence
    while index >= cursor.column and (items[index].node != node or items[index].call != call):
        index = items[index].sibling
    if index < cursor.column:
        index = heads[bucket] = cursor.items
        cursor.items += 1
        item = items[index]
        item.node, item.call, item.sibling, item.queued, item.visited = node, call, head, 0, 0
        item.best = item.passed = item.gain = inf
    item = items[index]
    item.gain = _either(item.gain, gain)
    if best < item.best:
        item.best, item.previous, item.child = best, previous, child
    elif item.gain >= item.passed + NEGLIGIBLE:
        return
    _enqueue(items, cursor, index)


class _Chart(NamedTuple):
    items: Array
    calls: Array
    waits: Array
    heads: Array  # of the items' hash buckets
    latest: Array  # each class's latest call
    cursors: Array


@kernel
def _fill(trie: Trie, chart: _Chart, search: Search, symbols: Array, start: int, stop: int) -> int:
    """The root's complete item over `symbols[start:stop]`, if it has one before the work runs out.

    The steps are inner functions, which Numba inlines: as kernels they spend most of their time counting references.
    """
    _, _, unseen, nodes, keys, children = trie
    items, calls, waits, heads, latest, cursors = chart
    summed, prices, edit, beam, _ = search
    cursor = cursors[0]
    exact = len(prices) == 0 and edit == inf

    def forward(item: Any, node: Any) -> Any:
        """The fewest bits from the start to an item, with the choice of a member that passes through a node."""
        return calls[item.call].before + item.best + nodes[node].least

    def call_of(cls: Any, position: int) -> Any:
        number = latest[cls]
        if number >= cursor.calls or calls[number].cls != cls or calls[number].origin != position:
            number = latest[cls] = cursor.calls
            cursor.calls += 1
            call = calls[number]
            call.cls, call.origin, call.start, call.before = cls, position, cursor.items, inf
            call.waiting = call.empty = call.resumes = NONE
            _reach(items, heads, cursor, np.int32(_FIRST_CLASS + cls), number, _NO, _NO, 0.0, 0.0 if summed else inf)
        return calls[number]

    def may_start(cls: Any, symbol: int) -> Any:
        first = _FIRST_CLASS + cls
        only_data = nodes[first].references == NONE and nodes[first].member == NONE
        return not only_data or keys[_edge(keys, first, symbol)[1]] != NONE

    def is_dead_end(at: Any, number: Any, position: int, symbol: int) -> Any:
        """Whether a node can only complete its call, whose callers then cannot take the next symbol.

        In prose most classes may follow most others, and this spares the items of those that the symbol rules out.
        """
        call = calls[number]
        if number == 0 or call.origin == position or call.resumes == NONE:
            return False
        then = nodes[call.resumes]
        if nodes[at].data != NONE or nodes[at].references != NONE or then.member != NONE:
            return False
        if then.data != NONE and keys[_edge(keys, np.int64(call.resumes), symbol)[1]] != NONE:
            return False
        if then.references == NONE:
            return True
        return nodes[then.references].sibling == NONE and not may_start(nodes[then.references].cls, symbol)

    def complete(index: Any, gain: float, position: int, symbol: int, limit: float) -> None:
        item = items[index]
        call, node = calls[item.call], nodes[item.node]
        if item.node == _COMPLETE:
            if call.origin == position:
                call.empty = index
            link = call.waiting
            while link != NONE:
                wait, caller = waits[link], items[waits[link].item]
                if exact and is_dead_end(wait.node, caller.call, position, symbol):
                    cursor.work -= 1
                elif exact or forward(caller, wait.node) + item.best <= limit:
                    best, more = caller.best + item.best, caller.passed + gain
                    _reach(items, heads, cursor, wait.node, caller.call, wait.item, index, best, more)
                link = wait.sibling
        elif item.node == _SPELLING:
            end = prices[position - 1, 2]
            _reach(items, heads, cursor, _COMPLETE, item.call, index, _NO, item.best + end, gain + end)
        elif node.member != NONE:
            _reach(items, heads, cursor, _COMPLETE, item.call, index, _NO, item.best + node.best, gain + node.total)

    def predict(index: Any, gain: float, position: int, symbol: int) -> None:
        item = items[index]
        following = nodes[item.node].references
        while following != NONE and cursor.work > 0:
            edge, cls, following = following, nodes[following].cls, nodes[following].sibling
            cursor.work -= 1
            if exact and not may_start(cls, symbol):
                continue
            callee = call_of(cls, position)
            if not exact and forward(item, edge) < callee.before and cursor.work > 0:
                callee.before = forward(item, edge)
                _enqueue(items, cursor, callee.start)
            if not item.visited:
                callee.resumes = edge if callee.waiting == NONE or callee.resumes == edge else NONE
                wait = waits[cursor.waits]
                wait.item, wait.node, wait.sibling, callee.waiting = index, edge, callee.waiting, cursor.waits
                cursor.waits += 1
            if callee.empty != NONE:
                best, more = item.best + items[callee.empty].best, gain + items[callee.empty].passed
                _reach(items, heads, cursor, edge, item.call, index, callee.empty, best, more)
        item.visited = 1

    def pass_any_symbol(index: Any, limit: float) -> None:
        """An edit: New lacks a symbol of the pattern, or has another in its place."""
        item = items[index]
        child = nodes[item.node].data if forward(item, item.node) + edit < limit else _NO
        while child != NONE and cursor.work > 0:
            cursor.work -= 1
            if forward(item, child) + edit < limit:
                _reach(items, heads, cursor, child, item.call, index, _NO, item.best + edit, inf)
            child = nodes[child].sibling

    def scan(index: Any, position: int, symbol: int) -> None:
        item = items[index]
        call, price = calls[item.call], inf
        if item.node != _SPELLING:
            child = children[_edge(keys, np.int64(item.node), symbol)[1]]
            if child != NONE:
                _reach(items, heads, cursor, child, item.call, index, _NO, item.best, item.passed)
            if len(prices) and index == call.start:
                price = unseen[call.cls] + prices[position, 0]
        elif position - call.origin < LONGEST_SPELLED:
            price = prices[position, 1]
        if price < inf:
            _reach(items, heads, cursor, _SPELLING, item.call, index, _NO, item.best + price, item.passed + price)

    cursor.items = cursor.calls = cursor.waits = cursor.column = 0
    cursor.head = NONE
    call_of(0, start).before = 0.0
    limit = beam
    for here in range(start, stop + 1):
        ahead = symbols[here] if here < stop else _END
        while cursor.head != NONE and cursor.work > 0:
            taken = cursor.head
            each = items[taken]
            gained, cursor.head, each.queued = each.gain, each.after, 0
            each.passed, each.gain = _either(each.passed, gained), inf
            complete(taken, gained, here, ahead, limit if here < stop else inf)
            predict(taken, gained, here, ahead)
            if edit < inf:
                pass_any_symbol(taken, limit)
        column, cursor.column = cursor.column, cursor.items
        if cursor.work <= 0 or column == cursor.column:
            break
        for at in range(column, cursor.column):
            each = items[at]
            each.passed, each.gain = _either(each.passed, each.gain), inf
            if here == stop and each.call == 0 and each.node == _COMPLETE:
                return at
        for at in range(column, cursor.column if here < stop else column):
            taken, each = np.int32(at), items[at]
            if each.node != _COMPLETE and forward(each, each.node) <= limit:
                scan(taken, here, ahead)
                if forward(each, each.node) + edit < limit:  # the symbol may be an extra one, or a wrong one
                    _reach(items, heads, cursor, each.node, each.call, taken, _NO, each.best + edit, inf)
                    pass_any_symbol(taken, limit)
        limit = inf
        for at in range(cursor.column, cursor.items):
            limit = min(limit, forward(items[at], items[at].node) + beam)
    return NONE


@kernel
def _trace(trie: Trie, chart: _Chart, root: int, steps: list[int], spans: list[int]) -> None:
    """Append the members of a complete item's best alignment, depth first."""
    script, bounds, unseen, nodes, _, _ = trie
    items = chart.items
    stack = [root]  # complete items, and `~member` for inlined ones
    while len(stack):
        top = stack.pop()
        if top < 0:
            steps.append(~top)
            continue
        at = items[top].previous
        if items[at].node == _SPELLING:
            call = chart.calls[items[at].call]
            steps.append(~(len(spans) // 3))
            stop = call.origin
            while items[at].node == _SPELLING:
                at, stop = items[at].previous, stop + 1
            spans.append(call.cls)
            spans.append(call.origin)
            spans.append(stop)
            continue
        member = nodes[items[at].node].member
        steps.append(member)
        for place in range(bounds[member + 1] - 1, bounds[member] - 1, -1):
            inlined = ~script[place] - len(unseen)
            if inlined >= 0:
                stack.append(~inlined)
                continue
            while items[items[at].previous].node == items[at].node:  # extra symbols in New
                at = items[at].previous
            if script[place] < 0:
                stack.append(items[at].child)
            at = items[at].previous


@kernel
def _align_all(
    trie: Trie, chart: _Chart, search: Search, symbols: Array, bounds: Array, bits: Array, ends: Array
) -> tuple[list[int], list[int], list[int], int]:
    steps, spans, cut_short = [0][:0], [0][:0], [0][:0]  # empty, but of a type that Numba knows
    cursor, spent = chart.cursors[0], 0
    for row in range(len(bounds) - 1):
        cursor.work = allowed = min(search.work + WORK_PER_SYMBOL * (bounds[row + 1] - bounds[row]), MOST_WORK)
        root = _fill(trie, chart, search, symbols, bounds[row], bounds[row + 1])
        spent += allowed - cursor.work
        if root != NONE:
            bits[row, 0], bits[row, 1] = chart.items[root].best, chart.items[root].passed
            _trace(trie, chart, root, steps, spans)
        elif cursor.work <= 0:
            cut_short.append(row)
        ends[row + 1] = len(steps)
    return steps, spans, cut_short, spent


class Aligned(NamedTuple):
    """Sequence `i` took `steps[bounds[i]:bounds[i + 1]]`, or none if it has no alignment with class 0.

    A step is a member, or `~k` for the one spelled out as `spans[3 * k:3 * k + 3]`: its class, start and stop.
    """

    steps: list[int]
    bounds: list[int]
    spans: list[int]
    best: list[float]
    total: list[float]
    cut_short: list[int]  # the sequences that used up their work, and so may have an alignment that was not found
    work: int


def align_all(trie: Trie, search: Search, symbols: Array, bounds: Array) -> Aligned:
    """Sequence `i` is `symbols[bounds[i]:bounds[i + 1]]`."""
    # Each item, call and wait takes a step of work. The pages that are never reached cost no memory.
    room = min(search.work + WORK_PER_SYMBOL * int(np.diff(bounds).max(initial=0)), MOST_WORK) + 1
    items, calls, waits = (np.empty(room, record) for record in (_ITEM, _CALL, _WAIT))
    heads, latest = np.zeros(_BUCKETS, np.int32), np.zeros(len(trie.unseen), np.int32)
    chart = _Chart(items, calls, waits, heads, latest, np.empty(1, _CURSOR))
    bits, ends = np.full((len(bounds) - 1, 2), inf), np.zeros(len(bounds), np.int64)
    steps, spans, cut_short, work = _align_all(trie, chart, search, symbols, bounds, bits, ends)
    return Aligned(steps, ends.tolist(), spans, bits[:, 0].tolist(), bits[:, 1].tolist(), cut_short, work)
