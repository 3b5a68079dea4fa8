"""Sifts in a process of their own, where they neither slow absorbing nor can bring it down.

The learner writes one line of JSON for each sift, and reads one back. The process ends with its standard input.
"""

import gc
import json
import os
import queue
import select
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from importlib import import_module
from typing import NamedTuple

from spstore.store import Store


class Outcome(NamedTuple):
    """`seconds` leaves out importing and compiling, which the next sift will not repeat."""

    ok: bool
    message: str
    seconds: float


class Sifter:
    """One sift at a time. `store` names the one in hand."""

    def __init__(self, db: str | None, scheduler: str | None) -> None:
        self.store: str | None = None
        self._settings = (db, scheduler)
        self._process: subprocess.Popen[bytes] | None = None

    def begin(self, store: str) -> None:
        if self._process is None or self._process.poll() is not None:
            self.close()
            command = [sys.executable, "-P", "-m", __name__]
            self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        assert self._process.stdin
        self.store = store
        with suppress(BrokenPipeError):  # `outcome` tells of its death
            self._process.stdin.write(json.dumps([gc.get_threshold(), store, *self._settings]).encode() + b"\n")

    def outcome(self) -> Outcome | None:
        """How the sift ended, or None while it goes on."""
        assert self._process and self._process.stdout
        if not select.select([self._process.stdout], [], [], 0)[0]:
            return None
        self.store = None
        if line := self._process.stdout.readline():
            return Outcome(*json.loads(line))
        return Outcome(False, f"its process ended with status {self._process.wait()}", 0.0)

    def close(self) -> None:
        """A sift changes nothing until it publishes, and does that in one transaction, so it is safe to kill."""
        if self._process:
            with self._process:
                self._process.kill()
        self._process = self.store = None


def _sift(name: str, db: str | None, scheduler: str | None) -> Outcome:
    import_module("spstore.learner.sift")  # before the clock starts, and before numba, which it sets up
    from numba.core import event

    compiling: list[float] = []
    start = time.monotonic()
    try:
        with event.install_timer("numba:compile", compiling.append), Store(db, name) as store:
            made = store.sift(scheduler=scheduler)
        ok = True
        message = (
            f"generation {made.generation}, {made.records:,} records, T {made.T:,.0f} bits, {made.kept:,} patterns"
        )
    except Exception as error:
        ok, message = False, f"{type(error).__name__}: {error}"
    return Outcome(ok, message, time.monotonic() - start - sum(compiling))


def _work() -> None:
    requests: queue.SimpleQueue[str] = queue.SimpleQueue()

    def listen() -> None:
        for line in sys.stdin:
            requests.put(line)
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=listen, daemon=True).start()
    answers, sys.stdout = sys.stdout, sys.stderr
    while True:
        thresholds, *request = json.loads(requests.get())
        gc.set_threshold(*thresholds)
        print(json.dumps(_sift(*request)), file=answers, flush=True)


if __name__ == "__main__":
    _work()
