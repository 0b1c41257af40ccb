"""`glovebox doctor`: visits a running server as a browser would, and says what to mend."""

import json
import ssl
from argparse import ArgumentParser, Namespace
from dataclasses import dataclass
from http.client import HTTPException
from ipaddress import ip_address
from typing import Any, Literal
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import connect
from websockets.typing import Origin

from app.failure import Failure

_SECONDS = 15
_UPLOAD_SECONDS = 120
_MADE_UP = "192.0.2.77"  # only ever sent as a header's value
_NO_TABLE, _FORBIDDEN = 4404, 4403


@dataclass(frozen=True)
class Finding:
    mark: Literal["good", "note", "WRONG"]
    text: str


@dataclass(frozen=True)
class Visit:
    url: str
    seen: dict[str, Any]
    """How the server saw a plain request."""
    is_proxied: bool


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("url", help="the address that players open, such as https://example.org")


def run(arguments: Namespace) -> None:
    visit, wrong = _reach(arguments.url), 0
    checks = {
        "HTTPS": _https,
        "Links": _links,
        "Sockets": _sockets,
        "Addresses": _addresses,
        "Uploads": _uploads,
    }
    for subject, check in checks.items():
        finding = check(visit)
        print(f"{finding.mark:<5}  {subject}: {finding.text}", flush=True)
        wrong += finding.mark == "WRONG"
    if wrong:
        raise Failure(f"{wrong} to mend.")


def _reach(given: str) -> Visit:
    url = (given if "://" in given else f"https://{given}").partition("/t/")[0].rstrip("/")
    if not url.startswith(("http://", "https://")):
        raise Failure("Give an address that starts with http:// or https://.")
    try:
        with urlopen(f"{url}/healthz", timeout=_SECONDS) as health:
            url = health.url.removesuffix("/healthz")  # http may have led to https
            # Glovebox sends neither header itself.
            is_proxied = "server" in health.headers or "via" in health.headers
        seen = _echo(url)
    except HTTPError as problem:
        with problem:
            raise Failure(f"{url} answered {problem.code}. {_meaning(problem.code)}") from None
    except (OSError, HTTPException, ValueError) as problem:
        cause = problem.reason if isinstance(problem, URLError) else problem
        if isinstance(cause, ssl.SSLCertVerificationError):
            advice = f"Browsers will refuse its certificate: {cause.verify_message}."
        elif isinstance(cause, json.JSONDecodeError):
            advice = _meaning(404)
        else:
            advice = f"{cause}. Check the address, the firewall, GLOVEBOX_HOST and GLOVEBOX_PORT."
        raise Failure(f"Cannot reach Glovebox at {url}. {advice}") from None
    return Visit(url, seen, is_proxied or seen["forwarded_for"] is not None)


def _meaning(status: int) -> str:
    if status in (502, 504):
        return "A proxy is there, but cannot reach Glovebox. Check its address for GLOVEBOX_PORT."
    if status == 503:
        return "Glovebox cannot use its database. See its log, and GLOVEBOX_DATABASE_URL."
    return "If Glovebox is under a sub-path, give that too, and put it in GLOVEBOX_PUBLIC_URL."


def _echo(url: str, body: bytes = b"", **headers: str) -> dict[str, Any]:
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    request = Request(f"{url}/api/echo", body, named, method="POST")
    with urlopen(request, timeout=_UPLOAD_SECONDS if body else _SECONDS) as answer:
        seen: dict[str, Any] = json.load(answer)
    return seen


def _https(visit: Visit) -> Finding:
    if visit.url.startswith("http:"):
        if visit.seen["base_url"].startswith("https:"):
            return Finding(
                "WRONG",
                "GLOVEBOX_PUBLIC_URL says https, so no guest is remembered at this http address.",
            )
        return Finding(
            "note",
            "Not used. That is fine at home. Over the internet, others could read guests' cookies.",
        )
    if visit.seen["base_url"].startswith("https:"):
        return Finding("good", "The certificate is trusted, and the server knows that it is used.")
    if visit.seen["forwarded_proto"] == "https":
        cure = f"Add the proxy, {visit.seen['address']}, to GLOVEBOX_TRUSTED_PROXIES."
    else:
        cure = f"Have the proxy send X-Forwarded-Proto, or set GLOVEBOX_PUBLIC_URL={visit.url}"
    return Finding("WRONG", f"The server thinks that it is on plain http. {cure}")


def _links(visit: Visit) -> Finding:
    given = visit.seen["base_url"]
    if given.lower() == visit.url.lower():
        return Finding("good", f"They start with {given}")
    cure = "Set" if visit.seen["has_public_url"] else "Have the proxy pass Host on whole, or set"
    return Finding("WRONG", f"They start with {given}. {cure} GLOVEBOX_PUBLIC_URL={visit.url}")


def _sockets(visit: Visit) -> Finding:
    parts = urlsplit(visit.url)
    address = f"{visit.url.replace('http', 'ws', 1)}/api/tables/none/ws"
    origin, code = Origin(f"{parts.scheme}://{parts.netloc}"), None
    try:
        with connect(address, origin=origin, open_timeout=_SECONDS) as socket:
            socket.recv(_SECONDS)
    except ConnectionClosed as closed:
        code = closed.rcvd and closed.rcvd.code
    except (OSError, WebSocketException):
        pass
    if code == _NO_TABLE:
        return Finding("good", "WebSockets get through.")
    if code == _FORBIDDEN:
        cause = (
            f"The proxy changes the Host header. Mend that, or set GLOVEBOX_PUBLIC_URL={visit.url}"
        )
    else:
        cause = "Have the proxy pass on the Upgrade and Connection headers, over HTTP/1.1."
    return Finding("WRONG", f"Refused, so pages fall back to slower polling. {cause}")


def _addresses(visit: Visit) -> Finding:
    address, forwarded = visit.seen["address"], visit.seen["forwarded_for"]
    shared = "All visitors share one address, and so one set of limits."
    if visit.is_proxied and forwarded is None:
        return Finding("WRONG", f"{shared} Have the proxy send X-Forwarded-For.")
    if forwarded and not visit.seen["is_forwarded"]:
        return Finding("WRONG", f"{shared} Add the proxy, {address}, to GLOVEBOX_TRUSTED_PROXIES.")
    # The server rightly believes what its own computer says.
    is_outside = not ip_address(address).is_loopback
    if is_outside and _echo(visit.url, x_forwarded_for=_MADE_UP)["address"] == _MADE_UP:
        return Finding(
            "WRONG",
            "A visitor can claim any address, and so escape the limits. "
            "Name only the proxy in GLOVEBOX_TRUSTED_PROXIES.",
        )
    return Finding("good", f"The server sees this computer as {address}.")


def _uploads(visit: Visit) -> Finding:
    most = visit.seen["max_upload_bytes"]
    size = f"{most / 2**20:.3g} MiB"
    try:
        # A little more, for the form around a file.
        _echo(visit.url, bytes(most + 1024))
    except (OSError, HTTPException) as problem:
        if isinstance(problem, HTTPError):
            problem.close()
        return Finding(
            "WRONG",
            f"A file of {size} does not get through. Raise the proxy's limit (in nginx, "
            "client_max_body_size), or lower GLOVEBOX_MAX_UPLOAD_BYTES.",
        )
    return Finding("good", f"A file of {size} gets through.")
