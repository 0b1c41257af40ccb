"""Opening the database for a command, so that whatever goes wrong is one clear line."""

from argparse import ArgumentParser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from app.failure import Failure
from app.store.database import Database, Unavailable
from app.store.migrate import NewerDatabase
from app.store.postgres_url import BadDatabaseUrl

DEFAULT_FILE = Path("glovebox.db")


def add_database_flag(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--database-url", help="sqlite:///FILE or postgresql://… (default: sqlite:///glovebox.db)"
    )


def database_at(url: str, **options: float | None) -> Database:
    try:
        return Database(url, **options)
    except BadDatabaseUrl as problem:
        raise Failure(f"GLOVEBOX_DATABASE_URL is wrong. {problem}") from None


@asynccontextmanager
async def opened(url: str) -> AsyncIterator[Database]:
    database = database_at(url, timeout=None)
    try:
        yield database
    except Unavailable as problem:
        raise Failure(f"Cannot use the database {database.place}: {problem}") from None
    except NewerDatabase as problem:
        raise Failure(str(problem)) from None
    finally:
        await database.close()
