"""T = G + E: the size of a grammar, and of the records once it has encoded them."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from math import lgamma, log2
from typing import NamedTuple

from spstore.grammar.grammar import Corpus, Grammar
from spstore.grammar.ledger import Ledger, Score, worded
from spstore.grammar.sfe import papers_score
from spstore.grammar.tally import tally_bits


class Costs(NamedTuple):
    """A store's setting: real bits, or the papers' Shannon-Fano-Elias costs, with data weighted by `factor`."""

    papers: bool = False
    factor: float = 1.0


def score(grammar: Grammar, costs: Costs) -> Score:
    """G and E afresh. In real bits, each run of data is read as a word, or each symbol is: whichever is shorter."""
    if costs.papers:
        return papers_score(grammar, costs.factor)
    scores = []
    for runs in (False, True):
        ledger = Ledger()
        for member in worded(grammar, ledger, runs):
            ledger.add(*member)
        scores.append(ledger.score)
    return min(scores, key=lambda found: found.T)


def raw_bits(corpus: Corpus, costs: Costs) -> float:
    """The records' size with no grammar: every symbol and every record's end, each by its frequency."""
    symbols = Counter(chain.from_iterable(corpus))
    for sequence, count in corpus.items():
        if count > 1:
            for symbol in sequence:
                symbols[symbol] += count - 1
    return costs.factor * spelled_bits(list(symbols.values()), sum(corpus.values()))


def spelled_bits(frequencies: Sequence[int], ends: int) -> float:
    """`raw_bits` in real bits, from the frequency of each symbol and the number of records alone."""
    counts = [*frequencies, ends] if ends else []
    return tally_bits(sum(counts), len(counts), sum(lgamma(count + 1) for count in counts))


def naive_bits(listed: Sequence[int], sequences: int, records: int, arrangements: float) -> float:
    """The naive grammar's T in real bits, from counters alone.

    `listed` has each symbol's frequency in the distinct sequences, and `arrangements` is as `tally_bits` takes it.
    """
    return spelled_bits(listed, sequences) + log2(len(listed) + 1) + tally_bits(records, sequences, arrangements)
