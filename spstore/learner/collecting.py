"""Learning makes many objects and few cycles, so Python's collector, left as it is, takes a third of the time."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

NEW_OBJECTS = 100_000  # between collections: a little memory against time


@contextmanager
def seldom_collecting() -> Iterator[None]:
    """The program gets its own setting back. One that collects even less often, or never, is left alone."""
    own = gc.get_threshold()
    if not 0 < own[0] < NEW_OBJECTS:
        yield
        return
    gc.set_threshold(NEW_OBJECTS, *own[1:])
    try:
        yield
    finally:
        gc.set_threshold(*own)
