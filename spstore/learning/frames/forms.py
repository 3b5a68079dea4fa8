"""Frames: like sequences, and the form that they share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from spstore.grammar.grammar import Corpus, Symbols
from spstore.symbols.log_tokens import GLUE, NAME, VALUE_CLASSES, is_glued

Form = Symbols
"""Words and punctuation, with a blank for each value or slot."""

Span = tuple[int, int]
"""Where some items of a form start and end."""

LONGEST = 500
"""Items. A longer form gets only the slots that its keys name: aligning takes time with the square of the length."""

BLANK, GLUED_BLANK = NAME, GLUE + NAME

_BLANKS = {glue + name: glue + BLANK for name in VALUE_CLASSES for glue in ("", GLUE)}


class Line(NamedTuple):
    """A distinct sequence. `bounds` tell where in it each item of its form starts, and where the last one ends."""

    symbols: Symbols
    records: int
    bounds: Sequence[int]

    def cell(self, item: int) -> Symbols:
        """What the sequence has for an item of its form."""
        return self.symbols[self.bounds[item] : self.bounds[item + 1]]


@dataclass(eq=False, slots=True)
class Frame:
    form: Form
    lines: list[Line]

    @property
    def records(self) -> int:
        return sum(line.records for line in self.lines)

    def blanked(self, spans: Iterable[Span]) -> "Frame":
        """With one blank for each of these spans, which are in order. An empty span is an optional part left out."""
        form: list[str] = []
        kept: list[int] = []
        done = 0
        for start, end in spans:
            form += (*self.form[done:start], blank_for(self.form[start]) if end > start else BLANK)
            kept += range(done, start + 1)
            done = end
        form += self.form[done:]
        kept += range(done, len(self.form) + 1)
        if kept == list(range(len(self.form) + 1)):
            return Frame(tuple(form), self.lines)
        return Frame(tuple(form), [line._replace(bounds=[line.bounds[at] for at in kept]) for line in self.lines])


def blank_for(item: str) -> str:
    return GLUED_BLANK if is_glued(item) else BLANK


def frames_of(corpus: Corpus, *, events: bool) -> list[Frame]:
    """A frame for the sequences that differ only in their values. Outside logs, those are the words with digits."""
    blanks = _BLANKS
    if not events:
        symbols = set(chain.from_iterable(corpus))
        blanks = {symbol: BLANK for symbol in symbols if any(map(str.isdigit, symbol))} | _BLANKS
    lines = (Line(symbols, records, range(len(symbols) + 1)) for symbols, records in sorted(corpus.items()))
    return united(Frame(tuple(map(blanks.get, line.symbols, line.symbols)), [line]) for line in lines)


def united(frames: Iterable[Frame]) -> list[Frame]:
    """One frame for each form. One that has no like stays the same object, so what is known of it holds."""
    alike: dict[Form, list[Frame]] = {}
    for frame in frames:
        alike.setdefault(frame.form, []).append(frame)
    return [
        Frame(form, [line for frame in group for line in frame.lines]) if len(group) > 1 else group[0]
        for form, group in alike.items()
    ]
