"""Which Old the queries use while a store is being fed."""

import pytest

from integration.storage import SENTENCES
from spstore.queries import kept


def knows_zebra(store):
    """For `parse`, `infer` and `match --in patterns`."""
    matched = [match.text for match in store.match("zebra", within="patterns")]
    return {store.parse("zebra").full, not store.infer("zebra").unmatched, "zebra" in matched}


@pytest.mark.parametrize("ending", ["drained", "forgotten", "long ago", "far behind"])
def test_a_large_old_lags_only_while_records_wait_and_none_is_forgotten(store, monkeypatch, ending):
    monkeypatch.setattr(kept, "PATTERNS_A_BATCH", 1)
    monkeypatch.setattr(kept, "LAG_S", float("inf"))  # compiling may take longer than the real one
    store.feed(SENTENCES)
    store.absorb()
    assert knows_zebra(store) == {False}
    store.feed(["zebra"] * 50)
    store.absorb(1)
    assert knows_zebra(store) == {False}
    if ending == "drained":
        store.absorb()
    elif ending == "forgotten":
        store.forget(texts=SENTENCES[:1])
    elif ending == "long ago":
        monkeypatch.setattr(kept, "LAG_S", 0)
    else:
        for _ in range(20):
            store.absorb(1)
    assert knows_zebra(store) == {True}
