"""Slots, `novel`, `changes` and `records` on a store of logs."""

import threading
from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from integration.storage import assert_consistent, column, dictate, rows, slotted
from spstore import InputError, Store, StoreError
from spstore.db.schema import metadata
from spstore.symbols import LOG

START = datetime(2026, 3, 2, tzinfo=UTC)
HOUR = 3600
REQUEST = "<*> GET <*> status=<*> took <*>"


def at(second: float) -> datetime:
    return START + timedelta(seconds=second)


def request(second: int, rng: Random, status: int = 200, slower: int = 1) -> str:
    took = rng.randrange(5, 60) * slower
    return f"{at(second):%F %T} GET /a/{rng.randrange(10_000)} status={status} took {took} ms"


def requests(first: int, end: int) -> list[str]:
    rng = Random(first)
    return [request(second, rng) for second in range(first, end)]


def test_slots_have_names_types_and_their_commonest_values(store):
    store.learn([*requests(0, 50), request(50, Random(), 404)], symbols="log")
    (template,) = store.templates()
    assert template.text == REQUEST
    shown = [(slot.name, slot.type) for slot in template.slots]
    assert shown == [(None, "time"), (None, "path"), ("status", "number"), (None, "number")]
    query = "SELECT slot, template, count, \"values\", counts FROM slots WHERE store = $store AND name = 'status'"
    assert rows(store, query) == [(3, REQUEST, 51, ["200", "404"], [50, 1])]


def test_the_values_bits_are_kept_through_absorb_sift_and_forget(store):
    lines = requests(0, 200)
    sifted = store.learn(lines, symbols="log").generation
    assert column(store, "SELECT value_bits FROM grammars WHERE store = $store AND rank = 1") == [sifted.value_bits]
    assert store.grammar().value_bits == sifted.value_bits > 0
    usual, rare = (f"{at(200):%F %T} GET /a/1 status={status} took 9 ms" for status in (200, 503))
    promised = store.parse(rare).bits
    assert promised > store.parse(usual).bits + 15
    store.learn([rare], sift=False)
    assert store.records("503 took")[0].bits == pytest.approx(promised, abs=0.1)
    assert store.grammar().value_bits > sifted.value_bits
    store.forget(texts=lines)
    assert store.sift().value_bits == pytest.approx(sum(LOG.value_bits([rare])) + 4)  # and a bit for each cell
    assert_consistent(store, [rare])


def test_each_kind_of_news_is_listed_and_ordinary_lines_are_not(store):
    store.learn(requests(0, 400), symbols="log")
    assert store.novel(threshold=8) == []
    since, rng = datetime.now(UTC), Random(3)
    failed, slow, fire = request(500, rng, 503), request(501, rng, slower=1000), f"{at(502):%F %T} disk on fire"
    store.learn([*requests(400, 500), failed, slow, fire, request(503, rng, 503)])
    found = store.novel(since=since, threshold=8)
    assert [(each.text, each.new_template) for each in found] == [(fire, True), (slow, False), (failed, False)]
    assert found[2].value == "503" and found[2].occurred_at == at(500)
    assert store.novel(since=since) == found
    assert store.novel(after=0, limit=2) + store.novel(after=found[1].number) == found[::-1]


def test_news_stays_when_a_sift_folds_it_into_a_slot_and_models_follow_their_sequences(store, monkeypatch):
    states = ["idle", "busy", "stuck"]
    lines = [f"job {n} is {states[n % 2]} code {n % 2}" for n in range(600)]
    dictate(monkeypatch)
    store.learn(lines, symbols="log")
    since = datetime.now(UTC)
    store.learn(["job 600 is stuck code 1"], sift=False)
    dictate(monkeypatch, slotted("job", "{number}", "is", states, "code", "{number}"))
    store.sift(fresh=True)
    (template,) = store.templates()
    assert [(slot.values, slot.counts) for slot in template.slots[1:]] == [
        (["busy", "idle", "stuck"], [300, 300, 1]),
        (["1", "0"], [301, 300]),
    ]
    assert [(each.text, each.template_id) for each in store.novel(since=since, threshold=8)] == [
        ("job 600 is stuck code 1", template.id)
    ]
    store.learn(["job 601 is idle code 1", "job 602 is idle code 7"], sift=False)
    assert [each.value for each in store.novel(since=since, threshold=8)] == [None, "7"]
    dictate(monkeypatch)
    store.sift(fresh=True)
    assert_consistent(store, [*lines, "job 600 is stuck code 1", "job 601 is idle code 1", "job 602 is idle code 7"])


