"""Finding and reading a written time.

`text` is bytes that end with a few line breaks, which match nothing and so stop every scan. A function that reads a
part of a time returns the place after it, or FAILED. Times are microseconds since 1970, on the writer's clock until a
zone is known.
"""

import numpy as np
from numpy.typing import NDArray

from spstore.jit import kernel, step

Bytes = NDArray[np.uint8]
Ints = NDArray[np.int64]

NONE = np.iinfo(np.int64).min
FAILED = -1
SECOND = 1_000_000
MINUTE = 60 * SECOND
DAY = 1440 * MINUTE
AHEAD = DAY  # a zone and a bad clock can put a time so far after its arrival, and no further

HEAD_WORDS = 2  # may stand before a time: a weekday, a level, a program's name
HEAD_BYTES = 100  # a time in square brackets may start this far in, as in an access log
NAMED_BYTES = 1000  # and one under a name such as "time" this far, in a line of JSON

# Figures alone can be in three orders, and a form gives its reading to each order that it belongs to.
ORDERS = 3
_YEAR_FIRST, _DAY_FIRST, _MONTH_FIRST, _ANY = 1, 2, 4, 7

# Y is four figures and y two; m and d are one or two, M and D just two; b is a month's name, L a capital letter.
# "-" is a hyphen, slash or dot, "/" is either of the first two, and a space is a run of spaces and commas.
_DATES = {
    **dict.fromkeys(["Y-m-d", "YMD", "d-b-Y", "d b Y", "b d Y", "Y-b-d", "Y b d", "d.m.Y", "d-b-y"], _ANY),
    **dict.fromkeys(["d/m/Y", "d-m-y"], _DAY_FIRST),
    "m/d/Y": _MONTH_FIRST | _YEAR_FIRST,
    "m/d/y": _MONTH_FIRST,
    "y-m-d": _YEAR_FIRST,
    **dict.fromkeys(["yMD", "b d", "d b", "m-d", "LMD", "LYMD"], _ANY),
}
_FORMS = np.array([list(form.encode().ljust(6, b"\0")) for form in _DATES], dtype=np.uint8)
_FORM_ORDERS = np.array(list(_DATES.values()))
# How many figures each form may start with, which rules most of them out at a glance.
_LEADS = {"b": (0, 0), "L": (0, 0), "YM": (8, 8), "yM": (6, 6), "Y": (4, 4)}
_FORM_LEADS = np.array([_LEADS.get(form[:2], _LEADS.get(form[0], (1, 2))) for form in _DATES])

# In hours. CST, IST and BST each stand for several zones, so they are left out.
_ZONES = {"z": 0, "ut": 0, "utc": 0, "gmt": 0, "wet": 0, "west": 1, "cet": 1, "cest": 2, "eet": 2, "eest": 3, "msk": 3}
_ZONES |= {"jst": 9, "kst": 9, "aest": 10, "aedt": 11, "nzst": 12, "nzdt": 13}
_ZONES |= {"edt": -4, "est": -5, "cdt": -5, "mdt": -6, "mst": -7, "pdt": -7, "pst": -8}


def _codes(words: str) -> Ints:
    """Each word as `_word` gives it: its last eight letters, as one number."""
    return np.array([int.from_bytes(word.encode()[-8:]) for word in words.split()])


_ZONE_NAMES, _ZONE_HOURS = _codes(" ".join(_ZONES)), np.array(list(_ZONES.values()))
_MONTHS = _codes(
    "jan feb mar apr may jun jul aug sep oct nov dec "
    "january february march april may june july august september october november december"
)
_WEEKDAYS = _codes("mon tue wed thu fri sat sun monday tuesday wednesday thursday friday saturday sunday")
_SURE_NAMES = _codes("time timestamp ts asctime")
_TIME_NAMES = np.concatenate((_SURE_NAMES, _codes("t date datetime")))  # these may as well be a booking's
_TIME_ENDINGS = _codes("local iso")  # of nginx's time_local and time_iso8601
_TIME, _AUDIT = (int(code) for code in _codes("time audit"))
# How well a time's place shows it to be the event's, from the worst. The first of the best in a line counts.
_NOWHERE, _INSIDE, _DOUBTFUL, _SURE = range(4)
_ESCAPE = 0x1B
_AM, _PM = (int(code) for code in _codes("am pm"))


