"""Earley's algorithm over a trie of the patterns' contents, on flat arrays.

An item is a place in a class's trie, reached from where that class was called. It keeps the bits of its best
alignment, and of all its alignments together. An item that gains either is passed on again with just its gain, so null
patterns, unit rules and cycles need no special order.
"""

from math import inf, log2
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from spstore.model.jit import kernel

Array = NDArray[Any]

BASE_WORK, WORK_PER_SYMBOL, MOST_WORK = 100_000, 2_000, 5_000_000
"""The steps that one sequence may take. More admits longer ambiguous records, and lets one of them hold up the rest."""

LONGEST_SPELLED = 32
"""The most symbols in a spelled-out member. Time on unfamiliar text grows with it."""

BEAM = 32.0
"""While spelling, an item this many bits behind the best is dropped. Wider finds more partial alignments, slowly."""

NEGLIGIBLE = 10.0
"""A gain this many bits below an item's sum is not passed on. More gives tighter bits, and more turns round cycles."""

NONE = -1
COMPLETE, SPELLING, FIRST_CLASS = 0, 1, 2  # two nodes that all classes share, then each class's own first node


def _record(integers: str, floats: str = "") -> np.dtype[np.void]:
    fields = [(name, "f8") for name in floats.split()] + [(name, "i4") for name in integers.split()]
    return np.dtype(fields, align=True)


# `references` starts a list, linked by `sibling`, of the children reached by a reference to their `cls`.
# `best` and `total` price the members that end here, and `least` the cheapest one here or beyond.
_NODE = _record("cls references sibling member", "best total least")
# `passed` is the sum that has been passed on and `gain` the rest. `sibling` links one call's items, newest first.
_ITEM = _record("node call previous child sibling after queued visited", "best passed gain")
# `before` is the bits of the best way to the call. `empty` is its complete item that covers no symbol.
_CALL = _record("cls origin start newest waiting empty", "before")
_WAIT = _record("item node sibling")
_CURSOR = _record("items column head tail work")


class Trie(NamedTuple):
    """Member `m` is `script[bounds[m]:bounds[m + 1]]`: data from 0 up, `~class`, and `~(classes + inlined member)`."""

    script: Array
    bounds: Array
    unseen: Array  # for each class, the bits that say a member is spelled out
    nodes: Array
    keys: Array  # with `children`, a hash table of the edges
    children: Array


def build_trie(script: Array, bounds: Array, homes: Array, bits: Array, unseen: Array) -> Trie:
    """Member `m` is in class `homes[m]` and costs `bits[m]` there."""
    slots = 2 << (len(script) + len(script) // 4).bit_length()
    nodes = np.empty(FIRST_CLASS + len(unseen) + len(script), _NODE)
    trie = Trie(script, bounds, unseen, nodes, np.full(slots, NONE, np.int64), np.full(slots, NONE, np.int32))
    _insert_members(trie, homes, bits)
    return trie


@kernel
def either(one: float, other: float) -> float:
    """The bits of the sum of two probabilities that are given in bits."""
    low, high = min(one, other), max(one, other)
    return low if high >= low + 40 else low - log2(1 + 2.0 ** (low - high))


@kernel
def _edge(keys: Array, node: int, label: int) -> tuple[int, int]:
    """An edge's key, and the slot that holds it or would."""
    key = (node << 32) | (label & 0xFFFFFFFF)
    slot = ((node * 0x9E3779B1 + label * 0x85EBCA6B) >> 7) & (len(keys) - 1)
    while keys[slot] != key and keys[slot] != NONE:
        slot = (slot + 1) & (len(keys) - 1)
    return key, slot


@kernel
def _clear(node: Any) -> None:
    node.references = node.member = NONE
    node.best = node.total = node.least = inf


@kernel
def _insert_members(trie: Trie, homes: Array, bits: Array) -> None:
    script, bounds, unseen, nodes, keys, children = trie
    size = FIRST_CLASS + len(unseen)
    for at in range(size):
        _clear(nodes[at])
    nodes[SPELLING].least = 0.0
    for member in range(len(homes)):
        at = FIRST_CLASS + homes[member]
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
                size += 1
            at = children[slot]
            nodes[at].least = min(nodes[at].least, bits[member])
        nodes[at].total = either(nodes[at].total, bits[member])
        if bits[member] < nodes[at].best:
            nodes[at].member, nodes[at].best = member, bits[member]
    for cls in range(len(unseen)):
        nodes[FIRST_CLASS + cls].least = 0.0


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
    items: Array, calls: Array, cursor: Any, node: int, call: int, previous: int, child: int, best: float, gain: float
) -> None:
    """Add alignments to an item of the current column, which is made if it is new."""
    cursor.work -= 1
    if cursor.work < 0:
        return
    index = calls[call].newest
    while index >= cursor.column and items[index].node != node:
        index = items[index].sibling
    if index < cursor.column:
        index = cursor.items
        cursor.items += 1
        item = items[index]
        item.node, item.call, item.sibling, item.queued, item.visited = node, call, calls[call].newest, 0, 0
        item.best = item.passed = item.gain = inf
        calls[call].newest = index
    item = items[index]
    item.gain = either(item.gain, gain)
    if best < item.best:
        item.best, item.previous, item.child = best, previous, child
    elif item.gain >= item.passed + NEGLIGIBLE:
        return
    _enqueue(items, cursor, index)


