"""Puts the application together."""

import secrets
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager

from fastapi import FastAPI, Response
from starlette.middleware.gzip import GZipMiddleware

from app.settings import Settings
from app.store import Store
from app.store.database import Database
from app.tables.housekeeping import housekeeping
from app.tables.node import Node
from app.tables.upkeep import Upkeep
from app.tables.workers import Workers
from app.web import admin, assets, games, guests, host, knocks, metrics, pages, results, tables
from app.web.context import answer
from app.web.errors import handle_errors
from app.web.gate import Gate
from app.web.limits import Limits
from engines.core import AnyGame

_ROUTES = (assets, guests, games, tables, host, knocks, results, pages, admin, metrics)
ROUTERS = [routes.router for routes in _ROUTES]


def create_app(settings: Settings, database: Database, registry: Mapping[str, AnyGame]) -> Gate:
    """`database` has been migrated. It is closed when the application stops."""
    node = Node(settings, registry, Store(database, node_id=secrets.token_hex(6)))
    readers = Workers(1, settings.max_file_seconds)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        try:
            async with Upkeep(node).running(), housekeeping(node):
                yield
        finally:
            readers.close()
            await database.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False)
    app.state.node = node
    app.state.readers = readers
    app.state.limits = Limits(settings, node.clock)

    @app.api_route("/healthz", methods=["GET", "HEAD"])
    async def health() -> Response:
        await database.check()
        return answer({"status": "ok"})

    for router in ROUTERS:
        app.include_router(router)
    handle_errors(app)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    return Gate(app, settings)
