import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spstore.grammar.costs import Costs, score
from spstore.grammar.grammar import Grammar, Member
from spstore.grammar.steps import symbols_of
from spstore.learning.frames import event_grammar, frames, reframed
from spstore.learning.live import Coded
from spstore.learning.old import ROOT, Old
from spstore.learning.revise import revise
from spstore.learning.search import sift
from spstore.parsing.chart import Parser
from spstore.symbols import KINDS, LOG, WORDS
from spstore.symbols.shapes import SEPARATOR, filled
from spstore.templates.templates import Templates

USERS = ["kim", "omar", "root", "guest", "tara", "sven", "deploy", "ana maria", "li wei"]

# Each kind of line, and the template that it should get.
EVENTS = {
    "Invalid user {user} from {address}": "Invalid user <*> from <*>",
    "Job Started": "Job Started",
    "Job Paused": "Job Paused",
    "Job Resumed": "Job Resumed",
    "cache hit for key {number}": "cache hit for key <*>",
    "cache miss for key {number}": "cache miss for key <*>",
    "cache eviction for key {number}": "cache eviction for key <*>",
    "woke {app} after {number} tries": "woke <*> after <*> tries",
    "bound org.example.{app} to a port": "bound <*> to a port",
    "login refused; tty=ssh rhost={address}": "login refused; tty=ssh rhost=<*>",
    "login refused; tty=ssh rhost={address} user={login}": "login refused; tty=ssh rhost=<*> user=<*>",
    "link closed, {number} bytes{size} sent in all": "link closed, <*> bytes <*> sent in all",
    "asked the store to drop blocks {blocks} at once": "asked the store to drop blocks <*> at once",
    '{{"msg":"order placed","by":"{login}","sum":{number}}}': '{"msg":"order placed","by":"<*>","sum":<*>}',
    '{{"msg":"order lost","by":"{login}","sum":{number}}}': '{"msg":"order lost","by":"<*>","sum":<*>}',
}


def log(size, seed=0, head=""):
    """Lines, each with the template that it should get."""
    rng = random.Random(seed)
    return [
        (
            (head + event).format(
                user=rng.choice(USERS),
                login=rng.choice(USERS[:7]),
                host=rng.choice(["alpha", "bravo", "castor", "pollux", "vega", "rigel", "mira"]),
                app=rng.choice(["Mail", "Notes", "Maps", "Music", "Clock", "Camera"]),
                address=f"192.0.2.{rng.randrange(256)}",
                number=rng.randrange(5000),
                size=rng.choice(["", " (1.5 KB)"]),
                blocks=" ".join(f"b{rng.randrange(99)}" for _ in range(rng.randrange(1, 9))),
            ),
            EVENTS[event],
        )
        for event in rng.choices(list(EVENTS), k=size)
    ]


def framed(lines, kind=LOG):
    corpus = Counter(kind.sequences(lines))
    return event_grammar(corpus) if kind.has_events else (frames(corpus) or [Grammar.naive(corpus)])[0]


def view(grammar, lines, kind=LOG):
    """Each line's template and values."""
    templates, shaped = Templates(grammar, kind), kind.shaped(lines)
    parses = Parser(grammar).parse([kind.sequence(shape) for shape in shaped.shapes], tight=False)
    found = [templates.of(shape, parse.steps) for shape, parse in zip(shaped.shapes, parses, strict=True)]
    return [
        (found[number].text, [filled(slot, values.split(SEPARATOR)) for slot in found[number].slots])
        for number, values in zip(shaped.numbers, shaped.values or [""] * len(lines), strict=True)
    ]


def templates_of(lines, later=None):
    return [template for template, _ in view(framed(lines), later or lines)]


HEADS = {
    "": "",
    "Mar  3 10:00:07 {host} app[{number}]: ": "<*> <*> app[<*>]: ",
    "2026-03-02 10:00:07,123 INFO [{host} pool] a.Server - ": "<*> INFO [<*>] a.Server - ",
    "10:00:07|{host}|{number}|": "<*>|<*>|<*>|",
}


@pytest.mark.parametrize("head", HEADS)
def test_each_kind_of_line_gets_its_template(head):
    lines, expected = zip(*log(1000, head=head), strict=True)
    assert templates_of(lines) == [HEADS[head] + text for text in expected]


def test_a_sift_of_events_keeps_the_frames():
    lines, expected = zip(*log(500), strict=True)
    best = sift(Counter(LOG.sequences(lines)), Old(), Costs(), events=True).grammars[0].grammar
    assert tuple(template for template, _ in view(best, lines)) == expected


