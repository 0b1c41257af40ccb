"""Connections and transactions, alike on both databases."""

from asyncio import Lock
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from typing import Any

import asyncpg
from sqlalchemy import Table, event
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import IntegrityError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

DRIVER_ERRORS = (
    SQLAlchemyError,
    OSError,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
)


class Unavailable(Exception):
    """The database did not answer. If it was being written to, the outcome is unknown."""


class BadDatabaseUrl(ValueError):
    pass


class Database:
    def __init__(self, url: str, *, timeout: float | None = 10) -> None:
        """`timeout` is how many seconds Postgres may take over a statement."""
        scheme, _, rest = url.partition("://")
        kind = scheme.partition("+")[0]
        self.is_postgres = kind in ("postgres", "postgresql")
        self._timeout = timeout
        self._one_writer: AbstractAsyncContextManager[Any]
        if self.is_postgres:
            self._dsn = f"postgresql://{rest}"
            self.engine = create_async_engine(
                "postgresql+asyncpg://", async_creator=self.connect_directly, **_POOL
            )
            self._autocommit = self.engine.execution_options(isolation_level="AUTOCOMMIT")
            self._one_writer = nullcontext()
        elif kind == "sqlite" and rest.startswith("/") and rest not in ("/", "/:memory:"):
            self.engine = self._autocommit = _sqlite_engine(rest)
            # Writers queue here; SQLite's own wait for its lock is a slow poll.
            self._one_writer = Lock()
        else:
            raise BadDatabaseUrl("The database URL must be sqlite:///FILE or postgresql://…")

    async def connect_directly(self) -> "asyncpg.Connection[Any]":
        # asyncpg reads the URL itself, so `sslmode` and the like mean what they do in psql.
        return await asyncpg.connect(self._dsn, timeout=5, command_timeout=self._timeout)

    @asynccontextmanager
    async def connection(self) -> AsyncIterator[AsyncConnection]:
        """Each statement is a transaction of its own."""
        async with _failures_as_unavailable(), self._autocommit.connect() as connection:
            yield connection

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[AsyncConnection]:
        async with _failures_as_unavailable(), self._one_writer, self.engine.begin() as connection:
            if not self.is_postgres:
                await connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def insert(self, table: Table) -> postgresql.Insert | sqlite.Insert:
        """An INSERT that can take ON CONFLICT."""
        return postgresql.insert(table) if self.is_postgres else sqlite.insert(table)

    async def check(self) -> None:
        async with self.connection() as connection:
            await connection.exec_driver_sql("SELECT 1")

    async def close(self) -> None:
        await self.engine.dispose()


# Parameters are hidden so that no error puts a seed into the logs.
_POOL: dict[str, Any] = {
    "pool_size": 8,
    "max_overflow": 0,
    "pool_timeout": 15,
    "hide_parameters": True,
}


def _sqlite_engine(path: str) -> AsyncEngine:
    engine = create_async_engine(f"sqlite+aiosqlite://{path}", **_POOL)

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.isolation_level = None
        cursor = connection.cursor()
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    return engine


@asynccontextmanager
async def _failures_as_unavailable() -> AsyncIterator[None]:
    try:
        yield
    except IntegrityError:
        raise
    except DRIVER_ERRORS as problem:
        cause = getattr(problem, "orig", problem)
        raise Unavailable(str(cause).partition("\n")[0] or type(cause).__name__) from None
