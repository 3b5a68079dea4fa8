"""Starts for a language that nests, found by expectation and maximisation from a random grammar.

A descent from the list of the records gains most at first by changes that go too far, and in a recursive language no
later change takes them back. This start errs the other way: it predicts well, with more patterns than it needs.

The grammar has `PAIRS` patterns of two slots each, and any slot may be filled with any pattern or symbol.
Pair `p` has the slots `p` and `PAIRS + p`, and the last slot is the root. Fillers are the pairs, then the symbols.
"""

from collections.abc import Iterator
from itertools import chain

import numpy as np

from spstore.grammar.grammar import Contents, Corpus, Grammar
from spstore.learning.budget import Budget
from spstore.learning.cluster_kernels import Array
from spstore.learning.old import ROOT
from spstore.learning.refine.kernels import expected_uses

TRIES = 5
"""Random grammars. About one in three leads to the best grammar of a deeply recursive language."""

PAIRS, LONGEST = 64, 32
"""Patterns, and symbols in a sequence that is studied. Time goes with the square of each."""

STEPS, BATCH = 120, 64
"""Re-estimates, and the records that each is made from."""

RENT = 2.0
"""The uses in a batch that are charged to each slot, once the grammar has taken shape. More leaves fewer pairs."""

RARE = 0.01
"""A filler with fewer uses in a batch is as good as unused."""

VAGUE = 1.3
"""A grammar that needs this times its rival's bits has found no structure, is slow to parse, and ends the tries."""


def bracketings(corpus: Corpus, rival: float, rng: np.random.Generator, budget: Budget) -> Iterator[Grammar]:
    """Grammars that produce most of the corpus, while the budget lasts. Their counts are only weights.

    There are none for a corpus that one batch could hold: its list is as good a start.
    `rival` is the bits of a record without one.
    """
    sequences = [sequence for sequence in corpus if 0 < len(sequence) <= LONGEST]
    symbols = list(dict.fromkeys(chain.from_iterable(sequences)))
    numbers = {symbol: number for number, symbol in enumerate(symbols, PAIRS)}
    text = np.array([numbers[symbol] for sequence in sequences for symbol in sequence])
    bounds = np.cumsum([0, *map(len, sequences)])
    counts = np.array([corpus[sequence] for sequence in sequences])
    for _ in range(TRIES if len(sequences) > BATCH else 0):
        batches = rng.choice(len(sequences), (STEPS, BATCH), p=counts / counts.sum())
        budget.left -= int((np.diff(bounds)[batches] ** 2).sum())
        uses = _estimated(text, bounds, batches, len(symbols), rng)
        if _bits(uses) > VAGUE * BATCH * rival:
            return
        yield _grammar(uses, symbols)
        if budget.spent:
            return


def _estimated(text: Array, bounds: Array, batches: Array, symbols: int, rng: np.random.Generator) -> Array:
    """How often each slot takes each filler in a batch, in the end."""
    uses = rng.lognormal(size=(2 * PAIRS + 1, PAIRS + symbols))
    for part in np.split(uses, [PAIRS], axis=1):
        part /= 2 * part.sum(axis=1, keepdims=True)
    for step, rows in enumerate(batches, 1):
        rent = RENT if step > STEPS // 3 else 0.0
        smoothed = uses + RARE**2 / BATCH
        chances = smoothed / (smoothed.sum(axis=1, keepdims=True) + rent)
        uses = (uses + expected_uses(chances, text, bounds, rows)) / 2
    return uses


def _bits(uses: Array) -> float:
    """Of all the slots' choices."""
    return float((uses * np.log2((uses.sum(axis=1, keepdims=True) + RARE**2) / (uses + RARE**2))).sum())


def _grammar(uses: Array, symbols: list[str]) -> Grammar:
    """Each slot is a class."""
    names = [*range(ROOT + 1, ROOT + len(uses)), ROOT]
    fillers: list[Contents] = [(names[pair], names[PAIRS + pair]) for pair in range(PAIRS)]
    fillers += zip(symbols)
    classes = {
        name: {fillers[filler]: round(2 * row[filler] / RARE) for filler in np.flatnonzero(row > RARE)}
        for name, row in zip(names, uses, strict=True)
    }
    return Grammar(ROOT, classes).ordered()