def test_a_header_is_one_pattern_above_its_messages():
    head = "Mar  3 10:00:07 {host} app[{number}]: "
    lines = [line for line, _ in log(300, head=head)]
    assert len(framed(lines).classes[ROOT]) == 1
    assert templates_of(lines, ["Mar  3 10:00:09 zulu app[7]: Data corruption detected"]) == [
        "<*> <*> app[<*>]: Data corruption detected"
    ]


@pytest.mark.parametrize("user", ["user={0}", "for {0}", "for {0} by {1}"])
def test_hundreds_of_kinds_stay_apart_and_whole(user):
    rng = random.Random(0)
    words = ["".join(rng.choices("bdfgklmnprstvz", k=6)) for _ in range(800)]
    events = [" ".join(rng.sample(words[:500], 6)) for _ in range(250)] * 8
    lines = [f"11:00:00 INFO {event} {user.format(*rng.sample(words[500:], 2))} took 5 ms" for event in events]
    assert templates_of(lines) == [f"<*> INFO {event} {user.format('<*>', '<*>')} took <*>" for event in events]


ERRORS = "Out of memory,Socket reset,Heartbeat,Overflow,Deadlock,Bad checksum,Stall,Queue is full,Eviction,Lockup"
STATES = "started,stopped,paused,resumed,blocked,drained,expired"
VERBS = "install,upgrade,remove,purge,configure,unpack,hold"


@pytest.mark.parametrize("times", [1, 20])
@pytest.mark.parametrize(
    ("line", "wordings"),
    [
        ("10:00:01 ERROR worker[7]: {}", ERRORS),
        ("10:00:01 ERROR worker: {}", ERRORS),
        ("10:00:01 {}", ERRORS),
        ('{{"ts":"10:00:01","app":"shop","msg":"{}","peer":"10.0.0.1"}}', ERRORS),
        ('ts=10:00:01 text="{}" peer=10.0.0.1', ERRORS),
        ("10:00:01 the replica has {} on 10.0.0.1", STATES),
        ("10:00:01 backup job=7 status={}", "ok,late,broken,empty"),
        ("10:00:01 {} libfoo-1.2 1.0 2.0", VERBS),
        ("10:00:01 {} db: the pool is full", "DEBUG,INFO,NOTICE,WARN,ERROR,FATAL"),
        ("10:00:01 \x1b[1m{}\x1b[0m id=7", VERBS),
        ("10:00:01 INFO 订单7{}", "支付成功,已被取消,已发货,超时,退款失败,已创建"),
        ("10:00:01 request 7 ended: {}", "java.io.IOException,java.lang.OutOfMemoryError"),
    ],
)
def test_wording_never_becomes_a_value(line, wordings, times):
    wordings = wordings.split(",") * times
    found = templates_of([line.format(wording) for wording in wordings])
    assert all(wording in template for wording, template in zip(wordings, found, strict=True))


def test_wording_that_is_spelled_out_in_a_slot_is_written_out():
    lines = [f"login by {user} took {time}" for user in USERS[:7] for time in ("5", "0:05")] * 3
    later = ["login by zoe took 1", "login by a banned account took 1", "login by kim took forever"]
    assert templates_of(lines, [*later, "login by failed took 1"]) == [
        "login by <*> took <*>",
        "login by a banned account took <*>",
        "login by <*> took forever",
        "login by failed took <*>",
    ]


@pytest.mark.parametrize(
    ("before", "filler", "after"), [("[", "io] lost the disk [x", "] up"), ("on ", "web: retrying", ": up")]
)
def test_a_phrase_does_not_run_on_past_its_field(before, filler, after):
    (shape,) = LOG.shaped([before + filler + after]).shapes
    phrase, rest = shape.symbols[1:-2], shape.symbols[-2:]
    steps = [Member(ROOT, (shape.symbols[0], 1, *rest)), Member(1, (2,)), Member(2, phrase)]
    assert filler in Templates(Grammar.counted(ROOT, ((step, 1) for step in steps)), LOG).of(shape, steps).text


def test_a_store_of_words_finds_the_kinds_of_a_log():
    lines = [f"10:{n % 60} job {n} {end}" for n in range(100) for end in ("was sent off", f"took {n * 7} tries in all")]
    assert len(framed(lines, WORDS).classes[ROOT]) == 2


