"""`records` finds just what reading every record would, however little it reads."""

from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from spstore import Record
from spstore.db import listing

START = datetime(2026, 1, 1, tzinfo=UTC)
FORMS = [
    "Accepted ssh2 key from 10.{}.{}.7:{} for user=kim",
    "GET /var/part-{}/a_b took {} ms, {}% done",
    "\x1b[31mERROR\x1b[0m disk {} of {} ({}) 100%1$s",
    "Ошибка {} в /путь/файл{} 北京{}站",
    "part {} 2 {} from {}",
]


def made_up(rng, count):
    """Many share a time, and some come far out of order."""
    for number in range(count):
        text = rng.choice(FORMS).format(*(rng.randrange(10 ** rng.randint(1, 3)) for _ in range(3)))
        second = rng.randrange(count // 40) if rng.random() < 0.02 else number // 40
        yield Record(text, {"host": min(rng.randrange(60), 2)}, occurred_at=START + timedelta(seconds=second))


def part_of(rng, text):
    start = rng.randrange(len(text))
    return text[start : start + rng.randint(1, 24)].swapcase()


@pytest.mark.parametrize("symbols", ["log", "words"])
def test_any_part_of_any_record_is_found_in_order(store, monkeypatch, symbols):
    monkeypatch.setattr(listing, "NEAR", 20)
    monkeypatch.setattr(listing, "GROWTH", 5)
    rng = Random(1)
    fed = list(made_up(rng, 1500 if symbols == "log" else 200))
    store.learn(fed, symbols=symbols, sift=False)
    in_order = sorted(fed, key=lambda record: record.occurred_at)
    for _ in range(100 if symbols == "log" else 30):
        text, limit, first = rng.choice(fed).text, rng.choice([1, 3, 150]), rng.random() < 0.5
        words = [part_of(rng, text) for _ in range(rng.choice([0, 1, 1, 1, 2]))]
        where = {"host": rng.randrange(3)} if rng.random() < 0.3 else {}
        since = rng.choice([START, rng.choice(fed).occurred_at])
        expected = [
            record.text
            for record in in_order
            if all(word.lower() in record.text.lower() for word in words)
            and where.items() <= record.meta.items()
            and record.occurred_at >= since
        ]
        found = store.records(*words, since=None if since == START else since, where=where, limit=limit, first=first)
        assert [record.text for record in found] == (expected[:limit] if first else expected[-limit:]), words
