"""Closed by default: who may ask, and who may write."""

import hmac
import logging

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.security import HTTPBearer
from starlette.types import ASGIApp, Receive, Scope, Send

from spstore.errors import described
from spstore.server.http import replies
from spstore.server.http.bounded import BoundedRoute
from spstore.server.http.shell import shell
from spstore.server.settings import Settings

OPEN_PATHS = ("/health", "/metrics")

_CHALLENGE = {"WWW-Authenticate": "Bearer"}

log = logging.getLogger(__name__)


class Guard:
    """Stands before every path, known or not, and answers before any body is read."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app, self._settings = app, settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        try:
            answer = self._refusal(request) or self._app
            await answer(scope, receive, send)
        except Exception as error:
            log.warning("%s %s failed: %s", scope["method"], scope["path"], described(error))
            failure = replies.failure(request, 500, "Something unexpected failed. See the server's log.")
            await failure(scope, receive, send)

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


def guarded_router(*, writes: bool = False) -> APIRouter:
    checks = [Depends(HTTPBearer(auto_error=False))]  # this one only tells OpenAPI of what `Guard` does
    if writes:
        checks.append(Depends(_may_write))
    return APIRouter(route_class=BoundedRoute, dependencies=checks, responses={"4XX": {"model": replies.Failure}})
