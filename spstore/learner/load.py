"""`load`: authored patterns from a file into Old."""

import os
from dataclasses import dataclass

from spstore.db import authored, queue, stores
from spstore.db.bulk import digest
from spstore.db.connection import Connection, Database
from spstore.errors import InputError
from spstore.inputs.files import named_errors, opened, read_chunk
from spstore.inputs.lines import clean
from spstore.learner.held import Holder
from spstore.learner.publish import republish
from spstore.notation import notation, wolff
from spstore.notation.knowledge import Rules, grammar_of, merged
from spstore.symbols import WORDS

MAX_FILE_BYTES = 200_000_000
"""A file is held in memory, so that a mistake on its last line loads nothing."""


@dataclass(frozen=True)
class Loaded:
    """`added` is how many of the file's patterns were not in Old before. `queued` counts its records."""

    patterns: int
    added: int
    queued: int
    generation: int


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
        knowledge, numbers = authored.read(conn, store.id)
        root = given.root or knowledge.root
        names = Rules(knowledge.patterns, root).names
        numbers, next_class = authored.number_classes(conn, store, names, root, numbers)
        grammar = None if given.root is None else grammar_of(knowledge.patterns, given.root, numbers)
        if grammar is not None and not grammar.classes[grammar.root]:
            raise InputError(f"{path}: the root class {root!r} produces nothing. Each reference needs a pattern.")
        queued = _queue_once(conn, store, given.new)
        store = republish(conn, store._replace(next_class=next_class), holder, grammar)
        return Loaded(len(patterns), added, queued, store.generation)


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


def _queue_once(conn: Connection, store: stores.StoreRow, new: tuple[tuple[str, ...], ...]) -> int:
    """The same New is queued only the first time that it is loaded."""
    texts = list(map(store.kind.join, new))
    source = "load " + digest(store.id, "\n".join(texts)).hex()
    if not texts or queue.position(conn, store.name, source) is not None:
        return 0
    queue.save_position(conn, store.id, source, str(len(texts)))
    return queue.put(conn, store, texts)
