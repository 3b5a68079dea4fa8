"""The alignments of a sample with a sketch, as trees. They know what counts cannot: which choices go together."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from spstore.grammar.grammar import Corpus
from spstore.grammar.ledger import Body
from spstore.learning.old import ROOT
from spstore.learning.refine.sketch import Rule, Sketch
from spstore.parsing.chart import Parser

CHART_STEPS = 15
"""The chart parser's steps that take as long as one unit of a budget."""


@dataclass(eq=False, slots=True)
class Node:
    """One choice of a member. Equal subtrees of different records are different nodes."""

    cls: int
    body: Body
    weight: int
    parent: "Node | None"
    children: list["Node"] = field(default_factory=list)


def forest(sketch: Sketch, sample: Corpus) -> list[Node]:
    """The nodes of each sequence's best alignment, parents first."""
    grammar = sketch.grammar(ROOT)
    bodies = {
        (cls, contents): body
        for cls in sketch.classes
        for contents, body in zip(grammar.classes[cls], sketch.members(cls), strict=True)
    }
    nodes: list[Node] = []
    parser = Parser(grammar)
    for steps, weight in zip(parser.full(list(sample)), sample.values(), strict=True):
        waiting: list[Node | None] = [None]
        for step in steps or ():
            if step in bodies:
                node = Node(step.cls, bodies[step], weight, waiting.pop())
                if node.parent:
                    node.parent.children.append(node)
                waiting += [node for item in node.body if item >= 0]
                nodes.append(node)
    sketch.budget.left -= 4 * len(nodes) + parser.work // CHART_STEPS
    return nodes


def regrown(sketch: Sketch, nodes: list[Node], labels: Mapping[Node, int | None]) -> Sketch:
    """The sketch of these trees with some nodes moved to other classes, or (None) written out in their parents."""
    rules: Counter[Rule] = Counter()
    written: dict[Node, Body] = {}
    for node in reversed(nodes):
        body = node.body
        if node.children:
            children = iter(node.children)
            body = tuple(new for item in body for new in ((item,) if item < 0 else written[next(children)]))
        label = labels.get(node, node.cls)
        if label is None:
            written[node] = body
        else:
            written[node] = (label,)
            rules[label, body] += node.weight
    sketch.budget.left -= 2 * len(nodes)
    return sketch.like(rules.items())


def realigned(sketch: Sketch, weights: Mapping[Rule, int], sample: Corpus) -> Sketch:
    """The sketch of the sample's best alignments with rules so weighted. What they cannot explain is spelled out."""
    parser = Parser(sketch.like(weights.items()).grammar(ROOT))
    counted = parser.recount(sample)
    sketch.budget.left -= sum(map(len, sample)) // 2 + parser.work // CHART_STEPS
    return sketch.reading(counted)