class _Chart(NamedTuple):
    items: Array
    calls: Array
    waits: Array
    latest: Array  # each class's latest call
    cursors: Array


@kernel
def _fill(trie: Trie, chart: _Chart, symbols: Array, prices: Array, start: int, stop: int, origin_gain: float) -> int:
    """The root's complete item over `symbols[start:stop]`, if it has one within the work allowed."""
    _, _, unseen, nodes, keys, children = trie
    items, calls, waits, latest, cursors = chart
    spelling = len(prices) > 0
    cursor = cursors[0]
    cursor.items, cursor.column, cursor.head = 0, 0, NONE
    cursor.work = min(BASE_WORK + WORK_PER_SYMBOL * (stop - start), MOST_WORK)
    none, complete, spelled = np.int32(NONE), np.int32(COMPLETE), np.int32(SPELLING)  # one type, so one compilation
    top = calls[0]
    top.cls, top.origin, top.start, top.newest, top.waiting, top.empty, top.before = 0, start, 0, NONE, NONE, NONE, 0.0
    latest[0] = 0
    called, waited = 1, 0
    _reach(items, calls, cursor, np.int32(FIRST_CLASS), np.int32(0), none, none, 0.0, origin_gain)

    for position in range(start, stop + 1):
        symbol = symbols[position] if position < stop else 2**30
        while cursor.head != NONE and cursor.work > 0:
            index = cursor.head
            item = items[index]
            call, node, gain = calls[item.call], nodes[item.node], item.gain
            cursor.head, item.queued = item.after, 0
            item.passed, item.gain = either(item.passed, gain), inf
            if item.node == COMPLETE:
                if call.origin == position:
                    call.empty = index
                link = call.waiting
                while link != NONE:
                    wait = waits[link]
                    caller = items[wait.item]
                    best, more = caller.best + item.best, caller.passed + gain
                    _reach(items, calls, cursor, wait.node, caller.call, wait.item, index, best, more)
                    link = wait.sibling
            elif item.node == SPELLING:
                end = prices[position - 1, 2]
                _reach(items, calls, cursor, complete, item.call, index, none, item.best + end, gain + end)
            elif node.member != NONE:
                _reach(items, calls, cursor, complete, item.call, index, none, item.best + node.best, gain + node.total)

            following = node.references
            while following != NONE and cursor.work > 0:
                edge, cls = following, nodes[following].cls
                following = nodes[edge].sibling
                cursor.work -= 1
                first = np.int32(FIRST_CLASS + cls)
                only_data = nodes[first].references == NONE and nodes[first].member == NONE
                if only_data and not spelling and keys[_edge(keys, FIRST_CLASS + cls, symbol)[1]] == NONE:
                    continue
                number = latest[cls]
                if number >= called or calls[number].cls != cls or calls[number].origin != position:
                    number = latest[cls] = np.int32(called)
                    called += 1
                    callee = calls[number]
                    callee.cls, callee.origin, callee.start, callee.before = cls, position, cursor.items, inf
                    callee.newest = callee.waiting = callee.empty = NONE
                    _reach(items, calls, cursor, first, number, none, none, 0.0, origin_gain)
                callee = calls[number]
                before = call.before + item.best + nodes[edge].least
                if spelling and before < callee.before and cursor.work > 0:
                    callee.before = before
                    _enqueue(items, cursor, callee.start)
                if not item.visited:
                    waits[waited].item, waits[waited].node, waits[waited].sibling = index, edge, callee.waiting
                    callee.waiting = waited
                    waited += 1
                if callee.empty != NONE:
                    best, more = item.best + items[callee.empty].best, gain + items[callee.empty].passed
                    _reach(items, calls, cursor, edge, item.call, index, callee.empty, best, more)
            item.visited = 1

        column, cursor.column = cursor.column, cursor.items
        if cursor.work <= 0 or column == cursor.column:
            break
        leader = inf
        for at in range(column, cursor.column):
            item = items[at]
            item.passed, item.gain = either(item.passed, item.gain), inf
            if position == stop and item.call == 0 and item.node == COMPLETE:
                return at
            leader = min(leader, calls[item.call].before + item.best + nodes[item.node].least)
        if position == stop:
            break
        for at in range(column, cursor.column):
            item, index = items[at], np.int32(at)
            call = calls[item.call]
            if item.node == COMPLETE or (spelling and call.before + item.best + nodes[item.node].least > leader + BEAM):
                continue
            price = inf
            if item.node != SPELLING:
                child = children[_edge(keys, np.int64(item.node), symbol)[1]]
                if child != NONE:
                    _reach(items, calls, cursor, child, item.call, index, none, item.best, item.passed)
                if spelling and at == call.start:
                    price = unseen[call.cls] + prices[position, 0]
            elif position - call.origin < LONGEST_SPELLED:
                price = prices[position, 1]
            if price < inf:
                _reach(items, calls, cursor, spelled, item.call, index, none, item.best + price, item.passed + price)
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
        if items[at].node == SPELLING:
            call = chart.calls[items[at].call]
            steps.append(~(len(spans) // 3))
            stop = np.int64(call.origin)
            while items[at].node == SPELLING:
                at, stop = items[at].previous, stop + 1
            for number in (np.int64(call.cls), np.int64(call.origin), stop):
                spans.append(number)
            continue
        member = nodes[items[at].node].member
        steps.append(member)
        for place in range(bounds[member + 1] - 1, bounds[member] - 1, -1):
            inlined = ~script[place] - len(unseen)
            if inlined >= 0:
                stack.append(~inlined)
                continue
            if script[place] < 0:
                stack.append(items[at].child)
            at = items[at].previous


@kernel
def _align_all(
    trie: Trie, chart: _Chart, symbols: Array, bounds: Array, prices: Array, gain: float, bits: Array, ends: Array
) -> tuple[list[int], list[int]]:
    steps, spans = [0], [0]  # a first element tells Numba their type
    steps.pop()
    spans.pop()
    for row in range(len(bounds) - 1):
        root = _fill(trie, chart, symbols, prices, bounds[row], bounds[row + 1], gain)
        if root != NONE:
            bits[row, 0], bits[row, 1] = chart.items[root].best, chart.items[root].passed
            _trace(trie, chart, root, steps, spans)
        ends[row + 1] = len(steps)
    return steps, spans


class Aligned(NamedTuple):
    """Sequence `i` took `steps[bounds[i]:bounds[i + 1]]`, or none if it has no alignment with class 0.

    A step is a member, or `~k` for the one spelled out as `spans[3 * k:3 * k + 3]`: its class, start and stop.
    """

    steps: list[int]
    bounds: list[int]
    spans: list[int]
    best: list[float]
    total: list[float]


def align_all(trie: Trie, symbols: Array, bounds: Array, prices: Array, summed: bool) -> Aligned:
    """Sequence `i` is `symbols[bounds[i]:bounds[i + 1]]`. With no `prices` (see `Prices`), nothing is spelled out."""
    # Each item, call and wait takes a step of work. The pages that are never reached cost no memory.
    room = min(BASE_WORK + WORK_PER_SYMBOL * int(np.diff(bounds).max(initial=0)), MOST_WORK) + 1
    tables = (np.empty(room, record) for record in (_ITEM, _CALL, _WAIT))
    chart = _Chart(next(tables), next(tables), next(tables), np.zeros(len(trie.unseen), np.int32), np.empty(1, _CURSOR))
    bits, ends = np.full((len(bounds) - 1, 2), inf), np.zeros(len(bounds), np.int64)
    steps, spans = _align_all(trie, chart, symbols, bounds, prices, 0.0 if summed else inf, bits, ends)
    return Aligned(steps, ends.tolist(), spans, bits[:, 0].tolist(), bits[:, 1].tolist())
