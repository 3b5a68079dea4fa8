"""Users' text, made safe to show."""

import re

# Control codes but tab and newline, the marks that reorder a line, and what cannot be encoded.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def safe(text: str) -> str:
    """With every character that a terminal would act on written as its escape."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def safe_json(text: str) -> str:
    """Likewise, with the escapes of JSON, so that it means the same."""
    return by_number(_UNSAFE, text)


def by_number(characters: re.Pattern[str], text: str) -> str:
    """With each of these characters written as a backslash, `u` and four hexadecimal digits."""
    return characters.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
