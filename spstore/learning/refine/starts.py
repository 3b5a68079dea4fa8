"""Drafts for the search to start from. Each is made `like` an empty one, whose words and budget they share."""

from collections.abc import Iterator, Sequence
from itertools import chain

from spstore.alignment.chart import Parser
from spstore.learning.lexicon import segmentations
from spstore.learning.old import ROOT
from spstore.learning.refine.clusters import WORDS, clustered
from spstore.learning.refine.draft import Draft
from spstore.learning.refine.trees import forest, regrown
from spstore.model.grammar import Corpus, Grammar, Member

LEXICONS = 2
"""The ways of cutting the sample into words that are descended from. Each costs a few descents."""


def lexical(empty: Draft, sample: Corpus, seed: int) -> Iterator[Draft]:
    """The sample cut into words in the likeliest ways, each written over several guesses at the words' classes.

    Nothing if there are too many words for that. Such text has no small exact grammar.
    """
    if len(set(chain.from_iterable(sample))) > WORDS:
        return
    uncut = {tuple((symbol,) for symbol in sequence): count for sequence, count in sample.items()}
    lexicons = []
    for cut in segmentations(sample, seed) if empty.spelled else [uncut]:
        if len(set(chain.from_iterable(cut))) <= WORDS:
            flat = empty.like(((ROOT, tuple(map(empty.word, words))), count) for words, count in cut.items())
            lexicons.append(list(clustered(flat)))
        elif not lexicons:
            return
    lexicons.sort(key=lambda drafts: min(draft.T for draft in drafts))
    yield from chain.from_iterable(lexicons[:LEXICONS])


def informed(empty: Draft, sample: Corpus, kept: Sequence[Member]) -> Draft:
    """The sample's sentences written over authored and pinned patterns, as far as those go."""
    classes = {item for cls, contents in kept for item in (cls, *contents) if isinstance(item, int)}
    top, piece = max(classes) + 1, max(classes) + 2
    pieces = [*sorted(classes - {ROOT}), *dict.fromkeys(chain.from_iterable(sample))]
    sequence = [Member(ROOT, (top,)), Member(top, (piece,)), Member(top, (top, piece))]
    members = [*kept, *sequence, *(Member(piece, (item,)) for item in pieces)]
    draft = empty.reading(Parser(Grammar.counted(ROOT, ((member, 2) for member in members))).recount(sample))
    nodes = forest(draft, sample)
    return regrown(draft, nodes, {node: None for node in nodes if node.cls in (top, piece)})
