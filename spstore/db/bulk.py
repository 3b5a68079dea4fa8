"""Moving many rows in few statements."""

import json
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b
from itertools import islice
from typing import Any, TypeVar

from spstore.db.connection import Connection

Item = TypeVar("Item")

ROWS_A_STATEMENT = 10_000  # fewer round trips against the size of one JSON document


def _as_literal(value: object) -> str:
    return "\\x" + value.hex() if isinstance(value, bytes) else str(value)


as_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=_as_literal, check_circular=False).encode


def chunks(items: Iterable[Item], size: int) -> Iterator[list[Item]]:
    left = iter(items)
    while chunk := list(islice(left, size)):
        yield chunk


def digest(store_id: int, text: str) -> bytes:
    """A key for a text within its store."""
    return blake2b(f"{store_id} {text}".encode(), digest_size=16).digest()


def copy(conn: Connection, table: str, columns: str, rows: Iterable[Sequence[Any]]) -> int:
    """Add rows, and say how many. `columns` gives the type that each is sent as, such as "id bigint, name text"."""
    names, kinds = zip(*map(str.split, columns.split(",")), strict=True)
    with conn.cursor() as cursor:
        with cursor.copy(f"COPY spstore.{table} ({', '.join(names)}) FROM STDIN (FORMAT BINARY)") as stream:
            stream.set_types(kinds)
            deque(map(stream.write_row, rows), maxlen=0)
        return cursor.rowcount


def over(
    conn: Connection, columns: str, rows: Iterable[Sequence[Any]], query: str, **params: Any
) -> list[tuple[Any, ...]]:
    """Run a query in which the table `given` has these rows, and these columns, such as "id bigint, name text".

    The rows travel as JSON, which Python writes many times faster than psycopg writes arrays.
    """
    typed = [column.split() for column in columns.split(",")]
    fields = ", ".join(f"(item->>{place})::{kind} AS {name}" for place, (name, kind) in enumerate(typed))
    statement = f"WITH given AS (SELECT {fields} FROM jsonb_array_elements(%(given)s::jsonb) AS item) {query}"
    found: list[tuple[Any, ...]] = []
    for chunk in chunks(rows, ROWS_A_STATEMENT):
        cursor = conn.execute(statement, {"given": as_json(chunk), **params})
        found += cursor.fetchall() if cursor.description else ()
    return found


def new_ids(conn: Connection, sequence: str, count: int) -> list[int]:
    """Rising ids that have never been used."""
    query = f"SELECT ARRAY(SELECT nextval('spstore.{sequence}') FROM generate_series(1, %s))"
    ids: list[int] = conn.execute(query, [count], binary=True).fetchall()[0][0] if count else []
    return ids
