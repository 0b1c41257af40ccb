import asyncio
import logging
from argparse import ArgumentParser, Namespace
from contextlib import nullcontext

import uvicorn

from app.cli import sqlite_file
from app.cli.database import DEFAULT_FILE, add_database_flag, database_at, opened
from app.cli.garbage import CollectingServer
from app.cli.listening import BACKLOG, addresses, listening
from app.logs import start_logging
from app.main import create_app
from app.settings import Settings, load_settings, misspelt_settings
from app.store import Store
from app.store.database import Database
from app.store.migrate import migrate
from app.web.http_wire import HttpWire
from app.web.wire import Wire
from engines.registry import GAMES

logger = logging.getLogger("glovebox.serve")

# A proxy must be the one to close an idle connection, or it may send a request just as we do, and
# answer 502. Caddy waits longest: two minutes.
_IDLE_SECONDS = 130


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
    database = database_at(settings.database_url)
    for caution in database.cautions:
        logger.warning(caution)
    with (
        listening(settings) as listeners,
        sqlite_file.serving(database.file) if database.file else nullcontext(),
    ):
        asyncio.run(_prepare(settings))
        if database.file != DEFAULT_FILE.resolve():
            sqlite_file.note_unused(DEFAULT_FILE, instead=database.place)
        server = CollectingServer(web_server_config(settings, database))
        _announce(settings, listeners[0].getsockname()[1])
        server.run(listeners)


def web_server_config(settings: Settings, database: Database) -> uvicorn.Config:
    return uvicorn.Config(
        create_app(settings, database, GAMES),
        http=HttpWire,
        ws=Wire,
        ws_max_size=settings.max_message_bytes,
        ws_per_message_deflate=False,  # it would double a connection's memory
        ws_ping_interval=None,  # the application pings, to learn the round trip
        forwarded_allow_ips=settings.trusted_proxies,
        timeout_keep_alive=_IDLE_SECONDS,
        timeout_graceful_shutdown=3,
        backlog=BACKLOG,
        log_config=None,
        access_log=False,  # a path holds a table's link
        server_header=False,
    )


async def _prepare(settings: Settings) -> None:
    async with opened(settings.database_url) as database:
        await migrate(database)
        # With nothing to migrate, a full or read-only database has not yet shown itself.
        presence = Store(database, node_id="starting").presence
        await presence.beat(0)
        await presence.withdraw()


def _announce(settings: Settings, port: int) -> None:
    if settings.log_format == "json":
        logger.info("Glovebox is open", extra={"host": settings.host, "port": port})
    else:
        print("Glovebox is open.", *addresses(settings, port), sep="\n  ", flush=True)
