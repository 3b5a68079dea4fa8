"""Asking SQL what a class covers, and correcting classes, in a store of sentences.

python benchmarks/classes.py --records 1000000
"""

import argparse
import random
from collections.abc import Iterator
from functools import partial
from itertools import accumulate, islice

from logsource import scratch, seconds

from spstore import Store

FRAMES = [
    "book a flight from {city} to {city} on {day}",
    "how far is {city} from {city}",
    "what is the weather in {city}",
    "play {song} by {singer}",
    "add {song} to the list for {day}",
    "call {singer}",
]
WORDS = {"city": 300, "day": 7, "song": 2000, "singer": 500}

COUNTED = "SELECT text, count(*) FROM parses WHERE store = 'sentences' AND {} GROUP BY 1 ORDER BY 2 DESC LIMIT 5"
QUERIES = {
    "the commonest cities": COUNTED.format("name = 'city'"),
    "the commonest destinations": COUNTED.format("name = 'city' AND before LIKE '% to '"),
    "the same, in every class": COUNTED.format("before LIKE '% to '"),
    "one record's parse": "SELECT * FROM parses WHERE store = 'sentences' AND record_id = 7",
}


def sentences() -> Iterator[str]:
    """A word's frequency falls with its rank."""
    rng = random.Random(0)
    weights = {sort: list(accumulate(1 / rank for rank in range(1, size + 1))) for sort, size in WORDS.items()}

    def word(sort: str) -> str:
        return f"{sort}{rng.choices(range(WORDS[sort]), cum_weights=weights[sort])[0]}"

    while True:
        yield " ".join(word(part[1:-1]) if part[0] == "{" else part for part in rng.choice(FRAMES).split())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--records", type=int, default=1_000_000)
    records = parser.parse_args().records
    with scratch() as (url, _), Store(url, "sentences") as store:
        store.learn(islice(sentences(), records))
        print(f"{'name a class':30}{seconds(partial(store.name_class, 'city0', 'city')):8.3f} s")
        for question, query in QUERIES.items():
            print(f"{question:30}{min(seconds(partial(store.sql, query)) for _ in range(3)):8.3f} s")
        print(f"{'merge two classes':30}{seconds(partial(store.merge, 'city', 'day0')):8.3f} s")
        print(f"{'undo that':30}{seconds(store.undo):8.3f} s")


if __name__ == "__main__":
    main()
