"""What the cutter of log lines knows of characters and of names.

These tables are compiled into `log_kernels`, so touch that file after an edit here.
"""

from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from spstore.symbols.log_tokens import ESCAPE, GLUE

Array = NDArray[Any]

# A token's sort. The first six are in the order of VALUE_CLASSES; DATE is a TIME that a clock may follow.
_SORTS = cast(list[int], np.arange(12))  # with plain integers, Numba would compile a step anew for each
NUMBER, TIME, PATH, NAME, FLAG, LIST, DATE, MONTH, DAY, ZONE, UNIT, WORD = _SORTS

# A character's traits. A run of characters has all the traits of any of them.
SPACE, MARK, UNSPACED, DIGIT, LOWER, UPPER, NOT_HEX, SLASH, DOT, AT_SIGN = (1 << bit for bit in range(10))
OUTSIDE, LETTER = SPACE | MARK | UNSPACED, LOWER | UPPER

_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_ZONES = "AM PM UTC GMT EST EDT CST CDT MST MDT PST PDT AEST AEDT ACST ACDT AWST NZST NZDT CET CEST EET EEST WET WEST"
_PERIODS = "sec msec min second millisecond minute hour day"
_SIZES = "B kB KB MB GB TB PB KiB MiB GiB TiB PiB"
_NAMED = {
    MONTH: [name[:end] for name in _MONTHS.split() for end in (3, None)] + ["Sept"],
    DAY: [name[:end] for name in _DAYS.split() for end in (3, None)] + ["Tues"],
    ZONE: [*_ZONES.split(), "BST", "IST", "JST", "KST", "MSK"],
    FLAG: [case(flag) for flag in ("true", "false", "null") for case in (str.lower, str.title, str.upper)],
    UNIT: [
        *(period + plural for period in _PERIODS.split() for plural in ("", "s")),
        *(size + rate for size in _SIZES.split() for rate in ("", "/s")),
        *(prefix + unit for prefix in "kKMG" for unit in ("b", "bps", "Hz")),
        *(prefix + "s" for prefix in ("", "n", "u", "µ", "m")),
    ],
}
HASH_BASE, HASH_MASK, TABLE_MASK = 1_000_003, 2**40 - 1, 2**11 - 1


def _trait_table() -> Array:
    """By code point. The last entry serves all beyond it."""
    table = np.full(2**16, NOT_HEX, np.int16)
    table[0x2E80:0xAC00] = table[0xF900:0xFB00] = table[0xFF00:0xFFF0] = UNSPACED | NOT_HEX
    spaces = "".join(filter(str.isspace, map(chr, range(0x3001))))
    marks = "=,;:()[]{}<>\"'`|!?&" + GLUE + ESCAPE
    groups = {ascii_lowercase: LOWER, ascii_uppercase: UPPER, "/\\": SLASH, "@": AT_SIGN, ".": DOT | MARK, marks: MARK}
    for characters, traits in {**groups, digits: DIGIT, spaces: SPACE}.items():
        table[list(map(ord, characters))] = traits | NOT_HEX
    table[list(map(ord, digits + "abcdefABCDEF"))] &= ~NOT_HEX
    return table


def _name_table() -> Array:
    """An open hash table: each row has a name's hash and its sort. An empty one has 0 and WORD."""
    table = np.tile(np.array([0, WORD]), (TABLE_MASK + 1, 1))
    for sort, names in _NAMED.items():
        for name in names:
            hashed = 0
            for character in name:
                hashed = (hashed * HASH_BASE + ord(character)) & HASH_MASK
            row = hashed & TABLE_MASK
            while table[row, 0]:
                row = (row + 1) & TABLE_MASK
            table[row] = hashed, sort
    return table


TRAITS, NAMES = _trait_table(), _name_table()
