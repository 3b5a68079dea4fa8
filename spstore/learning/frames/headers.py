"""Headers: the fields that all lines of a source start with, before their messages.

A field that does not depend on the message, as a host does not, is a slot. One that does, as a level does, is wording.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice, pairwise, takewhile
from typing import NamedTuple

from spstore.grammar.grammar import Symbols
from spstore.learning.frames.evidence import GROWING, Fillers
from spstore.learning.frames.forms import GLUED_BLANK, Form, Frame, Line, Span, united
from spstore.symbols.log_tokens import bare, is_word
from spstore.templates.conventions import is_level

MOST_FIELDS, MOST_ITEMS, MOST_NAMES = 9, 80, 3  # of a header; the last counts bare words, such as a host and a program
SUPPORT = 0.8  # the share of a source's forms that must end a header in one field. Less takes messages for headers
SOURCE_FIELDS = 3  # the most fields that are read to tell the sources of a mixed log apart

_OPENERS, _CLOSERS, _ENDS = ("(", "[", "{"), (")", "]", "}"), (":", "-", "|")


class Place(NamedTuple):
    """One field of all the headers of a source, which is known by its first field and by where its tag is."""

    first: Form
    tag: int | None
    field: int
    is_bracketed: bool

    @property
    def is_tag(self) -> bool:
        return self.field == self.tag


class Header(NamedTuple):
    form: Form
    places: tuple[tuple[Place, Span], ...]
    stamp: int  # items before the first field that has a word


class _Field(NamedTuple):
    start: int
    items: Form

    @property
    def end(self) -> int:
        return self.start + len(self.items)

    @property
    def is_bracketed(self) -> bool:
        return bare(self.items[0]) in _OPENERS

    @property
    def is_name(self) -> bool:
        """Whether it could as well be a word of the message."""
        if self.is_bracketed or bare(self.items[-1]) == "|":
            return False
        return any(is_word(item) and not is_level(bare(item)) for item in self.items)


def messages_of(frames: list[Frame]) -> tuple[list[Frame], dict[Symbols, Header]]:
    """The frames without their headers, and each sequence's header."""
    messages = []
    headers: dict[Symbols, Header] = {}
    for frame, header in _headers({frame: _fields(frame.form) for frame in frames}, 1):
        size = len(header.form)
        messages.append(Frame(frame.form[size:], [line._replace(bounds=line.bounds[size:]) for line in frame.lines]))
        headers.update((line.symbols, header) for line in frame.lines)
    return united(messages), headers


def with_headers(messages: list[Frame], headers: dict[Symbols, Header]) -> tuple[list[Frame], dict[Symbols, int]]:
    """Whole frames again, with the headers' slots; and how many symbols of each sequence belong to no one message."""
    parts = [_by_header(message, headers) for message in messages]
    seen: defaultdict[Place, list[Counter[Form]]] = defaultdict(list)
    cells_of = list(map(_cells, parts))
    for cells in cells_of:
        for place, found in cells.items():
            seen[place].append(found)
    fillers = {
        place: Fillers.counted(cell for cells in found for cell in cells.items()) for place, found in seen.items()
    }
    always = {place for place in seen if _is_independent(place, fillers[place], seen[place])}
    sometimes = {place for place in seen if _are_names(fillers[place])}

    frames = []
    shared: dict[Symbols, int] = {}
    for message, by_header, cells in zip(messages, parts, cells_of, strict=True):
        varying = {place for place in sometimes & cells.keys() if len(cells[place]) > 1}
        slots = always | varying if any(map(is_word, message.form)) else always
        for header, lines in by_header.items():
            whole = [line._replace(bounds=[*range(len(header.form)), *line.bounds]) for line in lines]
            spans = [span for place, span in header.places if place in slots]
            frames.append(Frame(header.form + message.form, whole).blanked(spans))
            size = max([header.stamp, *(end for place, (_, end) in header.places if place in always)])
            shared.update((line.symbols, size) for line in lines)
    return united(frames), shared


def _by_header(message: Frame, headers: dict[Symbols, Header]) -> dict[Header, list[Line]]:
    lines: defaultdict[Header, list[Line]] = defaultdict(list)
    for line in message.lines:
        lines[headers[line.symbols]].append(line)
    return lines


def _cells(by_header: dict[Header, list[Line]]) -> dict[Place, Counter[Form]]:
    """What one message comes with, in each place."""
    cells: defaultdict[Place, Counter[Form]] = defaultdict(Counter)
    for header, lines in by_header.items():
        for place, (start, end) in header.places:
            cells[place][header.form[start:end]] += sum(line.records for line in lines)
    return cells


def _is_independent(place: Place, fillers: Fillers, by_message: list[Counter[Form]]) -> bool:
    """Whether most messages that recur come with several fillers."""
    if fillers.size < 2 or fillers.are_levels or fillers.are_inflected:
        return False
    if fillers.named and not place.is_tag:
        return True
    recurring = [cells for cells in by_message if cells.total() > 1]
    return 2 * sum(len(cells) > 1 for cells in recurring) > max(len(recurring), 2)


