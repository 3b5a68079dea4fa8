"""Phase 2 for a store: read what has changed, search with no transaction, connection or lock held, and publish."""

import time
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from contextlib import closing
from functools import partial
from typing import NamedTuple

from spstore.chunks import chunks
from spstore.db import corrections, history, old, pins, sequences, stores
from spstore.db.connection import Connection, Database
from spstore.db.old import MemberRow
from spstore.db.stores import StoreRow
from spstore.errors import StoreError
from spstore.grammar.grammar import Grammar, Member
from spstore.learner import corpus
from spstore.learner.coding import CASE_CHARACTERS, CASES, SHARD_CHARACTERS, Entry, as_cases
from spstore.learner.collecting import seldom_collecting
from spstore.learner.executors import mapper_for
from spstore.learner.held import Holder
from spstore.learner.publish import Edition, publish
from spstore.learner.schedule import fresh_start_is_due, has_drifted
from spstore.learning.merges import Merge, bound, guided
from spstore.learning.old import ROOT, Mapper, Old, Ranked, Sifted
from spstore.learning.prior import score_given
from spstore.learning.revise import revise
from spstore.learning.search import sift
from spstore.parsing.chart import Parser
from spstore.results import Generation
from spstore.symbols import KINDS

ATTEMPTS = 3  # a load undoes a sift in progress: persistence against an endless race
OTHERS = 2000  # sequences that have not changed, by which a revision is checked: surety against time
SHARDS_AT_ONCE = 16  # in the workers' hands: keeping them busy against the memory of their results

Progress = Callable[[str], None]


class _Study(NamedTuple):
    """A store at one moment: enough of it to search, and no more."""

    store: StoreRow
    old: Old
    last_sequence: int
    search: Callable[[Progress], Sifted] | None  # None if there is nothing new
    fresh: bool = False
    whole: bool = False  # whether the search sees every sequence
    cases: Collection[int] = ()
    merges: Sequence[Merge] = ()


@seldom_collecting()
def sift_store(
    db: Database, name: str, holder: Holder, seed: int | None, fresh: bool, scheduler: str | None, progress: Progress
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
            started = time.monotonic()
            with db.snapshot() as conn:
                study = _study(conn, stores.find(conn, name), fresh or seed is not None)
            edition = _edition(db, study, started, mapper, progress)
            progress("publishing")
            with db.transaction() as conn:
                now = stores.lock(conn, study.store.id)
                if now.generation == study.store.generation:
                    now = publish(conn, now, holder, edition)
                # Otherwise another learner's sift may have done the job.
                if now.changes_sifted >= asked.changes and (latest := history.latest(conn, now)):
                    return latest
    raise StoreError(f"Loads or merges undid {ATTEMPTS} sifts in a row. Sift again when they have paused.")


def _study(conn: Connection, store: StoreRow, fresh: bool) -> _Study:
    last_sequence = sequences.last_id(conn, store.id)
    if not (fresh or store.changed):
        return _Study(store, Old(), last_sequence, None)
    rows = old.member_rows(conn, store.id)
    known = Old((old.grammar_of(rows),) if rows else (), kept=pins.kept(conn, store.id), next_class=store.next_class)
    merges = corrections.merges(conn, store.id)
    best = old.standings(conn, store.id).get(old.BEST)
    if fresh or not best or fresh_start_is_due(store) or has_drifted(store, best.score.T, history.latest(conn, store)):
        sample = corpus.sample(conn, store)
        search = partial(
            sift, sample, guided(known, merges), store.costs, seed=store.seed, events=store.kind.has_events
        )
        whole = sample.total() == store.records
        return _Study(store, known, last_sequence, lambda told: search(progress=told), True, whole, merges=merges)

    changed = {
        id_
        for chosen in (sequences.is_open(), sequences.after(store.sifted_sequence))
        for id_ in sequences.latest(conn, store.id, chosen, CASES, CASE_CHARACTERS)
    }
    others = set(sequences.spread(conn, store.id, last_sequence, OTHERS, CASE_CHARACTERS)) - changed
    cases, checks = (as_cases(_entries(conn, store, ids, rows)) for ids in (changed, others))
    checks = {symbols: coded for symbols, coded in checks.items() if symbols not in cases}
    revision = partial(revise, known, cases, checks, store.costs, events=store.kind.has_events)
    return _Study(store, known, last_sequence, lambda told: revision(progress=told), cases=changed, merges=merges)


def _entries(conn: Connection, store: StoreRow, ids: Collection[int], rows: Sequence[MemberRow]) -> list[Entry]:
    members = {row.number: row.member for row in rows}
    return [
        Entry(each.shape, store.kind.sequence(each.shape), each.frequency, tuple(map(members.__getitem__, each.code)))
        for each in sequences.by_id(conn, ids)
    ]


def _edition(db: Database, study: _Study, started: float, mapper: Mapper, progress: Progress) -> Edition:
    edition = Edition(study.store, study.last_sequence, started)
    if study.search is None:
        return edition
    sifted = bound(study.search(progress), study.old, study.merges, study.store.costs)
    ranked: Sequence[Ranked] = sifted.grammars
    if study.fresh and not study.whole:
        progress("pricing the whole store")
        ranked = _priced(db, study, ranked, mapper)
    return edition._replace(
        ranked=ranked,
        before=study.old.grammars[0] if study.old.grammars else None,
        next_class=sifted.next_class,
        fresh=study.fresh,
        baseline=corpus.Baseline(sifted.naive_T, sifted.raw_bits) if study.whole else None,
        whole=study.whole,
        cases=study.cases,
    )


def _priced(db: Database, study: _Study, ranked: Sequence[Ranked], mapper: Mapper) -> list[Ranked]:
    """A sample's grammars with the counts and scores that the whole store gives them (SP71 P2.1 to P2.3)."""
    store, grammars = study.store, [each.grammar for each in ranked]
    with db.snapshot() as conn:
        size = max(SHARD_CHARACTERS, 50 * sum(len(each.numbers) for each in grammars))  # each shard builds its parsers
        every = sequences.shards(conn, store.id, sequences.up_to(study.last_sequence), size)
        bounds = [(ids[0], ids[-1]) for ids in every]
    totals: list[Counter[Member]] = [Counter() for _ in ranked]
    recount = partial(_recount, db.url(), store.id, store.symbols, grammars)
    for some in chunks(bounds, SHARDS_AT_ONCE):
        for counted in mapper(recount, some):
            for total, grammar in zip(totals, counted, strict=True):
                total.update(dict(grammar.members()))
    whole = [Grammar.counted(ROOT, total.items()) for total in totals]
    scored = (
        each._replace(grammar=grammar, score=score_given(grammar, study.old, store.costs))
        for each, grammar in zip(ranked, whole, strict=True)
    )
    return sorted(scored, key=lambda each: each.score.T)


def _recount(url: str, store_id: int, kind: str, grammars: Sequence[Grammar], bounds: tuple[int, int]) -> list[Grammar]:
    """A worker reads its own shard, so no process holds the corpus."""
    with closing(Database(url, connections=1)) as db, db.connection() as conn:
        shard = corpus.corpus_of(conn, KINDS[kind], sequences.between(conn, store_id, *bounds))
    return [Parser(grammar).recount(shard) for grammar in grammars]
