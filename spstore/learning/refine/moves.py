"""Changes that need only a grammar's counts, and no reparsing."""

from math import inf

from spstore.grammar.ledger import Body
from spstore.learning.old import ROOT
from spstore.learning.refine.sketch import Sketch


def replaced(body: Body, part: Body, by: Body) -> tuple[Body, int]:
    """`body` with `by` for each `part`, from the left, and how many there were."""
    result: Body = ()
    done = found = 0
    for at, item in enumerate(body[: len(body) - len(part) + 1]):
        if item == part[0] and at >= done and body[at : at + len(part)] == part:
            result += body[done:at] + by
            done = at + len(part)
            found += 1
    return result + body[done:], found


def substitute(sketch: Sketch, part: Body, by: Body, spare: int | None = None) -> int:
    """Write `by` for `part` everywhere but in the class `spare`. Returns how often the alignments had it."""
    total = 0
    for home, body in sketch.holding(part):
        new, found = replaced(body, part, by)
        if found and home != spare:
            total += found * sketch.rewrite(home, body, home, new)
    return total


def encode(sketch: Sketch, cls: int, part: Body) -> None:
    """Make `part` a member of a class, and refer to the class wherever `part` stands."""
    kept = sketch.members(cls).get(part, 0)
    if kept:
        sketch.add(cls, part, -kept)
    if total := kept + substitute(sketch, part, (cls,)):
        sketch.add(cls, part, total)


def make_class(sketch: Sketch, *parts: Body) -> None:
    """A new class of these parts, referred to wherever one of them stands. One part makes a plain chunk."""
    cls = sketch.new_class()
    for part in sorted(parts, key=len, reverse=True):
        if total := substitute(sketch, part, (cls,), spare=cls):
            sketch.add(cls, part, total)


def make_slot(sketch: Sketch, home: int, before: Body, after: Body) -> None:
    """A new class of all that stands between a start and an end that members of one class share."""
    cls = sketch.new_class()
    for body in list(sketch.members(home)):
        end = len(body) - len(after)
        if end >= len(before) and body[: len(before)] == before and body[end:] == after:
            sketch.add(cls, body[len(before) : end], sketch.rewrite(home, body, home, (*before, cls, *after)))


def merge(sketch: Sketch, one: int, other: int) -> None:
    """Make two classes one."""

    def work(cls: int) -> float:
        """Of doing away with a class. The root has to stay."""
        return inf if cls == ROOT else len(sketch.members(cls)) + len(sketch.uses[cls])

    kept, gone = sorted((one, other), key=work, reverse=True)
    for body in list(sketch.members(gone)):
        sketch.rewrite(gone, body, kept, body)
    substitute(sketch, (gone,), (kept,))


def share(sketch: Sketch, one: int, other: int) -> None:
    """Move the members that two classes have in common to a new class, which both refer to."""
    cls = sketch.new_class()
    for body in [body for body in sketch.members(one) if body in sketch.members(other)]:
        sketch.add(cls, body, sum(sketch.rewrite(home, body, home, (cls,)) for home in (one, other)))


def _inline(sketch: Sketch, cls: int) -> None:
    """Write a class out where it is used. It must have one member, or be used in one place."""
    members = list(sketch.members(cls).items())
    if not members or any(home == cls for home, _ in sketch.uses[cls]):
        return
    if len(members) == 1:
        substitute(sketch, (cls,), members[0][0])
    else:
        ((home, body),) = sketch.uses[cls]
        sketch.add(home, body, -sketch.members(home)[body])
        for member, count in members:
            sketch.add(home, replaced(body, (cls,), member)[0], count)
    for member, count in members:
        sketch.add(cls, member, -count)


def clean(sketch: Sketch, mark: int) -> None:
    """Inline the classes that the changes since `mark` have left with nothing to do."""
    touched = {item for cls, body, _ in sketch.journal[mark:] for item in (cls, *body) if item > ROOT}
    for cls in touched:
        if _is_needless(sketch, cls):
            _inline(sketch, cls)


def _is_needless(sketch: Sketch, cls: int) -> bool:
    """Whether a class only names one item, or a phrase that is written once; or is all of its only user."""
    members = sketch.members(cls)
    if len(members) == 1:
        (body,) = members
        return len(body) <= 1 or sketch.items.counts.get(cls) == 1
    return sketch.items.counts.get(cls) == 1 and all(body == (cls,) for _, body in sketch.uses[cls])


def re_encode(sketch: Sketch, mark: int) -> None:
    """Use the phrases that the changes since `mark` have made wherever else they stand, until none is left."""
    while mark < len(sketch.journal):
        made = {(cls, body) for cls, body, change in sketch.journal[mark:] if change > 0 and len(body) > 1}
        mark = len(sketch.journal)
        for cls, body in sorted(made, key=lambda rule: len(rule[1])):
            if body not in sketch.members(cls):
                continue
            if any(len(other) > len(body) and replaced(other, body, ())[1] for _, other in sketch.holding(body)):
                encode(sketch, cls, body)
