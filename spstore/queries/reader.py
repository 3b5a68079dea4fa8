"""A store's best grammar, made ready to parse, and kept until the store changes."""

import time
from collections.abc import Mapping, Sequence
from functools import cached_property

from spstore.chunks import weighed_chunks
from spstore.db import batches, corrections, old
from spstore.db.connection import Connection, Database
from spstore.db.stores import StoreRow
from spstore.errors import StoreError
from spstore.grammar.grammar import Grammar, Symbols
from spstore.grammar.parse import Parse
from spstore.parsing.chart import Parser
from spstore.parsing.vocabulary import Vocabulary
from spstore.queries.kept import Kept
from spstore.templates.corrections import Correction
from spstore.templates.templates import Templates

PARSED_SYMBOLS = 100_000  # in one call to the parser: fewer calls against its memory
MEMBERS_A_BATCH = 1000  # of a grammar, for each batch that it may lag by: fresher parses against time spent reading it
LAG_S = 10.0  # and never for longer: records may wait with nobody to absorb them


class Reader:
    def __init__(
        self, store: StoreRow, grammar: Grammar, corrected: Sequence[Correction], names: Mapping[int, str]
    ) -> None:
        self.store = store
        self.read_at = time.monotonic()
        self.kind = store.kind
        self.grammar = grammar
        self.members = sum(map(len, grammar.classes.values()))
        self.corrected, self.names = corrected, names
        self.templates = Templates(grammar, store.kind, corrected)

    @cached_property
    def parser(self) -> Parser:
        return Parser(self.grammar)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.grammar)

    def parse(self, sequences: Sequence[Symbols]) -> list[Parse]:
        parses: dict[Symbols, Parse] = {}
        for part in weighed_chunks(dict.fromkeys(sequences), len, PARSED_SYMBOLS):
            parses.update(zip(part, self.parser.parse(part), strict=True))
        return [parses[sequence] for sequence in sequences]


class Readers(Kept[Reader]):
    def __init__(self, db: Database, name: str) -> None:
        super().__init__(db, name, _reader)

    def _serves(self, conn: Connection, now: StoreRow, then: StoreRow, made: Reader) -> bool:
        """While records keep coming, a large grammar may lack the latest batches, or each parse would read it anew."""
        if super()._serves(conn, now, then, made):
            return True
        return (
            (now.id, now.generation, now.forgets) == (then.id, then.generation, then.forgets)
            and 0 < now.changes - then.changes <= made.members // MEMBERS_A_BATCH
            and time.monotonic() < made.read_at + LAG_S
            and batches.waiting(conn, now)
            and (made.corrected, made.names) == _corrections(conn, now)
        )


def _reader(conn: Connection, store: StoreRow) -> Reader:
    grammar = old.grammar(conn, store.id)
    if not grammar:
        raise no_grammar(store.name)
    return Reader(store, grammar, *_corrections(conn, store))


def _corrections(conn: Connection, store: StoreRow) -> tuple[Sequence[Correction], Mapping[int, str]]:
    return corrections.of_templates(conn, store.id), corrections.class_names(conn, store.id)


def no_grammar(name: str) -> StoreError:
    return StoreError(f"The store {name!r} has no grammar yet. Run `spstore learn`.")
