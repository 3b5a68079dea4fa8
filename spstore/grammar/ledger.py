"""A grammar over words, with its score in real bits kept up to date as it changes."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain, count
from math import lgamma, log
from typing import NamedTuple

from spstore.grammar.grammar import Contents, Grammar, Member, Symbols
from spstore.grammar.tally import Tally
from spstore.grammar.unfolding import words_and_references

Body = tuple[int, ...]
"""A pattern's contents as the ledger sees them: classes (from 0 up) and words (from -1 down)."""

_END, _WORD_END = -(2**40), ""  # of a member, and of a word's spelling: no item or symbol is either


class Score(NamedTuple):
    G: float
    E: float

    @property
    def T(self) -> float:
        return self.G + self.E


class Ledger:
    """The score of a grammar over words, kept up to date as members come and go.

    G spells each distinct word once, then writes each member as words and references, with an end mark. The alphabet is
    the same for every grammar, so it is free.
    E codes each choice of a member within its class.
    """

    def __init__(self) -> None:
        self.classes: dict[int, Tally[Body]] = {}
        self._items: Tally[int] = Tally()
        self._written: list[int] = []
        self._erased: list[int] = []
        self._spelling: Tally[str] = Tally()  # the symbols of the words in use, and their ends
        self._words: list[Symbols] = []
        self._numbers: dict[Symbols, int] = {}
        self._lexicon = 0  # distinct words in use
        self._spelled = 0  # those of several symbols
        self._E = 0.0
        self._bits: dict[int, float] = {}  # each class's part in _E
        self._changed: set[int] = set()  # classes whose part is out of date

    def word(self, symbols: Symbols) -> int:
        """The item that stands for a word."""
        if symbols not in self._numbers:
            self._numbers[symbols] = ~len(self._words)
            self._words.append(symbols)
        return self._numbers[symbols]

    def symbols(self, word: int) -> Symbols:
        return self._words[~word]

    def add(self, cls: int, body: Body, change: int) -> int:
        """Change a member's count. The result is 1 if that makes the member, -1 if it ends it, and otherwise 0."""
        members = self.classes.get(cls)
        if members is None:
            members = self.classes[cls] = Tally()
        before = members.add(body, change)
        self._changed.add(cls)
        if before and before + change:
            return 0
        if not members.total:
            del self.classes[cls]
        step = -1 if before else 1
        (self._erased if before else self._written).extend((*body, _END))
        return step

    @property
    def items(self) -> Tally[int]:
        """How often each word and class is written in G. Most of a change's erasing and writing cancels out."""
        if self._written or self._erased:
            changes = Counter(self._written)
            changes.subtract(Counter(self._erased))
            self._written, self._erased = [], []
            lexicon: dict[int, list[Symbols]] = {}
            for item, change in changes.items():
                if change and self._items.add(item, change) in (0, -change) and _END < item < 0:
                    lexicon.setdefault(1 if change > 0 else -1, []).append(self._words[~item])
            for step, words in lexicon.items():
                for symbol, times in Counter(chain.from_iterable(words)).items():
                    self._spelling.add(symbol, step * times)
                self._spelling.add(_WORD_END, step * len(words))
                self._lexicon += step * len(words)
                self._spelled += step * sum(len(word) > 1 for word in words)
        return self._items

    @property
    def is_spelled(self) -> bool:
        """Whether any word in use has several symbols. Reading `items` brings that count up to date."""
        return bool(self.items.total and self._spelled)

    @property
    def score(self) -> Score:
        for cls in self._changed:
            self._E -= self._bits.pop(cls, 0.0)
            if cls in self.classes:
                self._E += self._bits.setdefault(cls, self.classes[cls].bits)
        self._changed.clear()
        # Which of the distinct items are words. If each word is one symbol they are the alphabet, which is known.
        kinds = len(self.items.counts)
        which = (lgamma(kinds + 1) - lgamma(self._lexicon + 1) - lgamma(kinds - self._lexicon + 1)) / log(2)
        return Score(self.items.bits + which + (self._spelling.bits if self.is_spelled else 0.0), self._E)

    def grammar(self, root: int) -> Grammar:
        """In the papers' form: where words are spelled, a word inside a phrase is a pattern with its own class."""
        unused = count(max([root, *self.classes]) + 1)
        homes: dict[int, int] = {}
        uses: list[tuple[Member, int]] = []
        for cls, members in self.classes.items():
            for body, times in members.counts.items():
                contents: list[str | int] = []
                for item in body:
                    if item >= 0:
                        contents.append(item)
                    elif self.is_spelled and len(body) > 1:
                        if item not in homes:
                            homes[item] = next(unused)
                        contents.append(homes[item])
                        uses.append((Member(homes[item], self.symbols(item)), times))
                    else:
                        contents += self.symbols(item)
                uses.append((Member(cls, tuple(contents)), times))
        return Grammar.counted(root, uses)


def wording(ledger: Ledger, runs: bool) -> Callable[[Contents], Body]:
    """The function that writes contents over words: each run of data symbols is a word, or else each symbol is."""

    @cache
    def single(item: str | int) -> int:
        return ledger.word((item,)) if isinstance(item, str) else item

    def items(contents: Contents) -> Body:
        if not runs or len(contents) < 2:
            return tuple(map(single, contents))
        return tuple(item if isinstance(item, int) else ledger.word(item) for item in words_and_references(contents))

    return items


def worded(grammar: Grammar, ledger: Ledger, runs: bool) -> Iterator[tuple[int, Body, int]]:
    """A grammar's members over words.

    A class that holds nothing but one word is that word's name, so a reference to it is the word itself.
    """
    items = wording(ledger, runs)
    bodies = [
        (cls, items(contents), times) for cls, members in grammar.classes.items() for contents, times in members.items()
    ]
    names = {
        cls: body[0]
        for cls, body, _ in bodies
        if len(body) == 1 and body[0] < 0 and len(grammar.classes[cls]) == 1 and cls != grammar.root
    }
    for cls, body, times in bodies:
        if cls not in names:
            yield cls, tuple(map(names.get, body, body)) if names else body, times
