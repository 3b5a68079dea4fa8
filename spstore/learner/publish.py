"""Publishing a generation: recoding what a new grammar touches, the purge of Old, and the runners-up."""

import time
from collections.abc import Collection, Sequence
from itertools import chain
from typing import NamedTuple

from sqlalchemy import ColumnElement, or_, true

from spstore.db import history, old, sequences, slots
from spstore.db.connection import Connection
from spstore.db.stores import StoreRow
from spstore.grammar.grammar import Grammar, Member, is_data
from spstore.grammar.ledger import Score
from spstore.learner import corpus
from spstore.learner.coding import SHARD_CHARACTERS, Coder, rescore
from spstore.learner.compare import Comparison
from spstore.learner.following import follow_classes
from spstore.learner.held import HeldOld, Holder
from spstore.learning.old import ROOT, Ranked
from spstore.parsing.chart import Parser
from spstore.templates.templates import Templates

STANDING = 0.9
"""A member's sequences are recoded if the new grammar leaves it less than this share of its uses. So a change costs at
most ten times what it moves; more follows the new grammar more closely."""

SAME_BITS = 1e-3  # grammars whose G and E are this close are one, but for their classes' numbers


class Edition(NamedTuple):
    """What a search found, for a store as it was. With no `ranked` grammars and not `whole`, Old stands.

    If it is `whole`, the search saw every sequence, so its choice is final. `cases` are recoded in any event.
    """

    store: StoreRow
    last_sequence: int
    started: float
    ranked: Sequence[Ranked] = ()
    before: Grammar | None = None
    next_class: int = 0
    fresh: bool = False
    whole: bool = False
    cases: Collection[int] = ()


def publish(conn: Connection, store: StoreRow, holder: Holder, edition: Edition) -> StoreRow:
    """Under the store's lock, with no other generation since the search began. Records may have come and gone."""
    then = edition.store
    # Classes derived meanwhile took the same new numbers as the search did, and no number is used twice.
    taken = store.next_class - then.next_class
    ranked = [each._replace(grammar=_shifted(each.grammar, then.next_class, taken)) for each in edition.ranked]
    store = store._replace(
        generation=store.generation + 1,
        next_class=max(edition.next_class, then.next_class) + taken,
        changes_sifted=then.changes,
        sifted_sequence=edition.last_sequence,
    )
    if edition.fresh:
        store = store._replace(
            added=store.added - then.added, start_afresh=store.start_afresh and not then.start_afresh
        )

    coder = Coder(conn, store, holder)
    comparison = Comparison(coder)
    proposers: Sequence[str] = ()
    if ranked or edition.whole:
        if _try_out(coder, edition, ranked[0].grammar if ranked else Grammar(ROOT, {ROOT: {}})):
            proposers, ranked = ranked[0].proposers if ranked else (), ranked[1:]
        else:
            coder = Coder(conn, store, holder)
        coder.drop_runners_up()
        if store.forgets == then.forgets:  # or they might keep what only a forgotten record taught
            late = store.changes > then.changes
            old.add_runners_up(conn, store.id, _behind(ranked, coder.old.live.score, late), then.records)
    return _conclude(coder, edition, proposers, comparison)


def republish(conn: Connection, store: StoreRow, holder: Holder, grammar: Grammar | None) -> StoreRow:
    """Start a generation after a load, under the lock. A grammar loaded whole replaces the others, with its counts."""
    started = time.monotonic()
    store = rescore(conn, store.touched()._replace(generation=store.generation + 1), holder)
    if grammar is None:
        return store
    coder = Coder(conn, store, holder)
    comparison = Comparison(coder)
    _empty(coder.old)
    coder.old.count(dict(grammar.members()))
    _recode(coder, grammar, true(), counted=False)
    coder.drop_runners_up()
    return _conclude(coder, Edition(store, 0, started), ["load"], comparison)


def amend(coder: Coder, grammar: Grammar, cause: str) -> None:
    """Start a generation with the best grammar as a user has corrected it. Sequences that lose a member are recoded."""
    started = time.monotonic()
    coder.store = coder.store._replace(generation=coder.store.generation + 1)
    comparison = Comparison(coder)
    uses = dict(grammar.members())
    losers = coder.old.numbers(each for each, count in coder.old.live.grammar.members() if uses.get(each, 0) < count)
    _recode(coder, grammar, sequences.using(losers))
    coder.drop_runners_up()
    _conclude(coder, Edition(coder.store, 0, started), [cause], comparison)


