"""How a file is laid out."""

from dataclasses import dataclass
from pathlib import PurePath
from typing import Literal

from spstore.errors import InputError

Format = Literal["text", "csv", "tsv", "jsonl"]

_SUFFIXES: dict[str, Format] = {".csv": "csv", ".tsv": "tsv", ".jsonl": "jsonl", ".ndjson": "jsonl"}


@dataclass(frozen=True)
class Layout:
    """`column` or `field` names the text, and the others become `meta`. `skip` counts lines to pass over first."""

    format: Format | None = None
    column: str | None = None
    field: str | None = None
    encoding: str = "utf-8"
    skip: int = 0
    quotes: bool = True

    def __post_init__(self) -> None:
        try:
            "a".encode(self.encoding)
        except LookupError:
            raise InputError(f"--encoding {self.encoding} is unknown. Try utf-8, utf-16 or cp1252.") from None
        if self.column is not None and (self.field is not None or self.format in ("text", "jsonl")):
            raise InputError("--column is for CSV and TSV only.")
        if self.field is not None and self.format not in (None, "jsonl"):
            raise InputError("--field is for JSON Lines only.")

    def format_of(self, name: str) -> Format:
        """What the options say, or else the name's suffix."""
        named = _SUFFIXES.get(PurePath(name.lower().removesuffix(".gz")).suffix, "text")
        if self.format is not None:
            return self.format
        if self.column is not None:
            return "tsv" if named == "tsv" else "csv"
        return "jsonl" if self.field is not None else named
