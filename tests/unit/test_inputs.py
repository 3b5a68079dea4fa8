"""Files as people, Windows and spreadsheets save them."""

import csv
import gzip
import io
import unicodedata
from itertools import count, repeat

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spstore.errors import InputError
from spstore.inputs import Layout, read
from spstore.inputs.formats import records
from spstore.inputs.lines import lines
from spstore.inputs.streams import followed
from spstore.records import MAX_RECORD_BYTES

TEXT = "café au lait\n  tea, green\n"
TABLE = 'id,name\n1,café au lait\n2,"tea, green"\n'
OBJECTS = '{"id": "1", "name": "café au lait"}\n{"id": "2", "name": "tea, green"}\n'
ROWS = [("café au lait", {"id": "1"}), ("tea, green", {"id": "2"})]


@pytest.fixture
def reading(tmp_path):
    def reading(name, data, blanks=False, **layout):
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return list(read(tmp_path / name, Layout(**layout), blanks=blanks))

    return reading


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text,
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\n" + text.replace("\n", "\n \n"),
        lambda text: text.replace("\n", " \t\n"),
        lambda text: text.rstrip(),
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: text.replace("name", "Name"),
    ],
)
def test_ways_of_saving_change_nothing(reading, saved):
    assert reading("a.txt", saved(TEXT)) == [("café au lait", None), ("  tea, green", None)]
    assert reading("a.csv", saved(TABLE), column="name") == ROWS
    assert reading("a.jsonl", saved(OBJECTS), field="name") == ROWS


@pytest.mark.parametrize(
    ("name", "data", "layout"),
    [
        ("a.csv", "id;name\n1;café au lait\n;\n2;tea, green\n", {}),
        ("a.csv", 'id, name,\n1, café au lait,\n2, "tea, green",\n', {}),
        ("a.csv", 'id,name\n1,"café\r\nau lait"\n2,"tea, green"\n', {}),
        ("a.txt", "id\tname\n1\tcafé au lait\n2\ttea, green\n", {}),
        ("A.TSV.GZ", gzip.compress("id\tname\n1\tcafé au lait\n2\ttea, green\n".encode()), {}),
        ("a.csv", "Drinks\n\n" + TABLE, {"skip": 1}),
        ("a.csv", TABLE.encode("utf-16"), {"encoding": "utf-16"}),
        ("a.csv", TABLE.encode("cp1252"), {"encoding": "cp1252"}),
    ],
)
def test_tables(reading, name, data, layout):
    assert reading(name, data, column="name", **layout) == ROWS


def test_one_column_needs_no_quotes(reading):
    assert reading("a.csv", 'text\na, b\n"c, d"\n') == [("a, b", None), ("c, d", None)]


def test_quotes_can_be_plain_text(reading):
    assert reading("a.tsv", 'text\tn\n"Hi" she said\t1\n', quotes=False) == [('"Hi" she said', {"n": "1"})]


def test_blank_lines_can_be_kept(reading):
    assert [text for text, _ in reading("a.txt", "title\na\n\nb\n", blanks=True, skip=1)] == ["a", "", "b"]
    assert [text for text, _ in reading("a.csv", "text,n\na,1\n,2\n\nb,3", blanks=True)] == ["a", "", "", "b"]


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.txt", "tea\ncafé\n".encode("cp1252"), "a.txt: line 2: .*--encoding"),
        ("a.txt", "tea\n".encode("utf-16"), "a.txt: line 1: .*--encoding"),
        ("a.txt", "tea\n\nte\0a\n", "line 3: a NUL"),
        pytest.param("a.txt", "tea\n" + "é" * (MAX_RECORD_BYTES // 2 + 1), "line 2: .*limit", id="long"),
        ("a.gz", "tea\n", "a.gz: Not a gzipped file"),
        ("a.gz", gzip.compress(b"tea\n" * 99)[:-9], "a.gz: .*ended"),
        ("a.csv", "\nDrinks\ntext,id\ntea,1\n", "line 2: .*--skip 2"),
        ("a.csv", TABLE, "line 1: .*'id', 'name'.*--column"),
        ("a.csv", "text,text\na,b\n", "line 1: more than one"),
        ("a.csv", "text,id\ntea,1\ntea, green,2\n", "line 3: the row has 3 cells"),
        ("a.csv", 'text,id\n"tea,1\nmilk,2\n', "line 2: the quotes"),
        ("a.jsonl", OBJECTS, "line 1: .*--field"),
        ("a.jsonl", '{"text": "a"}\n{"text": \n', "line 2: this is not one JSON object"),
        ("a.jsonl", '{"text": "a", "b": ["\\u0000"]}', "line 1: .*cannot be stored"),
        ("a.jsonl", '{"text": "a", "b": NaN}', "line 1: .*cannot be stored"),
    ],
)
def test_a_refusal_names_the_file_the_line_and_the_cure(reading, name, data, message):
    with pytest.raises(InputError, match=message):
        reading(name, data)


def test_an_endless_line_is_refused():
    def refuse(number, line, reason):
        raise InputError(reason)

    with pytest.raises(InputError, match="limit"):
        next(lines(repeat(b"a" * 65536), Layout(), refuse))


def test_a_stream_goes_on_after_a_line_that_is_too_long():
    bad = []
    chunks = [b"one\n", *[b"a" * MAX_RECORD_BYTES] * 4, b"a\ntwo\n\xff\nthree"]
    found = lines(chunks, Layout(), lambda number, line, reason: bad.append(number))
    assert (list(found), bad) == (["one", "", "two", "", "three"], [2, 4])


cell = st.text('ab é,;"\t|', max_size=6).map(str.strip)


@given(st.lists(st.tuples(cell.filter(bool), cell), max_size=5), st.sampled_from(",;\t"), st.integers(1, 9))
def test_any_table_reads_back_however_it_is_cut_into_chunks(rows, delimiter, size):
    written = io.StringIO()
    csv.writer(written, delimiter=delimiter).writerows([("text", "other"), *rows])
    data = written.getvalue().encode()
    chunks = [data[at : at + size] for at in range(0, len(data), size)]
    assert list(records(chunks, "csv", Layout(), pytest.fail)) == [(text, {"other": other}) for text, other in rows]


def follow(path, position=None):
    """The chunks, with an end if there is ever a long wait for one."""
    polls = count()
    return followed(path, position, lambda: next(polls) > 30)


def append(path, data):
    with path.open("ab") as file:
        file.write(data)


def rename(log):
    log.rename(log.with_suffix(".log.1"))


def copy_and_truncate(log):
    log.with_suffix(".log.1").write_bytes(log.read_bytes())
    log.write_bytes(b"")


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("rotate", [rename, copy_and_truncate])
def test_following_misses_nothing_at_a_rotation(tmp_path, rotate, restart):
    log = tmp_path / "app.log"
    log.write_bytes(b"one\ntw")
    chunks = follow(log)
    first, position = next(chunks)
    append(log, b"o\nunended")
    rotate(log)
    append(log, b"a new file, longer than the old\n")
    chunks = follow(log, position) if restart else chunks
    read = first + b"".join(next(chunks)[0] for _ in range(3))
    assert read == b"one\ntwo\nunended\na new file, longer than the old\n"


def test_following_starts_again_after_truncation(tmp_path):
    log = tmp_path / "app.log"
    log.write_bytes(b"one\n")
    chunks = follow(log)
    next(chunks)
    log.write_bytes(b"two\nthree\n")
    assert next(chunks)[0] == b"two\nthree\n"
