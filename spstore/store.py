"""The public API. It reaches the learner and the queries through `heavy`, so that light methods start quickly."""

import os
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import cached_property
from pathlib import Path
from types import EllipsisType
from typing import Self

from spstore import heavy
from spstore.db import history, overview, queue, stores, user_sql
from spstore.db.connection import Database
from spstore.db.notables import NEWS
from spstore.errors import InputError
from spstore.grammar.costs import Costs
from spstore.moments import Moment
from spstore.queries import watching
from spstore.records import Fed, Rejected, check_clock, check_many
from spstore.results import (
    Absorbed,
    Changes,
    Diff,
    Generation,
    Learned,
    NovelRecord,
    Parsed,
    RankedGrammar,
    Rows,
    Status,
    StoredCorrection,
    StoredRecord,
    StoreInfo,
    TemplateCount,
)
from spstore.retrieval.results import Group, Match, Query
from spstore.where import Where

# A larger batch shares its fixed costs; a smaller one holds the lock for less time, and loses less work in a crash.
BATCH_RECORDS = 5000

MAX_RETENTION = timedelta(days=365_000)  # so that the time that long ago is one that Python has

Progress = Callable[[str], None]
"""Told what long work is doing now, in a few words."""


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
        costs: Costs | None = None,
        seed: int | None = None,
        rejected: Iterable[Rejected] = (),
        position: tuple[str, str | None] | None = None,
        expected: str | EllipsisType | None = ...,
        zone: str | None = None,
        year: int | EllipsisType | None = ...,
        packed: bool = False,
    ) -> int:
        """Put all the records on the queue or none, and say how many. Blank ones are skipped.

        The first feed makes the store. The same transaction can save `rejected` input, and the `position`
        that a source has been read up to, as (source, position). With `expected`, nothing is fed unless that is the
        position saved so far, or for None, unless there is none. A position of None forgets the source.

        The store keeps `zone` and `year`, for log lines whose times have none. A year of None is the latest past one.

        `packed` is faster for records that are about to be learned, but the table `queue` may not show them.
        """
        check_clock(zone, None if year is ... else year)
        self.db.create()
        with self.db.transaction() as conn:
            store = stores.ensure(conn, self.name, symbols, costs)
            fed = queue.put(conn, store, records, packed)
            queue.reject(conn, store.id, rejected)
            if position:
                queue.save_position(conn, store.id, *position, expected)
            if seed is not None:
                stores.configure(conn, store.id, seed=stores.check_seed(seed))
            if zone not in (None, store.zone):
                stores.configure(conn, store.id, zone=zone)
            if year not in (..., store.year):
                stores.configure(conn, store.id, year=year)
        return fed

    def position(self, source: str) -> str | None:
        """The position that `feed` last saved for a source."""
        with self.db.connection() as conn:
            return queue.position(conn, self.name, source)

    def positions(self, prefix: str = "") -> dict[str, str]:
        """The position of each source that starts so."""
        with self.db.connection() as conn:
            return queue.positions_under(conn, self.name, prefix)

    def absorb(self, limit: int = BATCH_RECORDS, *, wait: bool = True) -> Absorbed:
        """Take one batch off the queue and store it, exactly once. A record that cannot be stored is set aside.

        Without `wait`, it takes nothing while another writer has the store.
        """
        return heavy.absorb.absorb(self.db, self.name, self._holder, limit, wait=wait)

    def sift(
        self, *, seed: int | None = None, fresh: bool = False, scheduler: str | None = None, progress: Progress = _quiet
    ) -> Generation:
        """Find the best grammars, purge Old of the rest, and publish.

        `fresh`, or a `seed`, starts the search afresh even if that is not due. `scheduler` is a Dask cluster's address.
        """
        return heavy.sift.sift_store(self.db, self.name, self._holder, seed, fresh, scheduler, progress)

    def learn(
        self,
        records: Iterable[Fed] = (),
        *,
        symbols: str | None = None,
        costs: Costs | None = None,
        seed: int | None = None,
        sift: bool = True,
        scheduler: str | None = None,
        progress: Progress = _quiet,
    ) -> Learned:
        """Feed the records, empty the queue, and sift unless told not to."""
        progress("feeding")
        with self.warming_up():
            fed = self.feed(records, symbols=symbols, costs=costs, seed=seed, packed=True)
        absorbed, generation = heavy.learn.learn(self.db, self.name, self._holder, sift, scheduler, progress)
        return Learned(fed, absorbed.records, absorbed.rejected, generation, absorbed.passed)

    @staticmethod
    @contextmanager
    def warming_up() -> Iterator[None]:
        """Import the learner in the background during the block. A feed mostly waits for the server."""
        thread = threading.Thread(target=getattr, args=[heavy, "learn"])
        thread.start()
        try:
            yield
        finally:
            thread.join()

    def match(
        self,
        query: Query,
        *,
        top: int = 5,
        min_probability: float = 0.0,
        within: str = "records",
        records: int = 100,
        where: Where = (),
    ) -> list[Match]:
        """The stored texts, or with `within="patterns"` the patterns, that best explain the query, best first."""
        return next(self._matcher.match_many([query], top, min_probability, within, records, where))

    def match_many(
        self,
        queries: Iterable[Query],
        *,
        top: int = 5,
        min_probability: float = 0.0,
        within: str = "records",
        records: int = 100,
        where: Where = (),
    ) -> Iterator[list[Match]]:
        """`match` for each query, in order. Each match names up to `records` of its records."""
        check_many(queries, "queries")
        return self._matcher.match_many(queries, top, min_probability, within, records, where)

    def dedupe(self, *, where: Where = (), progress: Progress = _quiet) -> list[Group]:
        """Groups of two or more records that stand for the same thing, in the order of their first records."""
        return heavy.deduping.dedupe(self.db, self.name, where, progress)

    def parse(self, text: str, *, alignment: bool = False, nearest: bool = False) -> Parsed:
        """The best alignment with the best grammar. It changes nothing."""
        return next(self.parse_many([text], alignment=alignment, nearest=nearest))

    def parse_many(self, texts: Iterable[str], *, alignment: bool = False, nearest: bool = False) -> Iterator[Parsed]:
        """`parse` for each text, in order, all with one grammar."""
        check_many(texts, "texts")
        return heavy.parsing.parse_many(self.db, self._readers.current(), texts, alignment, nearest)

    def produce(self, code: str) -> str:
        """The text that a code from `parse` or `infer` stands for."""
        if not heavy.parsing.is_of_a_parse(code):
            return self._reasoner.produce(code)
        return heavy.parsing.produce(self._readers.current(), code)

    def infer(self, *fragments: str, depth: int | None = None, top: int = 5) -> "heavy.reasoning.Inference":
        """The best multiple alignments with Old, and what follows from them. Fragments may come in any order."""
        return self._reasoner.infer(fragments, depth, top)

    def load(
        self, path: str | os.PathLike[str], *, symbols: str | None = None, encoding: str = "utf-8"
    ) -> "heavy.load.Loaded":
        """Add a file's authored patterns to Old, all or none, in a new generation. No sift purges them."""
        return heavy.load.load(self.db, self.name, self._holder, path, symbols, encoding)

    def export(self, form: str = "notation") -> str:
        """The best grammar and the authored patterns as `load` reads them, or with "pcfg", the grammar for NLTK."""
        return heavy.export.export(self.db, self.name, form)

    def sample(self, count: int, *, seed: int | None = None) -> list[str]:
        """Texts drawn from the best grammar by its frequencies."""
        return heavy.parsing.sample_texts(self._readers.current(), count, seed)

    def grammar(self, rank: int = 1, *, members: int = 10, tidy: bool = False, patterns: bool = True) -> RankedGrammar:
        """The best grammar, or the second or third, with that many of each class's commonest members.

        With `tidy`, its `patterns` are numbered afresh from 1, as in the papers. Leaving them out halves the time.
        """
        with self.db.snapshot() as conn:
            return heavy.showing.ranked_grammar(conn, stores.find(conn, self.name), rank, members, tidy, patterns)

    def templates(self, *, since: Moment | None = None, limit: int | None = None) -> list[TemplateCount]:
        """The current templates, commonest first; with `since`, only those first seen since then."""
        with self.db.snapshot() as conn:
            return watching.templates(conn, stores.find(conn, self.name), since, limit)

    def novel(
        self, *, since: Moment | None = None, limit: int = 20, threshold: float | None = None, after: int | None = None
    ) -> list[NovelRecord]:
        """The records received lately that were most surprising, or only those with `threshold` bits of surprise.

        To poll a log and miss none, give `after` the last `number` seen, or 0: they then come in the order stored.
        """
        with self.db.snapshot() as conn:
            return watching.novel(conn, stores.find(conn, self.name), since, limit, threshold, after)

    def follow_novel(
        self, *, since: Moment | None = None, threshold: float | None = None, stop: threading.Event | None = None
    ) -> Iterator[NovelRecord]:
        """A log's surprising records as they are stored, from now or from those received `since`, until `stop`."""
        return watching.follow(self.db, self.name, since, threshold, stop or threading.Event())

    def changes(
        self,
        *,
        since: Moment | None = None,
        until: Moment | None = None,
        against: Moment | None = None,
        against_until: Moment | None = None,
        threshold: float = NEWS,
        limit: int = 20,
    ) -> Changes:
        """What differs between a window of a log's events and an earlier one, the most bits first.

        By default the window is the log's last hour, and it is set against the twelve hours before.
        """
        asked = heavy.changes.Asked(since, until, against, against_until)
        with self.db.snapshot() as conn:
            return heavy.changes.changes(conn, stores.find(conn, self.name), asked, threshold, limit)

    def records(
        self,
        *words: str,
        since: Moment | None = None,
        until: Moment | None = None,
        template: str | None = None,
        where: Where = (),
        limit: int = 100,
        first: bool = False,
    ) -> list[StoredRecord]:
        """The latest records that meet every condition, or the `first`, in the order of their events' times.

        Each word may be anywhere in the text, in any case. `template` is an id or a text, and `where` looks in `meta`.
        """
        with self.db.snapshot() as conn:
            store = stores.find(conn, self.name)
            return watching.records(conn, store, since, until, template, words, where, limit, first)

    def around(self, record_id: int, *, lines: int = 10) -> list[StoredRecord]:
        """A record, with those that its source gave just before and after it."""
        with self.db.snapshot() as conn:
            return watching.around(conn, stores.find(conn, self.name), record_id, lines)

    def history(self) -> list[Generation]:
        """Every sift, oldest first."""
        with self.db.snapshot() as conn:
            return history.every(conn, stores.find(conn, self.name))

    def diff(self, since: int | None = None, until: int | None = None) -> Diff:
        """What the generations after `since`, up to `until`, added, merged, split and purged. By default the latest."""
        with self.db.snapshot() as conn:
            return heavy.diffing.diff(conn, stores.find(conn, self.name), since, until)

    def status(self) -> Status:
        with self.db.snapshot() as conn:
            return overview.status(conn, stores.find(conn, self.name))

    def forget(
        self,
        *,
        ids: Iterable[int] = (),
        texts: Iterable[str] = (),
        keys: Iterable[str] = (),
        before: Moment | None = None,
    ) -> int:
        """Remove the records with any of these ids, texts or keys, or received before then, and say how many.

        Queued and rejected ones go too, and so does all that only they taught, unless it is pinned or authored.
        """
        for given in (ids, texts, keys):
            check_many(given, "ids, texts or keys")
        return heavy.forget.forget(self.db, self.name, self._holder, list(ids), list(texts), list(keys), before)

    def retain(self, age: timedelta | None) -> None:
        """Keep records for so long after they were received, or with None for ever. `serve` enforces it."""
        if age is not None and not timedelta(0) < age <= MAX_RETENTION:
            raise InputError(f"Records can be kept for more than no time, up to {MAX_RETENTION.days:,} days.")
        with self.db.connection() as conn:
            stores.configure(conn, stores.find(conn, self.name).id, retention=age)

    def expire(self) -> int:
        """Forget some of the records that are past their time, and say how many. It never waits for a writer."""
        return heavy.forget.expire(self.db, self.name, self._holder)

    def pin(self, pattern_id: int) -> None:
        """Keep a pattern through purges, with the members of the classes that it refers to."""
        heavy.pin.pin(self.db, self.name, self._holder, pattern_id)

    def unpin(self, pattern_id: int) -> None:
        heavy.pin.unpin(self.db, self.name, self._holder, pattern_id)

    def name_class(self, cls: int | str, name: str) -> StoredCorrection:
        """Name a class, which is given by its number, its name, or a member that no other class has."""
        return self._corrector.name_class(cls, name)

    def name_slot(self, template: str, slot: int, name: str) -> StoredCorrection:
        """Name a `<*>`, counted from 1, of the template with this id or text."""
        return self._corrector.name_slot(template, slot, name)

    def merge(self, one: int | str, other: int | str) -> StoredCorrection:
        """Make two classes one, or two templates: at once, and whatever later sifts find."""
        return self._corrector.merge(one, other)

    def split(self, template: str, slot: int) -> StoredCorrection:
        """Give each word in a template's slot, counted from 1, a template of its own."""
        return self._corrector.split(template, slot)

    def mask(self, template: str, words: str) -> StoredCorrection:
        """Make a slot of the place where a template has these words."""
        return self._corrector.mask(template, words)

    def unload(self, *patterns: int | str, for_good: bool = False) -> StoredCorrection:
        """Remove authored patterns by id, by text, or by class. Unless `for_good`, a copy is kept for `undo`."""
        return self._corrector.unload(patterns, for_good)

    def corrections(self) -> list[StoredCorrection]:
        """Oldest first."""
        return self._corrector.every()

    def undo(self, correction_id: int | None = None) -> StoredCorrection:
        """Take back a correction, or else the latest, and give it as it was."""
        return self._corrector.undo(correction_id)

    def stores(self) -> list[StoreInfo]:
        """Every store in the database, by name. It is cheap enough to poll."""
        with self.db.snapshot() as conn:
            return overview.stores(conn)

    def drop(self) -> None:
        """Delete this store and all that is in it."""
        with self.db.transaction() as conn:
            stores.drop(conn, stores.locked(conn, self.name))

    def sql(self, query: str, *, write: bool = False) -> Rows:
        """Run one statement that changes nothing, or with `write`, any statements as one transaction."""
        with self.db.private() as conn:
            return user_sql.run(conn, query, write)

    @cached_property
    def _holder(self) -> "heavy.held.Holder":
        return heavy.held.Holder()

    @property
    def _corrector(self) -> "heavy.correct.Corrector":
        return heavy.correct.Corrector(self.db, self.name, self._holder)

    @cached_property
    def _readers(self) -> "heavy.reader.Readers":
        return heavy.reader.Readers(self.db, self.name)

    @cached_property
    def _matcher(self) -> "heavy.matching.Matcher":
        return heavy.matching.Matcher(self.db, self.name)

    @cached_property
    def _reasoner(self) -> "heavy.reasoning.Reasoner":
        return heavy.reasoning.Reasoner(self.db, self.name)
