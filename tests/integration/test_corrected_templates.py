"""Users' corrections to templates, in a store."""

from datetime import timedelta

import pytest

from integration.storage import assert_consistent, column, traces
from spstore import InputError, Store

USERS = ["kim", "ana", "bob", "eve", "joe", "liv"]
LINES = [f"login by user={user} from 10.0.0.{n}" for n, user in enumerate(USERS * 3)]
LINES += [f"Backup of {what} took {n}" for n, what in enumerate(["Sales", "Payroll"] * 4)]
LOGIN, SALES, PAYROLL = "login by user=<*> from <*>", "Backup of Sales took <*>", "Backup of Payroll took <*>"
BACKUP = "Backup of <*> took <*>"


@pytest.fixture
def log(store):
    store.learn(LINES, symbols="log")
    assert set(ids(store)) == {LOGIN, SALES, PAYROLL}
    return store


def ids(store: Store) -> dict[str, str]:
    return {each.text: each.id for each in store.templates()}


def successors(store: Store, template_id: str) -> set[str]:
    return set(column(store, "SELECT replaced_by FROM templates WHERE store = $store AND id = %s", template_id)[0])


def test_a_split_holds_for_later_lines_and_sifts_until_it_is_undone(log, cli):
    before = ids(log)
    cli("split", before[LOGIN], "--slot", 1)
    assert successors(log, before[LOGIN]) == {ids(log)[f"login by user={user} from <*>"] for user in USERS}
    later = "login by user=root from 10.0.0.9"
    assert log.parse(later).template == "login by user=root from <*>"
    log.learn([later], sift=False)
    apart = ids(log)
    log.sift(fresh=True)
    assert ids(log) == apart and len(apart) == len(USERS) + 3
    assert_consistent(log, [*LINES, later])
    cli("undo")
    assert ids(log) == before
    assert successors(log, apart["login by user=root from <*>"]) == {before[LOGIN]}
    assert_consistent(log, [*LINES, later])


@pytest.mark.parametrize(
    ("command", "takes_any"), [(("merge", SALES, PAYROLL), False), (("mask", SALES, "Sales"), True)]
)
def test_a_mask_takes_any_word_and_a_merge_only_its_own(log, cli, command, takes_any):
    before = ids(log)
    cli(*command)
    assert successors(log, before[SALES]) == successors(log, before[PAYROLL]) == {ids(log)[BACKUP]}
    assert (log.parse("Backup of Stock took 3").template == BACKUP) == takes_any
    log.learn(["Backup of Sales took 12"], seed=1)
    assert set(ids(log)) == {LOGIN, BACKUP}
    assert_consistent(log, [*LINES, "Backup of Sales took 12"])


def test_a_slots_name_follows_it_into_the_next_template(log, cli):
    def named():
        backups = (each for each in log.templates() if each.text != LOGIN)
        return [(each.text, at, slot.name) for each in backups for at, slot in enumerate(each.slots, 1) if slot.name]

    cli("name", SALES, "length", "--slot", 1)
    cli("name", SALES, "seconds", "--slot", 1)
    assert named() == [(SALES, 1, "seconds")]
    log.merge(SALES, PAYROLL)
    assert named() == [(BACKUP, 2, "seconds")]
    assert f"slot 2 is named seconds in {BACKUP}" in cli("corrections").out
    log.undo(log.corrections()[0].id)
    assert not named()


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda log: log.split(LOGIN, 3), "no slot 3"),
        (lambda log: log.split(LOGIN, 2), "this slot has none"),
        (lambda log: log.mask(SALES, "Stock"), "does not have the words"),
        (lambda log: log.merge(SALES, "0123456789abcdef"), "No record has the template"),
        (lambda log: log.merge("kim", "ana"), "merge two templates"),
        (lambda log: log.name_slot(SALES, 0, "seconds"), "no slot 0"),
    ],
)
def test_a_mistake_changes_nothing(log, mistake, message):
    before = ids(log)
    with pytest.raises(InputError, match=message):
        mistake(log)
    assert ids(log) == before and not log.corrections()


def test_forget_takes_wording_out_of_the_corrections(log):
    log.merge(SALES, PAYROLL)
    log.forget(texts=[line for line in LINES if "Payroll" in line])
    assert not traces(log, "Payroll") and BACKUP in ids(log)
    assert_consistent(log, [line for line in LINES if "Payroll" not in line])
    log.forget(texts=[line for line in LINES if "Sales" in line])
    assert not traces(log, "Backup") and not log.corrections()


def test_retention_leaves_a_correction_for_the_lines_to_come(log):
    log.merge(SALES, PAYROLL)
    log.retain(timedelta(microseconds=1))
    assert log.expire() == len(LINES)
    log.learn(["Backup of Payroll took 5"])
    assert set(ids(log)) == {BACKUP}
