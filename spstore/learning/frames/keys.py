"""Slots that the line itself names, as in `user=kim` and `"user": "kim"`. A key's evidence is pooled over all lines."""

from collections import defaultdict
from collections.abc import Iterator

from spstore.learning.frames.evidence import Fillers, Signs, are_values
from spstore.learning.frames.forms import Form, Frame, united
from spstore.symbols.log_tokens import bare, is_glued, is_value, is_word
from spstore.templates.conventions import QUOTES, names_the_event


def with_keyed_slots(frames: list[Frame]) -> tuple[list[Frame], set[str]]:
    """The frames with a blank after each key whose words are values; and those keys."""
    sites: defaultdict[str, list[tuple[Frame, int]]] = defaultdict(list)
    for frame in frames:
        for key, item in assignments(frame.form):
            sites[key].append((frame, item))
    blanks: defaultdict[Frame, list[int]] = defaultdict(list)
    keys = set()
    for key, found in sites.items():
        fillers = Fillers.counted((line.cell(item), line.records) for frame, item in found for line in frame.lines)
        if are_values(fillers, Signs(assigned=True, is_message=names_the_event(key))):
            keys.add(key)
            for frame, item in found:
                blanks[frame].append(item)
    return united(frame.blanked((item, item + 1) for item in sorted(blanks[frame])) for frame in frames), keys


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
