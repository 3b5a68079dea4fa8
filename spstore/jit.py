"""The one way that a kernel is compiled."""

import logging
import os
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, cast

from platformdirs import user_cache_dir

# Numba reads this on import, and would otherwise write into the installed package.
os.environ.setdefault("NUMBA_CACHE_DIR", user_cache_dir("spstore"))

import numba
from numba.core import caching, event
from numba.core.runtime import rtsys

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


class _Cache(caching.FunctionCache):  # type: ignore[misc]
    """What `cache=True` gives, except that a full disk is no error, and loading does not prepare the compiler."""

    def load_overload(self, signature: object, context: object) -> object:
        rtsys.initialize(context)  # all that compiled code needs. The rest would take a third of a short command
        with self._guard_against_spurious_io_errors():
            return self._load_overload(signature, context)
        return None

    def save_overload(self, signature: object, compiled: object) -> None:
        with suppress(OSError):
            super().save_overload(signature, compiled)


def kernel(function: Function) -> Function:
    """Compile on first use. The cache misses edits in other files, so kernels that call each other share a file."""
    compiled = numba.njit(nogil=True)(function)
    with suppress(RuntimeError):  # no folder can be written, so each process compiles for itself
        compiled._cache = _Cache(function)
    return cast(Function, compiled)


def step(function: Function) -> Function:
    """A part of a kernel that allocates nothing: it is inlined, and counts no references to the arrays it is given."""
    options = {"_nrt": False, "forceinline": True, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(Function, numba.njit(**options)(function))