def test_a_word_that_joins_a_class_of_numbers_stays_wording():
    lines = ["job took 5", "job took 1.2.3", "job took forever"]
    members = {sequence[2:]: 1 for sequence in LOG.sequences(lines)}
    grammar = Grammar(ROOT, {ROOT: {(1,): 3}, 1: {("job", "took", 2): 3}, 2: members})
    assert [template for template, _ in view(grammar, lines)] == ["job took <*>", "job took <*>", lines[2]]


def test_wording_that_comes_with_a_value_is_no_name():
    lines = [f"Wrong password for {known}{user} on tty" for user in USERS[:7] for known in ("", "invalid user ")]
    assert set(templates_of(lines)) == {"Wrong password for <*> on tty", "Wrong password for invalid user <*> on tty"}


def test_each_field_of_an_access_log_is_one_value():
    agents = ["Agent/5.0 (X11; Linux)"] * 4 + ["Tiny Reader/1.1 (http://example.org/)", "-", "Ruby"]
    fields = [["10.0.0.1", "3/May/2026:10:05:03 +0000", "/a,b", "HTTP/1.1", "200", "-", agent] for agent in agents]
    fields[0][5] = "512"
    lines = ['{} - - [{}] "GET {} {}" {} {} "{}"'.format(*row) for row in fields]
    assert view(framed(lines), lines) == [('<*> - - [<*>] "GET <*> <*>" <*> <*> "<*>"', row) for row in fields]


def test_a_constant_with_a_digit_is_written_out_until_it_varies():
    lines = ["link eth0 uses ssh2", "link eth1 uses ssh2"]
    assert templates_of(lines[:1]) + templates_of(lines) == [lines[0], *["link <*> uses ssh2"] * 2]


def test_fields_that_decide_each_other_are_still_values():
    lines = [f"login as {user} to database {user} done" for user in USERS[:7]] * 20
    assert set(templates_of(lines)) == {"login as <*> to database <*> done"}


def test_a_few_lines_are_enough():
    lines = [f"Invalid user {user} from 10.0.0.{n}" for n, user in enumerate(["kim", "ana maria", "bob", "eve", "jo"])]
    assert view(framed(lines), lines[:2]) == [
        ("Invalid user <*> from <*>", ["kim", "10.0.0.0"]),
        ("Invalid user <*> from <*>", ["ana maria", "10.0.0.1"]),
    ]


@pytest.mark.parametrize("head", HEADS)
def test_a_new_kind_gets_its_slots_under_the_header_that_it_was_parsed_with(head):
    grammar = framed([line for line, _ in log(300, head=head)])
    start = head.format(host="vega", number=1)
    lines = [f"{start}mailbox of {user} is over its quota" for user in USERS[:5]] + [start + "Fan has stopped"]
    corpus = Counter(LOG.sequences(lines))
    before = {each: parse.steps for each, parse in zip(corpus, Parser(grammar).parse(list(corpus)), strict=True)}
    codes, next_class = reframed(corpus, before, 1000)
    assert list(map(symbols_of, codes.values())) == list(codes)
    assert set(codes) == set(list(corpus)[:5])
    assert all(steps[-1].cls in range(1000, next_class) for steps in codes.values())
    assert not head or all(steps[0] == before[each][0] for each, steps in codes.items())
    grown = Grammar.counted(ROOT, [*grammar.members(), *((step, 1) for steps in codes.values() for step in steps)])
    assert view(grown, lines[:1])[0][0] == HEADS[head] + "mailbox of <*> is over its quota"
    assert reframed(corpus, before | codes, next_class)[0] == {}


def test_a_revision_gives_a_slot_to_lines_that_were_learned_long_apart():
    lines = [f"10:00:07 session closed for {user}" for user in USERS[:7]] * 50
    grammar = Grammar.counted(ROOT, (use for line in lines[:7] for use in framed([line] * 50).members()))
    sequences = LOG.sequences(lines[:7])
    read = [(each, Coded(50, steps)) for each, steps in zip(sequences, Parser(grammar).full(sequences), strict=True)]
    old = Old((grammar,), next_class=2)
    (best,) = revise(old, dict(read[:1]), dict(read[1:]), Costs(), events=True).grammars
    assert {template for template, _ in view(best.grammar, lines)} == {"<*> session closed for <*>"}


def test_unseen_values_and_unexplained_lines():
    grammar = framed([line for line, _ in log(600)])
    assert view(grammar, ["Invalid user zoe from 10.0.0.9", "Job Vanished", "Disk /dev/sdb is 97% full"]) == [
        ("Invalid user <*> from <*>", ["zoe", "10.0.0.9"]),
        ("Job Vanished", []),
        ("Disk <*> is <*> full", ["/dev/sdb", "97%"]),
    ]


