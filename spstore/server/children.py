"""Child processes, which end with their parent however it ends."""

import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait

SPAWN = multiprocessing.get_context("spawn")  # a fork would share connections, and copy locks that threads hold
RESTART_S = 1.0  # after a child has died
FINISH_S = 4.0  # for a child to finish what it has in hand

Job = Callable[[Connection], None]
"""A child's work. Whenever it sends something on the connection, the parent sends its news."""

log = logging.getLogger(__name__)


def settle(lifeline: Connection, set_up: Callable[[], None]) -> None:
    """What a child does first. It ends as soon as the other end of `lifeline` is closed."""

    def watch() -> None:
        wait([lifeline])
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process, and the parent does the stopping
    threading.Thread(target=watch, daemon=True).start()
    set_up()


@contextmanager
def kept_running(jobs: Sequence[Job], set_up: Callable[[], None], news: Callable[[], object]) -> Iterator[None]:
    """Run each job in a process of its own during the block, and again if that dies."""
    children = [_Child(job, set_up, news) for job in jobs]
    for child in children:
        child.start()
    try:
        yield
    finally:
        for child in children:
            child.stop()
        for child in children:
            child.join(FINISH_S)


class _Child(threading.Thread):
    """The thread that looks after one process."""

    def __init__(self, job: Job, set_up: Callable[[], None], news: Callable[[], object]) -> None:
        super().__init__(daemon=True)
        self._job, self._set_up, self._news = job, set_up, news
        self._stopped, self._stopping = SPAWN.Pipe(duplex=False)

    def stop(self) -> None:
        self._stopping.close()

    def run(self) -> None:
        while True:
            status = self._run_once()
            if self._stopped.poll(RESTART_S):
                return
            log.warning("A process that answers queries ended with status %s. Starting another.", status)

    def _run_once(self) -> int | None:
        lifeline, held = SPAWN.Pipe(duplex=False)
        theirs, ours = SPAWN.Pipe()
        with held, ours:
            with lifeline, theirs:
                process = SPAWN.Process(target=_work, args=(self._job, theirs, lifeline, self._set_up), daemon=True)
                process.start()
            with suppress(EOFError, OSError):
                while self._stopped not in wait([ours, self._stopped]):
                    ours.recv()
                    ours.send(self._news())
            process.terminate()
            process.join(FINISH_S)
            return process.exitcode


def _work(job: Job, parent: Connection, lifeline: Connection, set_up: Callable[[], None]) -> None:
    settle(lifeline, set_up)
    job(parent)
