"""Optional and repeated parts, hung from another class.

A part that belongs to a noun phrase is first noticed at the edge of the sentence, or once for each place where a noun
phrase stands. No small change leads from there to the one recursive pattern.
"""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from spstore.grammar.ledger import Body
from spstore.learning.refine.sketch import Rule, Sketch
from spstore.learning.refine.trees import Forest

LONGEST_ADJUNCT = 4
DEMOTION = 100
"""How many times likelier every other pattern is made than those that the new one is meant to replace."""


def reattachments(sketch: Sketch, trees: Forest) -> Iterator[dict[Rule, int]]:
    """Weights under which a new recursive pattern takes an optional part over. Those with most evidence come first."""
    optional = {rule: list(_optional_parts(sketch, rule)) for rule in trees.rules}
    classes, columns = np.unique(trees.classes, return_inverse=True)
    starts, ends = trees.edges[trees.offsets[:-1]], trees.edges[trees.offsets[1:] - 1]
    # For each position and class: where the longest node that ends there starts, and the other way round.
    reaches_back = np.full((ends.max() + 1, len(classes)), ends.max())
    reaches_on = np.zeros_like(reaches_back)
    np.minimum.at(reaches_back, (ends, columns), starts)
    np.maximum.at(reaches_on, (starts, columns), ends)
    seen: Counter[Body] = Counter()
    hosts: Counter[tuple[Rule, Body]] = Counter()
    for number, rule in enumerate(trees.rules):
        for at, to in optional[rule]:
            offsets = trees.offsets[:-1][trees.chosen == number]
            part, start, end = rule[1][at:to], trees.edges[offsets + at], trees.edges[offsets + to]
            before = np.minimum(reaches_back[start], reaches_back[end]) < start[:, None]
            after = np.maximum(reaches_on[start], reaches_on[end]) > end[:, None]
            seen[part] += len(offsets)
            for cls, left, right in np.column_stack([classes, before.sum(axis=0), after.sum(axis=0)]).tolist():
                hosts[(cls, (cls, *part)), part] += left
                hosts[(cls, (*part, cls)), part] += right
            sketch.budget.left -= 100 + 4 * len(classes)
    sketch.budget.left -= len(trees.chosen)
    for ((cls, body), part), times in hosts.most_common():
        if 2 * times > seen[part] and body not in sketch.members(cls):
            weights = {
                rule: 1 if any(rule[1][at:to] == part for at, to in optional[rule]) else DEMOTION * count
                for rule, count in sketch.rules()
            }
            yield {**weights, (cls, body): DEMOTION * sketch.classes[cls].total}


def _optional_parts(sketch: Sketch, rule: Rule) -> Iterator[tuple[int, int]]:
    """The slices of a rule without which it is another member of its class, or the class itself."""
    cls, body = rule
    members = sketch.members(cls)
    for at in range(len(body)):
        for to in range(at + 1, min(len(body), at + LONGEST_ADJUNCT) + 1):
            rest = body[:at] + body[to:]
            if rest == (cls,) or rest in members:
                yield at, to
