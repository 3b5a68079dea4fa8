"""Time `infer` on 30 symbols through a long-lived Store, as Old grows tenfold.

The peer is the same call at the smaller size. Old is a recursive phrase grammar with a made-up lexicon, whose
frequencies follow Zipf's law. Words are spelled in letters in one run, and are single symbols in the other.
"""

import argparse
import random
import statistics
import tempfile
import time
from pathlib import Path
from string import ascii_lowercase

from spstore import Store
from spstore.db import embedded

LENGTH = 30
RULES = {
    "S": {"NP V NP": 6, "NP V": 3, "NP V NP C S": 1},
    "NP": {"D N": 6, "D A N": 3, "D N P NP": 2},
}
SHARES = {"N": 0.6, "V": 0.2, "A": 0.2}  # of the patterns; D, P and C have a few short words each

Lexicon = dict[str, list[str]]


def make_lexicon(patterns: int, rng: random.Random) -> Lexicon:
    def words(count: int, shortest: int, longest: int) -> list[str]:
        found: dict[str, None] = {}
        while len(found) < count:
            found["".join(rng.choices(ascii_lowercase, k=rng.randint(shortest, longest)))] = None
        return list(found)

    closed = {name: words(5, 2, 3) for name in "DPC"}
    return closed | {name: words(int(share * patterns), 4, 8) for name, share in SHARES.items()}


def lines(lexicon: Lexicon, spelled: bool) -> list[str]:
    found = [
        f"< !{name} !{name}{number} {' '.join(f'< {item} >' for item in rule.split())} > *{weight * 500_000}"
        for name, rules in RULES.items()
        for number, (rule, weight) in enumerate(rules.items())
    ]
    return found + [
        f"< !{name} !{name}{rank} {' '.join(word) if spelled else word} > *{1_000_000 // rank}"
        for name, words in lexicon.items()
        for rank, word in enumerate(words, 1)
    ]


def sentence(lexicon: Lexicon, spelled: bool, rng: random.Random) -> tuple[list[str], set[str]]:
    """Its symbols, and the ID symbols of its words. Rare words are drawn as often as common ones."""
    while True:
        waiting, symbols, ids = ["S"], [], set()
        while waiting and len(symbols) <= LENGTH:
            name = waiting.pop()
            if name in RULES:
                waiting += rng.choice(list(RULES[name])).split()[::-1]
            else:
                rank = rng.randrange(len(lexicon[name]))
                symbols += lexicon[name][rank] if spelled else [lexicon[name][rank]]
                ids.add(f"{name}{rank + 1}")
        if len(symbols) == LENGTH and not waiting:
            return symbols, ids


def measure(folder: Path, patterns: int, spelled: bool, queries: int) -> float:
    rng = random.Random(1)
    lexicon = make_lexicon(patterns, rng)
    path = folder / "old.sp"
    path.write_text("\n".join(lines(lexicon, spelled)))
    asked = [sentence(lexicon, spelled, rng) for _ in range(queries + 1)]
    seconds, right = [], 0
    with Store(folder / "db", f"{patterns} {spelled}") as store:
        store.load(path)
        for symbols, ids in asked:
            start = time.perf_counter()
            found = store.infer(" ".join(symbols))
            seconds.append(time.perf_counter() - start)
            right += ids <= set(found.alignments[0].code.split())
    median = statistics.median(seconds[1:])
    print(
        f"{'letters' if spelled else 'words':8}{patterns:>9,} patterns: median {median:.3f} s, "
        f"slowest {max(seconds[1:]):.3f} s, first (builds the index) {seconds[0]:.2f} s, "
        f"all words right in {right} of {len(asked)}"
    )
    return median


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=10_000, help="patterns in the smaller Old")
    parser.add_argument("--queries", type=int, default=20)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        try:
            for spelled in (True, False):
                small, large = (measure(folder, options.size * times, spelled, options.queries) for times in (1, 10))
                print(f"ten times the patterns: {large / small:.2f} times the time\n")
        finally:
            embedded.stop(folder / "db")


if __name__ == "__main__":
    main()
