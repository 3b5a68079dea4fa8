"""Which grammar `parse` uses while a store is being fed."""

import pytest

from integration.storage import SENTENCES
from spstore.queries import reader


@pytest.mark.parametrize("ending", ["drained", "forgotten", "long ago", "far behind"])
def test_a_large_grammar_lags_only_while_records_wait_and_none_is_forgotten(store, monkeypatch, ending):
    monkeypatch.setattr(reader, "MEMBERS_A_BATCH", 1)
    store.feed(SENTENCES)
    store.absorb()
    assert not store.parse("zebra").full
    store.feed(["zebra"] * 50)
    store.absorb(1)
    assert not store.parse("zebra").full
    if ending == "drained":
        store.absorb()
    elif ending == "forgotten":
        store.forget(texts=SENTENCES[:1])
    elif ending == "long ago":
        monkeypatch.setattr(reader, "LAG_S", 0)
    else:
        for _ in range(20):
            store.absorb(1)
    assert store.parse("zebra").full
