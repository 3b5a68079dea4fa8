"""The share of queries whose first match is right, beside RapidFuzz and TF-IDF. Then tables and duplicates."""

import csv
import itertools
import random
import time
from collections import Counter
from operator import eq
from pathlib import Path
from statistics import mean

from cases import Results, Stores, columns_of, lines_of
from rapidfuzz import fuzz, process, utils
from sklearn.feature_extraction.text import TfidfVectorizer

from spstore import Record


def lists_fitted(data: Path, stores: Stores, _: random.Random) -> Results:
    return _first_matches(data / "match", stores)


def lists(data: Path, stores: Stores, _: random.Random) -> Results:
    return _first_matches(data / "lists", stores)


def _first_matches(folder: Path, stores: Stores) -> Results:
    for path, store in zip(sorted(folder.glob("*.queries.tsv")), stores, strict=False):
        case = path.name.partition(".")[0]
        queries, right = columns_of(path)
        stored = lines_of(folder / f"{case}.store.txt")
        store.learn(stored)
        plain = list(map(utils.default_process, stored))
        store.match(queries[0])  # loads the kernels
        start = time.perf_counter()
        answers = {"spstore": [found[0].text if found else None for found in store.match_many(queries, top=1)]}
        between = time.perf_counter()
        answers["RapidFuzz"] = [
            stored[process.extractOne(utils.default_process(query), plain, scorer=fuzz.ratio)[2]] for query in queries
        ]
        speed = {"ms a query": 1000 * (between - start) / len(queries)}
        speed["times RapidFuzz's speed"] = (time.perf_counter() - between) / (between - start)
        answers["TF-IDF"] = [stored[place] for place in _by_trigrams(stored, queries)]
        yield case, {name: mean(map(eq, found, right)) for name, found in answers.items()} | speed


def _by_trigrams(stored: list[str], queries: list[str]) -> list[int]:
    grams = TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 3))
    texts = grams.fit_transform(stored)
    return (grams.transform(queries) @ texts.T).argmax(axis=1).ravel().tolist()[0]


def tables(data: Path, stores: Stores, _: random.Random) -> Results:
    for path, store in zip(sorted(data.glob("tables/*.queries.csv")), stores, strict=False):
        case = path.name.partition(".")[0]
        queries, rows = _rows(path), _rows(path.with_name(f"{case}.store.csv"))
        right = [query.pop("answers").split() for query in queries]
        records = [Record.of_fields({name: row[name] for name in queries[0]}, key=row["key"]) for row in rows]
        store.learn(records)
        ours = [{each.key for best in found for each in best.records} for found in store.match_many(queries, top=1)]
        nearest = _by_trigrams([record.text for record in records], [" ".join(query.values()) for query in queries])
        answers = {"spstore": ours, "TF-IDF": [{records[place].key} for place in nearest]}
        yield case, {name: 1 - mean(map(set.isdisjoint, found, right)) for name, found in answers.items()}
    for path, store in zip(sorted(data.glob("dedupe/*.csv")), stores, strict=False):
        rows = _rows(path)
        entities = [row.pop("entity") for row in rows]
        store.learn(Record.of_fields(row, key=str(place)) for place, row in enumerate(rows))
        groups = [[entities[int(record.key)] for record in group.records] for group in store.dedupe()]
        linked = [one == other for group in groups for one, other in itertools.combinations(group, 2)]
        true_pairs = sum(size * (size - 1) // 2 for size in Counter(entities).values())
        yield path.stem, {"F1 over pairs": 2 * sum(linked) / (len(linked) + true_pairs)}


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))
