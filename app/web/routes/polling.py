"""Routes for playing without a WebSocket."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import Annotated, TypeVar
from urllib.parse import parse_qsl

import msgspec
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from app.tables.model.refusal import Refusal, database_away
from app.tables.model.state_message import seq_of
from app.tables.model.words import say
from app.tables.room.connection import Close
from app.web.context import answer, node_of
from app.web.middleware.errors import wrong_parameter
from app.web.middleware.limits import address_of, limits_of
from app.web.parsing import read_bytes
from app.web.polls import Poll, polls_of
from app.web.routes.clubs.context import pass_door
from engines.core import Json

router = APIRouter(prefix="/api/tables/{table_id}")

_PATH = re.compile("/api/tables/([^/]+)/(state|frames|messages)")
_WAIT_SECONDS = 25
_WAITS_AT_ONCE = 16

Number = Annotated[int | None, BeforeValidator(lambda text: None if text == "" else text)]


class _Query(BaseModel):
    session: Annotated[str, Field(max_length=64)] = ""


class _StateQuery(_Query):
    after: Number = None


class _FramesQuery(_StateQuery):
    session: Annotated[str, Field(max_length=64)] = Field()
    pong: Number = None


Query = TypeVar("Query", bound=_Query)


def answer_directly(request: Request) -> Awaitable[Response] | None:
    """A move is five requests, and the framework's layers would be most of their cost.

    So no dependency or middleware applies to these routes. The router only lists them.
    """
    found = _PATH.fullmatch(request.scope["path"])
    route = found and _ROUTES.get((request.method, found[2]))
    return route(request, found[1]) if found and route else None


@router.get("/state")
async def show_state(request: Request, table_id: str) -> Response:
    loop, query = asyncio.get_running_loop(), _query(request, _StateQuery)
    news: Json = {"events": []}
    after = query.after
    with await _poll(request, table_id, query) as poll, _waiting(request, poll) as gone:
        # A caller who is level with the room waits, and hears of another node's step as it does.
        if after != poll.room.table.seq:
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
async def show_frames(request: Request, table_id: str) -> Response:
    """All that a socket would have been sent, for the page."""
    clock, query = node_of(request).clock, _query(request, _FramesQuery)
    with await _poll(request, table_id, query) as poll, _waiting(request, poll) as gone:
        if query.pong is not None:
            poll.connection.stopwatch.pong(query.pong, clock.ticks())
        await poll.wait(_WAIT_SECONDS, gone)
        poll.require_open()
        taken = poll.connection.take()
        frames = [news for frame in taken if (news := _unseen(frame, poll, query.after))]
        poll.seq = max([poll.seq, *(seq_of(frame) or -1 for frame in frames)])
        frames.append(poll.connection.ping_frame(clock.ticks()))
        return answer(b"[%b]" % b",".join(frames))


@router.post("/messages")
async def take_message(request: Request, table_id: str) -> Response:
    query = _query(request, _Query)
    data = await read_bytes(request, node_of(request).settings.max_message_bytes)
    with await _poll(request, table_id, query) as poll:
        return answer(await poll.handler.answer(data) or b"{}")


_ROUTES: dict[tuple[str, str], Callable[[Request, str], Awaitable[Response]]] = {
    ("GET", "state"): show_state,
    ("GET", "frames"): show_frames,
    ("POST", "messages"): take_message,
}


def _query(request: Request, shape: type[Query]) -> Query:
    given = parse_qsl(request.scope["query_string"].decode("latin-1"), keep_blank_values=True)
    try:
        return shape.model_validate(dict(given))
    except ValidationError as problem:
        raise wrong_parameter(problem.errors()[0]) from None


def _poll(request: Request, table_id: str, query: _Query) -> Awaitable[Poll]:
    return polls_of(request).of(request, table_id, query.session, pass_door)


@contextmanager
def _waiting(request: Request, poll: Poll) -> Iterator[asyncio.Future[None]]:
    """Gives a future that is done if the client hangs up, which is then seen to leave."""

    async def until_gone() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    if poll.waits >= _WAITS_AT_ONCE:
        raise Refusal("rate_limited", say("limit-waits", most=_WAITS_AT_ONCE), 429)
    with (
        limits_of(request).connections.held_by(address_of(request)) if poll.waits else nullcontext()
    ):
        poll.waits += 1
        gone = asyncio.create_task(until_gone())
        try:
            yield gone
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


def _is_news(frame: bytes, poll: Poll, after: int | None) -> bool:
    """A client that is ahead of this connection has had the same from another node."""
    seq = seq_of(frame)
    return seq is None or after is None or after <= poll.seq or seq > after


def _unseen(frame: bytes, poll: Poll, after: int | None) -> bytes | None:
    if _is_news(frame, poll, after):
        return frame
    if seq_of(frame) != after:
        return None
    # Its step has been seen, but who is present may have changed since.
    return msgspec.json.encode(msgspec.json.decode(frame) | {"events": []})
