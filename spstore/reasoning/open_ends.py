"""The index to the alignments selected so far, which are targets for those that follow."""

from collections import Counter, defaultdict

from spstore.reasoning.drafts import SCORING_WORK, Draft, Drafter, Port
from spstore.reasoning.unify import ID

_End = tuple[int, int, int, bool, int, Draft, Port]
"""What its alignment matches, where a partner must not and must, whether it leads, and its rank among its like."""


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
        self._ends[port.symbol, offers].append((matched, barred, near, leads, rank, draft, port))
        others, last = self._ends[port.symbol, not offers], self._width // rank
        self._drafter.work += len(others) // SCORING_WORK
        return [
            (other, their_port)
            for theirs, their_barred, their_near, they_lead, their_rank, other, their_port in others
            if their_rank <= last
            and theirs & near
            and matched & their_near
            and not (theirs & barred or matched & their_barred)
            and (leads or they_lead)
        ]
