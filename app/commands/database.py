"""Opening the database for a command, so that whatever goes wrong is one clear line."""

from argparse import ArgumentParser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from app.commands.failure import Failure
from app.store.database import BadDatabaseUrl, Database, Unavailable
from app.store.migrate import NewerDatabase


def add_database_flag(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--database-url", help="sqlite:///FILE or postgresql://… (default: sqlite:///glovebox.db)"
    )


@asynccontextmanager
async def opened(url: str) -> AsyncIterator[Database]:
    try:
        database = Database(url, timeout=None)
    except BadDatabaseUrl as problem:
        raise Failure(f"GLOVEBOX_DATABASE_URL is wrong. {problem}") from None
    try:
        yield database
    except Unavailable as problem:
        raise Failure(f"Cannot use the database {database.place}: {problem}") from None
    except NewerDatabase as problem:
        raise Failure(str(problem)) from None
    finally:
        await database.close()
