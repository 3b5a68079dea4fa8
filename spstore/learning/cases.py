"""What absorbing learns from the open cases. Each step proposes codes for some of them, and T accepts."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import chain, islice
from operator import countOf

from spstore.grammar.costs import Costs
from spstore.grammar.grammar import Corpus, Grammar, Member, Symbols
from spstore.grammar.succession import succession_of
from spstore.learning.frames import frames, reframed
from spstore.learning.heads import derived_codes
from spstore.learning.lookup import Likes, OldIndex
from spstore.learning.old import ROOT, Old
from spstore.learning.recoding import Coded, Codes, Recoding, renamed, uses_in
from spstore.learning.running import RunningScore
from spstore.learning.search import sift
from spstore.learning.working_set import LONGEST
from spstore.parsing.chart import Parser

MOST_FRESH, LONGEST_CASE = 10_000, 400
"""The most fresh cases that one call looks at, and the most symbols in a case. They bound its time."""

LIKES, MOST_SOUGHT = 12, 200
"""The earlier cases that are taken up with a fresh one, and the most fresh ones that they are sought for."""

FEW = 20
"""So few fresh cases are always tried. With more, a step that has found nothing rests for ever longer."""

FEW_LINES, FAIR_YIELD = 500, 0.25
"""The same for a log, where a step has failed if it frames less than this share: a fresh start must sort that out."""

LONGEST_REST = 100_000
"""The most fresh cases that a step rests for. Less wastes more time on noise, and notices sooner when it ends."""

STUDIED_AT, STUDY_EVERY = (128, 256, 512), 1_000
"""The cases get a search of their own when their number reaches each of the first, and after so many fresh ones."""

EFFORT, MOST_STUDIED = 0.04, 2_500
"""That search's share of a sift's budget, and the cases that it sees. More gives a better grammar, more slowly."""

MISSES, ARRIVALS_PER_MISS, MOST_ALIGNED = 3, 1_000, 40
"""The papers' steps stop after so many cases that teach nothing, one more for so many arrivals, or so many in all."""

COMMON = 0.1
"""Cases may get a grammar that takes any string of their words only if they are this share of what arrives."""


