"""Files as people, Windows and spreadsheets save them."""

import csv
import gzip
import io
import json
import unicodedata
from datetime import UTC, datetime
from itertools import chain, repeat

import pytest
from hypothesis import given
from hypothesis import strategies as st
from xopen import xopen

from spstore import jsontext
from spstore.errors import InputError
from spstore.inputs import Layout, read
from spstore.inputs.files import refuse
from spstore.inputs.formats import Reader
from spstore.records import MAX_RECORD_BYTES, Record

TEXT = "café au lait\n  tea, green\n"
TABLE = 'id,name\n1,café au lait\n2,"tea, green"\n'
OBJECTS = '{"id": "1", "name": "café au lait"}\n{"id": "2", "name": "tea, green"}\n'
ROWS = [("café au lait", {"id": "1"}), ("tea, green", {"id": "2"})]


def gzipped(data):
    """With no time in it: it is part of a test's name, which must be the same in every worker."""
    return gzip.compress(data, mtime=0)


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
        ("A.TSV.GZ", gzipped("id\tname\n1\tcafé au lait\n2\ttea, green\n".encode()), {}),
        ("a.csv", "Drinks\n\n" + TABLE, {"skip": 1}),
        ("a.csv", "sep=,\n" + TABLE, {}),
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
        ("a.gz", "tea\n", "a.gz: it cannot be decompressed"),
        ("a.gz", gzipped(b"tea\n" * 99)[:-9], "a.gz: .*ended"),
        ("a.csv", "\nDrinks\ntext,id\ntea,1\n", "line 2: .*--skip 2"),
        ("a.csv", TABLE, "line 1: .*'id', 'name'.*--column"),
        ("a.csv", "text,text\na,b\n", "line 1: more than one"),
        ("a.csv", "text,id\ntea,1\ntea, green,2\n", "line 3: the row has 3 cells"),
        ("a.csv", 'text,id\n"tea,1\nmilk,2\n', "line 2: the quotes"),
        ("a.jsonl", OBJECTS, "line 1: .*--field"),
        ("a.xz", "tea and more tea\n", "a.xz: it cannot be decompressed"),
        ("a.zst", "tea and more tea\n", "a.zst: it cannot be decompressed"),
        ("a.json", '["tea", "milk"]', "line 1: this is a JSON array"),
        ("a.json", '[{"text": "a"},\n{"text": "b"},', "line 2: the JSON array has no end"),
        ("a.json", '[\n{"text": "a"},\n{"text": b}\n]', "line 3: this item of the JSON array is broken"),
        ("a.jsonl", '{"text": "a", "b": 1e5000}', "line 1: .*cannot be stored"),
        ("a.jsonl", '{"text": "a", "b": 1e-99999}', "line 1: .*cannot be stored"),
        ("a.jsonl", '{"text": "a"}\n{"text": \n', "line 2: the JSON object does not end on its line"),
        ("a.json", '{\n  "rows": [{"text": "a"}]\n}\n', "line 1: the JSON object does not end on its line"),
        ("a.jsonl", 'Export\n{"text": "a"}\n', "line 1: this is not one JSON object"),
        ("a.jsonl", '{"text": "a", "b": ["\\u0000"]}', "line 1: .*cannot be stored"),
        ("a.jsonl", '{"text": "a", "b": NaN}', "line 1: NaN is not JSON"),
    ],
)
def test_a_refusal_names_the_file_the_line_and_the_cure(reading, name, data, message):
    with pytest.raises(InputError, match=message):
        reading(name, data)


def streamed(data, format, size=1 << 16, **layout):
    """The entries of input that comes in chunks of that size, and the lines that were rejected."""
    bad = []
    data = data.encode() if isinstance(data, str) else data
    reader = Reader(format, Layout(**layout), lambda number, line, reason: bad.append((number, line[:30])))
    return list(chain.from_iterable(reader.batches(data[at : at + size] for at in range(0, len(data), size)))), bad


def test_an_endless_line_is_refused():
    with pytest.raises(InputError, match="limit"):
        list(Reader("text", Layout(), refuse).batches(repeat(b"a" * 65536)))


def test_a_stream_goes_on_after_a_line_that_is_too_long():
    found, bad = streamed(b"one\n" + b"a" * 4 * MAX_RECORD_BYTES + b"\ntwo\n\xff\nthree", "text")
    assert ([text for text, _ in found], [number for number, _ in bad]) == (["one", "", "two", "", "three"], [2, 4])


def test_a_line_that_ends_in_cr_does_not_wait_for_the_next():
    reader = Reader("text", Layout(), refuse)
    assert [reader.take(chunk) for chunk in (b"one\r", b"\ntwo\r")] == [[("one", None)], [("two", None)]]


