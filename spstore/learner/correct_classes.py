"""Naming and merging classes. The caller holds the store's lock."""

from collections import Counter

from spstore.db import authored, corrections, old
from spstore.db.connection import Connection
from spstore.db.corrections import Action, CorrectionRow
from spstore.db.stores import StoreRow
from spstore.errors import InputError, StoreError
from spstore.grammar.grammar import Grammar
from spstore.grammar.unfolding import flattened
from spstore.learner.coding import Coder, rescore
from spstore.learner.following import remembered
from spstore.learner.held import Holder
from spstore.learner.publish import amend
from spstore.learning.merges import joined, merge_of, undone
from spstore.records import check_text

LISTED = 5  # classes in the message that a word is in several


def name(conn: Connection, store: StoreRow, holder: Holder, asked: int | str, given: str) -> CorrectionRow:
    """A new name takes the place of the class's earlier one."""
    grammar = old.grammar_of(old.member_rows(conn, store.id))
    names = corrections.class_names(conn, store.id)
    cls = _class_called(asked, grammar, names, store)
    loaded = authored.class_numbers(conn, store.id)
    if cls in names and names[cls] in loaded:
        raise InputError(f"The class %{cls} has the name {names[cls]} from a loaded file. Rename it there.")
    if given in loaded or any(names.get(other) == given for other in grammar.classes if other != cls):
        raise InputError(f"Another class has the name {given}. Choose another, or merge the two.")
    earlier = corrections.read(conn, store.id, Action.NAME_CLASS)
    corrections.delete(conn, [row.id for row in earlier if row.cls == cls or row.name == given])
    row = CorrectionRow(Action.NAME_CLASS, given, cls, members=remembered(grammar, cls))
    row = corrections.add(conn, store.id, row)
    rescore(conn, store, holder)
    return row


def merge(conn: Connection, store: StoreRow, holder: Holder, one: int | str, another: int | str) -> CorrectionRow:
    """The class that goes on is the first, unless only the second has a name, or only the second was loaded."""
    if store.kind.has_events:
        raise InputError("In a log store, merge two templates: give their ids, as `spstore templates` lists them.")
    coder = Coder(conn, store._replace(changes=store.changes + 1), holder)
    grammar = coder.old.live.grammar
    names, loaded = corrections.class_names(conn, store.id), authored.class_numbers(conn, store.id).values()
    pair = (_class_called(each, grammar, names, store) for each in (one, another))
    cls, other = sorted(pair, key=lambda each: (each not in loaded, each not in names))
    if cls == other:
        raise InputError(f"Both are the class {names.get(cls, f'%{cls}')} already.")
    if is_as_loaded(grammar, store):
        raise StoreError("The best grammar is a loaded file's. Merge the classes in that file, or sift first.")
    row = CorrectionRow(Action.MERGE_CLASSES, cls=cls, other=other, members=merge_of(grammar, cls, other).members)
    row = corrections.add(conn, store.id, row)
    amend(coder, joined(grammar, {other: cls}), "merge")
    return row


def unmerge(conn: Connection, store: StoreRow, holder: Holder, row: CorrectionRow) -> None:
    """What was learned since rests on the merge, so the next sift starts afresh."""
    later = [each for each in corrections.read(conn, store.id, Action.MERGE_CLASSES) if each.id > row.id]
    corrections.delete(conn, [row.id])
    coder = Coder(conn, store.touched(), holder)
    if not store.records or is_as_loaded(coder.old.live.grammar, store):
        coder.finish()
        return
    grammar, again = undone(coder.old.live.grammar, corrections.as_merge(row), list(map(corrections.as_merge, later)))
    for each, made in zip(later, again, strict=True):
        corrections.update(conn, each._replace(members=made.members))
    amend(coder, grammar, "undo")


def is_as_loaded(grammar: Grammar, store: StoreRow) -> bool:
    """Whether the best grammar has counts from a file. Where all are from codes, each use of a class has its cause."""
    unexplained = Counter({grammar.root: -store.records})
    for (cls, contents), count in grammar.members():
        unexplained[cls] += count
        for item in contents:
            if isinstance(item, int):
                unexplained[item] -= count
    return any(unexplained.values())


def _class_called(asked: int | str, grammar: Grammar, names: dict[int, str], store: StoreRow) -> int:
    """By its number, its name, or a member that no other class has."""
    text = f"%{asked}" if isinstance(asked, int) else asked
    check_text(text, "The class")
    called = {name: cls for cls, name in names.items() if cls in grammar.classes}
    called |= {written: cls for cls in grammar.classes for written in (f"%{cls}", str(cls))}
    found = [called[text]] if text in called else _homes(store.kind.cut(text).sequence, grammar)
    if not found:
        raise InputError(
            f"The best grammar has no class {text!r}. Give a number such as %3, a name or a member, "
            "as `spstore grammar` shows them."
        )
    if len(found) > 1:
        numbers = ", ".join(f"%{cls}" for cls in found[:LISTED])
        raise InputError(f"{text!r} is in {len(found)} classes. Give the number of one, such as {numbers}.")
    if found == [grammar.root]:
        raise InputError("The root is the class of whole records. It cannot be named or merged.")
    return found[0]


def _homes(symbols: tuple[str, ...], grammar: Grammar) -> list[int]:
    """The classes that offer these symbols as a choice, those that use them most first."""
    uses: Counter[int] = Counter()
    for (cls, contents), count in grammar.members():
        offers_a_choice = cls != grammar.root and len(grammar.classes[cls]) > 1
        if symbols and offers_a_choice and flattened(grammar, contents) == symbols:
            uses[cls] += count
    return [cls for cls, _ in uses.most_common()]
