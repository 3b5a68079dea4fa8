"""Drafts for the search to start from."""

from collections.abc import Iterator, Sequence
from itertools import chain

from spstore.alignment.chart import Parser
from spstore.learning.lexicon import segmentations
from spstore.learning.old import ROOT
from spstore.learning.refine.clusters import WORDS, clustered
from spstore.learning.refine.draft import Budget, Draft
from spstore.learning.refine.trees import forest, regrown
from spstore.model.costs import reading
from spstore.model.grammar import Corpus, Grammar, Member

LEXICONS = 2
"""The ways of cutting the sample into words that are descended from. Each costs a few descents."""


def drafted(grammar: Grammar, budget: Budget) -> Draft:
    return Draft(False, budget).reading(grammar, spelled=reading(grammar)[1])


def lexical(sample: Corpus, seed: int, budget: Budget) -> Iterator[Draft]:
    """The sample cut into words in the likeliest ways, each written over several guesses at the words' classes.

    Nothing if there are too many words for that. Such text has no small exact grammar.
    """
    if len(set(chain.from_iterable(sample))) > WORDS:
        return
    lexicons = []
    for cut in segmentations(sample, seed):
        words = set(chain.from_iterable(cut))
        if len(words) <= WORDS:
            empty = Draft(any(len(word) > 1 for word in words), budget)
            flat = empty.like(((ROOT, tuple(map(empty.word, row))), count) for row, count in cut.items())
            lexicons.append(list(clustered(flat)))
        elif not lexicons:
            return
    lexicons.sort(key=lambda drafts: min(draft.T for draft in drafts))
    yield from chain.from_iterable(lexicons[:LEXICONS])


def informed(sample: Corpus, kept: Sequence[Member], budget: Budget) -> Draft:
    """The sample's sentences written over authored and pinned patterns, as far as those go."""
    classes = {item for cls, contents in kept for item in (cls, *contents) if isinstance(item, int)}
    top, piece = max(classes) + 1, max(classes) + 2
    pieces = [*sorted(classes), *dict.fromkeys(chain.from_iterable(sample))]
    sequence = [Member(top, (piece,)), Member(top, (top, piece)), *(Member(piece, (item,)) for item in pieces)]
    parsed = Parser(Grammar.counted(top, ((member, 2) for member in (*kept, *sequence)))).recount(sample)
    uses = chain(parsed.members(), [(Member(ROOT, (top,)), sum(sample.values()))])
    draft = drafted(Grammar.counted(ROOT, uses), budget)
    nodes = forest(draft, sample)
    return regrown(draft, nodes, {node: None for node in nodes if node.cls in (top, piece)})
