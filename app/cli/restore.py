import asyncio
import shutil
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from app.cli.database import add_database_flag, opened
from app.cli.flags import positive
from app.failure import Failure
from app.settings import load_settings
from app.store.backups.backup_file import MAX_LINE_MIB, BadBackup
from app.store.backups.copying import WrongDatabase, restore


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a backup; - for standard input")
    add_database_flag(parser)
    parser.add_argument(
        "--max-line-mib",
        type=positive,
        default=MAX_LINE_MIB,
        metavar="N",
        help="the longest line of the unpacked file (default: %(default)s)",
    )


def run(arguments: Namespace) -> None:
    url = load_settings(database_url=arguments.database_url).database_url
    with _rereadable(arguments.file) as file:
        count, place = asyncio.run(_restore(url, file, arguments.max_line_mib))
    print(f"Restored {count:,} {'table' if count == 1 else 'tables'}.")
    print(f"The database is {place}.", file=sys.stderr)


@contextmanager
def _rereadable(name: str) -> Iterator[IO[bytes]]:
    """It is read twice, first to check it, which a pipe would not allow."""
    with sys.stdin.buffer if name == "-" else Path(name).open("rb") as source:
        if source.seekable():
            yield source
            return
        with TemporaryFile() as copy:
            shutil.copyfileobj(source, copy)
            yield copy


async def _restore(url: str, file: IO[bytes], max_line_mib: int) -> tuple[int, str]:
    async with opened(url) as database:
        try:
            return await restore(database, file, max_line_mib), database.place
        except (BadBackup, WrongDatabase) as problem:
            raise Failure(f"{problem} Nothing has been changed.") from None
