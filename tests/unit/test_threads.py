"""Small items are shared out in the way that a pretended clock shows to be the faster."""

import threading
from types import SimpleNamespace

import pytest

from spstore import threads


@pytest.mark.parametrize(
    ("threaded", "alone", "least", "most"),
    [(0.0002, 0.0003, 0.75, 0.9), (0.0004, 0.0003, 0.1, 0.25), (0.004, 0.003, 1, 1)],
)
def test_results_are_in_order_and_mostly_come_the_faster_way(monkeypatch, threaded, alone, least, most):
    spent, own = [], threading.current_thread()

    def work(item):
        spent.append(alone if threading.current_thread() is own else threaded)
        return -item

    monkeypatch.setattr(threads, "time", SimpleNamespace(perf_counter=lambda: sum(spent)))
    items = range(4800)
    assert list(threads.Sharer().map(work, items)) == [-item for item in items]
    assert least <= spent.count(threaded) / len(items) <= most
