"""Keeping the names of classes and slots on what they were given to, as Old and the templates change."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from heapq import nlargest

from spstore.db import corrections, listing
from spstore.db.connection import Connection
from spstore.db.corrections import Action
from spstore.db.sequences import Stored
from spstore.grammar.grammar import Contents, Grammar, Member
from spstore.learning.merges import homes
from spstore.templates.templates import Template
from spstore.templates.texts import same_slots

REMEMBERED = 100
"""The commonest members of a named class, by which it is known again. More is surer, and slows each forget."""

LEAST_LIKENESS = 0.25
"""The share of its uses that a class must have in common with one that has gone, to take over its name."""


def remembered(grammar: Grammar, cls: int) -> dict[Member, float]:
    """A class's commonest members, with their shares of it."""
    members = grammar.classes[cls]
    total = sum(members.values())
    return {Member(cls, each): members[each] / total for each in nlargest(REMEMBERED, members, members.__getitem__)}


def follow_classes(conn: Connection, store_id: int, grammar: Grammar) -> None:
    """A name whose class has gone passes to the unnamed class that is most like it, or waits for one."""
    rows = corrections.read(conn, store_id, Action.NAME_CLASS)
    if not rows:
        return
    taken = {grammar.root, *corrections.class_names(conn, store_id)}
    merged = homes(corrections.merges(conn, store_id))
    for row in rows:
        cls = row.cls
        if cls not in grammar.classes and cls not in merged:
            free = {
                each: _likeness(row.members, members) for each, members in grammar.classes.items() if each not in taken
            }
            cls = max((each for each in free if free[each] >= LEAST_LIKENESS), key=free.__getitem__, default=None)
        if cls is not None and cls in grammar.classes:
            taken.add(cls)
            corrections.update(conn, row._replace(cls=cls, members=remembered(grammar, cls)))


def _likeness(shares: Mapping[Member, float], members: Mapping[Contents, int]) -> float:
    """A class of one member only names a word, and the null pattern says nothing about a class."""
    total = sum(members.values())
    common = (min(share, members.get(contents, 0) / total) for (_, contents), share in shares.items() if contents)
    return sum(common) if len(members) > 1 else 0.0


def forget_members(conn: Connection, store_id: int, grammar: Grammar) -> None:
    """Take out of the corrections to classes every pattern with words that no stored code uses."""
    rows = corrections.read(conn, store_id, Action.NAME_CLASS, Action.MERGE_CLASSES)
    names = homes([corrections.as_merge(row) for row in rows if row.action == Action.MERGE_CLASSES])

    def stays(member: Member) -> bool:
        cls, contents = member.renamed(names)
        if str not in map(type, contents) or contents in grammar.classes.get(cls, ()):
            return True
        return any(contents in members for members in grammar.classes.values())

    for row in rows:
        left = {member: share for member, share in row.members.items() if stays(member)}
        if len(left) < len(row.members):
            corrections.update(conn, row._replace(members=left))


def follow_slots(conn: Connection, store_id: int, moves: Sequence[tuple[Stored, Template]]) -> None:
    """Hand the names of slots on, before sequences move from their templates to others."""
    successors: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for sequence, template in moves:
        successors[sequence.template_id][template.id] = template.text
    named = (
        [each for each in corrections.named_slots(conn, store_id) if each.template_id in successors] if moves else []
    )
    if not named:
        return
    texts = listing.current_templates(conn, store_id, ids={each.template_id for each in named})
    handed = []
    for each in named:
        for template_id, text in successors[each.template_id].items():
            slot = same_slots(texts[each.template_id], text).get(each.slot - 1)
            if slot is not None:
                handed.append(each._replace(template_id=template_id, slot=slot + 1))
    corrections.name_slots(conn, store_id, handed)
