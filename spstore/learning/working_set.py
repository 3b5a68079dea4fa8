"""A bounded part of Old in memory, indexed so that few of its patterns need be aligned with New."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise

from spstore.grammar.grammar import Contents, Member, Symbols
from spstore.learning.old import ROOT
from spstore.parsing.pairwise import Spans

LONGEST = 60
"""The most symbols in a pattern that the papers' steps take up. Their work grows with its square."""

POSTINGS = 16
"""How many of the latest patterns with a symbol, or a pair of them, get its vote. More finds older patterns too."""


class WorkingSet:
    """Patterns with the same contents are one pattern, which gains a class for each context (SP70 4.5.2)."""

    def __init__(self, members: Iterable[Member], next_class: int) -> None:
        self.next_class = next_class
        self.derived: list[Member] = []
        self.work = 0
        self._homes: dict[Contents, list[int]] = {}
        self._sizes: Counter[int] = Counter()
        self._starting: dict[str | int, list[Contents]] = defaultdict(list)
        self._holding: dict[object, list[Contents]] = defaultdict(list)
        for member in members:
            self.remember(member)

    def remember(self, member: Member) -> bool:
        """Index a member. The result is whether it was new."""
        cls, contents = member
        if contents not in self._homes:
            self._homes[contents] = []
            for key in dict.fromkeys((*contents, *pairwise(contents))):
                self._holding[key].append(contents)
            if contents:
                self._starting[contents[0]].append(contents)
        if cls in self._homes[contents]:
            return False
        self._homes[contents].append(cls)
        self._sizes[cls] += 1
        return True

    def add(self, cls: int, contents: Contents) -> None:
        """Put a derived pattern in a class, unless it is there."""
        if contents != (cls,) and self.remember(Member(cls, contents)):
            self.derived.append(Member(cls, contents))

    def class_of(self, *alternatives: Contents) -> int:
        """The largest class that has all of these patterns already, or else a new one of just them."""
        shared = set.intersection(*(set(self._homes.get(contents, ())) for contents in alternatives)) - {ROOT}
        if shared:
            return max(sorted(shared), key=self._sizes.__getitem__)
        cls, self.next_class = self.next_class, self.next_class + 1
        for contents in alternatives:
            self.add(cls, contents)
        return cls

    def members(self) -> Iterator[Member]:
        return (Member(cls, contents) for contents, homes in self._homes.items() for cls in homes)

    def spans(self, new: Symbols, most_work: int) -> Spans:
        """Where each class fully aligns with New: only such an alignment may be part of a larger one (SP71 4.2)."""
        spans: list[dict[str | int, set[int]]] = [{} for _ in range(len(new) + 1)]
        for start in reversed(range(len(new))):
            found: list[tuple[str | int, int]] = [(new[start], start + 1)]
            for item, stop in found:
                if stop in spans[start].setdefault(item, set()):
                    continue
                spans[start][item].add(stop)
                for contents in self._starting.get(item, ()) if self.work < most_work else ():
                    stops = {stop}
                    for later in contents[1:]:
                        self.work += len(stops)
                        if not (stops := {end for at in stops for end in spans[at].get(later, ())}):
                            break
                    found += ((cls, end) for end in sorted(stops) for cls in self._homes[contents])
            self.work += len(found)
        return spans[:-1]

    def targets(self, new: Symbols, spans: Spans, count: int) -> list[Contents]:
        """The patterns that share most with New. A shared class counts for the symbols and pairs that it covers."""
        shared: dict[object, int] = dict.fromkeys(pairwise(new), 1)
        for start, here in enumerate(spans):
            for item, stops in here.items():
                shared[item] = max(shared.get(item, 0), 2 * (max(stops) - start) - 1)
        votes: Counter[Contents] = Counter()
        for key, weight in shared.items():
            for contents in self._holding.get(key, [])[-POSTINGS:]:
                votes[contents] += weight
        self.work += len(votes)
        return [contents for contents, _ in votes.most_common(count)]
