"""A template is a view of a parse: values and open classes become `<*>`, and closed classes are written out."""

import re
from hashlib import blake2b
from typing import NamedTuple

from spstore.model.grammar import Grammar, Symbols
from spstore.model.parse import Parse
from spstore.model.symbols import VALUE_SYMBOLS, cut, pieces

SLOT = "<*>"


class Template(NamedTuple):
    """The id is a hash of the text, so it never changes its meaning."""

    id: str
    text: str


class Templates:
    def __init__(self, grammar: Grammar, kind: str) -> None:
        self._kind = kind

    def of(self, sequence: Symbols, parse: Parse) -> Template:
        text = SLOT.join(self._split(sequence, (), parse)[::2])
        return Template(blake2b(text.encode(errors="surrogatepass"), digest_size=8).hexdigest(), text)

    def values(self, text: str, parse: Parse) -> list[str]:
        return self._split(*cut(text, self._kind), parse)[1::2]

    def _split(self, sequence: Symbols, values: tuple[str, ...], parse: Parse) -> list[str]:
        parts = [""]
        for symbol, piece in zip(sequence, pieces(sequence, values, self._kind), strict=True):
            if self._kind == "log" and symbol in VALUE_SYMBOLS:
                parts[-1] += " " * piece.startswith(" ")
                parts += piece.lstrip(), ""
            else:
                parts[-1] += piece
        parts[0] = parts[0].lstrip()
        return [bit for n, part in enumerate(parts) for bit in ([part] if n % 2 else re.split(r"(<\*>)", part))]
