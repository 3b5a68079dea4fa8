"""One worker's application, and the server that runs it."""

import socket
import threading
from contextlib import suppress
from importlib.metadata import version
from multiprocessing.connection import Connection

import uvicorn
from fastapi import FastAPI

from spstore.errors import SpstoreError
from spstore.server.http import asking, changing, matching, monitor, otlp, pages, replies, watching
from spstore.server.http.guard import Guard
from spstore.server.http.protocol import Protocol
from spstore.server.http.worker import Worker
from spstore.server.settings import Settings

FINISH_S = 3  # for the requests in hand, when it is told to stop
KEEP_ALIVE_S = 75  # longer than proxies and shippers keep a connection, so that they are the ones to close it


def application(worker: Worker) -> FastAPI:
    app = FastAPI(
        title="spstore",
        version=version("spstore"),
        description="Every answer is the object that the same command gives with `--json`.",
        docs_url=None,  # these two pages would load scripts from another host
        redoc_url=None,
        exception_handlers=dict.fromkeys(replies.EXPLAINED, replies.explain),
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.worker = worker
    app.add_middleware(Guard, settings=worker.settings)
    for module in (matching, asking, watching, changing, otlp, pages, monitor):
        app.include_router(module.router)
    return app


def run(settings: Settings, listener: socket.socket, parent: Connection) -> None:
    worker = Worker(settings, parent)
    if settings.has_token:
        threading.Thread(target=_warm_up, args=[worker], daemon=True).start()
    config = uvicorn.Config(
        application(worker),
        http=Protocol,
        loop="uvloop",
        ws="none",
        lifespan="off",
        log_config=None,
        log_level="critical",
        access_log=False,
        server_header=False,
        proxy_headers=False,
        callback_notify=worker.tidy,
        timeout_keep_alive=KEEP_ALIVE_S,
        timeout_graceful_shutdown=FINISH_S,
    )
    uvicorn.Server(config).run([listener])


def _warm_up(worker: Worker) -> None:
    """Load the compiled code now, which would otherwise cost the first query a second or two."""
    with suppress(SpstoreError):
        if with_records := [info for info in worker.served() if info.records]:
            worker.reading(max(with_records, key=lambda info: info.records).name).match("warm up")
