"""`match`: searching a store's texts, or its patterns, and saying whose they are."""

import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from spstore.chunks import chunks
from spstore.db import index, stores
from spstore.db.connection import Connection, Database
from spstore.db.pattern_texts import pattern_texts, small_classes
from spstore.db.records import Details, details
from spstore.db.stores import StoreRow
from spstore.errors import InputError, StoreError
from spstore.queries.kept import Kept
from spstore.records import Record, check_text
from spstore.retrieval.classes import word_classes
from spstore.retrieval.differences import by_field, differences
from spstore.retrieval.fields import entry, fields_of, text_of
from spstore.retrieval.pages import Slice
from spstore.retrieval.results import Match, MatchedRecord, Query
from spstore.retrieval.search import Scored, Search, in_memory
from spstore.retrieval.segment import pack
from spstore.retrieval.terms import wanted
from spstore.threads import Sharer
from spstore.where import Where

BATCH = 250  # queries that share their trips to the database; more makes the first answer later

NO_RECORDS = "The store has no records to match yet. `spstore learn` or `spstore serve` takes in those that are fed."


class _Request(NamedTuple):
    top: int
    least: float
    records: int
    terms: tuple[int, ...]
    sharer: Sharer

    def ask(self, search: Search, queries: Sequence[str]) -> Iterator[list[Scored]]:
        find = partial(search.find, top=self.top, records=self.records, terms=self.terms)
        for found in self.sharer.map(find, queries):
            yield [one for one in found if one.probability >= self.least]


class Matcher:
    def __init__(self, db: Database, name: str) -> None:
        self._records, self._patterns = _AmongRecords(db, name), Kept(db, name, _AmongPatterns)

    def match_many(
        self, queries: Iterable[Query], top: int, min_probability: float, within: str, records: int, where: Where
    ) -> Iterator[list[Match]]:
        if within not in ("records", "patterns"):
            raise InputError(f"Match within 'records' or 'patterns', not {within!r}.")
        if top < 1 or records < 1 or not 0 <= min_probability <= 1:
            raise InputError("`top` and `records` must be 1 or more, and `min_probability` from 0 to 1.")
        request = _Request(top, min_probability, records, wanted(where), Sharer())
        if request.terms and within == "patterns":
            raise InputError("Patterns have no `meta`, so `where` is only for matching within records.")
        return self._answers(queries, request, within)

    def _answers(self, queries: Iterable[Query], request: _Request, within: str) -> Iterator[list[Match]]:
        for batch in chunks(map(_entry, queries), BATCH):
            among = self._patterns.current() if within == "patterns" else self._records
            yield from among.answer(batch, request)


class _AmongRecords:
    """It keeps what it has read of the index, and before each batch of queries it looks for what is new."""

    def __init__(self, db: Database, name: str) -> None:
        self._db, self._name = db, name
        self._lock = threading.Lock()
        self._texts = Search(self._read)
        self._listed: index.Version | None = None  # the store's, just before its segments were last listed
        self._classes_of: tuple[int, int] | None = None  # a store and its generation

    def answer(self, queries: list[str], request: _Request) -> list[list[Match]]:
        with self._db.connection() as conn:  # before the lock, so that no other query waits for this trip
            version = index.version(conn, self._name)
        with self._lock:
            store_id, found = self._find(queries, request, version)
            detailed = self._texts.index.shelf.has_terms
        known: Mapping[int, Details] = {}
        if detailed and (ids := {id_ for each in found for one in each for id_ in one.ids}):
            with self._db.connection() as conn:
                known = details(conn, store_id, ids)
        return [
            [_match(self._texts, query, one, [_record(id_, known) for id_ in one.ids]) for one in each]
            for query, each in zip(queries, found, strict=True)
        ]

    def _find(
        self, queries: list[str], request: _Request, version: index.Version | None
    ) -> tuple[int, list[list[Scored]]]:
        """The store's id, and what was found for each query."""
        found: list[list[Scored]] = []
        while True:
            try:
                listed = self._listed if self._listed and self._listed == version else self._catch_up()
                found.extend(request.ask(self._texts, queries[len(found) :]))  # which keeps those before an error
                return listed.store_id, found
            except index.SegmentGoneError:
                self._listed = None

    def _catch_up(self) -> index.Version:
        self._listed = None
        with self._db.connection() as conn:
            store = stores.find(conn, self._name)  # first, so that segments which come meanwhile are looked for again
            segments = index.listings(conn, store.id)
            if self._classes_of != (store.id, store.generation):
                members = small_classes(conn, store.id) if store.generation else ()
                self._texts.classes, self._classes_of = word_classes(members, store.kind), (store.id, store.generation)
        self._texts.update(segments)
        if not segments:
            raise StoreError(NO_RECORDS)
        self._listed = index.Version(store.id, store.changes, store.generation)
        return self._listed

    def _read(self, slices: list[Slice]) -> Iterator[bytes]:
        with self._db.connection() as conn:
            yield from index.read(conn, slices)


class _AmongPatterns:
    """An index in memory of the patterns as they are at one moment."""

    def __init__(self, conn: Connection, store: StoreRow) -> None:
        texts = pattern_texts(conn, store.id, store.kind)
        if not texts:
            raise StoreError("The store has no patterns to match yet. Use `spstore learn` or `spstore load`.")
        frequencies = {text: pattern.frequency for text, pattern in texts.items()}
        self._search = in_memory(pack([pattern.id for pattern in texts.values()], list(texts)), frequencies)
        self._lock = threading.Lock()

    def answer(self, queries: list[str], request: _Request) -> list[list[Match]]:
        with self._lock:
            found = list(request.ask(self._search, queries))
        return [
            [_match(self._search, query, one, [MatchedRecord(one.ids[0], None)]) for one in each]
            for query, each in zip(queries, found, strict=True)
        ]


def _entry(query: Query) -> str:
    if isinstance(query, Mapping):
        if not all(isinstance(part, str) for field in query.items() for part in field):
            raise InputError("The names and values of a query's fields must be strings.")
        query = Record.of_fields(query)
    text, fields = (query.text, query.fields) if isinstance(query, Record) else (query, None)
    check_text(text, "The query")
    return entry(text, fields)


def _record(record_id: int, known: Mapping[int, Details]) -> MatchedRecord:
    found = known.get(record_id, Details())
    return MatchedRecord(record_id, found.meta, found.key)


def _match(search: Search, query: str, one: Scored, records: Sequence[MatchedRecord]) -> Match:
    text = text_of(one.entry)
    return Match(
        text,
        one.bits_saved,
        one.probability,
        one.records,
        tuple(records),
        fields_of(one.entry) or None,
        partial(differences, search.costed, text_of(query), text),
        partial(by_field, search.costed, query, one.entry),
    )
