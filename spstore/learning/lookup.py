"""Ways into a large Old, and into the open cases, that cost the same whatever their size."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator
from itertools import chain, islice, pairwise

from spstore.grammar.grammar import Contents, Grammar, Member, Symbols, is_data, references

LATEST = 16
"""How many of the latest patterns that hold a symbol, or a pair of them, are found by it. More finds older ones too."""

LONGEST_WORD, MOST_ABSTRACT = 12, 200
"""Of Old, deriving sees the data of up to so many symbols, and so many patterns above that. More is slower."""

INDEXED_CASES = 20_000
"""The index of cases starts again at this size, without those that have closed: memory against indexing twice."""


class Likes:
    """The cases by their symbols and pairs of symbols."""

    def __init__(self) -> None:
        self._indexed: set[Symbols] = set()
        self._holding: defaultdict[object, list[Symbols]] = defaultdict(list)

    def add(self, cases: Iterable[Symbols]) -> None:
        if len(self._indexed) > INDEXED_CASES:
            self._indexed.clear()
            self._holding.clear()
        for case in cases:
            if case not in self._indexed:
                self._indexed.add(case)
                for key in _keys(case):
                    self._holding[key].append(case)

    def of(self, new: Symbols, among: Container[Symbols], count: int) -> list[Symbols]:
        """The cases that share most with New. What few of them have counts for more."""
        votes: Counter[Symbols] = Counter()
        for key in _keys(new):
            latest = self._holding.get(key, [])[-LATEST:]
            votes.update(dict.fromkeys(latest, 1 + LATEST // max(1, len(latest))))
        return list(islice((case for case, _ in votes.most_common() if case != new and case in among), count))


def _keys(sequence: Symbols) -> Iterable[object]:
    return dict.fromkeys(chain(sequence, pairwise(sequence)))


class OldIndex:
    """A live grammar's members by their contents. Those that have vanished are passed over when they are found."""

    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._homes: dict[Contents, tuple[int, ...]] = {}
        self._holding: defaultdict[str | int, list[Member]] = defaultdict(list)
        for cls, members in grammar.classes.items():
            for contents in reversed(list(members)):  # the commonest tend to come first, and the latest are found
                self.add(Member(cls, contents))

    def add(self, member: Member) -> None:
        cls, contents = member
        homes = self._homes.get(contents, ())
        if cls != self._grammar.root and cls not in homes:
            self._homes[contents] = (*homes[-LATEST:], cls)
        if not is_data(contents):
            for item in dict.fromkeys(contents):
                self._holding[item].append(member)

    def homes(self, contents: Contents) -> list[int]:
        """The classes, other than the root, that have this pattern."""
        return [cls for cls in self._homes.get(contents, ()) if self.uses(Member(cls, contents))]

    def uses(self, member: Member) -> int:
        return self._grammar.uses(member)

    def relevant(self, sequences: list[Symbols]) -> list[Member]:
        """The members that may align with the first sequence, and the data that the others have too."""
        parts = dict.fromkeys(chain.from_iterable(map(_parts, sequences)))
        words = [Member(cls, part) for part in parts for cls in self.homes(part)]
        own = set(_parts(sequences[0]))
        items: list[str | int] = [*sequences[0], *(cls for cls, part in words if part in own)]
        items = list(dict.fromkeys(items))
        abstract: dict[Member, None] = {}
        for item in items:
            for member in self._holding.get(item, [])[-LATEST:]:
                if len(abstract) < MOST_ABSTRACT and self.uses(member):
                    abstract[member] = None
                    if member.cls not in items:
                        items.append(member.cls)
        below = dict.fromkeys(cls for member in abstract for cls in references(member.contents))
        return list(dict.fromkeys([*words, *abstract, *chain.from_iterable(map(self._tokens, below))]))

    def _tokens(self, cls: int) -> Iterator[Member]:
        """Enough of a class to show whether it offers a choice, and whether it may be empty."""
        members = self._grammar.classes.get(cls, {})
        for contents in (*islice(members, 2), *([()] if () in members else [])):
            if is_data(contents):
                yield Member(cls, contents)


def _parts(sequence: Symbols) -> Iterator[Symbols]:
    for start in range(len(sequence)):
        for stop in range(start + 1, min(len(sequence), start + LONGEST_WORD) + 1):
            yield sequence[start:stop]
