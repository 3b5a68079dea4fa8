"""Phase 2: score alternative grammars and keep the best (SP70 4.6, SP71 5)."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain, islice

from spstore.grammar.costs import Costs, raw_bits, score
from spstore.grammar.grammar import Corpus, Grammar, Symbols
from spstore.learning.compile import MOST_SYMBOLS, compile_alternative_grammars
from spstore.learning.frames import event_grammar, frames
from spstore.learning.naming import named
from spstore.learning.old import ROOT, Mapper, Old, Ranked, Sifted
from spstore.learning.phrases import open_sequences
from spstore.learning.prior import informed, score_given
from spstore.learning.prose.repeats import is_spelled
from spstore.learning.refine.refining import TINY, referenced, refined
from spstore.parsing.chart import Parser

BEST = 3
"""Grammars that a sift keeps (SP71 3)."""

SAMPLE_RECORDS, SAMPLE_SYMBOLS, LONGEST_SAMPLED = 1000, 60_000, 400
"""What the search sees of a large corpus. More shows it rarer structure, and leaves it less work for each record."""

FULL_EFFORT = 0.3
"""G's share of the naive T that earns the search its whole budget. Records that mostly repeat leave little to gain."""

NOISE = 0.97
"""If no proposal gets below this share of the raw size, there is no structure to refine."""

REPEATS = 0.25
"""If listing the records takes less than this share of the raw size, no open sequence of phrases will do better."""

CONTENDER = 1.2
"""A proposal with more than this times the lowest T is not worth refining, unless the corpus is small."""

SHARD = 25_000
"""The fewest sequences in one task of a reparse. Each builds its own parser: that cost against sharing the work."""


def sift(
    corpus: Corpus,
    old: Old,
    costs: Costs,
    *,
    seed: int = 0,
    events: bool = False,
    mapper: Mapper = map,
    progress: Callable[[str], None] = lambda stage: None,
) -> Sifted:
    """The best grammars for the corpus, going on from Old. The order of the corpus makes no difference."""
    if not corpus:
        return Sifted((), 0.0, 0.0, old.next_class)
    corpus = dict(sorted(corpus.items()))

    def ranked(grammars: Iterable[Grammar]) -> list[Ranked]:
        return [Ranked(grammar, score_given(grammar, old, costs)) for grammar in grammars]

    def recounted(grammars: Iterable[Grammar]) -> list[Ranked]:
        return ranked(reparse(grammar, corpus, mapper) for grammar in grammars)

    progress("finding words and phrases")
    rng = random.Random(seed)
    sample = _sample(corpus, rng)
    size = sum(map(len, sample))
    small = size <= MOST_SYMBOLS
    listing = Grammar.naive(corpus, ROOT)
    naive, raw = score(listing, costs), raw_bits(corpus, costs)
    if events:  # T would put different events in one class, and a template would then hide them
        (best_frames,) = recounted([event_grammar(corpus)])
        (grammar,), next_class = named([best_frames.grammar], old)
        return Sifted((best_frames._replace(grammar=grammar),), naive.T, raw, next_class)
    proposed = [*old.grammars[:1], *informed(sample, old.kept)]
    if small or not is_spelled(sample):
        proposed += frames(corpus)
    if REPEATS * raw < naive.T:
        proposed += open_sequences(corpus, seed)
    if costs.papers or small:
        proposed += compile_alternative_grammars(sample, old, costs)
    found = recounted(proposed)
    lowest = min([naive.T, *(scored.T for _, scored, _ in found)])
    # The list of the records says no more than their copies in Old, so a large one is no runner-up.
    if small or lowest == naive.T:
        found += ranked([listing]) if old.kept else [Ranked(listing, naive)]

    if costs.papers or size <= TINY or lowest < NOISE * raw:
        progress("refining")
        effort = min(1.0, naive.G / naive.T / FULL_EFFORT)
        known = [grammar for grammar, scored, _ in _best(found) if small or CONTENDER * lowest > scored.T]
        better = refined(sample, known, effort)
        if better and (missed := _unexplained(better[0], corpus, rng)):
            better = refined({**missed, **sample}, better[:1], effort) or better
        progress("reparsing")
        found += recounted(map(referenced, better) if costs.papers else better)
    else:
        # On noise that list ties with a trivial grammar, which is the more useful.
        tied = [other for other in found if lowest > NOISE * other.score.T]
        found = [other for other in tied if len(other.grammar.classes[ROOT]) < len(corpus)] or found

    best = _best(found)
    grammars, next_class = named([grammar for grammar, *_ in best], old)
    return Sifted(tuple(map(Ranked, grammars, (scored for _, scored, _ in best))), naive.T, raw, next_class)


def reparse(grammar: Grammar, corpus: Corpus, mapper: Mapper = map) -> Grammar:
    """The patterns that the corpus's best alignments use, with their frequencies (SP70 Figure 8, SP71 P2.1 to P2.3)."""
    records = iter(corpus.items())
    size = max(SHARD, *map(len, grammar.classes.values()))
    shards = list(iter(lambda: dict(islice(records, size)), {}))
    counted = mapper(partial(_recount, grammar), shards)
    return Grammar.counted(ROOT, chain.from_iterable(part.members() for part in counted))


def _recount(grammar: Grammar, shard: Corpus) -> Grammar:
    return Parser(grammar).recount(shard)


def _best(found: Sequence[Ranked]) -> list[Ranked]:
    """Those with the same G and E are the same grammar, but for the names of their classes."""
    different = {(round(each.score.G, 3), round(each.score.E, 3)): each for each in found[::-1]}
    return sorted(different.values(), key=lambda ranked: ranked.score.T)[:BEST]


def _sample(corpus: Corpus, rng: random.Random) -> Corpus:
    """The corpus if it is small, or else records drawn from it, so that G and E stand as in a smaller corpus."""
    short = {sequence: count for sequence, count in corpus.items() if len(sequence) <= LONGEST_SAMPLED}
    if len(short) <= SAMPLE_RECORDS and sum(map(len, short)) <= SAMPLE_SYMBOLS:
        return short
    return _within_size(rng.sample(list(short), min(SAMPLE_RECORDS, len(short)), counts=list(short.values())))


def _unexplained(grammar: Grammar, corpus: Corpus, rng: random.Random) -> Corpus:
    """Some sequences that the grammar of a sample does not produce."""
    tried = rng.sample(list(corpus), min(len(corpus), 20 * SAMPLE_RECORDS))
    tried = [sequence for sequence in tried if len(sequence) <= LONGEST_SAMPLED]
    missed = [sequence for sequence, steps in zip(tried, Parser(grammar).full(tried), strict=True) if steps is None]
    return _within_size(missed[: SAMPLE_RECORDS // 2])


def _within_size(records: Iterable[Symbols]) -> Corpus:
    size = 0
    return Counter(sequence for sequence in records if (size := size + len(sequence)) <= SAMPLE_SYMBOLS)
