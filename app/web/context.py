"""What routes need to know of a request: the node, the guest, the game and the room."""

from typing import Any

import msgspec
from starlette.requests import HTTPConnection
from starlette.responses import Response

from app.tables.model.refusal import Refusal
from app.tables.model.roster import Person
from app.tables.model.words import say
from app.tables.node.node import Node
from app.tables.room.room import Room
from app.web.addresses import base_url, root_path
from engines.core import AnyGame

COOKIE = "glovebox_guest"
_COOKIE_SECONDS = 400 * 86_400  # the most that browsers allow
# Each browser also claims to be those after it.
_DEVICES = (
    {"Edg": "Edge", "Firefox": "Firefox", "FxiOS": "Firefox", "Chrom": "Chrome", "CriOS": "Chrome"}
    | {"Safari": "Safari"},
    {"iPhone": "iPhone", "iPad": "iPad", "Android": "Android", "CrOS": "Chromebook"}
    | {"Windows": "Windows", "Mac": "Mac", "Linux": "Linux"},
)


def node_of(request: HTTPConnection) -> Node:
    node: Node = request.app.state.node
    return node


def answer(value: Any, status: int = 200) -> Response:
    body = value if isinstance(value, bytes) else msgspec.json.encode(value)
    return Response(body, status, media_type="application/json")


async def large_answer(request: HTTPConnection, value: Any) -> Response:
    """Encoded in the time that people's moves leave over."""
    return await node_of(request).services.background.run(lambda: answer(value))


def token_of(request: HTTPConnection) -> str:
    scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
    return bearer.strip() if scheme.lower() == "bearer" else request.cookies.get(COOKIE, "")


def device_of(request: HTTPConnection) -> str:
    """Enough for its owner to tell it from their others, such as "Safari, iPhone"."""
    agent = request.headers.get("user-agent", "")
    found = (next((kinds[mark] for mark in kinds if mark in agent), "") for kinds in _DEVICES)
    return ", ".join(filter(None, found))


def is_visible(request: HTTPConnection) -> bool | None:
    return {"yes": True, "no": False}.get(request.query_params.get("visible", ""))


async def visitor(request: HTTPConnection) -> Person | None:
    token = token_of(request)
    guest = await node_of(request).store.guests.by_token(token) if token else None
    return Person(*guest) if guest else None


async def guest_of(request: HTTPConnection) -> Person:
    if (person := await visitor(request)) is None:
        raise Refusal("no_guest", say("name-first"), 401)
    return person


def remember(
    request: HTTPConnection, response: Response, value: str, cookie: str = COOKIE
) -> Response:
    settings = node_of(request).settings
    response.set_cookie(
        cookie,
        value,
        max_age=_COOKIE_SECONDS,
        path=root_path(settings) or "/",
        secure=base_url(request, settings).startswith("https:"),
        httponly=True,
        samesite="lax",
    )
    return response


def forget_cookie(request: HTTPConnection, response: Response) -> Response:
    response.delete_cookie(COOKIE, path=root_path(node_of(request).settings) or "/")
    return response


def game_of(request: HTTPConnection, game_id: str, status: int = 404) -> AnyGame:
    games = node_of(request).games
    if game_id not in games:
        raise Refusal("no_such_game", say("no-such-game", games=list(games)), status)
    return games[game_id]


async def viewable_room(request: HTTPConnection, table_id: str) -> Room:
    room = await node_of(request).room(table_id)
    person = await visitor(request)
    if not room.table.roster.admits(person.guest if person else None):
        raise Refusal("barred", say("barred"), 403)
    return room


def table_link(request: HTTPConnection, table_id: str) -> dict[str, str]:
    return {"id": table_id, "url": f"{base_url(request, node_of(request).settings)}/t/{table_id}"}
