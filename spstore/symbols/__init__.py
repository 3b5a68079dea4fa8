"""The kinds of symbols. Each is one object, which cuts a text and puts it together again."""

from spstore.symbols.kind import Kind
from spstore.symbols.log import Log
from spstore.symbols.plain import Letters, Words
from spstore.symbols.text import Text

TEXT, WORDS, LETTERS, LOG = Text(), Words(), Letters(), Log()

KINDS: dict[str, Kind] = {kind.name: kind for kind in (TEXT, WORDS, LETTERS, LOG)}

DEFAULT: Kind = TEXT
