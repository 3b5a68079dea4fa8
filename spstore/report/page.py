"""One self-contained HTML page on a store. Its size and its work are bounded, however large the store."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from jinja2 import Environment, PackageLoader, StrictUndefined

from spstore.db import stores
from spstore.db.records import first_texts
from spstore.errors import StoreError
from spstore.grammar.costs import Costs, raw_bits, score
from spstore.grammar.grammar import Grammar, Member, Symbols
from spstore.grammar.parse import Parse
from spstore.grammar.steps import walk
from spstore.parsing.chart import Parser
from spstore.parsing.svg import svg
from spstore.parsing.tree import alignment_of
from spstore.printable import safe
from spstore.report import diagram
from spstore.report.outline import outline
from spstore.report.plots import Point, curves
from spstore.store import Store
from spstore.symbols.kind import Kind

# How much is shown: completeness against a page that opens at once and can be read.
CLASSES, DRAWN_CLASSES, MEMBERS, EXAMPLES, TEMPLATES, ALIGNMENTS, ALIGNED_ROWS, SIFTS = 60, 24, 12, 3, 30, 4, 20, 200
RECORDS, RECORD_CHARACTERS, POINTS = 2000, 1000, 12  # what the curves, examples and alignments are drawn from


def page(store: Store) -> str:
    grammars = [store.grammar(members=MEMBERS)]
    with suppress(StoreError):
        while True:
            grammars.append(store.grammar(len(grammars) + 1, members=MEMBERS))
    best = grammars[0]
    with store.db.snapshot() as conn:
        row = stores.find(conn, store.name)
        texts = [text for text in first_texts(conn, row, RECORDS) if len(text) <= RECORD_CHARACTERS]
    kind = row.kind
    fed = kind.sequences(texts)
    parser = Parser(best.grammar)
    parses = parser.parse(fed, tight=False)  # only the few that are drawn need their exact bits
    history = store.history()
    sifts = history[:: -(len(history) // SIFTS + 1)][::-1]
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
        status=store.status(),
        grammars=[(ranked, outline(ranked, kind, CLASSES if ranked is best else 8)) for ranked in grammars],
        arrived=len(fed),
        arrival=curves(_arrival(best.grammar.root, fed, parses, row.costs)) if fed else "",
        history=curves([Point(one.records, one.G, one.E, one.raw_bits) for one in sifts]) if len(sifts) > 1 else "",
        diagram=diagram.diagram(outline(best, kind, DRAWN_CLASSES)),
        sizes=diagram,
        examples=_examples(parses, kind),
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


def _examples(parses: Sequence[Parse], kind: Kind) -> dict[int, list[str]]:
    """For each class, the stretches of real records that it covers most often."""
    covered: defaultdict[int, Counter[Symbols]] = defaultdict(Counter)
    for parse in parses:
        symbols: list[str] = []
        opened: list[tuple[int, int]] = []
        for item in walk(parse.steps):
            if isinstance(item, Member):
                opened.append((item.cls, len(symbols)))
            elif isinstance(item, str):
                symbols.append(item)
            else:
                name, start = opened.pop()
                # The first phrases of an open sequence are in the root class too, but are not a record.
                if start < len(symbols) and not (opened and name == opened[0][0]):
                    covered[name][tuple(symbols[start:])] += 1
    return {name: [kind.join(one) for one, _ in found.most_common(EXAMPLES)] for name, found in covered.items()}


def _telling(parses: Sequence[Parse]) -> list[int]:
    """A few records that are small enough to draw, of the commonest shapes."""
    shapes: defaultdict[tuple[int, ...], list[int]] = defaultdict(list)
    for at, parse in enumerate(parses):
        if len(parse.steps) <= ALIGNED_ROWS:
            shapes[tuple(step.cls for step in parse.steps)].append(at)
    ranked = sorted(shapes.items(), key=lambda shape: -len(shape[0]) * len(shape[1]))
    return [places[0] for _, places in ranked[:ALIGNMENTS]]
