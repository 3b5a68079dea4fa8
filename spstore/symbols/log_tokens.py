"""Cutting a log line into words, punctuation and values. Nothing here depends on which digit a digit is."""

import re
from functools import lru_cache

GLUE = "·"
"""Starts a symbol that has no white space before it. In a line it is punctuation, so no word starts with it."""

VALUE_CLASSES = NUMBER, TIME, PATH, NAME, FLAG, LIST = "{number}", "{time}", "{path}", "{name}", "{flag}", "{list}"
"""The symbols that stand for values. Braces are punctuation, so no word can be mistaken for one."""

_SHORTEST_LIST = 5  # a shorter row of values is more often several fields than one
_LONGEST_QUOTE = 60  # tokens of a quotation that starts with a path, and so is one value
_REMEMBERED_WORDS, _LONGEST_REMEMBERED = 2**15, 100  # speed against memory

_UNSPACED = r"\u2e80-\ud7ff\uff00-\uffef"  # scripts with no spaces, where a number would take its whole sentence along
_INSIDE = rf"""[^=,;:()\[\]{{}}<>"'`|!?&.{GLUE}{_UNSPACED}]"""
_DATE = r"(?:\d{4}[-/]\d\d[-/]\d\d|\d\d?[-/](?:\d\d?|[A-Z][a-z]{2})[-/]\d{4})"
_CLOCK = r"\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?:Z|[+-]\d\d:?\d\d)?"

# A token's sort is one letter: t time, p path, n number, v other value, f flag, d day, m month, z zone, u unit,
# q quotation mark, w anything else; or one of the marks that can join values.
# Each repeat is bounded, or takes what it has read, so that a long line costs time in proportion.
_TOKEN = re.compile(
    rf"""(?P<t>(?:{_DATE}(?:[T:]{_CLOCK})?|{_CLOCK})(?![\w/-]|[:.]\w))
    |(?P<p>(?:[A-Za-z][\w+.]{{0,15}}://|[A-Za-z]:\\|\.{{0,2}}/(?=\w))[^"'`<>()\[\]{{}},;|]*(?<![.:]))
    |(?P<v>[\da-fA-F]{{1,4}}:(?::|[\da-fA-F]{{1,4}}::?)(?:[\da-fA-F]{{1,4}}::?){{0,30}}[\da-fA-F]{{1,4}}(?![\w/-]|\.\w))
    |{_INSIDE}++(?:[.']{{1,2}}{_INSIDE}++)*+|[{_UNSPACED}]+|\.+|.""",
    re.VERBOSE | re.ASCII,
)
_SORT = re.compile(
    r"""(?P<n>[-+#]?\d++(?:\.\d++)?(?:[eE][-+]?\d++|%|[A-Za-z]{1,3})?|(?:\dx|(?=.*\d)|(?=.{8}))[\da-fA-F]++)
    |(?P<p>/|(?=.*[/\\])(?:.*\d|.*\.|(?:[^/\\]*+[/\\]){2}).*)
    |(?P<v>(?=.*\d).*|[\w.+-]++@[\w.-]++|[a-z_-]++(?:\.[a-z_-]++(?:\.[A-Z]?[a-z_-][\w$-]*+)+|\.[a-z]{2,4}))
    |(?P<f>(?i:true|false|null))
    |(?P<d>Mon|Tues?|Wed|Thu|Fri|Sat|Sun|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day)
    |(?P<m>Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?
        |Sep(?:t|tember)?|Oct(?:ober)?|(?:Nov|Dec)(?:ember)?)
    |(?P<z>[AP]M|UTC|GMT|(?:[ECMP]|A[ECW]|NZ)[SD]T|[CEW]ES?T|[BIJK]ST|MSK)
    |(?P<u>(?:[kKMGTP]i?)?B(?:/s)?|[kKMG](?:b|bps|Hz)|[nuµm]?s|(?:m?sec|min|(?:milli)?second|minute|hour|day)s?)""",
    re.VERBOSE | re.ASCII,
)
_MARKS = {",": ",", ":": ":", "|": ":", "<": "<", ">": "<", '"': "q"}

# Over a line's sorts: two characters a token, " " or "_" for what comes before it and then its sort.
_VALUE = re.compile(
    rf"""[ _](?:
    (?P<time>(?:d(?:_,)?\ )?(?:(?:m\ n|n\ m)(?:(?:_,)?\ [nt]){{0,2}}(?:\ z(?:\ n)?)?|t(?:\ t)?(?:\ z)?))
    |(?P<number>(?:<_)?n\ u|n(?!_[,:]_[nvpft]|(?:(?:_,)?\ n){{{_SHORTEST_LIST - 1}}}))
    |(?P<list>(?P<each>[nvp])(?:(?:_,)?\ (?P=each)){{{_SHORTEST_LIST - 1},}})
    |(?P<path>(?<=q_)p(?:[ _][^q]){{1,{_LONGEST_QUOTE}}}(?=[ _]q)|p)
    |(?P<flag>f)|(?P<name>[nv](?:_[,:]_[nvpft])*))""",
    re.VERBOSE,
)


def cut_line(text: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The line's symbols, and the value that each symbol of a value class stands for."""
    words = [(_remembered if len(word) <= _LONGEST_REMEMBERED else _cut_word)(word) for word in text.split()]
    sorts = "".join([sorts for sorts, _ in words])
    tokens = [token for _, tokens in words for token in tokens]
    symbols: list[str] = []
    values = []
    done = 0
    for found in _VALUE.finditer(sorts):
        start, end = found.start() // 2, found.end() // 2
        symbols += tokens[done:start]
        symbols.append(_GLUED[found[0][0], found.lastgroup])
        values.append("".join(map(written, tokens[start:end])).lstrip())
        done = end
    return (*symbols, *tokens[done:]), tuple(values)


def written(symbol: str) -> str:
    """A symbol as it stands in its line, with the space before it if it has one."""
    return symbol[1:] if symbol.startswith(GLUE) and symbol != GLUE else " " + symbol


def _cut_word(word: str) -> tuple[str, tuple[str, ...]]:
    """The sorts and the tokens of a run of characters that has no white space."""
    sorts: list[str] = []
    tokens: list[str] = []
    for found in _TOKEN.finditer(word):
        token = found[0]
        sort = found.lastgroup or ((known := _SORT.fullmatch(token)) and known.lastgroup) or _MARKS.get(token, "w")
        if word.startswith("=", found.end()) and not any(map(str.isdigit, token)):
            sort = "w"  # a key, whatever it looks like
        sorts.append(sort)
        tokens.append(GLUE + token if tokens else token)
    return " " + "_".join(sorts), tuple(tokens)


_remembered = lru_cache(_REMEMBERED_WORDS)(_cut_word)
_GLUED: dict[tuple[str, str | None], str] = {
    (before, name[1:-1]): glue + name for name in VALUE_CLASSES for before, glue in ((" ", ""), ("_", GLUE))
}
