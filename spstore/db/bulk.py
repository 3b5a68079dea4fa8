"""Moving many rows in few statements."""

import json
from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b
from itertools import islice
from typing import Any, TypeVar

from spstore.db.connection import Connection, one

Item = TypeVar("Item")

ROWS_A_STATEMENT = 10_000  # fewer round trips against the size of one JSON document

as_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=str, check_circular=False).encode


def chunks(items: Iterable[Item], size: int) -> Iterator[list[Item]]:
    left = iter(items)
    while chunk := list(islice(left, size)):
        yield chunk


def digest(store_id: int, text: str) -> str:
    """A key for a text within its store, as a `bytea` literal."""
    return "\\x" + blake2b(f"{store_id} {text}".encode(), digest_size=16).hexdigest()


def copy(conn: Connection, table: str, rows: Iterable[Sequence[Any]]) -> int:
    """Add rows to `table (columns)`, and say how many."""
    with conn.cursor() as cursor:
        with cursor.copy(f"COPY spstore.{table} FROM STDIN") as stream:
            for row in rows:
                stream.write_row(row)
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
    if not count:
        return []
    ids: list[int] = one(
        conn, f"SELECT ARRAY(SELECT nextval('spstore.{sequence}') FROM generate_series(1, %s))", [count]
    )
    return ids
