"""How a file is laid out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePath
from typing import Literal

from spstore.errors import InputError
from spstore.records import check_clock

Format = Literal["text", "csv", "tsv", "jsonl"]

DEFAULT_NAME = "text"
COMPRESSED = (".gz", ".zst", ".xz", ".bz2")

_SUFFIXES: dict[str, Format] = {".csv": "csv", ".tsv": "tsv", ".jsonl": "jsonl", ".ndjson": "jsonl", ".json": "jsonl"}


@dataclass(frozen=True)
class Layout:
    """Each part does what the option of that name does.

    `column` or `field` names the text, or with a list, the fields of a record. `key` and `time` name its key and its
    `occurred_at`, and the others become `meta`. `skip` counts lines to pass over first.
    """

    format: Format | None = None
    column: str | Sequence[str] | None = None
    field: str | Sequence[str] | None = None
    encoding: str = "utf-8"
    skip: int = 0
    quotes: bool = True
    key: str | None = None
    time: str | None = None
    time_format: str | None = None
    zone: str | None = None
    year: int | None = None
    multiline: bool = False
    first_line: str | None = None

    def __post_init__(self) -> None:
        try:
            "a".encode(self.encoding)
            re.compile(self.first_line or "")
        except LookupError:
            raise InputError(f"--encoding {self.encoding} is unknown. Try utf-8, utf-16 or cp1252.") from None
        except re.error as error:
            raise InputError(f"--first-line is not a regular expression: {error}.") from None
        if self.column and (self.field or self.format in ("text", "jsonl")):
            raise InputError("--column is for CSV and TSV only.")
        if self.field and self.format not in (None, "jsonl"):
            raise InputError("--field is for JSON Lines only.")
        if self.time_format and self.time is None:
            raise InputError("--time-format needs --time, to name the column or field.")
        check_clock(self.zone, self.year)

    @property
    def texts(self) -> list[str]:
        """The names of the columns or fields that make the text."""
        named = self.column or self.field or DEFAULT_NAME
        return [named] if isinstance(named, str) else list(dict.fromkeys(named))

    @property
    def joins_lines(self) -> bool:
        return self.multiline or self.first_line is not None

    def format_of(self, name: str) -> Format:
        """What the options say, or else the name's suffix."""
        found = _SUFFIXES.get(PurePath(uncompressed(name).lower()).suffix, "text")
        if self.format is not None:
            found = self.format
        elif self.column:
            found = "tsv" if found == "tsv" else "csv"
        elif self.field:
            found = "jsonl"
        if found == "text" and (self.key is not None or self.time is not None):
            raise InputError("--key and --time name a column or a field; name the text too, with --column or --field")
        if found != "text" and self.joins_lines:
            raise InputError("--multiline joins lines of plain text; to read these as such, use --format text")
        return found


def uncompressed(name: str) -> str:
    return name.rpartition(".")[0] if name.lower().endswith(COMPRESSED) else name
