"""Old as the general builder sees it: what each symbol costs, and an index to the patterns worth aligning with."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from heapq import nlargest, nsmallest
from math import log2

from spstore.grammar.pattern import CLOSE, OPEN, Pattern

BRACKETS = (OPEN, CLOSE)

_LONGEST_RUN = 3  # of symbols in a key: sharper look-ups against the size of the index
_RUN_SIZES = range(1, _LONGEST_RUN + 1)
_START = ("",)  # begins the key for the first run of a pattern's contents
_READ = 20  # postings read for each target wanted: finding rare patterns against time


class Targets:
    """Patterns are known by their number, commonest first, and every list of them is in that order."""

    def __init__(self, patterns: Iterable[Pattern]) -> None:
        self.patterns = sorted(patterns, key=lambda pattern: (-pattern.frequency, pattern))
        self.contents: list[tuple[str, ...]] = []
        self.ids: list[tuple[str, ...]] = []
        self.owners: dict[str, list[int]] = {}  # the patterns that have a symbol as an ID symbol
        self.nulls: dict[str, int] = {}  # the null pattern of each class that has one
        holders: defaultdict[tuple[str, ...], list[int]] = defaultdict(list)
        frequencies: defaultdict[str, int] = defaultdict(int)
        for number, (symbols, is_id, frequency) in enumerate(self.patterns):
            id_symbols: list[str] = []
            others: list[str] = []
            for symbol, flag in zip(symbols, is_id, strict=True):
                frequencies[symbol] += frequency
                if symbol not in BRACKETS:
                    (id_symbols if flag else others).append(symbol)
            contents, ids = tuple(others), tuple(id_symbols)
            self.contents.append(contents)
            self.ids.append(ids)
            for symbol in set(ids):
                self.owners.setdefault(symbol, []).append(number)
            runs = {contents[at : at + size] for at in range(len(contents)) for size in _RUN_SIZES}
            for key in (*runs, _START + contents[:_LONGEST_RUN]):
                holders[key].append(number)
            if not contents:
                self.nulls.update((symbol, number) for symbol in ids if symbol not in self.nulls)
        self._holders = dict(holders)
        total = sum(frequencies.values())
        self.bits = {symbol: log2(total / frequency) for symbol, frequency in frequencies.items()}

    def users(self, symbol: str, wanted: int) -> list[int]:
        """The commonest patterns with this contents symbol: enough to pick `wanted` from."""
        return self._holders.get((symbol,), [])[: _READ * wanted]

    def sharing_contents(self, new: Sequence[str], wanted: int) -> list[int]:
        """For each symbol of New, the `wanted` patterns that hold it, and as many that start there, by best fit."""
        keys = [
            [(*start, *run[:size]) for size in range(1, len(run) + 1)]
            for run in dict.fromkeys(tuple(new[at : at + _LONGEST_RUN]) for at in range(len(new)))
            for start in ((), _START)
        ]
        postings = {key: self._holders.get(key, [])[: _READ * wanted] for group in keys for key in group}
        votes: Counter[int] = Counter()
        for numbers in postings.values():
            # A list that was cut off would vote only for common patterns.
            votes.update(numbers if len(numbers) < _READ * wanted else dict.fromkeys(numbers, 0))
        fit = {number: (count - len(self.contents[number]), -number) for number, count in votes.items()}
        chosen: set[int] = set()
        for group in keys:
            chosen.update(nlargest(wanted, set().union(*map(postings.__getitem__, group)), key=fit.__getitem__))
        return sorted(chosen)

    def sharing_ids(self, new: Sequence[str], wanted: int) -> list[int]:
        return sorted({number for symbol in set(new) for number in self.owners.get(symbol, [])[:wanted]})

    def supported(self, symbols: Iterable[str], wanted: int) -> set[str]:
        """These symbols, and the ID symbols of the patterns that could be built up from them alone."""
        found = set(symbols)
        waiting = sorted(found & self.owners.keys())
        for symbol in waiting:
            for number in self.users(symbol, wanted):
                if all(item in found or item in self.nulls for item in self.contents[number]):
                    waiting += [name for name in self.ids[number] if name not in found]
                    found.update(self.ids[number])
            if len(waiting) > _READ * _READ * wanted:
                break
        return found

    def likeliest_users(self, symbol: str, supported: set[str], wanted: int) -> list[int]:
        """The patterns that refer to a symbol and have fewest contents symbols without support."""
        return nsmallest(
            wanted,
            self.users(symbol, wanted),
            key=lambda number: sum(item not in supported for item in self.contents[number]),
        )
