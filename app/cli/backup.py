import asyncio
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import aclosing, contextmanager
from pathlib import Path
from tempfile import mkstemp
from typing import IO

from app.cli.database import DEFAULT_FILE, add_database_flag, opened
from app.cli.sqlite_file import used_instead_of
from app.failure import Failure
from app.settings import load_settings
from app.store.backups import backup_file
from app.store.backups.copying import WrongDatabase, snapshot


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="where to write it; - for standard output")
    add_database_flag(parser)


def run(arguments: Namespace) -> None:
    settings = load_settings(database_url=arguments.database_url)
    if "database_url" not in settings.model_fields_set:
        _check_the_default()
    piped = arguments.file == "-"
    try:
        with _standard_output() if piped else _replacing(Path(arguments.file)) as file:
            saved = asyncio.run(_back_up(settings.database_url, file))
    except OSError as problem:
        where = "to standard output" if piped else arguments.file
        raise Failure(f"Cannot write {where}: {problem.strerror}. No backup was made.") from None
    if piped:
        print(f"Backed up {saved}.", file=sys.stderr)
    else:
        size = Path(arguments.file).stat().st_size
        print(f"Backed up to {arguments.file} ({size:,} bytes), from {saved}.")


def _check_the_default() -> None:
    if instead := used_instead_of(DEFAULT_FILE):
        raise Failure(
            f"The server here last used the database {instead}, not {DEFAULT_FILE}. "
            "Give --database-url."
        )


async def _back_up(url: str, file: IO[bytes]) -> str:
    """Returns which database that was."""
    async with opened(url) as database, aclosing(snapshot(database)) as parts:
        if database.file and not database.file.exists():
            raise Failure(f"There is no database at {database.place}. Give --database-url.")
        try:
            await backup_file.write(file, parts)
        except WrongDatabase as problem:
            raise Failure(str(problem)) from None
        return f"the {'SQLite' if database.file else 'Postgres'} database {database.place}"


def _standard_output() -> IO[bytes]:
    """A file of its own, so that a failure to write its end is heard of on closing it."""
    if sys.stdout.isatty():
        raise Failure("A terminal would garble the backup. Name a file to write.")
    return os.fdopen(sys.stdout.fileno(), "wb", closefd=False)


@contextmanager
def _replacing(path: Path) -> Iterator[IO[bytes]]:
    """Yesterday's backup stays until today's is whole. Only its owner may read the new one."""
    if path.exists() and not _may_be_replaced(path):
        raise Failure(f"{path} exists and is not a backup, so it is left alone.")
    descriptor, unfinished = mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            file.flush()
            os.fsync(file)
        Path(unfinished).replace(path)
    finally:
        Path(unfinished).unlink(missing_ok=True)


def _may_be_replaced(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return path.stat().st_size == 0 or backup_file.looks_like_backup(file)
