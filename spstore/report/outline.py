"""A grammar cut down to what a person can read: its most telling classes, and the links between them that matter."""

import math
from collections import Counter, defaultdict
from typing import NamedTuple

from spstore.grammar.grammar import Contents, Grammar, is_data, references
from spstore.grammar.succession import Succession, succession_of
from spstore.grammar.unfolding import written_out
from spstore.results import PatternClass, RankedGrammar

START, END = "(start)", "(end)"

FRAMES = 8
"""A root with so few members says what a record is made of, and is shown first however few words it holds."""

LEAST_SHARE = 0.05
"""Of a class's uses. A follower that is rarer is not shown."""

Link = tuple[int | None, int | None]
"""Two classes: the earlier and the later in prose, where None is a record's edge; otherwise the user and the used."""


class Followers(NamedTuple):
    """A class of units in prose, or a record's start; and what comes next, with its share, commonest first."""

    earlier: str
    uses: int
    later: list[tuple[str, float]]


class Outline:
    def __init__(self, ranked: RankedGrammar) -> None:
        self._grammar = grammar = ranked.grammar
        self.classes = dict(zip(grammar.classes, ranked.classes, strict=True))
        self.succession = succession_of(grammar)
        hidden = self.succession.glue if self.succession else set()
        self.choices = [
            cls
            for cls, members in grammar.classes.items()
            if cls not in hidden and (len(members) > 1 or cls == grammar.root)
        ]

    def telling(self, limit: int) -> dict[int, PatternClass]:
        """The classes that offer a choice, from the top down; or if there are too many, the most telling."""
        grammar, chosen = self._grammar, self.choices
        if len(chosen) > limit or self.succession:
            first = grammar.root if len(grammar.classes[grammar.root]) <= FRAMES else None
            chosen = sorted(chosen, key=lambda cls: (cls != first, -_told(grammar, cls)))
        return {cls: self.classes[cls] for cls in chosen[:limit]}

    def followers(self, limit: int) -> list[Followers]:
        """For prose: a record's start, and then the commonest classes of units in the order that they lead on."""
        if not self.succession:
            return []
        later: defaultdict[int | None, Counter[int | None]] = defaultdict(Counter)
        for (one, other), count in self.succession.links.items():
            later[one][other] = count
        rows = []
        for cls in _led_on(later, _commonest(self.succession, limit)):
            uses = later[None].total() if cls is None else self.succession.uses[cls]
            shares = [(self._shown(other, END), count / uses) for other, count in later[cls].most_common()]
            common = shares[:1] + [each for each in shares[1:] if each[1] >= LEAST_SHARE]
            rows.append(Followers(self._shown(cls, START), uses, common))
        return rows

    def links(self, limit: int) -> tuple[list[int], dict[Link, int]]:
        """The classes to draw, and how often each link between two of them is taken."""
        if self.succession:
            drawn, links = _commonest(self.succession, limit), self.succession.links
        else:
            drawn = list(self.telling(limit))
            links = Counter()
            for cls in drawn:
                for contents, count in self._grammar.classes[cls].items():
                    for used in () if is_data(contents) else references(written_out(self._grammar, contents)):
                        links[cls, used] += count
        known = {None, *drawn}
        return drawn, {link: count for link, count in links.items() if known.issuperset(link) and link[0] != link[1]}

    def _shown(self, cls: int | None, edge: str) -> str:
        return edge if cls is None else f"<{self.classes[cls].label}>"


def _commonest(succession: Succession, limit: int) -> list[int]:
    return [cls for cls, _ in Counter(succession.uses).most_common(limit)]


def _led_on(later: defaultdict[int | None, Counter[int | None]], classes: list[int]) -> list[int | None]:
    """From the start, each next class is the one that those so far lead to most."""
    order: list[int | None] = [None]
    reached = Counter(later[None])
    left = list(classes)
    while left:
        order.append(best := max(left, key=lambda cls: reached[cls] / max(later[cls].total(), 1)))
        left.remove(best)
        reached += later[best]
    return order


def _told(grammar: Grammar, cls: int) -> float:
    """The bits that a class spends on choosing words. One that chooses among other classes spends none."""
    uses = grammar.total(cls)
    members = grammar.classes[cls].items()
    return sum(count * math.log2(uses / count) * _share_of_words(grammar, contents) for contents, count in members)


def _share_of_words(grammar: Grammar, contents: Contents) -> float:
    items = list(written_out(grammar, contents))
    return 1 - len(references(items)) / len(items) if items else 0.0
