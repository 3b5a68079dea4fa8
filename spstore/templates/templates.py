"""A template is a view of a parse: values and open classes become `<*>`, and closed classes are written out."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from hashlib import blake2b
from typing import NamedTuple

from spstore.grammar.grammar import Grammar, Member, Symbols
from spstore.grammar.steps import symbols_of
from spstore.symbols.kind import Kind
from spstore.symbols.log_tokens import is_word
from spstore.symbols.log_tokens import GLUE, NAME
from spstore.symbols.shapes import SEPARATOR, Shape, filled, literal, place
from spstore.templates.differences import LIKENESSES, differences
from spstore.templates.slots import Classes, Span

SLOT = "<*>"

_LITERAL_SLOT = re.compile(f"({re.escape(SLOT)})")
_MARKED = re.compile("\0([0-9]+)\0")  # a stored value, by its number: no record holds a NUL


class Template(NamedTuple):
    """The id is a hash of the text, so it never changes its meaning.

    `slots` has a form for each `<*>`, which gives what a record has there from the record's stored values.
    """

    id: str
    text: str
    slots: tuple[str, ...] = ()


class _Part(NamedTuple):
    """A symbol and its text, or a variable part under the symbol of a value."""

    symbol: str
    text: str
    varies: bool


class Templates:
    """The templates of one grammar's parses."""

    def __init__(self, grammar: Grammar, kind: Kind) -> None:
        self._grammar = grammar
        self._kind = kind
        self._classes = Classes(grammar, kind)

    def of(self, shape: Shape, steps: Sequence[Member]) -> Template:
        """The template of the texts that have this shape, and this code for its symbols."""
        if shape.symbols is None:
            sequence, values = self._kind.cut(shape.form)
        else:
            sequence, values = shape.symbols, tuple(f"\0{number}\0" for number in range(len(shape.symbols)))
        varies = self._kind.has_events or any(map(self._kind.is_value, sequence)) or self._classes.may_vary(steps)
        if varies or SLOT in shape.form:
            split = self._split(sequence, values, steps)
        else:
            split = [self._kind.join(sequence, values)]
        text = SLOT.join(split[::2])
        slots = (_MARKED.sub(lambda found: place(int(found[1])), literal(part)) for part in split[1::2])
        return Template(blake2b(text.encode(errors="surrogatepass"), digest_size=8).hexdigest(), text, tuple(slots))

    def role(self, cls: int) -> int:
        """What a class is to templates. A template changes only if its code does, or the role of a class in it."""
        return self._classes.role(cls)

    def values(self, text: str, steps: Sequence[Member]) -> list[str]:
        """What the text has for each `<*>` of its template."""
        (shape,), _, stored, _ = self._kind.shaped([text])
        values = stored[0].split(SEPARATOR) if stored else ()
        return [filled(slot, values) for slot in self.of(shape, steps).slots]

    def _split(self, sequence: Symbols, values: Sequence[str], steps: Sequence[Member]) -> list[str]:
        """The text as fixed parts with a variable part between each two."""
        parts = self._parts(sequence, values, steps)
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
        if self._kind.spaced:
            first = 0 if split[0] or len(split) == 1 else 1
            split[first] = split[first].removeprefix(" ")
        return split

    def _parts(self, sequence: Symbols, values: Sequence[str], steps: Sequence[Member]) -> list[_Part]:
        parts = [
            _variable(text, spaced=True) if self._kind.is_value(symbol) else _Part(symbol, text, False)
            for symbol, text in zip(sequence, self._kind.pieces(sequence, values), strict=True)
        ]
        return _masked(parts, self._classes.spans(sequence, steps))

    @cached_property
    def _differences(self) -> list[dict[Symbols, list[Span]]]:
        """Between the forms of a log's lines, the likest first. Each round sees what those before have masked."""
        if not self._kind.has_events:
            return []
        forms = [self._parts(symbols_of(steps), (), steps) for steps in self._classes.forms()]
        rounds = []
        for likeness in LIKENESSES:
            distinct = {_symbols(parts): parts for parts in forms}
            rounds.append(differences(distinct, likeness))
            forms = [_masked(parts, rounds[-1].get(symbols, ())) for symbols, parts in distinct.items()]
        return rounds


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
