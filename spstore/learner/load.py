"""`load`: authored patterns from a file into Old."""

import os
from dataclasses import dataclass
from itertools import count

from spstore.db import authored, corrections, old, queue, stores
from spstore.db.bulk import digest
from spstore.db.connection import Connection, Database
from spstore.db.stores import StoreRow
from spstore.errors import InputError
from spstore.files import clean, named_errors, opened, read_chunk
from spstore.learner.advice import advice
from spstore.learner.collecting import seldom_collecting
from spstore.learner.held import Holder
from spstore.learner.publish import republish
from spstore.learning.merges import holders
from spstore.learning.old import ROOT
from spstore.notation import notation, wolff
from spstore.notation.knowledge import Placed, Rules, grammar_of, merged
from spstore.notation.notation import Knowledge
from spstore.symbols import WORDS

MAX_FILE_BYTES = 200_000_000
"""A file is held in memory, so that a mistake on its last line loads nothing."""


@dataclass(frozen=True)
class Loaded:
    """`added` is how many of the file's patterns were not in Old before. `queued` counts its records.

    `notes` say why learning cannot use some of the patterns.
    """

    patterns: int
    added: int
    queued: int
    generation: int
    notes: list[str]


@seldom_collecting()
def load(
    db: Database, name: str, holder: Holder, path: str | os.PathLike[str], symbols: str | None, encoding: str
) -> Loaded:
    with named_errors(os.fspath(path)):
        text = _text(os.fspath(path), encoding)
        given = wolff.read(text) if wolff.is_wolffs(text) else notation.read(text)
        if not given.patterns and not given.new:
            raise InputError("there are no patterns in it")
    patterns = merged(given.patterns)
    db.create()
    with db.transaction() as conn:
        store = stores.lock(conn, stores.ensure(conn, name, symbols or given.symbols, default=WORDS).id)
        added = authored.add(conn, store.id, patterns)
        store, knowledge, members = number_classes(conn, store, given.root)
        grammar = None if given.root is None else grammar_of(members, ROOT)
        if grammar is not None and not grammar.classes[grammar.root]:
            raise InputError(f"{path}: the root class {given.root!r} produces nothing. Each reference needs a pattern.")
        queued = _queue_once(conn, store, given.new)
        store = republish(conn, store, holder, grammar)
        return Loaded(len(patterns), added, queued, store.generation, advice(conn, store, patterns, knowledge, members))


def number_classes(conn: Connection, store: StoreRow, root: str | None) -> tuple[StoreRow, Knowledge, list[Placed]]:
    """After a change to the authored patterns, give each of their classes a number. `root` is a new root, if any.

    A new class is the learned one that the user gave its name, or else the one that is mostly made of its members.
    The result has all the authored patterns, and their members under those numbers.
    """
    knowledge, before = authored.read(conn, store.id)
    root = root or knowledge.root
    if not any(root in notation.ids_of(pattern) for pattern, _ in knowledge.patterns):
        root = None
    knowledge = Knowledge(knowledge.patterns, root)
    rules = Rules(knowledge)
    given = corrections.class_names(conn, store.id)
    known = {name: cls for cls, name in given.items()} | before
    numbers = {name: known[name] for name in rules.names if known.get(name, ROOT) != ROOT}
    if root is not None:
        numbers[root] = ROOT
    unused = dict(zip((name for name in rules.names if name not in numbers), count(store.next_class)))
    numbers |= unused
    if unused and store.records:
        members = [each.member for each in rules.members(numbers) if each.name in unused]
        learned = holders(old.grammar_of(old.member_rows(conn, store.id)), members, {*given, *before.values()})
        numbers = {name: learned.get(cls, cls) for name, cls in numbers.items()}
    authored.save_class_numbers(conn, store.id, numbers)
    return store._replace(next_class=store.next_class + len(unused)), knowledge, rules.members(numbers)


def _text(name: str, encoding: str) -> str:
    with opened(name) as file:
        data = read_chunk(file, MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise InputError(f"a file of patterns may have {MAX_FILE_BYTES:,} bytes. Split it.")
    try:
        return "\n".join(map(clean, data.decode(encoding).removeprefix("\ufeff").split("\n")))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"line {line}: this is not {encoding}. Name the encoding with --encoding.") from None
    except LookupError:
        raise InputError(f"there is no encoding {encoding!r}.") from None


def _queue_once(conn: Connection, store: StoreRow, new: tuple[tuple[str, ...], ...]) -> int:
    """The same New is queued only the first time that it is loaded."""
    texts = list(map(store.kind.join, new))
    source = "load " + digest(store.id, "\n".join(texts)).hex()
    if not texts or queue.position(conn, store.name, source) is not None:
        return 0
    queue.save_position(conn, store.id, source, str(len(texts)))
    return queue.put(conn, store, texts)
