"""The one way that a kernel is compiled."""

import os
from collections.abc import Callable
from typing import TypeVar, cast

from platformdirs import user_cache_dir

# Numba reads this on import, and fails if the installed package is the only place it could write.
os.environ.setdefault("NUMBA_CACHE_DIR", user_cache_dir("spstore"))

import numba

Function = TypeVar("Function", bound=Callable[..., object])


def kernel(function: Function) -> Function:
    """Compile on first use. The cache misses edits in other files, so kernels that call each other share a file."""
    return cast(Function, numba.njit(cache=True, nogil=True)(function))
