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
from app.web import admin, assets, games, guests, host, metrics, pages, results, tables
from app.web.context import answer
from app.web.errors import handle_errors
from app.web.gate import Gate
from app.web.rates import HourlyLimit
from engines.core import AnyGame


def create_app(settings: Settings, database: Database, registry: Mapping[str, AnyGame]) -> Gate:
    """`database` has been migrated. It is closed when the application stops."""
    node = Node(settings, registry, Store(database, node_id=secrets.token_hex(6)))
    readers = Workers(1)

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
    app.state.limits = {
        what: HourlyLimit(f"new {what}", per_hour, node.clock, enforced=settings.rate_limits)
        for what, per_hour in (
            ("guests", settings.guests_per_hour),
            ("tables", settings.tables_per_hour),
            ("uploads", settings.uploads_per_hour),
        )
    }
    app.state.guesses = HourlyLimit(
        "wrong passwords", settings.wrong_passwords_per_hour, node.clock, enforced=True
    )

    @app.api_route("/healthz", methods=["GET", "HEAD"])
    async def health() -> Response:
        await database.check()
        return answer({"status": "ok"})

    for routes in (assets, guests, games, tables, host, results, pages, admin, metrics):
        app.include_router(routes.router)
    handle_errors(app)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    return Gate(app, settings)
