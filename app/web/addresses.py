"""Where this server is, as its visitors see it."""

import ipaddress
import socket
from urllib.parse import urlsplit

import segno
from starlette.requests import HTTPConnection

from app.settings import Settings
from app.tables.node.node import Node
from engines.core import Json

_DEFAULT_PORTS = {"http": ":80", "https": ":443"}


def root_path(settings: Settings) -> str:
    """The sub-path, without a trailing slash."""
    return urlsplit(settings.public_url or "").path.rstrip("/")


def base_url(request: HTTPConnection, settings: Settings) -> str:
    return (settings.public_url or str(request.base_url)).rstrip("/")


def is_foreign(request: HTTPConnection, settings: Settings) -> bool:
    """Whether another site's page made this request. A program sends no Origin."""
    if (origin := request.headers.get("origin")) is None:
        return False
    scheme, _, host = origin.lower().partition("://")
    ours = (request.headers.get("host", ""), urlsplit(settings.public_url or "").netloc)
    usual_port = _DEFAULT_PORTS.get(scheme, "")
    return not host or host not in (name.lower().removesuffix(usual_port) for name in ours)


async def shareable(request: HTTPConnection, node: Node, path: str) -> Json:
    """A link for another device, where "localhost" would lead nowhere."""
    settings = node.settings
    url = urlsplit(base_url(request, settings) + path)
    host = url.hostname or ""
    if not settings.public_url and _is_this_machine(host) and (lan := lan_address(settings)):
        host = lan
        url = url._replace(netloc=f"{lan}:{url.port}" if url.port else lan)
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
