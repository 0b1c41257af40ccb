"""What every request passes first: the sub-path, the rate, the Origin check and the headers."""

import re
from collections.abc import Sequence
from urllib.parse import quote

from fastapi import APIRouter, FastAPI, Request
from fastapi.routing import APIRoute
from starlette.datastructures import MutableHeaders
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.settings import Settings
from app.tables.model.refusal import Refusal
from app.tables.model.words import say
from app.web.addresses import root_path
from app.web.middleware.errors import as_json
from app.web.middleware.limits import address_of, limits_of
from app.web.middleware.origin import is_foreign
from app.web.static_files import START_SCRIPT_HASH

_HEADERS = {"x-content-type-options": "nosniff", "cache-control": "no-store"}
# Scripts and style sheets go without these, since they obey the page that loads them.
_DOCUMENT_HEADERS = _HEADERS | {
    "content-security-policy": (
        f"default-src 'self'; script-src 'self' '{START_SCRIPT_HASH}'; "
        "img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "referrer-policy": "same-origin",  # a table's link is all that it takes to get in
}
_PARTS_OF_PAGES = ("text/javascript", "text/css")
_LINK = re.compile(
    r"/t/[a-z0-9]{20}(?![a-z0-9])(/dice\b|/reports/[a-z0-9-]+)?"
    r"|/c/[a-z0-9]{20}(?![a-z0-9])(/screen\b|/tournaments/new\b)?"
)
_LONGEST_HOST = 253 + len(":65535")
_FILE_COST = 0.2  # of a request: they are small, and a page has several


class Gate:
    def __init__(
        self, app: FastAPI, settings: Settings, routers: Sequence[APIRouter], sockets: ASGIApp
    ) -> None:
        self._app = app
        self._sockets = sockets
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
            # Straight past the framework's layers, which every frame would otherwise cross.
            await self._sockets(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                is_part = headers.get("content-type", "").startswith(_PARTS_OF_PAGES)
                for name, value in (_HEADERS if is_part else _DOCUMENT_HEADERS).items():
                    headers.setdefault(name, value)
            await send(message)

        request = Request(scope)
        try:
            self._check(request)
        except Refusal as refusal:
            await (await as_json(request, refusal))(scope, receive, send_with_headers)
        else:
            respond = self._mended_link(request) or self._app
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


def _first_part(path: str) -> str:
    return path.split("/", 2)[1]
