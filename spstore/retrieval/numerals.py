"""Numbers as they are written, with their signs, points and slashes, which words and alignment pass over.

To those, 2.5 is as good as 25 or 5.2, and unlike 2.50. So a text is reworded before it is measured against a query:
a number that the query has is written as the query writes it, and one that only seems to be there is masked.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, pairwise, product
from typing import NamedTuple

from spstore.retrieval.characters import MASK, folded_text
from spstore.retrieval.fields import entry, fields_of, text_of

_MOST, _FIRST = 32, 2048  # numbers and characters of a text are read, and the rest is only words. More is slower
_REMEMBERED = 256  # texts, with their numbers. More saves time in a run of queries, and takes memory
_GROUP = 3  # digits between the marks of thousands. A longer part is a year, or belongs to a code
_DATE = 8  # the most digits in one. Longer codes are the same wherever they are cut, as telephone numbers are
_BESIDE = 2  # what a word that two numbers both stand beside shows of their place
_LACKED = -1  # the fit of a number that the other text does not have

_DIGIT = re.compile(r"\d")
_NUMERAL = re.compile(
    r"""(?=[-−–+.\d])
    (?P<sign> (?<![^\s\0(\[=:]) [-−–+] )?
    (?P<digits> \d+[ -]\d\d?/(?:[2-9]|16|32|64)(?![\d/]) | (?:(?<![^\s\0(=+−–-])\.)? \d+ (?:[-‐‑−–.,/:]\d+)* )""",
    re.VERBOSE,
)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?=$|(?!\1)[.,]\d+$)")
_DECIMAL = re.compile(r"(?![1-9]\d\d+[.,]\d{4}$)(\d*)[.,](\d+)")  # but not a telephone's 555.1234
_FRACTION = re.compile(r"(?:\d+[ -])?\d\d?/\d\d?")
_PADDED = re.compile(r"0\d")
_SPACED = re.compile(r"(?<!\d)\d+(?: \d+)+")
_PARTS = re.compile(r"\d+")
_WORD = re.compile(r"[^\W_]+|[^\s.,;:/()\[\]_+−–—-]")  # or a mark that may be a unit, or the end of a field


class Numeral(NamedTuple):
    """`value` is the same however it is written. The neighbours are words, or "" for another number or an end."""

    start: int
    end: int
    value: tuple[str, ...]
    digits: str
    parts: tuple[str, ...]
    is_amount: bool  # a decimal or a fraction: its marks matter, as they do not in a code
    is_negative: bool | None  # None after a hyphen, which may be either
    before: str
    after: str


class Reading(NamedTuple):
    """`text` is an entry's fields with a NUL between them. `spaced` are its rows of numbers, such as 1 000."""

    text: str
    numerals: list[Numeral]
    spaced: list[str]


def has_digits(entry: str) -> bool:
    return bool(_DIGIT.search(text_of(entry)))


def reworded(stored: str, query: str) -> str:
    """An entry, as it is to be measured against another."""
    own, theirs = _read(query), _read(stored)
    mistaken = _mistaken(theirs, own)
    written = theirs.text
    for numeral in reversed(theirs.numerals):
        spellings = [own.text[one.start : one.end] for one in own.numerals if _is_same(one, numeral)]
        if numeral in mistaken:
            spellings = [MASK]
        if spellings and written[numeral.start : numeral.end] not in spellings:
            written = written[: numeral.start] + spellings[0] + written[numeral.end :]
    if written == theirs.text:
        return stored
    names, values = fields_of(stored), written.split("\0")
    return entry(" ".join(values), dict(zip(names, values, strict=True)) if names else None)


@lru_cache(_REMEMBERED)
def _read(entry: str) -> Reading:
    text = "\0".join(fields_of(entry).values()) or text_of(entry)
    folded = folded_text(text[:_FIRST])
    found = list(islice(_NUMERAL.finditer(folded), _MOST))
    cuts = [0, *(at for match in found for at in match.span()), len(folded)]
    gaps = [_WORD.findall(folded, start, end) or [""] for start, end in zip(cuts[::2], cuts[1::2], strict=True)]
    neighbours = [(left[-1].strip("\0"), right[0].strip("\0")) for left, right in pairwise(gaps)]
    numerals = [_numeral(match, *words) for match, words in zip(found, neighbours, strict=True)]
    return Reading(text, numerals, _SPACED.findall(folded))


def _numeral(match: re.Match[str], before: str, after: str) -> Numeral:
    written = match["digits"]
    if grouped := _THOUSANDS.match(written):
        written = written.replace(grouped[1], "")
    runs = _PARTS.findall(written)
    value = tuple(run.lstrip("0") for run in runs)
    if decimal := _DECIMAL.fullmatch(written):
        whole, fraction = decimal[1].lstrip("0"), decimal[2].rstrip("0")
        value = (f"{whole}.{fraction}" if fraction else whole,)
    is_amount = bool((decimal or _FRACTION.fullmatch(written)) and not _PADDED.match(written))
    is_hyphened = match.string.endswith("-", 0, match.start())
    is_negative = None if is_hyphened else match["sign"] not in (None, "+")
    parts = tuple(run.lstrip("0") for run in _PARTS.findall(match["digits"]))
    return Numeral(*match.span(), value, "".join(runs), parts, is_amount, is_negative, before, after)


def _is_same(one: Numeral, other: Numeral) -> bool:
    """By value; or as codes, if one is not cut, or they are too long for it to matter where they are."""
    if one.value != other.value and (one.digits != other.digits or one.is_amount or other.is_amount):
        return False
    if {one.is_negative, other.is_negative} == {True, False}:
        return False
    if one.value == other.value or 1 in (len(one.value), len(other.value)):
        return True
    has_long_part = max(map(len, one.parts + other.parts)) > _GROUP
    return has_long_part and (len(one.parts) != len(other.parts) or len(one.digits) > _DATE)


def _mistaken(theirs: Reading, own: Reading) -> list[Numeral]:
    """Those of theirs that stand against another number, which they look like or have changed places with.

    One alone has only moved, as in 3 May 2020 and May 3 2020, unless it has both of the other's words beside it.
    """
    mistaken, moved = [], set()
    for (other, their_fit), (one, own_fit) in product(_astray(theirs, own), _astray(own, theirs)):
        fit = _fit(one, other)
        if fit <= max(own_fit, their_fit):
            continue
        if _LACKED in (own_fit, their_fit):
            if _only_looks_like(one, other):
                mistaken.append(other)
        elif fit == 2 * _BESIDE:
            mistaken.append(other)
        elif fit >= _BESIDE:
            moved.add(other)
    return [*mistaken, *moved] if len({*mistaken, *moved}) > 1 else mistaken


def _astray(own: Reading, other: Reading) -> Iterator[tuple[Numeral, int]]:
    """Each that the other does not have between the same words, nor spaced as in 1 000; and its best fit there."""
    for one in own.numerals:
        fit = max((_fit(one, theirs) for theirs in other.numerals if _is_same(one, theirs)), default=_LACKED)
        if fit < 2 * _BESIDE and " ".join(_PARTS.findall(own.text, one.start, one.end)) not in other.spaced:
            yield one, fit


def _only_looks_like(one: Numeral, other: Numeral) -> bool:
    """Of two that are not the same: whether one has all the digits or the parts of the other."""
    if one.value == other.value or one.digits == other.digits:
        return True
    fewer, more = sorted((set(one.parts), set(other.parts)), key=len)
    if any(each.is_amount or len(each.parts) > len(each.value) for each in (one, other)):
        shorter, longer = sorted((one.digits.strip("0"), other.digits.strip("0")), key=len)
        return (shorter in longer or fewer <= more) and _fit(one, other) >= _BESIDE
    # A code may be given in part, and a date from either end.
    is_turned = len(one.parts) > 2 and (len(one.parts[0]) > _GROUP) != (len(other.parts[0]) > _GROUP)
    return len(one.parts) == len(other.parts) and fewer <= more and not is_turned


def _fit(one: Numeral, other: Numeral) -> int:
    """How alike their places are. A side on which neither has a word counts for 1."""
    fit = 0
    for mine, theirs in (one.before, other.before), (one.after, other.after):
        if mine == theirs:
            fit += _BESIDE if mine else 1
    return fit