def test_the_phrases_of_an_open_sequence_are_no_slots():
    phrases = {(word,): 5 for word in ["disk", "fan", "link", "pump"]} | {("is", "at", "7", "in", "all"): 5}
    grammar = Grammar(ROOT, {ROOT: {(1,): 5, (ROOT, 1): 20}, 1: phrases})
    assert view(grammar, ["fan is at 7 in all"], WORDS) == [("fan is at 7 in all", [])]


def test_a_class_of_several_words_is_a_slot_of_a_sentence():
    nouns, verbs = ({(word,): 2 for word in words} for words in (["cat", "dog", "hen", "owl"], ["runs", "sits"]))
    grammar = Grammar(ROOT, {ROOT: {("the", 1, 2): 8}, 1: nouns, 2: verbs})
    assert view(grammar, ["the owl sits"], WORDS) == [("the <*> sits", ["owl"])]


def test_a_template_depends_on_a_class_only_through_its_role():
    (shape,) = LOG.shaped(["woke kim up"]).shapes
    steps = [Member(ROOT, ("woke", 1, "up")), Member(1, ("kim",))]
    texts = {}
    for size in (0, 1, 5, 50):
        members = {("kim",): 1} | {("u" * length,): 1 for length in range(1, size + 1)}
        templates = Templates(Grammar(ROOT, {ROOT: {steps[0].contents: 1}, 1: members}), LOG)
        text = templates.of(shape, steps).text
        assert texts.setdefault(templates.role(1), text) == text
    assert list(texts.values()) == ["woke kim up", "woke <*> up"]


def test_the_id_depends_on_the_text_alone():
    (shape,) = LOG.shaped(["Invalid user kim from 10.0.0.1"]).shapes
    grammars = [framed([line for line, _ in log(300, seed)]) for seed in (1, 2)] + [Grammar.naive({})]
    one, other, bare = (Templates(g, LOG).of(shape, Parser(g).parse([shape.symbols])[0].steps) for g in grammars)
    assert one == other
    assert bare.text == "Invalid user kim from <*>"
    assert bare.id != one.id


def test_frames_lower_t_and_produce_every_sequence_in_any_order():
    lines = [line for line, _ in log(600)]
    corpus = Counter(LOG.sequences(lines))
    grammar = framed(lines)
    assert score(grammar, Costs()).T < score(Grammar.naive(corpus), Costs()).T
    assert Parser(grammar).recount(corpus) == grammar
    assert framed(lines[::-1]) == grammar


def test_frames_give_up_where_nothing_is_alike():
    rng = random.Random(0)
    words = ["".join(rng.choices("abcdefgh", k=4)) for _ in range(500)]
    assert frames(Counter(tuple(rng.choices(words, k=8)) for _ in range(2000))) == []


parts = st.sampled_from([*'ab  =()[]:"|-1<*>·%中', "kim", "jo", "ed", "1.2.3", "<*>", "10:00 ", "INFO "])
fillers = st.lists(parts, max_size=4).map("".join)


@given(
    fillers,
    st.lists(st.tuples(fillers, fillers), min_size=1, max_size=12),
    st.text(),
    st.sampled_from(list(KINDS.values())),
)
def test_template_and_values_rebuild_any_line(start, pairs, unseen, kind):
    lines = [f"{start}sent to the user{one} by way of {other}" for one, other in pairs]
    grammar = framed(lines, kind)
    assert all(steps is not None for steps in Parser(grammar).full(kind.sequences(lines)))
    lines += [unseen, f"{start}sent to the user{unseen} by way of kim"]
    for line, (template, values) in zip(lines, view(grammar, lines, kind), strict=True):
        rebuilt = "".join(fixed + value for fixed, value in zip(template.split("<*>"), [*values, ""], strict=True))
        assert rebuilt.split() == line.split() if kind.spaced else rebuilt == line


def test_a_value_is_not_given_again_for_the_classes_inside_it():
    words = {(word,): 1 for word in ("a", "b", "c", "d")}
    grammar = Grammar(ROOT, {ROOT: {(1, "w", "x", "y", "z"): 1}, 1: {(2,): 1, **words}, 2: {(3, 3): 1}, 3: words})
    shape = WORDS.shaped(["a b w x y z"]).shapes[0]
    (parse,) = Parser(grammar).parse([WORDS.sequence(shape)])
    assert Templates(grammar, WORDS).of(shape, parse.steps)[1:3] == ("<*> w x y z", ("a b",))
