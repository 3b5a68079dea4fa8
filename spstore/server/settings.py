"""What `serve` is told, and tells each of its processes."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field

from spstore.errors import InputError

MAX_QUEUED = 1_000_000
MOST_WORKERS = 4  # unless more are asked for: each keeps its own copy of what it has read


def _nothing() -> None:
    pass


def _from_environment(name: str) -> Callable[[], str]:
    return lambda: os.environ.get(name, "").strip()


@dataclass(frozen=True)
class Settings:
    """With no `stores`, all are served. `set_up` is called in each new process, to start its log, say."""

    db: str | None = None
    stores: frozenset[str] = frozenset()
    scheduler: str | None = None
    host: str = "127.0.0.1"
    port: int | None = None
    workers: int | None = None
    max_queued: int = MAX_QUEUED
    token: str = field(default_factory=_from_environment("SPSTORE_TOKEN"), repr=False)
    read_token: str = field(default_factory=_from_environment("SPSTORE_READ_TOKEN"), repr=False)
    set_up: Callable[[], None] = _nothing

    def __post_init__(self) -> None:
        if self.token and self.token == self.read_token:
            raise InputError("SPSTORE_READ_TOKEN is the same as SPSTORE_TOKEN, and so could write. Choose another.")

    def serves(self, store: str) -> bool:
        return not self.stores or store in self.stores

    @property
    def has_token(self) -> bool:
        return bool(self.token or self.read_token)

    @property
    def http_workers(self) -> int:
        if not self.has_token:
            return 1
        return self.workers or min(os.cpu_count() or 1, MOST_WORKERS)
