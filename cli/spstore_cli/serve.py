"""The `serve` command."""

import os
from typing import Annotated

import typer

from spstore.server.settings import MAX_QUEUED, Settings
from spstore_cli import heavy
from spstore_cli.options import Db, Scheduler
from spstore_cli.process import set_up
from spstore_cli.running import stop_on_signal


def serve(
    db: Db = None,
    names: Annotated[
        list[str] | None,
        typer.Option("--store", metavar="NAME", help="Serve only this store. Repeatable.  [env var: SPSTORE_STORE]"),
    ] = None,
    every: Annotated[bool, typer.Option("--all", help="Serve all stores, even if SPSTORE_STORE is set.")] = False,
    scheduler: Scheduler = None,
    port: Annotated[int | None, typer.Option(min=0, max=65535, metavar="N", help="Answer HTTP on this port.")] = None,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="The address for --port.")] = "127.0.0.1",
    workers: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Processes for HTTP.  [default: one a core, up to 4]")
    ] = None,
    max_queued: Annotated[
        int, typer.Option(min=1, metavar="N", help="Refuse feeds by HTTP while a store has so many waiting.")
    ] = MAX_QUEUED,
) -> None:
    """Run the learner, and answer HTTP and SQL, until stopped.

    It absorbs records as they are fed and sifts on its own schedule, for the stores named or else for all.
    Over HTTP, all but /health and /metrics need SPSTORE_TOKEN, or for reading, SPSTORE_READ_TOKEN.

    \b
    Example:
      SPSTORE_TOKEN=$(openssl rand -hex 16) spstore serve --port 9187
    """
    stop = stop_on_signal()

    named = names or filter(None, [os.environ.get("SPSTORE_STORE")])
    stores = frozenset(() if every else named)
    heavy.service.serve(Settings(db, stores, scheduler, host, port, workers, max_queued, set_up=set_up), stop)