def test_a_forgotten_value_is_in_no_table(store):
    kept = [f"login from host{n % 2}.example.org" for n in range(600)]
    store.learn(kept, symbols="log")
    store.learn(["login from secret9.example.org"] * 3 + ["started"] * 2)
    assert "secret9.example.org" in [each.value for each in store.novel()]
    store.forget(texts=["login from secret9.example.org", "started"])
    for table in metadata.sorted_tables:
        assert not rows(store, f"SELECT FROM {table.name} AS row WHERE strpos(row::text, 'secret9') > 0"), table.name
    assert_consistent(store, kept)
    store.learn(["started"])
    assert store.novel(threshold=8)[0].new_template


def test_wide_and_long_lines_are_tallied_in_part(store):
    lines = [" ".join(f"k{'x' * (n % 9)}={n + row}" for n in range(300)) + f" /{'p' * 5000}" for row in range(3)]
    store.learn(lines, symbols="log")
    assert_consistent(store, lines)
    store.forget(texts=lines[:1])
    assert_consistent(store, lines[1:])


def test_following_gives_each_piece_of_news_once(store):
    store.learn(requests(0, 400), symbols="log")
    store.learn(["before the follower"], sift=False)
    stop = threading.Event()
    with Store(store.db, store.name) as other:
        followed = other.follow_novel(stop=stop)
        store.learn([*requests(400, 410), request(410, Random(), 503), "disk on fire"], sift=False)
        assert [next(followed).value, next(followed).text] == ["503", "disk on fire"]
        stop.set()
        assert list(followed) == []


def test_changes_are_found_by_event_time_and_a_steady_log_has_none(store):
    rng, lines = Random(5), []
    for second in range(0, 5200, 2):
        is_late = second >= 4800
        status = 404 if rng.random() < (0.5 if is_late else 0.02) else 200
        lines.append(request(second, rng, status, 100 if is_late else 1))
        events = {"heartbeat sent": 0 if is_late else 0.2, "cache was missed": 0.9 if is_late else 0.05}
        events |= {"pool is exhausted": 0.02 * is_late, "connection opened": 0.3}
        lines += (f"{at(second):%F %T} {event}" for event, chance in events.items() if rng.random() < chance)
    store.learn(rng.sample(lines, len(lines)), symbols="log")
    found = store.changes(since=at(4800))
    told = {change.kind: change for change in found.changes}
    assert sorted(each.kind for each in found.changes) == ["burst", "commoner", "larger", "new template", "silence"]
    assert [each.bits for each in found.changes] == sorted((each.bits for each in found.changes), reverse=True)
    assert found.records == sum(line >= f"{at(4800):%F %T}" for line in lines)
    assert (told["silence"].template, told["silence"].count) == ("<*> heartbeat sent", 0)
    assert told["burst"].count == sum("missed" in line for line in lines if line >= f"{at(4800):%F %T}")
    assert told["burst"].expected == pytest.approx(10, abs=3)
    assert told["new template"].example.text.endswith("pool is exhausted")
    assert (told["commoner"].name, told["commoner"].value) == ("status", "404")
    assert "status=404" in told["commoner"].example.text
    assert told["larger"].slot == 4 and int(told["larger"].value[:-3]) > 50 * int(told["larger"].usual[:-3])

    for since in range(1200, 4800, 600):
        assert store.changes(since=at(since), until=at(since + 600)).changes == []
    apart = store.changes(since=at(4800), against=at(0), against_until=at(400))
    assert apart.earlier < apart.records and "burst" in [each.kind for each in apart.changes]
    for asked in ({"since": at(-5)}, {"since": at(9999)}, {"since": at(50), "against": at(60)}, {"threshold": -1}):
        with pytest.raises(InputError):
            store.changes(**asked)


