"""Optional and repeated parts, hung from another class.

A part that belongs to a noun phrase is first noticed at the edge of the sentence, or once for each place where a noun
phrase stands. No small change leads from there to the one recursive pattern.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import accumulate

from spstore.grammar.ledger import Body
from spstore.learning.refine.sketch import Rule, Sketch
from spstore.learning.refine.trees import Node

LONGEST_ADJUNCT = 4
DEMOTION = 100
"""How many times likelier every other pattern is made than those that the new one is meant to replace."""


def reattachments(sketch: Sketch, nodes: list[Node]) -> Iterator[dict[Rule, int]]:
    """Weights under which a new recursive pattern takes an optional part over. Those with most evidence come first."""
    optional = {rule: list(_optional_parts(sketch, rule)) for rule, _ in sketch.rules()}
    edges = _edges(nodes)
    starting: defaultdict[int, list[Node]] = defaultdict(list)
    ending: defaultdict[int, list[Node]] = defaultdict(list)
    for node in nodes:
        starting[edges[node][0]].append(node)
        ending[edges[node][-1]].append(node)
    seen: Counter[Body] = Counter()
    hosts: Counter[tuple[Rule, Body]] = Counter()
    for node in nodes:
        for at, to in optional[node.cls, node.body]:
            part, start, end = node.body[at:to], edges[node][at], edges[node][to]
            before = {host.cls for host in ending[start] + ending[end] if edges[host][0] < start}
            after = {host.cls for host in starting[start] + starting[end] if edges[host][-1] > end}
            seen[part] += 1
            hosts.update(((cls, (cls, *part)), part) for cls in before)
            hosts.update(((cls, (*part, cls)), part) for cls in after)
    sketch.budget.left -= 2 * len(nodes)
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


def _edges(nodes: list[Node]) -> dict[Node, list[int]]:
    """Where each item of each node starts, and where the last ends, in words. Records do not touch."""
    sizes: dict[Node, list[int]] = {}
    for node in reversed(nodes):
        children = iter(node.children)
        sizes[node] = [1 if item < 0 else sum(sizes[next(children)]) for item in node.body]
    edges: dict[Node, list[int]] = {}
    starts: dict[Node, int] = {}
    free = 0
    for node in nodes:
        if node.parent is None:
            starts[node] = free
            free += sum(sizes[node]) + 1
        edges[node] = list(accumulate(sizes[node], initial=starts[node]))
        slots = (edge for edge, item in zip(edges[node], node.body, strict=False) if item >= 0)
        starts.update(zip(node.children, slots, strict=True))
    return edges