def _are_names(fillers: Fillers) -> bool:
    """Whether a message that comes with several of these is still one event."""
    if fillers.are_levels:
        return False
    return fillers.named or fillers.size >= GROWING * (2 if fillers.are_inflected else 1)


def _headers(source: dict[Frame, list[_Field]], depth: int) -> Iterator[tuple[Frame, Header]]:
    """Frames that start alike are taken for a source. If they agree on no header, they are sorted by one more field."""
    groups: defaultdict[tuple[Form, ...], dict[Frame, list[_Field]]] = defaultdict(dict)
    for frame, fields in source.items():
        groups[tuple(field.items for field in fields[:depth])][frame] = fields
    for group in groups.values():
        tag = _tag_of(group)
        if tag is None and depth < SOURCE_FIELDS and _is_stamped(next(iter(group.values()))):
            yield from _headers(group, depth + 1)
            continue
        ends = {frame: _tag_end(fields, tag) for frame, fields in group.items()}
        usual = {(at, group[frame][at].items) for frame, end in ends.items() if end for at in range(tag or 0)}
        for frame, fields in group.items():
            if tag is not None and ends[frame]:
                start, end = fields[tag].start, fields[ends[frame] - 1].end
                yield frame, _header(frame.form, [*fields[:tag], _Field(start, frame.form[start:end])], tag)
            else:
                yield frame, _header(frame.form, list(_leading(fields, usual)), tag)


def _leading(fields: list[_Field], usual: set[tuple[int, Form]]) -> Iterator[_Field]:
    """A header with no tag: up to the first bare word, unless other headers have that word in that field."""
    for at, field in enumerate(fields):
        if field.is_name and (at, field.items) not in usual:
            return
        yield field


def _header(form: Form, fields: list[_Field], tag: int | None) -> Header:
    places = []
    for at, field in enumerate(fields):
        start, end = _filler(field)
        if start < end:
            places.append((Place(fields[0].items if at else (), tag, at, field.is_bracketed), (start, end)))
    wordless = takewhile(lambda field: not any(map(is_word, field.items)), fields)
    return Header(form[: fields[-1].end] if fields else (), tuple(places), sum(len(field.items) for field in wordless))


def _filler(field: _Field) -> Span:
    """A field without the mark that ends it, a process number, and brackets around it."""
    items = field.items
    while items and bare(items[-1]) in _ENDS:
        items = items[:-1]
    if len(items) > 3 and items[-3:] == ("·[", GLUED_BLANK, "·]"):
        items = items[:-3]
    if len(items) > 2 and field.is_bracketed and bare(items[-1]) in _CLOSERS:
        return field.start + 1, field.start + len(items) - 1
    return field.start, field.start + len(items)


def _is_stamped(fields: list[_Field]) -> bool:
    return bool(fields) and not fields[0].is_name


def _tag_of(group: dict[Frame, list[_Field]]) -> int | None:
    """The number of the field that ends the source's headers with a mark, as `sshd[20]:` does."""
    marks = Counter(map(_first_mark, group.values()))
    tag = max(range(1, MOST_FIELDS), key=lambda at: 2 * marks[at] + marks[at + 1])
    if not _is_stamped(next(iter(group.values()))) or marks[tag] + marks[tag + 1] < SUPPORT * len(group):
        return None
    # In `Unknown user: kim`, the words before the mark are the message.
    messages = set()
    names = 0
    for frame, fields in group.items():
        if end := _tag_end(fields, tag):
            names = max(names, sum(field.is_name and GLUED_BLANK not in field.items for field in fields[:end]))
            words = tuple(islice(filter(is_word, frame.form[fields[end - 1].end :]), 2))
            messages.add(words[0] if len(words) > 1 else "")
    return tag if names < 2 or len(messages - {""}) >= 3 else None


def _first_mark(fields: list[_Field]) -> int | None:
    for at, field in enumerate(fields):
        if at and bare(field.items[-1]) in (":", "-"):
            return at if sum(field.is_name for field in fields[: at + 1]) <= MOST_NAMES else None
    return None


def _tag_end(fields: list[_Field], tag: int | None) -> int:
    """How many fields a header has if it ends with the tag, which may have two words. Otherwise 0."""
    mark = _first_mark(fields)
    return mark + 1 if tag is not None and mark is not None and tag <= mark <= tag + 1 else 0


def _fields(form: Form) -> list[_Field]:
    """The first fields. White space and `|` part them, but not within brackets; a quotation is past any header."""
    starts = []
    depth = 0
    before = "|"
    for at, item in enumerate(form[:MOST_ITEMS]):
        text = bare(item)
        if not depth and item not in _ENDS and (text == item or before == "|"):
            starts.append(at)
        before = text
        if text == '"' or len(starts) > MOST_FIELDS:
            break
        if text in _OPENERS:
            depth += 1
        elif text in _CLOSERS:
            depth = max(depth - 1, 0)
    else:
        if not depth and len(form) <= MOST_ITEMS:
            starts.append(len(form))
    if starts and starts[0]:
        starts.insert(0, 0)
    return [_Field(start, form[start:end]) for start, end in pairwise(starts)]
