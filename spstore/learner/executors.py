"""Where a sift's shards are worked on. Every executor returns the results in order, so the grammar is the same."""

import os
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

from spstore.errors import InputError, StoreError
from spstore.learning.old import Mapper

MAX_THREADS = 4  # only the parser's kernels run side by side, so more would queue for the interpreter
NO_WORKERS_S = 30  # long enough for a cluster to replace its workers
POLL_S = 0.02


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
        from distributed import Client  # an extra, which may not be installed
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
        futures = client.map(_Job.run, jobs, pure=False)
        try:
            while not all(future.done() for future in futures):
                client.wait_for_workers(1, timeout=NO_WORKERS_S)
                time.sleep(POLL_S)
            results: list[Any] = client.gather(futures)
        except TimeoutError:
            raise StoreError(f"The Dask cluster has had no workers for {NO_WORKERS_S} s. Start some.") from None
        except Exception as error:
            raise StoreError(
                f"The Dask cluster failed ({type(error).__name__}: {error}). "
                "Its scheduler and every worker need this release of spstore."
            ) from error
        return results

    with client:
        yield on_cluster


class _Job:
    def __init__(self, function: Callable[[Any], Any], shard: Any) -> None:
        self._function, self._shard = function, shard

    def run(self) -> Any:
        return self._function(self._shard)
