"""A store's best grammar, made ready to parse, and kept until the store changes."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from spstore.chunks import weighed_chunks
from spstore.db import corrections, old, stores
from spstore.db.connection import Database
from spstore.db.stores import StoreRow
from spstore.errors import StoreError
from spstore.grammar.grammar import Grammar, Symbols
from spstore.grammar.parse import Parse
from spstore.parsing.chart import Parser
from spstore.parsing.vocabulary import Vocabulary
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
        self.names = names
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


class Readers:
    def __init__(self, db: Database, name: str) -> None:
        self._db, self._name = db, name
        self._held: Reader | None = None

    def current(self) -> Reader:
        with self._db.snapshot() as conn:
            store, held = stores.find(conn, self._name), self._held
            if held and (held.store.id, held.store.version) == (store.id, store.version):
                return held
            grammar, corrected = old.grammar(conn, store.id), corrections.of_templates(conn, store.id)
            names = corrections.class_names(conn, store.id)
        if not grammar:
            raise no_grammar(self._name)
        held = self._held = Reader(store, grammar, corrected, names)
        return held


def no_grammar(name: str) -> StoreError:
    return StoreError(f"The store {name!r} has no grammar yet. Run `spstore learn`.")
