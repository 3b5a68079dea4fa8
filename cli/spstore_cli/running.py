"""Long work: showing its progress, and stopping it on a signal."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from spstore_cli import heavy

GRACE_S = 5  # to finish the transaction in hand; after that it is left to roll back


@contextmanager
def progress(stage: str) -> Iterator[Callable[[str], None]]:
    """A function that shows the stage reached, if standard error is a terminal."""
    if not sys.stderr.isatty():
        yield lambda stage: None
        return
    columns = (
        heavy.progress.SpinnerColumn(),
        heavy.progress.TimeElapsedColumn(),
        heavy.progress.TextColumn("{task.description}", markup=False),
    )
    console = heavy.console.Console(stderr=True)
    with heavy.progress.Progress(
        *columns, console=console, transient=True, redirect_stdout=False, refresh_per_second=4
    ) as shown:
        task = shown.add_task(stage, total=None)
        yield lambda stage: shown.update(task, description=stage)


def stop_on_signal() -> threading.Event:
    """An event that SIGTERM or Ctrl-C sets."""
    stop = threading.Event()

    def stop_soon() -> None:
        stop.set()
        threading.Event().wait(GRACE_S)
        os._exit(0)

    for number in (signal.SIGTERM, signal.SIGINT):
        # In a thread, for a handler may interrupt code that holds the event's lock.
        signal.signal(number, lambda *_: threading.Thread(target=stop_soon, daemon=True).start())
    return stop
