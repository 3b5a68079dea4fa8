"""The index to the alignments selected so far, which are targets for those that follow."""

from collections import Counter, defaultdict
from typing import NamedTuple

from spstore.reasoning.drafts import SCORING_WORK, Draft, Drafter, Port
from spstore.reasoning.unify import ID


class _End(NamedTuple):
    """The first three have a bit for each place in New."""

    matched: int
    barred: int  # a partner must match none of these,
    near: int  # and some of these
    leads: bool
    rank: int  # among its like
    draft: Draft
    port: Port


class OpenEnds:
    """References that want a filler, and ID symbols that could be one, each by symbol."""

    def __init__(self, drafter: Drafter, width: int) -> None:
        self._drafter, self._width = drafter, width
        self._places = (1 << len(drafter.new)) - 1
        self._ends: defaultdict[tuple[str, bool], list[_End]] = defaultdict(list)
        self._alike: Counter[tuple[str, bool, int, int]] = Counter()

    def meet(self, draft: Draft, port: Port, near: int, leads: bool, grade: int) -> list[tuple[Draft, Port]]:
        """Add an end, and give those of the other kind that it could be matched with.

        Like ends come best first. The pairing of the i-th of one sort with the j-th of another has i * j at least
        as good, so past the beam's width it could not be selected.
        """
        matched = draft.matched
        offers = draft.columns[port.at].roles == ID
        barred = matched if offers or not self._drafter.is_slot(draft, port) else matched | ~port.room
        if not near & ~barred & self._places:
            return []
        sort = port.symbol, offers, barred, grade
        self._alike[sort] += 1
        rank = self._alike[sort]
        self._ends[port.symbol, offers].append(_End(matched, barred, near, leads, rank, draft, port))
        others, last = self._ends[port.symbol, not offers], self._width // rank
        self._drafter.work += len(others) // SCORING_WORK
        return [
            (other.draft, other.port)
            for other in others
            if other.rank <= last
            and other.matched & near
            and matched & other.near
            and not (other.matched & barred or matched & other.barred)
            and (leads or other.leads)
        ]
