import asyncio
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import aclosing, contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO

from app.commands.database import add_database_flag, opened
from app.commands.failure import Failure
from app.settings import load_settings
from app.store import backup_file
from app.store.backup import WrongDatabase, snapshot


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="where to write it; - for standard output")
    add_database_flag(parser)


def run(arguments: Namespace) -> None:
    url = load_settings(database_url=arguments.database_url).database_url
    if arguments.file == "-":
        asyncio.run(_back_up(url, sys.stdout.buffer))
        return
    path = Path(arguments.file)
    try:
        with _replacing(path) as file:
            asyncio.run(_back_up(url, file))
    except OSError as problem:
        raise Failure(f"Cannot write {path}: {problem.strerror}.") from None
    print(f"Backed up to {path} ({path.stat().st_size:,} bytes).")


async def _back_up(url: str, file: IO[bytes]) -> None:
    async with opened(url) as database, aclosing(snapshot(database)) as parts:
        if not database.is_postgres and not Path(database.place).exists():
            raise Failure(f"There is no database at {database.place}. Give --database-url.")
        try:
            await backup_file.write(file, parts)
        except WrongDatabase as problem:
            raise Failure(str(problem)) from None


@contextmanager
def _replacing(path: Path) -> Iterator[IO[bytes]]:
    """Yesterday's backup stays until today's is whole. Only its owner may read the new one."""
    if path.exists() and not _may_be_replaced(path):
        raise Failure(f"{path} exists and is not a backup, so it is left alone.")
    with NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.", delete=False) as file:
        try:
            yield file
            file.flush()
            os.fsync(file)
            file.close()
            Path(file.name).replace(path)
        finally:
            Path(file.name).unlink(missing_ok=True)


def _may_be_replaced(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return path.stat().st_size == 0 or backup_file.looks_like_backup(file)
