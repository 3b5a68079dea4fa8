"""A store's best grammar, made ready to parse, and kept until the store changes."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from spstore.chunks import weighed_chunks
from spstore.db import corrections, old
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


class Reader:
    def __init__(
        self, store: StoreRow, grammar: Grammar, corrected: Sequence[Correction], names: Mapping[int, str]
    ) -> None:
        self.store = store
        self.kind = store.kind
        self.grammar = grammar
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

    def _may_lag(self, conn: Connection, now: StoreRow, then: StoreRow, made: Reader) -> bool:
        return super()._may_lag(conn, now, then, made) and (made.corrected, made.names) == _corrections(conn, now)


def _reader(conn: Connection, store: StoreRow) -> Reader:
    grammar = old.grammar(conn, store.id)
    if not grammar:
        raise no_grammar(store.name)
    return Reader(store, grammar, *_corrections(conn, store))


def _corrections(conn: Connection, store: StoreRow) -> tuple[Sequence[Correction], Mapping[int, str]]:
    return corrections.of_templates(conn, store.id), corrections.class_names(conn, store.id)


def no_grammar(name: str) -> StoreError:
    return StoreError(f"The store {name!r} has no grammar yet. Run `spstore learn`.")
