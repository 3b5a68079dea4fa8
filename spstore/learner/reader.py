"""One generation's best grammar, made ready to parse, and kept until the next generation."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from spstore.db import old, stores
from spstore.db.connection import Connection, Database
from spstore.db.stores import StoreRow
from spstore.errors import StoreError
from spstore.grammar.grammar import Grammar, Symbols
from spstore.grammar.parse import Parse
from spstore.learning.old import ROOT
from spstore.symbols.kind import Kind
from spstore.symbols.shapes import Shape
from spstore.templates.templates import Template, Templates

if TYPE_CHECKING:
    from spstore.parsing.chart import Parser

NO_GRAMMAR = Grammar(ROOT, {ROOT: {}})

PARSED_SYMBOLS = 100_000  # in one call to the parser: fewer calls against its memory
REMEMBERED_SYMBOLS = 200_000  # of parsed sequences: a log repeats a few, and memory must stay bounded


class Reading(NamedTuple):
    parse: Parse
    template: Template


class Reader:
    def __init__(self, grammar: Grammar, kind: Kind, generation: int = 0) -> None:
        self.grammar = grammar
        self.kind = kind
        self.generation = generation
        self._remembered: dict[Symbols, Reading] = {}
        self._size = 0

    @cached_property
    def parser(self) -> "Parser":
        from spstore.parsing.chart import Parser

        return Parser(self.grammar)

    @cached_property
    def templates(self) -> Templates:
        return Templates(self.grammar, self.kind)

    @cached_property
    def tidied(self) -> "Reader":
        """The same grammar in the same order, so with the same parses, under the class numbers that are shown."""
        return Reader(self.grammar.renamed(old.tidy_names(self.grammar)), self.kind, self.generation)

    def read(self, sequences: Sequence[Symbols]) -> list[Reading]:
        if self._size > REMEMBERED_SYMBOLS:
            self._remembered, self._size = {}, 0
        known = self._remembered
        for part in _parts([sequence for sequence in dict.fromkeys(sequences) if sequence not in known]):
            for sequence, parse in zip(part, self.parser.parse(part), strict=True):
                known[sequence] = Reading(parse, self.templates.of(Shape("", sequence), parse.steps)._replace(slots=()))
            self._size += sum(map(len, part)) + len(part)
        return [known[sequence] for sequence in sequences]

    def templates_of(self, sequences: Sequence[Symbols]) -> Iterator[Template]:
        """As `read` finds them, but quicker where the grammar produces the sequences, for no bits are needed."""
        for part in _parts(sequences):
            for sequence, parse in zip(part, self.parser.parse(part, tight=False), strict=True):
                yield self.templates.of(Shape("", sequence), parse.steps)._replace(slots=())


class Readers:
    """The reader of a store's latest generation."""

    def __init__(self) -> None:
        self._held: tuple[int, Reader] | None = None

    def current(self, conn: Connection, store: StoreRow) -> Reader:
        """The connection holds the store's lock, or a snapshot."""
        held = self._held
        if not held or (held[0], held[1].generation) != (store.id, store.generation):
            grammar = old.grammar(conn, store.id) or NO_GRAMMAR
            held = self._held = store.id, Reader(grammar, store.kind, store.generation)
        return held[1]

    def learned(self, db: Database, name: str) -> Reader:
        """Tidied, for a user."""
        with db.snapshot() as conn:
            reader = self.current(conn, stores.find(conn, name))
        if reader.grammar is NO_GRAMMAR:
            raise no_grammar(name)
        return reader.tidied


def no_grammar(name: str) -> StoreError:
    return StoreError(f"The store {name!r} has no grammar yet. Run `spstore learn`.")


def _parts(sequences: Sequence[Symbols]) -> Iterator[Sequence[Symbols]]:
    start = size = 0
    for end, sequence in enumerate(sequences, 1):
        size += len(sequence)
        if size >= PARSED_SYMBOLS or end == len(sequences):
            yield sequences[start:end]
            start, size = end, 0
