"""The bits saved when a query is written as copies from a stored text, and the alignment that saves most.

A character of the query is either spelled out at its own cost, or belongs to a passage that follows the text. Within a
passage, copies are nearly free and slips are paid for. A passage may start at any word of the text, in any order.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spstore.jit import kernel, step
from spstore.retrieval.characters import BLANK, DIGIT, FOLDED, GROUP, KIND_MASK, PUNCTUATION, SIGN, Codes
from spstore.retrieval.plain import Places, Plain

Sources = NDArray[np.int32]
"""For each text, and each character of the query: the place in the text that it stands against, or -1."""

# Costs are whole numbers, so equal alignments score just the same. Their lowest bits are spare, to name the last move.
Prices = NDArray[np.int64]
_MOVES = 8
_COST = -_MOVES  # a mask
BIT = 16 * _MOVES
_FOLLOW, _ADD, _OMIT, _ENTER, _SWAP, _FAR_SWAP = range(6)
_NEVER = 1 << 40


def _bits(bits: float) -> int:
    return round(bits * BIT / _MOVES) * _MOVES


# The price of each step. Raising one makes that kind of difference count for more against a match.
COPY = _bits(0.2)
REFOLD = _bits(0.125)  # more for a copy in another case, or with other accents
SLIP = _bits(2.5)  # a character added or omitted, besides its surprise; doubling or undoubling one costs this alone
SWAP = _bits(4.5)
FAR_SWAP = _bits(7)  # two characters swapped across a third
SKIP_PUNCTUATION = _bits(1)
SOLID = _bits(12)  # more for a slip in a digit or a sign, which makes another number or word, not a misspelt one
FIRST, LAST = _bits(4), _bits(1)  # more for a slip in the query's first or last character, where fewer are made
JUMP = _bits(3)  # to start a passage, unless at the start of both
FIRST_JUMP = _bits(0.5)  # instead, at the query's start: so little that even a short, common word is found
BREAK = _bits(9)  # for each word, of the query or the text, inside which a passage starts or stops
_END_BREAK_PARTS = 3  # at the query's ends a break takes at most one such part of its bits, so any substring saves some
ENDING = _bits(6)  # saved if the query and the text end together

# Long queries are aligned a piece at a time, each with the likeliest window of the text, so the work stays linear.
# Larger: surer with passages that have moved far, and slower.
PIECE = 256
WINDOW = 2 * PIECE
_ROW = 4  # starting a row, and tracing it back, take as long as this many cells
_SEED_FOR_ONE_PIECE, _SEED = 4, 12  # characters in common that point to a window; more are needed to tell pieces apart


class Query(NamedTuple):
    """A query with its costs, in units of BIT."""

    codes: Codes
    spelled: Prices  # of each character, outside any passage
    surprise: Prices  # of each group of characters
    changed: Prices  # [group written, group stored]: of writing one character in place of another


class _Characters(NamedTuple):
    """FOLDED and GROUP, which change, and so cannot be compiled in."""

    folded: Codes
    group: NDArray[np.uint8]


class _Window(NamedTuple):
    """A part of the text. Item j of each array is about its j-th character, from 1."""

    codes: Places
    folded: Places
    groups: Places
    solid: Prices  # the extra cost of a slip in it
    omit: Prices  # the cost of omitting it
    inside: Places  # 1 if its word goes on after it


class _Step(NamedTuple):
    """One character of the query: it and the two before, folded, and what each move with it costs."""

    code: int
    here: int
    before: int
    earlier: int
    solid: int
    edge: int  # more for a change, at an end of the query
    add: int
    enter: int  # all that it takes to start a passage with it
    break_in: int
    break_out: int


def in_units(bits: NDArray[np.float64]) -> Prices:
    return (bits * (BIT // _MOVES)).astype(np.int64) * _MOVES


def align(query: Query, texts: Plain) -> tuple[NDArray[np.float64], Sources]:
    """The bits saved by each text, and its alignment."""
    size, lengths = len(query.codes), texts.starts[1:] - texts.starts[:-1]
    saved, sources = np.zeros(len(lengths), np.int64), np.empty((len(lengths), size), np.int32)
    windows = np.zeros((len(lengths), -(-size // PIECE)), np.int64)
    if len(texts.codes) > WINDOW and lengths.max() > WINDOW:
        _choose_windows(FOLDED[query.codes], FOLDED[texts.codes], lengths, windows)
    table = np.empty((min(size, PIECE) + 1, min(len(texts.codes), WINDOW) + 2), np.int64)
    _align(query, texts, _Characters(FOLDED, GROUP), windows, table, saved, sources)
    return saved / BIT, sources


def saved_by_copy(query: Query) -> float:
    """What an exact copy of the query would save."""
    return (int(query.spelled.sum()) - COPY * len(query.codes) + ENDING) / BIT


def cells(query_length: int, lengths: NDArray[np.int64]) -> NDArray[np.int64]:
    """The work of aligning with texts of these lengths."""
    work: NDArray[np.int64] = query_length * (np.minimum(lengths, WINDOW) + _ROW) + lengths
    return work


@step
def _inside_word(codes: Codes, folded: Codes, at: int) -> bool:
    if at == 0 or at == len(codes):
        return False
    return bool(max(folded[codes[at - 1]] & KIND_MASK, folded[codes[at]] & KIND_MASK) < SIGN)


@step
def _solid(character: int) -> int:
    return SOLID if DIGIT <= character & KIND_MASK <= SIGN else 0


@kernel
def _align(
    query: Query, texts: Plain, characters: _Characters, windows: Places, table: Prices, saved: Prices, sources: Sources
) -> None:
    """`windows[text, piece]` is where the window for a piece of the query starts. `table` is room for one piece."""
    columns = np.empty((6, table.shape[1]), np.int64)
    window = _Window(columns[0], columns[1], columns[2], columns[3], columns[4], columns[5])
    worth = 0
    for bits in query.spelled:
        worth += bits - COPY
    end_break = min(BREAK, worth // _END_BREAK_PARTS & _COST)
    for number in range(len(saved)):
        text = texts.codes[texts.starts[number] : texts.starts[number + 1]]
        for piece in range(windows.shape[1]):
            top, left = piece * PIECE, windows[number, piece]
            height, width = min(len(query.codes) - top, PIECE), min(len(text), WINDOW)
            _price_window(text, left, query.surprise, characters, window)
            table[0, 0] = 0 if top == left == 0 else _NEVER
            raw, outside = _fill(query, top, characters, window, width, end_break, table)
            together = (table[height, width] & _COST) - ENDING
            ends = top + height == len(query.codes) and left + width == len(text) and together < outside
            saved[number] += raw - (together if ends else outside)
            _trace(table, height, width if ends else -1, left, sources[number, top:])


@step
def _price_window(text: Codes, left: int, surprise: Prices, characters: _Characters, window: _Window) -> None:
    window.folded[0], window.inside[0] = 0, _inside_word(text, characters.folded, left)
    for j in range(1, min(len(text), WINDOW) + 1):
        code = window.codes[j] = text[left + j - 1]
        here, group = int(characters.folded[code]), characters.group[code]
        window.folded[j], window.groups[j], window.solid[j] = here, group, _solid(here)
        window.inside[j] = _inside_word(text, characters.folded, left + j)
        window.omit[j] = SLIP + _solid(here)
        if here & KIND_MASK == PUNCTUATION:
            window.omit[j] = SKIP_PUNCTUATION
        elif here != window.folded[j - 1]:
            window.omit[j] += (surprise[group] // 2 & _COST) + (LAST if left + j == len(text) else 0)


@step
def _fill(
    query: Query, top: int, characters: _Characters, window: _Window, width: int, end_break: int, table: Prices
) -> tuple[int, int]:
    """The cost of spelling out the piece that starts at `top`, and its least cost with no passage left open.

    `table[i, j]` becomes the least cost of its first i characters, in a passage that has reached j in the window.
    `table[i, -1]` is the j at which the best way with none open left one after the i-th, or -1 if it spelled that out.
    """
    for j in range(1, width + 1):
        table[0, j] = (table[0, j - 1] & _COST) + window.omit[j] + (FIRST if j == 1 else 0) + _OMIT
    height = min(len(query.codes) - top, PIECE)
    outside = raw = cut = here = before = earlier = 0
    for i in range(1, height + 1):
        at, is_last = top + i - 1, top + i == len(query.codes)
        code = query.codes[at]
        earlier, before, here = before, here, int(np.int64(characters.folded[code]))
        group, solid, edge = characters.group[code], _solid(here), (0 if at else FIRST) + (LAST if is_last else 0)
        if here & KIND_MASK == PUNCTUATION:
            add = query.spelled[at] + (ENDING if is_last else 0)
        else:
            add = SLIP + solid + (0 if here == before else query.surprise[group] + edge)
        enter = _NEVER if here == BLANK else outside + cut + (JUMP if at else FIRST_JUMP) + _ENTER
        break_in, break_out = BREAK if at else end_break, end_break if is_last else BREAK
        own = _Step(code, here, before, earlier, solid, edge, add + _ADD, enter, break_in, break_out)
        leave, leave_at = _fill_row(table, i, own, query.changed[group], window, width)
        cut = BREAK if i < height and _inside_word(query.codes, characters.folded, at + 1) else 0
        raw, outside, leave = raw + query.spelled[at], outside + query.spelled[at], leave + cut
        table[i, -1] = leave_at if leave < outside else -1
        outside = min(outside, leave)
    return raw, outside


@step
def _fill_row(table: Prices, i: int, own: _Step, changed: Prices, window: _Window, width: int) -> tuple[int, int]:
    """The least cost of leaving the passage after this character, and where. `changed` is by the group stored."""
    row, above, stored = table[i], table[i - 1], window.folded
    row[0] = cost = (above[0] & _COST) + own.add
    leave, leave_at = _NEVER, -1
    for j in range(1, width + 1):
        follow = above[j - 1] & _COST
        if stored[j] == own.here:
            follow = min(follow, own.enter + own.break_in * window.inside[j - 1])
            follow += COPY if window.codes[j] == own.code else COPY + REFOLD
        else:
            follow += changed[np.uint64(window.groups[j])] + max(own.solid, window.solid[j]) + own.edge
            if (stored[j] == own.before) & (stored[j - 1] == own.here):  # one branch, which is seldom taken
                follow = min(follow, (table[i - 2, j - 2] & _COST) + SWAP + own.solid + _SWAP)
            elif (stored[j] == own.earlier) & (stored[j - 1] == own.before) and stored[j - 2] == own.here:
                follow = min(follow, (table[i - 3, j - 3] & _COST) + FAR_SWAP + own.solid + _FAR_SWAP)
        row[j] = cost = min(min(follow, (above[j] & _COST) + own.add), (cost & _COST) + window.omit[j] + _OMIT)
        if cost + own.break_out * window.inside[j] < leave:
            leave, leave_at = cost + own.break_out * window.inside[j], j
    return leave & _COST, leave_at


@step
def _trace(table: Prices, i: int, j: int, left: int, found: Sources) -> None:
    """Follow the moves back from a cell, or from outside any passage if j is -1."""
    while i:
        j = table[i, -1] if j < 0 else j
        move = _ADD if j < 0 else table[i, j] % _MOVES
        if move == _OMIT:
            j -= 1
            continue
        for _ in range(2 if move == _SWAP else 3 if move == _FAR_SWAP else 1):
            i, j = i - 1, j - (move != _ADD)
            found[i] = -1 if move == _ADD else left + j
        j = -1 if move == _ENTER else j


@step
def _seed(folded: Codes, start: int, size: int) -> int:
    mixed = 0
    for at in range(start, start + size):
        mixed = ((mixed ^ int(folded[at])) * 0x61C88647 >> 7) & 0xFFFFFFFF
    return mixed


@kernel
def _choose_windows(query: Codes, texts: Codes, lengths: NDArray[np.int64], windows: NDArray[np.int64]) -> None:
    """Centre each piece's window on the stretch of the text where its seeds lie thickest."""
    pieces = windows.shape[1]
    size = min(len(query), _SEED_FOR_ONE_PIECE if pieces == 1 else _SEED)
    seeded = np.zeros(16 * len(query) + 4093, np.int64)  # by seed: where it last starts in the query, plus one
    for at in range(len(query) - size + 1):
        seeded[_seed(query, at, size) % len(seeded)] = at + 1
    end = 0
    for candidate, length in enumerate(lengths):
        end += length
        if length <= WINDOW:
            continue
        streak, latest, record = np.zeros(pieces, np.int64), np.zeros(pieces, np.int64), np.zeros(pieces, np.int64)
        for piece in range(pieces):
            windows[candidate, piece] = piece * PIECE * length // len(query)
        for at in range(length - size + 1):
            own = seeded[_seed(texts, end - length + at, size) % len(seeded)] - 1
            if own >= 0:
                piece = own // PIECE
                streak[piece] = max(streak[piece] - (at - latest[piece]), 0) + size + 1
                latest[piece] = at
                if streak[piece] > record[piece]:
                    record[piece], windows[candidate, piece] = streak[piece], at - own % PIECE
        for piece in range(pieces):
            margin = (WINDOW - min(len(query) - piece * PIECE, PIECE)) // 2
            windows[candidate, piece] = max(min(windows[candidate, piece] - margin, length - WINDOW), 0)
