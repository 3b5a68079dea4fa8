"""Grammars for natural text: the root is an open sequence of phrases."""

from spstore.learning.lexicon import segmentations
from spstore.learning.old import ROOT
from spstore.model.grammar import Corpus, Grammar
from spstore.model.ledger import Ledger


def open_sequences(corpus: Corpus, seed: int) -> list[Grammar]:
    """Open-root grammars with counts."""
    grammars = []
    for cut in segmentations(corpus, seed)[:3]:
        ledger = Ledger()
        for words, count in cut.items():
            ledger.add(ROOT, (1,), count)
            if len(words) > 1:
                ledger.add(ROOT, (ROOT, 1), count * (len(words) - 1))
            for word in words:
                ledger.add(1, (ledger.word(word),), count)
        grammars.append(ledger.grammar(ROOT))
    return grammars
