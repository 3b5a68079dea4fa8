"""Closed by default: who may ask, and how much they may send."""

import hmac
import io
import logging
import zlib
from collections.abc import Callable, Coroutine
from gzip import GzipFile
from typing import Any

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.routing import APIRoute
from fastapi.security import HTTPBearer
from starlette.concurrency import run_in_threadpool
from starlette.types import ASGIApp, Receive, Scope, Send

from spstore import jsontext
from spstore.server.health import described
from spstore.server.http import replies
from spstore.server.http.shell import shell
from spstore.server.settings import Settings

OPEN_PATHS = ("/health", "/metrics")
MAX_BODY_BYTES = 16 * 2**20  # as it is sent, and again once it is decompressed

_CHALLENGE = {"WWW-Authenticate": "Bearer"}

log = logging.getLogger(__name__)


class Guard:
    """Stands before every path, known or not, and answers before any body is read."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app, self._settings = app, settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        try:
            await (self._refusal(request) or self._app)(scope, receive, send)
        except Exception as error:
            log.warning("%s %s failed: %s", scope["method"], scope["path"], described(error))
            await replies.failure(request, 500, "Something unexpected failed. See the server's log.")(
                scope, receive, send
            )

    def _refusal(self, request: Request) -> Response | None:
        path = request.scope["path"]
        if path in OPEN_PATHS:
            return None
        if not self._settings.has_token:
            return replies.failure(request, 404, "Only /health and /metrics are served until SPSTORE_TOKEN is set.")
        scheme, _, given = request.headers.get("Authorization", "").partition(" ")
        given = given.strip() if scheme.lower() == "bearer" else ""
        request.state.may_write = _is_token(given, self._settings.token)
        if request.state.may_write or _is_token(given, self._settings.read_token):
            return None
        if path == "/":  # a browser cannot send a token until a page has asked for it
            return shell(401, _CHALLENGE)
        return replies.failure(request, 401, "Send the right token, as `Authorization: Bearer TOKEN`.", _CHALLENGE)


def _is_token(given: str, token: str) -> bool:
    return bool(token) and hmac.compare_digest(given.encode("latin-1"), token.encode(errors="surrogateescape"))


async def _may_write(request: Request) -> None:
    if not request.state.may_write:
        raise HTTPException(403, "This token may only read.")


class _Bounded(Request):
    """A request whose body is decompressed and held to the limits, and whose numbers stay as they were written."""

    _content: bytes | None = None

    async def body(self) -> bytes:
        if self._content is None:
            encoding = self.headers.get("Content-Encoding", "identity").lower()
            if encoding not in ("identity", "gzip"):
                raise HTTPException(415, "Send the body as it is, or with `Content-Encoding: gzip`.")
            _check_size(int(self.headers.get("Content-Length", 0)))
            sent = bytearray()
            async for part in self.stream():
                sent += part
                _check_size(len(sent))
            self._content = await run_in_threadpool(_decompressed, sent) if encoding == "gzip" else bytes(sent)
        return self._content

    async def json(self) -> Any:
        try:
            return await run_in_threadpool(jsontext.loads, (await self.body()).decode())
        except ValueError as error:
            raise HTTPException(400, f"The body cannot be read as JSON: {error}.") from None


def _check_size(size: int) -> None:
    if size > MAX_BODY_BYTES:
        raise HTTPException(413, f"The body has more than {MAX_BODY_BYTES:,} bytes. Send it in parts.")


def _decompressed(sent: bytearray) -> bytes:
    try:
        content = GzipFile(fileobj=io.BytesIO(sent)).read(MAX_BODY_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise HTTPException(400, f"The body is not gzip: {error}.") from None
    _check_size(len(content))
    return content


class _BoundedRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()
        taken: list[str] = []
        for parameter in self.dependant.query_params:
            taken += getattr(parameter.field_info.annotation, "model_fields", [parameter.alias])

        async def bounded(request: Request) -> Response:
            request = _Bounded(request.scope, request.receive)
            for name in request.query_params:
                if name not in taken:  # a misspelt filter would otherwise give everything
                    raise HTTPException(400, f"query.{name[:200]}: this takes {', '.join(taken) or 'no parameters'}.")
            if self.body_field and replies.media_type(request) != replies.JSON:
                raise HTTPException(415, f"Send JSON, with `Content-Type: {replies.JSON}`.")
            return await handle(request)

        return bounded


def guarded_router(*, writes: bool = False) -> APIRouter:
    checks = [Depends(HTTPBearer(auto_error=False))]  # this one only tells OpenAPI of what `Guard` does
    if writes:
        checks.append(Depends(_may_write))
    return APIRouter(route_class=_BoundedRoute, dependencies=checks, responses={"4XX": {"model": replies.Failure}})
