"""Long polling: a connection to a room that is kept between one request and the next.

What happens in between waits in its queue, and is handed over once, as it is on a socket. So a
secret that is shown only once is neither missed nor fetched again.
"""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager

from starlette.requests import Request

from app.tables.model.refusal import Refusal, database_away, no_such_table, past_limit
from app.tables.model.words import say
from app.tables.node.node import Node
from app.tables.room.connection import Close, Connection
from app.tables.room.room import Room
from app.web.context import is_visible, node_of, visitor
from app.web.languages import language_of
from app.web.messages import MessageHandler
from app.web.middleware.limits import address_of, limits_of
from app.web.static_files import static_files_of

_KEPT_SECONDS, _STILL_LOOKING_SECONDS = 10, 2
_Key = tuple[str, str | None, str, str]
"""The table, the guest, their session and its language."""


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
        self.alarm: asyncio.TimerHandle | None = None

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

    @asynccontextmanager
    async def held(self, request: Request, table_id: str, session: str) -> AsyncIterator[Poll]:
        """The caller's connection, made if there is none. It is kept for a while afterwards."""
        person = await visitor(request)
        # With neither a guest nor a session, there is nothing to know the caller by next time.
        is_known = bool(person or session)
        key = (
            table_id,
            person.guest if person else None,
            session if is_known else secrets.token_hex(),
            language := language_of(request),
        )
        poll = self._polls.get(key)
        if poll is None or poll.connection.closed.done():
            backlog = node_of(request).backlog
            connection = Connection(person, backlog, language, visible=is_visible(request))
            connection.is_looking = False  # until it waits for news
            poll = await self._open(request, key, connection)
        if poll.alarm:
            poll.alarm.cancel()
        poll.requests += 1
        poll.connection.is_unattended = False
        try:
            yield poll
        finally:
            poll.requests -= 1
            if not poll.requests:
                poll.connection.is_unattended = True
                poll.alarm = asyncio.get_running_loop().call_later(
                    _KEPT_SECONDS * is_known, poll.connection.close, Close.SILENT
                )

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
