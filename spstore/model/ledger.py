"""A grammar over words, with its score in real bits kept up to date as it changes."""

from collections.abc import Iterator
from itertools import count, groupby
from typing import NamedTuple

from spstore.model.grammar import Contents, Grammar, Member, Symbols
from spstore.model.spelling import Spelling
from spstore.model.tally import Tally

Body = tuple[int, ...]
"""A pattern's contents as the ledger sees them: classes (from 0 up) and words (from -1 down)."""

_END = -(2**40)


class Score(NamedTuple):
    G: float
    E: float

    @property
    def T(self) -> float:
        return self.G + self.E


class Ledger:
    """The score of a grammar over words, kept up to date as members come and go.

    G spells each distinct word once, then writes each member as words and references, with an end mark.
    E codes each choice of a member within its class.
    """

    def __init__(self, factor: float = 1.0) -> None:
        self.factor = factor
        self.classes: dict[int, Tally[Body]] = {}
        self.items: Tally[int] = Tally()
        self._spelling = Spelling()
        self._words: list[Symbols] = []
        self._numbers: dict[Symbols, int] = {}

    def word(self, symbols: Symbols) -> int:
        """The item that stands for a word."""
        if symbols not in self._numbers:
            self._numbers[symbols] = ~len(self._words)
            self._words.append(symbols)
        return self._numbers[symbols]

    def symbols(self, word: int) -> Symbols:
        return self._words[~word]

    def add(self, cls: int, body: Body, change: int) -> None:
        members = self.classes.setdefault(cls, Tally())
        before = members.add(body, change)
        if before and before + change:
            return
        step = -1 if before else 1
        self.items.add(_END, step)
        for item in body:
            mentions = self.items.add(item, step)
            if item < 0 and not (mentions and mentions + step):
                self._spelling.add(self._words[~item], step)

    @property
    def score(self) -> Score:
        # One bit for each distinct item says whether it is a word or a class.
        G = self.factor * self._spelling.bits + self.items.bits + len(self.items.counts)
        return Score(G, sum(members.bits for members in self.classes.values()))

    def grammar(self, root: int) -> Grammar:
        """In the papers' form: where words are spelled, a word inside a phrase is a pattern with its own class."""
        spelled = any(item < 0 and item != _END and len(self.symbols(item)) > 1 for item in self.items.counts)
        unused = count(max([root, *self.classes]) + 1)
        homes: dict[int, int] = {}
        uses: list[tuple[Member, int]] = []
        for cls, members in self.classes.items():
            for body, times in members.counts.items():
                contents: list[str | int] = []
                for item in body:
                    if item >= 0:
                        contents.append(item)
                    elif spelled and len(body) > 1:
                        if item not in homes:
                            homes[item] = next(unused)
                        contents.append(homes[item])
                        uses.append((Member(homes[item], self.symbols(item)), times))
                    else:
                        contents += self.symbols(item)
                uses.append((Member(cls, tuple(contents)), times))
        return Grammar.counted(root, uses)


def worded(grammar: Grammar, ledger: Ledger, runs: bool) -> Iterator[tuple[int, Body, int]]:
    """A grammar's members over words: each run of data symbols is a word, or else each symbol is.

    A class that holds nothing but one word is that word's name, so a reference to it is the word itself.
    """

    def items(contents: Contents) -> Iterator[int]:
        for is_data, run in groupby(contents, lambda item: isinstance(item, str)):
            if is_data and runs:
                yield ledger.word(tuple(map(str, run)))
            else:
                yield from (ledger.word((item,)) if isinstance(item, str) else item for item in run)

    bodies = [(cls, tuple(items(contents)), times) for (cls, contents), times in grammar.members()]
    names = {
        cls: body[0]
        for cls, body, _ in bodies
        if len(body) == 1 and body[0] < 0 and len(grammar.classes[cls]) == 1 and cls != grammar.root
    }
    for cls, body, times in bodies:
        if cls not in names:
            yield cls, tuple(names.get(item, item) for item in body), times
