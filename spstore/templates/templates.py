"""A template is a view of a parse: values and what fills slots become `<*>`, and the rest is written out."""

import re
from collections.abc import Sequence
from hashlib import blake2b
from typing import NamedTuple

from spstore.grammar.grammar import Grammar, Member, Symbols
from spstore.symbols.kind import Kind
from spstore.symbols.log_tokens import bare
from spstore.symbols.shapes import Shape, literal, place
from spstore.templates.corrections import Correction, corrected
from spstore.templates.slots import Slots, Span
from spstore.templates.texts import SLOT

WORDS = "text"
"""The type of a slot's filler that is not just one value of a built-in class."""

_MARKED = re.compile("\0([0-9]+)\0")  # a stored value, by its number: no record holds a NUL


class Template(NamedTuple):
    """The id is a hash of the text, so it never changes its meaning.

    `slots` has a form for each `<*>`, which gives what a record has there from the record's stored values.
    `types` tells what this shape has there: `number`, `time`, `path`, `name`, `flag`, `list`, or else `text`.
    """

    id: str
    text: str
    slots: tuple[str, ...] = ()
    types: tuple[str, ...] = ()


class Value(NamedTuple):
    """What a text has for one `<*>`."""

    text: str
    type: str = WORDS


class Templates:
    """The templates of one grammar's parses, with a user's corrections in the order that they were made."""

    def __init__(self, grammar: Grammar, kind: Kind, corrections: Sequence[Correction] = ()) -> None:
        self._kind, self._corrections = kind, corrections
        self._slots = Slots(grammar, kind)

    def of(self, shape: Shape, steps: Sequence[Member]) -> Template:
        """The template of the texts that have this shape, and this code for its symbols."""
        if shape.symbols is None:
            sequence, values = self._kind.cut(shape.form)
        else:
            sequence, values = shape.symbols, tuple(f"\0{number}\0" for number in range(len(shape.symbols)))
        spans = self._slots.spans(sequence, steps)
        if self._corrections:
            spans = corrected(spans, sequence, self._kind, self._corrections)
        if spans or values or SLOT in shape.form:
            text, found = self._split(sequence, values, spans)
        else:
            text, found = self._kind.join(sequence), []
        return Template(
            blake2b(text.encode(errors="surrogatepass"), digest_size=8).hexdigest(),
            text,
            tuple(_form(value.text) if shape.symbols else literal(value.text) for value in found),
            tuple(value.type for value in found),
        )

    def role(self, cls: int) -> int:
        """What a class is to templates. A template changes only if its code does, or the role of a class in it."""
        return int(self._slots.role(cls))

    def _split(self, sequence: Symbols, values: Sequence[str], spans: list[Span]) -> tuple[str, list[Value]]:
        """The template's text, and what stands for each `<*>`."""
        pieces = self._kind.pieces(sequence, values)
        fixed: list[str] = []
        found: list[Value] = []
        done = 0
        for start, end, spaced in self._with_values(sequence, spans):
            before, value = "".join(pieces[done:start]), "".join(pieces[start:end])
            has_space = start == len(pieces) or pieces[start].startswith(" ")
            if self._kind.spaced and has_space and (spaced or not start):
                before, value = before + " ", value[1:]
            if found and not before:
                found[-1] = Value(found[-1].text + value) if value else found[-1]
            else:
                is_one = end == start + 1 and self._kind.is_value(sequence[start])
                found += (*_literal_slots(before), Value(value, bare(sequence[start])[1:-1] if is_one else WORDS))
                fixed.append(before)
            done = end
        rest = "".join(pieces[done:])
        text = SLOT.join([*fixed, rest])
        return text.removeprefix(" ") if self._kind.spaced else text, found + _literal_slots(rest)

    def _with_values(self, sequence: Symbols, spans: list[Span]) -> list[Span]:
        """The spans, and one for each value that is in none of them."""
        taken = {at for start, end, _ in spans for at in range(start, end)}
        is_value = self._kind.is_value
        values = [Span(at, at + 1, True) for at, symbol in enumerate(sequence) if is_value(symbol) and at not in taken]
        return sorted(spans + values)


def _literal_slots(text: str) -> list[Value]:
    """A `<*>` in the text is a value too."""
    return [Value(SLOT)] * text.count(SLOT)


def _form(marked: str) -> str:
    return _MARKED.sub(lambda found: place(int(found[1])), literal(marked))
