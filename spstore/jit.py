"""The one way that a kernel is compiled."""

import logging
import os
from collections.abc import Callable
from typing import TypeVar, cast

from platformdirs import user_cache_dir

# Numba reads this on import, and fails if the installed package is the only place it could write.
os.environ.setdefault("NUMBA_CACHE_DIR", user_cache_dir("spstore"))

import numba
from numba.core import event

Function = TypeVar("Function", bound=Callable[..., object])


class _Notice(event.Listener):  # type: ignore[misc]
    """Says why a first run is slow. Numba calls it only when its cache lacks a kernel."""

    told = False

    def on_start(self, _: object) -> None:
        if not self.told:
            self.told = True
            logging.getLogger("spstore").info("Compiling code that has not run here before. It may take a minute.")

    def on_end(self, _: object) -> None:
        pass


event.register("numba:compile", _Notice())


def kernel(function: Function) -> Function:
    """Compile on first use. The cache misses edits in other files, so kernels that call each other share a file."""
    return cast(Function, numba.njit(cache=True, nogil=True)(function))
