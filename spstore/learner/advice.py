"""Why learning cannot use some of the patterns that were loaded."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from spstore.db import data_symbols
from spstore.db.connection import Connection
from spstore.db.stores import StoreRow
from spstore.grammar.grammar import Symbols
from spstore.grammar.pattern import escape
from spstore.grammar.steps import runs_of
from spstore.notation.knowledge import Placed, body_of
from spstore.notation.notation import Authored, Knowledge, write
from spstore.symbols.kind import Kind

SHOWN = 60  # characters of an example


def advice(
    conn: Connection, store: StoreRow, loaded: Sequence[Authored], knowledge: Knowledge, placed: Sequence[Placed]
) -> list[str]:
    """A sentence for each reason. `knowledge` is all that the store has been given, the `loaded` patterns too."""
    own = {each.pattern[:2] for each in loaded}
    left = {at: each for at, each in enumerate(knowledge.patterns) if each.pattern[:2] in own}
    members = [each for each in placed if each.at in left]
    words: defaultdict[str, list[Symbols]] = defaultdict(list)
    for member, _, at, name in members:
        left.pop(at, None)
        words[name] += runs_of(member.contents)
    notes = list(_not_rules(list(left.values())))
    if words and store.kind.has_events:
        return [*notes, "A log store finds its slots by itself. To correct a template, use `mask`, `merge` or `split`."]
    miscut = [run for runs in words.values() for run in runs if _as_cut(run, store.kind) != run]
    if miscut:
        notes.append(
            f"No record can match {_some(miscut, 'phrase', _written(miscut[0]))}: with --symbols {store.symbols}, "
            f"that is cut as `{_written(_as_cut(miscut[0], store.kind))}`. Write it so."
        )
    if store.records:
        notes += _unseen(conn, store, words, set(miscut))
    return notes


def _not_rules(patterns: Sequence[Authored]) -> Iterator[str]:
    unbracketed = [each.pattern for each in patterns if body_of(each.pattern) is None]
    unfilled = [each.pattern for each in patterns if body_of(each.pattern) is not None]
    if unbracketed:
        yield (
            f"Only `infer` can use {_some(unbracketed, 'pattern', write(unbracketed[0], frequency=False))}. Learning "
            "needs brackets and a class, as in `< !city new york >`."
        )
    if unfilled:
        yield (
            f"Only `infer` can use {_some(unfilled, 'pattern', write(unfilled[0], frequency=False))}. Learning "
            "needs a pattern in each class that is referred to."
        )


def _unseen(conn: Connection, store: StoreRow, words: Mapping[str, list[Symbols]], miscut: set[Symbols]) -> list[str]:
    """The classes that have words, but none that the records have."""
    symbols = {symbol for runs in words.values() for run in runs for symbol in run}
    spellings = {spelling for symbol in symbols for spelling in _cases(symbol)}
    known = data_symbols.present(conn, store.id, spellings)
    unseen = {
        name: runs
        for name, runs in words.items()
        if not miscut.issuperset(runs) and not any(map(known.issuperset, runs))
    }
    if not unseen:
        return []
    note = f"No record has a member of {_some(list(unseen), 'class', next(iter(unseen)))}, so it is not used yet."
    for symbol in (symbol for runs in unseen.values() for run in runs for symbol in run if symbol not in known):
        if likes := [each for each in _cases(symbol) if each in known]:
            return [f"{note} Case counts: the records have `{likes[0]}`, and the file `{symbol}`."]
    return [note]


def _as_cut(run: Symbols, kind: Kind) -> Symbols:
    """A phrase's symbols as a record would have them. A mark's glue depends on its neighbours, so only cuts count."""
    if any(map(kind.is_value, run)):
        return run
    cut = kind.cut(kind.join(run)).sequence
    return run if len(cut) == len(run) and not any(map(kind.is_value, cut)) else cut


def _cases(symbol: str) -> tuple[str, ...]:
    return symbol, symbol.lower(), symbol.title(), symbol.upper()


def _written(symbols: Symbols) -> str:
    return " ".join(map(escape, symbols))


def _some(found: Sequence[object], noun: str, first: str) -> str:
    example = f"`{first}`" if len(first) <= SHOWN else f"`{first[:SHOWN]}…`"
    return f"the {noun} {example}" + (f", and {len(found) - 1:,} more" if len(found) > 1 else "")
