"""The chart parser: the best alignments of New with a grammar's bracketed patterns."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from itertools import accumulate, chain, pairwise, repeat
from math import inf, log2
from typing import NamedTuple, TypeVar

import numpy as np

from spstore.grammar.grammar import Corpus, Grammar, Member, Steps, Symbols
from spstore.grammar.parse import Parse
from spstore.grammar.steps import symbols_of
from spstore.grammar.unfolding import fixed_phrases
from spstore.parsing.chart_kernels import MOST_WORK, Aligned, Array, Search, Trie, align_all
from spstore.parsing.speller import Speller
from spstore.parsing.tables import Tables
from spstore.threads import side_by_side

Result = TypeVar("Result")

PARTIAL_BEAM, FULL_BEAM = 24.0, 18.0
"""How many bits behind the best an alignment that spells may fall; and where there is a full one, so that only `bits`
can gain. Wider finds more of them, more slowly."""

EDIT_BITS, EDIT_BEAMS, EDIT_WORK = 8.0, (1.5, 3, 6, 24), 500_000
"""For `nearest`: an edit's bits, besides naming a symbol; the beams to try, in edits; and the steps that each may take.
Dearer edits put likeness before frequency. More work repairs more errors in a large grammar."""

SPELLER_SYMBOLS = 200_000
"""How much of the grammar's data the speller studies. More prices rare symbols better, and delays the first parse."""

LONGEST_LOOSE = MOST_WORK // 20
"""Symbols. With spelling each takes twenty steps at least, so a longer sequence has a full alignment or a flat code."""

HALVED_SYMBOLS = 20_000  # less is not worth a second thread

_EMPTY = 2.0**-32  # of what the root spells out, the share that is the empty sequence


class _Found(NamedTuple):
    steps: Steps  # empty if there is no alignment
    best: float
    total: float  # the bits of all the alignments together
    cut_short: bool = False


class _Spelled(NamedTuple):
    steps: Steps  # the best in which classes may spell, or else the flat one
    total: float  # the bits of all the former together
    flat: float  # those of spelling it whole in the root


