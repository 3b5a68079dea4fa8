"""Production: texts drawn from a grammar by its frequencies."""

from functools import cache
from itertools import accumulate
from random import Random

from spstore.errors import StoreError
from spstore.grammar.grammar import Contents, Grammar, Symbols

MOST_CHOICES = 10_000
"""A draw that takes more choices is begun again, since recursion may never end. More admits longer texts."""

PATIENCE = 100 * MOST_CHOICES
"""The choices spent on one text before the grammar is taken to produce none."""


def sample(grammar: Grammar, count: int, seed: int | None) -> list[Symbols]:
    """Sequences that the grammar produces in full. None of them is empty."""
    random = Random(seed)

    @cache
    def members(cls: int) -> tuple[list[Contents], list[int]]:
        counts = grammar.classes.get(cls, {})
        return list(counts), list(accumulate(counts.values()))

    def draw() -> Symbols:
        spent = 0
        while spent < PATIENCE:
            symbols: list[str] = []
            stack: list[str | int] = [grammar.root]
            limit = spent + MOST_CHOICES
            while stack and spent < limit:
                item = stack.pop()
                if isinstance(item, str):
                    symbols.append(item)
                    continue
                spent += 1
                patterns, totals = members(item)
                if not patterns:
                    symbols = []
                    break
                stack += random.choices(patterns, cum_weights=totals)[0][::-1]
            if symbols and not stack:
                return tuple(symbols)
        raise StoreError("The best grammar produces no text. Run `spstore learn` on some records first.")

    return [draw() for _ in range(count)]
