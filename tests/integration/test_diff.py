"""What the generations changed."""

import pytest

from integration.storage import SENTENCES, column
from spstore import InputError, StoreError
from spstore.db import differences
from spstore.learner import compare


def patterns(diff, change):
    return {each.pattern for each in diff.changes if each.change == change}


def test_a_generation_has_what_was_absorbed_before_it_and_what_its_sift_purged(store):
    store.learn(SENTENCES[:2], sift=False)
    with pytest.raises(StoreError, match="no generation"):
        store.diff()
    store.learn(SENTENCES * 5)
    assert {"john", "susan"} <= patterns(store.diff(), "added")
    assert not patterns(store.diff(), "purged")

    store.learn(["zelda runs", "zelda walks", "zelda sings"] * 5)
    (zelda,) = store.diff().changes
    (names,) = (each for each in store.grammar().classes if each.name == zelda.name)
    assert (zelda.change, zelda.pattern, zelda.uses) == ("added", "zelda", 15)
    assert zelda.labelled == f"<{names.label}> {names.name}: zelda"
    assert ("zelda", 15, zelda.pattern_id) in [(each.text, each.frequency, each.pattern_id) for each in names.members]

    store.sift()
    assert store.diff().changes == []
    assert {"john", "zelda"} <= patterns(store.diff(0), "added")
    for since, until in ((2, 2), (3, 1), (-1, 1), (1, 9)):
        with pytest.raises(InputError, match="from 0 to 3"):
            store.diff(since, until)


def test_forgetting_takes_out_what_the_records_taught_even_if_it_was_purged(store):
    store.learn(["secret runs"])
    store.learn([*SENTENCES * 5, "secret walks"])
    assert patterns(store.diff(), "purged") == {"secret runs"}
    store.forget(texts=["secret runs", "secret walks"])
    kept = column(store, "SELECT contents FROM differences WHERE store_id = $id AND contents IS NOT NULL")
    assert "john" in kept
    assert not any("secret" in contents for contents in kept)


def test_the_rows_are_bounded_in_each_generation_and_in_all(store, monkeypatch):
    monkeypatch.setattr(compare, "EACH_SORT", 2)
    monkeypatch.setattr(differences, "KEPT", 2)
    for start in range(0, 15, 5):
        store.learn([f"word{letter}" for letter in "abcdefghijklmno"[start : start + 5]])
    assert (len(store.diff().changes), store.diff().omitted) == (2, 3)
    assert sorted(column(store, "SELECT generation FROM differences WHERE store_id = $id")) == [2, 2, 3, 3]
    with pytest.raises(InputError, match="from 1 to 3"):
        store.diff(0)
