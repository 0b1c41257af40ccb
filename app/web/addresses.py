"""Where this server is, as its visitors see it."""

import ipaddress
import re
import socket
from urllib.parse import urlsplit

import segno
from starlette.requests import HTTPConnection

from app.settings import Settings
from app.tables.node.node import Node
from engines.core import Json

_ORIGIN = re.compile(r"https?://([\w.-]{1,253}|\[[0-9a-f:]{1,45}\])(:[0-9]{1,5})?", re.ASCII)


def root_path(settings: Settings) -> str:
    """The sub-path, without a trailing slash."""
    return urlsplit(settings.public_url or "").path.rstrip("/")


def base_url(request: HTTPConnection, settings: Settings) -> str:
    return (settings.public_url or page_origin(request) or _asked_for(request)).rstrip("/")


def page_origin(request: HTTPConnection) -> str | None:
    """Where one of our own pages says that it is, whatever a proxy has done to `Host`.

    A page of another site cannot add a header without our leave, and we never give it.
    """
    origin = request.headers.get("x-glovebox-origin", "")
    return origin if _ORIGIN.fullmatch(origin) else None


def forwarded_host(request: HTTPConnection) -> str:
    return request.headers.get("x-forwarded-host", "").partition(",")[0].strip()


def _asked_for(request: HTTPConnection) -> str:
    forwarded = f"{request.base_url.scheme}://{forwarded_host(request)}"
    return forwarded if _ORIGIN.fullmatch(forwarded) else str(request.base_url)


async def shareable(request: HTTPConnection, node: Node, path: str) -> Json:
    """A link for another device, where "localhost" would lead nowhere."""
    settings = node.settings
    url = urlsplit(base_url(request, settings) + path)
    host = url.hostname or ""
    if not settings.public_url and _is_this_machine(host) and (lan := lan_address(settings)):
        host = lan
        port = url.netloc.rpartition("]")[2].partition(":")[2]
        url = url._replace(netloc=f"{lan}:{port}" if port else lan)
    qr = await node.services.background.run(lambda: _qr_code(url.geturl()))
    return {"url": url.geturl(), "qr": qr, "local_only": _is_local(host)}


def lan_address(settings: Settings) -> str | None:
    """Where others on this network can reach the server, if it listens there."""
    if not settings.find_lan_address or settings.host not in ("0.0.0.0", "::"):
        return None
    # Connecting a UDP socket sends nothing: it only asks which interface leads out.
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))
        except OSError:
            return None
        return str(probe.getsockname()[0])


def _qr_code(url: str) -> str:
    # Any mask scans well. Trying all eight for the best would take eight times as long.
    code = segno.make_qr(url, mask=2)
    return code.svg_data_uri(border=2, light="#fff", omitsize=True)


def _is_this_machine(host: str) -> bool:
    return host in ("localhost", "::1", "0.0.0.0") or host.startswith("127.")


def _is_local(host: str) -> bool:
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".local", ".lan", ".home.arpa"))
