"""What can be read from a template's text alone."""

import re

SLOT = "<*>"

_KEY = re.compile(r"""(?<![\w.-])([^\W\d][\w.-]*)\\?["']? ?[=:] ?\\?["'(\[]?$""")
_LONGEST_KEY = 100  # characters looked at before a slot


def slot_names(template: str) -> tuple[str | None, ...]:
    """For each `<*>`, the key that the line gives it, as in `user=<*>`, `size: <*>` and `"user": "<*>"`."""
    keys = (_KEY.search(fixed[-_LONGEST_KEY:]) for fixed in template.split(SLOT)[:-1])
    return tuple(key[1] if key else None for key in keys)
