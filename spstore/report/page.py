"""One self-contained HTML page on a store. Its size and its work are bounded, however large the store."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from jinja2 import Environment, PackageLoader, StrictUndefined

from spstore.errors import StoreError
from spstore.grammar.costs import Costs, raw_bits, score
from spstore.grammar.grammar import Grammar, Member, Symbols
from spstore.grammar.parse import Parse
from spstore.parsing.chart import Parser
from spstore.parsing.svg import svg
from spstore.parsing.tree import alignment_of
from spstore.printable import safe
from spstore.report import diagram
from spstore.report.outline import Outline
from spstore.report.plots import Point, curves
from spstore.store import Store
from spstore.symbols import KINDS

# How much is shown: completeness against a page that opens at once and can be read.
CLASSES, OTHERS_CLASSES, DRAWN_CLASSES, MEMBERS = 60, 8, 20, 12
TEMPLATES, ALIGNMENTS, ALIGNED_ROWS, SIFTS = 30, 4, 20, 200
RECORDS, RECORD_CHARACTERS, POINTS = 2000, 1000, 12  # what the curves and alignments are drawn from


def page(store: Store) -> str:
    grammars = [store.grammar(members=MEMBERS, patterns=False)]
    with suppress(StoreError):
        while True:
            grammars.append(store.grammar(len(grammars) + 1, members=MEMBERS, patterns=False))
    best = grammars[0]
    outline = Outline(best)
    status = store.status()
    texts = [each.text for each in store.records(limit=RECORDS, first=True) if len(each.text) <= RECORD_CHARACTERS]
    fed = KINDS[status.symbols].sequences(texts)
    parser = Parser(best.grammar)
    parses = parser.parse(fed, tight=False)  # only the few that are drawn need their exact bits
    history = store.history()
    stride = len(history) // SIFTS + 1
    sifts = history[(len(history) - 1) % stride :: stride]  # evenly spaced, and ending with the latest
    environment = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["number"] = "{:,.0f}".format
    html = environment.get_template("page.html").render(
        made=datetime.now().astimezone(),
        status=status,
        best=best,
        others=[(ranked, Outline(ranked).telling(OTHERS_CLASSES)) for ranked in grammars[1:]],
        grammars=grammars,
        classes=outline.telling(CLASSES),
        choices=len(outline.choices),
        followers=outline.followers(CLASSES // 2),
        arrived=len(fed),
        arrival=curves(_arrival(best.grammar.root, fed, parses, best.costs)) if fed else "",
        history=curves([Point(one.records, one.G, one.E, one.raw_bits) for one in sifts]) if len(sifts) > 1 else "",
        diagram=diagram.diagram(outline, DRAWN_CLASSES),
        sizes=diagram,
        templates=store.templates(limit=TEMPLATES),
        alignments=[
            (texts[at], parser.parse([fed[at]])[0].bits, svg(alignment_of(best.grammar, fed[at], parses[at])))
            for at in _telling(parses)
        ],
    )
    return safe(html)


def _arrival(root: int, fed: Sequence[Symbols], parses: Sequence[Parse], costs: Costs) -> list[Point]:
    """The part of the grammar that the first records need, scored on them alone (SP70 Figure 12)."""
    uses: Counter[Member] = Counter()
    points = []
    start = 0
    for end in sorted({max(1, len(fed) * step**2 // POINTS**2) for step in range(POINTS + 1)}):
        uses.update(step for parse in parses[start:end] for step in parse.steps)
        G, E = score(Grammar.counted(root, uses.items()), costs)
        points.append(Point(end, G, E, raw_bits(Counter(fed[:end]), costs)))
        start = end
    return points


def _telling(parses: Sequence[Parse]) -> list[int]:
    """A few records that are small enough to draw, of the commonest shapes."""
    shapes: defaultdict[tuple[int, ...], list[int]] = defaultdict(list)
    for at, parse in enumerate(parses):
        if len(parse.steps) <= ALIGNED_ROWS:
            shapes[tuple(step.cls for step in parse.steps)].append(at)
    ranked = sorted(shapes.items(), key=lambda shape: -len(shape[0]) * len(shape[1]))
    return [places[0] for _, places in ranked[:ALIGNMENTS]]
