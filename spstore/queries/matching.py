"""`match`: searching a store's texts, or its patterns, and saying whose they are."""

import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial

from spstore.chunks import chunks
from spstore.db import index
from spstore.db.connection import Database
from spstore.db.pattern_texts import pattern_texts
from spstore.db.records import details
from spstore.errors import InputError, StoreError
from spstore.records import check_text
from spstore.retrieval.differences import differences
from spstore.retrieval.pages import Slice
from spstore.retrieval.results import Match, MatchedRecord
from spstore.retrieval.search import Found, Scored, Search, in_memory, rank
from spstore.symbols import KINDS

BATCH = 250  # queries that share their trips to the database; more makes the first answer later

_Ranked = list[tuple[Scored, float]]


class Matcher:
    """It keeps what it has read of the index, and before each batch of queries it looks for what is new."""

    def __init__(self, db: Database, store_id: int) -> None:
        self._db, self._store_id = db, store_id
        self._lock = threading.Lock()
        self._texts = Search(self._read)
        self._patterns: tuple[tuple[int, int], Search, dict[int, int]] | None = None

    def match_many(
        self, queries: Iterable[str], top: int, min_probability: float, within: str, records: int
    ) -> Iterator[list[Match]]:
        if within not in ("records", "patterns"):
            raise InputError(f"Match within 'records' or 'patterns', not {within!r}.")
        if top < 1 or records < 1 or not 0 <= min_probability <= 1:
            raise InputError("`top` and `records` must be 1 or more, and `min_probability` from 0 to 1.")
        answer = self._among_patterns if within == "patterns" else partial(self._among_texts, records=records)
        return (matches for batch in _batches(queries) for matches in answer(batch, top, min_probability))

    def _among_texts(self, queries: list[str], top: int, least: float, records: int) -> list[list[Match]]:
        found = self._find(queries, top, records)
        ranked = [_best(each, {}, top, least) for each in found]
        with self._db.connection() as conn:
            known = details(conn, self._store_id, {id_ for each in ranked for one, _ in each for id_ in one.ids})
        metas = {id_: meta for id_, (_, meta, _) in known.items()}
        return [
            [
                _match(each, one, chance, {}, [MatchedRecord(id_, metas.get(id_)) for id_ in one.ids])
                for one, chance in best
            ]
            for each, best in zip(found, ranked, strict=True)
        ]

    def _find(self, queries: list[str], top: int, records: int) -> list[Found]:
        found: list[Found] = []
        with self._lock:
            while True:
                with self._db.connection() as conn:
                    state = index.state(conn, self._store_id)
                with suppress(index.SegmentGoneError):
                    self._texts.update(state.segments)
                    if not state.segments:
                        raise StoreError("The store has no records to match yet. Use `spstore learn` to take some in.")
                    for query in queries[len(found) :]:
                        found.append(self._texts.find(query, top, state.commonest, records))
                    return found

    def _read(self, slices: list[Slice]) -> Iterator[bytes]:
        with self._db.connection() as conn:
            yield from index.read(conn, slices)

    def _among_patterns(self, queries: list[str], top: int, least: float) -> list[list[Match]]:
        with self._lock:
            with self._db.snapshot() as conn:
                state = index.state(conn, self._store_id)
                if not self._patterns or self._patterns[0] != state.version:
                    texts, counts = pattern_texts(conn, self._store_id, KINDS[state.symbols])
                    self._patterns = state.version, in_memory(list(texts), list(texts.values())), counts
            _, search, counts = self._patterns
            if not counts:
                raise StoreError("The store has no patterns to match yet. Use `spstore learn` or `spstore load`.")
            commonest = max(counts.values())
            found = [search.find(query, top, commonest) for query in queries]
        return [
            [
                _match(each, *one, counts, [MatchedRecord(one[0].ids[0], None)])
                for one in _best(each, counts, top, least)
            ]
            for each in found
        ]


def _batches(queries: Iterable[str]) -> Iterator[list[str]]:
    for batch in chunks(queries, BATCH):
        for query in batch:
            check_text(query, "The query")
        yield batch


def _best(found: Found, counts: Mapping[int, int], top: int, least: float) -> _Ranked:
    return [(one, chance) for one, chance in rank(found, counts)[:top] if chance >= least]


def _match(
    found: Found, one: Scored, chance: float, counts: Mapping[int, int], records: Sequence[MatchedRecord]
) -> Match:
    alignment = partial(differences, found.query, one.text)
    return Match(one.text, one.bits_saved, chance, counts.get(one.ids[0], one.frequency), tuple(records), alignment)
