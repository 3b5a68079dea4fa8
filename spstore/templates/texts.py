"""What can be read from a template's text alone."""

import re
from difflib import SequenceMatcher

SLOT = "<*>"

_KEY = re.compile(r"""(?<![\w.-])([^\W\d][\w.-]*)\\?["']? ?[=:] ?\\?["'(\[]?$""")
_PIECE = re.compile(r"<\*>|\w+|\S")
_LONGEST_KEY = 100  # characters looked at before a slot


def slot_names(template: str) -> tuple[str | None, ...]:
    """For each `<*>`, the key that the line gives it, as in `user=<*>`, `size: <*>` and `"user": "<*>"`."""
    keys = (_KEY.search(fixed[-_LONGEST_KEY:]) for fixed in template.split(SLOT)[:-1])
    return tuple(key[1] if key else None for key in keys)


def same_slots(one: str, other: str) -> dict[int, int]:
    """For each `<*>` of one template, counted from 0, the one in the same place in another, if that has one."""
    first, second = _PIECE.findall(one), _PIECE.findall(other)
    same = {}
    for start, other_start, size in SequenceMatcher(None, first, second, autojunk=False).get_matching_blocks():
        before, other_before = first[:start].count(SLOT), second[:other_start].count(SLOT)
        for slot in range(first[start : start + size].count(SLOT)):
            same[before + slot] = other_before + slot
    return same
