"""The patterns of Old as texts that `match` can compare with a query."""

from collections.abc import Iterator
from functools import cache

from spstore.db import old
from spstore.db.connection import Connection
from spstore.model.grammar import Contents, Symbols
from spstore.model.pattern import unescape
from spstore.model.symbols import join

_LEARNED = "SELECT id, frequency, contents FROM spstore.old_patterns WHERE store_id = %s"
_AUTHORED = "SELECT id, frequency, symbols, is_id FROM spstore.authored_patterns WHERE store_id = %s"

_DEEPEST = 4  # levels of classes written out; more shows more of a pattern, in a text that can double with each


def pattern_texts(conn: Connection, store_id: int, kind: str) -> tuple[dict[int, str], dict[int, int]]:
    """Texts and frequencies by pattern id. The most frequent pattern stands for any that read the same."""
    texts = {}
    for frequency, pattern_id, symbols in sorted(_patterns(conn, store_id), key=lambda row: (row[0], -row[1])):
        if symbols:
            texts[join(symbols, (), kind)] = pattern_id, max(frequency, 1)
    return {pattern_id: text for text, (pattern_id, _) in texts.items()}, dict(texts.values())


def _patterns(conn: Connection, store_id: int) -> Iterator[tuple[int, int, Symbols]]:
    """A reference to a class of one member is written as that member, and any other as `<%3>`."""
    best = old.grammar(conn, store_id)

    @cache
    def written(contents: Contents, depth: int) -> Symbols:
        symbols: list[str] = []
        for item in contents:
            if isinstance(item, str):
                symbols.append(item)
            elif depth and best and len(members := best.classes.get(item, {})) == 1:
                symbols += written(next(iter(members)), depth - 1)
            else:
                symbols.append(f"<%{item}>")
        return tuple(symbols)

    for pattern_id, frequency, contents in conn.execute(_LEARNED, (store_id,)).fetchall():
        yield frequency, pattern_id, written(old.read(contents), _DEEPEST)
    for pattern_id, frequency, names, is_id in conn.execute(_AUTHORED, (store_id,)).fetchall():
        yield frequency, pattern_id, tuple(unescape(name) for name, own in zip(names, is_id, strict=True) if not own)
