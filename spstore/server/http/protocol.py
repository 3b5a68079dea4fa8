"""uvicorn's fast reader of HTTP, with a limit that it lacks."""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEAD_BYTES = 2**16  # of a request's line and headers, which anyone may send


class Protocol(HttpToolsProtocol):
    _head_bytes = 0  # received since the last part of a body, or the end of a request

    def data_received(self, data: bytes | memoryview) -> None:
        self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes > MAX_HEAD_BYTES and not self.transport.is_closing():
            super().send_400_response(f"A request's line and headers may have {MAX_HEAD_BYTES:,} bytes.")

    def send_400_response(self, msg: str) -> None:
        super().send_400_response(f"{msg} Its URL must be ASCII, with all else percent-encoded.\n")

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        super().on_message_complete()
