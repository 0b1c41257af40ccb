"""Connections and transactions, alike on both databases."""

from asyncio import Lock
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from typing import Any
from urllib.parse import parse_qs, urlsplit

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
BROKEN_CONSTRAINT = (IntegrityError, asyncpg.IntegrityConstraintViolationError)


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
        self._express: asyncpg.Connection[Any] | None = None
        self._one_express = Lock()
        self._one_writer: AbstractAsyncContextManager[Any]
        if self.is_postgres:
            self._dsn = f"postgresql://{rest}"
            self.place = _server_and_name(self._dsn)
            self.engine = create_async_engine(
                "postgresql+asyncpg://", async_creator=self.connect_directly, **_POOL
            )
            self._autocommit = self.engine.execution_options(isolation_level="AUTOCOMMIT")
            self._one_writer = nullcontext()
        elif kind == "sqlite" and rest.startswith("/") and rest not in ("/", "/:memory:"):
            self.engine = self._autocommit = _sqlite_engine(rest)
            self.place = str(self.engine.url.database)
            # Writers queue here; SQLite's own wait for its lock is a slow poll.
            self._one_writer = Lock()
        else:
            raise BadDatabaseUrl("It must be sqlite:///FILE or postgresql://…")

    async def connect_directly(self) -> "asyncpg.Connection[Any]":
        # asyncpg reads the URL itself, so `sslmode` and the like mean what they do in psql.
        return await asyncpg.connect(self._dsn, timeout=5, command_timeout=self._timeout)

    async def express(self, statement: str, *values: object) -> Any:
        """One value from Postgres, on a connection kept for it.

        For a lone move, the pool's own work would cost as much as all the rest.
        """
        async with _failures_as_unavailable(), self._one_express:
            if self._express is None or self._express.is_closed():
                self._express = await self.connect_directly()
            try:
                return await self._express.fetchval(statement, *values)
            except BaseException:
                self._express.terminate()
                raise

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

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[AsyncConnection]:
        """For reading. Every statement sees the same moment."""
        begin = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ" if self.is_postgres else "BEGIN"
        async with _failures_as_unavailable(), self.engine.connect() as connection:
            await connection.exec_driver_sql(begin)
            yield connection

    def insert(self, table: Table) -> postgresql.Insert | sqlite.Insert:
        """An INSERT that can take ON CONFLICT."""
        return postgresql.insert(table) if self.is_postgres else sqlite.insert(table)

    async def check(self) -> None:
        async with self.connection() as connection:
            await connection.exec_driver_sql("SELECT 1")

    async def close(self) -> None:
        if self._express is not None:
            self._express.terminate()
        await self.engine.dispose()


# Parameters are hidden so that no error puts a seed into the logs.
_POOL: dict[str, Any] = {
    "pool_size": 7,
    "max_overflow": 0,
    "pool_timeout": 15,
    "hide_parameters": True,
}


def _server_and_name(dsn: str) -> str:
    """Fit to print: it leaves out the password."""
    try:
        url = urlsplit(dsn)
        for server in url.netloc.rpartition("@")[2].split(","):
            _ = urlsplit(f"//{server}").port
        parse_qs(url.query, strict_parsing=True)
    except ValueError:
        raise BadDatabaseUrl(
            "It must be postgresql://USER:PASSWORD@HOST:PORT/NAME, "
            "with any punctuation in the password percent-encoded."
        ) from None
    return url.netloc.rpartition("@")[2] + url.path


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
    except BROKEN_CONSTRAINT:
        raise
    except DRIVER_ERRORS as problem:
        cause = getattr(problem, "orig", problem)
        raise Unavailable(str(cause).partition("\n")[0] or type(cause).__name__) from None
