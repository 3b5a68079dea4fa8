"""Results and errors as responses, and their shapes for OpenAPI."""

import dataclasses
from collections.abc import Mapping, Sequence
from datetime import timedelta
from functools import cache
from http import HTTPStatus
from typing import Any, get_args, get_origin, get_type_hints

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from google.rpc.status_pb2 import Status  # type: ignore[import-untyped]
from pydantic import BaseModel, create_model
from starlette.exceptions import HTTPException

from spstore import DatabaseError, InputError, NoStoreError, SpstoreError, jsontext
from spstore.printable import safe_json
from spstore.server.health import Complaints

JSON, PROTOBUF = "application/json", "application/x-protobuf"
OTLP_PATH = "/v1/logs"
RETRY_AFTER = {"Retry-After": "5"}
EXPLAINED = (SpstoreError, HTTPException, RequestValidationError)

_ABOUT_THE_DATA = ("22", "23514", "54")  # the SQLSTATEs of a bad value, a failed check and a limit
_complaints = Complaints()


class Failure(BaseModel):
    error: str


def reply(result: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(safe_json(jsontext.dumps(result)) + "\n", status, headers, JSON)


def media_type(request: Request) -> str:
    return request.headers.get("Content-Type", "").partition(";")[0].strip().lower()


def failure(request: Request, status: int, message: str, headers: Mapping[str, str] | None = None) -> Response:
    """OTLP has a form of its own for errors."""
    if request.scope["path"] != OTLP_PATH:
        return reply({"error": message}, status, headers)
    if media_type(request) == PROTOBUF:
        return Response(Status(message=safe_json(message)).SerializeToString(), status, headers, PROTOBUF)
    return reply({"message": message}, status, headers)


def first_fault(faults: Sequence[Mapping[str, Any]], *within: object) -> str:
    """Of those that pydantic found, with where it is."""
    place = ".".join(map(str, (*within, *faults[0]["loc"])))
    return f"{place[:200]}: {faults[0]['msg']}."


async def explain(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        if error.detail == HTTPStatus(error.status_code).phrase:  # the router's, for a path or method that it lacks
            return failure(request, error.status_code, f"{error.detail}. See /openapi.json.", error.headers)
        return failure(request, error.status_code, error.detail, error.headers)
    if isinstance(error, RequestValidationError):
        return failure(request, 400, first_fault(error.errors()))
    if isinstance(error, DatabaseError):
        if error.sqlstate.startswith(_ABOUT_THE_DATA):
            return failure(request, 400, str(error))
        _complaints.tell(f"A request failed: {error}")
        if error.passing:  # the cause may name the database's host and user, which are not the client's to know
            return failure(request, 503, "The database is away, read-only or busy. Try again.", RETRY_AFTER)
        return failure(request, 500, str(error))
    if isinstance(error, NoStoreError):
        return failure(request, 404, str(error))
    return failure(request, 400 if isinstance(error, InputError) else 409, str(error))


@cache
def shape(result: Any) -> Any:
    """A type that describes what `reply` makes of results of that type."""
    if dataclasses.is_dataclass(result):
        names = [field.name for field in dataclasses.fields(result) if field.repr]
    elif hasattr(result, "_fields"):
        names = list(result._fields)
    elif get_origin(result) in (list, tuple):
        return list[shape(get_args(result)[0])]  # type: ignore[misc]
    else:
        return float | None if result == timedelta | None else result
    hints = get_type_hints(result)
    fields: dict[str, Any] = {name: (shape(hints[name]), ...) for name in names}
    return create_model(result.__name__, __doc__=result.__doc__, **fields)
