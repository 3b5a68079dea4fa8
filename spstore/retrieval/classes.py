"""What matching takes from Old: the classes that offer a narrow choice of words, such as I, II and III.

Such a word says little about which thing is meant, so it is cheaper to have or to lack. But two texts that make
different choices from one class are about different things.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable

import numpy as np

from spstore.grammar.grammar import Member
from spstore.retrieval import words
from spstore.retrieval.plain import plain
from spstore.symbols import WORDS
from spstore.symbols.kind import Kind

NO_CLASS, MAX_CLASSES = 0, 62  # the most used ones: so that a set of them fits in a number
MAX_MEMBERS = 1000  # a larger class is not worth reading
_NARROW = 6  # bits, at most, that a choice from the class takes on average


def word_classes(members: Iterable[tuple[Member, int]] = (), kind: Kind = WORDS) -> words.Table:
    """For the key of each word that is a member of a narrow class: a number for the one in which it is most used."""
    uses, listed = defaultdict(list), []
    for (cls, contents), count in members:
        uses[cls].append(count)
        symbols = tuple(item for item in contents if isinstance(item, str) and not kind.is_value(item))
        if len(symbols) == len(contents):
            listed.append((count, kind.join(symbols), cls))
    listed.sort()
    narrow = Counter(
        {cls: sum(counts) for cls, counts in uses.items() if len(counts) <= MAX_MEMBERS and 0 < _bits(counts) < _NARROW}
    )
    numbers = {cls: number for number, (cls, _) in enumerate(narrow.most_common(MAX_CLASSES), NO_CLASS + 1)}

    rows, starts = words.words_of(plain([text for _, text, _ in listed]))
    found = {}
    for (_, _, cls), start, size in zip(listed, starts.tolist(), np.diff(starts).tolist(), strict=False):
        if size == 1 and not rows[start, words.DIGITS]:
            found[rows[start, words.KEY]] = numbers.get(cls, NO_CLASS)
    classes = words.Counts()
    classes.add(np.array(list(found), np.uint32), np.array(list(found.values()), np.uint32))
    return classes.table


def _bits(counts: list[int]) -> float:
    total = sum(counts)
    return sum(count * math.log2(total / count) for count in counts) / total
