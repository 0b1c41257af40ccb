"""The table's WebSocket: letting it in, reading, writing, and the pings that keep time."""

import asyncio
import re
from contextlib import suppress
from random import uniform

from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send

from app.store.database import Unavailable
from app.tables.model.refusal import Refusal
from app.tables.node.node import Node
from app.tables.room.connection import Close, Connection
from app.web.context import is_visible, node_of, visitor
from app.web.languages import language_of
from app.web.messages import MessageHandler
from app.web.middleware.limits import address_of, limits_of
from app.web.middleware.origin import is_foreign
from app.web.routes.clubs.context import pass_door
from app.web.static_files import static_files_of
from app.web.wire import write_now_of

# Drawn afresh each time. At a fixed interval, sockets that one stall or restart has brought into
# step would stay so, and hold up every table each time they were pinged.
_PING_SECONDS = (8.5, 9.5)
_SECOND_PING_SECONDS = (1, 9.5)
_CLOSING_SECONDS = 30
_PATH = re.compile("/api/tables/([^/]*)/ws")
_LONGEST_REASON = 123  # all that a close frame holds
# For programs and their authors. The page words each code itself.
_REASONS = {
    Close.RESTARTING: "The server is restarting, or its database is away.",
    Close.TOO_SLOW: "Too slow to read. (GLOVEBOX_MAX_QUEUED_BYTES)",
    Close.FORBIDDEN: "This table is closed to you.",
    Close.NO_TABLE: "There is no such table.",
    Close.SILENT: "Nothing was heard for too long.",
    Close.FULL: "This table has reached its limit of connections. (GLOVEBOX_MAX_TABLE_CONNECTIONS)",
}


async def serve_socket(scope: Scope, receive: Receive, send: Send) -> None:
    table_id = found[1] if (found := _PATH.fullmatch(scope["path"])) else ""
    request = HTTPConnection(scope)
    limits, address = limits_of(request), address_of(request)
    await receive()
    await send({"type": "websocket.accept"})  # a close code can be given only after accepting
    try:
        limits.requests.spend(address)
        with limits.connections.held_by(address):
            if code := await _converse(request, receive, send, table_id):
                await _say_goodbye(send, code, _REASONS[code])
    except Refusal as refusal:
        await _say_goodbye(send, Close.FULL, refusal.message)


async def _converse(
    request: HTTPConnection, receive: Receive, send: Send, table_id: str
) -> Close | None:
    """None if it was the client that went."""
    node = node_of(request)
    if is_foreign(request, node.settings):
        return Close.FORBIDDEN
    try:
        await pass_door(request, table_id)
        person, language = await visitor(request), language_of(request)
    except Refusal as refusal:
        return Close.NO_TABLE if refusal.status == 404 else Close.FORBIDDEN
    except Unavailable:
        return Close.RESTARTING
    connection = Connection(person, node.backlog, language, visible=is_visible(request))
    session = _Session(node, connection, request.scope, send)
    try:
        if room := await node.join(table_id, connection, static_files_of(request).build):
            try:
                replies = MessageHandler(
                    node, room, connection, limits_of(request), address_of(request)
                )
                await session.run(receive, replies)
            finally:
                node.part(room, connection)
        return connection.closed.result() if connection.closed.done() else None
    finally:
        connection.close(Close.RESTARTING)


async def _say_goodbye(send: Send, code: Close, reason: str) -> None:
    with suppress(OSError, RuntimeError):  # the client may have gone, or never read again
        goodbye = {"type": "websocket.close", "code": int(code), "reason": reason[:_LONGEST_REASON]}
        async with asyncio.timeout(_CLOSING_SECONDS):
            await send(goodbye)


class _Session:
    """It has no task of its own until a frame has to wait, since a node holds thousands."""

    __slots__ = (
        "_alarm",
        "_connection",
        "_heard_at",
        "_is_listening",
        "_node",
        "_send",
        "_stop",
        "_write_now",
        "_writer",
    )

    def __init__(self, node: Node, connection: Connection, scope: Scope, send: Send) -> None:
        self._node, self._connection, self._send = node, connection, send
        self._write_now = write_now_of(scope)
        self._writer: asyncio.Task[None] | None = None
        self._is_listening = False
        self._stop = asyncio.timeout(None)
        connection.offer = self._offer
        connection.closed.add_done_callback(self._closed)

    async def run(self, receive: Receive, handler: MessageHandler) -> None:
        """Until the client goes, or the connection is closed from our side."""
        connection, clock = self._connection, self._node.clock
        self._heard_at = clock.ticks()
        self._ping(_SECOND_PING_SECONDS)
        try:
            async with self._stop:
                while not connection.closed.done():
                    self._is_listening = True
                    event = await receive()
                    self._is_listening = False
                    if event["type"] != "websocket.receive" or connection.closed.done():
                        return
                    self._heard_at = clock.ticks()
                    if reply := await handler.answer((event.get("text") or "").encode()):
                        connection.send(reply)
        except TimeoutError:
            if not self._stop.expired():
                raise
        finally:
            self._is_listening = False
            self._alarm.cancel()

    def _closed(self, _: object) -> None:
        if self._writer:
            self._writer.cancel()
            self._writer = None  # or its traceback would hold this session in a cycle
        # A move that is being stored is seen through, since the others are waiting for it.
        if self._is_listening:
            self._stop.reschedule(0)

    def _offer(self, frame: bytes) -> bool:
        if self._write_now and self._write_now(frame):
            return True
        self._writer = self._writer or asyncio.create_task(self._write())
        return False

    async def _write(self) -> None:
        with suppress(OSError, RuntimeError):  # how uvicorn says that the socket has closed
            while True:
                for frame in await self._connection.outgoing():
                    await self._send({"type": "websocket.send", "text": frame.decode()})

    def _ping(self, next_in: tuple[float, float] = _PING_SECONDS) -> None:
        ticks = self._node.clock.ticks()
        patience = self._node.settings.silence_seconds
        left = patience - (ticks - self._heard_at) / 1000
        if left <= 0:
            self._connection.close(Close.SILENT)
            return
        self._connection.send(self._connection.ping_frame(ticks))
        wait = min(uniform(*next_in), patience / 3, left + 0.01)
        self._alarm = asyncio.get_running_loop().call_later(wait, self._ping)
