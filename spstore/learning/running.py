"""A grammar's score in real bits, kept up to date as its counts change."""

from collections import defaultdict
from collections.abc import Mapping

from spstore.grammar.grammar import Contents, Grammar, Member, is_data, references
from spstore.grammar.ledger import Ledger, Score, wording

Classes = dict[int, dict[Contents, int]]


def change_count(classes: Classes, member: Member, change: int) -> int:
    """Change a count, and return what it was. A member goes with its last use, and a class with its last member."""
    cls, contents = member
    members = classes.setdefault(cls, {})
    before = members.get(contents, 0)
    if before + change:
        members[contents] = before + change
    else:
        members.pop(contents, None)
        if not members:
            del classes[cls]
    return before


class RunningScore:
    """What `costs.score` gives afresh, for the work of what has changed. It keeps a copy of the counts."""

    def __init__(self, grammar: Grammar) -> None:
        self._root = grammar.root
        self._classes: Classes = {cls: dict(members) for cls, members in grammar.classes.items() if members}
        self._callers: defaultdict[int, set[Member]] = defaultdict(set)
        self._readings = (_Reading(runs=False), _Reading(runs=True))
        self.size = self.ended = 0  # the members that there are, and those that have gone and left their words behind
        for cls in self._classes:
            self._name(cls)
        for member, count in grammar.members():
            self._enter(member, count)
            self._appear(member)

    @property
    def score(self) -> Score:
        return min((reading.ledger.score for reading in self._readings), key=lambda found: found.T)

    def add(self, changes: Mapping[Member, int]) -> None:
        for member, change in changes.items():
            if change:
                self._add(member, change)

    def gain(self, changes: Mapping[Member, int]) -> float:
        """The bits by which these changes would lower T."""
        before = self.score.T
        self.add(changes)
        after = self.score.T
        self.add(opposite(changes))
        return before - after

    def _add(self, member: Member, change: int) -> None:
        cls = member.cls
        was_only = self._only(cls)
        before = change_count(self._classes, member, change)
        if not before:
            self._appear(member)
        elif not before + change:
            self._vanish(member)
        if was_only == self._only(cls):
            self._enter(member, change)
            return
        # The class begins or ceases to be a word's name, so all that mentions it is written anew.
        rewritten = {member, *self._callers[cls], *(Member(cls, each) for each in self._classes.get(cls, ()))}
        counts = {each: self._classes.get(each.cls, {}).get(each.contents, 0) for each in rewritten}
        for each, count in {**counts, member: before}.items():
            self._enter(each, -count)
        self._name(cls)
        for each, count in counts.items():
            self._enter(each, count)

    def _only(self, cls: int) -> Contents | None:
        """The data that is a class's one member, if it is so."""
        members = self._classes.get(cls, ())
        if len(members) != 1 or cls == self._root:
            return None
        (contents,) = members
        return contents if contents and is_data(contents) else None

    def _name(self, cls: int) -> None:
        only = self._only(cls)
        for reading in self._readings:
            body = reading.body(only) if only else ()
            if len(body) == 1:
                reading.names[cls] = body[0]
            else:
                reading.names.pop(cls, None)

    def _enter(self, member: Member, change: int) -> None:
        for reading in self._readings:
            names = reading.names
            if change and member.cls not in names:
                body = reading.body(member.contents)
                reading.ledger.add(member.cls, tuple(map(names.get, body, body)) if names else body, change)

    def _appear(self, member: Member) -> None:
        self.size += 1
        for cls in references(member.contents):
            self._callers[cls].add(member)

    def _vanish(self, member: Member) -> None:
        self.size -= 1
        self.ended += 1
        for cls in references(member.contents):
            self._callers[cls].discard(member)


class _Reading:
    """One of the two ways to read data as words. `names` gives the word of each class that holds only that."""

    def __init__(self, runs: bool) -> None:
        self.ledger = Ledger()
        self.body = wording(self.ledger, runs)
        self.names: dict[int, int] = {}


def opposite(changes: Mapping[Member, int]) -> dict[Member, int]:
    return {member: -change for member, change in changes.items()}
