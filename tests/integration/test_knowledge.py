"""load, export and infer over the stored Old."""

from itertools import product
from pathlib import Path

import nltk
import pytest

from spstore import InputError, Store, StoreError
from spstore.symbols import TEXT

EXAMPLES = Path(__file__).parents[2] / "examples"
SENTENCES = [
    " ".join(words) for words in product(["this", "that", "one"], ["boy", "girl", "<"], ["runs", "walks", "%1"])
]


@pytest.fixture
def file(tmp_path):
    def write(content: str | bytes) -> Path:
        path = tmp_path / "patterns.sp"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


def authored(store: Store) -> list[tuple]:
    query = f"SELECT pattern, frequency FROM spstore.patterns WHERE store = '{store.name}' AND status = 'authored'"
    return sorted(map(tuple, store.sql(query).rows))


def test_loading_twice_doubles_nothing_and_no_sift_purges(store):
    assert store.load(EXAMPLES / "diagnosis.sp").added == 3
    before = authored(store)
    again = store.load(EXAMPLES / "diagnosis.sp")
    assert (again.patterns, again.added, again.generation) == (3, 0, 2)
    store.learn(SENTENCES)
    assert authored(store) == before
    assert store.infer("fever aches").inferences["influenza"] == pytest.approx(0.9)


def test_a_long_lived_store_sees_a_later_load(store, file):
    store.load(file("< !urn !u1 round red > *3\n< !urn !u2 round blue > *1"))
    assert store.infer("round").inferences["red"] == pytest.approx(3 / 4)
    store.load(file("< !urn !u2 round blue > *9"))
    assert store.infer("round").inferences["red"] == pytest.approx(3 / 12)


def test_a_file_as_windows_saves_it_loads_the_same(store, file):
    store.load(file("< !drink café > *2\n< !drink tea >\n"))
    assert store.load(file("\ufeff< !drink cafe\u0301 > *2 \r\n\r\n< !drink tea >")).added == 0
    assert store.load(file("< !drink café > *2".encode("utf-16")), encoding="utf-16").added == 0


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("< !X b >\n< !X c", "line 2: the brackets"),
        ("< !X b\u2028 >\n< !X c", "line 2: the brackets"),
        (b"< !X b >\n< !X caf\xe9 >", "line 2: .*--encoding"),
        ("@root S\n< !S < missing > >", "produces nothing"),
        ("# only this", "no patterns"),
    ],
)
def test_a_bad_file_loads_nothing(store, file, content, message):
    store.load(file("< !X a >"))
    with pytest.raises(InputError, match=f"patterns.sp: .*{message}"):
        store.load(file(content))
    assert authored(store) == [("< !X a >", 1)]


def test_a_learned_grammar_parses_the_same_in_a_new_store(store, database, file):
    store.learn(SENTENCES * 3 + SENTENCES[:5])
    with Store(database, store.name + "_copy") as copy:
        copy.load(file(store.export()))
        for text in [*SENTENCES[::5], "this cat runs", "never seen"]:
            here, there = store.parse(text), copy.parse(text)
            assert (here.full, here.words, here.bits) == (there.full, there.words, pytest.approx(there.bits))
        assert copy.export() == store.export()
        here, there = (each.infer(SENTENCES[7]).alignments[0] for each in (store, copy))
        assert (len(here.rows), here.bits_saved) == (len(there.rows), pytest.approx(there.bits_saved))
    assert list(nltk.ViterbiParser(nltk.PCFG.fromstring(store.export("pcfg"))).parse(TEXT.cut(SENTENCES[-1]).sequence))


def test_infer_and_produce_with_learned_patterns(store):
    store.learn(SENTENCES * 3, symbols="words")
    assert store.produce(store.infer("that < %1").alignments[0].code) == "that < %1"


