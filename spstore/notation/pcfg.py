"""A grammar as the text that `nltk.PCFG.fromstring` reads."""

import re
from collections.abc import Iterator

from spstore.grammar.grammar import Grammar

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def productions(grammar: Grammar) -> Iterator[str]:
    """One a line, the root's first. Class `%3` is the non-terminal `C3`."""
    for name in sorted(grammar.classes, key=lambda name: name != grammar.root):
        members = grammar.classes[name]
        total = sum(members.values())
        for contents, count in members.items():
            items = (f"C{item}" if isinstance(item, int) else _terminal(item) for item in contents)
            # NLTK reads no exponents.
            yield " ".join([f"C{name}", "->", *items, f"[{count / total:.15f}".rstrip("0").rstrip(".") + "]"])


def _terminal(symbol: str) -> str:
    """NLTK's format has no escapes, so what it cannot hold is written by number, as in the notation."""
    symbol = _CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", symbol)
    return '"' + symbol.replace('"', "\\u0022") + '"' if "'" in symbol else f"'{symbol}'"
