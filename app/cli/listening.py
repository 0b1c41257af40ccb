"""The server's sockets, and the addresses at which people can open them."""

import socket
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from app.failure import Failure
from app.settings import Settings
from app.web.addresses import lan_address

BACKLOG = 4096

_MACOS_OPEN_FILES = 10_240  # it calls its limit infinite, and refuses more than this


@contextmanager
def listening(settings: Settings) -> Iterator[list[socket.socket]]:
    _allow_many_sockets()
    with ExitStack() as stack:
        listeners = [stack.enter_context(_listen(settings.host, settings.port))]
        # On one socket for both, 127.0.0.1 would be ::ffff:127.0.0.1, and no trusted proxy.
        if settings.host == "::":
            listeners.append(stack.enter_context(_listen("0.0.0.0", listeners[0].getsockname()[1])))
        yield listeners


def addresses(settings: Settings, port: int) -> list[str]:
    everywhere = settings.host in ("0.0.0.0", "::")
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    lines = [f"On this computer: http://{'localhost' if everywhere else host}:{port}"]
    if everywhere and (lan := lan_address(settings)):
        lines.append(f"On this network:  http://{lan}:{port}")
    if settings.public_url:
        lines.append(f"For everyone:     {settings.public_url}")
    return lines


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=BACKLOG)
    except OSError as problem:
        cause = str(problem.strerror).partition(" (")[0]
        raise Failure(
            f"Cannot listen on {host} port {port}: {cause}. Try another --host or --port."
        ) from None


def _allow_many_sockets() -> None:
    """The usual limit of 1,024 open files would be the limit on players. Windows has none."""
    if sys.platform != "win32":
        import resource

        _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = _MACOS_OPEN_FILES if hard == resource.RLIM_INFINITY else hard
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
