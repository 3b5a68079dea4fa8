"""`/health` and Prometheus's `/metrics` for a running learner."""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from spstore.errors import InputError, SpstoreError
from spstore.server.serve import Learner
from spstore.store import Store

_COUNTERS = {
    "absorbed": "Records that this learner has absorbed.",
    "set_aside": "Records that this learner has set aside.",
    "sifts": "Sifts that this learner has published.",
    "failures": "Batches and sifts of this learner that failed.",
}
_GAUGES = {
    "queued": ("queued", "Records that wait on the queue."),
    "queue_age_seconds": ("queue_age", "How long the next record has waited."),
    "records": ("records", "Records in the store."),
    "rejected": ("rejected", "Inputs that were set aside."),
    "patterns": ("patterns", "Patterns in Old."),
    "templates": ("templates", "Current templates."),
    "generation": ("generation", "The latest generation."),
}


def metrics(learner: Learner) -> str:
    """Prometheus's text format. The gauges are left out while the database cannot be reached."""
    statuses = []
    with suppress(SpstoreError):
        statuses = [Store(learner.db, info.name).status() for info in learner.served()]
    totals = dict(learner.totals)
    names = sorted({name for _, name in totals} | {status.store for status in statuses})
    lines = [*_heading("up", "gauge", "Whether the learner is healthy."), f"spstore_up {learner.healthy:d}"]
    for what, meaning in _COUNTERS.items():
        lines += _heading(f"{what}_total", "counter", meaning)
        lines += (_sample(f"{what}_total", name, totals.get((what, name), 0)) for name in names)
    for what, (field, meaning) in _GAUGES.items():
        lines += _heading(what, "gauge", meaning)
        lines += (_sample(what, status.store, getattr(status, field) or 0) for status in statuses)
    return "\n".join(lines) + "\n"


def _heading(metric: str, kind: str, meaning: str) -> list[str]:
    return [f"# HELP spstore_{metric} {meaning}", f"# TYPE spstore_{metric} {kind}"]


def _sample(metric: str, store: str, value: float) -> str:
    # A store's name is printable, and for such text a label is quoted as JSON is.
    return f"spstore_{metric}{{store={json.dumps(store, ensure_ascii=False)}}} {value}"


@contextmanager
def monitored(learner: Learner, port: int, host: str = "127.0.0.1") -> Iterator[int]:
    """Answer on that port, or on a free one for 0, which is yielded."""

    class Handler(BaseHTTPRequestHandler):
        timeout = 10

        def do_GET(self) -> None:
            path = self.path.partition("?")[0]
            if path == "/metrics":
                status, body = HTTPStatus.OK, metrics(learner)
            elif path == "/health":
                status = HTTPStatus.OK if learner.healthy else HTTPStatus.SERVICE_UNAVAILABLE
                body = f"{status.phrase}\n"
            else:
                status, body = HTTPStatus.NOT_FOUND, "Try /health or /metrics.\n"
            self.send_response(status)
            self.send_header("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
            self.end_headers()
            with suppress(ConnectionError):
                self.wfile.write(body.encode())

        def log_message(self, format: str, *args: object) -> None:
            """Probes come every few seconds, and would drown the log."""

    try:
        server = ThreadingHTTPServer((host, port), Handler)
    except OSError as error:
        raise InputError(f"Cannot listen on {host}:{port}: {error.strerror}. Choose another --port.") from None
    with server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()
