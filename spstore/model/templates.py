"""A template is a view of a parse: values and open classes become `<*>`, and closed classes are written out."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from hashlib import blake2b
from typing import NamedTuple

from spstore.model.differences import LIKENESSES, differences
from spstore.model.grammar import Grammar, Member, Symbols
from spstore.model.logs import GLUE, NAME
from spstore.model.parse import Parse
from spstore.model.slots import Classes, Span
from spstore.model.steps import symbols_of
from spstore.model.symbols import cut, is_value, is_word, join, pieces

SLOT = "<*>"

_LITERAL_SLOT = re.compile(f"({re.escape(SLOT)})")


class Template(NamedTuple):
    """The id is a hash of the text, so it never changes its meaning."""

    id: str
    text: str


class _Part(NamedTuple):
    """A symbol and its text, or a variable part under the symbol of a value."""

    symbol: str
    text: str
    varies: bool


class Templates:
    """The templates of one grammar's parses."""

    def __init__(self, grammar: Grammar, kind: str) -> None:
        self._grammar = grammar
        self._kind = kind
        self._classes = Classes(grammar, kind)

    def of(self, sequence: Symbols, parse: Parse) -> Template:
        if self._kind == "log" or self._classes.may_vary(parse.steps):
            return _named(SLOT.join(self._split(sequence, (), parse)[::2]))
        return self.literal(sequence)

    def literal(self, sequence: Symbols) -> Template:
        """The template of a sequence in which nothing varies."""
        return _named(join(sequence, (), self._kind))

    @cached_property
    def all_literal(self) -> bool:
        """Whether every template is `literal`, so that none needs a parse."""
        return self._kind != "log" and not self._classes.may_vary(member for member, _ in self._grammar.members())

    def values(self, text: str, parse: Parse) -> list[str]:
        """What the text has for each `<*>` of its template."""
        return self._split(*cut(text, self._kind), parse)[1::2]

    def _split(self, sequence: Symbols, values: Sequence[str], parse: Parse) -> list[str]:
        """The text as fixed parts with a variable part between each two."""
        parts = self._parts(sequence, values, parse.steps)
        for spans in self._differences:
            parts = _masked(parts, spans.get(_symbols(parts), ()))
        split: list[str] = []
        fixed = ""
        for symbol, text, varies in parts:
            if not varies:
                fixed += text
                continue
            if not symbol.startswith(GLUE):
                fixed, text = fixed + " ", text[1:]
            if split and not fixed:
                split[-1] += text
            else:
                split += (*_LITERAL_SLOT.split(fixed), text)  # a `<*>` in the text is a value too
            fixed = ""
        split += _LITERAL_SLOT.split(fixed)
        if self._kind != "letters":
            first = 0 if split[0] or len(split) == 1 else 1
            split[first] = split[first].removeprefix(" ")
        return split

    def _parts(self, sequence: Symbols, values: Sequence[str], steps: Sequence[Member]) -> list[_Part]:
        parts = [
            _variable(text, spaced=True) if self._kind == "log" and is_value(symbol) else _Part(symbol, text, False)
            for symbol, text in zip(sequence, pieces(sequence, values, self._kind), strict=True)
        ]
        return _masked(parts, self._classes.spans(sequence, steps))

    @cached_property
    def _differences(self) -> list[dict[Symbols, list[Span]]]:
        """Between the forms of a log's lines, the likest first. Each round sees what those before have masked."""
        if self._kind != "log":
            return []
        forms = [self._parts(symbols_of(steps), (), steps) for steps in self._classes.forms()]
        rounds = []
        for likeness in LIKENESSES:
            distinct = {_symbols(parts): parts for parts in forms}
            rounds.append(differences(distinct, likeness))
            forms = [_masked(parts, rounds[-1].get(symbols, ())) for symbols, parts in distinct.items()]
        return rounds


def _named(text: str) -> Template:
    return Template(blake2b(text.encode(errors="surrogatepass"), digest_size=8).hexdigest(), text)


def _masked(parts: list[_Part], spans: Iterable[Span]) -> list[_Part]:
    """With one part for each span, unless too few words would be left to tell one kind of line from another."""
    masked: list[_Part] = []
    done = 0
    for start, end, spaced in spans:
        masked += (*parts[done:start], _variable("".join(part.text for part in parts[start:end]), spaced))
        done = end
    if not masked:
        return parts
    masked += parts[done:]
    words, left = (sum(is_word(part.symbol) for part in each) for each in (parts, masked))
    return parts if (words and not left) or 2 * (words - left) > len(parts) else masked


def _variable(text: str, spaced: bool) -> _Part:
    return _Part(NAME if spaced and text.startswith(" ") else GLUE + NAME, text, True)


def _symbols(parts: list[_Part]) -> Symbols:
    return tuple(part.symbol for part in parts)
