"""Where a sift's shards are worked on. Every executor returns the results in order, so the grammar is the same."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

from spstore.errors import InputError
from spstore.learning.old import Mapper

MAX_THREADS = 4  # only the parser's kernels run side by side, so more would queue for the interpreter


@contextmanager
def mapper_for(scheduler: str | None) -> Iterator[Mapper]:
    """Threads, or the workers of the Dask scheduler at that address."""
    if scheduler is None:
        pool = ThreadPoolExecutor(min(MAX_THREADS, os.cpu_count() or 1), "spstore-sift")
        try:
            yield pool.map
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
        return
    try:
        from distributed import Client
    except ImportError:
        raise InputError("A scheduler needs Dask. Install spstore with its `dask` extra.") from None
    connect: Callable[..., Any] = Client
    try:
        client = connect(scheduler, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot use the Dask scheduler: {error}") from error

    def on_cluster(function: Callable[[Any], Any], shards: Iterable[Any]) -> Iterable[Any]:
        # Wrapped, for Dask would look inside tuples and dicts for tasks of its own.
        jobs = [_Job(function, shard) for shard in shards]
        results: list[Any] = client.gather(client.map(_Job.run, jobs, pure=False))
        return results

    with client:
        yield on_cluster


class _Job:
    def __init__(self, function: Callable[[Any], Any], shard: Any) -> None:
        self._function, self._shard = function, shard

    def run(self) -> Any:
        return self._function(self._shard)
