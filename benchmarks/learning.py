"""`learn` beside Morfessor on unspaced text; how much of a known language it finds; and how its time and memory grow.

python benchmarks/learning.py --sentences 10000 100000
"""

import argparse
import itertools
import os
import random
import re
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import mean

import morfessor
from logsource import PROGRAM, scratch, seconds

from spstore import Store

SPACES = {"letters": "", "words": " "}

PHRASE = "(det (adj )?noun prep )*det (adj )?noun "
SENTENCE = re.compile(f"({PHRASE}says )*{PHRASE}verb {PHRASE}")
"""The language of `sentences`, over the kinds of its words."""


def lexicon(vocabulary: int) -> dict[str, list[str]]:
    """Made-up words of each kind, all different."""
    rng = random.Random(vocabulary)
    syllables = ["".join(pair) for pair in itertools.product("bdfgklmnprstvz", "aeiou")]
    made = iter(dict.fromkeys("".join(rng.choices(syllables, k=rng.randint(2, 4))) for _ in range(2 * vocabulary)))
    shares = {"det": 0, "prep": 0, "says": 0, "adj": 0.2, "noun": 0.5, "verb": 0.3}
    return {kind: list(itertools.islice(made, max(3, int(share * vocabulary)))) for kind, share in shares.items()}


def sentences(count: int, vocabulary: int) -> list[list[str]]:
    return list(itertools.islice(endless_sentences(vocabulary), count))


def endless_sentences(vocabulary: int) -> Iterator[list[str]]:
    """Noun phrases and clauses, nested, over words whose frequencies follow Zipf's law."""
    rng = random.Random(0)
    words = lexicon(vocabulary)
    weights = {kind: list(itertools.accumulate(1 / (n + 1) for n in range(len(words[kind])))) for kind in words}

    def word(kind: str) -> list[str]:
        return rng.choices(words[kind], cum_weights=weights[kind])

    def phrase() -> list[str]:
        head = word("det") + (word("adj") if rng.random() < 0.3 else []) + word("noun")
        return head + word("prep") + phrase() if rng.random() < 0.15 else head

    def clause() -> list[str]:
        return phrase() + (word("says") + clause() if rng.random() < 0.15 else word("verb") + phrase())

    while True:
        yield clause()


def noise(count: int) -> list[str]:
    rng = random.Random(0)
    return ["".join(rng.choices("abcdefghijklmnopqrstuvwxyz", k=rng.randrange(10, 50))) for _ in range(count)]


def learn(url: str, folder: Path, lines: list[str], symbols: str) -> tuple[float, float]:
    """The seconds and peak megabytes of one command, into a new store."""
    path = folder / "lines.txt"
    path.write_text("\n".join(lines), encoding="utf-8")
    command = [PROGRAM, "learn", path, "--symbols", symbols, "--db", url, "--store", f"s{time.monotonic_ns()}"]
    start = time.perf_counter()
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    if status:
        raise SystemExit("learn failed")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def exactness(url: str, count: int, vocabulary: int) -> str:
    """How many of a learned grammar's samples are in the language, and how many unseen sentences it parses in full."""
    kinds = {word: kind for kind, words in lexicon(vocabulary).items() for word in words}
    source = endless_sentences(vocabulary)
    fed = list(itertools.islice(source, count))
    seen = set(itertools.chain.from_iterable(fed))
    unseen = [" ".join(words) for words in itertools.islice(source, 1000) if seen.issuperset(words)]
    with Store(url, f"s{time.monotonic_ns()}") as store:
        store.learn(map(" ".join, fed), symbols="words")
        drawn = ["".join(kinds[word] + " " for word in text.split()) for text in store.sample(1000, seed=0)]
        recall = mean(bool(parsed.full) for parsed in store.parse_many(unseen))
    return f"precision {mean(bool(SENTENCE.fullmatch(text)) for text in drawn):.3f}, recall {recall:.3f}"


def train_morfessor(lines: list[str]) -> None:
    morfessor.utils.show_progress_bar = False
    model = morfessor.BaselineModel()
    model.load_data([(1, line) for line in lines])
    model.train_batch()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sentences", type=int, nargs="+", default=[10_000, 100_000])
    counts = parser.parse_args().sentences
    with scratch() as (url, folder):
        text = ["".join(words) for words in sentences(2000, 1000)]
        learn(url, folder, text[:300], "letters")  # makes the schema, and compiles
        ours, peer = learn(url, folder, text, "letters")[0], seconds(lambda: train_morfessor(text))
        print(f"{len(text):,} unspaced sentences: {ours:.1f} s, {ours / peer:.2f} of Morfessor's time")
        for count in counts:
            print(f"{count:>9,} sentences of 1,500 words: {exactness(url, count, 1500)}")
            cases = {"noise, letters": (noise(count), "letters")}
            for vocabulary, (symbols, space) in itertools.product((60, 1500, 50_000), SPACES.items()):
                lines = [space.join(words) for words in sentences(count, vocabulary)]
                cases[f"{vocabulary:,} words, {symbols}"] = lines, symbols
            for name, (lines, symbols) in cases.items():
                taken, peak = learn(url, folder, lines, symbols)
                print(f"{count:>9,} sentences, {name}: {taken:.1f} s, {peak:,.0f} MB", flush=True)


if __name__ == "__main__":
    main()