@kernel
def head_times(text: Bytes, starts: Ints, now: Ints, year: int) -> tuple[Ints, NDArray[np.bool_]]:
    """For each line: its time in each order, or NONE; and whether that is in UTC.

    `starts` has the place of each line and of the end, `now` each line's arrival, and `year` is 0 if none is given.
    """
    readings = np.full((len(now), ORDERS), NONE)
    in_utc = np.zeros(len(now), np.bool_)
    reading = np.empty(ORDERS, np.int64)
    for line in range(len(now)):
        start, limit = starts[line], now[line] + AHEAD
        is_json = text[start] == ord("{")
        stop = min(starts[line + 1], start + (NAMED_BYTES if is_json else HEAD_BYTES))
        at, words, best = start, 0, _NOWHERE
        while at < stop and best != _SURE:
            if text[at] == _ESCAPE and text[at + 1] == ord("["):  # a colour code
                at = _skip(text, at + 2, b"0123456789;") + 1
                continue
            if not _is_alphanumeric(text[at]):
                at += 1
                continue
            before = text[at - 1] if at > start else ord(" ")
            leading = not is_json and (before == ord("[") or (words <= HEAD_WORDS and not _is_in(before, b"=/.-")))
            named = _named(text, start, at, is_json) if words > 0 and _is_digit(text[at]) else _NOWHERE
            standing = _SURE if leading else named
            if standing > best:
                for order in range(ORDERS):
                    reading[order] = NONE
                end, is_utc = _time(text, at, limit, year, False, reading)
                if end == FAILED and (named != _NOWHERE or words == 0):
                    after, moment = _epoch(text, at)
                    if after != FAILED and 10**9 * SECOND <= moment <= limit:
                        end, reading[:], is_utc = after, moment, True
                if end != FAILED:
                    best, in_utc[line] = standing, is_utc
                    for order in range(ORDERS):
                        readings[line, order] = reading[order]
            if words == 0 or _is_in(before, b' \t[("|'):
                words += 1
            while _is_alphanumeric(text[at]):
                at += 1
    return readings, in_utc


@kernel
def value_times(text: Bytes, now: int, year: int) -> tuple[Ints, bool]:
    """The same for a value that is a time and nothing else. It may be a date alone, and may lie in the future."""
    readings = np.full(ORDERS, NONE)
    end, moment = _epoch(text, 0)
    if end != FAILED and text[end] == ord("\n"):
        readings[:] = moment
        return readings, True
    at, word = _word(text, 0)
    start = _skip(text, at, b" ,") if _place(word, _WEEKDAYS) != FAILED else 0
    return readings, _time(text, start, now + AHEAD, year, True, readings)[1]


@step
def _time(text: Bytes, start: int, limit: int, given_year: int, alone: bool, readings: Ints) -> tuple[int, bool]:
    """Fill in `readings` from the forms that fit here. Also says whether they are in UTC."""
    found, in_utc, unread = FAILED, False, _ANY
    lead = _number(text, start, 0, 9)[0] - start
    for form in range(len(_FORMS)):
        if not _FORM_LEADS[form, 0] <= lead <= _FORM_LEADS[form, 1]:
            continue
        at, year, month, day = _date(text, start, form)
        if at == FAILED:
            continue
        clock, offset = 0, NONE
        if not (alone and text[at] == ord("\n")):
            at, clock = _clock(text, at)
            if at == FAILED:
                continue
            at, offset = _zone(text, at)
            if year == 0 and _FORMS[form, 0] == ord("b") and text[at] == ord(" "):  # as the C library writes it
                at, year, offset = _late_year(text, at, offset)
        moment = _moment(year or given_year, month, day, clock, limit)
        if moment == NONE or (text[at] != ord("\n") if alone else moment > limit):
            continue
        found, in_utc = at, offset != NONE
        for order in range(ORDERS):
            if unread & _FORM_ORDERS[form] & (1 << order):
                readings[order] = moment - offset if in_utc else moment
        unread &= ~_FORM_ORDERS[form]
        if not unread:
            break
    return found, in_utc


@step
def _date(text: Bytes, at: int, form: int) -> tuple[int, int, int, int]:
    """The place after it, and its year (or 0), month and day."""
    year = month = day = 0
    for place in range(_FORMS.shape[1]):
        part = _FORMS[form, place]
        if part == 0 or at == FAILED:
            break
        if part == ord("Y"):
            at, year = _number(text, at, 4, 4)
            at = at if 1000 <= year <= 9000 else FAILED
        elif part == ord("y"):
            at, year = _number(text, at, 2, 2)
            year += 2000 if year < 69 else 1900
        elif _is_in(part, b"mM"):
            at, month = _number(text, at, 1 if part == ord("m") else 2, 2)
        elif _is_in(part, b"dD"):
            at, day = _number(text, at, 1 if part == ord("d") else 2, 2)
        elif part == ord("b"):
            at, word = _word(text, at)
            named = _place(word, _MONTHS)
            at, month = (at if named != FAILED else FAILED), named % 12 + 1
        elif part == ord(" "):
            at = _skip(text, at, b" ,") if _is_in(text[at], b" ,") else FAILED
        else:
            at = at + 1 if _fits(text[at], part) else FAILED
    if at == FAILED or _is_digit(text[at]):
        return FAILED, 0, 0, 0
    return at, year, month, day


