"""Which server has a SQLite file, kept in small files beside it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from app.failure import Failure

_OLDEST_SQLITE = (3, 35)  # the first with RETURNING


@contextmanager
def serving(file: Path) -> Iterator[None]:
    """Refuses a second server, which would not hear of the first one's moves."""
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise Failure(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Glovebox needs 3.35 or later. "
            "Use a newer Python or system, or Postgres."
        )
    with _locked(file):
        with suppress(OSError):  # opening the database will say what is wrong
            _beside(file, "unused").unlink()
        yield


def note_unused(file: Path, instead: str) -> None:
    """For a backup that is later run here without the server's settings, as by cron."""
    with suppress(Failure, OSError):  # another server has it, or it is not ours to write beside
        if file.exists():
            with _locked(file):
                _beside(file, "unused").write_text(instead, encoding="utf-8")


def used_instead_of(file: Path) -> str | None:
    note = _beside(file, "unused")
    return note.read_text(encoding="utf-8") if note.exists() else None


@contextmanager
def _locked(file: Path) -> Iterator[None]:
    """SQLite's own lock on an empty file works on every system, and ends with its process."""
    try:
        with closing(sqlite3.connect(_beside(file, "lock"), timeout=0)) as lock:
            lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
            yield
    except sqlite3.OperationalError as problem:
        if problem.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise Failure(
                f"Another Glovebox is already serving {file}. Stop it first. "
                "Several servers need Postgres."
            ) from None
        raise Failure(
            f"Cannot use the database {file}: its folder must exist, and this user must be "
            f"allowed to write there ({problem})."
        ) from None


def _beside(file: Path, ending: str) -> Path:
    return Path(f"{file.resolve()}-{ending}")
