"""The parts of a parse that fill open classes."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, filterfalse, islice, product
from typing import NamedTuple

from spstore.grammar.grammar import Contents, Grammar, Member, Symbols
from spstore.grammar.steps import walk
from spstore.symbols.kind import Kind
from spstore.templates.openness import MARK, Fillers, is_value_like, sketch_of
from spstore.templates.outlines import LONGEST

_DEPTH, _LONGEST_SKETCH = 8, 200  # enough to tell a value from a message, and an end to recursion
_MOST_FORMS, _MOST_OF_A_PATTERN = 5000, 500  # time to a first template, against rare forms left out

Steps = tuple[Member, ...]


class Span(NamedTuple):
    """Symbols that show as one `<*>`. If `spaced`, a space before them goes in the template, not in the value."""

    start: int
    end: int
    spaced: bool


class Classes:
    """A grammar's classes, as open or closed."""

    def __init__(self, grammar: Grammar, kind: Kind) -> None:
        self._grammar = grammar
        self._kind = kind
        self._sketches = cache(self._sketch_members)
        self._fillers = cache(lambda cls, depth: Fillers.weighed(self._sketches(cls, depth)))
        self._longest = cache(lambda cls, depth: max(sorted(self._sketches(cls, depth)), key=len, default=" "))
        self._forms = cache(self._multiply_out)

    def role(self, cls: int) -> int:
        """In how many of the three sorts of place the class is open."""
        return sum(map(self._fillers(cls, _DEPTH).are_open, ("", "a", "=")))

    def may_vary(self, members: Iterable[Member]) -> bool:
        """Whether any of these has a slot that is open in some place. It is far quicker than `spans`."""
        return any(map(self._may_vary, members))

    def spans(self, sequence: Symbols, steps: Sequence[Member]) -> Iterator[Span]:
        """The outermost members of a parse, known or spelled out, that are values in open classes."""
        at = 0
        opened: list[Member] = []
        masked: tuple[int, Span] | None = None  # with its depth
        for item in walk(steps) if steps else ():
            if isinstance(item, str):
                at += 1
            elif isinstance(item, Member):
                if not masked and opened and self._is_slot(opened[-1], item.cls):
                    fillers = self._fillers(item.cls, _DEPTH)
                    if fillers.are_open_at(sequence, at, self._kind) and self._is_value(item.contents):
                        masked = len(opened), Span(at, at, fillers.spaced)
                opened.append(item)
            else:
                opened.pop()
                if masked and masked[0] == len(opened):
                    yield masked[1]._replace(end=at)
                    masked = None

    def forms(self) -> list[Steps]:
        """A parse for each form of line that the grammar has: closed classes are multiplied out, open ones are not."""
        return self._forms(self._grammar.root, _DEPTH)

    def _may_vary(self, member: Member) -> bool:
        return any(
            isinstance(item, int) and self._is_slot(member, item) and self._fillers(item, _DEPTH).are_open("=")
            for item in member.contents
        )

    def _is_slot(self, parent: Member, cls: int) -> bool:
        """A whole record is no slot, and nor is a phrase of an open sequence."""
        root = self._grammar.root
        return cls != root and (parent.cls != root or (len(parent.contents) > 1 and root not in parent.contents))

    def _is_value(self, contents: Contents) -> bool:
        return is_value_like(self._sketch(contents, _DEPTH))

    def _sketch(self, contents: Contents, depth: int) -> str:
        """A closed class shows as its longest member."""
        sketch = ""
        for item in contents[:_LONGEST_SKETCH]:
            if isinstance(item, str):
                sketch += sketch_of((item,), self._kind)
            elif (fillers := self._fillers(item, depth - 1)).are_open(MARK + sketch):  # taken to be in mid-line
                sketch += " " * fillers.spaced + MARK
            else:
                sketch += self._longest(item, depth - 1)
        return sketch[:_LONGEST_SKETCH]

    def _sketch_members(self, cls: int, depth: int) -> dict[str, int]:
        """With their counts. A member that is just another class brings that class's members."""
        found: dict[str, int] = {}
        for contents, count in self._grammar.classes.get(cls, {}).items() if depth else ():
            if len(contents) == 1 and isinstance(contents[0], int):
                found |= self._sketches(contents[0], depth - 1)
            else:
                found[self._sketch(contents, depth)] = count
        return found

    def _multiply_out(self, cls: int, depth: int) -> list[Steps]:
        counts = self._grammar.classes.get(cls, {}) if depth else {}
        members = [each for each in sorted(counts, key=lambda each: -counts[each]) if cls not in each]
        if cls != self._grammar.root and self._fillers(cls, _DEPTH).are_open(""):
            members = [*islice(filter(self._is_value, members), 1), *filterfalse(self._is_value, members)]
        forms = (
            (Member(cls, contents), *chain(*inner))
            for contents in members
            for inner in islice(
                product(*(self._forms(item, depth - 1) for item in contents if isinstance(item, int))),
                _MOST_OF_A_PATTERN,
            )
        )
        return [steps for steps in islice(forms, _MOST_FORMS) if sum(len(step.contents) for step in steps) <= LONGEST]
