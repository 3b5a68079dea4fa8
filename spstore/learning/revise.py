"""The incremental sift: Old's counts stand for the whole store, and only the cases and a sample are read."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Set
from itertools import chain, islice
from math import inf

from spstore.grammar.costs import Costs
from spstore.grammar.grammar import Grammar, Member, Symbols, is_data
from spstore.grammar.succession import succession_of
from spstore.learning.budget import Budget
from spstore.learning.frames import reframed
from spstore.learning.live import Live
from spstore.learning.naming import named
from spstore.learning.old import BEST, ROOT, Old, Ranked, Sifted, best_of
from spstore.learning.prior import score_given
from spstore.learning.recoding import LEAST_GAIN, Coded, Codes, changes_of
from spstore.learning.refine.descent import attempt, tried
from spstore.learning.refine.proposals import Proposal
from spstore.learning.refine.sketch import LONGEST, Sketch, fits
from spstore.parsing.chart import Parser

RARE = 3
"""A member with no more uses may be an accident of the order in which records came. Others are tried in its place."""

LEAST_WORK, WORK_PER_SYMBOL, MOST_WORK = 300_000, 100, 3_000_000
"""The budget for moves, by the symbols in the cases. A million takes about half a second."""

WORK_PER_MEMBER = 20
"""About what a round of moves costs. A grammar too large for one round within the budget waits for a fresh start."""

TOLL = 0.05
"""The bits that a move must save for each use that it recodes. Less gives a lower T, for more recoding and new ids."""


def revise(
    old: Old,
    cases: Mapping[Symbols, Coded],
    sample: Mapping[Symbols, Coded],
    costs: Costs,
    *,
    events: bool = False,
    progress: Callable[[str], None] = lambda stage: None,
) -> Sifted:
    """The best grammars that Old's best leads to, with the whole store's counts."""
    live = Live(old.grammars[0], costs, old.kept, old.next_class, events=events)
    read = {**sample, **cases}
    found = [Ranked(old.grammars[0], live.score)]

    def adopt(codes: Codes, step: str) -> None:
        live.count(changes_of(read, codes))
        read.update({sequence: Coded(read[sequence].count, steps) for sequence, steps in codes.items()})
        if codes:
            found.append(Ranked(live.snapshot(), live.score, (*found[-1].proposers, step)))

    if events:  # there a rare member is a rare event, which realigning would hide in another's slot
        progress("trying frames")
        counts = {sequence: coded.count for sequence, coded in read.items()}
        codes, next_class = reframed(counts, {each: coded.steps for each, coded in read.items()}, live.next_class)
        adopt(codes, "frames")
        return Sifted(tuple(found[-1:]), next_class)

    progress("realigning")
    adopt(_realigned(live, read), "realign")
    progress("deriving")
    still_open = {case: read[case] for case in cases if live.is_open(case, read[case].steps)}
    adopt(live.derive(still_open, again=True), "derive")

    progress("refining")
    latest = Old((found[-1].grammar,), kept=old.kept, next_class=live.next_class)
    work = min(LEAST_WORK + WORK_PER_SYMBOL * sum(map(len, cases)), MOST_WORK)
    grammars, next_class = named(_refined(found[-1].grammar, work, {cls for cls, _ in old.kept} - {ROOT}), latest)
    known = Old(tuple(grammars), kept=old.kept)
    steps = (*found[-1].proposers, "refine")
    found += (Ranked(grammar, score_given(grammar, known, costs), steps) for grammar in grammars)
    return Sifted(tuple(best_of(found)), next_class)


def _realigned(live: Live, read: Mapping[Symbols, Coded]) -> Codes:
    """Better codes by Old as it is now, and without the rare members that only these sequences use."""
    uses: Counter[Member] = Counter()
    for count, steps in read.values():
        for member in steps:
            uses[member] += count
    classes = live.grammar.counts()
    doubted = {member for member, count in uses.items() if count == classes[member.cls][member.contents] <= RARE}
    for cls, contents in doubted:
        del classes[cls][contents]
    parser = Parser(Grammar(ROOT, classes))
    others: defaultdict[Member | Symbols, Codes] = defaultdict(dict)
    # A member goes only with its last use, so the sequences that share one are tried together.
    for (sequence, coded), parse in zip(read.items(), parser.parse(list(read), tight=False), strict=True):
        if parse.steps != coded.steps and (parse.full or not live.is_forced(sequence, parse.steps)):
            shared = next((member for member in coded.steps if member in doubted), sequence)
            others[shared][sequence] = parse.steps
    recoding = live.recoding(read)
    for codes in others.values():
        recoding.attempt(codes)
    return recoding.withdraw()


def _refined(grammar: Grammar, work: int, kept: Set[int]) -> list[Grammar]:
    """As `_moved`, while the copies of long records stand aside."""
    roots = grammar.classes[ROOT]
    aside = {Member(ROOT, each): count for each, count in roots.items() if len(each) > LONGEST and is_data(each)}
    if not aside:
        return list(_moved(grammar, work, kept))
    rest = Grammar.counted(ROOT, (use for use in grammar.members() if use[0] not in aside))
    return [Grammar.counted(ROOT, chain(moved.members(), aside.items())) for moved in _moved(rest, work, kept)]


def _moved(grammar: Grammar, work: int, kept: Set[int]) -> Iterator[Grammar]:
    """The grammar after the moves that pay for their recoding, if any do; and its neighbours that lose least."""
    if WORK_PER_MEMBER * grammar.size > work or not fits(grammar):
        return
    sketch = min((Sketch(runs, Budget(work)).reading(grammar) for runs in (False, True)), key=lambda each: each.T)
    start = sketch.T
    while True:
        gains = [(gain - _toll(sketch, kept), proposal) for gain, proposal in tried(sketch)]
        gains.sort(key=lambda found: -found[0])
        # An open grammar's shape is its proposer's to change: what lowers T there can make later records dearer.
        paying = [] if succession_of(grammar) else [proposal for gain, proposal in gains if gain >= LEAST_GAIN]
        for proposal in paying:
            before = sketch.T
            if before - attempt(sketch, proposal) - _toll(sketch, kept) < LEAST_GAIN:
                sketch.undo(0)
        if not paying or sketch.budget.spent:
            break
    if start - LEAST_GAIN / 2 > sketch.T:
        yield sketch.grammar(ROOT)
    yield from islice(_neighbours(sketch, [proposal for _, proposal in gains]), BEST - 1)


def _toll(sketch: Sketch, kept: Set[int]) -> float:
    """The bits that the latest move must save. The `kept` classes are not to change."""
    if any(cls in kept for cls, _, _ in sketch.journal):
        return inf
    return TOLL * sum(-change for _, _, change in sketch.journal if change < 0)


def _neighbours(sketch: Sketch, moves: list[Proposal]) -> Iterator[Grammar]:
    """The different grammars that are one move away, and worse."""
    seen = [sketch.T]
    for proposal in moves:
        T = attempt(sketch, proposal)
        if seen[0] < T and all(abs(T - other) > LEAST_GAIN / 2 for other in seen):
            seen.append(T)
            yield sketch.grammar(ROOT)
        sketch.undo(0)
