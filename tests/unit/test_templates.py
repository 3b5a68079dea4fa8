import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spstore.grammar.costs import Costs, score
from spstore.grammar.grammar import Grammar
from spstore.learning.frames import frames
from spstore.learning.old import ROOT, Old
from spstore.learning.search import sift
from spstore.parsing.chart import Parser
from spstore.symbols import KINDS, LOG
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
    "link closed, {number} bytes{size} sent in all": "link closed, <*> bytes<*> sent in all",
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
    return (frames(corpus) or [Grammar.naive(corpus)])[0]


def sifted(lines):
    return sift(Counter(LOG.sequences(lines)), Old(), Costs()).grammars[0].grammar


def view(grammar, lines, kind=LOG):
    """Each line's template and values."""
    templates = Templates(grammar, kind)
    cuts = kind.sequences(lines)
    return [
        (templates.of(kind.shaped([line]).shapes[0], parse.steps).text, templates.values(line, parse.steps))
        for line, parse in zip(lines, Parser(grammar).parse(cuts), strict=True)
    ]


HEADS = {"": "", "Mar  3 10:00:07 {host} app[{number}]: ": "<*> <*> app[<*>]: "}


@pytest.mark.parametrize("head", HEADS)
def test_each_kind_of_line_gets_its_template(head):
    lines, expected = zip(*log(1000, head=head), strict=True)
    assert [template for template, _ in view(framed(lines), lines)] == [HEADS[head] + text for text in expected]


@pytest.mark.parametrize("head", HEADS)
def test_a_whole_sift_groups_lines_by_their_kind(head):
    lines, expected = zip(*log(1000, head=head), strict=True)
    found = [template for template, _ in view(sifted(lines), lines)]
    assert len(set(zip(found, expected, strict=True))) == len(set(found)) == len(EVENTS)


def test_a_template_is_the_same_whether_a_class_is_inlined_or_not():
    lines = ["link from 10.0.0.1 () lost", "link from 10.0.0.1 (db.example.org) lost", "su by=kim", "su by=jo"]
    listed = Grammar.naive(Counter(LOG.sequences(lines)))
    roots = {("link", "from", "{name}", "(", 1, "·)", "lost"): 2, ("su", "by", "·=", 2): 2}
    classed = Grammar(ROOT, {ROOT: roots, 1: {(): 1, ("·{name}",): 1}, 2: {("·kim",): 1, ("·jo",): 1}})
    assert view(listed, lines) == view(classed, lines)
    assert [template for template, _ in view(listed, lines)] == ["link from <*> (<*>) lost"] * 2 + ["su by=<*>"] * 2


def test_a_frequent_value_that_was_taken_out_of_its_class_is_still_a_value():
    ends = {(): 100, ("user", "·=", "·root"): 300, ("user", "·=", 2): 9}
    users = {("·kim",): 3, ("·git",): 3, ("·ftp",): 3}
    grammar = Grammar(ROOT, {ROOT: {("login", "was", "refused", 1): 409}, 1: ends, 2: users})
    lines = ["login was refused", "login was refused user=root", "login was refused user=kim"]
    assert [template for template, _ in view(grammar, lines)] == [lines[0], *["login was refused user=<*>"] * 2]


def test_fields_that_decide_each_other_are_still_values():
    lines = [f"login as {user} to database {user} done" for user in USERS[:7]] * 2000
    assert {template for template, _ in view(framed(lines), lines[:7])} == {"login as <*> to database <*> done"}


def test_a_few_lines_are_enough():
    lines = [f"Invalid user {user} from 10.0.0.{n}" for n, user in enumerate(["kim", "ana maria", "bob", "eve", "jo"])]
    assert view(framed(lines), lines[:2]) == [
        ("Invalid user <*> from <*>", ["kim", "10.0.0.0"]),
        ("Invalid user <*> from <*>", ["ana maria", "10.0.0.1"]),
    ]


def test_unseen_values_and_unexplained_lines():
    grammar = framed([line for line, _ in log(600)])
    assert view(grammar, ["Invalid user zoe from 10.0.0.9", "Job Vanished", "Disk /dev/sdb is 97% full"]) == [
        ("Invalid user <*> from <*>", ["zoe", "10.0.0.9"]),
        ("Job Vanished", []),
        ("Disk <*> is <*> full", ["/dev/sdb", "97%"]),
    ]


def test_the_phrases_of_an_open_sequence_are_no_slots():
    phrases = {(word,): 5 for word in ["disk", "fan", "link", "pump"]} | {("is", "at", "{number}", "in", "all"): 5}
    grammar = Grammar(ROOT, {ROOT: {(1,): 5, (ROOT, 1): 20}, 1: phrases})
    assert view(grammar, ["fan is at 7 in all"]) == [("fan is at <*> in all", ["7"])]


def test_a_class_of_messages_is_written_out():
    messages = ["the pump has been stopped", "no route to the gateway", "one fan is too slow", "idle", "up", "fans off"]
    members = {tuple(text.split()): 2 for text in messages}
    grammar = Grammar(ROOT, {ROOT: {("{time}", "unit", "says", 1): 12}, 1: members})
    assert view(grammar, ["10:00 unit says idle"]) == [("<*> unit says idle", ["10:00"])]


def test_a_repeated_value_is_one_slot():
    grammar = Grammar(ROOT, {ROOT: {("drop", 1): 3}, 1: {("{number}",): 3, (1, "·,", "{number}"): 4}})
    assert view(grammar, ["drop 1", "drop 1, 2, 3"]) == [("drop <*>", ["1"]), ("drop <*>", ["1, 2, 3"])]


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
    assert frames(Counter(tuple(f"w{rng.randrange(500)}" for _ in range(8)) for _ in range(2000))) == []


parts = st.sampled_from(["a", "b", "kim", "jo", "ed", " ", " ", "=", "(", "1", "1.2.3", "<*>", "<", "*", ">", "·"])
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
