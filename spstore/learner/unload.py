"""Taking authored patterns out of Old again. The caller holds the store's lock."""

from collections.abc import Collection

from spstore.db import authored, corrections, old
from spstore.db.connection import Connection
from spstore.db.corrections import Action, CorrectionRow
from spstore.db.stores import StoreRow
from spstore.errors import InputError
from spstore.learner.correct_classes import is_as_loaded
from spstore.learner.held import Holder
from spstore.learner.load import number_classes
from spstore.learner.publish import republish
from spstore.learning.old import ROOT
from spstore.notation import notation
from spstore.notation.knowledge import grammar_of
from spstore.records import check_text


def unload(conn: Connection, store: StoreRow, holder: Holder, asked: Collection[int | str]) -> CorrectionRow:
    """The correction keeps the patterns, to load them again if it is undone."""
    patterns = authored.by_id(conn, store.id)
    ids = sorted({id_ for each in asked for id_ in _called(each, patterns)})
    if not ids:
        raise InputError("Say which authored patterns to remove.")
    lines = [notation.write(*patterns[id_]) for id_ in ids]
    root = authored.root_of(authored.class_numbers(conn, store.id))
    authored.remove(conn, ids)
    lost_root = None if _follow(conn, store, holder, None) else root
    return corrections.add(conn, store.id, CorrectionRow(Action.UNLOAD, lost_root, patterns=lines))


def reload(conn: Connection, store: StoreRow, holder: Holder, row: CorrectionRow) -> None:
    authored.add(conn, store.id, notation.read("\n".join(row.patterns)).patterns)
    _follow(conn, store, holder, row.name)


def _called(asked: int | str, patterns: dict[int, notation.Authored]) -> list[int]:
    """The pattern with this id; or all that have this ID symbol; or the one that is written so."""
    text = str(asked)
    check_text(text, "The pattern")
    found = [id_ for id_ in patterns if str(id_) == text]
    if not found and isinstance(asked, str):
        name, written = text.removeprefix("!"), " ".join(text.split())
        for id_, (pattern, _) in patterns.items():
            if name in notation.ids_of(pattern) or written == notation.write(pattern, frequency=False):
                found.append(id_)
    if not found:
        raise InputError(
            f"No authored pattern has the id, the ID symbol or the text {text!r}. The view `patterns` lists them."
        )
    return found


def _follow(conn: Connection, store: StoreRow, holder: Holder, root: str | None) -> str | None:
    """A best grammar that was loaded whole follows its patterns at once, and a learned one at the next sift.

    The result is the authored root, if there still is one.
    """
    store, knowledge, members = number_classes(conn, store, root)
    grammar = None
    if is_as_loaded(old.grammar_of(old.member_rows(conn, store.id)), store) or (knowledge.root and not store.records):
        grammar = grammar_of(members, ROOT)
    republish(conn, store, holder, grammar)
    return knowledge.root
