import asyncio
import shutil
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from app.commands.database import add_database_flag, opened
from app.commands.failure import Failure
from app.settings import load_settings
from app.store.backup import WrongDatabase, restore
from app.store.backup_file import BadBackup


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a backup; - for standard input")
    add_database_flag(parser)


def run(arguments: Namespace) -> None:
    url = load_settings(database_url=arguments.database_url).database_url
    piped = arguments.file == "-"
    # It is read twice, first to check it, which a pipe would not allow.
    with (
        sys.stdin.buffer if piped else Path(arguments.file).open("rb") as source,
        TemporaryFile() as copy,
    ):
        shutil.copyfileobj(source, copy)
        count = asyncio.run(_restore(url, copy))
    print(f"Restored {count:,} {'table' if count == 1 else 'tables'}.")


async def _restore(url: str, file: IO[bytes]) -> int:
    async with opened(url) as database:
        try:
            return await restore(database, file)
        except (BadBackup, WrongDatabase) as problem:
            raise Failure(f"{problem} Nothing has been changed.") from None
