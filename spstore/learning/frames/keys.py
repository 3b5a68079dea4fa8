"""Slots that the line itself names, as in `user=kim` and `"user": "kim"`. A key's evidence is pooled over all lines."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from spstore.learning.frames.evidence import Fillers, Signs, are_values
from spstore.learning.frames.forms import Form, Frame, Span, united
from spstore.symbols.log_tokens import GLUE, bare, is_glued, is_value, is_word
from spstore.templates.conventions import QUOTES, is_level, names_the_event


class Keys(NamedTuple):
    """The keys whose words are values, and those that hold the messages of their lines."""

    of_values: set[str]
    of_messages: set[str]

    def name_the_event(self, key: str) -> bool:
        return key in self.of_messages or names_the_event(key)


def with_keyed_slots(frames: list[Frame]) -> tuple[list[Frame], Keys]:
    """The frames with a blank after each key whose words are values."""
    sites: defaultdict[str, list[tuple[Frame, int]]] = defaultdict(list)
    sentences: defaultdict[str, set[Form]] = defaultdict(set)
    for frame in frames:
        for key, item in assignments(frame.form):
            sites[key].append((frame, item))
        for key, sentence in _only_sentence(frame.form):
            sentences[key].add(sentence)
    blanks: defaultdict[Frame, list[int]] = defaultdict(list)
    keys = Keys(set(), set())
    for key in dict.fromkeys([*sites, *sentences]):
        cells = ((line.cell(item), line.records) for frame, item in sites[key] for line in frame.lines)
        fillers = Fillers.counted(cells)
        if 2 * len(sentences[key]) >= fillers.size:
            keys.of_messages.add(key)
        if are_values(fillers, Signs(assigned=True, is_message=keys.name_the_event(key))):
            keys.of_values.add(key)
            for frame, item in sites[key]:
                blanks[frame].append(item)
    return united(frame.blanked((item, item + 1) for item in sorted(blanks[frame])) for frame in frames), keys


def wording(form: Form) -> list[int]:
    """The words that tell what happened: not levels, keys, or what is given to a key that does not name the event."""
    assigned = {item for key, item in assignments(form) if not names_the_event(key)}
    words = (at for at, item in enumerate(form) if is_word(item) and not is_level(bare(item)))
    return [at for at in words if at not in assigned and not is_key(form, at)]


def quotations(form: Form) -> Iterator[Span]:
    """What lies between each pair of quotation marks."""
    for quote in QUOTES:
        if GLUE + quote in form:
            marks = [at for at, item in enumerate(form) if bare(item) == quote]
            yield from ((start + 1, end) for start, end in zip(marks[::2], marks[1::2], strict=False))


def _only_sentence(form: Form) -> Iterator[tuple[str, Form]]:
    """A key and its quotation of several words, if nothing else in the line tells what happened."""
    quoted = [(start, end) for start, end in quotations(form) if start > 2 and sum(map(is_word, form[start:end])) > 1]
    if len(quoted) == 1:
        ((start, end),) = quoted
        if (key := _key_before(form, start - 2)) and all(start <= at < end for at in wording(form)):
            yield key, form[start:end]


def assignments(form: Form) -> Iterator[tuple[str, int]]:
    """Each key that is given a single word or value, and that item."""
    for at in range(1, len(form) - 1):
        if form[at] in ("·=", "=", "·:") and (key := _key_before(form, at)):
            item = at + 2 if bare(form[at + 1]) in QUOTES else at + 1
            if item < len(form) and (is_word(form[item]) or is_value(form[item])) and _is_whole(form, at, item):
                yield key, item


def is_key(form: Form, item: int) -> bool:
    following = form[item + 1 : item + 3]
    return following[:1] in (("·=",), ("=",)) or (following[1:] == ("·:",) and bare(following[0]) in QUOTES)


def _key_before(form: Form, sign: int) -> str | None:
    item = sign - 2 if sign > 1 and bare(form[sign - 1]) in QUOTES else sign - 1
    return bare(form[item]) if is_word(form[item]) and is_key(form, item) else None


def _is_whole(form: Form, sign: int, item: int) -> bool:
    """Whether an item is all that is assigned, and neither the start of a sentence nor the next key."""
    if item > sign + 1:
        return tuple(map(bare, form[item + 1 : item + 2])) == (bare(form[item - 1]),)
    if is_key(form, item):
        return False
    if form[sign] == "·=":
        return is_glued(form[item])
    return item + 1 == len(form) or not is_word(form[item + 1]) or is_key(form, item + 1)
