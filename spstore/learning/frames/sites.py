"""Where a slot might stand in a frame, and which frames have the same words around such a place."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, chain
from typing import NamedTuple

from spstore.learning.frames.forms import GLUED_BLANK, Form, Frame, Span
from spstore.learning.frames.keys import is_key, quotations
from spstore.symbols.log_tokens import bare, is_glued, is_value, is_word
from spstore.templates.conventions import LONGEST_VALUE, QUOTES


class Site(NamedTuple):
    """What one frame has in a place."""

    frame: Frame
    start: int
    end: int

    @property
    def items(self) -> Form:
        return self.frame.form[self.start : self.end]

    @property
    def is_blank(self) -> bool:
        return self.end == self.start + 1 and is_value(self.frame.form[self.start])

    @property
    def is_quoted(self) -> bool:
        form = self.frame.form
        is_inside = self.start > 0 and self.end < len(form) and is_glued(form[self.start])
        return is_inside and bare(form[self.start - 1]) == bare(form[self.end]) in QUOTES


class Place(NamedTuple):
    """Hashes of the words before and after, and the items on either side."""

    before: int
    after: int
    left: str
    glued: bool
    right: str


class Places:
    """The sites of one sort, by place. Most frames outlast a round, so each one's sites are remembered."""

    def __init__(self, spans: Callable[[Form], Iterable[Span]]) -> None:
        self._spans = spans
        self._sites: dict[Frame, list[tuple[Place, Site]]] = {}

    def among(self, frames: list[Frame]) -> dict[Place, list[Site]]:
        self._sites = {frame: self._sites.get(frame) or self._sites_of(frame) for frame in frames}
        places: defaultdict[Place, list[Site]] = defaultdict(list)
        for place, site in chain.from_iterable(self._sites.values()):
            places[place].append(site)
        return places

    def _sites_of(self, frame: Frame) -> list[tuple[Place, Site]]:
        form = frame.form
        before = list(accumulate(form, _with_word, initial=0))
        after = list(accumulate(reversed(form), _with_word, initial=0))[::-1]
        left, right = ("", *form), (*form, "")
        return [
            (Place(before[start], after[end], left[start], is_glued(form[start]), right[end]), Site(frame, start, end))
            for start, end in self._spans(form)
        ]


def _with_word(words: int, item: str) -> int:
    return hash((words, item)) if is_word(item) else words


def single_items(form: Form) -> Iterator[Span]:
    """Each blank, and each word but a key."""
    for at, item in enumerate(form):
        if is_value(item) or (is_word(item) and not is_key(form, at)):
            yield at, at + 1


def phrases(form: Form) -> Iterable[Span]:
    """Short runs of words and blanks, compounds, and whole quotations."""
    singles = {start for start, _ in single_items(form)}
    spans = []
    for start in sorted(singles):
        end = start
        while end in singles and end < start + LONGEST_VALUE:
            end += 1
            spans.append((start, end))
        if not (start and is_glued(form[start])) or bare(form[start - 1]) == "=":
            spans.append((start, _compound_end(form, start)))
    spans += ((start, end) for start, end in quotations(form) if end > start + 1 and not is_key(form, end - 1))
    return dict.fromkeys(spans)


def _compound_end(form: Form, start: int) -> int:
    """The end of what colons join to an item, as in `host:80`, and of any brackets that follow, as in `Pair{1}`."""
    end = start + 1
    while form[end : end + 1] == ("·:",) and end + 1 < len(form) and _is_glued_part(form, end + 1):
        end += 2
    if form[end : end + 3] == ("·{", GLUED_BLANK, "·}"):
        end += 3
    return end


def _is_glued_part(form: Form, item: int) -> bool:
    return is_glued(form[item]) and (is_value(form[item]) or is_word(form[item])) and not is_key(form, item)
