"""How each of our processes is set up: its interpreter, and its log."""

import gc
import logging
import re
import sys
from datetime import datetime

from spstore_cli.output import local_time, note

SWITCH_S = 0.0005  # more switches between threads, so that the server does not idle while absorb computes
GC_THRESHOLDS = (100_000, 20, 100)  # batches make many objects and few cycles: a little memory for a tenth of the time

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
    gc.set_threshold(*GC_THRESHOLDS)
    sys.setswitchinterval(SWITCH_S)
    log = logging.getLogger("spstore")
    log.addHandler(_Log())
    log.setLevel(logging.INFO)
