from collections import Counter

import pytest

from spstore.errors import InputError
from spstore.grammar.grammar import Grammar, Member
from spstore.learning.frames import event_grammar
from spstore.parsing.chart import Parser
from spstore.symbols import LOG
from spstore.symbols.shapes import SEPARATOR, filled
from spstore.templates.corrections import as_value, keep_apart, merged
from spstore.templates.templates import Templates
from spstore.templates.texts import slot_names

HEAD = "Mar  3 10:00:07 web12 app[7]: "
LINES = [f"pool {name} has 3 workers" for name in ("red", "blue", "gold", "teal", "pink", "grey")]
LINES += ["Job 7 Started", "Job 8 Paused by the user", "Job 9 Stopped", "woke kim at 10:00"]


def read(corrections, lines, learned=True):
    """Each line's template and values, past its header."""
    corpus = Counter(LOG.sequences(HEAD + line for line in LINES))
    grammar = event_grammar(corpus) if learned else Grammar.naive(corpus)
    templates, shaped = Templates(grammar, LOG, corrections), LOG.shaped([HEAD + line for line in lines])
    found = []
    for number, stored in zip(shaped.numbers, shaped.values, strict=True):
        shape = shaped.shapes[number]
        template = templates.of(shape, Parser(grammar).parse([shape.symbols])[0].steps)
        values = [filled(slot, stored.split(SEPARATOR)) for slot in template.slots]
        assert values[:3] == ["Mar  3 10:00:07", "web12", "7"]
        found.append((template.text.removeprefix(whole("")), values[3:]))
    return found


def whole(message):
    return "<*> <*> app[<*>]: " + message


def test_a_slots_words_are_kept_apart():
    lines = ["pool red has 3 workers", "pool 12 has 4 workers"]
    assert read([], lines[:1]) == [("pool <*> has <*> workers", ["red", "3"])]
    assert read([keep_apart(whole("pool <*> has <*> workers"), 3)], lines) == [
        ("pool red has <*> workers", ["3"]),
        ("pool <*> has <*> workers", ["12", "4"]),
    ]


@pytest.mark.parametrize("learned", [True, False])
def test_a_place_is_a_value_under_any_grammar(learned):
    lines = ["woke kim at 10:00", "woke zoe at 11:00", "woke nobody up at 11:00", "woke failed at 11:00"]
    assert read([as_value(whole("woke kim at <*>"), "kim", LOG)], lines, learned) == [
        ("woke <*> at <*>", ["kim", "10:00"]),
        ("woke <*> at <*>", ["zoe", "11:00"]),
        ("woke nobody up at <*>", ["11:00"]),
        ("woke failed at <*>", ["11:00"]),
    ]


@pytest.mark.parametrize("learned", [True, False])
def test_a_merge_takes_in_no_third_template(learned):
    merge = merged(whole("Job <*> Started"), whole("Job <*> Paused by the user"), LOG)
    assert read([merge], LINES[6:9], learned) == [
        ("Job <*> <*>", ["7", "Started"]),
        ("Job <*> <*>", ["8", "Paused by the user"]),
        ("Job <*> Stopped", ["9"]),
    ]


def test_a_merge_may_leave_a_slot_empty():
    merge = merged(whole("login user=kim (retry)"), whole("login user=kim"), LOG)
    assert read([merge], ["login user=kim (retry)", "login user=kim"]) == [
        ("login user=kim <*>", ["(retry)"]),
        ("login user=kim <*>", [""]),
    ]


@pytest.mark.parametrize(("one", "other"), [("sent to ana maria.", "sent to ana."), ("now disk full", "disk full")])
def test_merged_lines_share_a_template_and_are_rebuilt_from_it(one, other):
    templates = Templates(Grammar.naive({}), LOG, [merged(one, other, LOG)])
    found = [templates.of(shape, [Member(0, shape.symbols)]) for shape in LOG.shaped([one, other]).shapes]
    assert found[0].id == found[1].id
    assert [each.text.replace("<*>", *each.slots).split() for each in found] == [one.split(), other.split()]


def test_a_later_correction_sees_what_an_earlier_one_made():
    corrections = [as_value(whole("woke kim at <*>"), "kim", LOG), keep_apart(whole("woke <*> at <*>"), 3)]
    assert read(corrections, ["woke zoe at 11:00"]) == [("woke zoe at <*>", ["11:00"])]


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: keep_apart("a <*>", 1),
        lambda: as_value("woke kim", "ki", LOG),
        lambda: as_value("to kim to", "to", LOG),
        lambda: merged("up <*>", "down <*>", LOG),
    ],
)
def test_a_correction_that_cannot_apply_is_refused(mistake):
    with pytest.raises(InputError):
        mistake()


def test_slots_are_named_by_their_keys():
    template = '<*> app[<*>]: user=<*> size: <*> from <*> {"http.code":<*>, "by": "<*>"} n = <*>'
    assert slot_names(template) == (None, None, "user", "size", None, "http.code", "by", "n")


def test_slots_have_the_types_of_their_values():
    (shape,) = LOG.shaped(["10:00 read /a in 5 ms <*>"]).shapes
    grammar = Grammar.naive({shape.symbols: 1})
    (steps,) = Parser(grammar).full([shape.symbols])
    assert Templates(grammar, LOG).of(shape, steps).types == ("time", "path", "number", "text")
