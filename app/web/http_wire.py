"""uvicorn's HTTP, which by itself would keep any amount of headers in memory."""

from typing import ClassVar

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

_MOST_HEADER_BYTES = 64 * 1024
_TOO_LONG = "The request's headers are longer than 64 KiB."  # for programs: no browser gets it
_USUAL_REQUEST_BYTES = 16 * 1024


class HttpWire(HttpToolsProtocol):
    large_request_bytes: ClassVar[int] = 0
    """All that this process has received in requests larger than usual."""
    _request_bytes = 0
    _header_bytes = 0
    """Since the parser last came to a body, so that headers after one count too."""

    def data_received(self, data: bytes) -> None:
        self._request_bytes += len(data)
        self._header_bytes += len(data)
        if self._request_bytes > _USUAL_REQUEST_BYTES:
            HttpWire.large_request_bytes += len(data)
        super().data_received(data)
        if self._header_bytes > _MOST_HEADER_BYTES and not self.transport.is_closing():
            self.send_400_response(_TOO_LONG)

    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        del self.parser  # a reference cycle, which uvicorn breaks only if the connection is lost

    def on_headers_complete(self) -> None:
        self._header_bytes = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._header_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._request_bytes = 0
        super().on_message_complete()
