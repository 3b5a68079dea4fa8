"""The top of a grammar of prose, read as which class follows which.

Such a root is an open sequence, written as left recursion. It is plain, `root -> unit | root unit`, or linked:
`ending -> before unit` and `before -> (nothing) | ending | anything`, where `anything` holds the rare links' endings
and the root is the `before` of a record's end.
"""

from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from spstore.grammar.grammar import Grammar


class Succession(NamedTuple):
    """None stands for a record's start as the earlier of a link, and for its end as the later."""

    glue: set[int]  # the classes that only string the units together
    uses: dict[int, int]  # of each class of units in the sequence
    links: dict[tuple[int | None, int | None], int]  # those that are common enough to be patterns


def succession_of(grammar: Grammar) -> Succession | None:
    """None if the root is no open sequence."""
    return _plain(grammar) or _linked(grammar)


def _plain(grammar: Grammar) -> Succession | None:
    root = grammar.classes.get(grammar.root, {})
    for unit in _named(grammar, grammar.root):
        if later := root.get((grammar.root, unit)):
            first = root[unit,]
            links = {(None, unit): first, (unit, unit): later, (unit, None): first}
            return Succession({grammar.root}, {unit: first + later}, links)
    return None


def _linked(grammar: Grammar) -> Succession | None:
    unit_of: dict[int, int] = {}  # for each ending
    followers: dict[int, int | None] = {grammar.root: None}  # for each `before`, the unit that comes after it
    leads: dict[int, list[int]] = {}
    waiting = [grammar.root]
    while waiting:
        cls = waiting.pop()
        if cls in leads:
            continue
        match list(grammar.classes.get(cls, ())):
            case [(int(before), int(unit))]:
                unit_of[cls], followers[before], leads[cls] = unit, unit, [before]
            case patterns if cls == grammar.root or all(len(each) < 2 for each in patterns):
                leads[cls] = _named(grammar, cls)
            case _:
                leads[cls] = []
        waiting += leads[cls]
    if not (unit_of and _has_cycle(leads)):
        return None
    links: dict[tuple[int | None, int | None], int] = {}
    for before, later in followers.items():
        members = grammar.classes.get(before, {})
        links.update(((unit_of[cls], later), members[cls,]) for cls in _named(grammar, before) if cls in unit_of)
        if () in members:
            links[None, later] = members[()]
    uses = {unit: grammar.total(ending) for ending, unit in unit_of.items()}
    glue = {cls for cls in leads if leads[cls] or list(grammar.classes.get(cls, ())) == [()]}
    return Succession(glue, uses, links)


def _named(grammar: Grammar, cls: int) -> list[int]:
    """The classes that are, each by itself, a member of this one."""
    return [each[0] for each in grammar.classes.get(cls, ()) if len(each) == 1 and isinstance(each[0], int)]


def _has_cycle(leads: dict[int, list[int]]) -> bool:
    try:
        TopologicalSorter(leads).prepare()
    except CycleError:
        return True
    return False
