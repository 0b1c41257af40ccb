"""uvicorn's WebSocket, made lighter for a node that holds thousands.

Through ASGI each frame that is sent wakes a task, and each that comes costs two system calls to
pause and resume reading. Under another server, the application does without any of this.
"""

import asyncio
from collections.abc import Callable
from struct import Struct
from typing import Any, TypeAlias, cast

from starlette.types import Message, Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request

WriteNow: TypeAlias = Callable[[bytes], bool]
"""Sends UTF-8 as a text frame, or returns False if the client has fallen behind or gone."""

_EXTENSION = "glovebox.write_now"
_TEXT = 0x81  # a whole text message, by RFC 6455
_SHORT, _MEDIUM, _LONG = Struct("!BB").pack, Struct("!BBH").pack, Struct("!BBQ").pack
_MOST_UNWRITTEN = 16_384
_waiting: dict[asyncio.AbstractEventLoop, list["Wire"]] = {}


def write_now_of(scope: Scope) -> WriteNow | None:
    return cast(WriteNow | None, scope.get("extensions", {}).get(_EXTENSION, {}).get("write"))


class _Inbox:
    """An `asyncio.Queue` for one reader, without its 3 KB."""

    __slots__ = ("_arrival", "_messages")

    def __init__(self) -> None:
        self._messages: list[Message] = []
        self._arrival: asyncio.Future[None] | None = None

    def empty(self) -> bool:
        return not self._messages

    def put_nowait(self, message: Message) -> None:
        self._messages.append(message)
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)

    async def get(self) -> Message:
        if not self._messages:
            self._arrival = asyncio.get_running_loop().create_future()
            await self._arrival
        return self._messages.pop(0)


class Wire(WebSocketsSansIOProtocol):
    _unwritten = b""

    def handle_connect(self, event: Request) -> None:
        self.queue = cast(Any, _Inbox())
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][_EXTENSION] = {"write": self._write_now}

    async def send(self, message: Any) -> None:
        self.write_out()
        await super().send(message)
        if message["type"] == "websocket.accept":
            self.request.headers.clear()  # or they are kept for as long as the socket
            self.response.headers.clear()

    def on_task_complete(self, task: asyncio.Task[None]) -> None:
        super().on_task_complete(task)
        # Closing waits for what has been written, which a client may never read.
        if not self.disconnected and self.transport.get_write_buffer_size():
            self.loop.call_later(self.close_timeout, self.transport.abort)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # Each is a reference cycle, which would keep all of this until a garbage collection.
        self.conn.parser.close()
        problem: BaseException | None = self.conn.parser_exc or self.conn.handshake_exc
        while problem:
            problem.__traceback__, problem = None, problem.__cause__
        if hasattr(self, "scope"):
            self.scope["extensions"].pop(_EXTENSION, None)

    def shutdown(self) -> None:
        self.write_out()
        super().shutdown()

    def send_receive_event_to_app(self) -> None:
        """Reading pauses only when a second message comes before the first has been taken."""
        if self.read_paused or not self.queue.empty():
            super().send_receive_event_to_app()
        else:
            self.read_paused = True  # which uvicorn takes to mean that there is no need
            super().send_receive_event_to_app()
            self.read_paused = False

    def _write_now(self, data: bytes) -> bool:
        if self.close_sent or not self.writable.is_set() or self.transport.is_closing():
            return False
        if (size := len(data)) < 126:
            header = _SHORT(_TEXT, size)
        else:
            header = _MEDIUM(_TEXT, 126, size) if size < 1 << 16 else _LONG(_TEXT, 127, size)
        if not self._unwritten:
            _write_soon(self)
        self._unwritten += header + data
        if len(self._unwritten) > _MOST_UNWRITTEN:
            self.write_out()
        return True

    def write_out(self) -> None:
        data, self._unwritten = self._unwritten, b""
        if data and not self.transport.is_closing():
            self.transport.write(data)


def _write_soon(wire: Wire) -> None:
    """After this turn of the loop. A mover's state and ack are then one system call, and calls
    in a row are much cheaper than the same calls scattered through the game's code."""
    if not (waiting := _waiting.setdefault(wire.loop, [])):
        wire.loop.call_soon(_write_all, wire.loop)
    waiting.append(wire)


def _write_all(loop: asyncio.AbstractEventLoop) -> None:
    for wire in _waiting.pop(loop):
        wire.write_out()
