"""The `serve` command."""

import logging
import os
from contextlib import ExitStack
from typing import Annotated

import typer

from spstore_cli.options import Db, Scheduler
from spstore_cli.running import stop_on_signal


def serve(
    db: Db = None,
    names: Annotated[
        list[str] | None,
        typer.Option("--store", metavar="NAME", help="Serve only this store. Repeatable.  [env var: SPSTORE_STORE]"),
    ] = None,
    every: Annotated[bool, typer.Option("--all", help="Serve all stores, even if SPSTORE_STORE is set.")] = False,
    scheduler: Scheduler = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help="Answer /health and /metrics on this port.")
    ] = None,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="The address for --port.")] = "127.0.0.1",
) -> None:
    """Run the learner until stopped.

    It absorbs records as they are fed and sifts on its own schedule, for the stores named or else for all.

    \b
    Example:
      spstore serve --db postgresql://spstore@db/knowledge --port 9187
    """
    stop = stop_on_signal()

    from spstore.server.monitor import monitored
    from spstore.server.serve import Learner

    named = names or list(filter(None, [os.environ.get("SPSTORE_STORE")]))
    learner = Learner(db, () if every else named, scheduler=scheduler)
    with ExitStack() as stack:
        if port is not None:
            port = stack.enter_context(monitored(learner, port, host))
            logging.getLogger("spstore").info("Metrics are at http://%s:%d/metrics", host, port)
        learner.run(stop)
