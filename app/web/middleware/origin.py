"""Telling our own pages from another site's, which must never act for a guest."""

import logging
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from app.settings import Settings
from app.web.addresses import forwarded_host, page_origin
from app.web.context import node_of

logger = logging.getLogger("glovebox.origin")

_DEFAULT_PORTS = {"http": ":80", "https": ":443"}
_WARN_EVERY_MS = 60_000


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
    if host and host in (name.lower().removesuffix(usual_port) for name in ours):
        return False
    # Browsers say it themselves, but only over HTTPS, and not all of them for a socket.
    if site := request.headers.get("sec-fetch-site"):
        foreign = site != "same-origin"
    else:
        foreign = page_origin(request) != origin
    if foreign and site is None and _is_time_to_warn(request):
        logger.warning(
            "Refused a page whose Origin header, %r, does not match the Host header, %r. If that "
            "page is this server's, have the proxy pass Host on with its port, or set "
            "GLOVEBOX_PUBLIC_URL.",
            origin[:100],
            ours[0][:100],
        )
    return foreign


def _is_time_to_warn(request: HTTPConnection) -> bool:
    ticks, state = node_of(request).clock.ticks(), request.app.state
    if ticks < getattr(state, "origin_warning_due", 0):
        return False
    state.origin_warning_due = ticks + _WARN_EVERY_MS
    return True
