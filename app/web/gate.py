"""What every request passes first: the sub-path, the rate, the Origin check and the headers."""

import re

from fastapi import FastAPI, Request
from starlette.datastructures import MutableHeaders
from starlette.types import Message, Receive, Scope, Send

from app.settings import Settings
from app.tables.refusal import Refusal
from app.web.addresses import is_foreign, root_path
from app.web.errors import as_json
from app.web.limits import address_of, limits_of
from app.web.socket import serve_socket

_SOCKET = re.compile("/api/tables/([^/]*)/ws")
_OWN_PATHS = re.compile(
    r"/?$|/(api|t|games|static|admin)/|/(continue|healthz|metrics|admin|manifest\.webmanifest)$"
)

_HEADERS = {"x-content-type-options": "nosniff", "cache-control": "no-store"}
# Scripts and style sheets go without these, since they obey the page that loads them.
_DOCUMENT_HEADERS = _HEADERS | {
    "content-security-policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "referrer-policy": "same-origin",  # a table's link is all that it takes to get in
}
_PARTS_OF_PAGES = ("text/javascript", "text/css")
_LONGEST_HOST = 253 + len(":65535")
_FILE_COST = 0.2  # of a request: a first visit fetches some fifty files


class Gate:
    def __init__(self, app: FastAPI, settings: Settings) -> None:
        self._app = app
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
            found = _SOCKET.fullmatch(scope["path"])
            await serve_socket(scope, receive, send, found[1] if found else "")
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
            await (await as_json(refusal))(scope, receive, send_with_headers)
        else:
            await self._app(scope, receive, send_with_headers)

    def _check(self, request: Request) -> None:
        is_file = request.scope["path"].startswith("/static/")
        limits_of(request).requests.spend(address_of(request), _FILE_COST if is_file else 1)
        if len(request.headers.get("host", "")) > _LONGEST_HOST:
            raise Refusal("bad_request", "The Host header is too long for an address.", 400)
        if request.method not in ("GET", "HEAD") and is_foreign(request, self._settings):
            raise Refusal("foreign_origin", "Another site may not act here for you.", 403)

    def _without_root(self, path: str) -> str:
        """A proxy may or may not have taken the sub-path off already."""
        rest = path.removeprefix(self._root)
        return (rest or "/") if _OWN_PATHS.match(rest) else path
