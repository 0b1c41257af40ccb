"""What every request passes first: the sub-path, the rate, the Origin check and the headers."""

import re
from collections.abc import Awaitable, Callable, Sequence
from urllib.parse import quote

from fastapi import APIRouter, FastAPI, Request
from fastapi.routing import APIRoute
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.settings import Settings
from app.tables.model.refusal import Refusal
from app.tables.model.words import say
from app.web.addresses import root_path
from app.web.middleware.errors import EXPECTED, as_json, as_refusal
from app.web.middleware.limits import address_of, limits_of
from app.web.middleware.origin import is_foreign
from app.web.static_files import START_SCRIPT_HASH

_HEADERS = {b"x-content-type-options": b"nosniff", b"cache-control": b"no-store"}
# Scripts and style sheets go without these, since they obey the page that loads them.
_DOCUMENT_HEADERS = _HEADERS | {
    b"content-security-policy": (
        f"default-src 'self'; script-src 'self' '{START_SCRIPT_HASH}'; "
        "img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ).encode(),
    b"referrer-policy": b"same-origin",  # a table's link is all that it takes to get in
}
_PARTS_OF_PAGES = (b"text/javascript", b"text/css")
_LINK = re.compile(
    r"/t/[a-z0-9]{20}(?![a-z0-9])(/dice\b|/reports/[a-z0-9-]+)?"
    r"|/c/[a-z0-9]{20}(?![a-z0-9])(/screen\b|/tournaments/new\b)?"
)
_PACKED = 4096  # bytes. A usual state is two packets, and goes as it would on a socket.
_LONGEST_HOST = 253 + len(":65535")
_FILE_COST = 0.2  # of a request: they are small, and a page has several


class Gate:
    def __init__(
        self,
        app: FastAPI,
        settings: Settings,
        routers: Sequence[APIRouter],
        sockets: ASGIApp,
        polls: Callable[[Request], Awaitable[Response] | None],
    ) -> None:
        """`sockets` and `polls` go past the framework's layers, which every move would cross."""
        self._app = app
        self._sockets, self._polls = sockets, polls
        routes = (route for router in routers for route in router.routes)
        self._first_parts = {_first_part(r.path) for r in routes if isinstance(r, APIRoute)}
        self._settings = settings
        self._root = root_path(settings)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        scope["app"] = self._app
        scope["path"] = self._without_root(scope["path"])
        if scope["type"] == "websocket":
            await self._sockets(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                given = dict(headers := message.get("headers", []))
                is_part = given.get(b"content-type", b"").startswith(_PARTS_OF_PAGES)
                usual = (_HEADERS if is_part else _DOCUMENT_HEADERS).items()
                message["headers"] = [*headers, *(pair for pair in usual if pair[0] not in given)]
            await send(message)

        request = Request(scope, receive)
        respond: ASGIApp
        try:
            self._check(request)
            poll = self._polls(request)
            respond = _packed(await poll) if poll else self._mended_link(request) or self._app
        except EXPECTED as problem:
            respond = await as_json(request, as_refusal(problem))
        await respond(scope, receive, send_with_headers)

    def _mended_link(self, request: Request) -> Response | None:
        """For a table's or a club's link in capitals, or pasted with whatever came after it."""
        path = request.scope["path"]
        if (found := _LINK.match(path.lower())) and found[0] != path:
            return RedirectResponse(self._root + found[0], 303)
        if path.startswith("/JOIN"):
            return RedirectResponse(self._root + quote(path.lower()), 303)
        return None

    def _check(self, request: Request) -> None:
        is_file = request.scope["path"].startswith("/static/")
        limits_of(request).requests.spend(address_of(request), _FILE_COST if is_file else 1)
        if len(request.headers.get("host", "")) > _LONGEST_HOST:
            raise Refusal("bad_request", say("host-header-too-long"), 400)
        if request.method not in ("GET", "HEAD") and is_foreign(request, self._settings):
            raise Refusal("foreign_origin", say("foreign-origin"), 403)

    def _without_root(self, path: str) -> str:
        """A proxy may or may not have taken the sub-path off already."""
        rest = path.removeprefix(self._root) or "/"
        return (
            rest
            if rest.startswith("/") and _first_part(rest).lower() in self._first_parts
            else path
        )


def _packed(response: Response) -> ASGIApp:
    return GZipMiddleware(response, compresslevel=1) if len(response.body) > _PACKED else response


def _first_part(path: str) -> str:
    return path.split("/", 2)[1]
