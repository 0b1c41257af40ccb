"""Puts the application together."""

import secrets
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from app.alerts.push import Pusher
from app.alerts.sender import Sender
from app.clubs.live import Clubs
from app.coach.reviews import Reviews
from app.settings import Settings
from app.store import Store
from app.store.database import Database
from app.tables.node.expiry import expiring
from app.tables.node.node import Node
from app.tables.node.sweep import Sweeper
from app.tables.room.workers import Workers
from app.web.middleware.errors import handle_errors
from app.web.middleware.gate import Gate
from app.web.middleware.limits import Limits
from app.web.polls import Polls
from app.web.routes import (
    admin,
    alerts,
    assets,
    coach,
    games,
    guests,
    health,
    host,
    installing,
    knocks,
    league,
    links,
    metrics,
    pages,
    polling,
    results,
    tables,
)
from app.web.routes.clubs import ROUTERS as CLUB_ROUTERS
from app.web.routes.clubs.context import DOOR
from app.web.routes.socket import serve_socket
from app.web.static_files import StaticFiles
from engines.core import AnyGame

_ROUTES = (
    assets,
    polling,
    links,
    guests,
    alerts,
    games,
    tables,
    host,
    knocks,
    league,
    results,
    coach,
    pages,
    installing,
    admin,
    health,
    metrics,
)
ROUTERS = [*(routes.router for routes in _ROUTES), *CLUB_ROUTERS]


def create_app(settings: Settings, database: Database, registry: Mapping[str, AnyGame]) -> Gate:
    """`database` has been migrated. It is closed when the application stops."""
    node = Node(settings, registry, Store(database, node_id=secrets.token_hex(6)))
    clubs = Clubs(node)
    reviews = Reviews(node.services)
    readers = Workers(1, settings.max_file_seconds)
    pusher = Pusher(node.store.subscriptions)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        try:
            async with (
                Sweeper(node).running(),
                expiring(node),
                Sender(node, pusher).running(),
                clubs.running(),
            ):
                yield
        finally:
            readers.close()
            reviews.close()
            await database.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False)
    app.state.node = node
    app.state.clubs = clubs
    app.state.reviews = reviews
    app.state.readers = readers
    app.state.pusher = pusher
    app.state.polls = Polls()
    app.state.static_files = StaticFiles(registry.values())
    app.state.limits = Limits(settings, node.clock)

    for router in ROUTERS:
        app.include_router(router, dependencies=[DOOR])
    handle_errors(app)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    return Gate(app, settings, ROUTERS, serve_socket, polling.answer_directly)
