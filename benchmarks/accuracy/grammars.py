"""Known languages: whether the learned grammar produces their sentences, and no others."""

import random
from pathlib import Path
from statistics import harmonic_mean, mean

from cases import Results, Stores
from language import Language

from spstore import Store

GRAMMARS = Path(__file__).parent / "languages"
TRIED = 300  # sentences for each of the three measures


def small(_: Path, stores: Stores, rng: random.Random) -> Results:
    for path, store in zip(sorted(GRAMMARS.glob("small/*.cfg")), stores, strict=False):
        yield path.stem, {"score": _score(Language(path, spaced=False), store, 500, rng)}


def large(_: Path, stores: Stores, rng: random.Random) -> Results:
    for path, store in zip(sorted(GRAMMARS.glob("large/*.cfg")), stores, strict=False):
        yield path.stem, {"score": _score(Language(path, spaced=True), store, 20_000, rng)}


def _score(truth: Language, store: Store, count: int, rng: random.Random) -> float:
    """The harmonic mean of precision and recall on sentences never fed, and of refusing near misses."""
    fed = truth.sentences(rng, count)
    store.learn(fed, symbols="words" if truth.spaced else "letters")
    seen, known = set(fed), {symbol for text in fed for symbol in truth.cut(text)}
    unseen = [text for text in truth.sentences(rng, 10 * TRIED) if text not in seen and known >= set(truth.cut(text))]
    made_up = [text for text in store.sample(10 * TRIED, seed=1) if text not in seen][:TRIED]
    precision = sum(map(truth.accepts, made_up)) / max(len(made_up), TRIED // 3)
    recall = mean(bool(parsed.full) for parsed in store.parse_many(unseen[:TRIED] or fed))
    refusal = mean(not parsed.full for parsed in store.parse_many(truth.near_misses(rng, TRIED)))
    return harmonic_mean([precision, recall, refusal])
