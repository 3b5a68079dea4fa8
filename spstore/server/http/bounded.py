"""What a request may send: its parameters, and the form and size of its body."""

import io
import zlib
from collections.abc import Callable, Coroutine
from gzip import GzipFile
from typing import Any

from fastapi import HTTPException, Request, Response
from fastapi.routing import APIRoute
from starlette.concurrency import run_in_threadpool

from spstore import jsontext
from spstore.server.http import replies

MAX_BODY_BYTES = 16 * 2**20  # as it is sent, and again once it is decompressed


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


class BoundedRoute(APIRoute):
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
