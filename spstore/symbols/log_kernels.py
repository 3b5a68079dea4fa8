"""Cutting many log lines at once: first into tokens, and then rows of tokens into values.

`text` is always the lines' code points, with a line break after each. No token holds white space, so no scan passes it.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from spstore.jit import kernel, step
from spstore.symbols.log_tables import (
    AT_SIGN,
    DATE,
    DAY,
    DIGIT,
    DOT,
    FLAG,
    HASH_BASE,
    HASH_MASK,
    LETTER,
    LIST,
    LOWER,
    MARK,
    MONTH,
    NAME,
    NAMES,
    NOT_HEX,
    NUMBER,
    OUTSIDE,
    PATH,
    SLASH,
    SPACE,
    TABLE_MASK,
    TIME,
    TRAITS,
    UNIT,
    UNSPACED,
    UPPER,
    WORD,
    ZONE,
    Array,
)
from spstore.symbols.log_tokens import ESCAPE, GLUE
from spstore.symbols.shapes import SEPARATOR
from spstore.symbols.value_costs import STEP_BITS

SHORTEST_LIST = 5  # a shorter row of values is more often several fields than one
LONGEST_AGENT = 400  # characters searched for the end of a quotation that names a program, so that time stays linear

_STEP_BITS = np.array(STEP_BITS)
_ESCAPE, _GLUE, _SEPARATOR = map(ord, (ESCAPE, GLUE, SEPARATOR))
_ZERO: Any = np.int64(0)  # a literal would have each step that it is passed to compiled twice
_START, _END, _SORT = range(3)  # the columns of `tokens`


class Cuts(NamedTuple):
    """For each line: its key, its values with SEPARATOR between them, and their bits.

    A key is the line with GLUE before each glued token, and `{` and the number of its class for each value.
    """

    keys: list[str]
    values: list[str]
    bits: list[float]


def cut_lines(lines: Sequence[str]) -> Cuts:
    text = np.frombuffer("\n".join([*lines, "\n\n\n"]).encode("utf-32-le", "surrogatepass"), np.int32)
    lengths = np.fromiter(map(len, lines), np.int64, len(lines))
    keys, values = np.empty(3 * len(text), np.int32), np.empty(2 * len(text), np.int32)
    keys_end, values_end = _cut_all(text, lengths, np.empty((lengths.max() + 3, 3), np.int64), keys, values)
    joined = str(values[:values_end].data, "utf-32-le", "surrogatepass")
    bits = _value_bits(np.frombuffer(joined.encode(errors="surrogatepass"), np.uint8), _STEP_BITS, np.zeros(len(lines)))
    all_keys = str(keys[:keys_end].data, "utf-32-le", "surrogatepass").split("{}")
    return Cuts(all_keys[:-1], joined.split("\n")[:-1], bits.tolist())


@kernel
def _cut_all(text: Array, lengths: Array, tokens: Array, keys: Array, values: Array) -> tuple[int, int]:
    """Write each line's key, ended by `{}`, and its values, ended by a line break. Neither can hold its own end.

    `tokens` is room for one line's. The result is how much of `keys` and of `values` is filled.
    """
    done = key = value = _ZERO
    for length in lengths:
        line_start, stop, first_value = done, done + length, value
        count = _tokenize(text, done, stop, tokens)
        token = _ZERO
        while token < count:
            start = tokens[token, _START]
            if start == done and start > line_start:
                keys[key] = _GLUE
                key += 1
            key = _copy(text, done, start, keys, key)
            last, sort = _value(text, tokens, token)
            done = tokens[last, _END]
            if sort == WORD:
                key = _copy(text, start, done, keys, key)
            else:
                keys[key], keys[key + 1] = ord("{"), ord("0") + sort
                key += 2
                if value > first_value:
                    values[value] = _SEPARATOR
                    value += 1
                value = _copy(text, start, done, values, value)
            token = last + 1
        key = _copy(text, done, stop, keys, key)
        keys[key], keys[key + 1], values[value] = ord("{"), ord("}"), ord("\n")
        done, key, value = stop + 1, key + 2, value + 1
    return key, value


@step
def _copy(text: Array, start: int, end: int, target: Array, at: int) -> int:
    while start < end:
        target[np.uint64(at)] = text[np.uint64(start)]
        start, at = start + 1, at + 1
    return at


@kernel
def _value_bits(values: Array, step_bits: Array, bits: Array) -> Array:
    """`value_costs.value_bits` for each line of `values`, in UTF-8."""
    line, before, total = 0, _SEPARATOR, 0.0
    for byte in values:
        if byte != ord("\n"):
            total += step_bits[before, byte]
            before = byte
            continue
        if total:
            bits[line] = total + step_bits[before, _SEPARATOR]
        line, before, total = line + 1, _SEPARATOR, 0.0
    return bits


# Tokens.


@step
def _traits(text: Array, at: int) -> int:
    return np.int64(TRAITS[np.uint64(min(text[np.uint64(at)], 0xFFFF))])  # type: ignore[return-value]


@step
def _tokenize(text: Array, at: int, stop: int, tokens: Array) -> int:
    """Give each token of a line a row, and return their number. Three rows that no value can take follow them."""
    count, quoted = 0, False
    while at < stop:
        traits = _traits(text, at)
        if traits & SPACE:
            at += 1
            continue
        end, sort = at + 1, WORD
        if _starts_path(text, at):
            end, sort = _path_end(text, at, quoted), PATH
        elif not traits & OUTSIDE:
            end, sort = _compound(text, at, quoted)
            if quoted and sort == NAME and text[at - 1] == ord('"'):
                end = _agent_end(text, at, end)
            elif sort != WORD and traits & UPPER and _is_level_and_date(text, at, end):
                tokens[count, _START], tokens[count, _END], tokens[count, _SORT] = at, at + 1, WORD
                count, at, sort = count + 1, at + 1, DATE
        elif traits & DOT:
            while text[end] == ord("."):
                end += 1
        elif text[at] == ord('"'):
            quoted = not quoted
        elif text[at] == _ESCAPE:
            end = _colour_end(text, at)
        tokens[count, _START], tokens[count, _END], tokens[count, _SORT] = at, end, sort
        count, at = count + 1, end
    for row in range(count, count + 3):
        tokens[row, _START], tokens[row, _END], tokens[row, _SORT] = stop, stop, WORD
    return count


@step
def _is_level_and_date(text: Array, start: int, end: int) -> bool:
    """`E0314` or `E20260314` before a clock, as glog and klog write them."""
    if end - start not in (5, 9) or _digits_end(text, start + 1) != end or text[end] != ord(" "):
        return False
    is_level = text[start] in (ord("D"), ord("I"), ord("W"), ord("E"), ord("F"))
    return is_level and _digits_end(text, end + 1) == end + 3 and text[end + 3] == ord(":")


@step
def _colour_end(text: Array, at: int) -> int:
    end = at + 2
    while _traits(text, end) & DIGIT or text[end] == ord(";"):
        end += 1
    return end + 1 if text[at + 1] == ord("[") and _traits(text, end) & LETTER else at + 1


@step
def _starts_path(text: Array, at: int) -> bool:
    """`/a`, `./a`, `../a` or `C:\\`."""
    if text[at + 1] == ord(":") and text[at + 2] == ord("\\"):
        return _traits(text, at) & LETTER != 0
    slash = at
    while text[slash] == ord(".") and slash < at + 2:
        slash += 1
    return bool(text[slash] == ord("/") and not _traits(text, slash + 1) & (SPACE | SLASH | UNSPACED))


@step
def _path_end(text: Array, at: int, quoted: bool) -> int:
    """Outside quotation marks, punctuation that may belong to the sentence ends a path."""
    end = at + 1
    while True:
        traits, character = _traits(text, end), text[end]
        if traits & SPACE or character == _ESCAPE or character == ord('"') or _is_escaped_quote(text, end):
            break
        inner = character in (ord("."), ord(":"), ord("?"), ord("&"), ord("="), ord("!"))
        if traits & MARK and not (inner or quoted):
            break
        end += 1
    while end > at + 1 and text[end - 1] in (ord("."), ord(":")):
        end -= 1
    return end


@step
def _is_escaped_quote(text: Array, at: int) -> bool:
    return bool(text[at] == ord("\\") and text[at + 1] == ord('"'))


@step
def _agent_end(text: Array, start: int, end: int) -> int:
    """A quotation such as `"Agent/5.0 (X11; Linux)"`, a product with a comment or with other products, is one value."""
    if not _traits(text, start) & LETTER or not _traits_of(text, start, end) & SLASH:
        return end
    at, goes_on = end, False
    while text[at] != ord('"'):
        if at > start + LONGEST_AGENT or (_traits(text, at) & SPACE and text[at] != ord(" ")):
            return end
        goes_on |= text[at] in (ord("("), ord("/"))
        at += 1
    return at if goes_on and text[at - 1] != ord(" ") else end


@step
def _traits_of(text: Array, start: int, end: int) -> int:
    traits = 0
    for at in range(start, end):
        traits |= _traits(text, at)
    return traits


@step
def _compound(text: Array, start: int, quoted: bool) -> tuple[int, int]:
    """The end and the sort of a run, or of several that colons join into a URL, an address, a time or a name."""
    end, sort = _run(text, start)
    if text[end] == ord(":"):
        if text[end + 1] == text[end + 2] == ord("/") and _traits(text, start) & LETTER:
            return _path_end(text, end, quoted), PATH
        address_end = _address_end(text, start)
        if address_end:
            return address_end, NAME
    if sort not in (NUMBER, NAME):
        return end, sort
    while text[end] == ord(":") and not _traits(text, end + 1) & OUTSIDE:
        further, next_sort = _run(text, end + 1)
        if next_sort not in (NUMBER, NAME, PATH):
            break
        end, sort = further, NAME
    if sort == NAME and _traits(text, start) & DIGIT:
        sort = _time_sort(text, start, end)
    # Thousands, or thousandths of a second.
    while text[end] == ord(",") and (sort == TIME or (sort == NUMBER and _has_short_end(text, start, end))):
        if _digits_end(text, end + 1) != end + 4 or not _traits(text, end + 4) & OUTSIDE or _goes_on(text, end + 4):
            break
        end += 4
    return end, sort


@step
def _has_short_end(text: Array, start: int, end: int) -> bool:
    """Whether a number is of one or two digits, or has thousands already. `200,404` is more likely two fields."""
    return bool(end - start < 3 or text[end - 4] == ord(",")) and _traits(text, end - 1) & DIGIT != 0


@step
def _digits_end(text: Array, at: int) -> int:
    while _traits(text, at) & DIGIT:
        at += 1
    return at


@step
def _goes_on(text: Array, at: int) -> bool:
    """Whether a dot or an apostrophe, or two dots, lie inside a run."""
    if text[at] != ord(".") and text[at] != ord("'"):
        return False
    return not _traits(text, at + 2 if text[at + 1] == text[at] else at + 1) & OUTSIDE


@step
def _run(text: Array, start: int) -> tuple[int, int]:
    """The end and the sort of a run of characters that are not punctuation."""
    end, seen, digits, hashed = start, _ZERO, _ZERO, _ZERO
    while True:
        traits = _traits(text, end)
        if traits & OUTSIDE and not _goes_on(text, end):
            break
        if not traits & (LETTER | DIGIT) and end > start and _breaks_run(text, end):
            break
        seen |= traits
        if traits & DIGIT:
            digits += 1
        hashed = (hashed * HASH_BASE + text[np.uint64(end)]) & HASH_MASK
        end += 1
    if text[end] == ord("=") and digits < 2 and (seen & LETTER or not digits):
        return end, WORD  # a key, whatever it looks like
    if digits:
        return end, _sort_with_digits(text, start, end, seen, digits)
    if seen & (SLASH | DOT | AT_SIGN):
        sort = _sort_with_marks(text, start, end, seen)
        if sort != WORD:
            return end, sort
    if end - start >= 8 and not seen & NOT_HEX:
        return end, NUMBER
    row = hashed & TABLE_MASK
    while NAMES[row, 0] and NAMES[row, 0] != hashed:
        row = (row + 1) & TABLE_MASK
    return end, NAMES[row, 1]


@step
def _breaks_run(text: Array, at: int) -> bool:
    """Before an escaped quotation mark, and before the offset from a named address, as in `main+0x1f`."""
    is_offset = text[at] == ord("+") and text[at + 1] == ord("0") and text[at + 2] == ord("x")
    return bool(is_offset) or _is_escaped_quote(text, at)


@step
def _sort_with_digits(text: Array, start: int, end: int, seen: int, digits: int) -> int:
    if not seen & NOT_HEX or _is_number(text, start, end):
        return NUMBER
    if seen & SLASH and not _traits(text, start) & DIGIT:
        is_product = _traits(text, start) & UPPER and _traits(text, end - 1) & DIGIT
        return NAME if is_product else PATH
    if digits > 1 or seen & (DOT | SLASH | AT_SIGN) or end - start < 4:
        return NAME
    for at in range(start + 1, end):
        if _traits(text, at) & DIGIT and _traits(text, at - 1) & LETTER:
            return WORD  # `ssh2` and `log4j` never change. If `eth0` does, the learner sees it.
    return NAME


@step
def _is_number(text: Array, start: int, end: int) -> bool:
    """Decimal, with any sign, fraction, exponent and short unit; a duration (`1h2m3.5s`); or hex after `0x`."""
    if text[start] in (ord("-"), ord("+"), ord("#")):
        start += 1
    at = _digits_end(text, start)
    if at == start:
        return False
    if at == start + 1 and text[at] == ord("x"):
        return not _traits_of(text, at + 1, end) & NOT_HEX
    if at + 2 < end and text[end - 1] in (ord("h"), ord("m"), ord("s")):
        while text[at] in (ord("d"), ord("h"), ord("m")) and _traits(text, at + 1) & DIGIT:
            at = _digits_end(text, at + 1)
    if text[at] == ord("."):
        at = _digits_end(text, at + 1)
    if at >= end or (text[at] == ord("%") and at + 1 == end):
        return True
    if text[at] in (ord("e"), ord("E")) and _digits_end(text, at + 2) == end:
        return True
    return end - at <= 3 and not _traits_of(text, at, end) & (DIGIT | DOT | SLASH)


@step
def _sort_with_marks(text: Array, start: int, end: int, seen: int) -> int:
    """Paths, and the names of hosts, files, packages and mailboxes. `I/O` and `java.io.IOException` are words."""
    slashes = dots = 0
    last_part = start
    for at in range(start, end):
        if _traits(text, at) & SLASH:
            slashes += 1
        elif text[at] == ord("."):
            dots, last_part = dots + 1, at + 1
    if slashes:
        is_path = seen & LETTER and (slashes > 1 or dots)
        return PATH if is_path or (end - start == 1 and text[start] == ord("/")) else WORD
    if seen & AT_SIGN:
        return NAME if text[start] != ord("@") and text[end - 1] != ord("@") else WORD
    if text[end] == ord("(") or _traits(text, last_part) & UPPER:
        return WORD
    if dots > 1 and _traits(text, start) & LOWER:
        return NAME
    return NAME if 2 <= end - last_part <= 5 and not _traits_of(text, last_part, end) & UPPER else WORD


@step
def _address_end(text: Array, start: int) -> int:
    """The end of short hexadecimal groups that have a double colon or five single ones between them, or 0."""
    at, group, colons, doubled = start, 0, 0, False
    while at < start + 60:
        if text[at] == ord(":"):
            doubled |= text[at - 1] == ord(":")
            colons, group = colons + 1, 0
        elif _traits(text, at) & NOT_HEX or group == 4:
            break
        else:
            group += 1
        at += 1
    while text[at - 1] == ord(":"):
        at, colons = at - 1, colons - 1
    is_whole = _traits(text, at) & OUTSIDE and not _goes_on(text, at)
    return at if is_whole and (colons >= 5 or (doubled and colons and _traits_of(text, start, at) & DIGIT)) else 0


@step
def _time_sort(text: Array, start: int, end: int) -> int:
    """TIME if a token ends in a clock, DATE if it is only a date, and otherwise NAME."""
    dashes = dots = letters = 0
    for at in range(start, end):
        if text[at] == ord(":"):
            hour_is_short = at - start <= 2 or not _traits(text, at - 2) & _traits(text, at - 3) & DIGIT
            is_clock = dashes == 2 or (hour_is_short and dots != 3 and letters <= 1)
            return TIME if is_clock and letters <= 4 and 0 < _digits_end(text, at + 1) - at - 1 <= 2 else NAME
        if text[at] == ord("-") or text[at] == ord("/"):
            dashes += 1
        elif text[at] == ord("."):
            dots += 1
        elif not _traits(text, at) & DIGIT:
            letters += 1
    return DATE if dashes == 2 and not dots and letters in (0, 3) and 8 <= end - start <= 11 else NAME


# Values.


@step
def _value(text: Array, tokens: Array, first: int) -> tuple[int, int]:
    """The last token and the class of the value that starts here, or this token and WORD."""
    sort = tokens[first, _SORT]
    if sort in (WORD, FLAG):
        return first, sort
    last = _time_end(text, tokens, first)
    if last >= 0:
        return last, TIME
    if sort > LIST:
        return first, WORD
    if sort == NUMBER and _next(text, tokens, first, UNIT) == first + 1:
        return first + 1, NUMBER
    last, items = first, 1
    while _next(text, tokens, last, sort):
        last, items = _next(text, tokens, last, sort), items + 1
    return (last, LIST) if items >= SHORTEST_LIST else (first, sort)


@step
def _next(text: Array, tokens: Array, token: int, sort: int) -> int:
    """The next token, if it is of this sort and only spaces or a comma and spaces lie before it. Otherwise 0."""
    following, at = token + 1, tokens[token, _END]
    if text[at] == ord(","):
        following, at = following + 1, at + 1
    if tokens[following, _SORT] != sort or text[at] != ord(" "):
        return 0
    while text[at] == ord(" "):
        at += 1
    return following if at == tokens[following, _START] else 0


@step
def _time_end(text: Array, tokens: Array, first: int) -> int:
    """The last token of a date, a clock or both, with any weekday, zone and year. Otherwise -1."""
    last = first
    if tokens[first, _SORT] == DAY:
        last = _next(text, tokens, first, MONTH) or _next(text, tokens, first, NUMBER) or first
    sort = tokens[last, _SORT]
    if sort in (MONTH, NUMBER):
        if sort == NUMBER and _size(tokens, last) > 2:
            return -1
        last = _next(text, tokens, last, NUMBER if sort == MONTH else MONTH)
        if not last:
            return -1
        last = _next_year(text, tokens, last) or last
    elif sort not in (DATE, TIME):
        return -1
    if sort != TIME:
        last = _next(text, tokens, last, TIME) or last
    offset = _next(text, tokens, last, NUMBER)
    if offset and _size(tokens, offset) == 5 and text[tokens[offset, _START]] in (ord("+"), ord("-")):
        last = offset
    last = _next(text, tokens, last, ZONE) or last
    return (_next_year(text, tokens, last) if tokens[first, _SORT] == DAY else 0) or last


@step
def _next_year(text: Array, tokens: Array, token: int) -> int:
    year = _next(text, tokens, token, NUMBER)
    return year if _size(tokens, year) == 4 and text[tokens[year, _START]] in (ord("1"), ord("2")) else 0


@step
def _size(tokens: Array, token: int) -> int:
    return tokens[token, _END] - tokens[token, _START]  # type: ignore[no-any-return]
