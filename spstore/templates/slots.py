"""The parts of a parse that are values. They follow from its steps, and from the role of each class in them.

In a log, the learner makes a class only for a slot, or for the messages under a header. But a parse may spell anything
out in a slot, so each filler must still look like a value. In other stores, any class of several short members is one.
"""

from collections.abc import Collection, Iterator, Sequence
from enum import IntFlag
from functools import cache
from itertools import pairwise
from operator import countOf
from typing import NamedTuple

from spstore.grammar.grammar import Contents, Grammar, Member, Symbols, is_data, references
from spstore.grammar.steps import extents, past, runs_of
from spstore.symbols.kind import Kind
from spstore.symbols.log_tokens import NAME, PATH, bare, is_glued, is_word
from spstore.templates.conventions import LONGEST_VALUE, QUOTES, is_alarm

FEWEST_MEMBERS = 4  # words that make a class open, whatever else it has. Fewer leaves less wording in a template
MOST_READ = 32  # members. So large a class is open, whatever they are, so that its role takes no time to tell
LONGEST_PHRASE = 4  # words of a value that no quotation marks or brackets enclose

_PAIRS = {*((quote, quote) for quote in QUOTES), ("(", ")"), ("[", "]")}
_TIGHT = ("=", ":", "(", "[", "{", "<", *QUOTES)  # marks that a value usually follows with no space


class Role(IntFlag):
    """What a class is to templates."""

    OPEN = 1  # words are values in it
    OPTIONAL = 2  # it has the null pattern
    GLUED = 4  # a value in it has no space before it


class Span(NamedTuple):
    """Symbols that show as one `<*>`. If `spaced`, the space before them goes in the template, not in the value."""

    start: int
    end: int
    spaced: bool


class _Filler(NamedTuple):
    member: Member
    start: int
    end: int


def role_of(members: Collection[Contents], *, events: bool) -> Role:
    role = Role.OPTIONAL if () in members else Role(0)
    if len(members) >= (MOST_READ if events else FEWEST_MEMBERS):
        return role | Role.OPEN
    if not events:
        return role
    runs = [run for contents in members if is_data(contents) for run in runs_of(contents)]
    wordless = [run for run in runs if not any(map(is_word, run))]
    if any(is_glued(run[0]) for run in wordless):
        role |= Role.GLUED
    # A word or two among numbers were spelled out there, as in `took forever`. Among names they are names.
    has_only_names = all(len(run) == 1 and bare(run[0]) in (NAME, PATH) for run in wordless)
    words = len(runs) - len(wordless)
    is_open = words >= FEWEST_MEMBERS or (has_only_names and words and len(runs) > 1)
    has_phrases = not all(map(is_data, members))
    return role | Role.OPEN if is_open or has_phrases else role


def message_step(steps: Sequence[Member]) -> int:
    """Which step of a log line's code is its message: the one that ends the root's pattern, or else the root."""
    contents = steps[0].contents
    if not contents or isinstance(contents[-1], str):
        return 0
    return past(steps, 1, len(references(contents)) - 1)


class Slots:
    """Reads the codes of one grammar. It remembers roles, so it serves only until the grammar changes."""

    def __init__(self, grammar: Grammar, kind: Kind) -> None:
        self._grammar, self._kind = grammar, kind
        self._roles: dict[int, Role] = {}
        self._is_open = cache(lambda cls: Role.OPEN in self.role(cls))

    def role(self, cls: int) -> Role:
        if cls not in self._roles:
            members = {} if cls == self._grammar.root else self._grammar.classes.get(cls, {})
            self._roles[cls] = role_of(members, events=self._kind.has_events)
        return self._roles[cls]

    def spans(self, sequence: Symbols, steps: Sequence[Member]) -> list[Span]:
        """From left to right."""
        if len(steps) < 2:
            return []
        if self._kind.has_events:
            return list(self._log_spans(sequence, steps))
        if not any(self._is_open(step.cls) for step in steps):
            return []
        return self._plain_spans(sequence, steps)

    def _log_spans(self, sequence: Symbols, steps: Sequence[Member]) -> Iterator[Span]:
        message = steps[message_step(steps)]
        done = 0
        for member, start, end in _fillers(steps, self._grammar.root):
            role = self.role(member.cls)
            if member is not message and start >= done and _is_log_value(sequence, _Filler(member, start, end), role):
                yield Span(start, end, _is_spaced(sequence, start, end, role))
                done = end

    def _plain_spans(self, sequence: Symbols, steps: Sequence[Member]) -> list[Span]:
        """The lowest members of open classes, unless too little would be left to tell one kind of text from another."""
        spans: list[Span] = []
        for member, start, end in _fillers(steps, self._grammar.root):
            if (
                self._is_open(member.cls)
                and end > start >= (spans[-1].end if spans else 0)
                and (len(member.contents) == 1 or is_data(member.contents))
                and (end - start <= LONGEST_VALUE or not self._kind.spaced)
            ):
                spans.append(Span(start, end, spaced=True))
        return spans if 2 * sum(end - start for start, end, _ in spans) <= len(sequence) else []


def _fillers(steps: Sequence[Member], root: int) -> Iterator[tuple[Member, int, int]]:
    """Each member with its span, outermost first; but not a whole record, nor a phrase of an open sequence."""
    places = [False]  # for each reference still to be filled, the leftmost last: whether it can be a slot
    for member, (start, end) in zip(steps, extents(steps), strict=True):
        cls, contents = member
        if places.pop() and cls != root:
            yield member, start, end
        if unfilled := countOf(map(type, contents), int):
            places += [cls != root or (len(contents) > 1 and root not in contents)] * unfilled


def _is_log_value(sequence: Symbols, filler: _Filler, role: Role) -> bool:
    symbols = sequence[filler.start : filler.end]
    words = [bare(symbol) for symbol in symbols if is_word(symbol)]
    if words and (not role & Role.OPEN or any(map(is_alarm, words))):
        return False
    if is_data(filler.member.contents):
        return _is_plain_value(symbols)
    marks = list(map(bare, symbols))
    if '"' in marks:
        return False
    around = tuple(map(bare, (*sequence[max(filler.start - 1, 0) : filler.start], *sequence[filler.end :][:1])))
    if around in _PAIRS:
        return _stays_inside(marks, *around)
    has_clauses = any(bare(mark) in (":", ";") and not is_glued(after) for mark, after in pairwise(symbols))
    return len(words) <= LONGEST_PHRASE and not has_clauses


def _is_plain_value(symbols: Symbols) -> bool:
    """Whether these can be a value of a slot that knows no phrases: no words, or a few with no space between."""
    marks = {bare(symbol) for symbol in symbols}
    words = sum(map(is_word, symbols))
    if not words:
        return '"' not in marks
    return words <= LONGEST_VALUE and all(map(is_glued, symbols[1:])) and marks.isdisjoint(('"', "=", ",", ";"))


def _stays_inside(marks: list[str], opener: str, closer: str) -> bool:
    """Whether nothing here closes the bracket before it."""
    depth = 0
    for mark in marks:
        if mark == opener:
            depth += 1
        elif mark == closer:
            depth -= 1
        if depth < 0:
            return False
    return True


def _is_spaced(sequence: Symbols, start: int, end: int, role: Role) -> bool:
    """It must come out the same for all the fillers of a slot, the empty one too."""
    if role & Role.GLUED or (start < end and is_glued(sequence[start])):
        return False
    if not role & Role.OPTIONAL and start < end:
        return True
    is_tight = start == 0 or bare(sequence[start - 1]) in _TIGHT or (end < len(sequence) and is_glued(sequence[end]))
    return not is_tight
