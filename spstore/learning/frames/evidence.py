"""Whether the words that fill one place are values, or different things to say.

A place that keeps getting new words holds values. Each sign that they are values lowers the number of different words
that this takes, and each sign that they are wording doubles it. Where it cannot be told, the words are wording.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from spstore.grammar.grammar import Symbols
from spstore.symbols.log_tokens import NAME, PATH, bare, is_value, is_word
from spstore.templates.conventions import is_level

CLOSED, GROWING, ASSIGNED, FAMILIAR = 6, 4, 3, 2
"""The different fillers that make a slot: if they recur; if half were seen only once; if a key or quotation marks set
them off; and if they look like values already. Fewer joins templates sooner, and hides more events."""

BEYOND_DOUBT = 100
"""So many, half of them seen only once, make a slot even where a line's very message would stand."""

_DIGITS, _IDENTIFIER = re.compile(r"\d+"), re.compile(r"\d|^[a-z]+\.[a-z]+\.")


class Fillers(NamedTuple):
    """The records that have each word in a place, and the classes of the values that others have there."""

    words: Mapping[str, int]
    classes: Collection[str] = ()

    @classmethod
    def counted(cls, cells: Iterable[tuple[Symbols, int]]) -> "Fillers":
        distinct: Counter[Symbols] = Counter()
        for cell, records in cells:
            distinct[cell] += records
        words: Counter[str] = Counter()
        classes: set[str] = set()
        for cell, records in distinct.items():
            if any(map(is_word, cell)):
                words[" ".join(bare(symbol) for symbol in cell if not is_value(symbol))] += records
            else:
                classes.update(map(bare, filter(is_value, cell)))
        return cls(words, classes)

    @property
    def size(self) -> int:
        return len(self.words) + 1 if self.classes else len(self.words)

    @property
    def named(self) -> bool:
        """Whether any is plainly the name of something."""
        return NAME in self.classes or PATH in self.classes or any(map(_IDENTIFIER.search, self.words))

    @property
    def are_growing(self) -> bool:
        return 2 * sum(records == 1 for records in self.words.values()) >= len(self.words)

    @property
    def are_identifiers(self) -> bool:
        """Whether most differ only in their digits, as `eth0` and `eth1` do, or are made like the names beside them."""
        made = [word for word in self.words if _IDENTIFIER.search(word)]
        stems = {_DIGITS.sub("", word) for word in made}
        return 2 * len(made) > len(self.words) and (NAME in self.classes or 2 * len(stems) <= len(made))

    @property
    def are_inflected(self) -> bool:
        """Whether most end alike, as the verbs of any language do and as names do not."""
        lasts = {word.split()[-1].lower() for word in self.words}
        endings = Counter(word[-2:] for word in lasts if word[-2:].isalpha())
        return 2 * max(endings.values(), default=0) > max(len(lasts), 4)

    @property
    def are_levels(self) -> bool:
        return 2 * sum(any(map(is_level, word.split())) for word in self.words) > len(self.words)

    def are_mostly(self, known: Collection[str]) -> bool:
        return 2 * sum(word in known for word in self.words) > len(self.words)


class Signs(NamedTuple):
    """What the lines around a place say of it."""

    assigned: bool = False  # after a key, or between quotation marks
    bounded: bool = True  # wording or punctuation follows
    familiar: bool = False  # its words or its key belong to a slot elsewhere
    doubts: int = 0
    is_message: bool = False  # nothing else tells what happened


def are_values(fillers: Fillers, signs: Signs) -> bool:
    if signs.is_message or fillers.are_levels:
        return fillers.size >= BEYOND_DOUBT and fillers.are_growing
    if fillers.are_identifiers:
        return fillers.size >= FAMILIAR
    if signs.familiar or (fillers.named and (signs.bounded or signs.assigned)):
        needed = FAMILIAR
    elif signs.assigned:
        needed = ASSIGNED
    else:
        needed = GROWING if fillers.are_growing else CLOSED
    doubts = signs.doubts + 1 if fillers.are_inflected else signs.doubts
    return fillers.size >= needed * 2.0**doubts
