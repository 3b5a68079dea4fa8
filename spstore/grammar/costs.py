"""T = G + E: the size of a grammar, and of the records once it has encoded them."""

from typing import NamedTuple

from spstore.grammar.grammar import Corpus, Grammar
from spstore.grammar.ledger import Ledger, Score, worded
from spstore.grammar.sfe import papers_score
from spstore.grammar.tally import Tally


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
    symbols: Tally[str] = Tally()
    for sequence, count in corpus.items():
        for symbol in (*sequence, ""):
            symbols.add(symbol, count)
    return costs.factor * symbols.bits
