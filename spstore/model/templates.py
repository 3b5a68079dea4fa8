"""A template is a view of a parse: values and open classes become `<*>`, and closed classes are written out."""

import re
from collections.abc import Iterator
from hashlib import blake2b
from typing import NamedTuple

from spstore.model.grammar import Grammar, Member, Symbols
from spstore.model.parse import Parse
from spstore.model.slots import Slots
from spstore.model.symbols import cut, is_value, is_word, pieces

SLOT = "<*>"

_LOOK_BACK = 20  # symbols before a slot that say what place it has
_LITERAL_SLOT = re.compile(f"({re.escape(SLOT)})")


class Template(NamedTuple):
    """The id is a hash of the text, so it never changes its meaning."""

    id: str
    text: str


class _Span(NamedTuple):
    """Symbols that show as one `<*>`. If `spaced`, a space before them goes in the template, not in the value."""

    start: int
    end: int
    spaced: bool


class Templates:
    """The templates of one grammar's parses."""

    def __init__(self, grammar: Grammar, kind: str) -> None:
        self._kind = kind
        self._root = grammar.root
        self._slots = Slots(grammar, kind)

    def of(self, sequence: Symbols, parse: Parse) -> Template:
        text = SLOT.join(self._split(sequence, (), parse)[::2])
        return Template(blake2b(text.encode(errors="surrogatepass"), digest_size=8).hexdigest(), text)

    def values(self, text: str, parse: Parse) -> list[str]:
        """What the text has for each `<*>` of its template."""
        return self._split(*cut(text, self._kind), parse)[1::2]

    def _split(self, sequence: Symbols, values: tuple[str, ...], parse: Parse) -> list[str]:
        """The text as fixed parts with a variable part between each two."""
        texts = pieces(sequence, values, self._kind)
        parts: list[str] = []
        done = 0
        for start, end, spaced in self._spans(sequence, parse):
            fixed, value = "".join(texts[done:start]), "".join(texts[start:end])
            if spaced and value.startswith(" "):
                fixed, value = fixed + " ", value[1:]
            if parts and not fixed:
                parts[-1] += value
            else:
                parts += (*_LITERAL_SLOT.split(fixed), value)  # a `<*>` in the text is a value too
            done = end
        parts += _LITERAL_SLOT.split("".join(texts[done:]))
        if self._kind != "letters":
            first = 0 if parts[0] or len(parts) == 1 else 1
            parts[first] = parts[first].removeprefix(" ")
        return parts

    def _spans(self, sequence: Symbols, parse: Parse) -> list[_Span]:
        spans = list(self._open_spans(pieces(sequence, (), self._kind), parse))
        masked = {at for start, end, _ in spans for at in range(start, end)}
        hidden = [at in masked for at, symbol in enumerate(sequence) if is_word(symbol)]
        if (hidden and all(hidden)) or 2 * sum(hidden) > len(sequence):
            spans, masked = [], set()  # too little would be left to tell one kind of line from another
        if self._kind == "log":
            spans += (
                _Span(at, at + 1, True) for at, name in enumerate(sequence) if is_value(name) and at not in masked
            )
        return sorted(spans)

    def _open_spans(self, texts: list[str], parse: Parse) -> Iterator[_Span]:
        """The outermost members of the parse that are values in open classes."""
        steps = iter(parse.steps)
        at = 0
        inside = False
        # What is still to be read, last first: a data symbol, the end of a span, or a reference from a member.
        waiting: list[str | _Span | Member] = [Member(self._root, ())] if parse.steps else []
        while waiting:
            item = waiting.pop()
            if isinstance(item, str):
                at += 1
            elif isinstance(item, _Span):
                yield item._replace(end=at)
                inside = False
            else:
                step = next(steps)
                if not inside and self._framed(item, step):
                    inside = self._slots.masks(*step, before="".join(texts[max(at - _LOOK_BACK, 0) : at]))
                    waiting += [_Span(at, at, self._slots.spaced(step.cls))] if inside else []
                waiting += [part if isinstance(part, str) else step for part in reversed(step.contents)]

    def _framed(self, parent: Member, step: Member) -> bool:
        """A whole record is no slot, and nor is a phrase of an open sequence."""
        if step.cls == self._root:
            return False
        return parent.cls != self._root or (len(parent.contents) > 1 and self._root not in parent.contents[:1])
