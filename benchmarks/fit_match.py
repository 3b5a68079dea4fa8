"""Fits the weights in `retrieval/probabilities.py` on some lists, and reports on the others.

python benchmarks/fit_match.py --fit a b c --test d e f

A list is two files: NAME.store.txt has a text on each line; NAME.queries.tsv has a query, and then its right answers.
A JSON object stands for a record with fields. A list may be named several times, to count for more. Queries that stop
in mid-word, and fragments with and without a slip, are made up from the stored texts.
"""

import argparse
import json
import random
import re
import statistics
import string
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from spstore.grammar.costs import Costs
from spstore.learning.old import Old
from spstore.learning.search import sift
from spstore.retrieval import probabilities
from spstore.retrieval.classes import word_classes
from spstore.retrieval.evidence import MEASURES, Measures
from spstore.retrieval.fields import entry, text_of
from spstore.retrieval.search import in_memory
from spstore.retrieval.segment import pack
from spstore.retrieval.words import Table
from spstore.symbols import TEXT

FOR_ONE_WORD = ("closeness", "votes", "opens", "inside")
FOR_SEVERAL = tuple(name for name in MEASURES if name not in ("inside", "explained", "other_word", "other_number"))
MADE_UP, MADE_UP_WEIGHT = 60, 0.25  # texts of a list that queries are made from, and what those count for together
FULL_WEIGHT = 150  # a list with fewer queries counts for less
SHRINK = 3e-5

Query = tuple[str, Callable[[str], bool]]


class Asked(NamedTuple):
    words: int
    measures: Measures
    right: np.ndarray
    weight: float


class Trial(NamedTuple):
    whole: list[Asked]
    halved: list[Asked]  # with half the answers left out of the store
    answerable: int  # of those
    made_up: list[Asked]


def learned(stored: list[str]) -> Table:
    best = sift(Counter(TEXT.sequences(map(text_of, stored))), Old(), Costs()).grammars[0].grammar
    return word_classes(best.members(), TEXT)


def ask(stored: list[str], classes: Table, queries: list[Query], weight: float) -> list[Asked]:
    search, asked = in_memory(pack(range(len(stored)), stored)), []
    search.classes = classes
    for query, is_right in queries:
        weighed = search.weigh(query, 1)
        right = np.array([is_right(weighed.entry(at)) for at in range(len(weighed.chosen))], bool)
        asked.append(Asked(weighed.words, weighed.measures, right, weight / len(queries)))
    return asked


def made_up(stored: list[str], rng: random.Random) -> Iterable[Query]:
    for text in map(text_of, rng.sample(stored, min(MADE_UP, len(stored)))):
        cuts = [at for at in range(3, min(len(text), 16)) if text[at - 1 : at + 1].isalpha()]
        if cuts:
            typed = text[: rng.choice([cuts[0], rng.choice(cuts)])].lower()
            yield typed, lambda found, typed=typed: found.lower().startswith(typed)
        words = text.lower().split()
        if len(word := rng.choice(words)) > 4 and word.isalpha():
            stem = word[: -rng.randint(1, 2)]
            yield stem, lambda found, stem=stem: bool(re.search(rf"\b{stem}", found.lower()))
        start = rng.randrange(max(len(words) - 1, 1))
        if len(part := " ".join(words[start : start + 2] if rng.random() < 0.6 else words)) > 5:
            at, letter = rng.randrange(len(part) - 1), rng.choice(string.ascii_lowercase)
            pair = part[at : at + 2]
            slip = rng.choice([pair[1], pair[::-1], letter + pair, letter + pair[1]])
            yield part, lambda found, part=part: part in found.lower()
            yield part[:at] + slip + part[at + 2 :], lambda found, part=part: part in found.lower()


def as_entry(line: str) -> str:
    return entry(" ".join(filter(None, json.loads(line).values())), json.loads(line)) if line[:2] == '{"' else line


