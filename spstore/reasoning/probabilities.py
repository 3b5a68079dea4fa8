"""What follows from the best alignments, and how probably (the SP61 model; SP70 3.4.4)."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from spstore.grammar.pattern import OPEN, Pattern
from spstore.parsing.alignment import Alignment
from spstore.reasoning.builder import DEPTH, Found, create_multiple_alignments
from spstore.reasoning.corrections import ALL, corrected, corrections, split
from spstore.reasoning.drafts import Draft, Drafter
from spstore.reasoning.reference import reference_set
from spstore.reasoning.targets import BRACKETS, Targets
from spstore.reasoning.unexplained import Unexplained, unexplained
from spstore.reasoning.unify import CONTENTS, UNMATCHED

_SECOND_TRY = 4  # times the depth, for a code that the first search could not place: long codes against quick refusals


class Weighed(NamedTuple):
    """`absolute` is 2 to the minus bits of the code, and `probability` is its share of the reference set."""

    alignment: Alignment
    code: tuple[str, ...]  # the alignment's, and the corrections that make `produce` give just New
    bits_saved: float
    absolute: float
    probability: float


class Conclusions(NamedTuple):
    """The likeliest come first in each. `cut_short` says that more depth could change the figures."""

    alignments: list[Weighed]
    symbols: dict[str, float]
    patterns: dict[Pattern, float]
    cut_short: bool
    unexplained: Unexplained


def infer(old: Targets, fragments: Sequence[Sequence[str]], depth: int = DEPTH, top: int = 5) -> Conclusions:
    """The `top` best alignments of the reference set, and the probabilities of all that the set holds."""
    drafter = Drafter(old, fragments)
    drafts, cut_short = _search(drafter, depth)
    weights = [2 ** (drafts[0].code_bits - draft.code_bits) for draft in drafts]
    total = sum(weights)
    symbols: defaultdict[str, float] = defaultdict(float)
    numbers: defaultdict[int, float] = defaultdict(float)
    for draft, weight in zip(drafts, weights, strict=True):
        for symbol in {column.symbol for column in draft.columns if column.new == UNMATCHED}.difference(BRACKETS):
            symbols[symbol] += weight
        for number in {number for column in draft.columns for number, _ in column.cells}:
            numbers[number] += weight
    return Conclusions(
        [_weighed(drafter, draft, weight / total) for draft, weight in zip(drafts[:top], weights, strict=False)],
        {symbol: symbols[symbol] / total for symbol in sorted(symbols, key=lambda key: (-symbols[key], key))},
        {old.patterns[n]: numbers[n] / total for n in sorted(numbers, key=lambda key: (-numbers[key], key))},
        cut_short,
        unexplained(drafter, drafts[0].matched if drafts else 0, depth),
    )


def _weighed(drafter: Drafter, draft: Draft, probability: float) -> Weighed:
    alignment = drafter.finished(draft)
    new = alignment.rows[0].pattern.symbols
    # A code does not tell which references were left unfilled, so then it may stand for several alignments.
    sure = alignment.code and (alignment.full or not draft.wants)
    code = (*alignment.code, *(corrections(_data(drafter.old, draft), new) if sure else (ALL, *new)))
    return Weighed(alignment, code, draft.bits_saved, 2**-draft.code_bits, probability)


def produce(old: Targets, code: Sequence[str], depth: int = DEPTH) -> tuple[str, ...] | None:
    """The same builder the other way: the data of the alignment that has this code, if one is found, as corrected."""
    own, changes = split(code)
    if ALL in changes[:1]:
        return tuple(changes[1:])
    produced = _produced(old, own, depth)
    return None if produced is None else tuple(corrected(produced, changes))


def _produced(old: Targets, code: Sequence[str], depth: int) -> tuple[str, ...] | None:
    if not code or not all(symbol in old.owners for symbol in code):
        return None
    for thoroughness in (depth, _SECOND_TRY * depth):
        drafts, _ = _search(Drafter(old, [code], producing=True), thoroughness)
        # With all of the code matched and no code of its own, this is an alignment that has just that code.
        if drafts and drafts[0].matched.bit_count() == len(code) and not drafts[0].code_bits:
            return _data(old, drafts[0])
    return None


def _data(old: Targets, draft: Draft) -> tuple[str, ...]:
    columns = draft.columns
    # An unfilled reference is a name in brackets, or else the ID symbol of a pattern that has none.
    references = {
        at
        for symbol, at, _ in draft.wants
        if columns[at - 1].opens_reference or old.patterns[old.owners[symbol][0]].symbols[0] != OPEN
    }
    return tuple(
        column.symbol
        for at, column in enumerate(columns)
        if column.roles == CONTENTS and column.symbol not in BRACKETS and at not in references
    )


def _search(drafter: Drafter, depth: int) -> Found:
    return reference_set(drafter, create_multiple_alignments(drafter, depth), depth)
