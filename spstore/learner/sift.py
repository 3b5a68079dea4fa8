"""Phase 2 for a store: read what has changed, search with no transaction, connection or lock held, and publish."""

import time
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple, Protocol

from spstore.db import corrections, history, index, old, pins, sequences, stores
from spstore.db.connection import Connection, Database
from spstore.db.old import MemberRow
from spstore.db.stores import StoreRow
from spstore.errors import StoreError
from spstore.grammar.ledger import Score
from spstore.learner import corpus, finalists
from spstore.learner.coding import CASE_CHARACTERS, CASES, Entry, as_cases
from spstore.learner.collecting import seldom_collecting
from spstore.learner.executors import mapper_for
from spstore.learner.foresight import Foresight
from spstore.learner.held import Holder
from spstore.learner.publish import Edition, publish
from spstore.learner.schedule import fresh_start_is_due, has_drifted
from spstore.learning.merges import Merge, bound, guided
from spstore.learning.old import Mapper, Old, Ranked, Sifted
from spstore.learning.revise import revise
from spstore.learning.search import sift
from spstore.results import Generation

ATTEMPTS = 3  # a load undoes a sift in progress: persistence against an endless race
OTHERS = 2000  # sequences that have not changed, by which a revision is checked: surety against time

Progress = Callable[[str], None]


class _Search(Protocol):
    def __call__(self, *, progress: Progress) -> Sifted: ...


class _Study(NamedTuple):
    """A store at one moment: enough of it to search, and no more. With nothing new there is neither search."""

    store: StoreRow
    old: Old
    last_sequence: int
    merges: Sequence[Merge] = ()
    score: Score | None = None  # of the best grammar, if there is one
    afresh: _Search | None = None
    whole: bool = False  # whether the fresh start sees every sequence
    onward: _Search | None = None  # goes on from Old, unless the fresh start finds what pays for its recoding
    cases: Collection[int] = ()


@seldom_collecting()
def sift_store(
    db: Database,
    name: str,
    holder: Holder,
    seed: int | None,
    fresh: bool,
    scheduler: str | None,
    progress: Progress,
    foresight: Foresight | None = None,
) -> Generation:
    """The result has seen every record that was absorbed before the call."""
    with db.connection() as conn:
        asked = stores.find(conn, name)
        if seed is not None:
            stores.configure(conn, asked.id, seed=stores.check_seed(seed))
        if not asked.records and not asked.changed:
            if latest := history.latest(conn, asked):
                return latest
            raise StoreError(
                f"The store {name!r} has no records to sift. `spstore learn` takes in files and the queue."
            )
    with mapper_for(scheduler) as mapper:
        for _ in range(ATTEMPTS):
            progress("reading the store")
            foreseen = foresight and foresight.edition(db, name)
            edition = foreseen or _searched(db, name, fresh or seed is not None, mapper, progress)
            index.erase(db, edition.store.id)  # the records that were replaced before it was read
            progress("publishing")
            with db.transaction() as conn:
                now = stores.lock(conn, edition.store.id)
                if now.generation == edition.store.generation:
                    now = publish(conn, now, holder, edition)
                # Otherwise another learner's sift may have done the job.
                if now.changes_sifted >= asked.changes and (latest := history.latest(conn, now)):
                    return latest
    raise StoreError(f"Loads or merges undid {ATTEMPTS} sifts in a row. Sift again when they have paused.")


def _searched(db: Database, name: str, fresh: bool, mapper: Mapper, progress: Progress) -> Edition:
    started = time.monotonic()
    with db.snapshot() as conn:
        study = _study(conn, stores.find(conn, name), fresh)
    return _edition(db, study, started, mapper, progress)


def _study(conn: Connection, store: StoreRow, fresh: bool) -> _Study:
    last_sequence = sequences.last_id(conn, store.id)
    if not (fresh or store.changed):
        return _Study(store, Old(), last_sequence)
    rows = old.member_rows(conn, store.id)
    known = Old((old.grammar_of(rows),) if rows else (), kept=pins.kept(conn, store.id), next_class=store.next_class)
    study = _Study(store, known, last_sequence, corrections.merges(conn, store.id))
    best = old.standings(conn, store.id).get(old.BEST)
    if not best:
        return _with_sample(conn, study)
    study = study._replace(score=best.score)
    if fresh or fresh_start_is_due(store) or has_drifted(store, best.score.T, history.latest(conn, store)):
        study = _with_sample(conn, study)
        if fresh or study.whole or store.start_afresh or store.kind.has_events:
            return study
    return _with_cases(conn, study, rows)


def _with_sample(conn: Connection, study: _Study) -> _Study:
    store = study.store
    sample, guide = corpus.sample(conn, store), guided(study.old, study.merges)
    search = partial(sift, sample, guide, store.costs, seed=store.seed, events=store.kind.has_events)
    return study._replace(afresh=search, whole=sample.total() == store.records)


def _with_cases(conn: Connection, study: _Study, rows: Sequence[MemberRow]) -> _Study:
    store = study.store
    changed = {
        id_
        for chosen in (sequences.is_open(), sequences.after(store.sifted_sequence))
        for id_ in sequences.latest(conn, store.id, chosen, CASES, CASE_CHARACTERS)
    }
    others = set(sequences.spread(conn, store.id, study.last_sequence, OTHERS, CASE_CHARACTERS)) - changed
    cases, checks = (as_cases(_entries(conn, store, ids, rows)) for ids in (changed, others))
    checks = {symbols: coded for symbols, coded in checks.items() if symbols not in cases}
    revision = partial(revise, study.old, cases, checks, store.costs, events=store.kind.has_events)
    return study._replace(onward=revision, cases=changed)


def _entries(conn: Connection, store: StoreRow, ids: Collection[int], rows: Sequence[MemberRow]) -> list[Entry]:
    members = {row.number: row.member for row in rows}
    return [
        Entry(each.shape, store.kind.sequence(each.shape), each.frequency, tuple(map(members.__getitem__, each.code)))
        for each in sequences.by_id(conn, ids)
    ]


def _edition(db: Database, study: _Study, started: float, mapper: Mapper, progress: Progress) -> Edition:
    def run(search: _Search) -> Sifted:
        return bound(search(progress=progress), study.old, study.merges, study.store.costs)

    before = study.old.grammars[0] if study.score else None
    edition = Edition(study.store, study.last_sequence, started, before=before, fresh=bool(study.afresh))
    if study.afresh:
        found = run(study.afresh)
        if study.whole:
            return edition._replace(ranked=found.grammars, next_class=found.next_class, whole=True)
        if ranked := _for_the_whole(db, study, found.grammars, mapper, progress):
            return edition._replace(ranked=ranked, next_class=found.next_class)
    if study.onward:
        found = run(study.onward)
        return edition._replace(ranked=found.grammars, next_class=found.next_class, cases=study.cases)
    return edition


def _for_the_whole(
    db: Database, study: _Study, ranked: Sequence[Ranked], mapper: Mapper, progress: Progress
) -> Sequence[Ranked]:
    """A sample's grammars, as the whole store ranks them. None, if it is better to go on from Old."""
    standing = Ranked(study.old.grammars[0], study.score) if study.score and study.onward else None
    if standing and not finalists.is_challenged(ranked):
        return ()
    progress("pricing the whole store")
    ranked, records = finalists.priced(db, study.store, study.last_sequence, study.old, ranked, mapper)
    if standing and not finalists.pays(ranked[0], standing, records / study.store.records):
        return ()
    return ranked