class Deriver:
    """It remembers which cases are fresh, and which steps have been fruitless."""

    def __init__(self, grammar: Grammar, events: bool) -> None:
        self._grammar, self._events = grammar, events
        self._fresh: dict[Symbols, None] = {}
        self._arrivals = 0
        self._likes = Likes()
        self._index: OldIndex | None = None
        self._framing, self._aligning, self._studying = _Rest(), _Rest(), _Rest()
        self._unstudied = self._unstudied_arrivals = 0
        self._next_class = ROOT + 1

    def arrived(self, count: int, open_ones: Iterable[Symbols]) -> None:
        """Of so many new sequences, these are open."""
        self._arrivals += count
        self._fresh.update(dict.fromkeys(islice(open_ones, MOST_FRESH)))
        if len(self._fresh) > MOST_FRESH:
            self._fresh = dict.fromkeys(list(self._fresh)[-MOST_FRESH:])

    def appeared(self, member: Member) -> None:
        if self._index:
            self._index.add(member)

    def drop_index(self) -> None:
        self._index = None

    def derive(self, cases: Mapping[Symbols, Coded], running: RunningScore, next_class: int) -> tuple[Codes, int]:
        """The better codes, and the next unused class."""
        fresh = [case for case in self._fresh if case in cases and len(case) <= LONGEST_CASE]
        arrivals, self._arrivals, self._fresh = self._arrivals, 0, {}
        if not fresh:
            return {}, next_class
        cases = {case: coded for case, coded in cases.items() if len(case) <= LONGEST_CASE}
        if self._events:
            return self._reframe(fresh, cases, next_class)
        self._next_class = next_class
        recoding = Recoding(running, cases)
        try:
            if self._study_is_due(len(recoding.cases), len(fresh), arrivals):
                self._study(recoding)
            fresh = [case for case in fresh if case not in recoding.codes]
            if fresh and self._framing.is_over(len(fresh)):
                self._framing.after(self._frame(fresh, recoding), len(fresh))
            if fresh and self._aligning.is_over(len(fresh)):
                self._aligning.after(self._align(fresh, recoding, arrivals), len(fresh))
        finally:
            codes = recoding.withdraw()
        return _numbered(codes, next_class)

    @property
    def _old(self) -> OldIndex:
        self._index = self._index or OldIndex(self._grammar)
        return self._index

    def _study_is_due(self, cases: int, fresh: int, arrivals: int) -> bool:
        self._unstudied += fresh
        self._unstudied_arrivals += arrivals
        doubled = any(cases - fresh < number <= cases for number in STUDIED_AT)
        return self._studying.is_over(fresh, always=0) and (doubled or self._unstudied >= STUDY_EVERY)

    def _study(self, recoding: Recoding) -> None:
        """Search for a grammar of the cases, as if they were a store."""
        corpus = {case: coded.count for case, coded in recoding.cases.items()}
        stored, unstudied = self._grammar.total(ROOT), self._unstudied
        common = len(corpus) >= COMMON * stored or unstudied >= max(STUDY_EVERY, COMMON * self._unstudied_arrivals)
        self._unstudied = self._unstudied_arrivals = 0
        sample = dict(list(corpus.items())[-MOST_STUDIED:])
        ranked = () if _is_noise(sample) else sift(sample, Old(), Costs(), effort=EFFORT).grammars
        found = [each.grammar for each in ranked if common or not succession_of(each.grammar)]
        gained = False
        if found:
            codes = self._codes(found[0], corpus)
            if stored > sum(corpus.values()):
                codes = self._apart(codes)
            gained = recoding.attempt(*self._with_old_classes(codes))
        self._studying.after(gained, max(unstudied, len(corpus) // 4))

    def _with_likes(self, fresh: list[Symbols], cases: Mapping[Symbols, Coded]) -> Corpus:
        self._likes.add(cases)
        likes = (self._likes.of(case, cases, LIKES) for case in fresh[:MOST_SOUGHT])
        return {case: cases[case].count for case in chain(fresh, chain.from_iterable(likes))}

    def _reframe(self, fresh: list[Symbols], cases: Mapping[Symbols, Coded], next_class: int) -> tuple[Codes, int]:
        """Give log lines their slots. Evidence decides that, and not T, which would hide events in slots."""
        if not self._framing.is_over(len(fresh), always=FEW_LINES):
            return {}, next_class
        corpus = self._with_likes(fresh, cases)
        codes, next_class = reframed(corpus, {case: cases[case].steps for case in corpus}, next_class)
        if len(fresh) > FEW_LINES:
            self._framing.after(len(codes) >= FAIR_YIELD * len(fresh), len(fresh))
        return codes, next_class

    def _frame(self, fresh: list[Symbols], recoding: Recoding) -> bool:
        """Unify the fresh cases and their likes, kind by kind."""
        corpus = self._with_likes(fresh[:MOST_SOUGHT], recoding.cases)
        kinds: defaultdict[Member, Codes] = defaultdict(dict)
        for grammar in frames(corpus) if len(corpus) > 1 else ():
            for case, steps in self._codes(grammar, corpus).items():
                kinds[steps[0]][case] = steps
        gained = [recoding.attempt(*self._with_old_classes(codes)) for codes in kinds.values() if len(codes) > 1]
        return any(gained)

    def _align(self, fresh: list[Symbols], recoding: Recoding, arrivals: int) -> bool:
        """Phase 1 of the papers, for the fresh cases that nothing else has served."""
        self._likes.add(recoding.cases)
        among = {case for case in recoding.cases if len(case) <= LONGEST}
        misses, gained = MISSES + arrivals // ARRIVALS_PER_MISS, False
        for new in islice((case for case in fresh if case in among and case not in recoding.codes), MOST_ALIGNED):
            likes = self._likes.of(new, among, LIKES)
            alternatives = list(derived_codes(new, likes, self._old, self._next_class)) if likes else []
            if alternatives and recoding.attempt(*alternatives):
                used = uses_in(steps for codes in alternatives for steps in codes.values())
                self._next_class = max(self._next_class, *(member.cls + 1 for member in used))
                gained = True
                continue
            misses -= 1
            if not misses:
                break
        return gained

    def _codes(self, grammar: Grammar, corpus: Corpus) -> Codes:
        """The corpus's codes under a proposed grammar, whose classes get numbers that nothing else has."""
        names = {cls: self._unused() for cls in grammar.classes if cls != ROOT}
        parses = Parser(grammar.renamed({ROOT: ROOT, **names})).parse(list(corpus), tight=False)
        return {case: parse.steps for case, parse in zip(corpus, parses, strict=True)}

    def _apart(self, codes: Codes) -> Codes:
        """If the codes refer to their own root, it becomes a class, or else it would bring all of Old's root along."""
        if not any(ROOT in contents for _, contents in uses_in(codes.values())):
            return codes
        top = self._unused()
        return {case: (Member(ROOT, (top,)), *steps) for case, steps in renamed(codes, {ROOT: top}).items()}

    def _with_old_classes(self, codes: Codes) -> list[Codes]:
        """The codes; and the same with Old's classes for the new ones that have most of their members from them."""
        members: defaultdict[int, list[Member]] = defaultdict(list)
        for member in uses_in(codes.values()):
            members[member.cls].append(member)
        names, named = {ROOT: ROOT}, 0
        while named < len(names):
            named = len(names)
            for cls in [cls for cls in members if cls not in names]:
                known = (member.renamed(names).contents for member in members[cls])
                votes = Counter(chain.from_iterable(map(self._old.homes, known)))
                for home, shared in votes.most_common(1):
                    if 2 * shared >= len(members[cls]):
                        names[cls] = home
        return [renamed(codes, names), codes] if len(names) > 1 else [codes]

    def _unused(self) -> int:
        self._next_class += 1
        return self._next_class - 1


class _Rest:
    """A step's pause, counted in fresh cases. It doubles with each failure in a row."""

    def __init__(self) -> None:
        self._length = self._left = 0

    def is_over(self, fresh: int, always: int = FEW) -> bool:
        self._left -= fresh
        return self._left < 0 or fresh <= always

    def after(self, gained: bool, tried: int) -> None:
        self._length = 0 if gained else min(max(2 * self._length, tried), LONGEST_REST)
        self._left = self._length


def _is_noise(corpus: Corpus) -> bool:
    """Whether most of the symbols occur only once, which leaves no grammar anything to save."""
    symbols = Counter(chain.from_iterable(corpus))
    return 2 * countOf(symbols.values(), 1) > symbols.total()


def _numbered(codes: Codes, first: int) -> tuple[Codes, int]:
    """The codes with their new classes numbered in a row from `first`, and the next unused number."""
    new = dict.fromkeys(cls for cls, _ in uses_in(codes.values()) if cls >= first)
    return renamed(codes, {cls: number for number, cls in enumerate(new, first)}), first + len(new)
