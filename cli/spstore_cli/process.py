"""How each of our processes is set up: its interpreter, and its log."""

import gc
import logging
import re
import sys
from datetime import datetime

from spstore.learner.collecting import NEW_OBJECTS
from spstore_cli.output import local_time, note

SWITCH_S = 0.0005  # more switches between threads, so that the server does not idle while absorb computes

_PASSWORD = re.compile(
    r"(://[^:/@\s]*:)\S*(?=@)|((?:password|secret|scram_\w+_key)\s*=\s*)(?:'[^']*'|[^&\s]*)", re.IGNORECASE
)


def one_line(message: str) -> str:
    """Fit for standard error: one line, with no password."""
    return _PASSWORD.sub(r"\1\2***", " ".join(line.strip() for line in message.strip().splitlines()))


class _Log(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        note(one_line(f"{local_time(datetime.fromtimestamp(record.created))} {record.getMessage()}"))


def set_up() -> None:
    gc.set_threshold(NEW_OBJECTS)  # for the whole process, since importing and feeding gain too
    sys.setswitchinterval(SWITCH_S)
    log = logging.getLogger("spstore")
    log.addHandler(_Log())
    log.setLevel(logging.INFO)