def every(step: int, first: int, end: int, said: str) -> list[str]:
    return [f"{at(second):%F %T} {said}" for second in range(first, end, step)]


def falls(store, end: int, window: int = 900, **asked) -> dict[str, tuple[str, int]]:
    found = store.changes(since=at(end - window), until=at(end), **asked).changes
    return {each.template: (each.kind, round(each.expected)) for each in found if each.kind in ("drop", "silence")}


def test_a_log_that_has_stopped_is_a_silence_for_as_long_as_it_lasts(store):
    store.learn(every(10, 0, 4 * HOUR, "heartbeat sent") + every(HOUR, 0, 4 * HOUR, "backup done"), symbols="log")
    for minutes in (16, 25, 31, 45, 200, 5000):
        assert falls(store, 4 * HOUR + 60 * minutes) == {"<*> heartbeat sent": ("silence", 90)}


def test_a_template_that_stopped_or_dropped_stays_so_and_scheduled_jobs_are_no_silence(store):
    stop, end = 34 * HOUR + 200, 60 * HOUR
    lines = every(60, 0, end, "clock ticked") + every(30, 0, stop, "heartbeat sent")
    lines += every(15, 0, stop, "order taken") + every(450, stop, end, "order taken")
    for start in range(0, end, HOUR):
        lines += every(10, start, start + 1200, "index was rebuilt")
    for start in range(2 * HOUR, end, 24 * HOUR):
        lines += every(20, start, start + 4 * HOUR, "nightly copy goes on")
    store.learn(lines, symbols="log")

    stopped = {"<*> heartbeat sent": ("silence", 30)}
    for minutes in (16, 31, 45, 100):
        assert falls(store, stop + 60 * minutes) == stopped | {"<*> order taken": ("drop", 60)}
    for hours in (4, 12, 23):
        assert stopped.items() <= falls(store, stop + hours * HOUR).items()
    assert falls(store, end) == falls(store, stop + HOUR, against_until=at(stop + HOUR - 900)) == {}
    for hours in (30.6, 31, 33):
        assert falls(store, int(hours * HOUR)) == {}
    assert falls(store, 33 * HOUR + 3000, window=60) == {}


