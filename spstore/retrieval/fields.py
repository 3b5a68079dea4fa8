"""A record's fields as one string, an *entry*: its text, a NUL, and the name and length of each field."""

import json
from collections.abc import Mapping
from itertools import pairwise

from spstore.retrieval.plain import Places

Fields = Mapping[str, str]


def entry(text: str, fields: Fields | None) -> str:
    """A text with no fields is its own entry; and so is one that is not what its fields make, as SQL may feed."""
    if not fields or " ".join(filter(None, fields.values())) != text:
        return text
    return f"{text}\0{json.dumps({name: len(value) for name, value in fields.items() if value}, separators=(',', ':'))}"


def apart(joined: str, lengths: Places) -> list[str]:
    """Entries that lie end to end."""
    return [joined[start:end] for start, end in pairwise([0, *lengths.cumsum().tolist()])]


def text_of(entry: str) -> str:
    return entry.partition("\0")[0]


def fields_of(entry: str) -> dict[str, str]:
    """Those that are not empty."""
    text, _, note = entry.partition("\0")
    fields, start = {}, 0
    for name, length in json.loads(note).items() if note else ():
        fields[name] = text[start : start + length]
        start += length + 1
    return fields


def in_order_of(own: str, other: str) -> str:
    """An entry with its fields in the order of another's, so that aligning their texts sets field against field."""
    fields = fields_of(own)
    order = [name for name in fields_of(other) if name in fields] if fields else []
    if order == [name for name in fields if name in order]:
        return own
    fields = {name: fields[name] for name in order} | fields
    return entry(" ".join(fields.values()), fields)


def is_nameless(own: str, other: str) -> bool:
    """Whether an entry has some of another's fields, but lacks the first, and at least half of them."""
    fields = fields_of(own)
    has = [name in fields for name in fields_of(other)] if fields else []
    return any(has) and not has[0] and 2 * sum(has) <= len(has)