class Parser:
    """A grammar made ready for parsing. Its counts must be positive.

    Each class chooses a member by its share, or spells out an unseen one (see `tables.chances`). A sequence that would
    take more than the work allowed (see `chart_kernels`) is cut short, and coded flat as one member of the root.

    A `growing` parser can follow a grammar that changes, by `extend`. Its bits are then no longer exact.
    """

    def __init__(self, grammar: Grammar, *, growing: bool = False) -> None:
        self.grammar = grammar
        self.work = 0  # the steps taken so far, for callers that have a budget
        self._tables = Tables(grammar, growing)

    def extend(self, members: Mapping[Member, float]) -> bool:
        """Give members of the grammar these probabilities. If they do not fit: False, and a new parser is needed."""
        return self._tables.extend(members)

    def full(self, sequences: Sequence[Symbols]) -> list[Steps | None]:
        """Each sequence's best full alignment, if it has one."""
        found = self._align(sequences, Search())
        return [each.steps or self._listed(sequence) for sequence, each in zip(sequences, found, strict=True)]

    def parse(self, sequences: Sequence[Symbols], *, tight: bool = True) -> list[Parse]:
        """Each sequence's best full alignment, or else its best with members spelled out.

        `bits` sums the alignments of both kinds that were found. No alignment is counted twice, so it is a code length.
        Unless `tight`, those of a full sequence are its full ones alone: the same steps, several times as fast.
        """
        return list(chain.from_iterable(_in_halves(partial(self._parse, tight=tight), sequences)))

    def _parse(self, sequences: Sequence[Symbols], tight: bool) -> list[Parse]:
        exact = self._align(sequences, Search(summed=True))
        if hard := [row for row, found in enumerate(exact) if found.cut_short]:  # the best alone is far less work
            for row, found in zip(hard, self._align([sequences[row] for row in hard], Search()), strict=True):
                exact[row] = found._replace(total=found.best)
        parses = {
            row: Parse(each.steps, True, each.total) for row, each in enumerate(exact) if each.steps and not tight
        }
        full = [whole.steps or self._listed(sequence) for sequence, whole in zip(sequences, exact, strict=True)]
        for is_full, beam in ((True, FULL_BEAM), (False, PARTIAL_BEAM)):
            rows = [row for row, steps in enumerate(full) if bool(steps) == is_full and row not in parses]
            if not rows:
                continue
            for row, spelled in zip(rows, self._spell([sequences[row] for row in rows], beam), strict=True):
                bits = min(spelled.total, -float(np.logaddexp2(-exact[row].total, -spelled.flat)))
                parses[row] = Parse(full[row] or spelled.steps, is_full, bits, exact[row].cut_short and not is_full)
        return [parses[row] for row in range(len(sequences))]

    def _spell(self, sequences: Sequence[Symbols], beam: float = PARTIAL_BEAM) -> list[_Spelled]:
        prices = self._speller.prices(sequences)
        loose = self._align(sequences, Search(summed=True, prices=prices, beam=beam))
        return [
            _Spelled(found.steps if found.best < flat else (Member(self.grammar.root, sequence),), found.total, flat)
            for sequence, found, flat in zip(sequences, loose, self._flat(sequences, prices), strict=True)
        ]

    def within(self, sequences: Sequence[Symbols]) -> list[Steps]:
        """Each sequence's best alignment in which a class spells, though the root could for less. Empty if none."""
        trie = self._tables.trie
        unspelled_root = trie._replace(unseen=np.concatenate([[inf], trie.unseen[1:]]))
        search = Search(prices=self._speller.prices(sequences))  # no beam: a near miss must not crowd spelling out
        return [found.steps for found in self._align(sequences, search, unspelled_root)]

    def recount(self, corpus: Corpus) -> Grammar:
        """The members that the best alignments use, with their counts. Those that were spelled out join their class."""
        uses, rest = self.count_full(corpus)
        if rest:
            halves = _in_halves(self._spell, list(rest))
            for count, spelled in zip(rest.values(), chain.from_iterable(halves), strict=True):
                uses += zip(spelled.steps, repeat(count))
        return Grammar.counted(self.grammar.root, uses)

    def count_full(self, corpus: Corpus) -> tuple[list[tuple[Member, int]], Corpus]:
        """The members that the best full alignments use, with their counts; and the part of the corpus with none.

        A sequence that is cut short counts as a flat member of the root, and so does one that is too long to spell.
        """
        sequences = list(corpus)
        halves = _in_halves(partial(self._search, search=Search()), sequences)
        lengths = np.concatenate([np.diff(half.bounds) for half in halves])
        weights = np.repeat(np.fromiter(corpus.values(), float, len(corpus)), lengths)
        steps = np.concatenate([_integers(half.steps) for half in halves])
        counts = np.bincount(steps, weights).astype(np.int64).tolist()
        uses = [(member, count) for member, count in zip(self._tables.members, counts, strict=False) if count]
        starts = accumulate((len(half.best) for half in halves), initial=0)
        cut_short = {start + row for half, start in zip(halves, starts, strict=False) for row in half.cut_short}
        rest = {}
        for row in np.flatnonzero(lengths == 0).tolist():
            sequence = sequences[row]
            if row in cut_short or len(sequence) > LONGEST_LOOSE:
                uses.append((Member(self.grammar.root, sequence), corpus[sequence]))
            else:
                rest[sequence] = corpus[sequence]
        return uses, rest

    def nearest(self, sequence: Symbols) -> Symbols | None:
        """The sequence that the grammar produces for the fewest bits, counting the edits that lead to this one.

        None if it has no symbol in common with this one, or none is found within the work allowed.
        """
        edit = EDIT_BITS + log2(len(self._tables.alphabet) + 1)
        best = _Found((), inf, inf)
        for edits in EDIT_BEAMS:
            (found,) = self._align([sequence], Search(edit=edit, beam=edits * edit, work=EDIT_WORK))
            if best.steps and found.best >= best.best:  # a wider beam has stopped paying
                break
            best = found
        symbols = symbols_of(best.steps) if best.steps else ()
        return None if set(symbols).isdisjoint(sequence) else symbols

    def _listed(self, sequence: Symbols) -> Steps | None:
        """A sequence that the root lists is full even if the chart ran out of work."""
        flat = Member(self.grammar.root, sequence)
        return (flat,) if self.grammar.uses(flat) else None

    def _search(self, sequences: Sequence[Symbols], search: Search, trie: Trie | None = None) -> Aligned:
        bounds = _integers([0, *accumulate(map(len, sequences))])
        alphabet = self._tables.alphabet
        numbers = map(alphabet.get, chain.from_iterable(sequences), repeat(len(alphabet)))
        aligned = align_all(trie or self._tables.trie, search, np.fromiter(numbers, np.int64, bounds[-1]), bounds)
        self.work += aligned.work
        return aligned

    def _align(self, sequences: Sequence[Symbols], search: Search, trie: Trie | None = None) -> list[_Found]:
        aligned = self._search(sequences, search, trie)
        members, classes, spans = self._tables.members, self._tables.classes, aligned.spans
        if spans:
            symbols = tuple(chain.from_iterable(sequences))
            places = zip(spans[::3], spans[1::3], spans[2::3], strict=True)
            spelled = [Member(classes[home], symbols[start:stop]) for home, start, stop in places]
            steps = tuple([members[step] if step >= 0 else spelled[~step] for step in aligned.steps])
        else:
            steps = tuple(map(members.__getitem__, aligned.steps))
        each = (steps[start:stop] for start, stop in pairwise(aligned.bounds))
        found = list(map(_Found, each, aligned.best, aligned.total))
        for row in aligned.cut_short:
            found[row] = found[row]._replace(cut_short=True)
        return found

    @cached_property
    def _speller(self) -> Speller:
        phrases: dict[tuple[Symbols, ...], None] = {}
        room = SPELLER_SYMBOLS
        for phrase in chain.from_iterable(fixed_phrases(self.grammar, each) for _, each in self._tables.members):
            if room <= 0:
                break
            if phrase not in phrases:
                phrases[tuple(word[:room] for word in phrase)] = None
                room -= sum(map(len, phrase))
        return Speller(phrases)

    def _flat(self, sequences: Sequence[Symbols], prices: Array) -> Iterator[float]:
        """The bits of each sequence, spelled out whole in the root."""
        first, following, end = prices.T.tolist()
        unseen = float(self._tables.trie.unseen[0])
        for start, stop in pairwise([0, *accumulate(map(len, sequences))]):
            if start == stop:
                yield unseen - log2(_EMPTY)
            else:
                yield unseen - log2(1 - _EMPTY) + first[start] + sum(following[start + 1 : stop]) + end[stop - 1]


def _in_halves(work: Callable[[Sequence[Symbols]], Result], sequences: Sequence[Symbols]) -> list[Result]:
    """The work's result for each half, side by side, since the chart leaves the interpreter free. A few go whole."""
    if sum(map(len, sequences)) < HALVED_SYMBOLS:
        return [work(sequences)]
    half = len(sequences) // 2
    return list(side_by_side(work, [sequences[:half], sequences[half:]]))


def _integers(numbers: list[int]) -> Array:
    return np.array(numbers, np.int64)