cell = st.text('ab é,;"\t|', max_size=6).map(str.strip)
broken_cell = st.text('ab,;"\n', max_size=6).map(str.strip)


@given(
    st.lists(st.tuples(cell.filter(bool), cell | broken_cell), max_size=5), st.sampled_from(",;\t"), st.integers(1, 9)
)
def test_any_table_reads_back_however_it_is_cut_into_chunks(rows, delimiter, size):
    written = io.StringIO()
    csv.writer(written, delimiter=delimiter).writerows([("text", "other"), *rows])
    assert streamed(written.getvalue(), "csv", size) == ([(text, {"other": other}) for text, other in rows], [])


@pytest.mark.parametrize("end", ["", '99,"nails, long"\n', '99,nails 5"\n'])
@pytest.mark.parametrize("size", [7, 1 << 16])
def test_an_unclosed_quote_costs_only_its_own_row(end, size):
    good = "".join(f"{number},item {number}\n" for number in range(50))
    found, bad = streamed(f'id,text\n{good}50,"lamp\n{good}{end}', "csv", size)
    assert bad == [(52, '50,"lamp')]
    assert [text for text, _ in found[:100]] == [f"item {number}" for number in range(50)] * 2
    assert len(found) == 100 + bool(end)


def test_an_unclosed_quote_does_not_hold_up_a_stream():
    reader = Reader("csv", Layout(), lambda *bad: None)
    assert len(reader.take(b'id,text\n1,"lamp\n' + b"2,desk\n" * 20)) == 20


def test_an_unclosed_quote_in_one_column_gives_its_rows_back():
    found, bad = streamed('text\n"lamp\n' + ("desk " * 100 + "\n") * 5000, "csv")
    assert (len(found), bad) == (5000, [(2, '"lamp')])


def test_a_bad_byte_costs_its_whole_row_and_no_other():
    found, bad = streamed(b'text,n\n"caf\xe9\nau lait",1\ntea,2\n', "csv")
    assert (found, len(bad)) == ([("tea", {"n": "2"})], 1)


def test_a_header_cell_may_have_a_line_break(reading):
    assert reading("a.csv", 'name,"Unit\nprice"\nlamp,3\n', column="name") == [("lamp", {"Unit price": "3"})]
    assert reading("a.csv", '"Item\r\nname";n\nlamp;3\n', column="item name") == [("lamp", {"n": "3"})]


def test_spaces_may_stand_around_a_quoted_cell(reading):
    found = reading("a.csv", 'id,text,n\nP1, "Desk lamp, brass" ,3\n')
    assert found == [("Desk lamp, brass", {"id": "P1", "n": "3"})]


@pytest.mark.parametrize("texts", [['"Hi" she said', "b"], ['"Hi', "b", 'c"', "d"], ['"Hi', "b"], ['"', '"']])
@pytest.mark.parametrize("row", ["{}\t1", "1\t{}", "{}"])
def test_a_quote_in_tsv_swallows_no_row(reading, texts, row):
    data = "".join(row.format(text) + "\n" for text in ["text", *texts])
    assert [text for text, _ in reading("a.tsv", data)] == texts


def test_tsv_from_a_spreadsheet_keeps_its_quoting(reading):
    found = reading("a.tsv", 'text\tn\n"two\nlines"\t1\n"5"" nails"\t2\n')
    assert found == [("two lines", {"n": "1"}), ('5" nails', {"n": "2"})]


@pytest.mark.parametrize("number", ["12345678901234567.89", "1.10", "0.0000001", "1e3", "123456789012345678901234"])
def test_json_numbers_stay_as_written(reading, number):
    ((text, meta),) = reading("a.jsonl", f'{{"text": {number}, "n": [{number}]}}')
    assert (text, jsontext.dumps(meta)) == (number, f'{{"n": [{number}]}}')


@pytest.mark.parametrize("suffix", [".gz", ".zst", ".xz", ".bz2"])
def test_compressed_files(tmp_path, suffix):
    with xopen(tmp_path / f"a.csv{suffix}", "wt", threads=0) as file:
        file.write(TABLE.replace("name", "text"))
    assert list(read(tmp_path / f"a.csv{suffix}")) == ROWS


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("size", [1, 5, 1000])
def test_a_json_array(indent, size):
    data = "\n" + json.dumps([json.loads(line) for line in OBJECTS.splitlines()], indent=indent)
    assert streamed(data, "jsonl", size, field="name") == (ROWS, [])


def test_an_array_on_one_line_may_be_longer_than_a_line(reading):
    assert len(reading("a.json", json.dumps([{"text": "a" * 1000}] * 2000))) == 2000
    assert reading("a.json", "[]") == []


