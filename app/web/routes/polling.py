"""Routes for playing without a WebSocket."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Annotated

import msgspec
from fastapi import APIRouter, Query, Request, Response
from pydantic import BeforeValidator

from app.tables.model.refusal import Refusal, database_away
from app.tables.model.state_message import seq_of
from app.tables.model.words import say
from app.tables.room.connection import Close
from app.web.context import answer, node_of
from app.web.middleware.limits import address_of, limits_of
from app.web.parsing import read_bytes
from app.web.polls import Poll, polls_of
from engines.core import Json

router = APIRouter(prefix="/api/tables/{table_id}")

_WAIT_SECONDS = 25
_WAITS_AT_ONCE = 16

Session = Annotated[str, Query(max_length=64)]
Number = Annotated[int | None, BeforeValidator(lambda text: None if text == "" else text)]


@router.get("/state")
async def show_state(
    request: Request, table_id: str, after: Number = None, session: Session = ""
) -> Response:
    loop = asyncio.get_running_loop()
    news: Json = {"events": []}
    async with _waiting(request, table_id, session) as (poll, gone):
        await poll.room.refresh()
        deadline, has_waited = loop.time() + _WAIT_SECONDS, False
        while after is not None and poll.room.table.seq <= after and not gone.done():
            _take_news(poll, after, news)
            if poll.connection.closed.done() or (left := deadline - loop.time()) <= 0:
                break
            await poll.wait(left, gone)
            has_waited = True
        # Only a state that has just ended the wait is sure to have its clocks right.
        state = _take_news(poll, after, news) if has_waited else {}
        if state.get("seq") != poll.room.table.seq:
            poll.room.broadcast.repeat(poll.connection)
            state = _take_news(poll, after, news)
        poll.require_open()
        poll.seq = state["seq"]
        return answer(state | news)


@router.get("/frames")
async def show_frames(
    request: Request, table_id: str, session: Session, after: Number = None, pong: Number = None
) -> Response:
    """All that a socket would have been sent, for the page."""
    clock = node_of(request).clock
    async with _waiting(request, table_id, session) as (poll, gone):
        stopwatch = poll.connection.stopwatch
        if pong is not None:
            stopwatch.pong(pong, clock.ticks())
        await poll.wait(_WAIT_SECONDS, gone)
        poll.require_open()
        frames = [news for frame in poll.connection.take() if (news := _unseen(frame, poll, after))]
        poll.seq = max([poll.seq, *(seq_of(frame) or -1 for frame in frames)])
        frames.append(f'{{"type":"ping","n":{stopwatch.ping(clock.ticks())}}}')
        return answer(f"[{','.join(frames)}]".encode())


@router.post("/messages")
async def take_message(request: Request, table_id: str, session: Session = "") -> Response:
    data = await read_bytes(request, node_of(request).settings.max_message_bytes)
    async with polls_of(request).held(request, table_id, session) as poll:
        return answer((await poll.handler.answer(data) or "{}").encode())


@asynccontextmanager
async def _waiting(
    request: Request, table_id: str, session: str
) -> AsyncIterator[tuple[Poll, asyncio.Future[None]]]:
    """Also gives a future that is done if the client hangs up, which is then seen to leave."""

    async def until_gone() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    async with (
        polls_of(request).held(request, table_id, session) as poll,
        AsyncExitStack() as stack,
    ):
        if poll.waits >= _WAITS_AT_ONCE:
            raise Refusal("rate_limited", say("limit-waits", most=_WAITS_AT_ONCE), 429)
        if poll.waits:
            stack.enter_context(limits_of(request).connections.held_by(address_of(request)))
        poll.waits += 1
        gone = asyncio.create_task(until_gone())
        try:
            yield poll, gone
        except asyncio.CancelledError:  # the server is stopping
            raise database_away() from None
        finally:
            poll.waits -= 1
            if gone.done() and poll.requests == 1:
                poll.connection.close(Close.SILENT)
            gone.cancel()


def _take_news(poll: Poll, after: int | None, news: Json) -> Json:
    """Returns the last state that waits. What only comes once is gathered in `news`."""
    state: Json = {}
    for frame in poll.connection.take():
        if seq_of(frame) is not None:
            state = msgspec.json.decode(frame)
            news["events"] += state["events"] if _is_news(frame, poll, after) else []
            news |= {name: state[name] for name in ("log", "build") if name in state}
    return state


def _is_news(frame: str, poll: Poll, after: int | None) -> bool:
    """A client that is ahead of this connection has had the same from another node."""
    seq = seq_of(frame)
    return seq is None or after is None or after <= poll.seq or seq > after


def _unseen(frame: str, poll: Poll, after: int | None) -> str | None:
    if _is_news(frame, poll, after):
        return frame
    if seq_of(frame) != after:
        return None
    # Its step has been seen, but who is present may have changed since.
    return msgspec.json.encode(msgspec.json.decode(frame) | {"events": []}).decode()
