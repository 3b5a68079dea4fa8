"""Phase 2 as the papers have it: compile alternative grammars from the patterns in Old (SP70 4.6, SP71 5)."""

from collections import Counter
from collections.abc import Iterator, Mapping
from heapq import nlargest, nsmallest
from itertools import filterfalse
from typing import NamedTuple

from spstore.grammar.costs import Costs, score
from spstore.grammar.grammar import Contents, Corpus, Grammar, Member, Steps, Symbols, is_data
from spstore.grammar.sfe import SymbolType, encoding_costs, symbols_in
from spstore.learning.budget import Budget
from spstore.learning.derive import derive_candidates
from spstore.learning.old import BEST, ROOT, Old
from spstore.learning.working_set import LONGEST
from spstore.parsing.chart import Parser

ALTERNATIVES = 12
"""The full alignments kept of each sequence, and the grammars that are kept as they grow. More finds better, slowly."""

PAIRING_WORK = 20
"""Each sequence gives patterns that all are parsed with: about what that takes for each of their symbols."""

USUAL_FACTOR = 10.0
"""The cost factor that steers the beam when a store counts real bits, where ID symbols are as cheap beside data."""

Alignments = Mapping[Symbols, list[Steps]]


class _Partial(NamedTuple):
    """A grammar for the sequences so far."""

    T: float
    paid: frozenset[int]  # its patterns and their class symbols, numbered
    chosen: tuple[Steps, ...]


def compile_alternative_grammars(corpus: Corpus, old: Old, costs: Costs, budget: Budget) -> list[Grammar]:
    """The best few grammars that can be made of Old, of what is derived and of the copies of New, best first.

    They produce and count only the commonest short sequences that the budget covers, and must be recounted over all.
    In real bits a grammar for a part of the corpus never wins, so then there are none.
    """
    part = _part_of(corpus, budget)
    if not part or (len(part) < len(corpus) and not costs.papers):
        return []
    alignments = full_alignments(list(part), derive_candidates(list(part), old), budget)
    bits = encoding_costs(frequencies(alignments, part), costs.factor if costs.papers else USUAL_FACTOR)
    grammars: dict[str, Grammar] = {}
    for chosen in _beam_search(alignments, part, bits):
        uses = ((member, count) for steps, count in zip(chosen, part.values(), strict=True) for member in steps)
        grammar = merge_equal_classes(Grammar.counted(ROOT, uses))
        grammars.setdefault(repr(grammar.tidied()), grammar)
    return nsmallest(BEST, grammars.values(), key=lambda grammar: score(grammar, costs).T)


def _part_of(corpus: Corpus, budget: Budget) -> dict[Symbols, int]:
    part: dict[Symbols, int] = {}
    size = 0
    for sequence in sorted((each for each in corpus if len(each) <= LONGEST), key=corpus.__getitem__, reverse=True):
        size += len(sequence)
        if PAIRING_WORK * (len(part) + 1) * size > budget.left:
            break
        part[sequence] = corpus[sequence]
    return part


def full_alignments(sequences: list[Symbols], candidates: list[Member], budget: Budget) -> Alignments:
    """For each sequence, its own copy, and its best full alignments under the abstract patterns that explain most."""
    found: dict[Symbols, dict[Steps, int]] = {sequence: {} for sequence in sequences}
    for abstract, grammar in _under_each_abstract(candidates):
        parser = Parser(grammar)
        full = {sequence: steps for sequence, steps in zip(sequences, parser.full(sequences), strict=True) if steps}
        for sequence, steps in full.items():
            found[sequence].setdefault((Member(ROOT, abstract), *steps[1:]), len(full))
        budget.charge_parsing(parser, sum(map(len, sequences)))
        if budget.spent:
            break
    return {
        sequence: [(Member(ROOT, sequence),), *nlargest(ALTERNATIVES, reach, reach.__getitem__)]
        for sequence, reach in found.items()
    }


def _under_each_abstract(candidates: list[Member]) -> Iterator[tuple[Contents, Grammar]]:
    """A grammar for each abstract pattern of the root; and one without null patterns, which hide other alignments."""
    pool = Grammar.even(ROOT, candidates)
    for abstract in filterfalse(is_data, pool.classes[ROOT]):
        grammar = pool.under(abstract, 1)
        yield abstract, grammar
        if any(() in members for members in grammar.classes.values()):
            filled = ((member, uses) for member, uses in grammar.members() if member.contents)
            yield abstract, Grammar.counted(grammar.root, filled)


def frequencies(alignments: Alignments, corpus: Corpus) -> Counter[SymbolType]:
    """Each symbol type's most appearances in any one alignment of a record, summed over the records (SP70 4.6).

    A pattern's frequency is that of its discrimination symbol.
    """
    total: Counter[SymbolType] = Counter()
    for sequence, alternatives in alignments.items():
        most: Counter[SymbolType] = Counter()
        for steps in alternatives:
            most |= Counter(symbol for cls, contents in steps for symbol in (cls, *symbols_in(contents)))
        total.update({symbol: times * corpus[sequence] for symbol, times in most.items()})
    return total


def _beam_search(alignments: Alignments, corpus: Corpus, bits: Mapping[SymbolType, float]) -> list[tuple[Steps, ...]]:
    """The best choices of one alignment for each sequence. The tree grows a sequence at a time, pruned by T (4.6.1)."""
    numbers: dict[tuple[int | None, Contents], int] = {}
    prices: list[float] = []

    def needs(steps: Steps) -> frozenset[int]:
        for cls, contents in steps:
            if (None, contents) not in numbers:
                numbers[None, contents] = len(prices)
                prices.append(sum(bits[symbol] for symbol in symbols_in(contents)))
            if (cls, contents) not in numbers:
                numbers[cls, contents] = len(prices)
                prices.append(bits[cls] if cls != ROOT else 0.0)
        return frozenset(numbers[home, contents] for cls, contents in steps for home in (None, cls))

    beam = [_Partial(0.0, frozenset(), ())]
    for sequence, alternatives in alignments.items():
        branches = []
        for steps in alternatives:
            needed, code = needs(steps), corpus[sequence] * sum(bits[contents] for _, contents in steps)
            for partial in beam:
                unpaid = needed - partial.paid
                branches.append((partial.T + code + sum(prices[n] for n in unpaid), unpaid, partial, steps))
        grown: dict[frozenset[int], _Partial] = {}
        for T, unpaid, partial, steps in sorted(branches, key=lambda branch: branch[0]):
            paid = partial.paid | unpaid
            grown.setdefault(paid, _Partial(T, paid, (*partial.chosen, steps)))
            if len(grown) == ALTERNATIVES:
                break
        beam = list(grown.values())
    return [partial.chosen for partial in beam]


def merge_equal_classes(grammar: Grammar) -> Grammar:
    """Classes with the same members become one, under the root's number or the lowest (SP70 4.5.2 and 7.4)."""
    while True:
        first: dict[frozenset[Contents], int] = {}
        order = sorted(grammar.classes, key=lambda cls: (cls != grammar.root, cls))
        names = {cls: first.setdefault(frozenset(grammar.classes[cls]), cls) for cls in order}
        if len(first) == len(names):
            return grammar
        grammar = Grammar.counted(grammar.root, ((member.renamed(names), uses) for member, uses in grammar.members()))