def test_nested_fields(reading):
    data = '{"log": {"message": "a", "level": 1}}\n{"log.message": "b"}\n{"Log": {"message": "c"}, "n": 1}\n'
    found = reading("a.jsonl", data, field="log.message")
    assert found == [("a", {"log": {"level": 1}}), ("b", None), ("c", {"n": 1})]


def test_several_fields_a_key_and_a_time(reading):
    first = Record("Oslo Ann", {"n": "3"}, "7", datetime(2026, 3, 1, 11, tzinfo=UTC), {"city": "Oslo", "name": "Ann"})
    second = Record("Bo", {"n": "4"}, "8", None, {"city": "", "name": "Bo"})
    table = "id,name,city,at,n\n7,Ann,Oslo,2026-03-01 12:00,3\n8,Bo,,,4\n"
    objects = '{"id": 7, "name": "Ann", "city": "Oslo", "at": 1772362800, "n": "3"}\n{"id": 8, "name": "Bo", "n": "4"}'
    named = {"key": "id", "time": "at", "zone": "Europe/Oslo"}
    assert reading("a.csv", table, column=["city", "name"], **named) == [first, second]
    assert reading("a.jsonl", objects, field=["city", "name"], **named) == [first, second]


def test_the_text_may_be_its_own_key(reading):
    assert reading("a.csv", "text\nlamp\n", key="text") == [Record("lamp", key="lamp")]


@pytest.mark.parametrize(
    ("name", "data", "layout", "message"),
    [
        ("a.csv", "text,id\na,1\nb,\n", {"key": "id"}, "line 3: the key 'id' is empty"),
        ("a.csv", "text,id\na,1\n", {"key": "sku"}, "no column 'sku'.*--key"),
        ("a.csv", "text,at\na,01/02/2024\n", {"time": "at"}, "line 2: '01/02/2024' could be .*--time-format"),
        ("a.csv", "text,at\na,soon\n", {"time": "at"}, "line 2: 'soon' is not a time"),
        ("a.jsonl", '{"text": "a"}\n', {"time": "at"}, "no object has a field 'at'.*--time"),
        ("a.jsonl", '{"text": "a"}\n', {"field": ["text", "nmae"]}, "no object has a field 'nmae'"),
        ("a.txt", "a\n", {"key": "id"}, "--column"),
    ],
)
def test_a_name_or_value_that_cannot_be_used_is_refused(reading, name, data, layout, message):
    with pytest.raises(InputError, match=message):
        reading(name, data, **layout)


def test_a_time_format_settles_day_and_month(reading):
    (record,) = reading("a.csv", "text,at\na,01/02/2024\n", time="at", time_format="%d/%m/%Y", zone="Asia/Tokyo")
    assert record.occurred_at == datetime(2024, 1, 31, 15, tzinfo=UTC)


JAVA = "ERROR failed\njava.io.IOException: gone\n\tat a.B.c(B.java:1)\nCaused by: x\n\t... 2 more"
PYTHON = 'ERROR failed\nTraceback (most recent call last):\n  File "a.py", line 1\n\nKeyError: 3'


@pytest.mark.parametrize("size", [3, 1000])
@pytest.mark.parametrize(
    ("texts", "layout"),
    [
        (["INFO one", JAVA, PYTHON, "INFO two"], {"multiline": True}),
        (["2026-03-01 12:00:00 query:\nSELECT 1\nFROM t", f"2026-03-01 12:00:01 {JAVA}"], {"multiline": True}),
        (["2026-03-01 12:00:00 no\nDetail: Key (at)=(2026-01-03 09:00:00) exists.", "12:00:01 b"], {"multiline": True}),
        (["12:00:00.123 no\nJob failed at 09:00:00", '12:00:01 b\n{\n"ts": 1773500645\n}'], {"multiline": True}),
        (["le 1 mars 2026 12:00:00 a\nSELECT 1", "le 1 mars 2026 12:00:01 b"], {"multiline": True}),
        (["* one\nmore", "* two"], {"first_line": r"\*"}),
    ],
)
def test_lines_that_go_on_are_joined(texts, layout, size):
    assert streamed("\n".join(texts), "text", size, **layout) == ([(text, None) for text in texts], [])


def test_a_pause_ends_a_trace_and_an_endless_one_is_split():
    reader = Reader("text", Layout(multiline=True), refuse)
    assert (reader.take(JAVA.encode() + b"\n"), reader.pause()) == ([], [(JAVA, None)])
    found, _ = streamed("ERROR\n" + (" " + "x" * 999 + "\n") * 1100, "text", multiline=True)
    assert max(len(text) for text, _ in found) <= MAX_RECORD_BYTES
    assert sum(text.count("x") for text, _ in found) == 999 * 1100
