"""Conditions on a record's words and meta, and clues to the lines of a log that can meet them.

A line is its sequence's form with its block's values put in. No value starts or ends within a run of letters and
digits, so each run of a word is in the one or in the other, and both are far quicker to search than the lines.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, and_, cast, func, literal, or_, select
from sqlalchemy.dialects.postgresql import JSONB

from spstore.db import bulk
from spstore.db.connection import Connection
from spstore.db.schema import PLACE_BITS, blocks, receipts, sequences

READ_RUNS = 12  # of all the words. Each takes a scan of the sequences
SOUGHT = 3  # pieces of the words, the longest first. Each takes a scan of the blocks, and spares checks

_RUN = re.compile(r"[\u2e80-\uffff]|[^\W_\u2e80-\uffff]+")  # a value may end at any ideograph
_GAP = "[^a-z0-9]"
_NOT_LITERAL = r"%(%|\d+\$s)"  # in a form
_UNQUOTED = re.compile(r"null|true|false|-?(0|[1-9][0-9]{0,99})(\.[0-9]{1,99})?")  # in JSON
_NESTED = re.compile(r"[\w@$-]+(?:\.[\w@$-]+)+")

Meta = Sequence[tuple[str, str | None]]


class Clue(NamedTuple):
    """A line that is wanted has one of these sequences, or is in a block with one of these numbers."""

    sequence_ids: Sequence[int]
    numbers: Sequence[int]

    def fits(self, columns: Any) -> ColumnElement[bool]:
        by_sequence = bulk.among(columns.sequence_id, self.sequence_ids)
        return by_sequence | bulk.among(columns.id // (1 << PLACE_BITS), self.numbers) if self.numbers else by_sequence


class _Piece(NamedTuple):
    """A run, with the sequences whose forms have it; or some in a row that no form has, which must be in values."""

    runs: list[str]
    sequence_ids: Sequence[int] = ()


def holds(text: ColumnElement[str], word: str) -> ColumnElement[bool]:
    """In any case, and with its accents joined to their letters or loose."""
    ways = []
    for spelling in dict.fromkeys([word, unicodedata.normalize("NFC", word), unicodedata.normalize("NFD", word)]):
        pattern = "%" + re.sub(r"[\\%_]", r"\\\g<0>", spelling) + "%"
        ways.append(_lowered(text, word).like(pattern.lower() if word.isascii() else func.lower(pattern)))
    return or_(*ways)


def has_meta(meta: ColumnElement[Any], wanted: Meta) -> list[ColumnElement[bool]]:
    """A name may be `outer.inner`, and each item of a list is a value of its name."""
    conditions: list[ColumnElement[bool]] = []
    for name, value in wanted:
        places = [meta[name], meta[tuple(name.split("."))]] if _NESTED.fullmatch(name) else [meta[name]]
        if value is None:
            conditions += (place.astext.is_(None) for place in places)
        else:
            ways = [(place.astext == value) | place.contains([value]) for place in places]
            if _UNQUOTED.fullmatch(value):
                ways += (place.contains(cast(literal(value), JSONB)) for place in places)
            conditions.append(or_(*ways))
    return conditions


def clues(conn: Connection, store_id: int, words: Sequence[str], meta: Meta, ids: range | None) -> list[Clue]:
    """For the lines with these words and this meta, among those with such ids. They may fit others too."""
    own = [blocks.c.store_id == store_id]
    if ids is not None:
        own.append(blocks.c.number.between(ids.start >> PLACE_BITS, ids.stop >> PLACE_BITS))

    def numbers(*conditions: ColumnElement[bool]) -> Sequence[int]:
        return conn.scalars(select(blocks.c.number).where(*own, *conditions)).all()

    pieces = sorted(_pieces(conn, store_id, words), key=lambda piece: len("".join(piece.runs)), reverse=True)
    found = [Clue(piece.sequence_ids, numbers(_in_values(piece.runs))) for piece in pieces[:SOUGHT]]
    if meta:
        apart = select(receipts.c.id // (1 << PLACE_BITS)).where(receipts.c.store_id == store_id)
        large = conn.scalars(apart.where(receipts.c.meta.is_not(None)))  # such meta is not in a block
        found.append(Clue((), [*numbers(*has_meta(blocks.c.meta, meta)), *large]))
    return found


def _pieces(conn: Connection, store_id: int, words: Sequence[str]) -> Iterator[_Piece]:
    composed = dict.fromkeys(unicodedata.normalize("NFC", word) for word in words)  # or a loose accent ends a run
    runs = islice((run for word in composed for run in _RUN.finditer(word)), READ_RUNS)
    for word, own in groupby(runs, lambda run: run.string):
        row: list[str] = []
        for run in own:
            query = select(sequences.c.id).where(sequences.c.store_id == store_id, _in_form(run))
            ids = conn.scalars(query).all()
            if row and (ids or not word.isascii()):
                yield _Piece(row)
                row = []
            if ids:
                yield _Piece([run[0]], ids)
            else:
                row.append(run[0])
        if row:
            yield _Piece(row)


def _in_form(run: re.Match[str]) -> ColumnElement[bool]:
    """Only at an end of its word can a run be part of a longer one."""
    held = holds(sequences.c.form, run[0])
    if not run.string.isascii():
        return held
    before = f"(^|{_GAP})" if run.start() else ""
    after = f"({_GAP}|$)" if run.end() < len(run.string) else ""
    literals = func.regexp_replace(_lowered(sequences.c.form, run[0]), _NOT_LITERAL, " ", "g")
    return and_(held, literals.regexp_match(before + run[0].lower() + after))


def _in_values(runs: Sequence[str]) -> ColumnElement[bool]:
    if len(runs) == 1:
        return holds(blocks.c.codes, runs[0])
    return _lowered(blocks.c.codes, runs[0]).regexp_match(f"{_GAP}+".join(runs).lower())


def _lowered(text: ColumnElement[str], sought: str) -> ColumnElement[str]:
    """The rules for ASCII alone are several times as fast."""
    return func.lower(text.collate("C") if sought.isascii() else text)
