"""What several requests take, and the limits on it."""

import re
from typing import Annotated

from fastapi import Query
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from spstore import jsontext
from spstore.moments import Moment, moment

MAX_QUERIES = 1000  # in one request
MAX_RESULTS = 1000  # for any `top`, and for the records of one match

Count = Annotated[int, Field(ge=1, le=MAX_RESULTS)]
When = Annotated[str | None, Query(description="An age (90s, 15m, 2h, 7d, 4w) or an ISO time.")]
Condition = Annotated[str, Field(pattern="^[^=]+=", description="NAME=VALUE: only records with this value in `meta`.")]

_PLUS_AS_SPACE = re.compile(r"(:\d\d(?:\.\d+)?) (?=\d\d:?\d\d$)")  # what a URL makes of the + in 09:00+01:00


def _as_key(given: object) -> object:
    return str(given) if type(given) is int else given


Key = Annotated[str, BeforeValidator(_as_key, json_schema_input_type=str | int)]


def _as_part(given: object) -> object:
    return given if isinstance(given, dict | list) else jsontext.as_text(given)


Fields = dict[str, Annotated[str, BeforeValidator(_as_part, json_schema_input_type=str | float | bool | None)]]
"""As in a JSON file, a number or a truth value is its text, and null is empty."""


class Strict(BaseModel):
    """A misspelt name is refused, not ignored."""

    model_config = ConfigDict(extra="forbid")


def when(written: str | None) -> Moment | None:
    return None if written is None else moment(_PLUS_AS_SPACE.sub(r"\1+", written))


def pairs(conditions: list[str]) -> list[tuple[str, str]]:
    return [(name, value) for name, _, value in (condition.partition("=") for condition in conditions)]
