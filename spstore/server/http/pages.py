"""The live page, and the report that it shows."""

from anyio import to_thread
from fastapi.responses import HTMLResponse

from spstore import Store
from spstore.server.http.guard import guarded_router
from spstore.server.http.shell import shell
from spstore.server.http.worker import ThisWorker

router = guarded_router()


@router.get("/", include_in_schema=False)
async def live_page() -> HTMLResponse:
    return shell()


@router.get("/stores/{store:path}/report", response_class=HTMLResponse)
async def report(worker: ThisWorker, store: str) -> HTMLResponse:
    """The page of `spstore report`."""
    return HTMLResponse(await to_thread.run_sync(_drawn, worker.reading(store), limiter=worker.drawers))


def _drawn(store: Store) -> str:
    from spstore.report.page import page  # matplotlib would add a second to every worker's start

    return page(store)
