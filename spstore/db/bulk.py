"""Moving many rows in few statements.

In bulk a time is a count of microseconds since 2000, as PostgreSQL keeps it, and JSON is in its binary form: both
pass through without being read. `copy` takes arrays in their binary form too, since psycopg writes them slowly.
"""

import json
import struct
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from hashlib import blake2b
from typing import Any
from uuid import uuid4

import sqlalchemy
from psycopg.rows import namedtuple_row
from sqlalchemy import ARRAY, JSON, Column, ColumnClause, DateTime, Executable, Interval, Row, Subquery, Text, func
from sqlalchemy.dialects import postgresql
from sqlalchemy.dialects.postgresql import JSONB

from spstore.chunks import chunks
from spstore.db.connection import Connection, driver
from spstore.moments import MICROSECOND

AnyRow = Row[*tuple[Any, ...]]

ROWS_A_STATEMENT = 10_000  # fewer round trips against the size of one JSON document

EPOCH = datetime(2000, 1, 1, tzinfo=UTC)
_INTEGER, _TEXT = 23, 25  # the types' OIDs
_ARRAY_HEAD = struct.Struct(
    ">5i"
)  # dimensions, whether any item is null, the items' type, their number, the first index
_DIALECT = postgresql.dialect()  # type: ignore[no-untyped-call]


def _as_literal(value: bytes) -> str:
    return "\\x" + value.hex()


as_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=_as_literal, check_circular=False).encode


def microseconds(moment: datetime) -> int:
    return (moment - EPOCH) // MICROSECOND


def digest(store_id: int, text: str) -> bytes:
    """A key for a text within its store."""
    return blake2b(f"{store_id} {text}".encode(), digest_size=16).digest()


def copy(conn: Connection, columns: Sequence[Column[Any]], rows: Iterable[Sequence[Any]]) -> int:
    """Add rows to the columns' table, and say how many. The server stores the first while the later ones are made."""
    with driver(conn).cursor() as cursor:
        with cursor.copy(copy_statement(columns)) as stream:
            stream.set_types(list(map(_sent_as, columns)))
            deque(map(stream.write_row, rows), maxlen=0)
        return cursor.rowcount


def copy_statement(columns: Sequence[Column[Any]]) -> str:
    return f"COPY {columns[0].table.fullname} ({', '.join(each.name for each in columns)}) FROM STDIN (FORMAT BINARY)"


def _sent_as(column: Column[Any]) -> str:
    if isinstance(column.type, JSON | ARRAY):
        return "bytea"
    return "bigint" if isinstance(column.type, DateTime) else column.type.compile(_DIALECT).lower()


def integer_array(numbers: Sequence[int]) -> bytes:
    sized = [4] * (2 * len(numbers))
    sized[1::2] = numbers
    return _ARRAY_HEAD.pack(1, False, _INTEGER, len(numbers), 1) + struct.pack(f">{len(sized)}i", *sized)


def text_array(texts: Sequence[str]) -> bytes:
    sized = (len(data).to_bytes(4) + data for data in map(str.encode, texts))
    return _ARRAY_HEAD.pack(1, False, _TEXT, len(texts), 1) + b"".join(sized)


def given(*columns: ColumnClause[Any]) -> Subquery:
    """A table with columns of these names and types, which holds the rows that `over` is given.

    The rows travel as JSON, which Python writes many times faster than psycopg writes arrays.
    """
    document = sqlalchemy.cast(sqlalchemy.bindparam("given", type_=Text), JSONB)
    item = func.jsonb_array_elements(document).column_valued("item")
    return sqlalchemy.select(*(_field(item, place, column) for place, column in enumerate(columns))).subquery("given")


def _field(item: Any, place: int, column: ColumnClause[Any]) -> sqlalchemy.Label[Any]:
    at: ColumnClause[int] = sqlalchemy.literal_column(str(place))
    written = item.op("->>", return_type=Text)(at)
    found: sqlalchemy.ColumnElement[Any]
    if isinstance(column.type, DateTime):
        found = sqlalchemy.literal(EPOCH) + sqlalchemy.cast(written + " microseconds", Interval)
    elif isinstance(column.type, ARRAY):
        elements = func.jsonb_array_elements_text(sqlalchemy.cast(written, JSONB))
        found = func.array(sqlalchemy.select(elements).correlate_except(None).scalar_subquery())
        found = sqlalchemy.cast(found, column.type)
    else:
        found = sqlalchemy.cast(written, column.type)
    return found.label(column.name)


def over(conn: Connection, statement: Executable, rows: Iterable[Sequence[Any]], **params: Any) -> list[AnyRow]:
    """Run a statement that reads a `given` table, with these rows in it."""
    found: list[AnyRow] = []
    for chunk in chunks(rows, ROWS_A_STATEMENT):
        result = conn.execute(statement, {"given": as_json(chunk), **params})
        if result.returns_rows:
            found += result.all()
    return found


def among(column: sqlalchemy.ColumnElement[Any], values: Iterable[Any]) -> sqlalchemy.ColumnElement[bool]:
    """`IN`, for any number of values. As one constant, the planner can count them, and a scan can hash them."""
    written = sqlalchemy.bindparam(None, f"{{{','.join(map(_element, values))}}}", type_=_Unknown())
    return column == sqlalchemy.any_(sqlalchemy.cast(written, ARRAY(column.type)))


def _element(value: int | str | bytes) -> str:
    if isinstance(value, int):
        return str(value)
    text = _as_literal(value) if isinstance(value, bytes) else value
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


class _Unknown(sqlalchemy.types.UserDefinedType[str]):
    """A literal, which the server reads as whatever type is wanted."""

    cache_ok = True


def row_place(table: sqlalchemy.Table) -> ColumnClause[Any]:
    """Where a row lies, by which one that was just found is changed with no second search."""
    return sqlalchemy.literal_column(f"{table.name}.ctid", _Place())


class _Place(sqlalchemy.types.UserDefinedType[str]):
    cache_ok = True

    def get_col_spec(self, **_: object) -> str:
        return "tid"


def delete_at(conn: Connection, table: sqlalchemy.Table, places: Sequence[str]) -> None:
    if places:
        conn.execute(table.delete().where(among(row_place(table), places)))


def new_ids(conn: Connection, series: sqlalchemy.Sequence, count: int) -> list[int]:
    """Rising ids that have never been used."""
    if not count:
        return []
    return sorted(conn.scalars(sqlalchemy.select(series.next_value()).select_from(func.generate_series(1, count))))


def streamed(conn: Connection, query: sqlalchemy.Select[*tuple[Any, ...]]) -> Iterator[Any]:
    """A query's rows as they are now, fetched as they are needed. The transaction may go on with other work."""
    compiled = query.compile(conn)
    conn.exec_driver_sql("SET LOCAL cursor_tuple_fraction = 1")  # or it is planned for its first rows alone
    with driver(conn).cursor(f"rows_{uuid4().hex}", row_factory=namedtuple_row) as cursor:
        cursor.itersize = ROWS_A_STATEMENT
        yield from cursor.execute(str(compiled), compiled.params)
