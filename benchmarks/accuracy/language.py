"""A language from a .cfg file: `S -> NP VP *3 | S and S`, where `*3` is a weight and `@500` is 500 made-up words."""

import itertools
import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

LONGEST = 30  # words of a sentence

Body = tuple[str, ...]


class Language:
    def __init__(self, path: Path, spaced: bool) -> None:
        self.spaced = spaced
        self._rules: dict[str, list[Body]] = defaultdict(list)
        weights: dict[str, list[float]] = defaultdict(list)
        made_up = _made_up_words(path.stem)
        for line in path.read_text(encoding="utf-8").splitlines():
            head, arrow, alternatives = line.partition("->")
            if not arrow or line.startswith("#"):
                continue
            for body in map(str.split, alternatives.split("|")):
                weight = float(body.pop()[1:]) if body[-1].startswith("*") else 1.0
                shares, bodies = [1.0], [tuple(body)]
                if body[0].startswith("@"):
                    shares = [1 / rank for rank in range(1, int(body[0][1:]) + 1)]  # Zipf's law
                    bodies = [(next(made_up),) for _ in shares]
                total = sum(shares)
                self._rules[head.strip()] += bodies
                weights[head.strip()] += [weight * share / total for share in shares]
        self._cumulative = {head: list(itertools.accumulate(each)) for head, each in weights.items()}
        self._starting: dict[tuple[str, str | None], list[Body]] = defaultdict(list)
        for head, bodies in self._rules.items():
            for body in bodies:
                self._starting[head, None if body[0] in self._rules else self.cut(body[0])[0]].append(body)

    def cut(self, text: str) -> list[str]:
        return text.split() if self.spaced else list(text)

    def sentences(self, rng: random.Random, count: int) -> list[str]:
        return [self._joined(self._words(rng)) for _ in range(count)]

    def near_misses(self, rng: random.Random, count: int) -> list[str]:
        """Sentences that left the language when one word was dropped, doubled or replaced."""
        found: list[str] = []
        while len(found) < count:
            words = self._words(rng)
            at = rng.randrange(len(words))
            words[at : at + 1] = rng.choice([[], [words[at]] * 2, [rng.choice(self._words(rng))]])
            if words and not self.accepts(self._joined(words)):
                found.append(self._joined(words))
        return found

    def accepts(self, text: str) -> bool:
        """Earley's recogniser. An item is a head, what is left of its body, and where it began. No body is empty."""
        symbols = self.cut(text)
        chart: list[set] = [{("", ("S",), 0)}, *(set() for _ in symbols)]
        waiting = defaultdict(list)
        for at, items in enumerate(chart):
            agenda = list(items)
            while agenda:
                head, rest, origin = agenda.pop()
                found = []
                if not rest:
                    found = waiting[origin, head]
                elif rest[0] in self._rules:
                    waiting[at, rest[0]].append((head, rest[1:], origin))
                    for first in (None, *symbols[at : at + 1]):
                        found += [(rest[0], body, at) for body in self._starting.get((rest[0], first), ())]
                elif symbols[at : at + len(word := self.cut(rest[0]))] == word:
                    chart[at + len(word)].add((head, rest[1:], origin))
                agenda += set(found) - items
                items.update(found)
        return ("", (), 0) in chart[-1]

    def _joined(self, words: list[str]) -> str:
        return (" " if self.spaced else "").join(words)

    def _words(self, rng: random.Random) -> list[str]:
        words: list[str] = []
        stack = ["S"]
        while stack:
            item = stack.pop()
            if item in self._rules:
                stack += reversed(rng.choices(self._rules[item], cum_weights=self._cumulative[item])[0])
            elif len(words) < LONGEST:
                words.append(item)
            else:
                words, stack = [], ["S"]
        return words


def _made_up_words(seed: str) -> Iterator[str]:
    """All different, and with no sign of their class in their spelling."""
    syllables = ["".join(pair) for pair in itertools.product("bdfgklmnprstvz", "aeiou")]
    words = ["".join(three) + "q" for three in itertools.product(syllables, repeat=3)]
    return iter(random.Random(seed).sample(words, 100_000))
