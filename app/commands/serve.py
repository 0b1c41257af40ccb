import asyncio
import gc
import logging
import socket
import sys
from argparse import ArgumentParser, Namespace

import uvicorn

from app.commands.database import add_database_flag, opened
from app.commands.failure import Failure
from app.logs import start_logging
from app.main import create_app
from app.settings import Settings, load_settings, misspelt_settings
from app.store.database import Database
from app.store.migrate import migrate
from app.web.addresses import lan_address
from engines.registry import GAMES

logger = logging.getLogger("glovebox.serve")

_MACOS_OPEN_FILES = 10_240  # it calls its limit infinite, and refuses more than this


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--host", help="the address to listen on (default: all)")
    parser.add_argument("--port", type=int, help="default: 8000")
    add_database_flag(parser)


def run(arguments: Namespace) -> None:
    settings = load_settings(
        host=arguments.host, port=arguments.port, database_url=arguments.database_url
    )
    start_logging(settings)
    for given, meant in misspelt_settings().items():
        logger.warning("%s is not a setting. Did you mean %s?", given, meant)
    _allow_many_sockets()
    with _listen(settings) as listener:
        asyncio.run(_migrate(settings))
        config = uvicorn.Config(
            create_app(settings, Database(settings.database_url), GAMES),
            ws="websockets-sansio",
            ws_max_size=settings.max_message_bytes,
            ws_per_message_deflate=False,  # it would double a connection's memory
            ws_ping_interval=None,  # the application pings, to learn the round trip
            forwarded_allow_ips=settings.trusted_proxies,
            timeout_graceful_shutdown=3,
            backlog=4096,
            log_config=None,
            access_log=False,  # a path holds a table's link
            server_header=False,
        )
        _print_addresses(settings, listener.getsockname()[1])
        gc.freeze()  # the collector need never walk the code and templates again
        # By default a move's short-lived objects look old, and set off a full collection a second.
        gc.set_threshold(10_000, 5, 10)
        uvicorn.Server(config).run([listener])


def _listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        return socket.create_server((settings.host, settings.port), family=family, backlog=4096)
    except OSError as problem:
        cause = str(problem.strerror).partition(" (")[0]
        where = f"{settings.host} port {settings.port}"
        raise Failure(f"Cannot listen on {where}: {cause}. Try another --host or --port.") from None


def _allow_many_sockets() -> None:
    """The usual limit of 1,024 open files would be the limit on players. Windows has none."""
    if sys.platform != "win32":
        import resource

        _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = _MACOS_OPEN_FILES if hard == resource.RLIM_INFINITY else hard
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))


async def _migrate(settings: Settings) -> None:
    async with opened(settings.database_url) as database:
        await migrate(database)


def _print_addresses(settings: Settings, port: int) -> None:
    everywhere = settings.host in ("0.0.0.0", "::")
    host = (
        "localhost"
        if everywhere
        else f"[{settings.host}]"
        if ":" in settings.host
        else settings.host
    )
    lines = ["Glovebox is open.", f"  On this computer: http://{host}:{port}"]
    if everywhere and (lan := lan_address(settings)):
        lines.append(f"  On this network:  http://{lan}:{port}")
    if settings.public_url:
        lines.append(f"  For everyone:     {settings.public_url}")
    if settings.log_format == "json":
        logger.info("Glovebox is open", extra={"host": settings.host, "port": port})
    else:
        print(*lines, sep="\n", flush=True)
