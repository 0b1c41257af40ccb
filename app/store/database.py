"""Connections and transactions, alike on both databases."""

import logging
import sqlite3
from asyncio import Lock
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from pathlib import Path
from time import monotonic
from typing import Any, cast

import aiosqlite
import asyncpg
from sqlalchemy import Table, event
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import IntegrityError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from app.store.postgres_url import BadDatabaseUrl, PostgresUrl

logger = logging.getLogger("glovebox.database")

DRIVER_ERRORS = (
    SQLAlchemyError,
    OSError,
    sqlite3.Error,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
)
BROKEN_CONSTRAINT = (
    IntegrityError,
    sqlite3.IntegrityError,
    asyncpg.IntegrityConstraintViolationError,
)

_SQLITE_CANNOT_WRITE = ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY")
_POSTGRES_CANNOT_WRITE = ("53100", "58030", "25006")  # disk full, I/O error, read-only
_UNHEALTHY_SECONDS = 30


class Unavailable(Exception):
    """The database did not answer. If it was being written to, the outcome is unknown."""


class Database:
    def __init__(self, url: str, *, timeout: float | None = 10) -> None:
        """`timeout` is how many seconds Postgres may take over a statement."""
        scheme, _, rest = url.partition("://")
        kind = scheme.partition("+")[0]
        self.is_postgres = kind in ("postgres", "postgresql")
        self._timeout = timeout
        self._express: asyncpg.Connection[Any] | None = None
        self._kept: AsyncConnection | None = None
        self._one_express = Lock()
        self._one_writer: AbstractAsyncContextManager[Any]
        self._unhealthy_until, self._refusal = 0.0, ""
        self.file: Path | None = None
        self.cautions: list[str] = []
        if self.is_postgres:
            self._url = PostgresUrl(f"postgresql://{rest}")
            self.place, self.cautions = self._url.place, self._url.cautions
            self.engine = create_async_engine(
                "postgresql+asyncpg://", async_creator=self.connect_directly, **_POOL
            )
            self._autocommit = self.engine.execution_options(isolation_level="AUTOCOMMIT")
            self._one_writer = nullcontext()
        elif kind == "sqlite" and rest.startswith("/") and rest not in ("/", "/:memory:"):
            self.engine = self._autocommit = _sqlite_engine(rest)
            self.file = Path(str(self.engine.url.database)).resolve()
            self.place = str(self.file)
            # Writers queue here; SQLite's own wait for its lock is a slow poll.
            self._one_writer = Lock()
        else:
            raise BadDatabaseUrl("It must be sqlite:///FILE or postgresql://…")

    async def connect_directly(self) -> "asyncpg.Connection[Any]":
        url = self._url
        return await asyncpg.connect(
            url.dsn, ssl=url.ssl, timeout=url.connect_seconds, command_timeout=self._timeout
        )

    async def express(self, statement: str, *values: object) -> Any:
        """One value from Postgres, on a connection kept for it.

        For a lone move, the pool's own work would cost as much as all the rest.
        """
        async with self._as_unavailable(), self._one_express:
            if self._express is None or self._express.is_closed():
                self._express = await self.connect_directly()
            try:
                return await self._express.fetchval(statement, *values)
            except BaseException:
                self._express.terminate()
                raise

    async def express_on_sqlite(self, setup: str, statement: str, values: Sequence[object]) -> None:
        """One write, as a transaction of its own, on a connection that has run `setup`.

        Each call to SQLite's thread and back waits for a turn of a busy node. This makes one.
        """
        async with self._as_unavailable(), self._one_writer:
            self._kept = self._kept or await self.engine.connect()
            pooled = await self._kept.get_raw_connection()
            driver = cast(aiosqlite.Connection, pooled.driver_connection)
            if setup not in pooled.info:
                pooled.info[setup] = await driver.executescript(setup)
            await driver.execute_fetchall(statement, values)

    @asynccontextmanager
    async def connection(self) -> AsyncIterator[AsyncConnection]:
        """Each statement is a transaction of its own."""
        async with self._as_unavailable(), self._autocommit.connect() as connection:
            yield connection

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[AsyncConnection]:
        async with self._as_unavailable(), self._one_writer, self.engine.begin() as connection:
            if not self.is_postgres:
                await connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[AsyncConnection]:
        """For reading. Every statement sees the same moment."""
        begin = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ" if self.is_postgres else "BEGIN"
        async with self._as_unavailable(), self.engine.connect() as connection:
            await connection.exec_driver_sql(begin)
            yield connection

    def insert(self, table: Table) -> postgresql.Insert | sqlite.Insert:
        """An INSERT that can take ON CONFLICT."""
        return postgresql.insert(table) if self.is_postgres else sqlite.insert(table)

    async def check(self) -> None:
        """Raises Unavailable if it does not answer, or has lately refused to store something.

        A trial write would prove little: on a full disk, small ones go on fitting in old pages.
        """
        if monotonic() < self._unhealthy_until:
            logger.error("The database cannot be written to: %s", self._refusal)
            raise Unavailable(self._refusal)
        async with self.connection() as connection:
            await connection.exec_driver_sql("SELECT 1")

    async def close(self) -> None:
        if self._express is not None:
            self._express.terminate()
        async with self._one_writer:
            if kept := self._kept:
                self._kept = None
                await kept.close()
        await self.engine.dispose()

    @asynccontextmanager
    async def _as_unavailable(self) -> AsyncIterator[None]:
        try:
            yield
        except BROKEN_CONSTRAINT:
            raise
        except DRIVER_ERRORS as problem:
            cause = getattr(problem, "orig", None) or problem
            message = str(cause).partition("\n")[0] or type(cause).__name__
            if _refuses_writes(cause):
                self._unhealthy_until = monotonic() + _UNHEALTHY_SECONDS
                self._refusal = message
            raise Unavailable(message) from None


# Parameters are hidden so that no error puts a seed into the logs.
_POOL: dict[str, Any] = {
    "pool_size": 7,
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


def _refuses_writes(cause: BaseException) -> bool:
    if isinstance(cause, sqlite3.OperationalError):
        return cause.sqlite_errorname.startswith(_SQLITE_CANNOT_WRITE)
    return getattr(cause, "sqlstate", None) in _POSTGRES_CANNOT_WRITE
