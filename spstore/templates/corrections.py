"""A user's corrections to templates.

Each is a template's text, and applies to whatever line fits that text. It names no class and no pattern, so it
outlives every sift.
"""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import accumulate
from typing import NamedTuple

from spstore.errors import InputError
from spstore.grammar.grammar import Symbols
from spstore.symbols.kind import Kind
from spstore.symbols.log_tokens import is_word
from spstore.templates.conventions import is_alarm
from spstore.templates.slots import Span
from spstore.templates.texts import SLOT


class Correction(NamedTuple):
    """A line fits if each `<*>` of `template` can take what it has there: values, and what the other fields allow."""

    template: str
    widths: tuple[int, ...]  # for each slot, how many words of any wording it may take
    words: tuple[str, ...] = ()  # wording that every slot may take
    apart: tuple[int, ...] = ()  # the slots, from 0, whose words are written out


def keep_apart(template: str, slot: int) -> Correction:
    """Each word in this slot, from 0, gets a template of its own. Numbers and the like stay values."""
    slots = template.count(SLOT)
    if not 0 <= slot < slots:
        raise InputError(f"The template {template!r} has {slots} slots.")
    return Correction(template, (0,) * slots, apart=(slot,))


def as_value(template: str, words: str, kind: Kind) -> Correction:
    """The place where a template has these words is a slot, which takes the same number of any words."""
    pieces, wanted = _pieces(template, kind), [piece.strip() for piece in _pieces(words, kind)]
    stripped = [piece.strip() for piece in pieces]
    starts = [at for at in range(len(pieces)) if wanted and stripped[at : at + len(wanted)] == wanted]
    if not starts:
        raise InputError(f"The template {template!r} does not have the words {words!r}.")
    if len(starts) > 1:
        raise InputError(f"The template has {words!r} more than once. Merge it with a like template instead.")
    start, width = starts[0], len(wanted)
    before, after = pieces[:start], pieces[start + width :]
    text = "".join([*before, _slot_for(pieces[start]), *after])
    widths = [0] * text.count(SLOT)
    widths["".join(before).count(SLOT)] = width
    return Correction(text, tuple(widths), tuple(wanted))


def merged(one: str, other: str, kind: Kind) -> Correction:
    """One template for two. Where they differ it has slots, which take their words and no others."""
    space = " " if kind.spaced else ""
    first, second = _pieces(space + one, kind), _pieces(space + other, kind)
    text = ""
    words: list[str] = []
    alignment = SequenceMatcher(None, first, second, autojunk=False)
    for change, start, end, other_start, other_end in alignment.get_opcodes():
        different = first[start:end] + second[other_start:other_end]
        if change == "equal":
            text += "".join(first[start:end])
        else:
            # Where one has nothing, a space can stand before the slot only if one follows it.
            is_optional = start == end or other_start == other_end
            text += _slot_for(different[0]) if not is_optional or "".join(first[end:])[:1] in ("", " ") else SLOT
            words += (piece.strip() for piece in different if is_word(piece.strip()))
    text = text.removeprefix(space)
    while SLOT + SLOT in text:
        text = text.replace(SLOT + SLOT, SLOT)
    if one == other or not any(map(is_word, text.split(SLOT))):
        raise InputError("Two templates can be merged only if they differ, and have a word in common.")
    return Correction(text, (0,) * text.count(SLOT), tuple(dict.fromkeys(words)))


def corrected(spans: list[Span], sequence: Symbols, kind: Kind, corrections: Sequence[Correction]) -> list[Span]:
    """A line's slots after each correction that it fits, in turn."""
    line = _Line(sequence, kind)
    for correction in corrections:
        if (fitted := line.fit(correction, spans)) is not None:
            apart = [fitted[slot] for slot in correction.apart]
            spans = [
                span for span in fitted if span not in apart or not any(map(is_word, sequence[span.start : span.end]))
            ]
    return spans


class _Line:
    """A sequence as text without spaces, where nothing matches a value."""

    def __init__(self, sequence: Symbols, kind: Kind) -> None:
        self._pieces = kind.pieces(sequence, ["\0"] * len(sequence))
        self._bare = [piece.strip() for piece in self._pieces]
        self._text = "".join(self._bare)
        self._offsets = list(accumulate(map(len, self._bare), initial=0))
        self._symbol_at = {offset: at for at, offset in enumerate(self._offsets)}

    def fit(self, correction: Correction, known: list[Span]) -> list[Span] | None:
        """A span for each slot, the earlier ones as short as they can be. The `known` spans are values already."""
        parts = correction.template.split(SLOT)
        if not all("".join(part.split()) in self._text for part in parts):
            return None
        values = {at for start, end, _ in known for at in range(start, end)}
        inside = {at for start, end, _ in known for at in range(start + 1, end)}
        reached: dict[int, list[Span]] = {end: [] for end in self._after(parts[0], 0)}
        for slot, part in enumerate(parts[1:]):
            further: dict[int, list[Span]] = {}
            for start, spans in reached.items():
                for end in self._ends(start, correction.widths[slot], correction.words, values):
                    for after in () if part.isspace() and end in inside else self._after(part, end):
                        further.setdefault(after, [*spans, Span(start, end, parts[slot].endswith(" "))])
            reached = further
        return reached.get(len(self._pieces))

    def _ends(self, start: int, width: int, allowed: tuple[str, ...], values: set[int]) -> Iterator[int]:
        """Where a slot may end. The empty slot comes last."""
        for at in range(start, len(self._bare)):
            text = self._bare[at]
            is_wording = is_word(text) and at not in values
            if is_wording:
                width -= 1
            if text not in allowed and (text == '"' or (is_wording and (width < 0 or is_alarm(text)))):
                break
            yield at + 1
        yield start

    def _after(self, part: str, at: int) -> Iterator[int]:
        """The symbol after a fixed part, if the line has it here."""
        text = "".join(part.split())
        if part.isspace() and at < len(self._bare) and not self._pieces[at].startswith(" "):
            return
        end = self._offsets[at] + len(text)
        if self._text.startswith(text, self._offsets[at]) and end in self._symbol_at:
            yield self._symbol_at[end]


def _pieces(template: str, kind: Kind) -> list[str]:
    """A template's symbols and slots as text, each with any space before it."""
    pieces: list[str] = []
    for part in template.split(SLOT):
        found = kind.pieces(*kind.cut(part))
        if found and not part.startswith(" "):
            found[0] = found[0].removeprefix(" ")
        pieces += (*found, " " + SLOT if kind.spaced and part.endswith(" ") else SLOT)
    return pieces[:-1]


def _slot_for(piece: str) -> str:
    return " " + SLOT if piece.startswith(" ") else SLOT