@step
def _fits(byte: int, part: int) -> bool:
    if part == ord("L"):
        return ord("A") <= byte <= ord("Z")
    if part == ord("-"):
        return _is_in(byte, b"-/.")
    return byte == part or (part == ord("/") and byte == ord("-"))


@step
def _clock(text: Bytes, date_end: int) -> tuple[int, int]:
    """The time of day that follows a date: 15:04, 15:04:05, 15.04.05 or 150405, with any fraction, AM or PM."""
    start = _skip(text, date_end, b" \t,T:_-")
    at, packed = _number(text, start, 6, 6)
    if at != FAILED and date_end >= 6 and _number(text, date_end - 6, 6, 6)[0] != FAILED:
        hour, minute, second = packed // 10000, packed // 100 % 100, packed % 100
    else:
        at, hour = _number(text, start, 1, 2)
        if at == FAILED or not _is_in(text[at], b":."):
            return FAILED, 0
        mark, second = text[at], 0
        at, minute = _number(text, at + 1, 1, 2)
        if at != FAILED and text[at] == mark and _is_digit(text[at + 1]):
            at, second = _number(text, at + 1, 1, 2)
        elif mark == ord("."):
            return FAILED, 0
    if at == FAILED or _is_digit(text[at]) or hour > 23 or minute > 59 or second > 60:
        return FAILED, 0
    at, fraction = _fraction(text, at)
    after, word = _word(text, at + 1 if text[at] == ord(" ") else at)
    if word in (_AM, _PM) and hour <= 12:
        at, hour = after, hour % 12 + (12 if word == _PM else 0)
    return at, (hour * 60 + minute) * MINUTE + second * SECOND + fraction


@step
def _fraction(text: Bytes, at: int) -> tuple[int, int]:
    if not (_is_in(text[at], b".,:") and _is_digit(text[at + 1])):
        return at, 0
    fraction, worth = 0, SECOND
    at += 1
    while _is_digit(text[at]):
        worth //= 10
        fraction += (text[at] - ord("0")) * worth
        at += 1
    return at, fraction


@step
def _zone(text: Bytes, clock_end: int) -> tuple[int, int]:
    """Its offset, or NONE: a name in capitals, +01, +0100 or +01:00, or both. After UTC or GMT, +1 will do."""
    end, offset = clock_end, NONE
    at = clock_end + 1 if text[clock_end] == ord(" ") else clock_end
    after, word = _word(text, at)
    place = _place(word, _ZONE_NAMES)
    if place != FAILED and text[after - 1] <= ord("Z") and not _is_digit(text[after]):
        end = at = after
        offset = _ZONE_HOURS[place] * 60 * MINUTE
    if _is_in(text[at], b"+-"):
        after, hours = _number(text, at + 1, 1 if offset == 0 else 2, 2)
        minutes = 0
        if after != FAILED and (_is_digit(text[after]) or (text[after] == ord(":") and _is_digit(text[after + 1]))):
            after, minutes = _number(text, _skip(text, after, b":"), 2, 2)
        if after != FAILED and hours <= 14 and minutes in (0, 30, 45) and not _is_alphanumeric(text[after]):
            end, offset = after, (hours * 60 + minutes) * (MINUTE if text[at] == ord("+") else -MINUTE)
    return end, offset


@step
def _late_year(text: Bytes, space: int, offset: int) -> tuple[int, int, int]:
    """A year after the clock, or 0, and the zone on either side of it."""
    at = space + 1
    if _is_in(text[at], b"BCI") and text[at + 1] == ord("S") and text[at + 2] == ord("T"):
        at += 4  # a zone that its name does not settle
    at, year = _number(text, at, 4, 4)
    if at == FAILED or not 1970 <= year < 2100 or _is_alphanumeric(text[at]):
        return space, 0, offset
    if offset == NONE:
        at, offset = _zone(text, at)
    return at, year, offset