def test_a_code_from_infer_never_comes_to_stand_for_another_text(store):
    store.learn(SENTENCES * 3, symbols="words")
    codes = {text: store.infer(text).alignments[0].code for text in SENTENCES[::4]}
    store.feed(["this girl walks"] * 40 + ["one boy runs"] * 20)  # so that other members are the commonest
    store.absorb()
    assert {store.produce(code): code for code in codes.values()} == codes


def test_what_infer_leaves_unexplained_has_the_numbers_that_were_given(store, file):
    store.load(file("< !order {number} red hats >"), symbols="text")
    found = store.infer("red hats 12")
    assert (found.unmatched, found.better_fragments) == (["12"], ["red hats", "12"])
    assert not store.infer(*found.better_fragments).unmatched


def test_learning_uses_the_bracketed_patterns(store, file):
    names = ["ann", "bob", "eve", "joe", "kim", "max"]
    lines = [f"< !name !{name}_ {name} > *5" for name in names]
    store.load(file("\n".join(lines)))
    store.learn([f"{name} {verb}" for name, verb in product(names, ["sings a song", "eats a pie", "is at home"])] * 3)
    assert "< name >" in store.export()
    assert "name" in store.infer("eve eats a pie").inferences


def test_wolffs_new_goes_on_the_queue_once(store, file):
    path = file("KEY\n\nEND_KEY\n[\n[(w e g o)\n(w e r u n)]\n[(P 0 w e #P)*2]\n]\n")
    assert [store.load(path, symbols="letters").queued for _ in range(2)] == [2, 0]
    queued = store.sql(f"SELECT text FROM spstore.queue WHERE store = '{store.name}' ORDER BY id").rows
    assert [text for (text,) in queued] == ["wego", "werun"]


def test_refusals(store):
    store.feed(["waiting"])
    with pytest.raises(StoreError, match="no patterns"):
        store.infer("a")
    store.load(EXAMPLES / "unary.sp")
    with pytest.raises(StoreError, match="no grammar"):
        store.export("pcfg")
    for refused in (
        lambda: store.infer("1 " * 2001),
        lambda: store.infer("1", depth=0),
        lambda: store.produce("zero x"),
    ):
        with pytest.raises(InputError):
            refused()


@pytest.mark.parametrize("text", ["fever aches", "odd fever @1:2 aches < end", "aches", "cough rash fever aches"])
def test_the_code_of_a_partial_alignment_gives_new_back(store, text):
    store.load(EXAMPLES / "diagnosis.sp")
    found = store.infer(text).alignments
    assert {store.produce(each.code) for each in found} == {text}
    with pytest.raises(InputError, match="does not fit"):
        store.produce(found[0].code + " @90:99")


def test_a_code_with_an_unfilled_slot_gives_new_back(store):
    store.load(EXAMPLES / "agreement.sp")
    assert {store.produce(each.code) for each in store.infer("o f t h e m").alignments} == {"o f t h e m"}


def test_the_commands(cli, tmp_path):
    cli("load", EXAMPLES / "alarm.sp")
    (answer,) = cli("infer", "radio_news", "phone_call", "--json", "--svg", tmp_path / "a.svg").json
    best = answer["alignments"][0]
    assert best["rows"] == ["phone_call radio_news", "< !night !n2 earthquake alarm phone_call radio_news >"]
    assert (best["probability"], answer["cut_short"]) == (pytest.approx(0.99), False)
    assert "earthquake" in (tmp_path / "a.svg").read_text()
    assert cli("produce", "--code", best["code"]).lines == ["phone_call radio_news"]
    assert cli("produce", "--code", "night n2").lines == ["earthquake alarm phone_call radio_news"]
    answers = cli("infer", "--file", "-", "--json", stdin="alarm\n\nunknown\n").json
    assert [len(answer["alignments"]) for answer in answers] == [3, 0, 0]
    assert "1 < night n1 burglary alarm phone_call > 1" in cli("infer", "alarm").lines
    assert cli("export").lines[1] == "< !night !n1 burglary alarm phone_call > *900"
    cli("infer", status=2)
