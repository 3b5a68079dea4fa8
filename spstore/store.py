"""The public API. A method imports what it needs when called, so that the light ones start quickly."""

import os
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Self

from spstore.db import queue, stores, views
from spstore.db.connection import Database
from spstore.records import Fed, Rejected
from spstore.results import (
    Absorbed,
    Generation,
    Learned,
    Parsed,
    RankedGrammar,
    Rows,
    Status,
    StoredRecord,
    StoreInfo,
    TemplateCount,
)

if TYPE_CHECKING:
    from spstore.grammar.costs import Costs
    from spstore.learner.loading import Loaded
    from spstore.learner.reader import Readers
    from spstore.queries.matching import Matcher
    from spstore.queries.reasoning import Inference, Reasoner
    from spstore.retrieval.results import Match

# A larger batch shares its fixed costs; a smaller one holds the lock for less time, and loses less work in a crash.
BATCH_RECORDS, BULK_RECORDS = 5000, 50_000

Progress = Callable[[str], None]
"""Told what long work is doing now, in a few words."""

Moment = datetime | timedelta
"""A time, or an age by the database's clock."""


def _quiet(_stage: str) -> None:
    pass


class Store:
    """One named body of knowledge. Nothing is connected or created until a method needs it.

    `db` is a postgresql:// URL, a folder for the embedded server, or a `Database` to share with other stores.
    `db` and `name` default to $SPSTORE_DB and $SPSTORE_STORE, and then to the user's data folder and "default".
    """

    def __init__(self, db: str | Path | Database | None = None, name: str | None = None) -> None:
        self.name = stores.check_name(os.environ.get("SPSTORE_STORE") or "default" if name is None else name)
        self.db = db if isinstance(db, Database) else Database(db)
        self._shared = self.db is db
        self._matching: tuple[int, Matcher] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if not self._shared:
            self.db.close()

    def feed(
        self,
        records: Iterable[Fed] = (),
        *,
        symbols: str | None = None,
        costs: "Costs | None" = None,
        seed: int | None = None,
        rejected: Iterable[Rejected] = (),
        position: tuple[str, str] | None = None,
    ) -> int:
        """Put all the records on the queue or none, and say how many. Blank ones are skipped.

        The first feed makes the store. The same transaction can save `rejected` input, and the `position`
        that a source has been read up to, as (source, position).
        """
        self.db.create()
        with self.db.transaction() as conn:
            store = stores.ensure(conn, self.name, symbols, costs)
            fed = queue.put(conn, store, records)
            queue.reject(conn, store.id, rejected)
            if position:
                queue.save_position(conn, store.id, *position)
            if seed is not None:
                stores.set_seed(conn, store.id, seed)
        return fed

    def position(self, source: str) -> str | None:
        """The position that `feed` last saved for a source."""
        with self.db.connection() as conn:
            return queue.position(conn, self.name, source)

    def absorb(self, limit: int = BATCH_RECORDS) -> Absorbed:
        """Take one batch off the queue and store it, exactly once. A record that cannot be stored is set aside."""
        from spstore.learner.absorb import absorb

        return absorb(self.db, self.name, self._readers, limit)

    def sift(self, *, seed: int | None = None, scheduler: str | None = None, progress: Progress = _quiet) -> Generation:
        """Find the best grammars, purge Old of the rest, and publish. `scheduler` is the address of a Dask cluster."""
        from spstore.learner.sift import sift_store

        return sift_store(self.db, self.name, seed, scheduler, progress)

    def learn(
        self,
        records: Iterable[Fed] = (),
        *,
        symbols: str | None = None,
        costs: "Costs | None" = None,
        seed: int | None = None,
        scheduler: str | None = None,
        progress: Progress = _quiet,
    ) -> Learned:
        """Feed the records, empty the queue, and sift."""
        progress("feeding")
        with self.warming_up():
            fed = self.feed(records, symbols=symbols, costs=costs, seed=seed)
        absorbed = rejected = 0
        progress("absorbing")
        while batch := self.absorb(BULK_RECORDS):
            absorbed, rejected = absorbed + batch.records, rejected + batch.rejected
            progress(f"absorbed {absorbed:,} records")
        if absorbed > BULK_RECORDS:
            with self.db.transaction() as conn:
                views.analyze(conn)
        return Learned(fed, absorbed, rejected, self.sift(scheduler=scheduler, progress=progress))

    @staticmethod
    @contextmanager
    def warming_up() -> Iterator[None]:
        """Import the learner in the background during the block. A feed mostly waits for the server."""
        thread = threading.Thread(target=import_module, args=["spstore.learner.sift"])
        thread.start()
        try:
            yield
        finally:
            thread.join()

    def match(
        self, query: str, *, top: int = 5, min_probability: float = 0.0, within: str = "records", records: int = 100
    ) -> "list[Match]":
        """The stored texts, or with `within="patterns"` the patterns, that best explain the query, best first."""
        return next(self.match_many([query], top=top, min_probability=min_probability, within=within, records=records))

    def match_many(
        self,
        queries: Iterable[str],
        *,
        top: int = 5,
        min_probability: float = 0.0,
        within: str = "records",
        records: int = 100,
    ) -> "Iterator[list[Match]]":
        """`match` for each query, in order. Each match names up to `records` of its records."""
        return self._matcher.match_many(queries, top, min_probability, within, records)

    def parse(self, text: str, *, alignment: bool = False, nearest: bool = False) -> Parsed:
        """The best alignment with the best grammar. It changes nothing."""
        return next(self.parse_many([text], alignment=alignment, nearest=nearest))

    def parse_many(self, texts: Iterable[str], *, alignment: bool = False, nearest: bool = False) -> Iterator[Parsed]:
        """`parse` for each text, in order, all with one generation."""
        from spstore.queries.parsing import parse_many

        return parse_many(self._readers.learned(self.db, self.name), texts, alignment, nearest)

    def produce(self, code: str) -> str:
        """The text that a code from `parse` or `infer` stands for."""
        from spstore.parsing.code import generation_of

        if generation_of(code) is None:
            return self._reasoner.produce(code)
        from spstore.queries import parsing

        return parsing.produce(self._readers.learned(self.db, self.name), code)

    def infer(self, *fragments: str, depth: int | None = None, top: int = 5) -> "Inference":
        """The best multiple alignments with Old, and what follows from them. Fragments may come in any order."""
        return self._reasoner.infer(fragments, depth, top)

    def load(self, path: str | os.PathLike[str], *, symbols: str | None = None, encoding: str = "utf-8") -> "Loaded":
        """Add a file's authored patterns to Old, all or none, in a new generation. No sift purges them."""
        from spstore.learner.loading import load

        return load(self.db, self.name, path, symbols, encoding)

    def export(self, form: str = "notation") -> str:
        """The best grammar and the authored patterns as `load` reads them, or with "pcfg", the grammar for NLTK."""
        from spstore.learner.loading import export

        return export(self.db, self.name, form)

    def sample(self, count: int, *, seed: int | None = None) -> list[str]:
        """Texts drawn from the best grammar by its frequencies."""
        from spstore.queries.parsing import sample_texts

        return sample_texts(self._readers.learned(self.db, self.name), count, seed)

    def grammar(self, rank: int = 1, *, members: int = 10) -> RankedGrammar:
        """The best grammar, or the second or third, with that many of each class's commonest members."""
        from spstore.queries.showing import ranked_grammar

        with self.db.snapshot() as conn:
            return ranked_grammar(conn, stores.find(conn, self.name), rank, members)

    def templates(self, *, since: Moment | None = None, limit: int | None = None) -> list[TemplateCount]:
        """The current templates, commonest first; with `since`, only those first seen since then."""
        with self.db.snapshot() as conn:
            return views.templates(conn, stores.find(conn, self.name), since, limit)

    def novel(self, *, since: Moment | None = None, limit: int = 20) -> list[StoredRecord]:
        """The recent records that were most surprising on arrival, one for each template."""
        with self.db.snapshot() as conn:
            return views.novel(conn, stores.find(conn, self.name), since, limit)

    def history(self) -> list[Generation]:
        """Every sift, oldest first."""
        with self.db.snapshot() as conn:
            return views.history(conn, stores.find(conn, self.name))

    def status(self) -> Status:
        with self.db.snapshot() as conn:
            return views.status(conn, stores.find(conn, self.name))

    def forget(self, *, ids: Iterable[int] = (), texts: Iterable[str] = (), before: Moment | None = None) -> int:
        """Remove the records with any of these ids or texts or received before then, and say how many.

        Queued and rejected ones go too. What only they taught the grammar goes at the next sift.
        """
        from spstore.learner.forgetting import forget

        with self.db.transaction() as conn:
            return forget(conn, stores.locked(conn, self.name), list(ids), list(texts), before)

    def pin(self, pattern_id: int) -> None:
        """Keep a pattern through purges, with the members of the classes that it refers to."""
        from spstore.db import old

        with self.db.transaction() as conn:
            old.pin(conn, stores.locked(conn, self.name), pattern_id)

    def unpin(self, pattern_id: int) -> None:
        from spstore.db import old

        with self.db.transaction() as conn:
            old.unpin(conn, stores.locked(conn, self.name), pattern_id)

    def stores(self) -> list[StoreInfo]:
        """Every store in the database, by name. It is cheap enough to poll."""
        with self.db.snapshot() as conn:
            return views.stores(conn)

    def drop(self) -> None:
        """Delete this store and all that is in it."""
        with self.db.transaction() as conn:
            stores.drop(conn, stores.locked(conn, self.name))

    def sql(self, query: str, *, write: bool = False) -> Rows:
        """Run one statement that changes nothing, or with `write`, any statements as one transaction."""
        with self.db.private() as conn:
            return views.run(conn, query, write)

    @cached_property
    def _readers(self) -> "Readers":
        from spstore.learner.reader import Readers

        return Readers()

    @property
    def _matcher(self) -> "Matcher":
        """Kept only while the name means the same store: anyone may drop it and make another."""
        from spstore.queries.matching import Matcher

        with self.db.connection() as conn:
            store_id = stores.find(conn, self.name).id
        if not self._matching or self._matching[0] != store_id:
            self._matching = store_id, Matcher(self.db, store_id)
        return self._matching[1]

    @cached_property
    def _reasoner(self) -> "Reasoner":
        from spstore.queries.reasoning import Reasoner

        return Reasoner(self.db, self.name)
