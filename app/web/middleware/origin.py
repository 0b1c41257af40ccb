"""Telling our own pages from another site's, which must never act for a guest."""

import logging
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from app.settings import Settings
from app.web.addresses import forwarded_host, page_origin
from app.web.context import node_of
from app.web.middleware.limits import limits_of

logger = logging.getLogger("glovebox.origin")

_DEFAULT_PORTS = {"http": ":80", "https": ":443"}


def is_foreign(request: HTTPConnection, settings: Settings) -> bool:
    """A program sends no Origin. A page cannot choose any of the headers that are trusted here."""
    if (origin := request.headers.get("origin")) is None:
        return False
    scheme, _, host = origin.lower().partition("://")
    ours = (
        request.headers.get("host", ""),
        forwarded_host(request),
        urlsplit(settings.public_url or "").netloc,
    )
    usual_port = _DEFAULT_PORTS.get(scheme, "")
    # Browsers say it themselves, but only over HTTPS, and not reliably for a socket.
    site = request.headers.get("sec-fetch-site")
    if site and request.scope["type"] == "http":
        return site != "same-origin"
    is_named = bool(host) and host in (name.lower().removesuffix(usual_port) for name in ours)
    foreign = not (is_named or site == "same-origin" or page_origin(request) == origin)
    if foreign and limits_of(request).origin_warnings.take(node_of(request).clock.ticks()):
        logger.warning(
            "Refused a page whose Origin header, %r, does not match the Host header, %r. If that "
            "page is this server's, have the proxy pass Host on with its port, or set "
            "GLOVEBOX_PUBLIC_URL.",
            origin[:100],
            ours[0][:100],
        )
    return foreign
