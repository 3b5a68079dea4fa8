"""`/health`, and `/metrics` for Prometheus. Neither needs a token."""

from collections.abc import Iterator
from contextlib import suppress
from http import HTTPStatus

from anyio import to_thread
from fastapi import APIRouter
from fastapi.responses import PlainTextResponse
from prometheus_client import generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from spstore import SpstoreError
from spstore.server.health import Total
from spstore.server.http.worker import ThisWorker, Worker

_COUNTERS: dict[Total, str] = {
    "absorbed": "Records that this learner has absorbed.",
    "set_aside": "Records that this learner has set aside.",
    "expired": "Records that this learner has forgotten for their age.",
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

router = APIRouter(default_response_class=PlainTextResponse)


@router.get("/health")
async def health(worker: ThisWorker) -> PlainTextResponse:
    """200 while the learner's loop turns, the database answers, and work that waits succeeds; otherwise 503."""
    vitals = await to_thread.run_sync(worker.vitals, limiter=worker.checkers)
    status = HTTPStatus.OK if vitals.healthy else HTTPStatus.SERVICE_UNAVAILABLE
    return PlainTextResponse(f"{status.phrase}\n", status)


@router.get("/metrics")
def metrics(worker: ThisWorker) -> PlainTextResponse:
    """Prometheus's text format. The gauges are left out while the database cannot be reached."""
    return PlainTextResponse(generate_latest(_Metrics(worker)), media_type="text/plain; version=0.0.4; charset=utf-8")


class _Metrics(Collector):
    def __init__(self, worker: Worker) -> None:
        self._worker = worker

    def collect(self) -> Iterator[Metric]:
        vitals = self._worker.vitals()
        statuses = []
        with suppress(SpstoreError):
            statuses = [self._worker.passing(info.name).status() for info in self._worker.served()]
        names = sorted({name for _, name in vitals.totals} | {status.store for status in statuses})
        yield GaugeMetricFamily("spstore_up", "Whether the learner is healthy.", vitals.healthy)
        for what, meaning in _COUNTERS.items():
            counter = CounterMetricFamily(f"spstore_{what}", meaning, labels=["store"])
            for name in names:
                counter.add_metric([name], vitals.totals.get((what, name), 0))
            yield counter
        for metric, (field, meaning) in _GAUGES.items():
            gauge = GaugeMetricFamily(f"spstore_{metric}", meaning, labels=["store"])
            for status in statuses:
                gauge.add_metric([status.store], getattr(status, field) or 0)
            yield gauge