@cache
def trial(name: str, grammar: bool) -> Trial:
    stored = list(map(as_entry, Path(f"{name}.store.txt").read_text().splitlines()))
    rows = [list(map(as_entry, line.split("\t"))) for line in Path(f"{name}.queries.tsv").read_text().splitlines()]
    queries = [(row[0], row[1:].__contains__) for row in rows]
    rng, answers = random.Random(Path(name).name), sorted({answer for row in rows for answer in row[1:]})
    missing, weight = set(rng.sample(answers, len(answers) // 2)), min(len(rows) / FULL_WEIGHT, 1)
    classes = learned(stored) if grammar else word_classes()
    return Trial(
        ask(stored, classes, queries, weight),
        ask([text for text in stored if text not in missing], classes, queries, weight),
        sum(not missing.issuperset(row[1:]) for row in rows),
        ask(stored, classes, list(made_up(stored, rng)), MADE_UP_WEIGHT),
    )


def newton(step: Callable[[np.ndarray], tuple[np.ndarray, np.ndarray]], size: int) -> np.ndarray:
    """`step` gives the likelihood's slope and curvature."""
    weights = np.zeros(size)
    for _ in range(25):
        slope, curvature = step(weights)
        change = np.linalg.solve(curvature + SHRINK * np.eye(size), slope - SHRINK * weights)
        weights += change / max(np.abs(change).max() / 2, 1)
    return weights


def fit_order(asked: list[Asked], names: tuple[str, ...]) -> np.ndarray:
    """The weights under which the right texts have the greatest share of the odds."""
    asked, columns = [one for one in asked if one.right.any()], [MEASURES.index(name) for name in names]
    rows = np.concatenate([one.measures[:, columns] for one in asked])
    right, sizes = np.concatenate([one.right for one in asked]), np.array([len(one.right) for one in asked])
    starts, worth = sizes.cumsum() - sizes, np.array([one.weight for one in asked])
    worth /= worth.sum()

    def shares(odds: np.ndarray) -> np.ndarray:
        return odds / np.add.reduceat(odds, starts).repeat(sizes)

    def step(weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        odds = np.exp(rows @ weights)
        chances, each = shares(odds), worth.repeat(sizes)
        centred = rows - np.add.reduceat(rows * chances[:, None], starts).repeat(sizes, axis=0)
        return (shares(odds * right) * each) @ centred, (centred.T * (chances * each)) @ centred

    weights = np.zeros(len(MEASURES))
    weights[columns] = newton(step, len(columns))
    return weights.round(1)


def fit_presence(asked: list[Asked], order: np.ndarray) -> tuple[float, ...]:
    """The weights under which the best text's probability best foretells whether it is right."""
    cases = []
    for one in asked:
        if len(one.right):
            scores = one.measures @ order
            best = scores.argmax()
            share = 1 / np.exp(scores - scores[best]).sum()
            signs = probabilities.presence(one.measures[best], scores[best], share, one.words)
            cases.append((signs, 0.9999 * share * probabilities.trust(one.measures[best]), one.right[best], one.weight))
    rows, most, right, worth = map(np.array, zip(*cases, strict=True))
    worth /= worth.sum()

    def step(weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        present = 1 / (1 + np.exp(-rows @ weights))
        was_present = np.where(right, 1, present * (1 - most) / (1 - present * most))
        return (worth * (was_present - present)) @ rows, (rows.T * (worth * present * (1 - present))) @ rows

    return tuple(newton(step, rows.shape[1]).round(2).tolist())


def fit(trials: list[Trial]) -> None:
    for label, names, several in (("ONE_WORD", FOR_ONE_WORD, False), ("SEVERAL_WORDS", FOR_SEVERAL, True)):
        order = fit_order([one for t in trials for one in t.whole + t.made_up if (one.words > 1) == several], names)
        mixed = [one for t in trials for one in t.whole + 2 * t.halved if (one.words > 1) == several]
        weights = getattr(probabilities, label)._replace(measures=order, present=fit_presence(mixed, order))
        setattr(probabilities, label, weights)
        print(label, ", ".join(f"{name}={order[MEASURES.index(name)]}" for name in names), weights.present)


def answer(one: Asked) -> tuple[float, bool]:
    """The best text's probability, and whether it is right."""
    if not len(one.right):
        return 0, False
    scores, chances = probabilities.probabilities(one.measures, np.ones(len(one.right)), one.words, None)
    return chances[scores.argmax()], bool(one.right[scores.argmax()])


def report(label: str, trials: list[Trial]) -> None:
    first = statistics.mean(statistics.mean(answer(one)[1] for one in t.whole) for t in trials)
    invented = statistics.mean(answer(one)[1] for t in trials for one in t.made_up)
    answers = [answer(one) for t in trials for one in t.halved]
    sure, likely = ([right for chance, right in answers if chance >= least] for least in (0.9, 0.5))
    f1 = 2 * sum(likely) / (len(likely) + sum(t.answerable for t in trials))
    print(f"{label}: right first {first:.3f}, of made-up queries {invented:.3f};", end=" ")
    print(f"with half the answers missing, {sum(sure)} of {len(sure)} right at 0.9, and F1 at 0.5 is {f1:.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fit", nargs="*", default=[], help="without these, the present weights are tested")
    parser.add_argument("--test", nargs="*", default=[])
    parser.add_argument("--grammar", action=argparse.BooleanOptionalAction, default=True, help="sift each list")
    options = parser.parse_args()
    if options.fit:
        fit([trial(name, options.grammar) for name in options.fit])
    for label, names in (("fitted", options.fit), ("tested", options.test)):
        if names:
            report(label, [trial(name, options.grammar) for name in dict.fromkeys(names)])


if __name__ == "__main__":
    main()