def _try_out(coder: Coder, edition: Edition, grammar: Grammar) -> bool:
    """Adopt the grammar, unless its codes prove longer than Old's. Then nothing is stored, and the coder is spent."""
    standing = coder.old.live.score
    final = edition.whole or edition.store.start_afresh or coder.store.kind.has_events
    with coder.conn.begin_nested() as trial:
        _adopt(coder, edition, grammar)
        adopted = final or coder.old.live.score.T <= standing.T + SAME_BITS
        if not adopted:
            trial.rollback()
    return adopted


def _adopt(coder: Coder, edition: Edition, grammar: Grammar) -> None:
    """Recode the sequences that the grammar touches. Old's counts follow, and what no code uses any more vanishes."""
    coder.old.live.next_class = coder.store.next_class
    before = dict(edition.before.members()) if edition.before else {}
    grammar = _with_what_came_since(grammar, before, coder.old)
    if edition.store.start_afresh:
        _empty(coder.old)
        _recode(coder, grammar, true(), counted=False)
        return
    uses = dict(grammar.members())
    losers = coder.old.numbers(member for member, count in before.items() if uses.get(member, 0) < STANDING * count)
    late_cases = sequences.after(edition.last_sequence) & sequences.is_open()
    chosen = [sequences.using(losers), late_cases, sequences.among(edition.cases)]
    if edition.whole:
        chosen.append(sequences.up_to(edition.last_sequence))
    _recode(coder, grammar, or_(*chosen))


def _with_what_came_since(grammar: Grammar, before: Collection[Member], held: HeldOld) -> Grammar:
    """And the members that absorbing has added during the search, but for mere copies of New."""
    since = [
        (member, count)
        for member, count in held.live.grammar.members()
        if member not in before
        and member.contents not in grammar.classes.get(member.cls, ())
        and (member.cls != ROOT or not is_data(member.contents))
    ]
    return Grammar.counted(ROOT, chain(grammar.members(), since)) if since else grammar


def _recode(coder: Coder, grammar: Grammar, chosen: ColumnElement[bool], *, counted: bool = True) -> None:
    parser, shown = Parser(grammar), Templates(grammar, coder.store.kind, coder.old.corrections)
    for ids in sequences.shards(coder.conn, coder.store.id, chosen, SHARD_CHARACTERS):
        coder.recode(ids, parser, shown, counted=counted)


def _empty(held: HeldOld) -> None:
    held.count({member: -count for member, count in held.live.grammar.members()})


def _behind(ranked: Sequence[Ranked], best: Score, late: bool) -> list[Ranked]:
    """The runners-up: others than the best, and no better, unless that has `late` records which they have not."""
    others = [each for each in ranked if abs(each.score.G - best.G) + abs(each.score.E - best.E) > SAME_BITS]
    return [each for each in others if late or each.score.T > best.T - SAME_BITS][:2]


def _conclude(coder: Coder, edition: Edition, proposers: Sequence[str], comparison: Comparison) -> StoreRow:
    follow_classes(coder.conn, coder.store.id, coder.old.live.grammar)
    coder.old.relabel()
    conn, store = coder.conn, coder.finish()
    naive_T, raw_bits = corpus.baseline(conn, store)
    G, E = coder.old.live.score
    history.add(
        conn,
        store,
        g=G,
        e=E,
        naive_t=naive_T,
        raw_bits=raw_bits,
        value_bits=slots.value_bits(conn, store.id),
        kept=old.count_patterns(conn, store.id),
        purged=coder.purged,
        seconds=time.monotonic() - edition.started,
        fresh=edition.fresh,
        recoded=coder.recoded,
        proposers=list(proposers),
        differences=comparison.record(coder),
        last_pattern=max(coder.old.pattern_ids.values(), default=0),
    )
    return store


def _shifted(grammar: Grammar, first: int, by: int) -> Grammar:
    return grammar.renamed({cls: cls + by if cls >= first else cls for cls in grammar.classes}) if by else grammar
