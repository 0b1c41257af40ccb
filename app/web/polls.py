"""Long polling: a connection to a room that is kept between one request and the next.

What happens in between waits in its queue, and is handed over once, as it is on a socket. So a
secret that is shown only once is neither missed nor fetched again.
"""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from typing import Self, TypeAlias

from starlette.requests import Request

from app.tables.model.refusal import Refusal, database_away, no_such_table, past_limit
from app.tables.model.words import say
from app.tables.node.node import Node
from app.tables.room.connection import Close, Connection
from app.tables.room.room import Room
from app.web.context import is_visible, node_of, token_of, visitor
from app.web.languages import language_of
from app.web.messages import MessageHandler
from app.web.middleware.limits import address_of, limits_of
from app.web.static_files import static_files_of

_KEPT_SECONDS, _STILL_LOOKING_SECONDS = 10, 2
_TRUSTED_MS = 10_000  # before a caller's token and their club are looked up again
_Key: TypeAlias = tuple[str, str, str, str]
"""The table, the guest's token, their session and its language."""
Door: TypeAlias = Callable[[Request, str], Awaitable[None]]
"""Raises Refusal for a caller who may not see the table."""


class Poll:
    def __init__(
        self, node: Node, room: Room, connection: Connection, handler: MessageHandler
    ) -> None:
        self.room, self.connection, self.handler = room, connection, handler
        self._presence = node.shared_presence
        self._looks_away: asyncio.TimerHandle | None = None
        self.seq = -1
        """Of the last state that was handed over."""
        self.requests = self.waits = 0
        self.kept_seconds = _KEPT_SECONDS
        self.trusted_until = 0.0
        self._alarm: asyncio.TimerHandle | None = None

    def __enter__(self) -> Self:
        if self._alarm:
            self._alarm.cancel()
        self.requests += 1
        self.connection.is_unattended = False
        return self

    def __exit__(self, *_: object) -> None:
        """The connection is kept for a while after its last request."""
        self.requests -= 1
        if not self.requests:
            self.connection.is_unattended = True
            self._alarm = asyncio.get_running_loop().call_later(
                self.kept_seconds, self.connection.close, Close.SILENT
            )

    async def wait(self, seconds: float, gone: asyncio.Future[None]) -> None:
        """Until a frame comes, the connection is closed, or the client is `gone`."""
        ends = (self.connection.arrival(), self.connection.closed, gone)
        if self._looks_away:
            self._looks_away.cancel()
        self._set_looking(self.connection.visible is not False)
        await asyncio.wait(ends, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
        if self.waits == 1:
            loop = asyncio.get_running_loop()
            self._looks_away = loop.call_later(_STILL_LOOKING_SECONDS, self._set_looking, False)

    def _set_looking(self, is_looking: bool) -> None:
        if is_looking != self.connection.is_looking:
            self.connection.is_looking = is_looking
            self._presence.changed(self.room.id)

    def require_open(self) -> None:
        if self.connection.closed.done():
            raise _refusal(self.connection.closed.result())


class Polls:
    def __init__(self) -> None:
        self._polls: dict[_Key, Poll] = {}

    async def of(self, request: Request, table_id: str, session: str, door: Door) -> Poll:
        """The caller's connection, made if there is none. Use it at once, in a `with`."""
        ticks, language = node_of(request).clock.ticks(), language_of(request)
        key = (table_id, token_of(request), session, language)
        # Shutting someone out closes their connection. Looking again covers a lost notice of it.
        if (poll := self._kept(key)) and ticks < poll.trusted_until:
            return poll
        await door(request, table_id)
        if (person := await visitor(request)) is None:
            # With neither a guest nor a session, there is nothing to know the caller by next time.
            key = (table_id, "", session or secrets.token_hex(), language)
        if (poll := self._kept(key)) is None:
            backlog = node_of(request).backlog
            connection = Connection(person, backlog, language, visible=is_visible(request))
            connection.is_looking = False  # until it waits for news
            poll = await self._open(request, key, connection)
            poll.kept_seconds = _KEPT_SECONDS if person or session else 0
        else:  # not at first, when they may have been shut out on their way into the room
            poll.trusted_until = ticks + _TRUSTED_MS
        return poll

    def _kept(self, key: _Key) -> Poll | None:
        poll = self._polls.get(key)
        return None if poll is None or poll.connection.closed.done() else poll

    async def _open(self, request: Request, key: _Key, connection: Connection) -> Poll:
        node, limits, address = node_of(request), limits_of(request), address_of(request)
        with ExitStack() as undo:
            undo.enter_context(limits.connections.held_by(address))
            if (
                room := await node.join(key[0], connection, static_files_of(request).build)
            ) is None:
                raise _refusal(connection.closed.result())
            undo.callback(node.part, room, connection)
            handler = MessageHandler(node, room, connection, limits, address)
            poll = Poll(node, room, connection, handler)
            # Two first requests may cross. The later one takes the place, and the other runs out.
            self._polls[key] = poll
            undo.callback(lambda: self._polls.get(key) is poll and self._polls.pop(key))
            on_closing = undo.pop_all()
        connection.closed.add_done_callback(lambda _: on_closing.close())
        return poll


def _refusal(code: Close) -> Refusal:
    match code:
        case Close.NO_TABLE:
            return no_such_table()
        case Close.FORBIDDEN:
            return Refusal("barred", say("barred"), 403)
        case Close.FULL:
            return past_limit(say("limit-table-connections"), "max_table_connections", "full", 429)
    return database_away()


def polls_of(request: Request) -> Polls:
    polls: Polls = request.app.state.polls
    return polls
