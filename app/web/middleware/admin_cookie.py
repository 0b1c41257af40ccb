"""The admin's cookie: an expiry time, signed with the password so that every node accepts it."""

import hashlib
import hmac
import re
from functools import cache

from fastapi import HTTPException, Request, Response

from app.store.sign_outs import is_signed_out, sign_out
from app.web.addresses import base_url, root_path
from app.web.context import node_of
from app.web.middleware.passwords import is_right

_COOKIE = "glovebox_admin"
_SECONDS = 8 * 3600
_PASS = re.compile(r"(?P<until>[0-9]{1,15})\.(?P<signature>\w+)")


def password_of(request: Request) -> str:
    """Without one, there is no admin page."""
    if (password := node_of(request).settings.admin_password) is None:
        raise HTTPException(404)
    return password.get_secret_value()


async def has_pass(request: Request) -> bool:
    password, node = password_of(request), node_of(request)
    held = _PASS.fullmatch(request.cookies.get(_COOKIE, ""))
    if held is None or int(held["until"]) < node.clock.now():
        return False
    # A made-up cookie is a guess at the password, and counts as one.
    if not is_right(request, held["signature"], _signature(password, held["until"])):
        return False
    return not await is_signed_out(node.store.database, held[0])


async def end_pass(request: Request) -> None:
    """So that a copy of the cookie stops working too."""
    if await has_pass(request):
        node = node_of(request)
        until = node.clock.now() + _SECONDS * 1000
        await sign_out(node.store.database, request.cookies[_COOKIE], until)


def give_pass(request: Request, response: Response) -> Response:
    node = node_of(request)
    until = str(node.clock.now() + _SECONDS * 1000)
    response.set_cookie(
        _COOKIE,
        f"{until}.{_signature(password_of(request), until)}",
        max_age=_SECONDS,
        path=admin_path(request),
        secure=base_url(request, node.settings).startswith("https:"),
        httponly=True,
        samesite="strict",
    )
    return response


def take_pass(request: Request, response: Response) -> Response:
    response.delete_cookie(_COOKIE, path=admin_path(request))
    return response


def admin_path(request: Request) -> str:
    return f"{root_path(node_of(request).settings)}/admin"


def _signature(password: str, until: str) -> str:
    return hmac.new(_key(password), until.encode(), "sha256").hexdigest()


@cache
def _key(password: str) -> bytes:
    """Slow to derive, so that a stolen cookie does not give the password away."""
    return hashlib.scrypt(password.encode(), salt=b"glovebox admin", n=2**14, r=8, p=1)