@step
def _epoch(text: Bytes, start: int) -> tuple[int, int]:
    """Seconds since 1970, or with three, six or nine more figures, thousandths and so on."""
    at, seconds = _number(text, start, 9, 10)
    if at == FAILED:
        return FAILED, 0
    end, finer = _number(text, at, 0, 9)
    if (end - at) % 3 or _is_alphanumeric(text[end]):
        return FAILED, 0
    if end > at:
        return end, seconds * SECOND + finer * SECOND // 10 ** (end - at)
    end, fraction = _fraction(text, at) if text[at] == ord(".") else (at, 0)
    return end, seconds * SECOND + fraction


@step
def _moment(year: int, month: int, day: int, clock: int, limit: int) -> int:
    """With no year, the latest such moment up to `limit`."""
    latest = year or 1971 + limit // (365 * DAY)
    for candidate in range(latest, latest - (1 if year else 10), -1):
        if 1 <= month <= 12 and 1 <= day <= _days_before(candidate, month + 1) - _days_before(candidate, month):
            moment = (_days_before(candidate, month) + day - 1) * DAY + clock
            if year or moment <= limit:
                return moment
    return NONE


@step
def _days_before(year: int, month: int) -> int:
    """From 1970 to the first of a month, which may be the thirteenth."""
    if month < 3:  # a year counted from March has its leap day last
        year, month = year - 1, month + 12
    return 365 * year + year // 4 - year // 100 + year // 400 + (153 * (month - 3) + 2) // 5 - 719_468


@step
def _named(text: Bytes, start: int, at: int, is_json: bool) -> int:
    """The standing of a value, if `"time": "` or `time=`, or the like, comes just before. So may `audit(`."""
    if text[at - 1] == ord("("):
        return _SURE if not is_json and at - start >= 6 and _word(text, at - 6)[1] == _AUDIT else _NOWHERE
    end = at
    assigned = False
    while end > start and _is_in(text[end - 1], b'"=: '):
        end -= 1
        assigned |= _is_in(text[end], b"=:")
    name = end
    while assigned and name > start and (_is_alphanumeric(text[name - 1]) or text[name - 1] == ord("_")):
        name -= 1
    after, word = _word(text, name)
    if word == _TIME and text[after] == ord("_"):
        after, ending = _word(text, after + 1)
        after = _skip(text, after, b"0123456789") if _place(ending, _TIME_ENDINGS) != FAILED else FAILED
    if not name < end == after or _place(word, _TIME_NAMES) == FAILED:
        return _NOWHERE
    if not is_json:
        return _SURE
    key = name - 1 if text[name - 1] == ord("@") else name
    if not _is_outermost(text, start, key - 1):
        return _INSIDE
    return _SURE if after - name <= len("timestamp") and _place(word, _SURE_NAMES) != FAILED else _DOUBTFUL


@step
def _is_outermost(text: Bytes, start: int, quote: int) -> bool:
    """Whether a key of the JSON object at `start` opens there, and not one of an object or a string inside it."""
    at, depth, quoted = start, 0, False
    while at < quote:
        if text[at] == ord('"'):
            quoted = not quoted
        elif quoted:
            at += 1 if text[at] == ord("\\") else 0
        elif _is_in(text[at], b"{["):
            depth += 1
        elif _is_in(text[at], b"}]"):
            depth -= 1
        at += 1
    return text[quote] == ord('"') and depth == 1 and not quoted


@step
def _number(text: Bytes, start: int, fewest: int, most: int) -> tuple[int, int]:
    at, value = start, 0
    while at < start + most and _is_digit(text[at]):
        value = value * 10 + text[at] - ord("0")
        at += 1
    return (at if at >= start + fewest else FAILED), value


@step
def _word(text: Bytes, at: int) -> tuple[int, int]:
    code = 0
    while _is_letter(text[at]):
        code = code << 8 | text[at] | 0x20
        at += 1
    return at, code


@step
def _place(code: int, codes: Ints) -> int:
    for place in range(len(codes)):
        if codes[place] == code:
            return place
    return FAILED


@step
def _skip(text: Bytes, at: int, marks: bytes) -> int:
    while _is_in(text[at], marks):
        at += 1
    return at


@step
def _is_in(byte: int, marks: bytes) -> bool:
    for mark in marks:  # noqa: SIM110
        if byte == mark:
            return True
    return False


@step
def _is_digit(byte: int) -> bool:
    return ord("0") <= byte <= ord("9")


@step
def _is_letter(byte: int) -> bool:
    return ord("a") <= byte | 0x20 <= ord("z")


@step
def _is_alphanumeric(byte: int) -> bool:
    return _is_digit(byte) or _is_letter(byte)
