"""Phase 1: derive patterns from partial alignments (SP70 4.3 to 4.5, SP71 4 and 7)."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, chain, filterfalse, islice
from math import log2

from spstore.grammar.grammar import Contents, Member, Symbols
from spstore.learning.old import ROOT, Old
from spstore.learning.working_set import LONGEST, WorkingSet
from spstore.parsing.pairwise import Hit, Pairing, pairwise_alignments

WORK, HIT_WORK = 80_000, 16
"""The steps that one working set may take, and those of a hit in a pairwise alignment. More derives more, slowly."""

MOST_KNOWN, MOST_DERIVED = 600, 300
"""For compiling: the most patterns taken from the grammars and from the kept, and about the most that are derived."""

TARGETS, ALTERNATIVES, SELECTED = 8, 3, 8
"""For each New pattern: the Old patterns aligned with it, the alignments kept of each, and those derived from.
More gives compiling a wider choice for fewer of the sequences."""


def derive_candidates(sequences: Sequence[Symbols], old: Old) -> list[Member]:
    """What the papers compile from: a part of Old, and the patterns of as many sequences as the work allows.

    The copies of New are not among them.
    """
    learned = (member for grammar in old.grammars for member, _ in grammar.members())
    copies = {Member(ROOT, new) for new in sequences}
    sources = (filterfalse(copies.__contains__, learned), old.kept)
    known = chain.from_iterable(islice(source, MOST_KNOWN) for source in sources)
    members = list(dict.fromkeys(member for member in known if len(member.contents) <= LONGEST))
    working, bits = WorkingSet(members, old.next_class), symbol_bits(sequences)
    for new in sequences:
        if len(working.derived) > MOST_DERIVED or working.work >= WORK:
            break
        if len(new) <= LONGEST:
            for pairing, contents in create_multiple_alignments(new, working, bits):
                derive_patterns(new, contents, pairing.hits, working)
            copy_into_old(new, working)
    return members + working.derived


def symbol_bits(sequences: Iterable[Symbols]) -> dict[str, float]:
    frequencies = Counter(chain.from_iterable(sequences))
    total = frequencies.total()
    return {symbol: log2(1 + total / frequency) for symbol, frequency in frequencies.items()}


def create_multiple_alignments(
    new: Symbols, working: WorkingSet, bits: Mapping[str, float]
) -> list[tuple[Pairing, Contents]]:
    """The best partial alignments of New with Old and with its own copy, each with its most abstract pattern."""
    spans = working.spans(new, WORK)
    offsets = [0.0, *accumulate(bits[symbol] for symbol in new)]
    matches = Counter(item for here in spans for item, stops in here.items() for _ in stops)
    found = []
    for contents in dict.fromkeys([*working.targets(new, spans, TARGETS), new]):
        working.work += len(new) + HIT_WORK * sum(matches[item] for item in contents)
        if working.work > WORK:
            break
        for pairing in pairwise_alignments(spans, offsets, contents, ALTERNATIVES, is_copy=contents == new):
            if len(pairing.hits) < len(contents) or sum(stop - start for start, stop, _ in pairing.hits) < len(new):
                found.append((pairing, contents))
    return sorted(found, key=lambda each: each[0].loss)[:SELECTED]


def over_classes(new: Symbols, working: WorkingSet) -> Contents:
    """New with a reference for each longest part that a class aligns with: lower rows that have no row above them."""
    spans = working.spans(new, WORK)
    abstract, start = [], 0
    while start < len(new):
        # Of equally long ones, the last that was found is the most abstract.
        reach = {item: max(stops) for item, stops in list(spans[start].items())[::-1] if item != ROOT}
        abstract.append(max(reach, key=reach.__getitem__))
        start = reach[abstract[-1]]
    return tuple(abstract)


def copy_into_old(new: Symbols, working: WorkingSet) -> None:
    """New becomes a pattern of the root, for later ones to align with (SP70 4.4)."""
    working.remember(Member(ROOT, new))


def derive_patterns(new: Symbols, contents: Contents, hits: Sequence[Hit], working: WorkingSet) -> Contents:
    """A pattern for each matched and each unmatched sequence, and the abstract pattern that refers to them in order.

    Unmatched sequences that lie opposite each other share a class, and one that lies opposite nothing shares it with
    the null pattern. One that lies opposite a reference joins that class (SP70 4.5.3).
    """
    abstract = []
    for in_new, in_old in _sequences(new, contents, hits):
        alternatives = (in_old,) if in_new is None else (in_old, in_new)
        match in_old:
            case (int(cls),):
                for alternative in alternatives:
                    working.add(cls, alternative)
                abstract.append(cls)
            case _:
                abstract.append(working.class_of(*alternatives))
    working.add(ROOT, tuple(abstract))
    return tuple(abstract)


def _sequences(new: Symbols, contents: Contents, hits: Sequence[Hit]) -> Iterator[tuple[Symbols | None, Contents]]:
    """An alignment's coherent sequences: what is unmatched in New and in Old, or None and what is matched in Old."""
    read = run = passed = 0  # how far New is read; where the run of matches began in Old, and where it has reached
    for start, stop, place in (*hits, Hit(len(new), len(new), len(contents))):
        gap = start > read or place > passed
        if passed > run and (gap or place == len(contents)):
            yield None, contents[run:passed]
        if gap:
            yield new[read:start], contents[passed:place]
            run = place
        read, passed = stop, place + 1
