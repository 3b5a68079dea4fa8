"""Unifying frames that have the same words, and differ only in values and punctuation: lists and optional parts."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby, pairwise

from spstore.learning.frames.forms import LONGEST, Form, Frame, Span
from spstore.symbols.log_tokens import bare, is_glued, is_value, is_word

Column = Sequence[Form]
"""One cell of each form."""


def with_optional_parts(frames: list[Frame]) -> list[Frame]:
    """One frame for all that have the same words and quotation marks, so that no slot crosses either."""
    alike: defaultdict[Form, list[Frame]] = defaultdict(list)
    alone = []
    for frame in frames:
        if len(frame.form) <= LONGEST and any(map(is_word, frame.form)):
            alike[tuple(item for item in frame.form if is_word(item) or bare(item) == '"')].append(frame)
        else:
            alone.append(frame)
    return alone + [_unified(group, anchors) if len(group) > 1 else group[0] for anchors, group in alike.items()]


def _unified(frames: list[Frame], anchors: Form) -> Frame:
    spans: list[list[Span]] = [[] for _ in frames]
    starts = [0] * len(frames)
    for column in _columns([frame.form for frame in frames], anchors):
        ends = [start + len(cell) for start, cell in zip(starts, column, strict=True)]
        if _varies(column):
            for found, start, end in zip(spans, starts, ends, strict=True):
                found.append((start, end))
        starts = ends
    blanked = list(map(Frame.blanked, frames, spans))
    return Frame(blanked[0].form, [line for frame in blanked for line in frame.lines])


def _columns(forms: Column, anchors: Form) -> Iterator[Column]:
    """The forms cut at the anchors, and then as finely as they still line up."""
    for column in _cut_at(forms, anchors):
        # Values that vary side by side are one list or one optional part more often than they are independent.
        for together, parts in groupby(filter(any, _refined(column)), _varies):
            if together:
                yield [sum(cells, ()) for cells in zip(*parts, strict=True)]
            else:
                yield from parts


def _varies(column: Column) -> bool:
    return len(set(column)) > 1


def _refined(column: Column) -> Iterator[Column]:
    """By the surest signs first: like starts and ends, spaces, and then punctuation."""
    if not _varies(column):
        yield column
        return
    start = _alike(column)
    end = _alike([cell[start:][::-1] for cell in column])
    if start and is_value(column[0][start - 1]) and _is_list([cell[start : len(cell) - end] for cell in column]):
        yield [cell[: start - 1] for cell in column]
        yield [cell[start - 1 : len(cell) - end] for cell in column]
        yield [cell[len(cell) - end :] for cell in column]
        return
    yield [cell[:start] for cell in column]
    middle = [cell[start : len(cell) - end] for cell in column]
    fields = [_fields(cell) for cell in middle]
    if len(set(map(len, fields))) == 1 and len(fields[0]) > 1:
        for field in zip(*fields, strict=True):
            yield from _refined(field)
    elif marks := _common_punctuation(middle):
        for part in _cut_at(middle, marks):
            yield from _refined(part)
    else:
        yield middle
    yield [cell[len(cell) - end :] for cell in column]


def _is_list(column: Column) -> bool:
    """Whether the cells are rows of values, of three lengths or more."""
    return len(set(map(len, column))) > 2 and all(is_value(item) or item == "·," for cell in column for item in cell)


def _alike(column: Column) -> int:
    """For how many items the cells all have the same one."""
    size = 0
    for items in zip(*column, strict=False):
        if len(set(items)) > 1:
            break
        size += 1
    return size


def _fields(cell: Form) -> list[Form]:
    starts = [at for at, item in enumerate(cell) if not (at and is_glued(item))]
    return [cell[start:end] for start, end in pairwise([*starts, len(cell)])]


def _common_punctuation(column: Column) -> Form:
    rows = sorted({tuple(mark for mark in cell if not is_value(mark)) for cell in set(column)})
    common = min(rows, key=len)
    for row in rows:
        left = iter(row)
        if not all(mark in left for mark in common):
            blocks = SequenceMatcher(None, common, row, autojunk=False).get_matching_blocks()
            common = tuple(mark for block in blocks for mark in common[block.a : block.a + block.size])
    return common


def _cut_at(column: Column, anchors: Form) -> Iterator[Column]:
    """Every cell has the anchors in this order. Each gets a column, and so does what lies around them."""
    rows = []
    for cell in column:
        row: list[Form] = []
        done = 0
        for anchor in anchors:
            at = cell.index(anchor, done)
            row += cell[done:at], (anchor,)
            done = at + 1
        rows.append([*row, cell[done:]])
    return zip(*rows, strict=True)
