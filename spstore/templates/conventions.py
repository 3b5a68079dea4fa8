"""What logs in general agree on. These words can only keep events apart: none of them makes anything a value."""

LONGEST_VALUE = 3
"""Words in a row. A longer filler is a message in its own right, unless it is quoted or bracketed."""

QUOTES = ('"', "'", "`")

_LEVELS = "trace debug verbose info notice warn warning err error severe crit critical alert emerg fatal panic"
_ALARMS = "error fatal critical panic fail failed failure denied refused rejected aborted crashed timeout not"
_EVENT_KEYS = "msg message event level lvl severity status state result outcome reason error err exception action"

_LEVEL_WORDS = frozenset([*_LEVELS.split(), *_LEVELS.upper().split(), *_LEVELS.title().split(), *"VDIWEF"])
_ALARM_WORDS = frozenset(_ALARMS.split())
_EVENT_KEY_ENDS = tuple(_EVENT_KEYS.split())


def is_level(word: str) -> bool:
    return word in _LEVEL_WORDS


def is_alarm(word: str) -> bool:
    """Whether a word is written out even in a slot."""
    return word.lower() in _ALARM_WORDS or (len(word) > 1 and word.isupper() and is_level(word))


def names_the_event(key: str) -> bool:
    """Whether what follows a key says what happened, as after `msg` or `exit_status`."""
    return key.lower().endswith(_EVENT_KEY_ENDS)
