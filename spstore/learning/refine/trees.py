"""The alignments of a sample with a sketch, as trees. They know what counts cannot: which choices go together."""

from collections import Counter
from itertools import chain, repeat
from typing import NamedTuple

import numpy as np

from spstore.grammar.grammar import Corpus, Grammar
from spstore.grammar.ledger import Body
from spstore.learning.cluster_kernels import Array
from spstore.learning.cover import covered
from spstore.learning.old import ROOT
from spstore.learning.refine.kernels import link_trees
from spstore.learning.refine.sketch import Rule, Sketch
from spstore.parsing.chart import Parser

COVER_WORK = 40
"""What it takes to cover a symbol."""

WRITTEN_OUT = -1
"""The label of a node whose items are written in its parent."""


class Forest(NamedTuple):
    """A node is one choice of a member. They are numbered parents first, and the arrays up to `offsets` are by node.

    Item `k` of node `n` is `children[offsets[n] + k]`.
    """

    rules: list[Rule]
    chosen: Array  # an index of `rules`
    classes: Array
    weights: Array
    parents: Array  # -1 at the top of a tree
    places: Array  # which of its parent's items it is
    offsets: Array
    children: Array  # -1 for a word


def forest(sketch: Sketch, sample: Corpus) -> Forest | None:
    """Each sequence's best alignment, unless one has none."""
    grammar = sketch.grammar(ROOT)
    rules = [rule for rule, _ in sketch.rules()]
    members = ((cls, contents) for cls in sketch.classes for contents in grammar.classes[cls])
    numbers = {member: number for number, member in enumerate(members)}
    parser = Parser(grammar)
    found = [steps for steps in parser.full(list(sample)) if steps]
    sketch.budget.charge_parsing(parser, sum(map(len, sample)))
    if len(found) < len(sample):
        return None
    # The other steps only name a word.
    chosen = np.fromiter(map(numbers.get, chain.from_iterable(found), repeat(-1)), np.int64)
    weights = np.repeat(list(sample.values()), list(map(len, found)))[chosen >= 0]
    chosen = chosen[chosen >= 0]
    bounds = np.cumsum([0, *(len(body) for _, body in rules)])
    items = np.array([item for _, body in rules for item in body], np.int64)
    classes = np.array([cls for cls, _ in rules])
    return Forest(rules, chosen, classes[chosen], weights, *link_trees(chosen, bounds, items))


def regrown(sketch: Sketch, trees: Forest, labels: Array) -> Sketch:
    """The sketch of these trees with each node in the class of its label."""
    touched = labels != trees.classes
    touched[trees.parents[touched & (trees.parents >= 0)]] = True
    counts = np.bincount(trees.chosen[~touched], trees.weights[~touched], len(trees.rules)).astype(np.int64)
    rules = Counter(dict(zip(trees.rules, counts.tolist(), strict=True)))
    nodes = np.flatnonzero(touched)[::-1]
    children = trees.children.tolist()
    written: dict[int, Body] = {}
    columns = (column[nodes].tolist() for column in (trees.chosen, labels, trees.weights, trees.offsets))
    for node, rule, label, weight, offset in zip(nodes.tolist(), *columns, strict=True):
        body: Body = ()
        for at, item in enumerate(trees.rules[rule][1], offset):
            body += written.get(children[at], (item,))
        if label == WRITTEN_OUT:
            written[node] = body
        else:
            written[node] = (label,)
            rules[label, body] += weight
    sketch.budget.left -= 4 * len(nodes) + len(labels) // 4
    return sketch.like((+rules).items())


def realigned(sketch: Sketch, grammar: Grammar, sample: Corpus) -> Sketch:
    """The sketch of the sample's best alignments with a grammar. What it cannot explain is spelled out."""
    parser = Parser(grammar)
    counted = parser.recount(sample)
    sketch.budget.charge_parsing(parser, sum(map(len, sample)))
    return sketch.reading(counted)


def extended(sketch: Sketch, grammar: Grammar, sample: Corpus) -> Sketch:
    """The sketch of the sample's best alignments with a grammar. What it cannot explain gets a pattern in the root."""
    parser = Parser(grammar)
    uses, rest = parser.count_full(sample)
    sketch.budget.charge_parsing(parser, sum(map(len, sample)))
    if rest:
        uses += covered(grammar, rest).items()
        sketch.budget.left -= COVER_WORK * sum(map(len, rest))
    return sketch.reading(Grammar.counted(ROOT, uses))
