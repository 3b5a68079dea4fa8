"""The grammars that a fresh start has found in a sample, judged for the whole store (SP71 P2.1 to P2.3)."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from typing import NamedTuple

from spstore.chunks import chunks
from spstore.db import sequences
from spstore.db.connection import Database
from spstore.db.stores import StoreRow
from spstore.grammar.grammar import Grammar, Member
from spstore.learner.coding import SHARD_CHARACTERS
from spstore.learner.corpus import corpus_of
from spstore.learning.old import ROOT, Mapper, Old, Ranked
from spstore.learning.prior import score_given
from spstore.learning.revise import TOLL
from spstore.parsing.chart import Parser
from spstore.symbols import KINDS

SHARDS_AT_ONCE = 16  # in the workers' hands: keeping them busy against the memory of their results
CHARACTERS_A_PATTERN = 50  # in a shard, at least: each shard builds its parsers


class Priced(NamedTuple):
    """Best first, with the counts and scores that so many records give them."""

    ranked: list[Ranked]
    records: int


def pays(challenger: Ranked, standing: Ranked, scale: float = 1.0) -> bool:
    """Whether it saves enough for the uses that it would recode. It encodes `scale` times as many records."""
    moved = sum(max(scale * uses - challenger.grammar.uses(each), 0) for each, uses in standing.grammar.members())
    return challenger.score.T + TOLL * moved < scale * standing.score.T


def is_challenged(ranked: Sequence[Ranked]) -> bool:
    """Whether Old has lost on the sample."""
    standing = next((each for each in ranked if each.proposers == ("old",)), None)
    return not standing or any(pays(each, standing) for each in ranked if each is not standing)


def priced(db: Database, store: StoreRow, last: int, old: Old, ranked: Sequence[Ranked], mapper: Mapper) -> Priced:
    """On all the sequences up to the one with the id `last`."""
    grammars = [each.grammar for each in ranked]
    with db.snapshot() as conn:
        size = max(SHARD_CHARACTERS, CHARACTERS_A_PATTERN * sum(len(each.numbers) for each in grammars))
        bounds = [(ids[0], ids[-1]) for ids in sequences.shards(conn, store.id, sequences.up_to(last), size)]
    totals: list[Counter[Member]] = [Counter() for _ in ranked]
    records = 0
    recount = partial(_recount, db.url(), store.id, store.symbols, grammars)
    for some in chunks(bounds, SHARDS_AT_ONCE):
        for counted, more in mapper(recount, some):
            records += more
            for total, grammar in zip(totals, counted, strict=True):
                total.update(dict(grammar.members()))
    whole = (Grammar.counted(ROOT, total.items()) for total in totals)
    scored = (
        each._replace(grammar=grammar, score=score_given(grammar, old, store.costs))
        for each, grammar in zip(ranked, whole, strict=True)
    )
    return Priced(sorted(scored, key=lambda each: each.score.T), records)


def _recount(
    url: str, store_id: int, kind: str, grammars: Sequence[Grammar], bounds: tuple[int, int]
) -> tuple[list[Grammar], int]:
    """The grammars with one shard's counts, and its records. A worker reads it, so no process holds the corpus."""
    with closing(Database(url, connections=1)) as db, db.connection() as conn:
        shard = corpus_of(conn, KINDS[kind], sequences.between(conn, store_id, *bounds))
    return [Parser(grammar).recount(shard) for grammar in grammars], shard.total()
