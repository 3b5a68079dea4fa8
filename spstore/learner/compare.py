"""Recording how a generation differs from the one before."""

from collections import Counter
from collections.abc import Iterator, Sequence

from spstore.db import differences as stored
from spstore.db import old
from spstore.db.differences import DifferenceRow
from spstore.grammar.grammar import Contents, Grammar, Member
from spstore.grammar.unfolding import flattened
from spstore.learner.coding import Coder
from spstore.learning.differences import Difference, differences

EACH_SORT = 50
"""Of each sort of change to classes, and to patterns, a generation keeps those that saved most: detail against room."""

LONGEST_SHOWN = 200
"""Items of a pattern."""


class Comparison:
    """Old as it was before a publish. The patterns absorbed since the latest generation count as the next one's."""

    def __init__(self, coder: Coder) -> None:
        self._before = coder.old.live.snapshot()
        last = stored.last_pattern(coder.conn, coder.store)
        self._absorbed = {member for member, pattern_id in coder.old.pattern_ids.items() if pattern_id > last}

    def record(self, coder: Coder) -> int:
        """Store the main differences from Old as it has been saved, and say how many there are in all."""
        found = differences(self._before, coder.old.live.grammar, self._absorbed)
        stored.add(coder.conn, coder.store, [self._row(each, coder) for each in _foremost(found)])
        return len(found)

    def _row(self, difference: Difference, coder: Coder) -> DifferenceRow:
        change, cls, other, contents, uses, bits = difference
        pattern_id = text = None
        if contents is not None:
            pattern_id = coder.old.pattern_ids.get(Member(cls, contents))
            text = _readable(self._before if change == "purged" else coder.old.live.grammar, contents)
        return DifferenceRow(coder.store.generation, change, cls, other, pattern_id, text, uses, bits)


def _foremost(found: Sequence[Difference]) -> Iterator[Difference]:
    seen: Counter[tuple[str, bool]] = Counter()
    for each in found:
        sort = each.change, each.contents is None
        seen[sort] += 1
        if seen[sort] <= EACH_SORT:
            yield each


def _readable(grammar: Grammar, contents: Contents) -> str:
    """With the classes that only name a phrase written out, since they may be gone when this is read."""
    return old.written(flattened(grammar, contents)[:LONGEST_SHOWN])