def test_records_by_time_template_words_and_meta(store):
    lines = requests(0, 600)
    metas = [{"source": f"{'ab'[n % 2]}.log", "pod": {"zone": n // 300}} for n in range(600)]
    odd = f"{at(300.5):%F %T.%f} Ошибка 100%_Full on node7"
    store.learn([*reversed(list(zip(lines, metas, strict=True))), odd], symbols="log")

    def texts(*words, **asked):
        return [record.text for record in store.records(*words, **asked)]

    assert texts(limit=3) == lines[-3:] and texts(limit=3, first=True) == lines[:3]
    assert texts(since=at(300), until=at(302)) == [lines[300], odd, lines[301]]
    assert texts("0%_f", "NODE7") == texts("Ошибка") == texts(template=store.parse(odd).template_id) == [odd]
    assert texts("took 7 ms", limit=5) == [line for line in lines if "took 7 ms" in line][-5:]
    assert texts("status=2001") == texts(where={"source": "c.log"}) == texts(where={"source": 7}) == []
    assert texts(template=store.parse(odd).template) == [odd]
    with pytest.raises(InputError, match="No record has the template 'none'"):
        texts(template="none")
    assert texts(where={"source": "a.log", "pod.zone": "0"}, limit=2) == [lines[296], lines[298]]
    (middle,) = store.records(since=at(100), limit=1, first=True)
    assert [record.text for record in store.around(middle.id, lines=2)] == lines[104:95:-2]
    assert [record.text for record in store.around(store.records("node7")[0].id)] == [odd]
    with pytest.raises(StoreError, match="no record"):
        store.around(2**70)


def test_other_stores_have_records_and_novel_but_no_changes(store):
    store.learn([("john runs", {"by": "kim"}), ("mary runs", {"by": "ana"}), "john walks"])
    store.learn(["a wholly other sentence"], sift=False)
    assert [each.text for each in store.records("RUNS", where={"by": "ana"})] == ["mary runs"]
    first = store.novel()[0]
    assert (first.text, first.surprise) == ("a wholly other sentence", first.bits)
    assert store.novel(threshold=first.bits + 1) == []
    for asked in (store.changes, store.follow_novel):
        with pytest.raises(StoreError, match="--symbols log"):
            asked()


@pytest.mark.parametrize("since", [None, timedelta(hours=1)])
def test_changes_reach_the_end_of_a_log_whose_local_time_is_ahead(store, since):
    ahead = datetime.now(UTC) + timedelta(hours=9)
    lines = [
        f"{ahead - timedelta(minutes=3 * back):%Y-%m-%d %H:%M:%S} backup {back} done" for back in range(600, 0, -1)
    ]
    store.learn([*lines, f"{ahead:%Y-%m-%d %H:%M:%S} disk is on fire"], symbols="log")
    assert "<*> disk is on fire" in [change.template for change in store.changes(since=since).changes]


@pytest.mark.parametrize("symbols", ["text", "log"])
def test_a_word_is_found_whether_its_accents_are_joined_or_loose(store, symbols):
    lines = ["Caf\xe9 noir", "Cafe\u0301 noir", "sold id=cafe\u0301s7 twice", "sold id=the\u0301s8 twice", "Cafe noir"]
    store.learn(lines, symbols=symbols)
    for word in "caf\xe9", "cafe\u0301":
        assert [record.text for record in store.records(word)] == lines[:3]


@pytest.mark.parametrize("since", [None, timedelta(hours=1)])
def test_a_few_lines_from_the_future_do_not_move_the_window(store, since):
    now = datetime.now(UTC)
    lines = [f"{now - timedelta(minutes=back):%FT%TZ} job done" for back in range(1200, 0, -1)]
    strays = [f"{now + timedelta(hours=ahead):%FT%TZ} far host is up" for ahead in range(1, 6)]
    store.learn(lines + strays, symbols="log")
    found = store.changes(since=since)
    assert found.changes == [] and found.until <= datetime.now(UTC)


def test_a_job_of_one_line_is_silent_once_it_has_missed_a_few_runs(store):
    rng, stop, end = Random(1), 44 * HOUR, 80 * HOUR
    lines = every(300, 0, end, "clock ticked") + every(HOUR, 0, stop, "backup done")
    lines += every(600, 30 * HOUR, 32 * HOUR, "mirror is retried")
    for day in range(0, end, 24 * HOUR):
        lines += every(HOUR, day + 9 * HOUR, day + 18 * HOUR, "office was polled")
    lines += [f"{at(rng.uniform(0, stop)):%F %T} somebody rang" for _ in range(44)]
    store.learn(lines, symbols="log")
    for hours in (-9, -4, 0.5, 30):
        assert falls(store, stop + hours * HOUR, window=HOUR) == {}
    for hours, window in [(2, 900), (10, HOUR), (10, 10 * HOUR), (20, HOUR)]:
        found = falls(store, stop + hours * HOUR, window=window)
        assert {template: kind for template, (kind, _) in found.items()} == {"<*> backup done": "silence"}


@pytest.mark.parametrize("wrapper", ["", "2026-03-02T00:00:00Z stderr F "])
def test_a_level_that_is_joined_to_the_date_is_news_and_the_next_day_is_not(store, wrapper):
    def line(level, second):
        return f"{wrapper}{level}{at(second):%m%d %T}.123456       1 sync.go:50] Sync of pvc-{second} finished"

    store.learn([line("I", second) for second in range(600)], symbols="log")
    later = [line(level, 24 * HOUR) for level in "IWEF"]
    store.learn(later)
    assert {record.text for record in store.novel(threshold=8)} == set(later[1:])
    assert len(store.templates()) == 4
