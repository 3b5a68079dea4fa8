"""Drafts for the search to start from."""

from collections.abc import Iterator, Sequence
from itertools import chain

from spstore.alignment.chart import Parser
from spstore.learning.lexicon import segmentations
from spstore.learning.old import ROOT
from spstore.learning.refine.clusters import clustered
from spstore.learning.refine.draft import Budget, Draft
from spstore.learning.refine.trees import forest, regrown
from spstore.model.costs import reading
from spstore.model.grammar import Corpus, Grammar, Member


def drafted(grammar: Grammar, budget: Budget) -> Draft:
    return Draft(False, budget).reading(grammar, spelled=reading(grammar)[1])


def lexical(sample: Corpus, seed: int, budget: Budget) -> Iterator[list[Draft]]:
    """For each way to cut the sample into words, its sentences written over several guesses at the words' classes."""
    for cut in segmentations(sample, seed):
        empty = Draft(any(len(word) > 1 for word in chain.from_iterable(cut)), budget)
        flat = empty.like(((ROOT, tuple(map(empty.word, words))), count) for words, count in cut.items())
        yield list(clustered(flat))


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
