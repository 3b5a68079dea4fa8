"""`serve`: the learner in this process, and whatever answers queries in others, where no batch can hold it up."""

import logging
import socket
import threading
from contextlib import ExitStack, closing
from functools import partial
from multiprocessing.connection import Connection

from spstore.errors import InputError
from spstore.server.answering import announce_start, answer_for_ever
from spstore.server.children import Job, kept_running
from spstore.server.schedule import Learner
from spstore.server.settings import Settings

log = logging.getLogger(__name__)


def serve(settings: Settings, stop: threading.Event) -> None:
    """Work until `stop` is set. A database that cannot be used at the start is an error; later it is waited for."""
    with closing(Learner(settings)) as learner, ExitStack() as stack:
        listener = None if settings.port is None else stack.enter_context(_listener(settings.host, settings.port))
        learner.check()
        announce_start(settings)
        jobs: list[Job] = [partial(answer_for_ever, settings)]
        if listener:
            jobs += [partial(_answer_http, settings, listener)] * settings.http_workers
            _announce(settings, listener)
        stack.enter_context(kept_running(jobs, settings.set_up, learner.health.vitals))
        learner.run(stop)
    log.info("Stopped.")


def _listener(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise InputError(f"Cannot listen on {host}:{port}: {error.strerror}. Choose another --port.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)  # or a body waits 40 ms behind its headers
    return listener


def _announce(settings: Settings, listener: socket.socket) -> None:
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    url = f"http://{host}:{listener.getsockname()[1]}"
    log.info("Metrics are at %s/metrics", url)
    if settings.has_token:
        log.info("The live page is at %s/", url)
    else:
        log.info("Only /health and /metrics are served. Set SPSTORE_TOKEN for the rest.")


def _answer_http(settings: Settings, listener: socket.socket, parent: Connection) -> None:
    from spstore.server.http.app import run  # only this child pays for FastAPI

    run(settings, listener, parent)
